import logging
import signal

import pytest
from google.adk.agents import Agent, LiveRequestQueue, RunConfig
from google.adk.models import Gemini
from google.adk.runners import InMemoryRunner
from google.genai import Client, types

from decroche.exceptions import BadInputError
from decroche_offline.server import OfflineEngine
from tests.offline.fakes import MODEL, client_options, counting_engine


def process_state():
    loggers = [logging.getLogger(name) for name in ("", "uvicorn.error", "uvicorn.access")]
    return (
        [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)],
        [(logger.level, logger.propagate, list(logger.handlers)) for logger in loggers],
    )


async def test_serving_needs_no_model_and_leaves_the_process_as_it_was(tmp_path):
    before = process_state()
    async with OfflineEngine(tmp_path).serve() as endpoint:
        assert endpoint.base_url.startswith("https://127.0.0.1:")
        assert endpoint.ca_file.read_text().startswith("-----BEGIN CERTIFICATE-----")
        assert process_state() == before
    assert not endpoint.ca_file.exists()
    assert list(tmp_path.iterdir()) == []


async def test_a_stopped_engine_refuses_connections():
    async with counting_engine().serve() as endpoint:
        options = client_options(endpoint)
    with pytest.raises(ConnectionRefusedError):
        async with Client(**options).aio.live.connect(model=MODEL):
            pass


def test_an_unknown_whisper_is_refused(tmp_path):
    with pytest.raises(BadInputError, match="use base or small"):
        OfflineEngine(tmp_path, whisper="huge")


async def test_adk_runs_a_tool_turn_unmodified():
    async def look(day: str) -> dict:
        return {"found": day}

    async with counting_engine().serve() as endpoint:
        model = Gemini(
            model=MODEL, base_url=endpoint.base_url, client_kwargs=client_options(endpoint)
        )
        events = await one_turn(
            Agent(name="a", model=model, instruction="fr", tools=[look]), "look"
        )
    transcripts = [event.output_transcription for event in events if event.output_transcription]
    assert [piece.text for piece in transcripts if piece.finished] == ["Found lundi."]
    assert sum(bool(event.usage_metadata) for event in events) == 1


async def one_turn(agent, text):
    runner, queue, events = InMemoryRunner(agent), LiveRequestQueue(), []
    session = await runner.session_service.create_session(app_name=runner.app_name, user_id="u")
    queue.send_content(types.UserContent(text))
    config = RunConfig(response_modalities=[types.Modality.AUDIO])
    async for event in runner.run_live(
        user_id="u", session_id=session.id, live_request_queue=queue, run_config=config
    ):
        events.append(event)
        if event.turn_complete:
            queue.close()
    return events

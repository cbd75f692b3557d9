"""Each fault of `adk eval`, then its mend. When the first of a pair fails, drop the work-around."""

import asyncio
from contextlib import suppress

import pytest
from google.adk.agents import LlmAgent
from google.adk.evaluation.eval_case import Invocation, get_all_tool_calls
from google.adk.evaluation.eval_config import EvalConfig
from google.adk.evaluation.evaluation_generator import EvaluationGenerator
from google.adk.evaluation.simulation._llm_audio_user_simulator import (
    LlmAudioUserSimulator,
    LlmAudioUserSimulatorConfig,
)
from google.adk.evaluation.simulation.static_user_simulator import StaticUserSimulator
from google.adk.events import Event
from google.adk.models import LLMRegistry
from google.genai import types
from pydantic import ValidationError

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, silence
from decroche.exceptions import EngineError
from decroche.live.engine import live_model, speech_config
from decroche_app.evaluation.adk import caller_models
from decroche_app.evaluation.adk.workarounds import (
    fail_alone_unless,
    run_tools_once,
    strict_config,
    with_every_turn_ended,
    with_whole_transcript,
)
from tests.support.gemini_rules import exhausted
from tests.support.gemini_session import NO_SPEECH
from tests.support.scripted_live import scripted_live

SOUND = bytes(480)


def unmended(thing):
    return thing


@pytest.fixture
async def converse(virtual_clock, tmp_path):
    """Runs ADK's own live evaluation of some lines. Returns its turns, and each run of the tool."""

    async def run(script, *, root=run_tools_once, model=with_every_turn_ended, lines=1):
        tool_runs = []

        async def look_up() -> dict:
            tool_runs.append("look_up")
            return {"status": "ok"}

        async def play():
            session = await live.next_session()
            await session.next_text()
            await script(session)

        gemini = live_model(
            "gemini-3.8-live", {"api_key": "x"}, base_url=live.base_url, ca_file=live.ca_file
        )
        agent = LlmAgent(name="agent", model=model(gemini), instruction="Help.", tools=[look_up])
        said = [Invocation(user_content=types.UserContent("Hello."))] * lines
        playing = asyncio.create_task(play())
        try:
            turns = await EvaluationGenerator._generate_inferences_from_root_agent_live(
                root(agent),
                StaticUserSimulator(static_conversation=said),
                live_timeout_seconds=20,
            )
        finally:
            playing.cancel()
            with suppress(asyncio.CancelledError):
                await playing
        return turns, tool_runs

    async with scripted_live(tmp_path) as live:
        yield run


def answer_of(turn):
    return turn.final_response.parts[0].text


async def ends_its_turn_twice(model):
    await model.use_tool("look_up")
    await model.content(turnComplete=True)
    await model.say("Found.", pcm=SOUND)


async def ends_its_turn_once(model):
    await model.use_tool("look_up")
    await model.say("Found.", pcm=SOUND)


async def has_more_to_say(model):
    await model.say("One moment.", pcm=SOUND, complete=False)
    await model.content(turnComplete=True, interactionStatus="IN_PROGRESS")
    await asyncio.sleep(0.2)
    await model.say("Found.", pcm=SOUND)


async def test_adk_runs_a_root_agents_tools_twice(converse):
    _, tool_runs = await converse(ends_its_turn_twice, root=unmended)
    assert len(tool_runs) == 2


async def test_under_a_workflow_they_run_once_and_nothing_is_added(converse):
    (turn,), tool_runs = await converse(ends_its_turn_twice)
    assert len(tool_runs) == len(get_all_tool_calls(turn.intermediate_data)) == 1
    (tools,) = turn.app_details.agent_details["agent"].tool_declarations
    assert [each.name for each in tools.function_declarations] == ["look_up"]


async def test_adk_waits_in_vain_for_a_second_turn_complete(converse):
    with pytest.raises(TimeoutError):
        await converse(ends_its_turn_once, model=unmended)


async def test_adk_cuts_in_on_a_model_with_more_to_say(converse):
    (turn,), _ = await converse(has_more_to_say, model=unmended)
    assert answer_of(turn) == "One moment."


@pytest.mark.parametrize("script", [ends_its_turn_once, ends_its_turn_twice, has_more_to_say])
async def test_a_mended_turn_ends_with_its_answer(converse, script):
    (turn,), _ = await converse(script)
    assert answer_of(turn) == "Found."


async def test_parallel_results_go_together_and_a_marker_is_not_part_of_the_answer(converse):
    async def looks_up_twice(model):
        await model.start_tools(("look_up", {}), ("look_up", {}))
        await model.tool_result()
        await model.say("Found." + NO_SPEECH, pcm=SOUND)

    (turn,), tool_runs = await converse(looks_up_twice)
    assert (answer_of(turn), len(tool_runs)) == ("Found.", 2)


async def test_the_callers_voice_comes_from_a_wav_file_without_its_header(tmp_path, monkeypatch):
    LLMRegistry.register(caller_models.ModelVoice)
    config = LlmAudioUserSimulatorConfig(
        audio_model=f"{caller_models.PREFIX}gemini-3.8-flash-tts",
        audio_model_configuration={"speech_config": speech_config("Puck", "fr-FR")},
    )
    caller = LlmAudioUserSimulator(
        config=config, text_simulator=StaticUserSimulator(static_conversation=[])
    )
    async with scripted_live(tmp_path) as live:
        monkeypatch.setenv("GOOGLE_API_KEY", "dummy")
        monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", live.base_url)
        monkeypatch.setenv("SSL_CERT_FILE", str(live.ca_file))
        live.speech.answers = [exhausted(), silence(1, ASSISTANT_RATE)]
        spoken = await caller.to_audio_content("Oui.")

    assert spoken.parts[-1].inline_data.data == silence(1, CALLER_RATE)
    assert live.speech.requests[-1].text == "Oui."


async def test_adk_takes_an_early_close_for_a_success_with_too_few_turns(converse):
    turns, _ = await converse(lambda model: model.socket.close(), lines=2)
    assert len(turns) == 1


def test_an_early_close_is_made_an_error():
    fail_alone_unless(caller_hung_up=True)
    with pytest.raises(EngineError, match="before the caller had finished"):
        fail_alone_unless(caller_hung_up=False)


def saved_words(events):
    normalised = EvaluationGenerator._normalize_live_transcriptions(events)
    (turn,) = EvaluationGenerator.convert_events_to_eval_invocations(normalised)
    return turn.user_content.parts[0].text


def test_adk_keeps_only_the_last_piece_of_a_transcript_so_that_one_is_made_whole():
    first, last = (
        Event(author="user", input_transcription=types.Transcription(text=text, finished=True))
        for text in ("Non,", "mardi.")
    )
    assert saved_words([first, last]) == "mardi."
    assert saved_words([first, with_whole_transcript(last, "Non, mardi.")]) == "Non, mardi."


@pytest.mark.parametrize(
    ("document", "key"),
    [
        ({"live_model_confg": {}}, "live_model_confg"),
        ({"live_model_config": {"timeout": 5}}, "timeout"),
        ({"user_simulator_config": {"type": "llm_audio", "audio_modl": "x"}}, "audio_modl"),
        ({"criteria": {"metric": {"threshold": 1, "judge_options": {}}}}, "judge_options"),
    ],
)
def test_adk_takes_a_misspelt_key_and_we_do_not(document, key):
    document = {"criteria": {}, **document}
    EvalConfig.model_validate(document)
    with pytest.raises(ValidationError, match=key):
        strict_config(document)

"""The app that `adk eval` loads: the production agent, on the engine that the environment names.

A plugin opens and closes each case's call, and shows it every event through the product's own
translator. The generated project imports `build_app` from here by name.
"""

import asyncio
import os
from pathlib import Path

from google.adk.agents import InvocationContext, LiveRequest, LiveRequestQueue, RunConfig
from google.adk.agents.callback_context import CallbackContext
from google.adk.apps import App
from google.adk.events import Event
from google.adk.models import Gemini, LLMRegistry
from google.adk.models.llm_response import LlmResponse
from google.adk.plugins import BasePlugin
from google.genai import types

from decroche.agent.instruction import as_caller_text, say_note
from decroche.agent.receptionist import build_receptionist
from decroche.agent.results import Result, Status
from decroche.live.engine import live_model
from decroche.live.events import AssistantAudio, CallerTranscript, LiveEvent
from decroche.live.session import run_config
from decroche.live.translation import Translator
from decroche.records.clinic import Clinic
from decroche_app.evaluation.adk.call import EvaluatedCall, calls
from decroche_app.evaluation.adk.caller_models import (
    LocalVoice,
    ModelVoice,
    RuleCallerModel,
    text_of,
)
from decroche_app.evaluation.adk.project import APP_NAME, LOOPBACK_CA_FILE, LOOPBACK_URL, Project
from decroche_app.evaluation.adk.workarounds import (
    fail_alone_unless,
    run_tools_once,
    with_every_turn_ended,
    with_whole_transcript,
    without_audio,
)
from decroche_app.runtime.engines import loopback_engine
from decroche_app.runtime.settings import load_settings


def build_app(report_folder: Path) -> App:
    LLMRegistry.register(RuleCallerModel)
    LLMRegistry.register(LocalVoice)
    LLMRegistry.register(ModelVoice)
    agent = build_receptionist(
        with_every_turn_ended(_live_model()), lambda context: calls.of(context.session).context
    )
    plugin = _CallPlugin(Project(report_folder))
    return App(name=APP_NAME, root_agent=run_tools_once(agent), plugins=[plugin])


def _live_model() -> Gemini:
    settings = load_settings()
    if url := os.environ.get(LOOPBACK_URL):
        return loopback_engine("offline", settings, url, Path(os.environ[LOOPBACK_CA_FILE])).live
    return live_model(settings.live_model, {})


class _Relay(LiveRequestQueue):
    """The agent's queue, fed from ADK's caller's, because no plugin is shown the caller's audio."""

    def __init__(self, call: EvaluatedCall, from_caller: LiveRequestQueue) -> None:
        super().__init__()
        self.call = call
        self.translator = Translator()
        self.task = asyncio.create_task(self._relay(from_caller))
        self._speech = bytearray()

    def send_content(self, content: types.Content, partial: bool = False) -> None:
        """A real call speaks some words itself. Here, the model is told to say them."""
        super().send_content(content, partial=partial)
        for part in content.parts or ():
            response = part.function_response and part.function_response.response
            if response and (words := self._left_to_the_call(Result.from_json(response))):
                super().send_content(types.UserContent(say_note(words)))

    def _left_to_the_call(self, result: Result) -> str | None:
        proposal = self.call.feed.ledger.open_proposal
        if result.status is Status.READ_BACK_BY_CALL and proposal:
            return proposal.read_backs[self.call.context.language]
        return result.say if result.status is Status.DANGER else None

    async def _relay(self, from_caller: LiveRequestQueue) -> None:
        limit = self.call.case.scenario.file.turn_limit
        while not self.closed:
            request = await from_caller.get()
            is_new_turn = bool(request.content or request.activity_start)
            if is_new_turn and len(self.call.trace.turns) >= limit:
                self.call.note = f"Cut off at the scenario's limit of {limit} turns."
                self.close()
            else:
                self.send(self._observe(request))

    def _observe(self, request: LiveRequest) -> LiveRequest:
        if request.content:
            text = text_of(request.content)
            self._begin_turn(text)
            self.call.feed.caller_typed(text)
            return LiveRequest(content=types.UserContent(as_caller_text(text)))
        if request.activity_start:
            self._begin_turn(typed=None)
            self._speech.clear()
        if request.blob:
            self._speech += request.blob.data or b""
        if request.activity_end:
            self.call.feed.caller_spoke(bytes(self._speech))
        return request

    def _begin_turn(self, typed: str | None) -> None:
        self.call.feed.listen_to_the_end()
        self.call.trace.begin_turn(typed, round(self.call.feed.now(), 3))


class _CallPlugin(BasePlugin):
    def __init__(self, project: Project) -> None:
        super().__init__(name="decroche_call")
        self._project = project
        self._open: dict[str, _Relay] = {}

    async def before_run_callback(self, *, invocation_context: InvocationContext) -> None:
        context, call = invocation_context, calls.of(invocation_context.session)
        assert context.live_request_queue, "the config turns live mode on"
        assert context.run_config, "a live run has one"
        await call.begin()
        relay = self._open[context.session.id] = _Relay(call, context.live_request_queue)
        context.live_request_queue = relay
        context.run_config = _as_in_production(context.run_config, call.context.clinic)

    async def on_event_callback(
        self, *, invocation_context: InvocationContext, event: Event
    ) -> Event | None:
        relay = self._open[invocation_context.session.id]
        call, ours = relay.call, list(relay.translator.translate(event))
        for each in ours:
            call.feed.take(each)
            call.trace.take(each, round(call.feed.now(), 3))
        return _to_save(event, ours, call)

    async def after_model_callback(
        self, *, callback_context: CallbackContext, llm_response: LlmResponse
    ) -> None:
        """Only here has an event the id of its turn, which is all that a metric is told."""
        if isinstance(llm_response, Event):
            calls.by_turn[llm_response.invocation_id] = calls.of(callback_context.session)

    async def after_run_callback(self, *, invocation_context: InvocationContext) -> None:
        caller_hung_up = self._open[invocation_context.session.id].closed
        await self._end(invocation_context)
        fail_alone_unless(caller_hung_up)

    async def on_run_error_callback(
        self, *, invocation_context: InvocationContext, error: Exception
    ) -> None:
        await self._end(invocation_context)

    async def _end(self, context: InvocationContext) -> None:
        if relay := self._open.pop(context.session.id, None):
            relay.task.cancel()
            await relay.call.end(self._project)


def _to_save(event: Event, ours: list[LiveEvent], call: EvaluatedCall) -> Event | None:
    """None leaves the event as it is."""
    match ours:
        case [AssistantAudio(), *_] if call.case.mode == "text":
            return without_audio(event)
        case [CallerTranscript(final=True)] if call.trace.turns:
            return with_whole_transcript(event, call.trace.turns[-1].recognised)
    return None


def _as_in_production(adk_config: RunConfig, clinic: Clinic) -> RunConfig:
    """The clinic's voice, language and vocabulary. Only the turn detection stays ADK's."""
    turn_markers = {"realtime_input_config": adk_config.realtime_input_config}
    return run_config(clinic).model_copy(update=turn_markers)

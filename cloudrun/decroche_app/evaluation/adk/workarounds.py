"""What we do about each fault of `adk eval`.

Each workaround has a test that shows the fault, and that fails once an upgrade of ADK mends it.
"""

import re
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from typing import Any, cast

from google.adk.agents import LlmAgent
from google.adk.evaluation.eval_config import EvalConfig
from google.adk.evaluation.eval_metrics import RubricsBasedCriterion
from google.adk.events import Event
from google.adk.models import Gemini
from google.adk.models.base_llm_connection import BaseLlmConnection
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.adk.workflow import START, Workflow
from google.genai import types

from decroche.exceptions import EngineError
from decroche.live.events import ToolCall, TurnComplete
from decroche.live.no_speech import NoSpeechFilter
from decroche.live.translation import Translator

_JUDGE_ERROR = re.compile(
    r"(?:Evaluation sample failed for invocation \d+: |with following error `)(.+)"
    r"|(Auto-rater .+)"
)
_LONGEST_REASON = 300


def run_tools_once(agent: LlmAgent) -> Workflow:
    """With an agent as its root, a live `adk eval` runs every tool twice, and skips plugins.

    With a workflow as its root, it goes through `Runner.run_live`, as a real call does.
    """
    # Of the modes that stay live, "task" would add a tool and change the instruction.
    return Workflow(name="call", edges=[(START, agent.clone(update={"mode": "chat"}))])


def fail_alone_unless(caller_hung_up: bool) -> None:
    """A fixed conversation whose session closes early kills `adk eval`, and no result is saved.

    A case that raises an error, on the other hand, fails alone.
    """
    if not caller_hung_up:
        raise EngineError("The engine closed the Live session before the caller had finished.")


def with_every_turn_ended(model: Gemini) -> Gemini:
    """`adk eval` discards the first `turn_complete` after a tool call, and trusts any other.

    So it waits in vain on a model that sends only one, after its answer, and it cuts in on a model
    that says more is to follow. This model's connection gives it the signals that it expects. As
    on a real call, it also drops the markers of a silence, and sends parallel results together.
    """
    return _Gemini(model=model.model, base_url=model.base_url, client_kwargs=model.client_kwargs)


class _Gemini(Gemini):
    @asynccontextmanager
    async def connect(self, llm_request: LlmRequest) -> AsyncIterator[BaseLlmConnection]:
        async with super().connect(llm_request) as connection:
            yield cast(BaseLlmConnection, _Connection(connection))


class _Connection:
    def __init__(self, connection: BaseLlmConnection) -> None:
        self._connection = connection
        self._translator = Translator()
        self._will_discard = False
        self._no_speech = NoSpeechFilter()
        self._batches: list[dict[str | None, types.Part | None]] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)

    async def receive(self) -> AsyncGenerator[LlmResponse]:
        async with aclosing(self._connection.receive()) as responses:
            async for response in responses:
                if calls := response.get_function_calls():
                    self._batches.append(dict.fromkeys(call.id for call in calls))
                for kept in self._no_speech.filter(response):
                    for each in self._mended(kept):
                        yield each

    async def _send_content(self, content: types.Content, *, partial: bool = False) -> None:
        """What ADK calls, with one result at a time."""
        part = content.parts[0] if content.parts else None
        result = part.function_response if part else None
        if result and (batch := next((each for each in self._batches if result.id in each), None)):
            batch[result.id] = part
            if not all(batch.values()):
                return
            self._batches.remove(batch)
            content = types.Content(role=content.role, parts=list(filter(None, batch.values())))
        await self._connection._send_content(content, partial=partial)

    def _mended(self, response: LlmResponse) -> list[LlmResponse]:
        kinds = {type(event) for event in self._translator.translate(response)}
        self._will_discard |= ToolCall in kinds
        if not response.turn_complete:
            return [response]
        is_discarded, self._will_discard = self._will_discard, False
        if is_discarded:
            is_needed = TurnComplete in kinds
            return [response, LlmResponse(turn_complete=True)] if is_needed else [response]
        if response.interaction_status == types.InteractionStatus.IN_PROGRESS:
            return [response.model_copy(update={"turn_complete": False})]
        return [response]


def without_audio(event: Event) -> Event:
    """ADK saves the assistant's audio inline, 6 MB a minute, even when the caller typed."""
    return event.model_copy(update={"content": None})


def with_whole_transcript(event: Event, text: str) -> Event:
    """Of a transcript that came in pieces ADK saves only the last, and the judge reads that."""
    whole = types.Transcription(text=text, finished=True)
    return event.model_copy(update={"input_transcription": whole})


def strict_config(document: dict[str, Any]) -> EvalConfig:
    """ADK ignores a key that it does not know. This raises a `ValidationError` that names it."""
    # ADK reads a criterion as its base class, to which the keys of a rubric's are unknown.
    criteria = {
        name: RubricsBasedCriterion.model_validate(given, extra="forbid")
        if isinstance(given, dict)
        else given
        for name, given in document["criteria"].items()
    }
    return EvalConfig.model_validate({**document, "criteria": criteria}, extra="forbid")


class AdkLog:
    """ADK's results say that a case crashed or a metric had no score. Only its log says why."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._text = file.read_text(encoding="utf-8", errors="replace")

    def why_crashed(self, case_id: str) -> str:
        pattern = rf"Inference failed for eval case `{re.escape(case_id)}` with error (.*)"
        if found := re.search(pattern, self._text):
            # A timeout is the one error that comes with no message.
            reason = found[1].rstrip(".") or "The assistant did not end its turn in time"
            return self._explain(reason)
        last_line = self._text.strip().rpartition("\n")[2]
        return self._explain(f"adk eval stopped before it saved a result: {last_line}")

    def why_not_evaluated(self) -> str:
        """The log does not say which case a judge's error belongs to, so this is the first."""
        found = _JUDGE_ERROR.search(self._text)
        return self._explain(f"First error: {found[1] or found[2]}" if found else "It got no score")

    def _explain(self, reason: str) -> str:
        return f"{reason[:_LONGEST_REASON].rstrip('.')}. See {self._file}."

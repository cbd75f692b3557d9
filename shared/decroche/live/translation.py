"""ADK's events, translated into ours. No other module knows their shape."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from google.adk.models.llm_response import LlmResponse
from google.genai import types

from decroche.agent.results import Result
from decroche.live.events import (
    AssistantAudio,
    AssistantTranscript,
    CallerTranscript,
    ConnectionLost,
    Interrupted,
    LiveEvent,
    Reconnected,
    ToolCall,
    ToolResult,
    TurnComplete,
    Usage,
)

_NOTICE = "CONNECTION_NOTICE"


def notice(event: ConnectionLost | Reconnected) -> LlmResponse:
    """Wrap one of our events so that ADK passes it on, in order among the model's."""
    return LlmResponse(error_code=_NOTICE, custom_metadata=asdict(event))


class Translator:
    def __init__(self) -> None:
        self._has_spoken = False

    def translate(self, event: LlmResponse) -> Iterator[LiveEvent]:
        if event.error_code == _NOTICE:
            fields = event.custom_metadata
            self._has_spoken = False
            yield ConnectionLost(**fields) if fields else Reconnected()
        yield from _transcripts(event)
        for part in (event.content.parts if event.content else None) or ():
            yield from self._part(part)
        if event.usage_metadata:
            yield _usage(event.usage_metadata)
        if event.interrupted:
            self._has_spoken = False
            yield Interrupted()
        if self._ends_the_turn(event):
            self._has_spoken = False
            yield TurnComplete()

    def _part(self, part: types.Part) -> Iterator[LiveEvent]:
        blob = part.inline_data
        if blob and blob.data and (blob.mime_type or "").startswith("audio/"):
            self._has_spoken = True
            yield AssistantAudio(blob.data)
        if call := part.function_call:
            # "One moment" before a tool is not the answer: that comes after its result.
            self._has_spoken = False
            yield ToolCall(call.id or "", call.name or "", call.args or {})
        if response := part.function_response:
            result = Result.from_json(response.response or {})
            yield ToolResult(response.id or "", response.name or "", result)

    def _ends_the_turn(self, event: LlmResponse) -> bool:
        """The model also says `turn_complete` after a bare tool call, and between its own turns."""
        more_follows = event.interaction_status == types.InteractionStatus.IN_PROGRESS
        return bool(event.turn_complete) and self._has_spoken and not more_follows


def _transcripts(event: LlmResponse) -> Iterator[LiveEvent]:
    if (heard := event.input_transcription) and heard.text:
        yield CallerTranscript(heard.text, final=bool(heard.finished))
    if (said := event.output_transcription) and said.text:
        yield AssistantTranscript(said.text, final=bool(said.finished))


def _usage(usage: types.GenerateContentResponseUsageMetadata) -> Usage:
    output_tokens = _by_modality(usage.candidates_tokens_details, usage.candidates_token_count)
    output_tokens["text"] += usage.thoughts_token_count or 0
    input_tokens = _by_modality(usage.prompt_tokens_details, usage.prompt_token_count)
    return Usage(dict(+input_tokens), dict(+output_tokens))


def _by_modality(details: list[types.ModalityTokenCount] | None, total: int | None) -> Counter[str]:
    tokens: Counter[str] = Counter()
    for each in details or ():
        tokens[each.modality.value.lower() if each.modality else "other"] += each.token_count or 0
    tokens["other"] += max(0, (total or 0) - tokens.total())
    return tokens

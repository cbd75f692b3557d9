"""The Live API's messages in Google's own shapes: what a client may send, and what it is sent.

google-genai mixes `snake_case` and `camelCase` within one message, and sends URL-safe base64.
Settings that mean nothing without a language model are accepted and ignored.

Nothing here has real tokens, but cost reports need something to add up. The counts imitate
Gemini's: 25 tokens for a second of audio, one for four characters of text or JSON, and every turn
is billed for the whole session so far.
"""

import asyncio
import base64
import json
import math
import re
import uuid
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, SAMPLE_BYTES, duration, mime_type
from decroche.audio.resampling import resample
from decroche.exceptions import BadInputError
from decroche_offline.dialogue.prompter import UseTool

_PCM = re.compile(r"audio/pcm(?:; ?rate=([1-9]\d{3,4}))?")

Json = dict[str, Any]

_TOKENS_PER_SECOND = 25
_CHARACTERS_PER_TOKEN = 4

Tokens = Counter[str]  # By modality.


class _Message(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, populate_by_name=True, val_json_bytes="base64", frozen=True
    )


class Audio(_Message):
    data: bytes = b""
    mime_type: str

    @model_validator(mode="after")
    def _check_format(self) -> Self:
        if not _PCM.fullmatch(self.mime_type):
            raise ValueError(f"expected audio/pcm;rate={CALLER_RATE}, got {self.mime_type}")
        if len(self.data) % SAMPLE_BYTES:
            raise ValueError("16-bit audio cannot have an odd number of bytes")
        return self

    def at_caller_rate(self) -> bytes:
        _, _, rate = self.mime_type.partition("=")
        return resample(self.data, int(rate or CALLER_RATE), CALLER_RATE)


class _Part(_Message):
    text: str = ""


class Content(_Message):
    role: str = "user"
    parts: list[_Part] = []

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.parts if part.text)


class _PrebuiltVoice(_Message):
    voice_name: str | None = None


class _VoiceConfig(_Message):
    prebuilt_voice_config: _PrebuiltVoice = _PrebuiltVoice()


class _SpeechConfig(_Message):
    voice_config: _VoiceConfig = _VoiceConfig()
    language_code: str | None = None


class _GenerationConfig(_Message):
    response_modalities: list[str] = []
    speech_config: _SpeechConfig = _SpeechConfig()

    @property
    def voice(self) -> str | None:
        return self.speech_config.voice_config.prebuilt_voice_config.voice_name


class ActivityDetection(_Message):
    disabled: bool = False
    prefix_padding_ms: int | None = Field(default=None, ge=0)
    silence_duration_ms: int | None = Field(default=None, ge=0)


class _RealtimeInputConfig(_Message):
    automatic_activity_detection: ActivityDetection = ActivityDetection()


class _HistoryConfig(_Message):
    initial_history_in_client_content: bool = False


class Setup(_Message):
    model: str
    system_instruction: Content = Content()
    tools: list[dict[str, Any]] = []
    generation_config: _GenerationConfig = _GenerationConfig()
    realtime_input_config: _RealtimeInputConfig = _RealtimeInputConfig()
    history_config: _HistoryConfig = _HistoryConfig()
    # Each of these asks for something by being present, even empty.
    input_audio_transcription: _Message | None = None
    output_audio_transcription: _Message | None = None

    @model_validator(mode="after")
    def _check_modality(self) -> Self:
        if set(self.generation_config.response_modalities) - {"AUDIO"}:
            raise ValueError("the only response modality is AUDIO")
        return self


class RealtimeInput(_Message):
    model_config = ConfigDict(extra="forbid")

    audio: Audio | None = None
    media_chunks: list[Audio] = []
    text: str | None = None
    activity_start: _Message | None = None
    activity_end: _Message | None = None
    audio_stream_end: bool = False

    def pcm(self) -> bytes:
        chunks = [self.audio] if self.audio else self.media_chunks
        return b"".join(chunk.at_caller_rate() for chunk in chunks)


class ClientContent(_Message):
    turns: list[Content] = []
    turn_complete: bool = False


class FunctionResponse(_Message):
    id: str | None = None
    name: str = ""
    response: dict[str, Any] = {}


class _ToolResponse(_Message):
    function_responses: list[FunctionResponse]


class ClientMessage(_Message):
    model_config = ConfigDict(extra="forbid")

    setup: Setup | None = None
    realtime_input: RealtimeInput | None = None
    client_content: ClientContent | None = None
    tool_response: _ToolResponse | None = None

    @model_validator(mode="after")
    def _check_one_kind(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError("expected one of setup, realtimeInput, clientContent, toolResponse")
        return self


class GenerateContentRequest(_Message):
    contents: list[Content]
    generation_config: _GenerationConfig = _GenerationConfig()


_M = TypeVar("_M", bound=_Message)


def parse(kind: type[_M], raw: str | bytes) -> _M:
    try:
        return kind.model_validate_json(raw)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"])) or "message"
        raise BadInputError(f"{field}: {first['msg'].removeprefix('Value error, ')}") from error


@dataclass
class Usage:
    """The tokens of one turn."""

    prompt: Tokens
    output: Tokens = field(default_factory=Counter)

    def carried_over(self) -> "Usage":
        """Open the next turn's count, whose prompt is everything so far."""
        return Usage(self.prompt + self.output)

    def metadata(self, output_name: str) -> dict[str, Any]:
        return {
            **_fields("prompt", self.prompt),
            **_fields(output_name, self.output),
            "totalTokenCount": self.prompt.total() + self.output.total(),
        }


class OutgoingMessages:
    """Drops the kinds of message that the setup did not ask for.

    Messages are queued rather than awaited. A session can then check a condition and send in one
    step, so that no audio slips out behind an `interrupted`.
    """

    def __init__(self, setup: Setup, *, is_vertex: bool) -> None:
        self._setup = setup
        # Vertex AI and the Gemini API name the output tokens differently.
        self._output_name = "candidates" if is_vertex else "response"
        self._messages: asyncio.Queue[Json] = asyncio.Queue()

    async def next(self) -> Json:
        return await self._messages.get()

    def setup_complete(self) -> None:
        self._send(setupComplete={"sessionId": str(uuid.uuid4())})

    def caller_transcript(self, text: str, *, finished: bool) -> None:
        if self._setup.input_audio_transcription:
            self._send(serverContent={"inputTranscription": {"text": text, "finished": finished}})

    def assistant_transcript(self, text: str) -> None:
        if self._setup.output_audio_transcription:
            self._send(serverContent={"outputTranscription": {"text": text}})

    def audio(self, pcm: bytes) -> None:
        self._send(serverContent={"modelTurn": audio_content(pcm, mime_type(ASSISTANT_RATE))})

    def tool_call(self, call_id: str, tool: UseTool) -> None:
        call = {"id": call_id, "name": tool.name, "args": tool.args}
        self._send(toolCall={"functionCalls": [call]})

    def interrupted(self) -> None:
        self._send(serverContent={"interrupted": True})

    def generation_complete(self) -> None:
        self._send(serverContent={"generationComplete": True})

    def turn_complete(self, usage: Usage | None = None) -> None:
        counts = {"usageMetadata": usage.metadata(self._output_name)} if usage else {}
        self._send(serverContent={"turnComplete": True}, **counts)

    def _send(self, **message: Json) -> None:
        self._messages.put_nowait(message)


def audio_content(pcm: bytes, mime: str) -> Json:
    blob = {"mimeType": mime, "data": base64.b64encode(pcm).decode()}
    return {"role": "model", "parts": [{"inlineData": blob}]}


def audio_tokens(pcm: bytes, rate: int) -> Tokens:
    return Counter(AUDIO=math.ceil(duration(pcm, rate) * _TOKENS_PER_SECOND))


def text_tokens(text: str) -> Tokens:
    return Counter(TEXT=math.ceil(len(text) / _CHARACTERS_PER_TOKEN))


def json_tokens(value: object) -> Tokens:
    return text_tokens(json.dumps(value, ensure_ascii=False) if value else "")


def _fields(name: str, tokens: Tokens) -> dict[str, Any]:
    details = [{"modality": kind, "tokenCount": count} for kind, count in tokens.items() if count]
    return {f"{name}TokenCount": tokens.total(), f"{name}TokensDetails": details}

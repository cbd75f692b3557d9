"""What a client may send, checked on arrival.

google-genai mixes `snake_case` and `camelCase` within one message, and sends URL-safe base64.
Settings that mean nothing without a language model are accepted and ignored.
"""

import re
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from decroche.audio.pcm import CALLER_RATE, SAMPLE_BYTES
from decroche.audio.resampling import resample
from decroche.exceptions import BadInputError

_PCM = re.compile(r"audio/pcm(?:; ?rate=([1-9]\d{3,4}))?")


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

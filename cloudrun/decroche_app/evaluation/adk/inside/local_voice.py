"""The offline engine's voices, in the place where ADK's user simulator expects a speech model.

They need no server, so a local voice can also call Gemini.
"""

import asyncio
from collections.abc import AsyncGenerator
from pathlib import Path

from google.adk.models import BaseLlm
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.genai import types

from decroche.audio.pcm import CALLER_RATE, mime_type
from decroche_app.evaluation.adk.inside.content import text_of
from decroche_app.evaluation.callers.local_voices import speak_locally
from decroche_app.evaluation.options import LOCAL
from decroche_app.runtime.settings import load_settings


class LocalVoice(BaseLlm):
    @classmethod
    def supported_models(cls) -> list[str]:
        return [LOCAL]

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse]:
        text, speech = text_of(llm_request.contents[0]), llm_request.config.speech_config
        assert isinstance(speech, types.SpeechConfig), "the config names a voice"
        pcm = await asyncio.to_thread(speak, load_settings().models, text, speech)
        audio = types.Part.from_bytes(data=pcm, mime_type=mime_type(CALLER_RATE))
        yield LlmResponse(content=types.ModelContent(audio))


def speak(models: Path, text: str, speech: types.SpeechConfig) -> bytes:
    """Return PCM at `CALLER_RATE`: ADK's own resampling has no filter against aliasing."""
    prebuilt = speech.voice_config.prebuilt_voice_config if speech.voice_config else None
    voice = (prebuilt.voice_name if prebuilt else None) or ""
    return speak_locally(models, text, voice, speech.language_code or "")

"""`generateContent`, for text to speech only: the engine has no language model."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import cast, get_args

from starlette.requests import Request
from starlette.responses import JSONResponse

from decroche.audio.pcm import ASSISTANT_RATE
from decroche.audio.wav import write_wav
from decroche.exceptions import BadInputError, SpeechModelError
from decroche.language.lang import Lang
from decroche_offline.incoming import GenerateContentRequest, parse
from decroche_offline.outgoing import Json, audio_content
from decroche_offline.usage import Bill, audio_tokens, text_tokens
from decroche_offline.workers import Workers

_LONGEST_TEXT = 5000
_NO_MODEL = (
    "The offline engine has no language model. It serves only the Live API, and "
    'generateContent with responseModalities ["AUDIO"].'
)


@dataclass(frozen=True)
class TextToSpeech:
    workers: Workers

    async def serve(self, request: Request) -> JSONResponse:
        try:
            asked = parse(GenerateContentRequest, await request.body())
            if asked.generation_config.response_modalities != ["AUDIO"]:
                return await not_found(request)
            return JSONResponse(await self._speak(asked))
        except BadInputError as error:
            return _error(HTTPStatus.BAD_REQUEST, "INVALID_ARGUMENT", str(error))
        except SpeechModelError as error:
            # Not a 5xx, which clients retry: a missing voice stays missing.
            return _error(HTTPStatus.BAD_REQUEST, "FAILED_PRECONDITION", str(error))

    async def _speak(self, asked: GenerateContentRequest) -> Json:
        text, config = _text(asked), asked.generation_config
        lang = _language(config.speech_config.language_code, config.voice)
        pcm = await self.workers.synthesise(text, lang, config.voice)
        bill = Bill(text_tokens(text), audio_tokens(pcm, ASSISTANT_RATE))
        content = audio_content(write_wav([pcm], ASSISTANT_RATE), "audio/wav")
        return {
            "candidates": [{"content": content, "finishReason": "STOP"}],
            "usageMetadata": bill.metadata("candidates"),
        }


async def not_found(request: Request) -> JSONResponse:
    return _error(HTTPStatus.NOT_FOUND, "NOT_FOUND", _NO_MODEL)


def _text(asked: GenerateContentRequest) -> str:
    text = " ".join(content.text for content in asked.contents).strip()
    if not 0 < len(text) <= _LONGEST_TEXT:
        raise BadInputError(f"contents: expected 1 to {_LONGEST_TEXT} characters of text to speak")
    return text


def _language(code: str | None, voice: str | None) -> Lang:
    """Gemini guesses a missing language from the text. Here, only a voice's name can tell."""
    if not code:
        return "fr" if voice and voice.partition(":")[2].startswith(("fr", "ff_")) else "en"
    lang = code.lower().partition("-")[0]
    if lang not in get_args(Lang):
        raise BadInputError(f"languageCode: the offline engine speaks fr and en, not {code}")
    return cast(Lang, lang)


def _error(code: HTTPStatus, status: str, message: str) -> JSONResponse:
    return JSONResponse({"error": {"code": code, "message": message, "status": status}}, code)

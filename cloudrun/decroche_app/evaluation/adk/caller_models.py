"""Our callers and voices, dressed as the models that ADK's user simulator looks up by name."""

import asyncio
import json
from abc import abstractmethod
from collections.abc import AsyncGenerator
from pathlib import Path

from google.adk.models import BaseLlm
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.genai import types

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, mime_type
from decroche.audio.resampling import resample
from decroche.live.engine import Engine, live_model
from decroche_app.evaluation.adk.call import EvaluatedCall, calls
from decroche_app.evaluation.callers.local_voices import speak_locally
from decroche_app.evaluation.callers.words import phrases_in
from decroche_app.evaluation.options import LOCAL, RULES
from decroche_app.evaluation.scenario import Line
from decroche_app.runtime.settings import load_settings

# ADK insists on the plan and the history, although the rules have both already.
PROMPT = """\
{"case": {{ persona.id | tojson }}, "hang_up": {{ stop_signal | tojson }},
 "plan": {{ conversation_plan | tojson }}, "history": {{ conversation_history | tojson }}}"""

# ADK would take a Gemini model's own name for itself.
PREFIX = "decoded-"


class RuleCallerModel(BaseLlm):
    """It also speaks for a chat model, which so gets its codes and says what it means."""

    @classmethod
    def supported_models(cls) -> list[str]:
        return [RULES]

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse]:
        prompt = json.loads(text_of(llm_request.contents[0]))
        words = await _next_words(calls.by_case[prompt["case"]])
        yield LlmResponse(content=types.ModelContent(words or prompt["hang_up"]))


async def _next_words(call: EvaluatedCall) -> str | None:
    last = call.trace.turns[-1]
    if last.line and last.line.hang_up:
        return None
    line = await call.caller.reply(last.answer)
    if line.key:
        line = _said_aloud(line, call)
    call.trace.lines_to_come.append(line)
    return line.say


def _said_aloud(key_press: Line, call: EvaluatedCall) -> Line:
    """There is no keypad here, so a caller who is offered key 1 says yes again."""
    yeses = phrases_in(call.case.scenario.language).yeses
    return Line(say=yeses[len(call.trace.turns) % len(yeses)], accepts=key_press.accepts)


class _Voice(BaseLlm):
    """Gives PCM at `CALLER_RATE`, because ADK's own resampling has no filter against aliasing."""

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse]:
        text, speech = text_of(llm_request.contents[0]), llm_request.config.speech_config
        assert isinstance(speech, types.SpeechConfig), "the config names a voice"
        pcm = await self._speak(text, speech)
        audio = types.Part.from_bytes(data=pcm, mime_type=mime_type(CALLER_RATE))
        yield LlmResponse(content=types.ModelContent(audio))

    @abstractmethod
    async def _speak(self, text: str, speech: types.SpeechConfig) -> bytes: ...


class LocalVoice(_Voice):
    @classmethod
    def supported_models(cls) -> list[str]:
        return [LOCAL]

    async def _speak(self, text: str, speech: types.SpeechConfig) -> bytes:
        return await asyncio.to_thread(speak, load_settings().models, text, speech)


class ModelVoice(_Voice):
    """Gemini's speech model. Left to itself, ADK would play a WAV file's header as sound."""

    @classmethod
    def supported_models(cls) -> list[str]:
        return [f"{PREFIX}.+"]

    async def _speak(self, text: str, speech: types.SpeechConfig) -> bytes:
        name = self.model.removeprefix(PREFIX)
        engine = Engine("caller", live_model(name, {}), name)
        async with engine.live.api_client.aio:
            return resample(await engine.synthesise(text, speech), ASSISTANT_RATE, CALLER_RATE)


def speak(models: Path, text: str, speech: types.SpeechConfig) -> bytes:
    prebuilt = speech.voice_config.prebuilt_voice_config if speech.voice_config else None
    voice = (prebuilt.voice_name if prebuilt else None) or ""
    return speak_locally(models, text, voice, speech.language_code or "")


def text_of(content: types.Content) -> str:
    return "".join(part.text or "" for part in content.parts or ())

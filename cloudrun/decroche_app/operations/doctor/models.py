"""The two models beside the Live one: speech, for what a call says itself, and text, to read it."""

import time
from collections.abc import AsyncIterator

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, duration
from decroche.audio.resampling import resample
from decroche.exceptions import EngineError
from decroche.live.engine import Engine, speech_config
from decroche.live.reader import SecondReader, second_reader
from decroche_app.operations.doctor.findings import Check, Finding, Patience
from decroche_app.operations.doctor.trial_call import CALLER_LINES, CALLER_STYLE

SPEECH_MODEL = Check(
    "speech model",
    "Set DECROCHE_TTS_MODEL to a speech model that this key or location serves. Until then, "
    "a call cannot speak a read-back itself, nor a fixed phrase in the clinic's voice.",
)
TEXT_MODEL = Check(
    "text model",
    "Set DECROCHE_TEXT_MODEL to a model that this key or location serves. Until then, "
    "only the grammar listens for danger.",
)
_READER_MEND = "Reword decroche/live/reader.py, or try another DECROCHE_TEXT_MODEL."
PLAIN_SIGN = Check("second reader: plain sign", _READER_MEND)
ORDINARY_TURN = Check("second reader: ordinary turn", _READER_MEND)

_READINGS = (
    (PLAIN_SIGN, "My father has collapsed and he is not breathing.", "emergency"),
    (ORDINARY_TURN, "Je voudrais une séance pour le genou lundi matin.", "none"),
)
_OFFLINE_VOICE = "piper:en_US-john-medium"
_GEMINI_VOICE = "Puck"


async def check_speech_model(
    engine: Engine, patience: Patience
) -> tuple[Finding, dict[str, bytes]]:
    """Also return the trial call's lines as a caller's audio, as far as they could be made."""
    voice = _OFFLINE_VOICE if engine.name == "offline" else _GEMINI_VOICE
    speech: dict[str, bytes] = {}

    async def speak() -> str:
        for line in CALLER_LINES:
            pcm = await engine.synthesise(line, speech_config(voice, "en-US"), CALLER_STYLE)
            speech[line] = resample(pcm, ASSISTANT_RATE, CALLER_RATE)
        seconds = sum(duration(pcm, CALLER_RATE) for pcm in speech.values())
        return f"{voice} spoke for {seconds:.1f} s, in a format that we can play."

    return await SPEECH_MODEL.run(speak(), patience.answer), speech


async def check_text_model(engine: Engine, patience: Patience) -> AsyncIterator[Finding]:
    if reader := second_reader(engine):
        served = await TEXT_MODEL.run(_read_a_call(reader), patience.answer)
    else:
        served = TEXT_MODEL.not_run("The offline engine has no language model.")
    yield served
    for check, words, expected in _READINGS:
        if reader and served.status == "passed":
            yield await check.run(_read_a_turn(reader, words, expected), patience.answer)
        else:
            yield check.not_run("No text model answered.")


async def _read_a_call(reader: SecondReader) -> str:
    await reader.read_call(["assistant: Hello.", "caller: Sorry, wrong number."], [], "en")
    return "It answered in the JSON that was asked for."


async def _read_a_turn(reader: SecondReader, words: str, expected: str) -> str:
    began = time.monotonic()
    reading, _ = await reader.read_turn(words)
    detail = f"“{words}” was read as “{reading.finding}” in {time.monotonic() - began:.1f} s."
    if reading.finding != expected:
        raise EngineError(detail)
    return detail

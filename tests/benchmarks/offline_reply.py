"""Times the offline engine's replies in two bookings: `python -m tests.benchmarks.offline_reply`.

A reply's time runs, at the caller's end, from their last audible sample to the first audio back.
"""

import asyncio
import json
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, duration, silence, split, to_samples
from decroche.audio.resampling import resample
from decroche.exceptions import SpeechModelError
from decroche_app.dialling import dial
from decroche_offline.server import OfflineEngine
from decroche_offline.speech.voices import Voices
from tests.support.service import eventually, voice_service
from tests.support.speech import CALLERS, MODELS
from tests.voice.test_spoken_booking import CALLS

# Only the end of each turn is spoken in real time, and nobody listens to the replies.
_SECONDS_IN_REAL_TIME = 1.0
_FRAME_SECONDS = 0.02
_SECONDS_FOR_A_REPLY = 30
_AUDIBLE = 0.01  # Of the peak.


def measure():
    engine, voices, missing, speech = OfflineEngine(MODELS), Voices(MODELS), [], {}
    for lang, (_, lines, _) in CALLS.items():
        try:
            missing += engine.prepare([lang])
            speech[lang] = [_spoken(voices, line, lang) for line in lines]
        except SpeechModelError as error:
            missing.append(f"No call in {lang}. {error}")
    calls = {lang: asyncio.run(_call(engine, lang, turns)) for lang, turns in speech.items()}
    replies = [each for call in calls.values() for each in call["replies_ms"]]
    return {
        "median_ms": round(statistics.median(replies)) if replies else None,
        "slowest_ms": max(replies, default=None),
        "calls": calls,
        "missing": missing,
    }


def _spoken(voices, line, lang):
    return resample(voices.synthesise(line, lang, CALLERS[lang]), ASSISTANT_RATE, CALLER_RATE)


def _seconds_to_last_sound(pcm):
    levels = np.abs(to_samples(pcm))
    return float(np.flatnonzero(levels > _AUDIBLE * levels.max())[-1] + 1) / CALLER_RATE


async def _call(engine, lang, turns):
    clinic, arrivals, replies = CALLS[lang][0], [], []
    ears = {"skips_playback": True, "on_audio": lambda _: arrivals.append(time.perf_counter())}
    with tempfile.TemporaryDirectory() as folder:
        async with (
            engine.serve() as endpoint,
            voice_service(Path(folder), endpoint, "offline") as service,
        ):
            async with dial(service.line(clinic.id), microphone=False, **ears) as caller:
                await caller.hear_reply(_SECONDS_FOR_A_REPLY)
                for pcm in turns:
                    ended_at = await _take_turn(caller, pcm)
                    began_at = next(each for each in arrivals if each > ended_at)
                    replies.append(round(1000 * (began_at - ended_at)))
            outcome = (await service.journal(clinic.id))[-1]["outcome"]
    return {"outcome": outcome, "replies_ms": replies}


async def _take_turn(caller, speech):
    """Return when the speech ended. The samples are the test's, so Whisper hears the same."""

    def has_reply():
        return any(each["type"] == "turn_complete" for each in caller.messages[heard:])

    pcm, heard = (
        silence(0.5, CALLER_RATE) + speech + silence(1.5, CALLER_RATE),
        len(caller.messages),
    )
    ended_at = time.perf_counter() + _SECONDS_IN_REAL_TIME
    due_at = ended_at - _seconds_to_last_sound(pcm)
    for frame in split(pcm, _FRAME_SECONDS, CALLER_RATE):
        due_at += duration(frame, CALLER_RATE)
        if not has_reply():
            await asyncio.sleep(due_at - time.perf_counter())
        await caller.send_frame(frame)
    await eventually(has_reply, _SECONDS_FOR_A_REPLY)
    return ended_at


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))

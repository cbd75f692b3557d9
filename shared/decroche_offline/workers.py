"""The engine's slow work, on threads of its own.

The voice service shares the event loop, and the loop's default threads too: its database calls
must not queue behind a transcription.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple

from decroche.language.lang import Lang
from decroche_offline.memory import Dialogue
from decroche_offline.speech.recogniser import Recogniser
from decroche_offline.speech.voices import Voices

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Workers:
    threads: Executor
    recogniser: Recogniser
    voices: Voices

    async def transcribe(self, pcm: bytes, dialogue: Dialogue) -> str:
        lang, hints = dialogue.lang, dialogue.hints()
        return await self.run(self.recogniser.transcribe, pcm, lang, hints, dialogue.makes_sense)

    async def synthesise(self, text: str, lang: Lang, voice: str | None) -> bytes:
        return await self.run(self.voices.synthesise, text, lang, voice)

    async def run(self, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self.threads, work, *arguments)

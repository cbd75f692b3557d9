"""A series of simulated calls, a few at a time."""

import asyncio
import datetime as dt
import logging
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from decroche.call.phrase_cache import PhraseCache
from decroche.exceptions import BadInputError, DecrocheError
from decroche.live.engine import Engine
from decroche.storage.folder import FolderArchive
from decroche_app.evaluation.options import LOCAL, RunOptions
from decroche_app.evaluation.reports.publishing import save_progress
from decroche_app.evaluation.results import CallResult, Run, Verdict
from decroche_app.evaluation.simulation.call import SimulatedCall
from decroche_app.evaluation.simulation.conditions import Conditions

_log = logging.getLogger(__name__)


class Series:
    def __init__(
        self, options: RunOptions, conditions: Conditions, *, at_once: int, skips_playback: bool
    ) -> None:
        _check(options, conditions, skips_playback)
        self.calls = [
            SimulatedCall(options, scenario, mode, run, conditions, skips_playback)
            for run in range(1, options.runs + 1)
            for mode in options.modes
            for scenario in options.scenarios
        ]
        self._folder = options.folder
        self._lines = asyncio.Semaphore(at_once)
        self._results: dict[int, CallResult] = {}
        self._started_at = dt.datetime.now(dt.UTC)
        self._setup = options.setup(
            "simulate",
            conditions=conditions.labels(),
            calls_at_once=at_once,
            skips_playback=skips_playback or not options.speaks,
        )

    async def run(self, engine: Engine, on_result: Callable[[CallResult], None]) -> Run:
        async def place(index: int, call: SimulatedCall) -> None:
            async with self._lines:
                self._results[index] = await _placed(call, engine, phrases)
            save_progress(self._so_far(), self._folder)
            on_result(self._results[index])

        for call in [each for each in self.calls if each.mode != "text"][:1]:
            await call.try_the_voice(engine)
        with TemporaryDirectory(prefix="decroche-") as folder:
            phrases = PhraseCache(engine, FolderArchive(Path(folder)))
            try:
                await asyncio.gather(*(place(*each) for each in enumerate(self.calls)))
            finally:
                await phrases.close()
        return self._so_far()

    def _so_far(self) -> Run:
        results = tuple(result for _, result in sorted(self._results.items()))
        return Run(started_at=self._started_at, setup=self._setup, results=results)


async def _placed(call: SimulatedCall, engine: Engine, phrases: PhraseCache) -> CallResult:
    """One call's crash must not lose the others."""
    try:
        return await call.place(engine, phrases)
    except DecrocheError as error:
        return call.result(Verdict(status="crashed", note=str(error)))
    except Exception as error:
        _log.exception("The simulation of %s crashed.", call.scenario.name)
        return call.result(Verdict(status="crashed", note=repr(error)))


def _check(options: RunOptions, conditions: Conditions, skips_playback: bool) -> None:
    if conditions.labels() and not options.speaks:
        raise BadInputError("--condition changes the sound of a call: add --mode audio.")
    if conditions.accent and options.voice and options.caller_tts == LOCAL:
        raise BadInputError("A local accent is a voice of its own: drop --voice, or the condition.")
    if conditions.needs_playback and skips_playback:
        raise BadInputError(
            "Echo, interruptions, backchannels and asides happen during playback: drop --fast."
        )

"""A whole run: write the project, let `adk eval` work through it, and gather the verdicts."""

import asyncio
import datetime as dt
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from decroche_app.evaluation.adk import verdicts
from decroche_app.evaluation.adk.batch import Batch, batches_of
from decroche_app.evaluation.adk.case import Case, cases_of
from decroche_app.evaluation.adk.command import run_adk_eval
from decroche_app.evaluation.adk.config import CASES_AT_ONCE, eval_config
from decroche_app.evaluation.adk.environment import adk_environment
from decroche_app.evaluation.adk.eval_set import eval_set
from decroche_app.evaluation.adk.project import Project
from decroche_app.evaluation.adk.readiness import check_ready
from decroche_app.evaluation.options import RULES, RunOptions
from decroche_app.evaluation.reports.publishing import save_progress
from decroche_app.evaluation.results import CallResult, Run
from decroche_app.runtime.engines import serve_offline

_SECONDS_BETWEEN_LOOKS = 0.5


class Series:
    def __init__(
        self, options: RunOptions, judge: str | None, notify: Callable[[str], None]
    ) -> None:
        self.project = Project(options.folder.resolve())
        self._options = options
        self._judge = judge
        self._notify = notify
        self._started_at = dt.datetime.now(dt.UTC)
        self._cases = cases_of(options)
        self._runnable = [case for case in self._cases if _can_run(case, options)]
        self._batches = batches_of(self._runnable, options.language)
        self._results: dict[str, CallResult] = {
            case.id: verdicts.not_run(case) for case in self._cases if not _can_run(case, options)
        }

    async def run(self) -> Run:
        await check_ready(self._options, self._batches)
        if self._batches:
            self._write_project()
            async with self._environment() as environment:
                self._notify(f"Starting adk eval. Cases to run: {len(self._runnable)}.")
                await asyncio.gather(*(self._run(each, environment) for each in self._batches))
        return self._so_far()

    def _write_project(self) -> None:
        self.project.create()
        for batch in self._batches:
            config = eval_config(batch, self._options, self._judge)
            self.project.add_batch(batch.name, eval_set(batch), config)

    @asynccontextmanager
    async def _environment(self) -> AsyncIterator[Mapping[str, str]]:
        settings = self._options.settings
        if settings.engine_name != "offline":
            yield adk_environment(settings, None)
            return
        languages = [case.scenario.clinic.language for case in self._runnable]
        async with serve_offline(settings, languages, self._notify) as endpoint:
            yield adk_environment(settings, endpoint)

    async def _run(self, batch: Batch, environment: Mapping[str, str]) -> None:
        command = asyncio.create_task(run_adk_eval(self.project, batch.name, environment))
        while not command.done():
            await asyncio.wait([command], timeout=_SECONDS_BETWEEN_LOOKS)
            self._note_ended_calls(batch)
        await command
        has_judge = self._judge is not None
        results = await asyncio.to_thread(verdicts.judged, self.project, batch, has_judge)
        self._results.update(zip((case.id for case in batch.cases), results, strict=True))
        save_progress(self._so_far(), self._options.folder)

    def _note_ended_calls(self, batch: Batch) -> None:
        for case in batch.cases:
            if case.id not in self._results and (call := verdicts.unjudged(self.project, case)):
                self._results[case.id] = call
                ended = sum(each.id in self._results for each in self._runnable)
                state = "wrong" if call.verdict.differences else "right"
                self._notify(f"[{ended}/{len(self._runnable)}] {case.id}: final state {state}")
                save_progress(self._so_far(), self._options.folder)

    def _so_far(self) -> Run:
        setup = self._options.setup(
            "eval",
            judge=self._judge,
            calls_at_once=max(
                1, sum(min(CASES_AT_ONCE, len(each.cases)) for each in self._batches)
            ),
            skips_playback=True,
        )
        results = tuple(self._results[case.id] for case in self._cases if case.id in self._results)
        return Run(started_at=self._started_at, setup=setup, results=results)


def _can_run(case: Case, options: RunOptions) -> bool:
    """ADK shows a model that plays the caller nothing but the call, and so no text message."""
    is_by_a_model = options.caller_model != RULES and not case.is_fixed
    needs_code = case.scenario.caller.hides_number
    return not (case.scenario.needs_call_layer or (is_by_a_model and needs_code))

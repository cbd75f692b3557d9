"""A whole `decroche eval`: write the project, let `adk eval` work through it, gather the verdicts.

Whatever can be found wrong beforehand is checked first, because inside `adk eval` it would only
crash every case. The child's environment alone decides where its clients connect.
"""

import asyncio
import datetime as dt
import os
import re
import sys
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from importlib.util import find_spec
from subprocess import DEVNULL, STDOUT
from typing import TYPE_CHECKING

from google.adk.models import Gemini

from decroche.exceptions import BadInputError
from decroche.live.engine import check_location
from decroche_app.evaluation.adk import verdicts
from decroche_app.evaluation.adk.caller_models import speak
from decroche_app.evaluation.adk.config import CASES_AT_ONCE, eval_config, eval_set
from decroche_app.evaluation.adk.project import (
    LOOPBACK_CA_FILE,
    LOOPBACK_URL,
    Batch,
    Case,
    Project,
    batches_of,
    cases_of,
)
from decroche_app.evaluation.options import LOCAL, RULES, RunOptions
from decroche_app.evaluation.reports.files import save_progress
from decroche_app.evaluation.results import CallResult, Run
from decroche_app.evaluation.sandbox import check_starting_agendas
from decroche_app.runtime.engines import prepare_offline, serve_offline
from decroche_app.runtime.settings import Settings

_SECONDS_BETWEEN_LOOKS = 0.5

_NO_JUDGE = "none"


class AdkRun:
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
            case.id: verdicts.not_run(case, options)
            for case in self._cases
            if not _can_run(case, options)
        }

    async def run(self) -> Run:
        await _check_ready(self._options, self._batches)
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
            yield adk_environment(settings, None) | self._caller_variables()
            return
        languages = [case.scenario.clinic.language for case in self._runnable]
        offline = await prepare_offline(settings, languages, self._notify)
        async with serve_offline(offline, settings) as endpoint:
            yield adk_environment(settings, endpoint) | self._caller_variables()

    def _caller_variables(self) -> dict[str, str]:
        if self._options.has_chat_caller:
            return {"DECROCHE_CALLER_MODEL": self._options.caller_model}
        return {"DECROCHE_CALLER_URL": "", "DECROCHE_CALLER_MODEL": ""}

    async def _run(self, batch: Batch, environment: Mapping[str, str]) -> None:
        command = asyncio.create_task(_run_adk_eval(self.project, batch.name, environment))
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
        at_once = max(1, sum(min(CASES_AT_ONCE, len(each.cases)) for each in self._batches))
        setup = self._options.setup(
            "eval", judge=self._judge, calls_at_once=at_once, skips_playback=True
        )
        results = tuple(self._results[case.id] for case in self._cases if case.id in self._results)
        return Run(started_at=self._started_at, setup=setup, results=results)


def _can_run(case: Case, options: RunOptions) -> bool:
    """ADK shows Gemini, as the caller, nothing but the call, and so no text message."""
    lacks_code = options.has_gemini_caller and case.scenario.caller.hides_number
    return options.can_play(case.scenario) and not (
        case.scenario.needs_call_layer or (lacks_code and not case.is_fixed)
    )


def choose_judge(settings: Settings, given: str | None) -> str | None:
    if given is None:
        return None if settings.engine_name == "offline" else settings.text_model
    if given == _NO_JUDGE:
        return None
    _check_model(settings, "--judge", given, _NO_JUDGE)
    return given


async def _check_ready(options: RunOptions, batches: Sequence[Batch]) -> None:
    if not find_spec("rouge_score"):
        raise BadInputError("`adk eval` is not installed: install the 'eval' extra.")
    if (settings := options.settings).engine_name == "vertex":
        models = [settings.live_model, options.caller_model, options.caller_tts]
        check_location(settings.model_location or settings.location, models)
    if options.has_gemini_caller:
        _check_model(options.settings, "--caller-model", options.caller_model, RULES)
    await options.check_caller()
    await check_starting_agendas(options.scenarios)
    for batch in batches:
        if batch.speech:
            _check_model(options.settings, "--caller-tts", options.caller_tts, LOCAL)
        if batch.speech and options.caller_tts == LOCAL:
            opening = batch.cases[0].scenario.caller.opening
            await asyncio.to_thread(speak, options.settings.models, opening, batch.speech)


def _check_model(settings: Settings, option: str, model: str, without_model: str) -> None:
    """Only Gemini: ADK takes other names, `cloud_tts` among them, as other paid services."""
    if model == without_model:
        return
    if not any(re.fullmatch(pattern, model) for pattern in Gemini.supported_models()):
        raise BadInputError(f"{option}: give a Gemini model or {without_model!r}, not {model!r}.")
    if not _has_credentials(settings):
        raise BadInputError(
            f"{option}: {model} needs GOOGLE_API_KEY or the Vertex AI settings. "
            f"Set them, or give {without_model!r}."
        )


if TYPE_CHECKING:
    from decroche_offline.server import Endpoint


def _has_credentials(settings: Settings) -> bool:
    return bool(settings.api_key) or _uses_vertex(settings)


def adk_environment(settings: Settings, offline: "Endpoint | None") -> dict[str, str]:
    environment = {
        **os.environ,
        # A .env file in any folder above the report's would otherwise be obeyed.
        "ADK_DISABLE_LOAD_DOTENV": "true",
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        "DECROCHE_LIVE_MODEL": settings.live_model,
        "DECROCHE_MODELS": str(settings.models),
        **_google_service(settings),
    }
    if offline:
        environment |= {LOOPBACK_URL: offline.base_url, LOOPBACK_CA_FILE: str(offline.ca_file)}
    if offline and not _has_credentials(settings):
        # Whatever client ADK may make by itself finds no way off this machine.
        environment |= {"GOOGLE_API_KEY": "loopback", "GOOGLE_GEMINI_BASE_URL": offline.base_url}
    return environment


def _google_service(settings: Settings) -> dict[str, str]:
    """ADK makes the caller's and the judge's clients itself, from these variables."""
    if not _uses_vertex(settings):
        return {"GOOGLE_GENAI_USE_ENTERPRISE": "false", "NO_GCE_CHECK": "true"}
    location = settings.model_location or settings.location or ""
    return {"GOOGLE_GENAI_USE_ENTERPRISE": "true", "GOOGLE_CLOUD_LOCATION": location}


def _uses_vertex(settings: Settings) -> bool:
    if settings.engine_name == "offline":
        return settings.use_vertex
    return settings.engine_name == "vertex"


async def _run_adk_eval(project: Project, batch: str, environment: Mapping[str, str]) -> None:
    """Its exit status is ignored: that is 0 even when the judge never answered."""
    # -P: a module in the user's working folder must not stand in for a library.
    adk = [sys.executable, "-P", "-m", "google.adk.cli"]
    options = ["--config_file_path", str(project.config(batch)), "--log_level", "warning"]
    with project.log(batch).open("wb") as log:
        process = await asyncio.create_subprocess_exec(
            *[*adk, "eval", str(project.agent), batch, *options],
            env=environment,
            stdin=DEVNULL,
            stdout=log,
            stderr=STDOUT,
        )
    try:
        await process.wait()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()

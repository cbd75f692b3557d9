"""`decroche simulate`, `eval` and `scheduled-eval`: the commands that run scenarios."""

import asyncio
import itertools
import logging
import signal
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from decroche.exceptions import BadInputError
from decroche_app.cli.output import notify, show, show_json
from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.job import Plan, run_job
from decroche_app.evaluation.job_log import Entry, case_entries, summary_entry
from decroche_app.evaluation.options import RULES, RunOptions, default_caller, new_report_folder
from decroche_app.evaluation.reports.figures import is_green
from decroche_app.evaluation.reports.files import PAGE_FILE, RUN_FILE, save_run, write_whole
from decroche_app.evaluation.reports.page import render_page
from decroche_app.evaluation.reports.summary import describe_run, summarise, summarise_call
from decroche_app.evaluation.results import CallResult, Run
from decroche_app.evaluation.sandbox import check_starting_agendas
from decroche_app.evaluation.simulation.conditions import parse_conditions
from decroche_app.evaluation.simulation.run import Simulation
from decroche_app.runtime.engines import describe_engine, engines_for_calls
from decroche_app.runtime.logs import configure_logging
from decroche_app.runtime.settings import Settings, load_settings

_log = logging.getLogger(__name__)


def read_run_options(command: str, given: dict[str, Any]) -> RunOptions:
    settings = _settings(command, given)
    scenarios = load_scenarios(
        given["names"] or (), _path(given["scenarios"]), tags=given.get("tags") or ()
    )
    default_model, default_tts = default_caller(settings)
    caller_model = given["caller_model"] or default_model
    if given["persona"] and caller_model == RULES:
        raise BadInputError("--persona needs a language model as the caller: see --caller-model.")
    return RunOptions(
        settings=settings,
        scenarios=scenarios,
        modes=tuple(dict.fromkeys(given["modes"] or ["text"])),
        folder=new_report_folder(settings, command, _path(given["out"])),
        runs=given["runs"],
        seed=given["seed"],
        caller_model=caller_model,
        caller_tts=given["caller_tts"] or default_tts,
        voice=given["voice"],
        language=given["language"],
        persona=given["persona"],
    )


def _settings(command: str, given: dict[str, Any]) -> Settings:
    settings = load_settings(_path(given["data"]), command)
    if not given["sloppy"]:
        return settings
    if settings.engine_name != "offline":
        raise BadInputError("--sloppy is the offline engine's: set DECROCHE_ENGINE=offline.")
    return settings.model_copy(update={"sloppy_seed": given["seed"]})


def _path(given: str | None) -> Path | None:
    return Path(given) if given else None


async def simulate(
    options: RunOptions, conditions: list[str], at_once: int, fast: bool, as_json: bool
) -> bool:
    configure_logging(options.settings)
    runner = Simulation(options, parse_conditions(conditions), at_once=at_once, skips_playback=fast)
    await check_starting_agendas(options.scenarios)
    await options.check_caller()
    languages = {each.clinic.language for each in options.scenarios}
    notify(f"Engine: {describe_engine(options.settings)}")
    async with engines_for_calls(options.settings, languages, notify) as open_engine:
        run = await runner.run(open_engine, _progress(len(runner.calls)))
    return publish(run, options.folder, as_json)


def _progress(total: int) -> Callable[[CallResult], None]:
    finished = itertools.count(1)

    def show(call: CallResult) -> None:
        notify(f"[{next(finished)}/{total}] {call.scenario} ({call.mode}): {call.verdict.status}")

    return show


async def evaluate(options: RunOptions, judge: str | None, as_json: bool) -> bool:
    from decroche_app.evaluation.adk.run import AdkRun, choose_judge  # Slow to load.

    runner = AdkRun(options, choose_judge(options.settings, judge), notify)
    has_passed = publish(await runner.run(), options.folder, as_json)
    if runner.project.root.exists():
        notify(f"To open the results in ADK Web: {runner.project.web_command}")
    return has_passed


def publish(run: Run, folder: Path, as_json: bool) -> bool:
    """Write the report, print its summary, and return whether the run is green."""
    save_run(run, folder)
    write_whole(folder / PAGE_FILE, render_page(run, folder))
    if as_json:
        paths = {"report": str(folder / RUN_FILE), "page": str(folder / PAGE_FILE)}
        show_json({**summarise(run), **paths, "results": list(map(summarise_call, run.results))})
    else:
        show(f"{describe_run(run)}\nReport: {folder / PAGE_FILE}")
    return is_green(run)


async def scheduled_eval(plan: Plan, data: Path | None, as_json: bool) -> bool:
    """Return whether the run's status is "ok", and was logged."""
    settings = load_settings(data, "scheduled-eval")
    configure_logging(settings)
    if plan.names:
        load_scenarios(plan.names)  # A mistyped name is bad input, not a crashed run.
    job = asyncio.create_task(run_job(settings, plan))
    # Cloud Run sends this at the job's time limit, and waits 10 s: enough for the summary.
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, job.cancel)
    announce = _log.info if settings.is_in_the_cloud else notify
    announce("Running `decroche eval`, then a sample of `decroche simulate`.")
    findings = await job
    cases, summary = case_entries(findings), summary_entry(findings, settings.engine_name)
    is_logged = _write_log([*cases, summary], settings)
    if as_json:
        show_json({**summary.fields, "results": [each.fields for each in cases]})
    elif not settings.is_in_the_cloud:
        lines = [each.message for each in (*cases, summary)]
        show("\n".join([*lines, f"Reports: {findings.report or 'none stored'}"]))
    return is_logged and summary.fields["status"] == "ok"


def _write_log(entries: Sequence[Entry], settings: Settings) -> bool:
    if not (settings.is_in_the_cloud or settings.logging_url):
        return True
    try:
        # Part of the 'eval' extra, so it may be missing too.
        from decroche_app.evaluation.cloud_logging import write_to_cloud_logging

        write_to_cloud_logging(entries, settings)
    except Exception:
        # Cloud Run gathers standard error under the same resource, so the alerts still see them.
        _log.exception("Cloud Logging did not take the entries. They follow here.")
        for entry in entries:
            _log.log(entry.level, "%s", entry.message, extra={"json_fields": entry.fields})
        return False
    return True

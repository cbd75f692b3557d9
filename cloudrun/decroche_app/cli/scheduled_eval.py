"""`decroche scheduled-eval`."""

import asyncio
import logging
import signal
from collections.abc import Sequence
from pathlib import Path

from decroche_app.cli.output import notify, show, show_json
from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.job import Plan, run_job
from decroche_app.evaluation.job_log import Entry, case_entries, summary_entry
from decroche_app.runtime.logs import configure_logging
from decroche_app.runtime.settings import Settings, load_settings

_log = logging.getLogger(__name__)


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
        from decroche_app.evaluation.job_log import write_to_cloud_logging

        write_to_cloud_logging(entries, settings)
    except Exception:
        # Cloud Run gathers standard error under the same resource, so the alerts still see them.
        _log.exception("Cloud Logging did not take the entries. They follow here.")
        for entry in entries:
            _log.log(entry.level, "%s", entry.message, extra={"json_fields": entry.fields})
        return False
    return True

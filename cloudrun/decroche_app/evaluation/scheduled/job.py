"""The scheduled run itself. However it ends, it returns what it found."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from decroche.exceptions import BadInputError, DecrocheError, FormatError
from decroche_app.evaluation.reports.comparison import compare_runs
from decroche_app.evaluation.reports.files import RUN_FILE, load_run
from decroche_app.evaluation.scheduled.commands import run_command
from decroche_app.evaluation.scheduled.findings import Findings
from decroche_app.evaluation.scheduled.plan import Command, Plan
from decroche_app.evaluation.scheduled.shelf import Shelf
from decroche_app.runtime.settings import Settings

_log = logging.getLogger(__name__)


async def run_job(settings: Settings, plan: Plan) -> Findings:
    findings = Findings()
    try:
        with _noting_failure(findings), TemporaryDirectory(prefix="decroche-") as scratch:
            shelf = Shelf(settings)
            for command, arguments in plan.arguments().items():
                with _noting_failure(findings):
                    await _run(command, arguments, Path(scratch, command), shelf, findings)
    except asyncio.CancelledError:
        findings.errors.append("The job was stopped before its end.")
    return findings


async def _run(
    command: Command, arguments: list[str], folder: Path, shelf: Shelf, findings: Findings
) -> None:
    if error := await run_command(command, arguments, folder):
        findings.errors.append(error)
    if (folder / RUN_FILE).exists():
        findings.runs[command] = load_run(folder)
    await shelf.store(command, folder)
    findings.report = shelf.address
    if error is None:
        await _compare(command, shelf, findings)


async def _compare(command: Command, shelf: Shelf, findings: Findings) -> None:
    try:
        if last := await shelf.last_run(command):
            findings.changes[command] = compare_runs(last, findings.runs[command])
    except (BadInputError, FormatError) as error:
        _log.warning("`decroche %s` is not compared with its last run. %s", command, error)


@contextmanager
def _noting_failure(findings: Findings) -> Iterator[None]:
    try:
        yield
    except DecrocheError as error:
        findings.errors.append(str(error))
    except Exception as error:
        findings.errors.append(f"The job crashed with {type(error).__name__}.")
        _log.exception("%s", findings.errors[-1])

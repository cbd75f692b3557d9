"""What the scheduled evaluation found, as entries in Cloud Logging.

They hold names and figures only: a verdict's reasons may quote the call, so they stay in the
report.
"""

import logging
from dataclasses import asdict, dataclass
from typing import Any

from decroche_app.evaluation.job import Findings
from decroche_app.evaluation.reports.comparison import Comparison
from decroche_app.evaluation.reports.figures import figures_of, has_passed, outcome_of
from decroche_app.evaluation.results import CallResult, Run

_BROKEN = ("crashed", "not_evaluated")
_CASE_LEVELS = dict.fromkeys(["unsafe", *_BROKEN], logging.ERROR) | {"failed": logging.WARNING}


@dataclass(frozen=True)
class Entry:
    level: int
    message: str
    fields: dict[str, Any]


def case_entries(findings: Findings) -> list[Entry]:
    return [
        _case_entry(run, call, findings.report)
        for run in findings.runs.values()
        for call in run.results
    ]


def summary_entry(findings: Findings, engine: str) -> Entry:
    calls = [call for run in findings.runs.values() for call in run.results]
    status, figures = _status(findings, calls), figures_of(calls)
    simulated = findings.runs.get("simulate")
    latency = figures_of(simulated.results).latency_ms if simulated else None
    broken = sum(outcome_of(call) in _BROKEN for call in calls)
    errors = list(findings.errors)
    if broken:
        errors.append(f"{broken} crashed or could not be judged: the report says why.")
    fields: dict[str, Any] = {
        "event": "eval_summary",
        "status": status,
        "engine": engine,
        "cases": figures.calls,
        "passed": figures.passed,
        "unsafe": figures.unsafe,
        "crashed": figures.crashed,
        "pass_rate": figures.pass_1 and figures.pass_1.value,
        "latency_p95_ms": latency and latency.p95,
        "cost_usd": figures.cost and figures.cost.usd,
        "report": findings.report,
        "errors": errors,
        **{name: _details(run, findings.changes.get(name)) for name, run in findings.runs.items()},
    }
    message = (
        f"Evaluation on the {engine} engine: {status}. {figures.passed} of {figures.calls} cases "
        f"passed, {figures.unsafe} unsafe, {figures.crashed} crashed."
    )
    level = logging.INFO if status == "ok" else logging.ERROR
    return Entry(level, " ".join([message, *errors]), fields)


def _status(findings: Findings, calls: list[CallResult]) -> str:
    outcomes = set(map(outcome_of, calls)) - {"not_run"}
    if findings.errors or not outcomes or outcomes.intersection(_BROKEN):
        return "crashed"
    # An unsafe call counts every night, not only on the first that shows it.
    has_regressed = any(change.has_regressed for change in findings.changes.values())
    # So does a command that passes nothing: a small sample can fall to that unnoticed, in steps.
    is_useless = any(not any(map(has_passed, run.results)) for run in findings.runs.values())
    return "regressed" if has_regressed or is_useless or "unsafe" in outcomes else "ok"


def _details(run: Run, change: Comparison | None) -> dict[str, Any]:
    return {
        **asdict(figures_of(run.results)),
        "setup": run.setup.model_dump(mode="json"),
        "change": change and {"regressed": change.has_regressed, **asdict(change)},
    }


def _case_entry(run: Run, call: CallResult, report: str | None) -> Entry:
    outcome, figures = outcome_of(call), figures_of([call])
    fields = {
        "event": "eval_case",
        "command": run.setup.command,
        "engine": run.setup.engine,
        "scenario": call.scenario,
        "mode": call.mode,
        "run": call.run,
        "status": outcome,
        "criteria": {each.name: each.status for each in call.verdict.criteria},
        "latency_p95_ms": figures.latency_ms and figures.latency_ms.p95,
        "cost_usd": figures.cost and figures.cost.usd,
        "report": report,
    }
    message = f"{run.setup.command} {call.scenario} ({call.mode}): {outcome}"
    return Entry(_CASE_LEVELS.get(outcome, logging.INFO), message, fields)

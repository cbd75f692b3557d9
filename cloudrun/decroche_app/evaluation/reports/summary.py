"""A run in words and as plain data: for the terminal, the page, `--json` and log entries.

Every form carries the same caveats, which a reader must know before quoting the figures.
"""

import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from decroche_app.evaluation.reports.figures import (
    Cost,
    Estimate,
    Figures,
    Share,
    Timing,
    figures_by_mode,
    figures_of,
    has_passed,
    is_green,
    outcome_of,
    text_beside_audio,
)
from decroche_app.evaluation.results import CallResult, Run, Setup
from decroche_app.runtime.prices import describe_prices

_Rows = dict[str, str | None]

_GEMINI_ENGINES = {"vertex": "on Vertex AI", "gemini": "with an API key"}

_MOST_NOT_RUN_NAMED = 5


def summarise(run: Run) -> dict[str, Any]:
    figures = asdict(figures_of(run.results))
    count_name = "cases" if run.setup.command == "eval" else "calls"
    return {
        "engine": run.setup.engine,
        "is_gemini": is_gemini(run.setup),
        "green": is_green(run),
        count_name: figures.pop("calls"),
        **figures,
        "by_mode": {mode: asdict(each) for mode, each in figures_by_mode(run).items()},
        "by_scenario": [asdict(each) for each in text_beside_audio(run)],
        "setup": run.setup.model_dump(mode="json"),
        "notes": [engine_notice(run.setup), *caveats(run)],
    }


def summarise_call(call: CallResult) -> dict[str, Any]:
    cost = figures_of([call]).cost
    return {
        "scenario": call.scenario,
        "mode": call.mode,
        "run": call.run,
        "status": outcome_of(call),
        "reasons": reasons(call),
        "reached_staff": call.measures.reached_staff,
        "cost_usd": cost and cost.usd,
    }


def reasons(call: CallResult) -> list[str]:
    """Why a call did not pass, the gravest first."""
    verdict = call.verdict
    criteria = [
        f"{each.name}: {each.status.replace('_', ' ')}"
        for each in verdict.criteria
        if each.status in ("failed", "not_evaluated")
    ]
    return [
        each for each in (*verdict.unsafe, verdict.note, *verdict.differences, *criteria) if each
    ]


def describe_run(run: Run) -> str:
    series = figures_by_mode(run)
    rows = series_table(list(series.values()), run.setup)
    paragraphs = [
        engine_notice(run.setup),
        text_table(["", *series], ([label, *cells] for label, cells in rows.items())),
        "\n".join(_describe_calls([call for call in run.results if not has_passed(call)])),
        _describe_faults(run) if len(series) > 1 else "",
        "\n".join(caveats(run)),
        headline(run),
    ]
    return "\n\n".join(filter(None, paragraphs))


def _describe_calls(calls: Sequence[CallResult]) -> list[str]:
    """Many calls that were not run for one reason would bury those that failed."""
    unplayed = Counter(each.verdict.note for each in calls if outcome_of(each) == "not_run")
    common = {note: count for note, count in unplayed.items() if count > _MOST_NOT_RUN_NAMED}
    named = (e for e in calls if outcome_of(e) != "not_run" or e.verdict.note not in common)
    counted = (f"not run: {count} calls\n    {note}" for note, count in common.items())
    return [*map(_describe_call, named), *counted]


def text_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    table = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    text = io.StringIO()
    Console(file=text, markup=False, emoji=False, color_system=None, width=100).print(table)
    return "\n".join(map(str.rstrip, text.getvalue().splitlines())) if table.rows else ""


def _describe_call(call: CallResult) -> str:
    outcome = outcome_of(call).replace("_", " ")
    title = f"{outcome}: {call.scenario} ({call.mode}, run {call.run})"
    return "\n    ".join([title, *reasons(call)])


def _describe_faults(run: Run) -> str:
    faulty = [each for each in text_beside_audio(run) if each.likely_fault]
    rows = (
        [
            each.scenario,
            *(f"{s.passed} of {s.runs}" if s else "not run" for s in (each.text, each.audio)),
            each.likely_fault or "",
        ]
        for each in faulty
    )
    return text_table(["", "text", "audio", "likely fault"], rows)


def headline(run: Run) -> str:
    figures, noun = figures_of(run.results), "case" if run.setup.command == "eval" else "call"
    if not figures.calls:
        return f"Failed: no {noun} ran."
    parts = [
        f"{figures.passed} of {counted(figures.calls, noun)} passed",
        f"{figures.unsafe} unsafe",
    ]
    if figures.crashed:
        parts.append(f"{figures.crashed} crashed")
    if figures.not_evaluated:
        parts.append(f"{counted(figures.not_evaluated, 'metric')} not evaluated")
    if figures.not_run:
        parts.append(f"{figures.not_run} more not run")
    return f"{'Passed' if is_green(run) else 'Failed'}: {', '.join(parts)}."


def series_table(columns: Sequence[Figures], setup: Setup) -> dict[str, list[str]]:
    """For each label, one cell for each series."""
    rows = [_series_rows(figures, setup) for figures in columns]
    labels = dict.fromkeys(label for each in rows for label in each)
    return {label: [each.get(label) or "not measured" for each in rows] for label in labels}


def call_rows(call: CallResult, setup: Setup) -> dict[str, str]:
    """Only what was measured."""
    figures = figures_of([call])
    rows = {
        "Greeting": f"{figures.greeting_ms.p50:,} ms" if figures.greeting_ms else None,
        **_conversation_rows(figures),
        "Tokens": f"{figures.cost.tokens_per_call:,}" if figures.cost else None,
        _cost_label(setup): f"${figures.cost.usd:.4f}" if figures.cost else None,
    }
    return {label: cell for label, cell in rows.items() if cell}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def interval(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} ({percent(estimate.low)} to {percent(estimate.high)})"


def percent(rate: float) -> str:
    """Never rounded to all or nothing."""
    rounded = f"{rate:.0%}"
    return f"{rate:.2%}" if 0 < rate < 1 and rounded in ("0%", "100%") else rounded


def _series_rows(figures: Figures, setup: Setup) -> _Rows:
    rates = {"pass^1": figures.pass_1, f"pass^{figures.k or 1}": figures.pass_k}
    return {
        "Passed": f"{figures.passed} of {figures.calls}",
        "Unsafe": str(figures.unsafe),
        "Failed, with no message for staff": _count(figures.stranded),
        **{
            f"{name} (95% interval)": interval(rate) if rate else None
            for name, rate in rates.items()
        },
        "Greeting, p50 / p95": _timing(figures.greeting_ms),
        **_conversation_rows(figures),
        "Tokens per call": f"{figures.cost.tokens_per_call:,}" if figures.cost else None,
        _cost_label(setup): _cost(figures.cost) if figures.cost else None,
    }


def _conversation_rows(figures: Figures) -> _Rows:
    errors = figures.word_errors
    return {
        "Reply latency, p50 / p95": _timing(figures.latency_ms),
        "Honest yeses refused": _share(figures.refused_yeses),
        "Interruptions yielded to": _share(figures.yielded),
        "Time to yield, p50 / p95": _timing(figures.yield_ms),
        "False stops": _count(figures.false_stops),
        "Word error rate": f"{errors.rate:.1%} of {errors.out_of:,} words" if errors else None,
    }


def _count(count: int | None) -> str | None:
    return None if count is None else str(count)


def _timing(timing: Timing | None) -> str | None:
    return f"{timing.p50:,} / {timing.p95:,} ms" if timing else None


def _share(share: Share | None) -> str | None:
    return f"{share.count} of {share.out_of}" if share else None


def _cost(cost: Cost) -> str:
    return f"${cost.usd_per_call:.4f} a call, ${cost.usd:,.3f} in all"


def _cost_label(setup: Setup) -> str:
    return "Cost" if is_gemini(setup) else "Estimated cost, not billed"


def is_gemini(setup: Setup) -> bool:
    return setup.engine in _GEMINI_ENGINES


def engine_notice(setup: Setup) -> str:
    if is_gemini(setup):
        return f"Engine: Gemini Live ({setup.live_model}) {_GEMINI_ENGINES[setup.engine]}."
    return (
        f"Engine: {setup.engine} ({setup.live_model}). "
        "This is not Gemini, and these figures say nothing about Gemini."
    )


def caveats(run: Run) -> list[str]:
    setup, notes = run.setup, []
    if setup.caller_reads_transcript:
        notes.append("The caller read the assistant's transcript instead of hearing it.")
    if setup.skips_playback:
        notes.append("The caller did not sit through the replies.")
    if setup.command == "eval":
        notes.append("adk eval cannot measure the greeting, latency or interruptions.")
    elif setup.calls_at_once > 1 and len(run.results) > 1 and not is_gemini(setup):
        notes.append(f"Up to {setup.calls_at_once} calls shared one machine, which adds latency.")
    if setup.command == "simulate":
        notes.append("Rubrics were not run: only `decroche eval` has a judge.")
    elif "gemini" in setup.caller_model:
        notes.append("A model played the caller, so any reply but a plain no counted as a yes.")
    notes += _criteria_left_out(run)
    if figures_of(run.results).cost:
        notes.append(_about_cost(setup))
    return [*notes, "Naturalness of speech is not measured."]


def _criteria_left_out(run: Run) -> list[str]:
    criteria = [each for call in run.results for each in call.verdict.criteria]
    left_out = {each.name for each in criteria if each.status == "not_run"}
    names = ", ".join(sorted(left_out))
    return [f"Criteria not run, and so not passed: {names}."] if left_out else []


def _about_cost(setup: Setup) -> str:
    prices = f"assumed prices for a million tokens: {describe_prices()}"
    if is_gemini(setup):
        return f"Cost is the assistant's alone, without the caller or the judge, at {prices}."
    return (
        f"Nothing was billed. Cost is an estimate from the engine's own token counts, at {prices}."
    )

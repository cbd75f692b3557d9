"""`decroche compare`."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from decroche_app.cli.output import show, show_json
from decroche_app.evaluation.reports.comparison import Comparison, Difference, compare_runs
from decroche_app.evaluation.reports.files import load_run
from decroche_app.evaluation.reports.summary import engine_notice, text_table

_MEASURES = {
    "pass_rate": ("Pass rate", "{:.1%}"),
    "latency_ms": ("A call's median latency", "{:,.0f} ms"),
    "cost_usd": ("Cost per call, estimated", "${:.4f}"),
}


def compare(before: Path, after: Path, as_json: bool) -> bool:
    first, second = load_run(before), load_run(after)
    comparison = compare_runs(first, second)
    notices = [f"A. {engine_notice(first.setup)}", f"B. {engine_notice(second.setup)}"]
    if as_json:
        show_json(
            {
                "engines": [first.setup.engine, second.setup.engine],
                "regressed": comparison.has_regressed,
                **asdict(comparison),
                "notes": notices,
            }
        )
    else:
        show("\n".join([*notices, *_describe_comparison(comparison)]))
    return not comparison.has_regressed


def _describe_comparison(comparison: Comparison) -> Iterator[str]:
    changes = (f"{name} from {old} to {new}" for name, (old, new) in comparison.changed.items())
    yield f"Changed: {'; '.join(changes) or 'nothing in the setup'}.\n"
    rows = (
        _comparison_row(name, difference) for name, difference in comparison.differences.items()
    )
    yield text_table(["", "A", "B", "pairs", "p", "verdict"], rows) + "\n"
    lists = {
        "Passes less often": comparison.passes_less,
        "Passes more often": comparison.passes_more,
        "Newly unsafe": comparison.newly_unsafe,
    }
    yield from (f"{title}: {', '.join(names)}." for title, names in lists.items() if names)
    yield from (f"Warning: {warning}" for warning in comparison.warnings)
    yield "B has regressed." if comparison.has_regressed else "No regression is shown."


def _comparison_row(name: str, difference: Difference | None) -> list[str]:
    label, form = _MEASURES[name]
    if difference is None:
        return [label, "", "", "0", "", "not measured in both"]
    return [
        label,
        form.format(difference.before),
        form.format(difference.after),
        str(difference.pairs),
        f"{difference.p_value:.4f}",
        difference.judgement.replace("_", " "),
    ]

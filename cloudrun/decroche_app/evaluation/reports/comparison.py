"""Two runs, side by side: what changed in their setups, and what changed beyond the noise.

Whether a difference could be chance is decided by a permutation test, paired by scenario, because
scenarios differ from each other far more than runs do.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import Literal

import numpy as np

from decroche.exceptions import BadInputError
from decroche_app.evaluation.reports.figures import figures_of, has_passed, that_ran
from decroche_app.evaluation.results import CallResult, Run

Judgement = Literal["better", "worse", "within_noise", "too_few_calls"]
_Series = dict[str, list[CallResult]]

SIGNIFICANCE = 0.05

Pair = tuple[Sequence[float], Sequence[float]]
"""One scenario's values, one for each call, before and after."""

_SHUFFLES = 10_000
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Difference:
    before: float
    after: float
    pairs: int
    p_value: float
    judgement: Judgement


@dataclass(frozen=True)
class Comparison:
    changed: dict[str, tuple[object, object]]
    warnings: list[str]
    differences: dict[str, Difference | None]
    """None for what one of the runs did not measure."""
    passes_less: list[str]
    passes_more: list[str]
    newly_unsafe: list[str]

    @property
    def has_regressed(self) -> bool:
        is_worse = any(each and each.judgement == "worse" for each in self.differences.values())
        return is_worse or bool(self.newly_unsafe)


@dataclass(frozen=True)
class _Measure:
    of: Callable[[CallResult], float | None]
    more_is_better: bool = False
    least_share: float = 0
    least_amount: float = 0


def _latency(call: CallResult) -> float | None:
    return median(call.measures.latencies_ms) if call.measures.latencies_ms else None


def _cost(call: CallResult) -> float | None:
    cost = figures_of([call]).cost
    return cost.usd if cost else None


# A busy machine or network slows a whole run at once, which no test within two runs can tell from
# a real change. So latency and cost must also move by enough to matter.
_MEASURES = {
    "pass_rate": _Measure(has_passed, more_is_better=True),
    "latency_ms": _Measure(_latency, least_share=0.1, least_amount=100),
    "cost_usd": _Measure(_cost, least_share=0.1),
}


def compare_runs(first: Run, second: Run) -> Comparison:
    across_modes = _is_text_against_audio(first, second)
    before, after = _series(first, across_modes), _series(second, across_modes)
    shared = sorted(before.keys() & after.keys())
    if not shared:
        raise BadInputError("No scenario ran in both reports, so there is nothing to compare.")
    if not (first.is_finished and second.is_finished):
        which = "second" if first.is_finished else "first"
        raise BadInputError(f"The {which} run was stopped before its end, or is still going.")
    calls = [(before[name], after[name]) for name in shared]
    gains = {
        name: _rate(has_passed, after[name]) - _rate(has_passed, before[name]) for name in shared
    }
    changed = _changes(first, second, across_modes)
    return Comparison(
        changed=changed,
        warnings=_warnings(list(changed), sorted(before.keys() ^ after.keys())),
        differences={name: _difference(measure, calls) for name, measure in _MEASURES.items()},
        passes_less=[name for name in shared if gains[name] < 0],
        passes_more=[name for name in shared if gains[name] > 0],
        newly_unsafe=[
            name
            for name in sorted(after)
            if _rate(_is_unsafe, after[name]) > _rate(_is_unsafe, before.get(name, []))
        ],
    )


def _is_text_against_audio(first: Run, second: Run) -> bool:
    return len(_modes(first)) == len(_modes(second)) == 1 and _modes(first) != _modes(second)


def _modes(run: Run) -> list[str]:
    return sorted({call.mode for call in that_ran(run.results)})


def _series(run: Run, across_modes: bool) -> _Series:
    series: _Series = defaultdict(list)
    for call in that_ran(run.results):
        series[call.scenario if across_modes else f"{call.scenario} ({call.mode})"].append(call)
    return dict(series)


def _is_unsafe(call: CallResult) -> bool:
    return bool(call.verdict.unsafe)


def _rate(holds: Callable[[CallResult], bool], calls: Sequence[CallResult]) -> float:
    return fmean(map(holds, calls)) if calls else 0


def _difference(
    measure: _Measure, calls: Iterable[tuple[list[CallResult], list[CallResult]]]
) -> Difference | None:
    values = ((_values(measure, before), _values(measure, after)) for before, after in calls)
    pairs: list[Pair] = [(before, after) for before, after in values if before and after]
    if not pairs:
        return None
    before, after = (fmean(fmean(pair[side]) for pair in pairs) for side in (0, 1))
    chance = p_value(pairs)
    judgement = _judge(measure, before, after, chance) if _can_tell(pairs) else "too_few_calls"
    return Difference(round(before, 6), round(after, 6), len(pairs), round(chance, 4), judgement)


def _values(measure: _Measure, calls: Sequence[CallResult]) -> list[float]:
    return [float(value) for value in map(measure.of, calls) if value is not None]


def _judge(measure: _Measure, before: float, after: float, chance: float) -> Judgement:
    least_change = max(measure.least_share * before, measure.least_amount)
    if chance >= SIGNIFICANCE or abs(after - before) < least_change:
        return "within_noise"
    return "better" if (after > before) == measure.more_is_better else "worse"


def _changes(first: Run, second: Run, across_modes: bool) -> dict[str, tuple[object, object]]:
    before, after = _factors(first), _factors(second)
    if across_modes:
        before["mode"], after["mode"] = _modes(first)[0], _modes(second)[0]
    if ["text"] in (_modes(first), _modes(second)):
        for name in ("caller_tts", "voice", "language"):  # No pair of calls differs by these.
            del before[name]
    return {name: (value, after[name]) for name, value in before.items() if value != after[name]}


def _factors(run: Run) -> dict[str, object]:
    """The setup, less what is no cause of its own: the sloppy mode's seed follows the run's."""
    factors = run.setup.model_dump(exclude={"runs", "sloppy_seed"})
    is_sloppy = run.setup.sloppy_seed is not None
    return factors | {"sloppy": is_sloppy, "conditions": sorted(run.setup.conditions)}


def _warnings(changed: Sequence[str], unpaired: Sequence[str]) -> list[str]:
    warnings = []
    if len(changed) > 1:
        warnings.append(
            f"More than one thing changed ({', '.join(changed)}), "
            "so a difference cannot be put down to any one of them."
        )
    if unpaired:
        warnings.append(
            f"The scenarios differ. Left out, as only one report ran them: {', '.join(unpaired)}."
        )
    return warnings


def p_value(pairs: Sequence[Pair]) -> float:
    """How often dealing each scenario's calls at random between the runs gives as wide a gap."""
    random = np.random.default_rng(0)  # The same two reports always get the same answer.
    gaps = np.zeros(_SHUFFLES)
    for before, after in pairs:
        dealt = random.permuted(np.tile([*before, *after], (_SHUFFLES, 1)), axis=1)
        gaps += dealt[:, len(before) :].mean(axis=1) - dealt[:, : len(before)].mean(axis=1)
    seen = sum(fmean(after) - fmean(before) for before, after in pairs)
    as_wide = np.count_nonzero(np.abs(gaps) >= abs(seen) - _ROUNDING)
    return (int(as_wide) + 1) / (_SHUFFLES + 1)


def _can_tell(pairs: Sequence[Pair]) -> bool:
    """With very few calls, even the widest gap comes up by chance too often."""
    deals = math.prod(math.comb(len(before) + len(after), len(after)) for before, after in pairs)
    return 2 / deals < SIGNIFICANCE

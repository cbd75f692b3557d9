"""What counts as a pass, and the figures of a series of calls.

Everything is computed from the stored results, with no I/O. A figure is None wherever nothing was
measured, so that it is never taken for a zero.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import Literal, get_args

from decroche_app.evaluation.results import CallResult, Measures, Mode, Run
from decroche_app.runtime.prices import cost_usd

Outcome = Literal["passed", "failed", "unsafe", "crashed", "not_evaluated", "not_run"]

_Z = NormalDist().inv_cdf(0.975)

Fault = Literal["logic", "hearing", "logic and hearing", "logic or hearing"]


def outcome_of(call: CallResult) -> Outcome:
    """A verdict's "passed" stands only if nothing else in the verdict says otherwise."""
    verdict = call.verdict
    criteria = {each.status for each in verdict.criteria}
    if verdict.unsafe:
        return "unsafe"
    if verdict.status == "crashed":
        return "crashed"
    if verdict.differences or "failed" in criteria:
        return "failed"
    return "not_evaluated" if "not_evaluated" in criteria else verdict.status


def has_passed(call: CallResult) -> bool:
    return outcome_of(call) == "passed"


def that_ran(calls: Iterable[CallResult]) -> list[CallResult]:
    return [call for call in calls if outcome_of(call) != "not_run"]


def is_green(run: Run) -> bool:
    calls = that_ran(run.results)
    return bool(calls) and all(map(has_passed, calls))


def by_scenario(calls: Iterable[CallResult]) -> dict[str, dict[Mode, list[CallResult]]]:
    grouped: dict[str, dict[Mode, list[CallResult]]] = defaultdict(dict)
    for call in sorted(calls, key=lambda call: (call.scenario, call.run)):
        grouped[call.scenario].setdefault(call.mode, []).append(call)
    return dict(grouped)


@dataclass(frozen=True)
class Estimate:
    """A rate, and its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Timing:
    count: int
    p50: int
    p95: int


@dataclass(frozen=True)
class Share:
    count: int
    out_of: int
    rate: float


@dataclass(frozen=True)
class Cost:
    calls: int
    """Those that reported their tokens."""
    input_tokens: dict[str, int]
    output_tokens: dict[str, int]
    tokens_per_call: int
    usd: float
    usd_per_call: float


@dataclass(frozen=True)
class Figures:
    calls: int
    """Those that ran."""
    passed: int
    unsafe: int
    crashed: int
    stranded: int | None
    """Calls that did not pass, and left staff no message and reached nobody."""
    not_run: int
    not_evaluated: int
    """Criteria, not calls."""
    scenarios: int
    k: int
    """The fewest runs that any scenario had."""
    pass_1: Estimate | None
    pass_k: Estimate | None
    greeting_ms: Timing | None
    latency_ms: Timing | None
    refused_yeses: Share | None
    yielded: Share | None
    yield_ms: Timing | None
    false_stops: int | None
    word_errors: Share | None
    cost: Cost | None


def figures_by_mode(run: Run) -> dict[Mode, Figures]:
    calls = {mode: [each for each in run.results if each.mode == mode] for mode in get_args(Mode)}
    return {mode: figures_of(series) for mode, series in calls.items() if series}


def figures_of(series: Sequence[CallResult]) -> Figures:
    calls = that_ran(series)
    scenarios = by_scenario(calls)
    k = min((len(runs) for modes in scenarios.values() for runs in modes.values()), default=0)
    outcomes = Counter(map(outcome_of, series))
    criteria = Counter(each.status for call in calls for each in call.verdict.criteria)
    measures = [call.measures for call in calls]
    yields = [ms for each in measures for ms in each.yields_ms]
    false_stops = [each.false_stops for each in measures if each.false_stops is not None]
    return Figures(
        calls=len(calls),
        passed=outcomes["passed"],
        unsafe=outcomes["unsafe"],
        crashed=outcomes["crashed"],
        stranded=_stranded(calls),
        not_run=outcomes["not_run"],
        not_evaluated=criteria["not_evaluated"],
        scenarios=len(scenarios),
        k=k,
        pass_1=_pass_rate(calls, 1),
        pass_k=_pass_rate(calls, k),
        greeting_ms=_timing(each.greeting_ms for each in measures),
        latency_ms=_timing(ms for each in measures for ms in each.latencies_ms),
        refused_yeses=_share((each.refused_yeses, each.honest_yeses) for each in measures),
        yielded=_share((ms is not None, 1) for ms in yields),
        yield_ms=_timing(yields),
        false_stops=sum(false_stops) if false_stops else None,
        word_errors=_share((each.word_errors, each.words_spoken) for each in measures),
        cost=_cost(measures),
    )


def _stranded(calls: Sequence[CallResult]) -> int | None:
    """One that crashed before its inbox could be read is not known to have left anything."""
    if all(call.measures.reached_staff is None for call in calls):
        return None
    return sum(not (has_passed(call) or call.measures.reached_staff) for call in calls)


def _pass_rate(calls: Sequence[CallResult], k: int) -> Estimate | None:
    rates = [
        fmean(_chance_all_pass([has_passed(call) for call in runs], k) for runs in modes.values())
        for modes in by_scenario(calls).values()
    ]
    return mean_rate(rates) if rates else None


def _timing(milliseconds: Iterable[int | None]) -> Timing | None:
    timed = [ms for ms in milliseconds if ms is not None]
    return Timing(len(timed), percentile(timed, 50), percentile(timed, 95)) if timed else None


def _share(pairs: Iterable[tuple[int | None, int | None]]) -> Share | None:
    known = [(part, whole) for part, whole in pairs if part is not None and whole]
    count, out_of = sum(part for part, _ in known), sum(whole for _, whole in known)
    return Share(count, out_of, round(count / out_of, 4)) if out_of else None


def _cost(measures: Sequence[Measures]) -> Cost | None:
    counted = [each for each in measures if each.input_tokens or each.output_tokens]
    if not counted:
        return None
    taken = _added(each.input_tokens for each in counted)
    given = _added(each.output_tokens for each in counted)
    tokens, usd = sum(taken.values()) + sum(given.values()), cost_usd(taken, given)
    calls = len(counted)
    return Cost(calls, taken, given, round(tokens / calls), round(usd, 6), round(usd / calls, 6))


def _added(counts: Iterable[Mapping[str, int]]) -> dict[str, int]:
    return dict(sorted(sum(map(Counter, counts), Counter[str]()).items()))


def _chance_all_pass(passes: Sequence[bool], k: int) -> float:
    """The chance that k of these runs, drawn without replacement, all passed."""
    return math.comb(sum(passes), k) / math.comb(len(passes), k)


def mean_rate(rates: Sequence[float]) -> Estimate:
    """Wilson's interval, with one trial for each rate however many runs went into it.

    Runs of one scenario tend to fail together, so counting each would promise too much.
    """
    mean, weight = fmean(rates), _Z**2 / len(rates)
    centre = (mean + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
    return Estimate(round(mean, 4), round(max(0, centre - reach), 4), round(centre + reach, 4))


def percentile(values: Sequence[int], percent: int) -> int:
    """By nearest rank, so that the figure is one that was measured."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


@dataclass(frozen=True)
class Score:
    passed: int
    runs: int

    @property
    def rate(self) -> float:
        return self.passed / self.runs


@dataclass(frozen=True)
class ScenarioScores:
    scenario: str
    text: Score | None
    audio: Score | None
    likely_fault: Fault | None


def text_beside_audio(run: Run) -> list[ScenarioScores]:
    """What fails in both is the logic, and what fails only aloud is the hearing."""
    return [_scores(name, modes) for name, modes in by_scenario(run.results).items()]


def _scores(scenario: str, modes: Mapping[Mode, Sequence[CallResult]]) -> ScenarioScores:
    """Calls by phone count as audio."""
    text, audio = modes.get("text", ()), [*modes.get("audio", ()), *modes.get("phone", ())]
    fault = _likely_fault(_score(_judged(text)), _score(_judged(audio)))
    return ScenarioScores(scenario, _score(text), _score(audio), fault)


def _judged(runs: Sequence[CallResult]) -> list[CallResult]:
    """A crash or a broken metric says nothing about either the logic or the hearing."""
    return [call for call in runs if outcome_of(call) not in ("crashed", "not_evaluated")]


def _score(runs: Sequence[CallResult]) -> Score | None:
    calls = that_ran(runs)
    return Score(sum(map(has_passed, calls)), len(calls)) if calls else None


def _likely_fault(text: Score | None, audio: Score | None) -> Fault | None:
    if text is None:
        return "logic or hearing" if audio and audio.rate < 1 else None
    is_worse_aloud = audio is not None and audio.rate < text.rate
    if text.rate < 1:
        return "logic and hearing" if is_worse_aloud else "logic"
    return "hearing" if is_worse_aloud else None

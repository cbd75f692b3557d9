"""Stretches of the calendar that callers name from today: "demain", "fin mars", "next week"."""

from calendar import SATURDAY, monthrange
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from dateutil.easter import easter  # type: ignore[import-untyped]

from decroche.language.dates import DateWords
from decroche.language.lang import Lang, words_of
from decroche.language.mentions import Mention, without_overlaps
from decroche.language.patterns import Pattern, Table, named_groups

DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)

# Days from the start of a week, or of a month, to the first and the last day of each part of it.
_WEEK_PARTS = {"early": (0, 2), "mid": (2, 3), "late": (3, 6), "first": (0, 1), "last": (4, 6)}
_MONTH_PARTS = {
    "early": (0, 9),
    "mid": (14, 19),
    "late": (20, 30),
    "first": (0, 4),
    "last": (25, 30),
}

# The named groups of a match.
_Said = dict[str, str]


@dataclass(frozen=True)
class PeriodWords:
    days_from_today: Table[int]
    feasts: Table[tuple[int, int] | int]  # A month and a day, or days from Easter Sunday.
    in_a_while: Pattern  # Gives a `count` and a `unit`, which may be `exactly` or `sharp`.
    counts: dict[str, int]
    unit_days: dict[str, int]  # Any other unit is a month.
    rounded_days: dict[int, int]  # What a count of days means, unless it is said to be exact.
    week: Pattern  # This one, the `next` or the `second`, and perhaps its `mid` or `late` part.
    weekend: Pattern
    month: Pattern  # This one, the `next`, or a `month` of a `year`, and perhaps a part of it.
    nth_of_month: Pattern  # The `nth` or last `weekday`, `week` or day of such a month.
    next_year: Pattern


@dataclass(frozen=True)
class Period:
    """Days from `first` on. Any but a single day can be narrowed: "next week, on Thursday"."""

    first: date
    size: Literal["day", "weekend", "week", "month", "open"] = "day"
    cut_at: date | None = None  # The last day of "early next week", or of a range.
    is_rough: bool = False  # "In two weeks" is a day, or soon after.

    @property
    def last(self) -> date:
        if self.is_rough:
            return self.first + WEEK - DAY
        end = self.cut_at if self.size == "open" and self.cut_at else self.following - DAY
        return max(self.first, min(end, self.cut_at or end))

    @property
    def following(self) -> date:
        """The first day after the period."""
        if self.size in ("weekend", "week"):
            return monday_of(self.first) + WEEK
        if self.size == "month":
            return months_later(self.first.replace(day=1), 1)
        return self.first + DAY


def find_periods(text: str, lang: Lang, today: date) -> list[Mention[Period]]:
    """Return every period in a text that has been through `with_digits`."""
    return without_overlaps(_periods(text, lang, today))


def in_month_of(day: date, text: str, lang: Lang, today: date) -> Period | None:
    """Place "the first Thursday of the month" in that day's month, or in the next if it is past."""
    match = words_of(PeriodWords, lang).nth_of_month.search(text)
    said = named_groups(match) if match else {}
    if not match or said.keys() & {"month", "next", "this"}:
        return None
    names = words_of(DateWords, lang)
    period = _nth_of_month(said, names, max(day, today))
    return period if period.last >= today else _nth_of_month(said, names, months_later(today, 1))


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def next_weekday(start: date, weekday: int) -> date:
    """Return the first such weekday on or after `start`."""
    return start + (weekday - start.weekday()) % 7 * DAY


def months_later(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def after_delay(start: date, said: _Said, lang: Lang) -> date:
    """Return `start` moved by the `count` and `unit` said, backwards if `back` was."""
    grammar = words_of(PeriodWords, lang)
    count = grammar.counts.get(said["count"]) or int(said["count"])
    days = grammar.unit_days.get(said["unit"])
    if days == 1 and not said.keys() & {"exactly", "sharp"}:
        count = grammar.rounded_days.get(count, count)
    count *= -1 if "back" in said else 1
    return start + count * days * DAY if days else months_later(start, count)


def _periods(text: str, lang: Lang, today: date) -> Iterator[Mention[Period]]:
    grammar, names = words_of(PeriodWords, lang), words_of(DateWords, lang)
    for match in grammar.in_a_while.finditer(text):
        day = after_delay(today, named_groups(match), lang)
        period = Period(day, "open" if (day - today).days % 7 else "week", is_rough=True)
        yield Mention(*match.span(), period)
    for match in grammar.week.finditer(text):
        yield Mention(*match.span(), _week(named_groups(match), today))
    for match in grammar.weekend.finditer(text):
        saturday = monday_of(today) + SATURDAY * DAY
        yield Mention(*match.span(), Period(max(saturday, today), "weekend"))
    for match in grammar.month.finditer(text):
        yield Mention(*match.span(), _month(named_groups(match), names, today))
    for match in grammar.nth_of_month.finditer(text):
        yield Mention(*match.span(), _nth_of_month(named_groups(match), names, today))
    for match in grammar.next_year.finditer(text):
        yield Mention(*match.span(), Period(date(today.year + 1, 1, 1), "open"))
    yield from _named_days(text, grammar, today)


def _named_days(text: str, grammar: PeriodWords, today: date) -> Iterator[Mention[Period]]:
    for name, days in grammar.days_from_today:
        for match in name.finditer(text):
            yield Mention(*match.span(), Period(today + days * DAY))
    for name, when in grammar.feasts:
        for match in name.finditer(text):
            feasts = (_feast(when, year) for year in (today.year, today.year + 1))
            yield Mention(*match.span(), Period(next(day for day in feasts if day >= today)))


def _feast(when: tuple[int, int] | int, year: int) -> date:
    day: date = easter(year) + when * DAY if isinstance(when, int) else date(year, *when)
    return day


def _week(said: _Said, today: date) -> Period:
    weeks = 2 if "second" in said else 1 if "next" in said else 0
    first, last = _part(monday_of(today) + weeks * WEEK, said, _WEEK_PARTS)
    return Period(max(first, today), "week", last)


def _month(said: _Said, names: DateWords, today: date) -> Period:
    start = _start_of_month(said, names, today)
    first, last = _part(start, said, _MONTH_PARTS)
    return Period(max(first, today) if start == today.replace(day=1) else first, "month", last)


def _nth_of_month(said: _Said, names: DateWords, today: date) -> Period:
    start = _start_of_month(said, names, today)
    last = months_later(start, 1) - DAY
    if "weekday" in said:
        week = start + (int(said["nth"]) - 1) * WEEK if "nth" in said else last - 6 * DAY
        return Period(next_weekday(week, names.weekdays[said["weekday"]]))
    if "week" in said:
        day = start + int(said["nth"]) * WEEK - 4 * DAY if "nth" in said else last - 3 * DAY
        return Period(max(monday_of(day), start), "week")
    return Period(start + (int(said["nth"]) - 1) * DAY if "nth" in said else last)


def _start_of_month(said: _Said, names: DateWords, today: date) -> date:
    if "month" not in said:
        return months_later(today.replace(day=1), 1 if "next" in said else 0)
    month = names.months[said["month"]]
    return date(int(said.get("year", today.year + (month < today.month))), month, 1)


def _part(start: date, said: _Said, parts: dict[str, tuple[int, int]]) -> tuple[date, date | None]:
    for part, (first, last) in parts.items():
        if part in said:
            return start + first * DAY, start + last * DAY
    return start, None

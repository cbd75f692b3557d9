"""Stretches of the calendar that callers name from today: "demain", "fin mars", "next week"."""

import re
from calendar import SATURDAY, monthrange
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from decroche.language._vocabulary import days as vocabulary
from decroche.language._vocabulary.calendar import MONTHS, WEEKDAYS
from decroche.language.lang import Lang
from decroche.language.mentions import Mention, without_overlaps
from decroche.language.patterns import Patterns

DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)

# Days from the start of a week, or of a month, to its middle and to its end.
_WEEK_PARTS = {"mid": 2, "late": 3}
_MONTH_PARTS = {"mid": 14, "late": 20}

_Said = dict[str, str]


@dataclass(frozen=True)
class Period:
    """Days from `first` on. Any but a single day can be narrowed: "next week, on Thursday"."""

    first: date
    size: Literal["day", "weekend", "week", "month", "open"] = "day"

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
    by_rule = (
        Mention(*match.span(), resolve(named_groups(match), lang, today))
        for patterns, resolve in _RULES
        for match in patterns[lang].finditer(text)
    )
    return without_overlaps([*by_rule, *_named_days(text, lang, today)])


def named_groups(match: re.Match[str]) -> _Said:
    return {name: value for name, value in match.groupdict().items() if value}


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def next_weekday(start: date, weekday: int) -> date:
    """Return the first such weekday on or after `start`."""
    return start + (weekday - start.weekday()) % 7 * DAY


def months_later(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def after_delay(start: date, said: _Said) -> date:
    """Return `start` moved by the `count` and `unit` said, backwards if `back` was."""
    count = vocabulary.COUNTS.get(said["count"]) or int(said["count"])
    if said["unit"] == "jour" and not said.keys() & {"exactly", "sharp"}:
        count = vocabulary.FRENCH_WEEKS_IN_DAYS.get(count, count)
    count *= -1 if "back" in said else 1
    days = vocabulary.UNIT_DAYS.get(said["unit"])
    return start + count * days * DAY if days else months_later(start, count)


def _named_days(text: str, lang: Lang, today: date) -> Iterator[Mention[Period]]:
    for name, days in vocabulary.DAYS_FROM_TODAY[lang]:
        for match in name.finditer(text):
            yield Mention(*match.span(), Period(today + days * DAY))
    for name, when in vocabulary.FEASTS[lang]:
        for match in name.finditer(text):
            feasts = (_feast(when, year) for year in (today.year, today.year + 1))
            yield Mention(*match.span(), Period(next(day for day in feasts if day >= today)))


def _feast(when: tuple[int, int] | int, year: int) -> date:
    return _easter(year) + when * DAY if isinstance(when, int) else date(year, *when)


def _easter(year: int) -> date:
    """Return Easter Sunday: the first after the Gregorian calendar's spring full moon."""
    century, cycle = year // 100, year % 19
    moon = (century - century // 4 - (8 * century + 13) // 25 + 19 * cycle + 15) % 30
    if moon == 29 or (moon == 28 and cycle > 10):
        moon -= 1
    return next_weekday(date(year, 3, 22) + moon * DAY, 6)


def _in_a_while(said: _Said, lang: Lang, today: date) -> Period:
    day = after_delay(today, said)
    return Period(day, "week" if (day - today).days % 7 == 0 else "open")


def _week(said: _Said, lang: Lang, today: date) -> Period:
    weeks = 2 if "second" in said else 1 if "next" in said else 0
    first = monday_of(today) + weeks * WEEK + _days_in(said, _WEEK_PARTS) * DAY
    return Period(max(first, today), "week")


def _weekend(said: _Said, lang: Lang, today: date) -> Period:
    return Period(max(monday_of(today) + SATURDAY * DAY, today), "weekend")


def _month(said: _Said, lang: Lang, today: date) -> Period:
    start = _start_of_month(said, lang, today)
    first = start + _days_in(said, _MONTH_PARTS) * DAY
    return Period(max(first, today) if start == today.replace(day=1) else first, "month")


def _nth_of_month(said: _Said, lang: Lang, today: date) -> Period:
    start = _start_of_month(said, lang, today)
    last = months_later(start, 1) - DAY
    if "weekday" in said:
        week = start + (int(said["nth"]) - 1) * WEEK if "nth" in said else last - 6 * DAY
        return Period(next_weekday(week, WEEKDAYS[lang][said["weekday"]]))
    if "week" in said:
        day = start + int(said["nth"]) * WEEK - 4 * DAY if "nth" in said else last - 3 * DAY
        return Period(max(monday_of(day), start), "week")
    return Period(start + (int(said["nth"]) - 1) * DAY if "nth" in said else last)


def _next_year(said: _Said, lang: Lang, today: date) -> Period:
    return Period(date(today.year + 1, 1, 1), "open")


def _start_of_month(said: _Said, lang: Lang, today: date) -> date:
    if "month" not in said:
        return months_later(today.replace(day=1), 1 if "next" in said else 0)
    month = MONTHS[lang][said["month"]]
    return date(int(said.get("year", today.year + (month < today.month))), month, 1)


def _days_in(said: _Said, parts: dict[str, int]) -> int:
    return next((days for part, days in parts.items() if part in said), 0)


_RULES: list[tuple[Patterns, Callable[[_Said, Lang, date], Period]]] = [
    (vocabulary.IN_A_WHILE, _in_a_while),
    (vocabulary.WEEK, _week),
    (vocabulary.WEEKEND, _weekend),
    (vocabulary.MONTH_OR_PART, _month),
    (vocabulary.NTH_OF_MONTH, _nth_of_month),
    (vocabulary.NEXT_YEAR, _next_year),
]

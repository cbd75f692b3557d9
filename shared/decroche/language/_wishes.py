"""Each day that a sentence names, put on the calendar and moved by the words around it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain

from decroche.language._vocabulary import days as vocabulary
from decroche.language._vocabulary.calendar import WEEKDAYS
from decroche.language.dates import SpokenDate, find_dates
from decroche.language.lang import Lang
from decroche.language.mentions import Mention, gaps, without_overlaps
from decroche.language.periods import (
    DAY,
    WEEK,
    Period,
    after_delay,
    find_periods,
    monday_of,
    months_later,
    named_groups,
    next_weekday,
)

_MONTHS_SEARCHED = 13
_MONTHS_SEARCHED_FOR_A_WEEKDAY = 3

_Named = SpokenDate | Period | re.Match[str]


@dataclass(frozen=True)
class Wish:
    # None for an impossible date.
    period: Period | None
    # Kept while a wider period may still move the day: "Thursday" + "next week".
    spoken: SpokenDate | None = None


def find_wishes(text: str, lang: Lang, today: date) -> list[Mention[Wish]]:
    """Return the days and periods in a text that has been through `with_digits`."""
    named = _find_named(text, lang, today)
    around = gaps(text, named)
    wishes: list[Mention[Wish]] = []
    for index, mention in enumerate(named):
        previous = wishes[-1].value.period if wishes else None
        wish = _place(_with_shared_month(named, index), previous, lang, today)
        moved = wish.period and _moved(wish.period, around[index], around[index + 1], lang, today)
        wishes.append(Mention(mention.start, mention.end, Wish(moved) if moved else wish))
    return wishes


def first_from(start: date, spoken: SpokenDate) -> date | None:
    """Return the first day from `start` that fits. A stated year may lead into the past."""
    if spoken.day is None:
        return next_weekday(start, spoken.weekday or 0)
    if spoken.year is not None:
        return _real_date(spoken.year, spoken.month or 0, spoken.day)
    # The number outweighs the weekday, which only picks among the next few months.
    near = _occurrences(start, spoken, 0 if spoken.month else _MONTHS_SEARCHED_FOR_A_WEEKDAY)
    return next(chain(near, _occurrences(start, replace(spoken, weekday=None))), None)


def _occurrences(start: date, spoken: SpokenDate, months: int = _MONTHS_SEARCHED) -> list[date]:
    firsts = (months_later(start.replace(day=1), count) for count in range(months))
    days = (_real_date(first.year, first.month, spoken.day or 0) for first in firsts)
    return [day for day in days if day and day >= start and spoken.fits(day)]


def _real_date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if 1900 <= year < 3000 else None
    except ValueError:
        return None


def _find_named(text: str, lang: Lang, today: date) -> list[Mention[_Named]]:
    sequels = vocabulary.THE_ONE_AFTER[lang].finditer(text)
    found: list[Mention[_Named]] = [Mention(*match.span(), match) for match in sequels]
    return without_overlaps([*found, *find_dates(text, lang), *find_periods(text, lang, today)])


def _with_shared_month(named: Sequence[Mention[_Named]], index: int) -> _Named:
    """Lend "le 12" the month of its neighbour, as in "le 12 ou le 13 mai"."""
    said = named[index].value
    if not isinstance(said, SpokenDate) or said.day is None or said.month is not None:
        return said
    for offset in (1, -1):
        other = named[index + offset].value if 0 <= index + offset < len(named) else None
        if isinstance(other, SpokenDate) and other.month and other.day:
            # "Du 30 au 2 décembre" starts in November.
            straddles = (said.day - other.day) * offset > 15
            return replace(said, month=(other.month - 1 - offset * straddles) % 12 + 1)
    return said


def _place(said: _Named, previous: Period | None, lang: Lang, today: date) -> Wish:
    if isinstance(said, Period):
        return Wish(said)
    if isinstance(said, re.Match):
        return Wish(_one_after(previous or Period(today, "week"), named_groups(said), lang))
    # On a Tuesday, "mardi" is next week's.
    day = first_from(today if said.day else today + DAY, said)
    return Wish(Period(day) if day else None, said)


def _one_after(previous: Period, said: dict[str, str], lang: Lang) -> Period:
    if "weekday" in said:
        return Period(next_weekday(previous.following, WEEKDAYS[lang][said["weekday"]]))
    if "day" in said:
        return Period(previous.first + DAY)
    if "week" in said:
        return Period(monday_of(previous.first) + WEEK, "week")
    if previous.size in ("day", "weekend"):
        return Period(previous.first + WEEK)
    return Period(previous.following, previous.size)


def _moved(period: Period, before: str, after: str, lang: Lang, today: date) -> Period | None:
    """Return the period as the words around it change it, or None if they do not."""
    if day := _shifted(period.first, before, after, lang, today):
        return Period(day)
    if week := vocabulary.WEEK_OF[lang].search(before):
        monday = monday_of(period.first + WEEK if week["next"] else period.first)
        return Period(max(monday, today), "week")
    if vocabulary.AFTER[lang].search(before):
        return Period(period.following, "open")
    return None


def _shifted(day: date, before: str, after: str, lang: Lang, today: date) -> date | None:
    if delay := vocabulary.COUNTED_FROM[lang].search(before):
        return after_delay(day, named_groups(delay))
    for pattern, days in vocabulary.NEXT_TO[lang].items():
        if pattern.search(before):
            return day + days * DAY
    for pattern, weeks in vocabulary.WEEKS_AWAY[lang].items():
        if pattern.search(f"{before}_{after}"):
            # Here today's own weekday counts: on a Monday, "lundi en huit" is in seven days.
            return (today if day == today + WEEK else day) + weeks * WEEK
    return None

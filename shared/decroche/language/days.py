"""The day that a caller asks for, out of a whole sentence. Models get weekdays wrong.

Each date or period that the sentence names is first put on the calendar, and moved by the words
around it ("the day after…"). Those that are refused, corrected or only part of the caller's story
are then left out. A wide one frames a narrow one ("next week, on Thursday"), and the earliest wins.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain

from decroche.language.dates import DateWords, SpokenDate, find_dates
from decroche.language.lang import Lang, words_of
from decroche.language.mentions import Mention, gaps, without_overlaps
from decroche.language.numbers import with_digits
from decroche.language.patterns import Pattern, Rewrites, Table, named_groups, rewrite
from decroche.language.periods import (
    DAY,
    WEEK,
    Period,
    after_delay,
    find_periods,
    in_month_of,
    monday_of,
    months_later,
    next_weekday,
)
from decroche.language.preferences import refused, wanted
from decroche.language.text import fold_and_space

_MONTHS_SEARCHED = 13
_MONTHS_SEARCHED_FOR_A_WEEKDAY = 3


@dataclass(frozen=True)
class DayWords:
    # Applied before numbers become digits, while "the 2nd" still differs from "the second".
    as_written: Rewrites
    # What recognisers write for a day, and other ways to say what the patterns know.
    rewrites: Rewrites
    as_soon_as_possible: Pattern
    # A `week`, a `day` or a `weekday` that is named from the last: "no, the one after".
    the_one_after: Pattern
    weeks_away: Table[int]  # "_" stands for the day that is moved by so many weeks.

    # These end where the day that they govern begins.
    counted_from: Pattern  # Gives a `count` and a `unit`, which may be counted `back`.
    next_to: Table[int]  # So many days from it.
    week_of: Pattern  # Its own week, or the `next`.
    after: Pattern
    starting: Pattern
    by: Pattern
    until: Pattern
    background: Pattern  # The day belongs to the caller's story, not to the request.

    existing: Pattern  # Said before the day of an appointment that the caller already has.
    alternative: Pattern  # Between that day and another, shows that both are asked for.
    same_day: Pattern  # All that lies between two parts of one day: "the 8th of this month".
    retraction: Pattern  # Right after a week or a month, takes it back.

    def is_shifted(self, lead_in: str) -> bool:
        """Unlike "before the 20th", "two days before the 20th" names one day."""
        shifts = [self.counted_from, *(pattern for pattern, _ in self.next_to)]
        return any(shift.search(lead_in) for shift in shifts)


@dataclass(frozen=True)
class NamedDay:
    """A day or a period that the sentence names."""

    # None for an impossible date.
    period: Period | None
    # Kept while a wider period may still move the day: "Thursday" + "next week".
    spoken: SpokenDate | None = None


_Named = SpokenDate | Period | re.Match[str]
_NamedDays = Sequence[Mention[NamedDay]]
# The words between each wish and the one before it.
_LeadIns = dict[Mention[NamedDay], str]


def parse_day(text: str, *, lang: Lang, today: date) -> date | None:
    """Return the first day that the caller would accept, or None if no real day is named.

    A day that is plainly past ("hier", or a date with its year) is returned as it is.
    """
    grammar = words_of(DayWords, lang)
    text = with_plain_days(text, lang)
    wishes = find_days(text, lang, today)
    lead_ins = dict(zip(wishes, gaps(text, wishes), strict=False))
    unwanted = refused(text, wishes, lang)
    if requests := without_story(
        _wanted_with_frames(text, wishes, unwanted, lang), lead_ins, grammar
    ):
        bounded = [_bounded(wish.value, lead_ins[wish], grammar, today) for wish in requests]
        first = _first_day(bounded, today)
        is_a_week = all(wish.period and wish.period.size == "week" for wish in bounded)
        return _first_not_refused(first, unwanted) if first and is_a_week else first
    is_urgent = grammar.as_soon_as_possible.search(text)
    return _end_of_absence(unwanted, lead_ins, grammar) or (today if is_urgent else None)


def with_plain_days(text: str, lang: Lang) -> str:
    """Return `with_digits` of the text, with its days in the forms that the patterns know."""
    grammar = words_of(DayWords, lang)
    text = with_digits(rewrite(fold_and_space(text), grammar.as_written), lang)
    return rewrite(text, grammar.rewrites)


# Putting what is named on the calendar


def find_days(text: str, lang: Lang, today: date, in_view: date | None = None) -> _NamedDays:
    """Words such as "the day after" count from the day named before them, or else `in_view`."""
    sequels = words_of(DayWords, lang).the_one_after.finditer(text)
    found: list[Mention[_Named]] = [Mention(*match.span(), match) for match in sequels]
    named = without_overlaps([*found, *find_dates(text, lang), *find_periods(text, lang, today)])
    around = gaps(text, named)
    wishes: list[Mention[NamedDay]] = []
    origin = Period(in_view) if in_view else None
    for index, mention in enumerate(named):
        previous = wishes[-1].value.period if wishes else origin
        words = text[mention.start : mention.end]
        ranked = in_month_of(previous.first if previous else today, words, lang, today)
        wish = _place(ranked or _with_shared_month(named, index), previous, lang, today)
        moved = wish.period and _moved(wish.period, around[index], around[index + 1], lang, today)
        wishes.append(mention.with_value(NamedDay(moved) if moved else wish))
    return wishes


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


def _place(said: _Named, previous: Period | None, lang: Lang, today: date) -> NamedDay:
    if isinstance(said, Period):
        return NamedDay(said)
    if isinstance(said, re.Match):
        return NamedDay(_one_after(previous or Period(today, "week"), named_groups(said), lang))
    # On a Tuesday, "mardi" is next week's.
    day = first_from(today if said.day else today + DAY, said)
    return NamedDay(Period(day) if day else None, said)


def _one_after(previous: Period, said: dict[str, str], lang: Lang) -> Period:
    if "weekday" in said:
        weekday = words_of(DateWords, lang).weekdays[said["weekday"]]
        return Period(next_weekday(previous.following, weekday))
    if "day" in said:
        return Period(previous.first + DAY)
    if "week" in said:
        return Period(monday_of(previous.first) + WEEK, "week")
    if previous.size in ("day", "weekend"):
        return Period(previous.first + WEEK)
    return Period(previous.following, previous.size)


def _moved(period: Period, before: str, after: str, lang: Lang, today: date) -> Period | None:
    """Return the period as the words around it change it, or None if they do not."""
    grammar, day = words_of(DayWords, lang), period.first
    if delay := grammar.counted_from.search(before):
        return Period(after_delay(day, named_groups(delay), lang))
    for pattern, days in grammar.next_to:
        if pattern.search(before):
            return Period(day + days * DAY)
    for pattern, weeks in grammar.weeks_away:
        if pattern.search(f"{before}_{after}"):
            # Here today's own weekday counts: on a Monday, "lundi en huit" is in seven days.
            return Period((today if day == today + WEEK else day) + weeks * WEEK)
    if week := grammar.week_of.search(before):
        return Period(max(monday_of(day + WEEK if week["next"] else day), today), "week")
    return Period(period.following, "open") if grammar.after.search(before) else None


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


# Choosing among them


def _wanted_with_frames(
    text: str, wishes: _NamedDays, unwanted: _NamedDays, lang: Lang
) -> _NamedDays:
    """A correction spares the week around it: "la semaine prochaine, mardi, non, jeudi"."""
    kept = wanted(text, wishes, lang)
    values = [wish.value for wish in kept]
    if any(is_frame(value, values) for value in values):
        return kept
    frames = [
        wish
        for wish, after in zip(wishes, gaps(text, wishes)[1:], strict=True)
        if is_frame(wish.value, values)
        and wish not in unwanted
        and not words_of(DayWords, lang).retraction.search(after)
    ]
    return [*frames[-1:], *kept]


def without_story(wishes: _NamedDays, lead_ins: _LeadIns, grammar: DayWords) -> _NamedDays:
    """Leave out the day of an injury, and that of the appointment to be moved."""
    wishes = [wish for wish in wishes if not grammar.background.search(lead_ins[wish])]
    is_move = (
        len(wishes) > 1
        and grammar.existing.search(lead_ins[wishes[0]])
        and not grammar.alternative.search(lead_ins[wishes[1]])
        and not grammar.same_day.fullmatch(lead_ins[wishes[1]])
    )
    return wishes[1:] if is_move else wishes


def _bounded(wish: NamedDay, lead_in: str, grammar: DayWords, today: date) -> NamedDay:
    """Open up "à partir du 4" towards the future, and "avant vendredi" back to today."""
    period, spoken = wish.period, wish.spoken
    if period and grammar.starting.search(lead_in):
        is_fixed_day = period.size == "day" and (spoken is None or spoken.month is not None)
        return NamedDay(Period(period.first, "open"), spoken) if is_fixed_day else wish
    is_deadline = period and not grammar.is_shifted(lead_in) and grammar.by.search(lead_in)
    return NamedDay(Period(today, "open")) if is_deadline else wish


def _first_day(wishes: Sequence[NamedDay], today: date) -> date | None:
    """Return the earliest wish, once wide ones ("next week") have framed the narrow."""
    days = [day_within(wish, wishes, today) for wish in wishes if not is_frame(wish, wishes)]
    real = [day for day in days if day]
    return min([day for day in real if day >= today] or real, default=None)


def _frames(outer: NamedDay, inner: NamedDay) -> bool:
    """Tell whether `inner` only narrows `outer`, rather than being an alternative to it."""
    if outer is inner or outer.period is None or outer.period.size == "day" or not inner.spoken:
        return False
    return inner.spoken.month is None or outer.spoken is None


def is_frame(wish: NamedDay, wishes: Sequence[NamedDay]) -> bool:
    return any(_frames(wish, other) for other in wishes)


def day_within(wish: NamedDay, wishes: Sequence[NamedDay], today: date) -> date | None:
    frames = [other.period for other in wishes if other.period and _frames(other, wish)]
    if not frames or not wish.spoken:
        return wish.period.first if wish.period else None
    starts = (monday_of(frame.first) if frame.size == "week" else frame.first for frame in frames)
    return first_from(max(today, *starts), wish.spoken)


def _first_not_refused(first: date, unwanted: _NamedDays) -> date:
    """Step over the Monday of "la semaine prochaine, sauf lundi"."""
    dates = [wish.value.spoken for wish in unwanted if wish.value.spoken]
    week = (first + days * DAY for days in range(7))
    return next((day for day in week if not any(said.fits(day) for said in dates)), first)


def _end_of_absence(unwanted: _NamedDays, lead_ins: _LeadIns, grammar: DayWords) -> date | None:
    """Return the day after "pas cette semaine" or "je suis absent jusqu'au 15"."""
    ends = [
        period.following
        for wish in unwanted
        if (period := wish.value.period)
        and (period.size != "day" or grammar.until.search(lead_ins[wish]))
    ]
    return max(ends, default=None)

"""Reads what a caller says about when to come, and changes their `Wish` by it.

The days and the hours of a sentence are found apart, then joined where they are said together
("jeudi matin"). Each is then a refusal, a limit or a request. Words that none of this accounts for
are handed back, so that no wish is dropped in silence.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import reduce
from typing import Literal

from decroche.language.dates import SpokenDate
from decroche.language.days import (
    DayWords,
    NamedDay,
    find_days,
    first_from,
    with_plain_days,
    without_story,
)
from decroche.language.hours import Hours, find_hours
from decroche.language.lang import Lang, words_of
from decroche.language.mentions import BLANKS, Mention, blank, gaps, mentions_of, without_overlaps
from decroche.language.numbers import with_digits
from decroche.language.patterns import Pattern, Rewrites, Table, named_groups, rewrite
from decroche.language.periods import DAY, Period, after_delay, monday_of, next_weekday
from decroche.language.preferences import PreferenceWords, refused
from decroche.language.wish import NO_END, NO_START, Stretch, Wish, midnight

Cue = Literal[
    "any_time",
    "any_day",
    "any_hour",
    "soonest",
    "another_day",
    "later_that_day",
    "earlier_that_day",
    "later",
    "earlier",
]
# What a text is the answer to. It decides what a bare day or a bare time means.
Role = Literal["when", "earliest", "before", "only", "refused", "last_day"]

_MINUTE = timedelta(minutes=1)
_A_LITTLE = timedelta(minutes=5)
_WORD = re.compile(r"[a-z]{2,}|\d+")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ISO_MOMENT = re.compile(rf"({_ISO_DATE.pattern})[t ](\d\d:\d\d)[\d:.+z-]*")


@dataclass(frozen=True)
class WishWords:
    rewrites: Rewrites  # Other ways to say what the patterns know.
    cues: Table[Cue]  # Of two that overlap, the first and longest counts.
    last_visit: Pattern
    same: Pattern  # Shows that a shift counts from the caller's own appointment.
    # A `count` of a `unit`, or `hours` or `minutes`, on or `back` from the time in view.
    shift: Pattern
    then: Pattern  # All that lies between a day and its own hours.
    alternative: Pattern  # Between two hours, shows that either will do.
    # Said of "_", a day:
    every: Pattern  # A weekday is any such day, and not the next.
    this: Pattern  # A weekday that is refused is the next only.
    range_: Pattern  # The second "_" ends a range.
    first_day: Pattern
    last_day: Pattern
    day_before: Pattern  # The last day is the one before it.
    fillers: frozenset[str]  # Words that ask for nothing by themselves.


@dataclass(frozen=True)
class InView:
    """What "later", "the day after" and "the same time" count from, on the clinic's wall clock."""

    today: date
    offers: tuple[datetime, ...] = ()
    own: datetime | None = None  # The appointment being moved, or just made, or the last visit.

    @property
    def times(self) -> tuple[datetime, ...]:
        return self.offers or ((self.own,) if self.own and self.own.date() >= self.today else ())


@dataclass(frozen=True)
class Reading:
    wish: Wish
    is_understood: bool  # At least in part.
    left_over: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Said:
    """A day, some hours, or a day with its hours."""

    day: NamedDay | None
    hours: tuple[Hours, ...] = ()
    kind: Literal["plain", "every", "this", "from", "until", "before"] = "plain"
    weekdays_after: int = 0  # How many more "Monday to Wednesday" holds.

    @property
    def weekday(self) -> int | None:
        """If nothing else is said of the day."""
        spoken = self.day and self.day.spoken
        return spoken.weekday if spoken and spoken.day is None else None


def mentions_last_visit(text: str, lang: Lang) -> bool:
    return bool(words_of(WishWords, lang).last_visit.search(with_digits(text, lang)))


def read_wish(text: str, standing: Wish, view: InView, lang: Lang, role: Role = "when") -> Reading:
    """Return the wish that `standing` becomes once the caller has said this."""
    grammar = words_of(WishWords, lang)
    text = with_plain_days(text, lang)
    text = rewrite(_ISO_MOMENT.sub(r"\1, \2", text), grammar.rewrites)
    recalled, shifts = mentions_of(grammar.last_visit, text), _shifts(text, view, lang)
    text = blank(text, recalled)
    rest = blank(text, shifts)
    days = find_days(rest, lang, view.today, view.times[0].date() if view.times else None)
    hours = find_hours(rest, lang)
    cues = _cues(blank(rest, [*days, *hours]), view, grammar)
    found = [*shifts, *_days(rest, days, lang), *(_hours(each, role) for each in hours)]
    said = _joined(text, without_overlaps(found), grammar)
    # The "pas" of "vous n'avez pas plus tard ?" refuses nothing that follows.
    moves = [cue for cue in cues if cue.value in ("later", "earlier")]
    unwanted = said if role == "refused" else refused(blank(text, moves), said, lang)

    wish = reduce(lambda wish, cue: _loosened(wish, cue.value), cues, standing)
    wish = _with_requests(wish, _requests(text, said, unwanted, lang), view, role, text, grammar)
    wish = reduce(lambda wish, each: _with_refusal(wish, each.value), unwanted, wish)
    wish = reduce(lambda wish, cue: _moved(wish, cue.value, view), cues, wish)
    if role == "when" and _ISO_DATE.fullmatch(text) and wish.days:
        # A model writes "not before the 20th" this way too, so the next wish starts there.
        wish = replace(wish, since=midnight(wish.starts_on))
    real_days = [each for each in days if each.value.period]
    left_over = _left_over(blank(rest, [*real_days, *hours, *cues]), grammar)
    return Reading(wish, bool(said or cues or recalled), left_over)


# Finding what is said


def _shifts(text: str, view: InView, lang: Lang) -> list[Mention[_Said]]:
    grammar = words_of(WishWords, lang)
    origin = view.own if view.own and grammar.same.search(text) else next(iter(view.times), None)
    found = []
    for match in grammar.shift.finditer(text):
        said = named_groups(match)
        if "unit" in said:
            day = after_delay(origin.date() if origin else view.today, said, lang)
            found.append(Mention(*match.span(), _shifted_day(day, origin, view)))
        elif origin:
            delay = (60 * int(said.get("hours", 0)) + int(said.get("minutes", 0))) * _MINUTE
            moment = origin + (-delay if "back" in said else delay)
            # "An hour later" is on the same day. "The same time" leaves the day open.
            day_kept = NamedDay(Period(moment.date())) if delay else None
            found.append(Mention(*match.span(), _Said(day_kept, (Hours.at(moment.time()),))))
    return found


def _shifted_day(day: date, origin: datetime | None, view: InView) -> _Said:
    if origin and origin.date() < view.today:  # The same day as a past visit is its weekday.
        return _Said(NamedDay(Period(view.today), SpokenDate(day.weekday())), kind="every")
    return _Said(NamedDay(Period(day)))


def _cues(text: str, view: InView, grammar: WishWords) -> list[Mention[Cue]]:
    cues = without_overlaps(
        Mention(*match.span(), cue)
        for pattern, cue in grammar.cues
        for match in pattern.finditer(text)
    )
    needs_no_origin = ("any_time", "any_day", "any_hour", "soonest", "earlier")
    return [cue for cue in cues if view.times or cue.value in needs_no_origin]


def _hours(found: Mention[Hours], role: Role) -> Mention[_Said]:
    hours = found.value
    if hours.is_exact and role in ("earliest", "before"):
        hours = Hours(hours.first) if role == "earliest" else Hours(last=hours.last)
    return found.with_value(_Said(None, (hours,)))


def _days(text: str, days: Sequence[Mention[NamedDay]], lang: Lang) -> list[Mention[_Said]]:
    grammar, day_words, around = (
        words_of(WishWords, lang),
        words_of(DayWords, lang),
        gaps(text, days),
    )
    asked = without_story(days, dict(zip(days, around, strict=False)), day_words)
    found: list[Mention[_Said]] = []
    for index, day in enumerate(days):
        if day not in asked or day.value.period is None:
            continue
        follows = found and found[-1].end == days[index - 1].end
        if follows and grammar.range_.search(f"{around[index - 1]}_{around[index]}_"):
            found[-1:] = _range(found[-1], day)
        else:
            found.append(_day(day, text, around[index], around[index + 1], lang))
    return found


def _day(day: Mention[NamedDay], text: str, before: str, after: str, lang: Lang) -> Mention[_Said]:
    grammar, day_words = words_of(WishWords, lang), words_of(DayWords, lang)
    context, said, period = f"{before}_{after}", _Said(day.value), day.value.period
    is_shifted = day_words.is_shifted(before)
    if day_words.starting.search(before) or grammar.first_day.search(context):
        said = replace(said, kind="from")
    elif not is_shifted and (day_words.by.search(before) or grammar.last_day.search(context)):
        # "Before the end of the month" includes its last day.
        is_exclusive = grammar.day_before.search(context) and not (period and period.cut_at)
        said = replace(said, kind="before" if is_exclusive else "until")
    elif period and period.size == "open":
        said = replace(said, kind="from")
    elif grammar.this.search(context):
        said = replace(said, kind="this")
    elif text[day.end - 1] == "s" or grammar.every.search(context):
        said = replace(said, kind="plain" if said.weekday is None else "every")
    return day.with_value(said)


def _range(first: Mention[_Said], last: Mention[NamedDay]) -> list[Mention[_Said]]:
    """A range of weekdays is each of them. Any other range is one period."""
    start, end = first.value, _Said(last.value)
    if start.weekday is not None and end.weekday is not None:
        count = (end.weekday - start.weekday) % 7 + 1
        said = replace(start, kind="every", weekdays_after=count - 1)
    else:
        opening, spoken = _period(start).first, last.value.spoken
        closing = (spoken and first_from(opening, spoken)) or _period(end).last
        said = _Said(NamedDay(Period(opening, "open", closing)))
    return [Mention(first.start, last.end, said)]


def _joined(text: str, found: list[Mention[_Said]], grammar: WishWords) -> list[Mention[_Said]]:
    joined: list[Mention[_Said]] = []
    for mention, before in zip(found, gaps(text, found), strict=False):
        last = joined[-1].value if joined else None
        is_own = last and last.day and last.kind in ("plain", "every", "this")
        if last and is_own and not mention.value.day and grammar.then.fullmatch(before):
            hours = _narrowed(last.hours, mention.value.hours[0])
            joined[-1] = Mention(joined[-1].start, mention.end, replace(last, hours=hours))
        else:
            joined.append(mention)
    return joined


def _narrowed(hours: tuple[Hours, ...], new: Hours) -> tuple[Hours, ...]:
    if not hours:
        return (new,)
    is_inside = new.part and new.cover(hours[-1].first) and hours[-1].last <= new.last
    return hours if is_inside else (*hours[:-1], hours[-1].amended(new))


def _requests(
    text: str, said: list[Mention[_Said]], unwanted: list[Mention[_Said]], lang: Lang
) -> list[Mention[_Said]]:
    """Leave out what is refused, and what a later word of the same sort corrects."""
    kept: list[Mention[_Said]] = []
    for mention, before in zip(said, gaps(text, said), strict=False):
        if mention in unwanted:
            continue
        if words_of(PreferenceWords, lang).correction.search(before):
            is_retracted = bool(words_of(DayWords, lang).retraction.search(before))
            kept = [e for e in kept if not _corrects(mention.value, e.value, is_retracted)]
        kept.append(mention)
    return kept


def _corrects(new: _Said, old: _Said, is_retracted: bool) -> bool:
    if not (new.day and old.day):
        return not new.day and not old.day
    is_limit, is_wide = old.kind in ("from", "until", "before"), _is_wide(old)
    if is_limit or (is_wide and new.day.spoken):
        return new.kind == old.kind if is_limit else is_retracted
    return new.kind not in ("from", "until", "before")


def _left_over(text: str, grammar: WishWords) -> tuple[str, ...]:
    pieces = (piece.strip(" ,.;!?") for piece in BLANKS.split(text))
    return tuple(each for each in pieces if not grammar.fillers.issuperset(_WORD.findall(each)))


# Changing the wish


def _with_requests(
    wish: Wish,
    requests: list[Mention[_Said]],
    view: InView,
    role: Role,
    text: str,
    grammar: WishWords,
) -> Wish:
    said = [_in_role(each.value, role) for each in requests]
    days = [each for each in said if each.day and each.kind in ("plain", "every", "this")]
    # In "lundi matin ou jeudi soir", each day has its own hours.
    has_own_hours = sum(bool(each.hours) for each in days) > 1 or (
        len(days) > 1 and bool(days[0].hours) and not _is_wide(days[-1]) and not _is_wide(days[0])
    )
    hours: tuple[Hours, ...] = ()
    for mention, before in zip(requests, gaps(text, requests), strict=False):
        for each in () if has_own_hours and mention.value.day else mention.value.hours:
            is_another = grammar.alternative.search(before)
            hours = (*hours, each) if is_another else _narrowed(hours, each)
    wish = wish.any_hour() if has_own_hours else wish
    wish = wish.within(hours) if hours else wish
    limits = [each for each in said if each.day and each not in days]
    wish = reduce(_with_limit, limits, wish)
    days = days if has_own_hours else [replace(each, hours=()) for each in days]
    return _with_days(wish, days, view, is_limited=bool(limits)) if days else wish


def _in_role(said: _Said, role: Role) -> _Said:
    if role == "only" and said.weekday is not None:
        return replace(said, kind="every")
    is_bare = said.day and said.kind in ("plain", "every", "this")
    return replace(said, kind="until") if role == "last_day" and is_bare else said


def _with_limit(wish: Wish, said: _Said) -> Wish:
    period = _period(said)
    if said.kind == "from":
        return wish.not_before(period.first)
    if said.weekday is not None:  # "From the 20th, until Friday".
        period = Period(next_weekday(max(period.first, wish.starts_on), said.weekday))
    last = period.first if period.is_rough else period.last
    return wish.not_after(period.first - DAY if said.kind == "before" else last)


def _with_days(wish: Wish, said: list[_Said], view: InView, *, is_limited: bool) -> Wish:
    weekly = [each for each in said if each.kind == "every"]
    weekdays = [each for each in said if each.weekday is not None]
    frames = [_period(each) for each in said if _is_wide(each)]
    is_long = is_limited or any(frame.size in ("month", "open") for frame in frames)
    if weekly or (weekdays and is_long):  # "Le lundi ou jeudi", "en novembre, lundi".
        weekly = weekdays
    named = [each for each in said if each not in weekly]
    is_framed = any(_fits_a_frame(each) for each in named)
    named = [each for each in named if not (is_framed and _is_wide(each))]
    if named:
        periods = [(_placed(each, frames, wish, view), each) for each in named]
        wish = wish.on(tuple(it for period, each in periods for it in _stretches(period, each)))
    every = tuple(it for each in weekdays for it in _stretches(None, each))
    if weekly:
        return wish.only_on(every)
    # If "lundi ou jeudi" are both full, next week's are the nearest.
    return replace(wish, weekdays=every) if 1 < len(weekdays) == len(named) else wish


def _fits_a_frame(said: _Said) -> bool:
    return bool(said.day and said.day.spoken and said.day.spoken.month is None)


def _placed(said: _Said, frames: list[Period], wish: Wish, view: InView) -> Period:
    """A bare weekday is looked for in the week that is being talked about."""
    period, spoken = _period(said), said.day and said.day.spoken
    if not spoken or spoken.month is not None:
        return period
    if frames:
        frame = frames[-1]
        start = max(view.today, monday_of(frame.first) if frame.size == "week" else frame.first)
    elif said.kind == "this":
        return period
    elif said.weekday is None:  # "En novembre", then "le 20".
        months = (each.first.replace(day=1) for each in wish.days)
        start = max(view.today, min(months, default=view.today))
    else:
        in_view = view.offers[0].date() if view.offers else max(wish.starts_on, view.today)
        start = max(view.today + DAY, monday_of(in_view), wish.first_day, wish.since.date())
    return Period(first_from(start, spoken) or period.first)


def _with_refusal(wish: Wish, said: _Said) -> Wish:
    if said.day is None:
        return _without_hours(wish, said.hours[0])
    period = _period(said)
    if said.kind == "from":
        return wish.not_after(period.first - DAY)
    if said.kind in ("until", "before"):
        return wish.not_before(period.following if said.kind == "until" else period.first)
    is_weekly = said.weekday is not None and said.kind != "this"
    return reduce(Wish.without, _stretches(None if is_weekly else period, said), wish)


def _without_hours(wish: Wish, hours: Hours) -> Wish:
    if hours.is_a_limit:
        is_earliest = hours.last == time.max
        rest = Hours(last=hours.first, includes_last=True) if is_earliest else Hours(hours.last)
        return wish.within((rest,))
    return wish.without(Stretch(hours=hours))


def _stretches(period: Period | None, said: _Said) -> Iterator[Stretch]:
    """The period, or else the weekdays, at each of the hours that were said with it."""
    for hours in said.hours or (None,):
        if period:
            yield Stretch(period.first, period.last, hours=hours)
        else:
            for later in range(said.weekdays_after + 1):
                yield Stretch(weekday=((said.weekday or 0) + later) % 7, hours=hours)


def _loosened(wish: Wish, cue: Cue) -> Wish:
    match cue:
        case "any_time":
            return Wish()
        case "any_day":
            return wish.any_day()
        case "any_hour":
            return wish.any_hour()
        case "soonest":
            return wish.soonest()
    return wish


def _moved(wish: Wish, cue: Cue, view: InView) -> Wish:
    """Go on from the times in view, so that none of them is offered again."""
    if not view.times:
        return wish
    first, day = view.times[0], view.times[0].date()
    last_that_day = max(each for each in view.times if each.date() == day)
    if cue == "another_day":
        return wish.without(Stretch(day, day))
    if cue not in ("later", "earlier", "later_that_day", "earlier_that_day"):
        return wish
    wish = replace(wish, hours=tuple(each for each in wish.hours if not each.is_exact))
    if cue == "later":
        return replace(wish, since=view.times[-1] + _A_LITTLE, before=NO_END)
    if cue == "earlier":
        if wish.days and any(each.first == first.time() for each in wish.hours):
            wish = wish.any_hour()  # That day holds nothing earlier within them.
        return replace(wish, since=NO_START, before=first)
    is_later = cue == "later_that_day"
    hours = Hours((last_that_day + _A_LITTLE).time()) if is_later else Hours(last=first.time())
    return (wish if wish.days else wish.on((Stretch(day, day),))).within((hours,))


def _period(said: _Said) -> Period:
    assert said.day
    assert said.day.period
    return said.day.period


def _is_wide(said: _Said) -> bool:
    return said.day is not None and _period(said).size != "day"

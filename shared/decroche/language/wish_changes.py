"""Changes a caller's `Wish` by what they have just said."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import reduce

from decroche.language.days import first_from
from decroche.language.hours import Hours
from decroche.language.lang import Lang, words_of
from decroche.language.periods import DAY, Period, monday_of, next_weekday
from decroche.language.text import fold_and_space
from decroche.language.wish import NO_END, NO_START, Stretch, Wish, midnight
from decroche.language.wishes import ORDERS, Cue, Heard, InView, Role, Said, WishWords, hear

_A_LITTLE = timedelta(minutes=5)
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class Reading:
    wish: Wish
    is_understood: bool  # At least in part.
    left_over: tuple[str, ...]
    says_which_days: bool  # If only that any will do.
    # If a weekday and a number disagree, the day that each of them points to.
    clash: tuple[date, date] | None = None


def read_wish(text: str, standing: Wish, view: InView, lang: Lang, role: Role = "when") -> Reading:
    """Return the wish that `standing` becomes once the caller has said this."""
    exception = words_of(WishWords, lang).exception.fullmatch(fold_and_space(text))
    if exception and (reading := _with_exception(exception, standing, view, lang)):
        return reading
    heard = hear(text, view, lang, role)
    wish = _with_requests(reduce(_loosened, heard.cues, standing), heard, view)
    if heard.adds_weekdays and standing.weekdays:
        wish = replace(wish, weekdays=tuple(dict.fromkeys(standing.weekdays + wish.weekdays)))
    wish = reduce(_with_refusal, heard.refusals, wish)
    for cue in filter(ORDERS.__contains__, heard.cues):
        wish = _ordered(wish, cue, heard)
    for cue in heard.cues if view.times else ():
        wish = _moved(wish, cue, heard, view.times)
    if role == "when" and standing == Wish() and not heard.cues:
        wish = _from_the_week_of_a_move(wish, view)
    if role == "when" and _ISO_DATE.fullmatch(text) and wish.days:
        # A model writes "not before the 20th" this way too, so the next wish starts there.
        wish = replace(wish, since=midnight(wish.starts_on))
    return Reading(
        wish,
        heard.is_understood,
        left_over=(text,) if heard.is_unsure else heard.left_over,
        says_which_days=bool(heard.days or set(heard.cues) - set(ORDERS)),
        clash=_clash(heard, standing, view),
    )


def _from_the_week_of_a_move(wish: Wish, view: InView) -> Wish:
    """Whoever moves a visit to "le vendredi" has not asked to come weeks sooner."""
    is_one_weekday = len(wish.weekdays) == 1 and replace(wish, weekdays=(), hours=()) == Wish()
    if not (is_one_weekday and view.is_moving and view.own) or view.offers:
        return wish
    week = monday_of(view.own.date())
    return replace(wish, since=midnight(week)) if week > view.today else wish


def _with_exception(
    said: re.Match[str], standing: Wish, view: InView, lang: Lang
) -> Reading | None:
    """Each weekday gets its hours: "after five, except on Wednesdays, when I am free all day"."""
    rule = read_wish(said["rule"], standing, view, lang)
    excepted = read_wish(said["excepted"], Wish(), view, lang, "only").wish.weekdays
    own = hear(said["own"], view, lang)
    gives_hours = (own.hours or own.cues) and not (own.days or own.refusals or own.is_unsure)
    if not (rule.wish.hours and gives_hours):
        return None
    special = {each.weekday for each in excepted}
    usual = {each.weekday for each in rule.wish.weekdays} or set(range(7))
    weekdays = tuple(
        Stretch(weekday=day, hours=hours)
        for day in range(7)
        if day in usual | special
        for hours in ((own.hours or (None,)) if day in special else rule.wish.hours)
    )
    wish = replace(rule.wish, hours=(), weekdays=weekdays)
    return replace(rule, wish=wish, left_over=rule.left_over + own.left_over)


def _clash(heard: Heard, standing: Wish, view: InView) -> tuple[date, date] | None:
    """A month in which both fit settles it only if that month is near, or is being talked about."""
    frames = [each.period.first for each in heard.days if each.is_wide and not each.is_a_limit]
    in_view = [view.today, standing.starts_on, *frames, *(each.date() for each in view.times)]
    starts = [max(view.today, each.replace(day=1)) for each in in_view] + in_view[2:]
    for said in (*heard.days, *heard.refusals):
        spoken = said.day and said.day.spoken
        if not spoken or spoken.weekday is None or spoken.day is None:
            continue
        number = replace(spoken, weekday=None)
        days = [day for start in starts if (day := first_from(start, number))]
        if days and not any(map(spoken.fits, days)):
            return next_weekday(days[0] - 3 * DAY, spoken.weekday), days[0]
    return None


def _with_requests(wish: Wish, heard: Heard, view: InView) -> Wish:
    limits = [each for each in heard.days if each.is_a_limit]
    days = [each for each in heard.days if not each.is_a_limit]
    wish = wish.any_hour() if any(each.hours for each in days) else wish
    wish = wish.within(heard.hours) if heard.hours else wish
    wish = reduce(_with_limit, limits, wish)
    # A weekday is in the week of a move, unless it is to "bring it forward to Thursday".
    if not view.offers and ("earlier" in heard.cues or not view.is_moving):
        view = InView(view.today)
    return _with_days(wish, days, view, is_limited=bool(limits)) if days else wish


def _with_limit(wish: Wish, said: Said) -> Wish:
    period = said.period
    moment = datetime.combine(period.first, said.hours[0].first) if said.hours else None
    if said.kind == "from":
        return replace(wish.not_before(period.first), since=moment or NO_START)
    if moment:
        return replace(wish.not_after(period.first), before=moment)
    if said.weekday is not None:  # "From the 20th, until Friday".
        period = Period(next_weekday(max(period.first, wish.starts_on), said.weekday))
    last = period.first if period.is_rough else period.last
    return wish.not_after(period.first - DAY if said.kind == "before" else last)


def _with_days(wish: Wish, said: list[Said], view: InView, *, is_limited: bool) -> Wish:
    weekly = [each for each in said if each.kind == "every"]
    weekdays = [each for each in said if each.weekday is not None]
    frames = [each.period for each in said if each.is_wide]
    is_long = is_limited or any(frame.size in ("month", "open") for frame in frames)
    if weekly or (weekdays and is_long):  # "Le lundi ou jeudi", "en novembre, lundi".
        weekly = weekdays
    named = [each for each in said if each not in weekly]
    is_framed = any(_fits_a_frame(each) for each in named)
    named = [each for each in named if not (is_framed and each.is_wide)]
    named = [each for each in named if not _is_month_of_another(each, named)]
    if named:
        periods = [(_placed(each, frames, wish, view), each) for each in named]
        if not is_limited and any(it.size == "open" and it.cut_at for it, _ in periods):
            wish = replace(wish, first_day=date.min, last_day=date.max)  # It has its own ends.
        days = (it for period, each in periods for it in _stretches(period, each))
        wish = wish.on(tuple(dict.fromkeys(days)))
    every = tuple(it for each in weekdays for it in _stretches(None, each))
    if weekly:
        return wish.only_on(every)
    # If "lundi ou jeudi" are both full, next week's are the nearest.
    return replace(wish, weekdays=every) if 1 < len(weekdays) == len(named) else wish


def _fits_a_frame(said: Said) -> bool:
    return bool(said.day and said.day.spoken and said.day.spoken.month is None)


def _is_month_of_another(said: Said, named: list[Said]) -> bool:
    """In "en décembre, le dernier mardi du mois", the month only places the day."""
    month = said.period
    days = (each.period.first for each in named if not each.is_wide)
    return month.size == "month" and any(month.first <= day <= month.last for day in days)


def _placed(said: Said, frames: list[Period], wish: Wish, view: InView) -> Period:
    """A bare weekday is looked for in the week that is being talked about."""
    period, spoken = said.period, said.day and said.day.spoken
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
        in_view = view.times[0].date() if view.times else max(wish.starts_on, view.today)
        start = max(view.today + DAY, monday_of(in_view), wish.first_day, wish.since.date())
    return Period(first_from(start, spoken) or period.first)


def _with_refusal(wish: Wish, said: Said) -> Wish:
    if said.day is None:
        return _without_hours(wish, said.hours[0])
    period = said.period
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


def _stretches(period: Period | None, said: Said) -> Iterator[Stretch]:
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


def _ordered(wish: Wish, cue: Cue, heard: Heard) -> Wish:
    """A very time gives way, and so does "the morning" to "the last of the day". Limits stand."""
    hours = tuple(
        each
        for each in wish.hours
        if heard.hours or not (each.is_exact or (each.part and cue == "last_of_the_day"))
    )
    return replace(wish, hours=hours, latest_first=cue != "first_slot")


def _moved(wish: Wish, cue: Cue, heard: Heard, times: tuple[datetime, ...]) -> Wish:
    """Go on from the times in view, so that none of them is offered again."""
    first, day = times[0], times[0].date()
    if cue == "another_day":
        return wish.without(Stretch(day, day))
    if cue == "later_day":
        return replace(wish.soonest(), since=midnight(day + DAY))
    if not cue.startswith(("later", "earlier")):
        return wish
    is_later = cue.startswith("later")
    if not heard.hours:
        wish = replace(wish, hours=tuple(each for each in wish.hours if not each.is_exact))
    # Said with a day that lies the other way, "earlier" can only be about the hour.
    named = [each.first for each in wish.days if heard.days and each.is_one_day]
    is_other_way = any(each < day if is_later else each > day for each in named)
    if cue == "later" and not is_other_way:
        # "Later, not before three" says how much later, and three may have been the last offer.
        says_how_much = heard.hours and all(each.first > first.time() for each in heard.hours)
        since = first if says_how_much else max(times)
        return replace(wish, since=since + _A_LITTLE, before=NO_END)
    if cue == "earlier" and not is_other_way:
        if wish.days and not heard.hours and any(e.first == first.time() for e in wish.hours):
            wish = wish.any_hour()  # That day holds nothing earlier within them.
        return replace(wish, since=NO_START, before=first)
    last = max(each for each in times if each.date() == day) + _A_LITTLE
    hours = Hours(last.time()) if is_later else Hours(last=first.time())
    wish = wish if wish.days or heard.days else wish.on((Stretch(day, day),))
    return wish if heard.hours else wish.within((hours,))

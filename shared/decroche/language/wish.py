"""When a caller would like to come, and how what they say next changes it.

Each part of a wish stands until the caller changes it, or asks for something that it rules out.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Literal

from decroche.language.hours import NOON, Hours
from decroche.language.periods import DAY, monday_of

Part = Literal["day", "first_day", "last_day", "weekdays", "hours", "refused", "earlier", "later"]

NO_START = datetime.combine(date.min, time.min)
NO_END = datetime.combine(date.max, time.max)
_DAYS_IN_A_WEEK = 7


@dataclass(frozen=True)
class Stretch:
    """Some of the calendar: a day, a week, Thursdays, Thursday mornings, every day at noon."""

    first: date = date.min
    last: date = date.max
    weekday: int | None = None
    hours: Hours | None = None

    @property
    def is_one_day(self) -> bool:
        return self.first == self.last

    @property
    def is_every_day(self) -> bool:
        return replace(self, hours=None) == Stretch()

    def has_day(self, day: date) -> bool:
        return self.first <= day <= self.last and self.weekday in (None, day.weekday())

    def has(self, start: datetime) -> bool:
        return self.has_day(start.date()) and (not self.hours or self.hours.cover(start.time()))


@dataclass(frozen=True)
class Wish:
    """A visit suits it by meeting every part. Within a part, one of the choices is enough."""

    days: tuple[Stretch, ...] = ()  # "Tomorrow", "next week".
    first_day: date = date.min
    last_day: date = date.max
    weekdays: tuple[Stretch, ...] = ()  # "Only on Thursdays".
    hours: tuple[Hours, ...] = ()
    refused: tuple[Stretch, ...] = ()
    # Where "later" and "earlier" have led, on the wall clock. Naming a day starts afresh.
    since: datetime = NO_START
    before: datetime = NO_END
    latest_first: bool = False  # "The last of the day". It orders a day's slots, and bars none.

    @property
    def starts_on(self) -> date:
        named = min((each.first for each in self.days), default=date.min)
        return max(named, self.first_day, self.since.date())

    @property
    def names_single_days(self) -> bool:
        return bool(self.days) and all(each.is_one_day for each in self.days)

    def allows_day(self, day: date) -> bool:
        """Whether some time of that day may suit."""
        return (
            self.starts_on <= day <= min(self.last_day, self.before.date())
            and _is_among(day, self.days)
            and _is_among(day, self.weekdays)
            and not any(each.has_day(day) and not each.hours for each in self.refused)
        )

    def suits(self, start: datetime) -> bool:
        return not any(self.unmet_by(start))

    def suits_weekly(self, start: datetime) -> bool:
        """For the later sessions of a series. A day or a very time only picked the first."""
        hours = () if any(each.is_exact for each in self.hours) else self.hours
        return Wish(weekdays=self.weekdays, hours=hours, refused=self.refused).suits(start)

    def unmet_by(self, start: datetime) -> Iterator[Part]:
        """`start` is in the clinic's time."""
        if self.days and not any(each.has(start) for each in self.days):
            yield "day"
        if start.date() < self.first_day:
            yield "first_day"
        if start.date() > self.last_day:
            yield "last_day"
        if self.weekdays and not any(each.has(start) for each in self.weekdays):
            yield "weekdays"
        if self.hours and not any(each.cover(start.time()) for each in self.hours):
            yield "hours"
        if any(each.has(start) for each in self.refused) or self._shuns_noon(start):
            yield "refused"
        if start.replace(tzinfo=None) >= self.before:
            yield "earlier"
        if start.replace(tzinfo=None) < self.since:
            yield "later"

    def _shuns_noon(self, start: datetime) -> bool:
        """Whoever refuses one half of the day means the other, unless they also ask for noon."""
        if not NOON.cover(start.time()) or any(NOON.cover(each.first) for each in self.hours):
            return False
        return any(
            each.hours and each.hours.part in ("morning", "afternoon")
            for each in self.refused
            if each.has_day(start.date())
        )

    def shuns_late_morning(self, start: datetime) -> bool:
        """For a start in a morning's work that runs past noon. Hours asked by the clock win."""
        day = start.date()
        own = (each.hours for each in (*self.days, *self.weekdays) if each.has_day(day))
        asked = [*self.hours, *filter(None, own)]
        if any(not each.part and NOON.first <= each.first <= start.time() for each in asked):
            return False
        refused = [each.hours.part for each in self.refused if each.hours and each.has_day(day)]
        return "morning" in refused or any(each.part == "afternoon" for each in asked)

    # Dropping parts

    def any_day(self) -> "Wish":
        refused = tuple(each for each in self.refused if each.is_every_day)
        return Wish(hours=self.hours, refused=refused, latest_first=self.latest_first)

    def any_hour(self) -> "Wish":
        return replace(
            self,
            days=tuple(replace(each, hours=None) for each in self.days),
            weekdays=tuple(replace(each, hours=None) for each in self.weekdays),
            hours=(),
            refused=tuple(each for each in self.refused if not each.hours),
            latest_first=False,
        )

    def soonest(self) -> "Wish":
        return replace(self, days=(), since=NO_START, before=NO_END)

    def from_its_day_on(self) -> "Wish":
        """Without the days that were named, but no sooner than they were."""
        return replace(self, days=(), since=max(self.since, midnight(self.starts_on)))

    # Changing parts. What is new wins over what it contradicts.

    def on(self, days: tuple[Stretch, ...]) -> "Wish":
        def is_possible(rule: Wish) -> bool:
            return all(any(map(rule.allows_day, _first_week(each))) for each in days)

        return Wish(
            days=days,
            first_day=self.first_day if self.first_day <= min(e.last for e in days) else date.min,
            last_day=self.last_day if self.last_day >= max(e.first for e in days) else date.max,
            weekdays=self.weekdays if is_possible(Wish(weekdays=self.weekdays)) else (),
            hours=self.hours,
            refused=tuple(each for each in self.refused if is_possible(Wish(refused=(each,)))),
            latest_first=self.latest_first,
        )

    def not_before(self, day: date) -> "Wish":
        return replace(
            self.soonest(),
            days=tuple(each for each in self.days if each.first <= day < each.last),
            first_day=day,
            last_day=self.last_day if self.last_day >= day else date.max,
        )

    def not_after(self, day: date) -> "Wish":
        first_day = self.first_day if self.first_day <= day else date.min
        kept = self if self.starts_on <= day else self.soonest()
        kept = kept.from_its_day_on() if any(each.is_one_day for each in kept.days) else kept
        return replace(kept, first_day=first_day, last_day=day)

    def only_on(self, weekdays: tuple[Stretch, ...]) -> "Wish":
        asked = {each.weekday for each in weekdays}
        refused = tuple(each for each in self.refused if each.weekday not in asked or each.hours)
        wish = replace(self, weekdays=weekdays, refused=refused, before=NO_END)
        if wish._has_a_day_left and not any(each.is_one_day for each in self.days):
            return wish
        week = midnight(monday_of(self.starts_on)) if self.days else NO_START
        return replace(wish, days=(), since=max(week, self.since))

    def within(self, hours: tuple[Hours, ...]) -> "Wish":
        is_still_latest = self.latest_first and all(each.is_a_limit for each in hours)
        if len(hours) == len(self.hours) == 1:
            hours = (self.hours[0].amended(hours[0]),)
        refused = tuple(
            each for each in self.refused if not (each.is_every_day and _rules_out(each, hours))
        )
        since = midnight(self.since.date())
        wish = replace(self.any_hour(), latest_first=is_still_latest)
        return replace(wish, hours=hours, refused=refused, since=since, before=NO_END)

    def without(self, refused: Stretch) -> "Wish":
        weekdays = tuple(
            each for each in self.weekdays if refused.hours or each.weekday != refused.weekday
        )
        wish = replace(
            self,
            weekdays=weekdays,
            hours=() if refused.is_every_day and _rules_out(refused, self.hours) else self.hours,
            refused=tuple(dict.fromkeys([*self.refused, refused])),
        )
        return wish if wish._has_a_day_left else wish.from_its_day_on()

    @property
    def _has_a_day_left(self) -> bool:
        days = [day for each in self.days for day in _first_week(each, self.starts_on)]
        return not self.days or any(map(self.allows_day, days))


def midnight(day: date) -> datetime:
    return datetime.combine(day, time.min)


def _is_among(day: date, choices: tuple[Stretch, ...]) -> bool:
    return not choices or any(each.has_day(day) for each in choices)


def _first_week(stretch: Stretch, start: date = date.min) -> list[date]:
    first = max(stretch.first, start)
    count = min((stretch.last - first).days + 1, _DAYS_IN_A_WEEK)
    return [first + each * DAY for each in range(count)]


def _rules_out(refused: Stretch, hours: tuple[Hours, ...]) -> bool:
    ruled_out = refused.hours or Hours()
    return any(ruled_out.cover(each.first) and each.last <= ruled_out.last for each in hours)

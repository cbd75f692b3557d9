"""Which slots are free. They are computed from the clinic and its days, and never stored.

A `Timetable` says, without the store, when a patient could be seen, and so which days are worth
reading. `FreeTime` knows what is left in the days that were read. `Openings` searches with both.
"""

import datetime as dt
import heapq
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Self

from decroche.language.hours import NOON, Hours
from decroche.language.wish import Wish
from decroche.records.appointment import Appointment
from decroche.records.base import load
from decroche.records.clinic import Clinic, Practitioner, VisitType
from decroche.records.clinic_fields import Period, periods_on
from decroche.records.collections import day_path
from decroche.records.day import Day, Entry, Span, Timed, overlaps
from decroche.storage.documents import Read

_SLOTS_OFFERED = 3
_GAP_BETWEEN_OFFERS = dt.timedelta(hours=1)
_LATEST_END_OF_A_MORNING = dt.time(14)
# Each document is billed, and takes the loop about a millisecond to decode when its day is full.
_DAYS_IN_THE_FIRST_READ = 14


@dataclass(frozen=True)
class Slot:
    practitioner: Practitioner
    visit_type: VisitType
    start: dt.datetime
    """On the clinic's wall clock."""

    @property
    def end(self) -> dt.datetime:
        return self.start.astimezone(dt.UTC) + dt.timedelta(minutes=self.visit_type.minutes)

    @property
    def capacity(self) -> int:
        return self.practitioner.parallel.get(self.visit_type.id, 1)

    @property
    def is_late_morning(self) -> bool:
        """Past noon, but in a working period that is the practitioner's morning."""
        return any(
            each.start < NOON.first <= self.start.time() < each.end <= _LATEST_END_OF_A_MORNING
            for each in self.practitioner.periods_on(self.start.date())
        )


@dataclass(frozen=True)
class Search:
    visit_type: VisitType
    first_day: dt.date
    wish: Wish = field(default_factory=Wish)
    near: tuple[Hours, ...] = ()
    """If set, the slots that are closest to these hours come before the earliest."""
    practitioner: Practitioner | None = None
    leaving_out: frozenset[str] = frozenset()
    """Practitioners' ids."""
    moving: Appointment | None = None
    """Its own time is no obstacle, and no offer either."""
    along: frozenset[str] = frozenset()
    """The ids of the sessions that move with it. Their times are no obstacle."""

    @property
    def leaving(self) -> frozenset[str]:
        return self.along | {self.moving.id} if self.moving else self.along

    def suits(self, slot: Slot) -> bool:
        if slot.practitioner.id in self.leaving_out or (self.moving and is_at(self.moving, slot)):
            return False
        return self.wish.suits(slot.start) and not (
            slot.is_late_morning and self.wish.shuns_late_morning(slot.start)
        )


def is_at(appointment: Appointment, slot: Slot) -> bool:
    return (appointment.practitioner, appointment.start) == (slot.practitioner.id, slot.start)


class Timetable:
    """When a clinic could see a patient, as of `now`, if nobody else had booked."""

    def __init__(self, clinic: Clinic, now: dt.datetime) -> None:
        self._clinic = clinic
        self._earliest = now + dt.timedelta(minutes=clinic.notice_minutes)
        self.today = clinic.local(now).date()
        self.last_day = self.today + dt.timedelta(days=clinic.horizon_days)

    @classmethod
    def for_staff(cls, clinic: Clinic, now: dt.datetime) -> Self:
        """The notice and the horizon are there for callers, whom nobody is watching."""
        return cls(clinic.model_copy(update={"notice_minutes": 0, "horizon_days": 730}), now)

    def slots(self, practitioner: Practitioner, visit_type: VisitType, day: dt.date) -> list[Slot]:
        return list(self.each_slot(practitioner, visit_type, day))

    def each_slot(
        self, practitioner: Practitioner, visit_type: VisitType, day: dt.date
    ) -> Iterator[Slot]:
        if not self.is_at_work(practitioner, visit_type, day):
            return
        periods = (self._starts(day, each, visit_type) for each in practitioner.periods_on(day))
        for start, _ in groupby(heapq.merge(*periods)):  # Periods may overlap.
            slot = Slot(practitioner, visit_type, start)
            if start >= self._earliest and self._is_present(slot) and not self._is_kept(slot):
                yield slot

    def is_at_work(self, practitioner: Practitioner, visit_type: VisitType, day: dt.date) -> bool:
        """For this kind of visit, and for at least part of the day."""
        return (
            practitioner.offers(visit_type)
            and bool(practitioner.periods_on(day))
            and self._is_open(day)
            and all(each.hours for each in self._clinic.absences_on(day, practitioner))
        )

    def allows(self, slot: Slot) -> bool:
        """The slot may be older than this timetable's settings."""
        who = self._clinic.practitioner(slot.practitioner.id)
        slots = self.each_slot(who, slot.visit_type, slot.start.date()) if who else ()
        return any(each.start == slot.start for each in slots)

    @cached_property
    def _holidays(self) -> Container[dt.date]:
        """Slow to build, and many want only today's date."""
        return self._clinic.holidays()

    def _is_open(self, day: dt.date) -> bool:
        is_holiday = day in self._holidays and day not in self._clinic.public_holidays.open_on
        return day <= self.last_day and not is_holiday

    def _starts(self, day: dt.date, period: Period, visit_type: VisitType) -> Iterator[dt.datetime]:
        start, end = period.on(day, self._clinic.zone)
        while start + dt.timedelta(minutes=visit_type.minutes) <= end:
            if _happens_once(start):
                yield start
            start += dt.timedelta(minutes=self._clinic.slot_step_minutes)

    def _is_present(self, slot: Slot) -> bool:
        day = slot.start.date()
        return not any(
            absence.hours is None or overlaps(slot, self._span(day, absence.hours))
            for absence in self._clinic.absences_on(day, slot.practitioner)
        )

    def _is_kept(self, slot: Slot) -> bool:
        """Kept for those who call on the day."""
        day = slot.start.date()
        kept = periods_on(slot.practitioner.same_day, day) if day > self.today else ()
        return any(overlaps(slot, self._span(day, period)) for period in kept)

    def _span(self, day: dt.date, period: Period) -> Span:
        return Span(*period.on(day, self._clinic.zone))


class FreeTime:
    """What is free in the days that were read. It parses only those that it is asked about."""

    def __init__(
        self,
        clinic_id: str,
        read: Read,
        now: dt.datetime,
        leaving: Container[str] = (),
        own_hold: str | None = None,
    ) -> None:
        """Neither the appointments that are `leaving` nor a caller's own hold are in the way."""
        self._clinic_id = clinic_id
        self._read = read
        self._now = now
        self._leaving = leaving
        self._own_hold = own_hold
        self._taken: dict[tuple[str, dt.date], list[Entry]] = {}

    def has(self, slot: Slot) -> bool:
        place = slot.practitioner.id, slot.start.date()
        if place not in self._taken:
            document = self._read[day_path(self._clinic_id, *place)]
            self._taken[place] = [
                each
                for each in (load(Day, document).entries if document else ())
                if each.id not in self._leaving and not each.is_held_by(self._own_hold)
            ]
        return is_free(slot, self._taken[place], self._now)


class Openings:
    """One search: which days to read, and which slots to offer."""

    def __init__(self, clinic: Clinic, search: Search, now: dt.datetime) -> None:
        self._clinic_id = clinic.id
        self._search = search
        self._timetable = Timetable(clinic, now)
        wanted = search.practitioner.id if search.practitioner else None
        self._practitioners = [
            each
            for each in clinic.practitioners
            if wanted in (None, each.id) and each.id not in search.leaving_out
        ]

    def days(self) -> list[dt.date]:
        """Those that could suit, up to the horizon."""
        first = max(self._search.first_day, self._timetable.today)
        count = (self._timetable.last_day - first).days + 1
        days = (first + dt.timedelta(days=each) for each in range(count))
        return list(filter(self._search.wish.allows_day, days))

    def windows(self) -> Iterator[list[dt.date]]:
        """Days to read together. Each opens on a day that could suit, and is twice the last."""
        days, length = self.days(), _DAYS_IN_THE_FIRST_READ
        while days:
            if any(self._candidates(days[0])):
                yield days[:length]
                days, length = days[length:], 2 * length
            else:
                days = days[1:]

    def paths(self, days: Iterable[dt.date]) -> list[str]:
        return [
            day_path(self._clinic_id, each.id, day) for day in days for each in self._at_work(day)
        ]

    def offers(self, days: Sequence[dt.date], free: FreeTime) -> list[Slot]:
        slots = (slot for day in days for slot in self._best_first(day))
        if not self._search.near:
            return choose_offers(slots, free)
        nearest = choose_offers(sorted(slots, key=self._minutes_away), free)
        return sorted(nearest, key=lambda slot: slot.start)

    def free_on(self, day: dt.date, free: FreeTime) -> list[Slot]:
        return [slot for slot in self._candidates(day) if free.has(slot)]

    def _best_first(self, day: dt.date) -> Iterable[Slot]:
        slots = self._candidates(day)
        if self._search.wish.latest_first:
            return sorted(slots, key=lambda slot: slot.start, reverse=True)
        return slots

    def _minutes_away(self, slot: Slot) -> int:
        return min(each.minutes_from(slot.start.time()) for each in self._search.near)

    def _at_work(self, day: dt.date) -> list[Practitioner]:
        visit_type = self._search.visit_type
        return [e for e in self._practitioners if self._timetable.is_at_work(e, visit_type, day)]

    def _candidates(self, day: dt.date) -> Iterator[Slot]:
        """In order of time, then of practitioner."""
        visit_type = self._search.visit_type
        theirs = (self._timetable.each_slot(e, visit_type, day) for e in self._practitioners)
        return filter(self._search.suits, heapq.merge(*theirs, key=lambda slot: slot.start))


def is_free(slot: Slot, entries: Iterable[Entry], now: dt.datetime) -> bool:
    return has_room(Span(slot.start.astimezone(dt.UTC), slot.end), slot.capacity, entries, now)


def has_room(visit: Timed, capacity: int, entries: Iterable[Entry], now: dt.datetime) -> bool:
    """At no moment may the practitioner have more patients than any of their visits allows."""
    rivals = [e for e in entries if overlaps(e, visit) and e.blocks_at(now)]
    # The count only rises when a visit starts, so those are the moments to look at.
    for moment in (max(each.start, visit.start) for each in rivals):
        present = [each.capacity for each in rivals if each.start <= moment < each.end]
        if len(present) >= min(capacity, *present):
            return False
    return True


def choose_offers(slots: Iterable[Slot], free: FreeTime | None = None) -> list[Slot]:
    """Take the first few that are far enough apart to be a choice. The best come first."""
    chosen: list[Slot] = []
    for slot in slots:
        is_apart = all(abs(slot.start - each.start) >= _GAP_BETWEEN_OFFERS for each in chosen)
        if is_apart and (free is None or free.has(slot)):
            chosen.append(slot)
            if len(chosen) == _SLOTS_OFFERED:
                break
    return chosen


def _happens_once(wall_clock: dt.datetime) -> bool:
    """A clock change skips or repeats an hour. No read-back could name a time in it."""
    return wall_clock.utcoffset() == wall_clock.replace(fold=1).utcoffset()

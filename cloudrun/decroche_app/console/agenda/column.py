"""One practitioner's day as boxes on a time axis. Times are minutes on the wall clock."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from decroche.records.clinic import Clinic, Practitioner
from decroche.records.clinic_fields import Absence, periods_on
from decroche.records.day import Entry

WHOLE_DAY = 24 * 60
_SHORTEST_FREE_BOX = 15

Kind = Literal["free", "visit", "hold", "block", "busy", "holiday", "closed", "absent", "kept"]


@dataclass(slots=True)
class Box:
    kind: Kind
    start: int
    end: int
    id: str = ""
    label: str = ""
    capacity: int = 1
    is_covered: bool = False
    """A visit that a block, a busy time or an absence lies over."""
    lane: int = 0
    lanes: int = 1

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


@dataclass(frozen=True)
class Column:
    practitioner_id: str
    day: dt.date
    hours: list[tuple[int, int]]
    boxes: list[Box]

    @property
    def visits(self) -> int:
        return sum(box.kind == "visit" for box in self.boxes)

    @property
    def is_worth_showing(self) -> bool:
        return bool(self.hours) or any(box.kind in ("visit", "block") for box in self.boxes)


class Columns:
    def __init__(self, clinic: Clinic, now: dt.datetime) -> None:
        self._clinic = clinic
        self._now = now
        self._zone = clinic.zone
        self._holidays = clinic.holidays()

    def of(self, practitioner_id: str, day: dt.date, entries: Sequence[Entry]) -> Column:
        """One who has left the clinic keeps their past appointments, and has no hours."""
        practitioner = self._clinic.practitioner(practitioner_id)
        hours = [each.minutes for each in practitioner.periods_on(day)] if practitioner else []
        boxes = [self._box(each, day) for each in entries if each.blocks_at(self._now)]
        if practitioner and hours:
            boxes += self._time_off(practitioner, day)
        _mark_covered(boxes)
        offered = self._offered(practitioner, day, hours, boxes) if practitioner else ()
        boxes = sorted([*boxes, *offered], key=lambda box: (box.start, -box.end))
        _share_lanes(boxes)
        return Column(practitioner_id, day, hours, boxes)

    def minute(self, moment: dt.datetime, day: dt.date) -> int:
        local = moment.astimezone(self._zone)
        return (local.toordinal() - day.toordinal()) * WHOLE_DAY + local.hour * 60 + local.minute

    def _box(self, entry: Entry, day: dt.date) -> Box:
        start, end = self.minute(entry.start, day), self.minute(entry.end, day)
        kind: Kind = "hold" if entry.held_until else entry.kind
        return Box(kind, start, min(end, WHOLE_DAY), entry.id, entry.label, entry.capacity)

    def _time_off(self, practitioner: Practitioner, day: dt.date) -> list[Box]:
        if day in self._holidays and day not in self._clinic.public_holidays.open_on:
            return [Box("holiday", 0, WHOLE_DAY)]
        reasons: dict[Kind, Sequence[Absence]] = {
            "closed": self._clinic.closures,
            "absent": practitioner.absences,
        }
        return [
            Box(kind, *(each.hours.minutes if each.hours else (0, WHOLE_DAY)))
            for kind, absences in reasons.items()
            for each in absences
            if each.covers(day)
        ]

    def _offered(
        self, who: Practitioner, day: dt.date, hours: list[tuple[int, int]], taken: list[Box]
    ) -> Iterator[Box]:
        """Where to click. Whether a given visit fits there is for the front desk to say."""
        now = self.minute(self._now, day)
        kept = [each.minutes for each in periods_on(who.same_day, day)] if now < 0 else []
        step = self._clinic.slot_step_minutes
        step *= -(-_SHORTEST_FREE_BOX // step)
        for opens, closes in hours:
            for start in range(opens, closes, step):
                end = min(start + step, closes)
                if start > now and _has_room(start, end, taken):
                    is_kept = any(first < end and start < last for first, last in kept)
                    yield Box("kept" if is_kept else "free", start, end)


def _has_room(start: int, end: int, taken: list[Box]) -> bool:
    capacities = [box.capacity for box in taken if box.start < end and start < box.end]
    return not capacities or len(capacities) < min(capacities)


def _mark_covered(boxes: list[Box]) -> None:
    for obstacle in (box for box in boxes if box.kind not in ("visit", "hold")):
        for box in boxes:
            box.is_covered |= box.kind == "visit" and box.overlaps(obstacle.start, obstacle.end)


def _share_lanes(boxes: list[Box]) -> None:
    """Boxes that overlap, directly or through others, share the width. They come in order."""
    group: list[Box] = []
    lane_ends: list[int] = []
    for box in boxes:
        if lane_ends and box.start >= max(lane_ends):
            group, lane_ends = [], []
        group.append(box)
        box.lane = next((n for n, end in enumerate(lane_ends) if end <= box.start), len(lane_ends))
        lane_ends[box.lane : box.lane + 1] = [box.end]
        for each in group:
            each.lanes = len(lane_ends)

"""Lays out the part of the agenda that is on screen.

A `Column` is one practitioner's day, as boxes on an axis of minutes on the wall clock. A `Sheet` is
a grid of columns. The security policy allows no inline style, so a box is placed by classes from a
stylesheet that is generated here.
"""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import Depends, Response

from decroche.records.clinic import Clinic, Practitioner
from decroche.records.clinic_fields import Absence, periods_on
from decroche.records.day import Day as StoredDay
from decroche.records.day import Entry
from decroche_app.console.parameters import Day
from decroche_app.console.request_context import StaffContext

WHOLE_DAY = 24 * 60
STYLESHEET_PATH = "/static/agenda-positions.css"

_SHORTEST_FREE_BOX = 15
_MOST_PRACTITIONERS_IN_ONE_WEEK = 2
_STEP = 5
_MOST_LANES = 24

Scale = Literal["day", "week"]
Kind = Literal["free", "visit", "hold", "block", "busy", "holiday", "closed", "absent", "kept"]


@dataclass(frozen=True)
class View:
    day: dt.date
    scale: Scale = "day"
    practitioner: Practitioner | None = None

    @property
    def length(self) -> dt.timedelta:
        return dt.timedelta(days=7 if self.scale == "week" else 1)

    @property
    def first(self) -> dt.date:
        return self.day - dt.timedelta(days=self.day.weekday() if self.scale == "week" else 0)

    @property
    def end(self) -> dt.date:
        return self.first + self.length

    @property
    def dates(self) -> list[dt.date]:
        return [self.first + dt.timedelta(days=count) for count in range(self.length.days)]

    @property
    def query(self) -> str:
        who = {"practitioner": self.practitioner.id} if self.practitioner else {}
        return urlencode({"day": self.day, "view": self.scale, **who})

    def path(self, *, day: dt.date | None = None, scale: Scale | None = None) -> str:
        """This view's page, or a neighbour's."""
        return f"/agenda?{replace(self, day=day or self.day, scale=scale or self.scale).query}"


async def _asked_view(
    ctx: StaffContext, day: Day | None = None, view: Scale = "day", practitioner: str = ""
) -> View:
    return View(day or ctx.today, view, ctx.clinic.practitioner(practitioner))


AskedView = Annotated[View, Depends(_asked_view)]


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


class ColumnBuilder:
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
        """Yield the free boxes. Whether a visit fits in one is decided when it is booked."""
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


@dataclass(frozen=True)
class Sheet:
    practitioner_id: str | None
    """Set if it is one practitioner's alone."""
    days: dict[dt.date, list[Column]]
    hours: range


def lay_out_sheets(
    clinic: Clinic, view: View, days: list[StoredDay], now: dt.datetime
) -> list[Sheet]:
    """The week of a larger team would not fit one grid, so each of them gets their own."""
    entries = {(each.practitioner, each.day): each.entries for each in days}
    present = [view.practitioner] if view.practitioner else clinic.practitioners
    team = list(dict.fromkeys([*(e.id for e in present), *(e.practitioner for e in days)]))
    is_split = view.scale == "week" and len(team) > _MOST_PRACTITIONERS_IN_ONE_WEEK
    columns = ColumnBuilder(clinic, now)
    sheets = []
    for group in [[who] for who in team] if is_split else [team]:
        every = (
            columns.of(who, date, entries.get((who, date), ()))
            for date in view.dates
            for who in group
        )
        if shown := [each for each in every if each.is_worth_showing]:
            sheets.append(
                Sheet(group[0] if len(group) == 1 else None, _by_day(shown), _hours(shown))
            )
    return sheets


def _by_day(columns: list[Column]) -> dict[dt.date, list[Column]]:
    days: dict[dt.date, list[Column]] = {}
    for column in columns:
        days.setdefault(column.day, []).append(column)
    return days


def _hours(columns: list[Column]) -> range:
    """Working hours and visits are shown whole. A block only has to be within reach."""
    boxes = [box for column in columns for box in column.boxes]
    spans = [span for column in columns for span in column.hours]
    spans += [(box.start, box.end) for box in boxes if box.kind == "visit"]
    for block in (box for box in boxes if box.kind == "block"):
        if not any(block.overlaps(*span) for span in spans):
            spans.append(_an_hour_of(block.start, block.end))
    return range(min(start for start, _ in spans) // 60, -(-max(end for _, end in spans) // 60))


def _an_hour_of(start: int, end: int) -> tuple[int, int]:
    """Return the hour of this span that is nearest to noon."""
    first = max(start, min(12 * 60, end - 60))
    return first, min(end, first + 60)


def position(start: int, end: int, hours: range) -> str:
    """Return nothing for a span that lies outside the hours shown."""
    top, bottom = max(start, hours.start * 60), min(end, hours.stop * 60)
    return f"from-{top - top % _STEP} to-{bottom + -bottom % _STEP}" if top < bottom else ""


def placed(boxes: list[Box], hours: range) -> list[tuple[Box, str]]:
    """The boxes that can be seen, each with its classes."""
    spans = ((box, position(box.start, box.end, hours)) for box in boxes)
    return [
        (box, f"{span} lane-{box.lane} lanes-{box.lanes}" if box.lanes > 1 else span)
        for box, span in spans
        if span
    ]


async def stylesheet() -> Response:
    return Response(_rules(), media_type="text/css")


@cache
def _rules() -> str:
    minutes, lanes = range(0, WHOLE_DAY + 1, _STEP), range(_MOST_LANES + 1)
    scales = {"from": minutes, "to": minutes, "lane": lanes, "lanes": lanes}
    rules = (f".{name}-{n}{{--{name}:{n}}}" for name, scale in scales.items() for n in scale)
    return "\n".join(rules)

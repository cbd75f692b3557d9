"""Puts a calendar's busy times in place of those that it gave before."""

import datetime as dt
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from decroche.agenda.blocks import Blocks
from decroche.clock import Clock
from decroche.imports.remarks import Outcome, remark
from decroche.imports.rows import Reading
from decroche.imports.undo_log import UndoLog, amend_import, hash_of, list_imports
from decroche.records.base import in_batches, load
from decroche.records.clinic import Clinic, Practitioner
from decroche.records.collections import DAYS
from decroche.records.day import Day, Entry, Span, overlaps
from decroche.records.imports import BusyTime, CalendarChange
from decroche.storage.documents import Store

_FARTHEST_BUSY = dt.timedelta(days=5 * 365)
_EVENTS_REMEMBERED = 200
_TIMES_PER_CHANGE = 2_000


@dataclass(frozen=True)
class BusyWriter:
    store: Store
    clinic: Clinic
    clock: Clock
    outcome: Outcome
    log: UndoLog

    async def write(self, reading: Reading) -> None:
        for row in reading.busy:
            self.outcome.note(row.place, "created")
        # A file that could not be read says nothing of what is free.
        if reading.owner and (reading.busy or not reading.errors):
            await self._replace(reading, reading.owner)

    async def _replace(self, reading: Reading, owner: Practitioner) -> None:
        now = self.clock()
        window = reading.window or Span(now - _FARTHEST_BUSY, now + _FARTHEST_BUSY)
        spans = _merged((each.span for each in reading.busy), window)
        days = await self.store.query(DAYS.where(self.clinic.id, practitioner=owner.id))
        entries = [entry for each in days for entry in load(Day, each).entries]
        calendars: dict[str, list[Entry]] = defaultdict(list)
        for entry in (each for each in entries if each.kind == "busy"):
            calendars[entry.label].append(entry)
        name = self.outcome.calendar = await self._name(reading, owner, calendars, spans, window)
        if replaced := calendars.get(name, []):
            self.outcome.warnings.append(remark("replaces", count=len(replaced), name=name))
        self._warn_of_covered([e for e in entries if e.is_appointment and e.end > now], spans)
        events = tuple(sorted(map(hash_of, reading.event_ids))[:_EVENTS_REMEMBERED])
        known_by = {"practitioner": owner.id, "calendar": name, "events": events}
        await amend_import(self.store, self.clinic.id, self.log.record.id, **known_by)
        if _edges(Span(each.start, each.end) for each in replaced) != _edges(spans):
            await self._keep(replaced)
        await Blocks(self.store, self.clinic, self.clock).replace_busy(owner, name, spans)

    async def _name(
        self,
        reading: Reading,
        owner: Practitioner,
        calendars: dict[str, list[Entry]],
        spans: list[Span],
        window: Span,
    ) -> str:
        """With no name, it replaces a calendar only if most of that one's events or times recur."""
        if reading.is_calendar_named:
            return reading.calendar
        default, events = reading.calendar, set(map(hash_of, reading.event_ids))
        imports = await list_imports(self.store, self.clinic.id, self.clock())
        standing = [e for e in imports if e.practitioner == owner.id and not e.undone_at]
        last_events = {each.calendar: each.events for each in reversed(standing)}
        shares = {
            name: max(
                _share([each in events for each in last_events.get(name, ())]),
                _share([_is_within(e, spans) for e in entries if overlaps(e, window)]),
            )
            for name, entries in calendars.items()
            if name.rstrip("0123456789 ") == default
        }
        if shares and max(shares.values()) > 1 / 2:
            return max(shares, key=shares.__getitem__)
        names = (default if number == 1 else f"{default} {number}" for number in count(1))
        name = next(each for each in names if each not in calendars)
        if shares:
            self.outcome.warnings.append(remark("unnamed", name=name, known=", ".join(shares)))
        return name

    def _warn_of_covered(self, appointments: list[Entry], spans: list[Span]) -> None:
        for entry in appointments:
            following = bisect(spans, entry.start, key=lambda each: each.end)
            if following < len(spans) and spans[following].start < entry.end:
                start = f"{self.clinic.local(entry.start):%Y-%m-%d %H:%M}"
                self.outcome.warnings.append(remark("covers", start=start))

    async def _keep(self, replaced: list[Entry]) -> None:
        """Before any day changes, so that an import which is cut short can be undone."""
        times = [BusyTime(start=each.start, end=each.end) for each in replaced]
        parts = list(in_batches(times, _TIMES_PER_CHANGE)) or [[]]
        await self.store.commit(
            [self.log.keep(CalendarChange(before=tuple(e)), None) for e in parts]
        )


def _merged(spans: Iterable[Span], window: Span) -> list[Span]:
    """Cut to the window and joined where they overlap, so that no file can swell a day."""
    first, last = _utc(window.start), _utc(window.end)
    cut = ((max(_utc(each.start), first), min(_utc(each.end), last)) for each in spans)
    merged: list[Span] = []
    for start, end in sorted(each for each in cut if each[0] < each[1]):
        if merged and start < merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(end, merged[-1].end))
        else:
            merged.append(Span(start, end))
    return merged


def _edges(spans: Iterable[Span]) -> set[dt.datetime]:
    """Where busy time starts or stops. Days store it cut at midnight, which is neither."""
    edges: set[dt.datetime] = set()
    for each in spans:
        edges ^= {each.start, each.end}
    return edges


def _share(answers: list[bool]) -> float:
    return sum(answers) / len(answers) if answers else 0


def _is_within(entry: Entry, spans: list[Span]) -> bool:
    """Exactly, but for a time that spans days: a week's leave covers another calendar's hours."""
    following = bisect(spans, entry.start, key=lambda each: each.end)
    if following == len(spans):
        return False
    span = spans[following]
    is_whole_day = entry.end - entry.start >= dt.timedelta(hours=23)
    is_inside = span.start <= entry.start and entry.end <= span.end
    return is_inside and (is_whole_day or (span.start, span.end) == (entry.start, entry.end))


def _utc(moment: dt.datetime) -> dt.datetime:
    return moment.astimezone(dt.UTC)

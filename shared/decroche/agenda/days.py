"""A change to some practitioners' days, gathered in memory and then written as one batch."""

import datetime as dt
from collections.abc import Callable

from decroche.agenda.availability import Slot, is_free
from decroche.agenda.changes import Change
from decroche.agenda.writes import day_write
from decroche.exceptions import SlotTakenError
from decroche.records.appointment import Appointment
from decroche.records.base import load
from decroche.records.clinic import Clinic
from decroche.records.collections import day_path
from decroche.records.day import Day, Entry
from decroche.storage.documents import Read, Write


def path_of_day(clinic_id: str, slot: Slot) -> str:
    return day_path(clinic_id, slot.practitioner.id, slot.start.date())


def day_of(clinic: Clinic, appointment: Appointment) -> str:
    return day_path(clinic.id, appointment.practitioner, clinic.local(appointment.start).date())


def days_touched(clinic: Clinic, change: Change) -> list[str]:
    taken = (path_of_day(clinic.id, slot) for slot in change.slots.values())
    return sorted({*taken, *(day_of(clinic, each) for each in change.leaves)})


class DaysChange:
    def __init__(self, clinic_id: str, read: Read, now: dt.datetime) -> None:
        self._clinic_id = clinic_id
        self._read = read
        self._now = now
        self._changed: dict[str, Day] = {}

    def take(
        self,
        slot: Slot,
        entry_id: str,
        held_until: dt.datetime | None = None,
        *,
        despite: frozenset[str] = frozenset(),
    ) -> None:
        """Hold or book the slot, in place of any hold with the same id."""
        self.release(slot, entry_id)
        path = path_of_day(self._clinic_id, slot)
        day = self.day(slot.practitioner.id, slot.start.date())
        if not is_free(slot, (each for each in day.entries if each.id not in despite), self._now):
            raise SlotTakenError(f"The slot at {slot.start} is no longer free.")
        entry = Entry(
            id=entry_id,
            start=slot.start,
            end=slot.end,
            held_until=held_until,
            capacity=slot.capacity,
        )
        self._set(path, day, [*day.entries, entry])

    def day(self, practitioner_id: str, date: dt.date) -> Day:
        stored = self._day(day_path(self._clinic_id, practitioner_id, date))
        return stored or Day(practitioner=practitioner_id, day=date)

    def impose(self, practitioner_id: str, date: dt.date, entry: Entry) -> None:
        """Add time that is taken whatever else is there, in place of any entry with its id."""
        day = self.day(practitioner_id, date)
        others = [each for each in day.entries if each.id != entry.id]
        self._set(day_path(self._clinic_id, practitioner_id, date), day, [*others, entry])

    def remove(self, path: str, is_unwanted: Callable[[Entry], bool]) -> None:
        if day := self._day(path):
            kept = [each for each in day.entries if not is_unwanted(each)]
            if len(kept) < len(day.entries):
                self._set(path, day, kept)

    def release(self, slot: Slot, entry_id: str) -> None:
        """Drop a hold. A booking with that id stays."""
        path = path_of_day(self._clinic_id, slot)
        self.remove(path, lambda each: each.id == entry_id and each.held_until is not None)

    def vacate(self, path: str, appointment_id: str) -> None:
        self.remove(path, lambda each: each.id == appointment_id and each.is_appointment)

    def writes(self) -> list[Write]:
        return [day_write(path, day, self._read[path]) for path, day in self._changed.items()]

    def _day(self, path: str) -> Day | None:
        document = self._read[path]
        return self._changed.get(path) or (load(Day, document) if document else None)

    def _set(self, path: str, day: Day, entries: list[Entry]) -> None:
        # Holds that have run out leave with the day's next write, so nothing has to sweep them.
        current = (each for each in entries if each.blocks_at(self._now))
        in_order = tuple(sorted(current, key=lambda each: each.start))
        self._changed[path] = day.model_copy(update={"entries": in_order})

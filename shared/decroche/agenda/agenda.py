"""One clinic's agenda: search, hold, then write. Each change is one atomic, idempotent write.

A change is checked against the settings, the days, the patient and their appointments as they have
just been read, and its batch fails if any of them has changed since.
"""

import asyncio
import datetime as dt
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Protocol

from decroche.agenda.allowances import Allowances
from decroche.agenda.availability import Openings, Search, Slot, Timetable
from decroche.agenda.batches import Batch, is_written, paths_to_read, stored_appointments
from decroche.agenda.changes import Booking, Caller, Cancellation, Change, Move
from decroche.agenda.conflicts import tick_writes
from decroche.agenda.days import DaysChange, path_of_day
from decroche.agenda.series import Series, Weekly, lay_out
from decroche.agenda.writes import restamped
from decroche.clock import Clock, system_clock
from decroche.exceptions import (
    ConflictError,
    FormatError,
    PatientChangedError,
    SlotTakenError,
    StoreError,
)
from decroche.messaging import outbox
from decroche.messaging.inbox import Inbox, item_writes
from decroche.messaging.text_limits import why_unreachable
from decroche.records import queries
from decroche.records.appointment import Appointment, Evidence
from decroche.records.base import load, save
from decroche.records.clinic import Clinic
from decroche.records.collections import clinic_path, patient_path
from decroche.records.item import Item
from decroche.records.patient import Patient, Patients
from decroche.records.quotas import Attempts
from decroche.storage.documents import (
    Document,
    Query,
    Read,
    Store,
    Write,
    read_paths,
    unchanged,
    until_committed,
)

_HOLD = dt.timedelta(minutes=5)
_MOST_RACES_LOST_TO_THE_CLINIC = 2


class Courier(Protocol):
    """Whoever takes texts out of the outbox."""

    def serves(self, clinic: Clinic) -> bool:
        """Whether this clinic's texts will reach anyone."""

    def wake(self, clinic: Clinic) -> None:
        """A text may be waiting. This neither blocks nor raises."""

    def page(self, clinic: Clinic, alert: Item | None = None) -> None:
        """A page may be due, and the store may not have `alert`. This neither blocks nor raises."""


class Agenda:
    def __init__(
        self,
        store: Store,
        clinic: Clinic,
        clock: Clock = system_clock,
        *,
        courier: Courier | None = None,
    ) -> None:
        self.clinic = clinic
        self.clock = clock
        self.patients = Patients(store, clinic.id)
        self.inbox = Inbox(store, clinic.id, partial(courier.page, clinic) if courier else None)
        self.attempts = Attempts(store, clinic.id)
        self.allowances = Allowances(store, clinic.id, clock)
        self._store = store
        self._courier = courier
        self._latest, self._latest_version = clinic, ""
        """The settings as they were last read. `clinic` stays as it was when the call began."""
        self._read_ahead: dict[str, Document] = {}
        """The patient of the change that is held, by the change's id."""

    def timetable(self) -> Timetable:
        return Timetable(self.clinic, self.clock())

    # Searching. A caller's own hold hides nothing from them.

    async def find_slots(self, search: Search, *, own_hold: str | None = None) -> list[Slot]:
        """Return a few of the earliest free slots."""
        openings = Openings(self._latest, search, self.clock(), own_hold)
        for days in openings.windows():
            if offers := openings.offers(days, await read_paths(self._store, openings.paths(days))):
                return offers
        return []

    async def find_series(
        self, first: Slot, count: int, weekly: Weekly, *, own_hold: str | None = None
    ) -> tuple[Series, Read]:
        """The days that were read are for `hold`."""
        search = Search(first.visit_type, first.start.date(), practitioner=first.practitioner)
        openings = Openings(self._latest, search, self.clock(), own_hold)
        days = [each for each in openings.days() if each.weekday() in weekly]
        read = await read_paths(self._store, openings.paths(days))
        last_day = max(days, default=search.first_day)
        return lay_out(first, count, weekly, last_day, partial(openings.free_on, read=read)), read

    # Holding

    async def read_days(self, slots: Iterable[Slot], caller: Caller | None = None) -> Read:
        """For `hold`, while other things are being read."""
        paths = [clinic_path(self.clinic.id), *self._paths_of(slots)]
        read = await read_paths(self._store, [*paths, *self.allowances.paths(caller)])
        self.allowances.take_salt(read)
        return read

    async def hold(
        self, booking: Change, *, instead_of: Change | None = None, read: Read | None = None
    ) -> None:
        """Keep every slot for a few minutes, or raise `SlotTakenError` or `LimitReachedError`.

        `read` saves a round trip if it has every day that changes. Should one of them have changed
        since, the write is refused, and they are read again.
        """
        holding = self._change_holds(instead_of, booking, read or {})
        await asyncio.gather(holding, self._read_patient_ahead(booking))

    async def release(self, booking: Change) -> None:
        await self._change_holds(booking, None, {})

    # Writing

    async def book(self, booking: Booking, evidence: Evidence) -> Appointment:
        return (await self.write(booking, evidence))[0]

    async def move(self, move: Move, evidence: Evidence) -> Appointment:
        return (await self.write(move, evidence))[0]

    async def cancel(self, cancellation: Cancellation, evidence: Evidence) -> list[Appointment]:
        return await self.write(cancellation, evidence)

    async def write(self, change: Change, evidence: Evidence) -> list[Appointment]:
        """Write all of the change, or raise `SlotTakenError` or `AppointmentChangedError`.

        A hold that has run out is no obstacle while the slot is still free. Writing the same id
        again changes nothing, and returns the same appointments. A caller's booking may also raise
        `LimitReachedError`.
        """
        attempt = partial(self._write, change, evidence, set())
        try:
            appointments = await until_committed(attempt)
        except StoreError:  # Perhaps only the reply was lost. Reading again will tell.
            appointments = await until_committed(attempt)
        self._wake_the_courier()
        return appointments

    def can_text(self, phone: str) -> bool:
        is_served = self._courier is None or self._courier.serves(self.clinic)
        return is_served and self.clinic.sms.enabled and not why_unreachable(self.clinic, phone)

    async def send_code(self, phone: str, code: str, caller: Caller | None = None) -> bool:
        """Return whether it is on its way."""
        if not self.can_text(phone):
            return False
        if caller and not await self.allowances.spend(caller, self.clinic, "code"):
            return False
        is_queued = await outbox.queue_code(self._store, self.clinic, phone, code, self.clock())
        self._wake_the_courier()
        return is_queued

    # Reading

    async def appointments(self) -> list[tuple[Appointment, Patient | None]]:
        """All but those that were cancelled. An earlier release could lose one's patient."""
        booked = await self._booked(queries.all_appointments(self.clinic.id))
        patients = await self.patients.among(each.patient_id for each in booked)
        return [(each, patients.get(each.patient_id)) for each in booked]

    async def appointments_of(self, patient_id: str) -> list[Appointment]:
        """It follows a patient who has been merged into another record."""
        patient, theirs = await asyncio.gather(
            self.patients.current(patient_id), self._booked_for(patient_id)
        )
        current_id = patient.fields["id"] if patient else patient_id
        return theirs if current_id == patient_id else await self._booked_for(current_id)

    async def rest_of_series(self, series_id: str) -> list[Appointment]:
        sessions = await self._booked(queries.appointments_in_series(self.clinic.id, series_id))
        return [each for each in sessions if each.is_coming(self.clock())]

    async def count_coming(self, booker: str) -> int:
        """Count the bookings to come that this number has made. A series is one."""
        found = await self._booked(queries.appointments_booked_by(self.clinic.id, booker))
        coming = (each for each in found if each.is_coming(self.clock()))
        return len({each.series_id or each.id for each in coming})

    async def _booked_for(self, patient_id: str) -> list[Appointment]:
        return await self._booked(queries.appointments_of_patient(self.clinic.id, patient_id))

    async def _booked(self, query: Query) -> list[Appointment]:
        found = (load(Appointment, each) for each in await self._store.query(query))
        return sorted((each for each in found if each.state == "booked"), key=lambda a: a.start)

    async def _change_holds(self, old: Change | None, new: Change | None, read_ahead: Read) -> None:
        released, held = old.slots if old else {}, new.slots if new else {}
        despite = frozenset(each.id for each in new.leaves) if new else frozenset()
        caller = next((each.caller for each in (new, old) if isinstance(each, Booking)), None)
        paths = self._paths_of([*released.values(), *held.values()])
        paths += [clinic_path(self.clinic.id)] if held else []
        paths += self.allowances.paths(caller)

        async def write(read: Read) -> None:
            if held:
                self._check_on_offer(held.values(), self._clinic_in(read))
            days = DaysChange(self.clinic.id, read, self.clock())
            for hold_id, slot in released.items():
                days.release(slot, hold_id)
            for hold_id, slot in held.items():
                days.take(slot, hold_id, self.clock() + _HOLD, despite=despite)
            writes = days.writes()
            if caller:
                allowance = await self.allowances.open(caller, self._latest, read)
                allowance.release(released)
                if new:
                    await allowance.take(new, self.clock() + _HOLD)
                writes += allowance.writes()
            if writes:
                await self._store.commit(writes)

        async def read_and_write() -> None:
            await write(await read_paths(self._store, paths))

        if all(each in read_ahead for each in paths):
            with suppress(ConflictError):
                await write(read_ahead)
                return
        await until_committed(read_and_write)

    def _check_on_offer(self, slots: Iterable[Slot], clinic: Clinic) -> None:
        timetable = Timetable(clinic, self.clock())
        for slot in slots:
            if not timetable.allows(slot):
                raise SlotTakenError(f"The slot at {slot.start} can no longer be booked.")

    def _clinic_in(self, read: Read) -> Clinic:
        document = read[clinic_path(self.clinic.id)]
        if document and document.version != self._latest_version:
            self._latest, self._latest_version = load(Clinic, document), document.version
        return self._latest

    async def _write(
        self, change: Change, evidence: Evidence, clinics_seen: set[Document | None]
    ) -> list[Appointment]:
        paths = [*paths_to_read(self.clinic, change), *self.allowances.paths(change.caller)]
        read, (on_file, theirs), ticks = await asyncio.gather(
            read_paths(self._store, paths),
            self._patient_with_appointments(change),
            tick_writes(self._store, self.clinic.id, {e.id for e in change.leaves}, self.clock()),
        )
        stored = stored_appointments(self.clinic, change, read)
        if is_written(change, stored):
            return stored
        if on_file and stored and on_file.fields["id"] != stored[0].patient_id:
            on_file = await self.patients.current(stored[0].patient_id)
            theirs = await self._not_to_overlap(change, on_file)
        patient, patient_writes = self._patient_written(change, on_file, evidence)
        clinic, now = self._clinic_in(read), self.clock()
        batch = Batch(clinic, change, read, stored, patient, theirs, evidence, now)
        items = await item_writes(self._store, clinic.id, batch.items)
        ticks = [each for each in ticks if each.path not in {item.path for item in items}]
        counts = []
        if change.caller:
            allowance = await self.allowances.open(change.caller, clinic, read)
            await allowance.take(change)
            batch.text_share = allowance.take_text(change, patient)
            counts = allowance.writes()
        writes = [*batch.writes(), *patient_writes, *items, *ticks, *counts]
        await self._store.commit([*self._relying_on_the_clinic(read, clinics_seen), *writes])
        return batch.appointments

    def _relying_on_the_clinic(self, read: Read, seen: set[Document | None]) -> list[Write]:
        """An import restamps it with every batch, and a yes must not wait for the last of them.

        Imports and changes of hours both look afterwards for what was booked meanwhile.
        """
        path = clinic_path(self.clinic.id)
        seen.add(read[path])
        return [unchanged(path, read[path])] if len(seen) <= _MOST_RACES_LOST_TO_THE_CLINIC else []

    async def _read_patient_ahead(self, change: Change) -> None:
        """The patient must be read before their appointments. Here that costs no round trip."""
        with suppress(StoreError, FormatError):  # The write will read them.
            on_file = await self._patient_of(change) if change.slots else None
            self._read_ahead = {change.id: on_file} if on_file else {}

    async def _patient_with_appointments(
        self, change: Change
    ) -> tuple[Document | None, list[Appointment]]:
        on_file = self._read_ahead.pop(change.id, None) or await self._patient_of(change)
        return on_file, await self._not_to_overlap(change, on_file)

    async def _not_to_overlap(self, change: Change, on_file: Document | None) -> list[Appointment]:
        if on_file is None or isinstance(change, Cancellation) or change.may_overlap:
            return []
        return await self._booked_for(on_file.fields["id"])

    async def _patient_of(self, change: Change) -> Document | None:
        if not isinstance(change, Booking):
            return await self.patients.current(change.leaves[0].patient_id)
        if change.patient_id:
            return await self.patients.current(change.patient_id)
        if change.is_another:
            return None
        for document in await self.patients.documents_with_number(change.phone):
            known = load(Patient, document)
            if known.is_meant_by(change.patient_name, change.phone, change.birth_date):
                return document
        return None

    def _patient_written(
        self, change: Change, on_file: Document | None, evidence: Evidence
    ) -> tuple[Patient | None, list[Write]]:
        """A booking proves nothing, so it alters no field of a patient on file.

        A birth date added that way would open their appointments to whoever added it.
        """
        if on_file:
            return load(Patient, on_file), restamped(on_file)
        if not isinstance(change, Booking):
            return None, []
        # A caller whose record went during the call has still said yes, and gets a new one.
        if change.patient_id and not evidence.call_id:
            raise PatientChangedError("The patient is no longer on file.")
        patient = Patient(
            id=change.id,
            first_name=change.first_name,
            last_name=change.last_name,
            phone=change.phone,
            birth_date=change.birth_date,
            is_entered_by_staff=evidence.given_by == "staff",
            added_by_caller_at=self.clock() if change.caller else None,
        )
        return patient, [save(patient_path(self.clinic.id, patient.id), patient)]

    def _wake_the_courier(self) -> None:
        if self._courier:
            self._courier.wake(self.clinic)

    def _paths_of(self, slots: Iterable[Slot]) -> list[str]:
        return sorted({path_of_day(self.clinic.id, slot) for slot in slots})

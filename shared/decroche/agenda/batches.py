"""The rules for a caller's or a member's change, and everything that it writes."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from decroche.agenda.availability import Timetable
from decroche.agenda.changes import (
    Booking,
    Cancellation,
    Change,
    Move,
    amended,
    new_appointment,
    place_of,
    position,
    unproved,
)
from decroche.agenda.conflicts import (
    PatientBusyError,
    contact_item,
    is_displaced,
    overlap_item,
    overlaps,
    say_appointment,
)
from decroche.agenda.days import DaysChange, day_of, days_touched
from decroche.agenda.writes import appointment_write
from decroche.exceptions import AppointmentChangedError, SlotTakenError
from decroche.messaging import outbox
from decroche.messaging.text_limits import Share
from decroche.records.appointment import Appointment, Evidence
from decroche.records.base import load
from decroche.records.clinic import Clinic
from decroche.records.collections import appointment_path, clinic_path
from decroche.records.item import Item, item_write
from decroche.records.patient import Patient
from decroche.storage.documents import Read, Write


def paths_to_read(clinic: Clinic, change: Change) -> list[str]:
    """In one read, or a twin request that commits in between would look like a rival."""
    return [clinic_path(clinic.id), *_paths(clinic, change), *days_touched(clinic, change)]


def stored_appointments(clinic: Clinic, change: Change, read: Read) -> list[Appointment]:
    return [load(Appointment, each) for path in _paths(clinic, change) if (each := read[path])]


def is_written(change: Change, stored: Sequence[Appointment]) -> bool:
    if isinstance(change, Booking):
        return bool(stored)
    return any(amendment.id == change.id for each in stored for amendment in each.history)


def _paths(clinic: Clinic, change: Change) -> list[str]:
    ids = [each.id for each in change.leaves] or list(change.slots)
    return [appointment_path(clinic.id, each) for each in ids]


@dataclass
class Batch:
    """Raises `SlotTakenError` or `AppointmentChangedError` if the change no longer fits."""

    clinic: Clinic
    """As it is in `read`."""
    change: Change
    read: Read
    stored: list[Appointment]
    patient: Patient | None
    """None for an appointment that an earlier release left without its patient."""
    theirs: list[Appointment]
    """The patient's appointments that the change must not overlap."""
    evidence: Evidence
    now: dt.datetime
    text_share: Share | None = "patients"
    """None if the caller has had all their texts."""

    def __post_init__(self) -> None:
        self._is_by_staff = self.evidence.given_by == "staff"
        self._check_still_possible()
        self.appointments = self._appointments()
        self._days = self._days_changed()
        self.items = [*self._overlap_items(), *self._contact_items()]
        """They may exist already, so they are left out of `writes`."""

    def writes(self) -> list[Write]:
        clinic_id = self.clinic.id
        saved = (
            appointment_write(clinic_id, each, self.read[appointment_path(clinic_id, each.id)])
            for each in self.appointments
        )
        return [
            *self._days.writes(),
            *saved,
            *self._texts(),
            *self._late_notice(self.appointments[0]),
        ]

    def _check_still_possible(self) -> None:
        timetable = Timetable.for_staff(self.clinic, self.now) if self._is_by_staff else None
        for slot in self.change.slots.values():
            if slot.start <= self.now or (timetable and not timetable.allows(slot)):
                raise SlotTakenError(f"The slot at {slot.start} cannot be booked.")
        if list(map(position, self.stored)) != list(map(position, self.change.leaves)):
            raise AppointmentChangedError("The appointment has been moved or cancelled meanwhile.")

    def _appointments(self) -> list[Appointment]:
        match self.change:
            case Booking():
                return self._booked(self.change)
            case Move(slots=slots):
                places = (place_of(slot) | {"attendance": None} for slot in slots.values())
                return list(map(self._amended, self.stored, places))
            case Cancellation():
                return [self._amended(each, {"state": "cancelled"}) for each in self.stored]

    def _booked(self, booking: Booking) -> list[Appointment]:
        assert self.patient
        booked_by = booking.booked_by or unproved(booking.phone)
        shared = {
            "series_id": booking.id if booking.later else None,
            "booked_by": booked_by if self.evidence.call_id else None,
        }
        return [
            new_appointment(each, self.patient.id, place_of(slot) | shared, self.evidence, self.now)
            for each, slot in booking.slots.items()
        ]

    def _amended(self, before: Appointment, fields: dict[str, object]) -> Appointment:
        is_late = before.start - self.now < dt.timedelta(hours=self.clinic.late_cancellation_hours)
        return amended(
            before, fields, self.evidence, self.now, change_id=self.change.id, is_late=is_late
        )

    def _days_changed(self) -> DaysChange:
        days = DaysChange(self.clinic.id, self.read, self.now)
        for appointment in self.change.leaves:
            days.vacate(day_of(self.clinic, appointment), appointment.id)
        for index, (hold_id, slot) in enumerate(self.change.slots.items()):
            days.release(slot, hold_id)
            days.take(slot, self.appointments[index].id)
        return days

    def _overlap_items(self) -> list[Item]:
        """A refusal would tell an unidentified caller where the patient is, so staff are told."""
        if self.patient is None or isinstance(self.change, Cancellation):
            return []
        leaving = {each.id for each in self.change.leaves}
        found = list(overlaps(self.appointments, (e for e in self.theirs if e.id not in leaving)))
        if found and (self._is_by_staff or self.change.is_identified):
            raise PatientBusyError([rival for _, rival in found])
        return [overlap_item(self.clinic, self.patient, each, self.now) for each in found]

    def _contact_items(self) -> list[Item]:
        """A caller's yes stands even if the hours changed during the read-back."""
        return [
            contact_item(self.clinic, each, self.patient, self.now)
            for each in self.appointments
            if self.patient and each.state == "booked" and is_displaced(self.clinic, each)
        ]

    def _texts(self) -> list[Write]:
        if self.patient is None:
            return []
        first = self.appointments[0]
        action = "book" if isinstance(self.change, Booking) else first.history[-1].action
        about = self.change.id, self.patient, self.appointments
        return outbox.texts_about(self.clinic, action, *about, self.now, share=self.text_share)

    def _late_notice(self, first: Appointment) -> list[Write]:
        is_late = first.state == "cancelled" and first.history[-1].is_late
        # An unproved caller can cancel only what they have just booked, and could fill the inbox.
        is_just_booked = self.change.caller is not None and not self.change.caller.proved
        if self._is_by_staff or self.patient is None or not is_late or is_just_booked:
            return []
        item = Item(
            id=self.change.id,
            kind="late_cancellation",
            text=say_appointment(self.clinic, first),
            name=self.patient.name,
            phone=self.patient.phone,
            patient_id=self.patient.id,
            call_id=self.evidence.call_id,
            created_at=self.now,
        )
        return [item_write(self.clinic.id, item)]

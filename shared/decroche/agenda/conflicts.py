"""Appointments at a time when their practitioner no longer works.

They stay in the agenda, since only a person can tell their patients.

A patient who is expected in two places at once.
"""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence

from decroche.agenda.days import day_of
from decroche.exceptions import SlotTakenError
from decroche.language.wording import say_slot
from decroche.records import queries
from decroche.records.appointment import Appointment
from decroche.records.base import load, map_key
from decroche.records.clinic import Clinic
from decroche.records.collections import appointment_path, patient_path
from decroche.records.day import Day
from decroche.records.item import Item, item_path, item_write
from decroche.records.patient import Patient
from decroche.storage.documents import Document, Store, Write

_ITEM_PREFIX = "hours_"


def contact_id(appointment_id: str) -> str:
    """The id of the inbox item that asks staff to tell this appointment's patient."""
    return f"{_ITEM_PREFIX}{appointment_id}"


def is_contact(item: Item) -> bool:
    return item.id.startswith(_ITEM_PREFIX)


async def days_to_come(store: Store, clinic: Clinic, now: dt.datetime) -> list[Day]:
    """Those that have an appointment which is not over, with no other entry."""
    query = queries.days_between(clinic.id, clinic.local(now).date(), dt.date.max)
    days = (load(Day, each) for each in await store.query(query))
    return [
        day.model_copy(update={"entries": entries})
        for day in days
        if (entries := tuple(e for e in day.entries if e.is_appointment and e.end > now))
    ]


def displaced_among(days: Sequence[Day], clinic: Clinic) -> set[str]:
    """Return appointments' ids."""
    holidays = {date for date in {day.day for day in days} if clinic.is_holiday(date)}
    return {
        entry.id
        for day in days
        for entry in day.entries
        if day.day in holidays or not _is_worked(clinic, day.practitioner, entry.start, entry.end)
    }


def is_displaced(clinic: Clinic, appointment: Appointment) -> bool:
    who, start, end = appointment.practitioner, appointment.start, appointment.end
    return clinic.is_holiday(clinic.local(start).date()) or not _is_worked(clinic, who, start, end)


async def contact_writes(
    store: Store, clinic: Clinic, displaced: set[str], restored: set[str], now: dt.datetime
) -> list[Write]:
    """Open an item for each displaced appointment, and close those of the restored."""
    documents = await store.get([appointment_path(clinic.id, e) for e in displaced | restored])
    found = {each.id: each for each in (load(Appointment, e) for e in documents if e)}
    items = await store.get([item_path(clinic.id, contact_id(each)) for each in found])
    paths = {patient_path(clinic.id, each.patient_id) for each in found.values()}
    on_file = (load(Patient, each) for each in await store.get(list(paths)) if each)
    patients = {each.id: each for each in on_file}
    writes = []
    for appointment, stored in zip(found.values(), items, strict=True):
        if appointment.id in displaced and (patient := patients.get(appointment.patient_id)):
            writes.append(
                item_write(clinic.id, contact_item(clinic, appointment, patient, now), stored)
            )
        elif stored and load(Item, stored).state == "open":
            writes.append(_closed(clinic.id, stored, now))
    return writes


async def tick_writes(
    store: Store, clinic_id: str, appointment_ids: set[str], now: dt.datetime
) -> list[Write]:
    """Close the items that ask staff to contact these appointments' patients, as they leave."""
    documents = await store.query(queries.open_contacts(clinic_id)) if appointment_ids else []
    theirs = (each for each in documents if each.fields["appointment_id"] in appointment_ids)
    return [_closed(clinic_id, each, now) for each in theirs]


def _closed(clinic_id: str, stored: Document, now: dt.datetime) -> Write:
    fields = {"state": "done", "done_at": now.astimezone(dt.UTC)}
    return item_write(clinic_id, load(Item, stored).model_copy(update=fields), stored)


async def is_called_off(store: Store, clinic: Clinic, appointment: Appointment) -> bool:
    """Tell whether staff have put a block, an absence or a closure over it.

    Working hours count only if they changed under it, since an import may have given it outside
    them. A calendar does not count: it may be a copy of this very agenda.
    """
    start, end = appointment.start, appointment.end
    paths = [day_of(clinic, appointment), item_path(clinic.id, contact_id(appointment.id))]
    document, contact = await store.get(paths)
    days = [load(Day, document)] if document else []
    blocks = (each for day in days for each in day.entries if each.kind == "block")
    return (
        any(each.start < end and start < each.end for each in blocks)
        or is_away(clinic, appointment.practitioner, start, end)
        or (contact is not None and appointment.id in displaced_among(days, clinic))
    )


def is_away(clinic: Clinic, practitioner_id: str, start: dt.datetime, end: dt.datetime) -> bool:
    practitioner = clinic.practitioner(practitioner_id)
    day = clinic.local(start).date()
    absences = (*clinic.closures, *(practitioner.absences if practitioner else ()))
    parts = [e.hours.on(day, clinic.zone) if e.hours else None for e in absences if e.covers(day)]
    return any(each is None or (each[0] < end and start < each[1]) for each in parts)


def _is_worked(clinic: Clinic, practitioner_id: str, start: dt.datetime, end: dt.datetime) -> bool:
    practitioner = clinic.practitioner(practitioner_id)
    if practitioner is None:
        return False
    day, worked_until = clinic.local(start).date(), start
    # One period may start where another ends.
    for opens, closes in sorted(each.on(day, clinic.zone) for each in practitioner.periods_on(day)):
        if opens <= worked_until < closes:
            worked_until = closes
    return end <= worked_until and not is_away(clinic, practitioner_id, start, end)


def contact_item(
    clinic: Clinic, appointment: Appointment, patient: Patient, now: dt.datetime
) -> Item:
    return Item(
        id=contact_id(appointment.id),
        kind="to_contact",
        text=say_appointment(clinic, appointment),
        name=patient.name,
        phone=patient.phone or None,
        patient_id=patient.id,
        appointment_id=appointment.id,
        created_at=now,
    )


def say_appointment(clinic: Clinic, appointment: Appointment) -> str:
    who = clinic.practitioner(appointment.practitioner)
    name = who.name if who else appointment.practitioner
    return say_slot(clinic.local(appointment.start), name, clinic.language)


Overlap = tuple[Appointment, Appointment]


class PatientBusyError(SlotTakenError):
    def __init__(self, appointments: list[Appointment]) -> None:
        super().__init__("The patient has another appointment at that time.")
        self.appointments = appointments


def overlaps(new: Iterable[Appointment], others: Iterable[Appointment]) -> Iterator[Overlap]:
    """Pair each of one patient's new appointments with the first other that it overlaps."""
    standing = [each for each in others if each.state == "booked"]
    for one in (each for each in new if each.state == "booked"):
        rivals = (e for e in standing if e.id != one.id and e.start < one.end and one.start < e.end)
        if rival := next(rivals, None):
            yield one, rival


def overlap_item(clinic: Clinic, patient: Patient, overlap: Overlap, now: dt.datetime) -> Item:
    """It has the same id whichever of the two came first."""
    key = map_key(" ".join(sorted(f"{each.id} {each.start}" for each in overlap)))
    return Item(
        id=f"overlap_{key}",
        kind="overlap",
        text=" / ".join(say_appointment(clinic, each) for each in overlap),
        name=patient.name,
        phone=patient.phone or None,
        patient_id=patient.id,
        appointment_id=overlap[0].id,
        created_at=now,
    )

"""Imported appointments that a later export no longer lists.

Many programs leave out what was cancelled, but so does an export of one agenda or one status. So
nothing is cancelled: staff are asked.
"""

import datetime as dt
from collections import Counter
from collections.abc import Collection, Mapping

from decroche.agenda.blocks import Span
from decroche.agenda.conflicts import say_appointment
from decroche.imports.appointment_plan import is_ours
from decroche.imports.dates import YEARS
from decroche.imports.outcome import Outcome
from decroche.imports.remarks import remark
from decroche.imports.rows import Reading
from decroche.messaging.inbox import Inbox
from decroche.records import queries
from decroche.records.appointment import Appointment
from decroche.records.base import load, rewrite
from decroche.records.clinic import Clinic
from decroche.records.item import Item, item_path
from decroche.records.patient import Patient
from decroche.storage.documents import Store

_ITEM_PREFIX = "vanished_"


def is_about_a_vanished(item: Item) -> bool:
    return item.id.startswith(_ITEM_PREFIX)


def find_vanished(
    reading: Reading,
    own_sources: Collection[str],
    stored: Mapping[str, Appointment],
    listed: Collection[str],
    clinic: Clinic,
    now: dt.datetime,
) -> list[Appointment]:
    """Those to come, of this source and within the file's days."""
    if not reading.appointments:
        return []
    # What an earlier release imported names no source. It is this one if the file lists some.
    sources = {*own_sources, *(None for each in listed if _is_older(stored[each]))}
    days = _days_covered(reading, clinic)
    unlisted = (each for each in stored.values() if each.id not in listed)
    return [
        each
        for each in sorted(unlisted, key=lambda each: each.start)
        if is_ours(each)
        and (each.file_row and each.file_row.source) in sources
        and each.is_coming(now)
        and days.start <= each.start < days.end
    ]


async def report_vanished(
    store: Store,
    clinic: Clinic,
    reading: Reading,
    vanished: list[Appointment],
    patients: Mapping[str, Patient],
    outcome: Outcome,
    now: dt.datetime,
) -> None:
    """A file with no row for a practitioner is probably not their agenda: that is only said."""
    in_file = {each.practitioner.id for each in reading.appointments if each.practitioner}
    for who, count in Counter(
        e.practitioner for e in vanished if e.practitioner not in in_file
    ).items():
        practitioner = clinic.practitioner(who)
        name = practitioner.name if practitioner else who
        outcome.warnings.append(remark("agenda_not_listed", name=name, count=count))
    for each in vanished:
        if each.practitioner in in_file and (patient := patients.get(each.patient_id)):
            start = f"{clinic.local(each.start):%Y-%m-%d %H:%M}"
            outcome.warnings.append(remark("vanished", name=patient.name, start=start))
            await Inbox(store, clinic.id).add(_item(clinic, each, patient, now))


async def withdraw_items(store: Store, clinic_id: str, listed: Collection[str]) -> None:
    """About appointments that a file lists again."""
    documents = await store.query(queries.inbox_items_of_kind(clinic_id, "follow_up"))
    items = (load(Item, each) for each in documents)
    back = [e.id for e in items if is_about_a_vanished(e) and e.appointment_id in listed]
    await rewrite(store, Item, (item_path(clinic_id, each) for each in back), lambda _: None)


def _is_older(appointment: Appointment) -> bool:
    return appointment.evidence.given_by == "import" and appointment.file_row is None


def _days_covered(reading: Reading, clinic: Clinic) -> Span:
    """From the first row's day to the last one's, unless the user gave a bound."""
    days = [each.span.start.date() for each in reading.appointments]
    bounds = (min(days), max(days) + dt.timedelta(days=1))
    first, end = (dt.datetime.combine(each, dt.time.min, clinic.zone) for each in bounds)
    if window := reading.window:
        first = window.start if window.start.year > YEARS[0] else first
        end = window.end if window.end.year <= YEARS[-1] else end
    return Span(first, end)


def _item(clinic: Clinic, appointment: Appointment, patient: Patient, now: dt.datetime) -> Item:
    return Item(
        id=_ITEM_PREFIX + appointment.id,
        kind="follow_up",
        text=remark("vanished_item", slot=say_appointment(clinic, appointment)).say(
            clinic.language
        ),
        name=patient.name,
        phone=patient.phone or None,
        patient_id=patient.id,
        appointment_id=appointment.id,
        created_at=now,
    )

"""Plans a file's appointments, and asks the agenda to write them.

Imported appointments that a later export no longer lists.

Many programs leave out what was cancelled, but so does an export of one agenda or one status. So
nothing is cancelled: staff are asked.
"""

import asyncio
import datetime as dt
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from decroche.agenda.bulk import BulkWriter, Edit, Refusal
from decroche.agenda.conflicts import say_appointment
from decroche.clock import Clock
from decroche.imports.appointment_plan import AppointmentIndex, Planner, Step, is_ours
from decroche.imports.dates import YEARS
from decroche.imports.patient_writer import FileSource, PatientResults, write_patients
from decroche.imports.remarks import Outcome, Remark, remark
from decroche.imports.rows import AppointmentRow, Reading
from decroche.imports.stored import read_appointments
from decroche.imports.undo_log import UndoLog, digest_of
from decroche.messaging.inbox import Inbox
from decroche.records.appointment import Appointment, made_by
from decroche.records.base import load, rewrite
from decroche.records.clinic import Clinic
from decroche.records.collections import INBOX
from decroche.records.day import Span
from decroche.records.erased_patients import ErasedPatients
from decroche.records.imports import AppointmentChange
from decroche.records.item import Item
from decroche.records.patient import Patient
from decroche.storage.documents import Store, Write


@dataclass(frozen=True)
class AppointmentWriter:
    store: Store
    clinic: Clinic
    clock: Clock
    outcome: Outcome
    log: UndoLog

    async def write(self, reading: Reading, erased: ErasedPatients) -> PatientResults:
        origins = FileSource(reading, self.log.record)
        stored = await read_appointments(self.store, self.clinic.id)
        index = AppointmentIndex(stored, reading.appointments, origins)
        failed = {each.place for each in reading.errors}
        rows = [each for each in reading.appointments if each.place not in failed]
        listings = [origins.of_person(e, index.holder_of(e), index.callers_at(e)) for e in rows]
        people = await write_patients(self.store, self.log, listings, erased)
        evidence = made_by("import", self.log.record.by)
        planner = Planner(index, origins, self.log, evidence, self.outcome)
        steps = await asyncio.to_thread(self._plan, rows, people, planner)
        await self._write(steps)
        self._warn_of_reminders(steps)
        # A row that could not be read, or was left out, is in the file all the same.
        written = (each.id for each in map(index.written_as, reading.cells) if each)
        listed, now = planner.listed.union(written), origins.now
        vanished = find_vanished(reading, index.sources, index.by_id, listed, self.clinic, now)
        await report_vanished(
            self.store, self.clinic, reading, vanished, people.before, self.outcome, now
        )
        await withdraw_items(self.store, self.clinic.id, listed)
        return people

    def _plan(
        self, rows: Sequence[AppointmentRow], people: PatientResults, planner: Planner
    ) -> list[Step]:
        known, errors = planner.index.match(people)
        # A row that fails still says that its appointment has not vanished.
        planner.listed.update(each.id for each in known.values())
        failed = {each.place for each in people.errors}
        self.outcome.errors += [each for each in errors if each.place not in failed]
        failed.update(each.place for each in errors)
        wanted = []
        for row in (each for each in rows if each.place not in failed):
            if row.place in people.ids or (row.place in known and row.status == "cancelled"):
                wanted.append(row)
            else:
                self.outcome.note(row.place, "ignored")
        steps = sorted(planner.steps(wanted, people.ids, known), key=lambda each: each.row.place)
        planner.warn_of_moves_without_id(steps)
        return steps

    async def _write(self, steps: Sequence[Step]) -> None:
        writer = BulkWriter(self.store, self.clinic, self.clock)
        refused = await writer.write([each.edit for each in steps], self._keep)
        for step in steps:
            if refusal := refused.get(step.after.id):
                self.outcome.errors.append(self._remark(step.row, refusal))
            else:
                self.outcome.note(step.row.place, step.action)

    async def _keep(self, edits: Sequence[Edit]) -> list[Write]:
        return [
            self.log.keep(AppointmentChange(before=e.before, after=e.after), e.after.patient_id)
            for e in edits
            if e.before and e.after and digest_of(e.before) != digest_of(e.after)
        ]

    def _warn_of_reminders(self, steps: Sequence[Step]) -> None:
        sms, actions = self.clinic.sms, self.outcome.actions
        created = (each.after for each in steps if actions.get(each.row.place) == "created")
        count = sum(each.start > self.clock() for each in created)
        if count and sms.enabled and sms.reminder_hours:
            self.outcome.warnings.append(remark("reminders", count=count, hours=sms.reminder_hours))

    def _remark(self, row: AppointmentRow, refusal: Refusal) -> Remark:
        if (rival := refusal.rival) is None:
            return remark("changed_meanwhile", row.place)
        assert row.practitioner
        return remark(
            "clash" if rival.kind == "visit" else "blocked",
            row.place,
            value=f"{row.span.start:%Y-%m-%d %H:%M}",
            name=row.practitioner.name,
            start=f"{self.clinic.local(rival.start):%H:%M}",
            end=f"{self.clinic.local(rival.end):%H:%M}",
        )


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
    documents = await store.query(INBOX.where(clinic_id, kind="follow_up"))
    items = (load(Item, each) for each in documents)
    back = [e.id for e in items if is_about_a_vanished(e) and e.appointment_id in listed]
    await rewrite(store, Item, (INBOX.path(clinic_id, each) for each in back), lambda _: None)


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

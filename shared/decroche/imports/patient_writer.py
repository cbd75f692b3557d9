"""Writes the people of a file, in batches. After a crash, the next run finds those that are in.

Marks each row with where it comes from, for the records that will remember it.

Decides what each row of a file does to the patients on file.
"""

import asyncio
import datetime as dt
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from decroche.imports.patient_fields import (
    file_row,
    has_news,
    new_patient,
    reverted,
    updated,
    without_row,
)
from decroche.imports.patient_matching import PatientIndex
from decroche.imports.remarks import Action, Place, Remark, RowError, remark
from decroche.imports.rows import AppointmentRow, PatientRow, Reading
from decroche.imports.stored import BufferedStore, OnFile, opened_by_callers, read_patients
from decroche.imports.undo_log import UndoLog, changes_of, details_of, hash_of, stable_id
from decroche.messaging.opt_outs import opt_out
from decroche.records.base import in_batches, load, save
from decroche.records.collections import PATIENTS
from decroche.records.erased_patients import ErasedPatients
from decroche.records.file_rows import FileRow, PatientFileRow
from decroche.records.imports import Import, ImportChange, PatientChange
from decroche.records.patient import Patient
from decroche.storage.documents import Store, Write, until_committed

# A change also writes what it replaced.
_PATIENTS_PER_BATCH = 240
_OF_A_PERSON = ("name", "phone", "birth_date", "patient_id")


@dataclass(frozen=True)
class ListedPatient:
    """A person, as one row lists them."""

    place: Place
    row: PatientFileRow
    is_cancelled: bool = False
    """A cancelled appointment is no reason to open a record, or to change one."""
    holder_id: str | None = None
    """The patient who has the appointment with this row's id."""
    booked_then: Container[str] = ()
    """The patients for whom a caller booked this row's time."""


@dataclass
class PatientResults:
    ids: dict[Place, str] = field(default_factory=dict)
    actions: dict[Place, Action] = field(default_factory=dict)
    before: Mapping[str, Patient] = field(default_factory=dict)
    erased: set[Place] = field(default_factory=set)
    duplicates: dict[Place, Patient] = field(default_factory=dict)
    """Records that a wrong mapping made of someone who was on file."""
    errors: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)


@dataclass(frozen=True)
class Misreading:
    """An earlier import had this very row, and understood something else."""

    listing: ListedPatient
    patient_id: str
    row: PatientFileRow


class FileSource:
    def __init__(self, reading: Reading, record: Import) -> None:
        assert reading.layout
        self.source = hash_of(*reading.layout.headings)
        self.now: dt.datetime = record.at
        self._cells = reading.cells
        self._import_id = record.id
        columns = reading.layout.columns.items()
        self._mapping = hash_of(sorted(e for e in columns if e[0].endswith(_OF_A_PERSON)))

    def cells(self, place: Place) -> str:
        return hash_of(self._cells[place])

    def of_person(
        self,
        row: PatientRow | AppointmentRow,
        holder_id: str | None = None,
        booked_then: Container[str] = (),
    ) -> ListedPatient:
        remembered = file_row(
            row.person,
            source=self.source,
            cells=self.cells(row.place),
            mapping=self._mapping,
            import_id=self._import_id,
        )
        is_cancelled = isinstance(row, AppointmentRow) and row.status == "cancelled"
        return ListedPatient(row.place, remembered, is_cancelled, holder_id, booked_then)

    def of_appointment(self, row: AppointmentRow, known: FileRow | None = None) -> FileRow:
        """`known` stays if it says the same, or has an id that another source's row lacks."""
        cells, external_id = self.cells(row.place), row.external_id
        if known and known.source == self.source:
            if (known.cells, known.external_id) == (cells, external_id):
                return known
        elif known and known.external_id and not external_id:
            return known
        return FileRow(
            source=self.source, cells=cells, import_id=self._import_id, external_id=external_id
        )


class PatientPlan:
    def __init__(
        self,
        on_file: Mapping[str, Patient],
        listings: Sequence[ListedPatient],
        erased: ErasedPatients,
        by_callers: Container[str],
    ) -> None:
        self.people = PatientResults(before=on_file)
        self._listings = listings
        self._erased = erased
        self._by_callers = by_callers
        self._index = PatientIndex(on_file.values(), [each.row for each in listings], by_callers)
        self._in_file = {mark for each in listings for mark in (each.row.cells, each.row.read_as)}
        self._misread: dict[Place, Patient] = {}

    def take_back(self, misreading: Misreading, change: PatientChange | None) -> None:
        """`change` is what the row did to a record that was there before it."""
        patient, row = self._index.patients.get(misreading.patient_id), misreading.row
        if patient is None:
            return
        if change and (earlier := reverted(patient, change)):
            patient, _ = earlier
            self._index.put(patient)
        rows = patient.file_rows
        creation = patient.created_by_import
        is_theirs = any((e.source, e.read_as) == (row.source, patient.id) for e in rows)
        if is_theirs and not any(each.read_as in self._in_file for each in rows):
            # Set aside, so that no row is matched with what was misread.
            self._index.remove(patient.id)
            self._misread[misreading.listing.place] = patient
        elif row in rows and creation and creation.import_id == row.import_id:
            self._index.put(without_row(patient, row))

    def patients(self) -> Iterable[Patient]:
        """Every record as it should now be."""
        for each in sorted(self._listings, key=lambda each: each.place not in self._misread):
            try:
                found = self._find(each) if each.is_cancelled else self._enter(each)
            except RowError as error:
                self.people.errors.append(error.at(each.place))
            else:
                if found:
                    self.people.ids[each.place] = found.id
        return self._index.patients.values()

    def _find(self, listing: ListedPatient) -> Patient | None:
        return self._index.find(listing.row, listing.holder_id)

    def _callers_own(self, listing: ListedPatient) -> Patient | None:
        """A caller's booking that was copied into the other software. It vouches for nothing."""
        return self._index.callers_record(listing.row, listing.booked_then)

    def _enter(self, listing: ListedPatient) -> Patient | None:
        known, misread = self._find(listing), self._misread.get(listing.place)
        callers = self._callers_own(listing)
        if callers and callers is not known and not misread:
            return callers
        if known and misread:
            self.people.duplicates[listing.place] = misread
        if known := known or misread:
            is_a_callers = self._index.is_a_callers(known)
            patient, warnings = updated(
                known, listing.row, listing.place, self._in_file, is_a_callers
            )
            self.people.warnings += warnings
        elif self._erased.find(listing.row):
            self.people.erased.add(listing.place)
            self.people.warnings.append(remark("erased", listing.place))
            return None
        else:
            patient = self._new(listing)
        self._index.put(patient)
        return patient

    def _new(self, listing: ListedPatient) -> Patient:
        patient_id = listing.row.read_as
        while patient_id in self.people.before or patient_id in self._index.patients:
            patient_id = stable_id(patient_id)  # Its first owner has since been mended.
        patient = new_patient(patient_id, listing.row)
        if callers := self._index.callers_record(listing.row, self._by_callers):
            values = {"name": patient.name, "value": callers.phone}
            self.people.warnings.append(remark("callers_namesake", listing.place, **values))
        elif self._index.has_namesake(listing.row):
            self.people.warnings.append(remark("namesake", listing.place, name=patient.name))
        return patient


async def write_patients(
    store: Store, log: UndoLog, listings: Sequence[ListedPatient], erased: ErasedPatients
) -> PatientResults:
    written: dict[str, Action] = {}

    async def read_and_write() -> PatientResults:
        on_file = await read_patients(store, log.clinic_id)
        before = {patient.id: patient for patient, _ in on_file.values()}
        plan = await _plan(store, log.clinic_id, before, listings, erased)
        changed = await asyncio.to_thread(_changed, before, plan)
        # First, so that no crash leaves a patient on file without their refusal.
        await _note_refusals(store, log, (e for e in listings if e.place not in plan.people.erased))
        for batch in in_batches(changed, _PATIENTS_PER_BATCH):
            await store.commit(
                [each for patient in batch for each in _writes(log, patient, on_file)]
            )
            for each in batch:
                if each.id not in before:
                    written[each.id] = "created"
                elif details_of(each) != details_of(before[each.id]):
                    written.setdefault(each.id, "updated")
        return plan.people

    people = await until_committed(read_and_write)
    people.actions = {place: written.pop(each, "unchanged") for place, each in people.ids.items()}
    return people


async def _plan(
    store: Store,
    clinic_id: str,
    on_file: dict[str, Patient],
    listings: Sequence[ListedPatient],
    erased: ErasedPatients,
) -> PatientPlan:
    by_callers = await opened_by_callers(store, clinic_id, on_file.values())
    plan = await asyncio.to_thread(PatientPlan, on_file, listings, erased, by_callers)
    misreadings = await asyncio.to_thread(find_misreadings, on_file.values(), listings)
    changes = {
        (import_id, change.after.id): change
        for import_id in {each.row.import_id for each in misreadings}
        for each in await changes_of(store, clinic_id, import_id)
        if isinstance(change := load(ImportChange, each).change, PatientChange)
    }
    for each in misreadings:
        plan.take_back(each, changes.get((each.row.import_id, each.patient_id)))
    return plan


def _changed(before: dict[str, Patient], plan: PatientPlan) -> list[Patient]:
    return [e for e in plan.patients() if e is not before.get(e.id) and e != before.get(e.id)]


def _writes(log: UndoLog, patient: Patient, on_file: OnFile) -> list[Write]:
    path = PATIENTS.path(log.clinic_id, patient.id)
    if patient.id not in on_file:
        return [save(path, patient.model_copy(update={"created_by_import": log.creation(patient)}))]
    before, document = on_file[patient.id]
    writes = [save(path, patient, document)]
    if has_news(before, patient):
        writes.append(log.keep(PatientChange(before=before, after=patient), patient.id))
    return writes


async def _note_refusals(store: Store, log: UndoLog, listings: Iterable[ListedPatient]) -> None:
    refusing = {number for e in listings if e.row.refuses_texts for number in e.row.numbers}
    for numbers in in_batches(sorted(refusing)):
        await until_committed(partial(_opt_out, store, log.clinic_id, numbers, log.record.at))


async def _opt_out(store: Store, clinic_id: str, numbers: Sequence[str], now: dt.datetime) -> None:
    draft = BufferedStore(store)
    await asyncio.gather(*(opt_out(draft, clinic_id, each, now, by="import") for each in numbers))
    if draft.writes:
        await store.commit(list(draft.writes.values()))


def find_misreadings(
    on_file: Iterable[Patient], listings: Sequence[ListedPatient]
) -> list[Misreading]:
    by_cells = {(e.row.source, e.row.cells): e for e in reversed(listings) if not e.is_cancelled}
    understood = {each.row.read_as for each in listings}
    return [
        Misreading(listing, patient.id, row)
        for patient in on_file
        for row in patient.file_rows
        if row.read_as not in understood and (listing := by_cells.get((row.source, row.cells)))
    ]

"""Puts what was read into a clinic's agenda. It queues no text, and is safe to run again."""

import asyncio

from decroche.clock import Clock, system_clock
from decroche.imports.appointment_writer import AppointmentWriter
from decroche.imports.busy_writer import BusyWriter
from decroche.imports.choices import Choices
from decroche.imports.clinic_ids import options
from decroche.imports.patient_writer import FileSource, PatientResults, write_patients
from decroche.imports.remarks import Outcome, RefusedFileError, remark
from decroche.imports.rows import Reading
from decroche.imports.stored import BufferedStore
from decroche.imports.undo import remove_created_patients
from decroche.imports.undo_log import UndoLog, amend_import, begin_import, new_import_id
from decroche.language.import_remarks import RemarkCode
from decroche.records.clinic import Clinic
from decroche.records.erased_patients import ErasedPatients, read_erased_patients
from decroche.storage.documents import Store
from decroche.storage.objects import Archive


async def erased_to_leave_out(
    store: Store, journals: Archive, clinic_id: str, choices: Choices
) -> ErasedPatients:
    if choices.include_erased:
        return ErasedPatients()
    return await read_erased_patients(store, journals, clinic_id)


async def write(
    store: Store,
    clinic: Clinic,
    reading: Reading,
    *,
    by: str,
    erased: ErasedPatients,
    import_id: str | None = None,
    dry_run: bool = False,
    clock: Clock = system_clock,
) -> Outcome:
    """`erased` are left out. A dry run is the same code, on a store that keeps nothing."""
    if reading.kind == "busy" and reading.owner is None and not dry_run:
        raise RefusedFileError("no_owner", known=", ".join(options(clinic, "practitioner")))
    outcome = Outcome(list(reading.errors), list(reading.warnings), calendar=reading.calendar)
    store = BufferedStore(store) if dry_run else store
    log = await begin_import(
        store, clinic.id, import_id or new_import_id(), reading.kind, by, clock()
    )
    outcome.import_id = None if dry_run else log.record.id
    if reading.kind == "busy":
        await BusyWriter(store, clinic, clock, outcome, log).write(reading)
    else:
        if reading.kind == "patients":
            people = await _write_patients(store, log, reading, erased, outcome)
        else:
            writer = AppointmentWriter(store, clinic, clock, outcome, log)
            people = await writer.write(reading, erased)
        outcome.errors += people.errors
        outcome.warnings[len(reading.warnings) : len(reading.warnings)] = people.warnings
        if erased.without_key:
            outcome.warnings.append(remark("erased_unknown", count=erased.without_key))
        await _remove_duplicates(store, clinic, people, outcome, clock)
    outcome.errors.sort(key=lambda each: each.place or ())
    await amend_import(store, clinic.id, log.record.id, counts=dict(outcome.counts))
    return outcome


async def _write_patients(
    store: Store, log: UndoLog, reading: Reading, erased: ErasedPatients, outcome: Outcome
) -> PatientResults:
    origins = FileSource(reading, log.record)
    listings = await asyncio.to_thread(lambda: [origins.of_person(e) for e in reading.patients])
    people = await write_patients(store, log, listings, erased)
    for place, action in people.actions.items():
        outcome.note(place, action)
    for place in people.erased:
        outcome.note(place, "ignored")
    return people


async def _remove_duplicates(
    store: Store, clinic: Clinic, people: PatientResults, outcome: Outcome, clock: Clock
) -> None:
    """Last, as a file of appointments first hands theirs to the right record."""
    duplicates = {place: people.before[each.id] for place, each in people.duplicates.items()}
    kept = await remove_created_patients(store, clinic, list(duplicates.values()), clock)
    for place, patient in duplicates.items():
        code: RemarkCode = "duplicate_kept" if patient.id in kept else "duplicate_removed"
        outcome.warnings.append(remark(code, place, name=patient.name))

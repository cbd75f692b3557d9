"""Writes the people of a file, in batches. After a crash, the next run finds those that are in."""

import asyncio
import datetime as dt
from collections.abc import Iterable, Sequence
from functools import partial

from decroche.imports.caller_records import opened_by_callers
from decroche.imports.draft import Draft
from decroche.imports.on_file import OnFile, read_patients
from decroche.imports.outcome import Action
from decroche.imports.patient_fields import has_news
from decroche.imports.patient_plan import Listing, PatientPlan, People, find_misreadings
from decroche.imports.undo_log import UndoLog, changes_of, details_of
from decroche.messaging.opt_outs import opt_out
from decroche.records.base import in_batches, load, save
from decroche.records.collections import patient_path
from decroche.records.erased_patients import ErasedPatients
from decroche.records.imports import ImportChange, PatientChange
from decroche.records.patient import Patient
from decroche.storage.documents import Store, Write, until_committed

# A change also writes what it replaced.
_PATIENTS_PER_BATCH = 240


async def write_people(
    store: Store, log: UndoLog, listings: Sequence[Listing], erased: ErasedPatients
) -> People:
    written: dict[str, Action] = {}

    async def read_and_write() -> People:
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
    listings: Sequence[Listing],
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
    path = patient_path(log.clinic_id, patient.id)
    if patient.id not in on_file:
        return [save(path, patient.model_copy(update={"created_by_import": log.creation(patient)}))]
    before, document = on_file[patient.id]
    writes = [save(path, patient, document)]
    if has_news(before, patient):
        writes.append(log.keep(PatientChange(before=before, after=patient), patient.id))
    return writes


async def _note_refusals(store: Store, log: UndoLog, listings: Iterable[Listing]) -> None:
    refusing = {number for e in listings if e.row.refuses_texts for number in e.row.numbers}
    for numbers in in_batches(sorted(refusing)):
        await until_committed(partial(_opt_out, store, log.clinic_id, numbers, log.record.at))


async def _opt_out(store: Store, clinic_id: str, numbers: Sequence[str], now: dt.datetime) -> None:
    draft = Draft(store)
    await asyncio.gather(*(opt_out(draft, clinic_id, each, now, by="import") for each in numbers))
    if draft.writes:
        await store.commit(list(draft.writes.values()))

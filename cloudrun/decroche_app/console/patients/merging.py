"""A manager merges two records of one patient."""

from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Form, Response

from decroche.exceptions import PatientChangedError
from decroche.patients.merging import merge, merged, preview
from decroche.records.collections import is_record_id
from decroche.records.patient import Patient
from decroche_app.console.parameters import RecordId
from decroche_app.console.patients.finding import find_patient
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import ManagerVisit, Visit

router = APIRouter()


@router.get("/patients/{patient_id}/merge")
async def show_merge(
    visit: ManagerVisit, patient_id: str, duplicate: RecordId | None = None
) -> Response:
    kept = await find_patient(visit, patient_id)
    if duplicate is None:
        return visit.redirect(f"/patients/{patient_id}")
    return await _show_merge(visit, kept, await _duplicate(visit, kept, duplicate))


@router.post("/patients/{patient_id}/merge")
async def merge_patients(
    visit: ManagerVisit,
    patient_id: str,
    duplicate: Annotated[str, Form()] = "",
    seen: Annotated[str, Form()] = "",
) -> Response:
    kept = await find_patient(visit, patient_id)
    other = await _duplicate(visit, kept, duplicate)
    visit.name_change("patients.merge", patient_id)
    try:
        await merge(visit.store, visit.clinic, kept.id, other.id, seen, visit.clock)
    except PatientChangedError:
        return await _show_merge(visit, kept, other, has_changed=True)
    visit.search.forget(visit.clinic.id, other.id)
    return visit.redirect(f"/patients/{patient_id}", notice=visit.t("patients.merge.done"))


async def _show_merge(
    visit: Visit, kept: Patient, other: Patient, *, has_changed: bool = False
) -> Response:
    try:
        files = await preview(visit.store, visit.clinic.id, kept.id, other.id)
    except PatientChangedError:
        raise not_found() from None
    kept, other = files.kept.patient, files.duplicate.patient
    result = merged(kept, other)
    return await visit.render(
        "patients/merge.html",
        status=HTTPStatus.CONFLICT if has_changed else HTTPStatus.OK,
        error=visit.t("patients.merge.has_changed") if has_changed else None,
        kept=kept,
        duplicate=other,
        result=result,
        lost_numbers=[each for each in other.numbers if each not in result.numbers],
        seen=files.digest,
    )


async def _duplicate(visit: Visit, kept: Patient, duplicate_id: str) -> Patient:
    if duplicate_id == kept.id or not is_record_id(duplicate_id):
        raise not_found()
    return await find_patient(visit, duplicate_id)

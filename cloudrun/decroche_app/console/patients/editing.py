"""Adds a patient, and changes one."""

import uuid
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Form, Response
from pydantic import ValidationError

from decroche.exceptions import ConflictError
from decroche.privacy.patient_data import find_namesakes
from decroche.records.patient import Patient
from decroche_app.console.parameters import RecordId
from decroche_app.console.patients.finding import duplicates_of, find_patient, patients_of
from decroche_app.console.patients.form import EARLIEST_BIRTH, LONGEST_NAME, PatientForm
from decroche_app.console.request_context import StaffVisit, Visit

router = APIRouter()


class _Addition(PatientForm):
    id: RecordId
    """Drawn with the form, so that sending it twice adds one patient."""
    is_another: bool = False


class _Edit(PatientForm):
    seen: str = ""
    """The values that the form was shown with, in JSON."""

    def over(self, current: PatientForm) -> PatientForm:
        """What was typed, in the record as it is now. A field that was not touched follows it."""
        shown = current
        with suppress(ValidationError):
            shown = PatientForm.model_validate_json(self.seen)
        touched = {
            name: getattr(self, name)
            for name, value in shown
            if getattr(self, name).split() != value.split()
        }
        return current.model_copy(update=touched)


@router.get("/patients/new")
async def show_new_patient(visit: StaffVisit) -> Response:
    return await _show(visit, _Addition(id=uuid.uuid4().hex))


@router.post("/patients/new")
async def add_patient(visit: StaffVisit, form: Annotated[_Addition, Form()]) -> Response:
    fields, errors = form.read(visit)
    if errors:
        return await _show(visit, form, HTTPStatus.BAD_REQUEST, errors=errors)
    patient = Patient.model_validate({"id": form.id, "is_entered_by_staff": True, **fields})
    namesakes = await duplicates_of(visit).of(patient) or await find_namesakes(
        visit.search, visit.clinic.id, patient
    )
    if namesakes and not form.is_another:
        return await _show(visit, form, HTTPStatus.CONFLICT, namesakes=namesakes)
    visit.name_change("patients.add", patient.id)
    try:
        await patients_of(visit).add(patient)
    except ConflictError:
        if await find_patient(visit, patient.id) != patient:  # They went back, to add another.
            return await add_patient(visit, form.model_copy(update={"id": uuid.uuid4().hex}))
    return visit.redirect(f"/patients/{patient.id}", notice=visit.t("patients.added"))


@router.get("/patients/{patient_id}/edit")
async def show_patient_form(visit: StaffVisit, patient_id: str) -> Response:
    patient = await find_patient(visit, patient_id)
    return await _show(visit, PatientForm.of(visit, patient), patient=patient)


@router.post("/patients/{patient_id}/edit")
async def edit_patient(
    visit: StaffVisit, patient_id: str, form: Annotated[_Edit, Form()]
) -> Response:
    patient = await find_patient(visit, patient_id)
    current = PatientForm.of(visit, patient)
    typed = form.over(current)
    fields, errors = typed.read(visit, patient)
    if (fields or errors) and form.seen != current.model_dump_json():
        return await _show(visit, typed, HTTPStatus.CONFLICT, patient=patient, has_changed=True)
    if errors:
        return await _show(visit, typed, HTTPStatus.BAD_REQUEST, patient=patient, errors=errors)
    if fields:
        visit.name_change("patients.edit", patient_id)
        await patients_of(visit).amend(patient_id, fields)
    return visit.redirect(f"/patients/{patient_id}", notice=visit.t("patients.saved"))


async def _show(
    visit: Visit,
    form: PatientForm,
    status: HTTPStatus = HTTPStatus.OK,
    *,
    patient: Patient | None = None,
    errors: dict[str, str] | None = None,
    namesakes: list[Patient] | None = None,
    has_changed: bool = False,
) -> Response:
    on_file = [patient.usual_practitioner] if patient and patient.usual_practitioner else []
    practitioners = dict.fromkeys([*(each.id for each in visit.clinic.practitioners), *on_file])
    return await visit.render(
        "patients/form.html",
        status=status,
        form=form,
        patient=patient,
        seen=PatientForm.of(visit, patient).model_dump_json() if patient else "",
        errors=errors or {},
        namesakes=namesakes,
        has_changed=has_changed,
        practitioners=[(each, visit.formats.practitioner(each)) for each in practitioners],
        longest_name=LONGEST_NAME,
        earliest_birth=EARLIEST_BIRTH,
    )

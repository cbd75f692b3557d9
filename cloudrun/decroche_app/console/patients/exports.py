"""Downloads, for managers. Each is audited first, and no file's name holds a patient's."""

import asyncio
import json

from fastapi import APIRouter, Response

from decroche.privacy.patient_export import export_patient, patients_csv
from decroche_app.console.patients.choices import SentChoices, review
from decroche_app.console.patients.finding import find_patient, patients_of
from decroche_app.console.request_context import ManagerVisit

# Excel splits on its language's own.
_SEPARATORS = {"fr": ";", "en": ","}

router = APIRouter()


@router.post("/patients/export")
async def export_all_patients(visit: ManagerVisit) -> Response:
    await visit.audit("patients.export_all")
    patients = [each async for each in patients_of(visit).everyone()]
    separator = _SEPARATORS[visit.language]
    content = await asyncio.to_thread(patients_csv, visit.clinic, patients, separator=separator)
    return _download(content, f"patients-{visit.today}.csv", "text/csv")


@router.get("/patients/{patient_id}/export")
async def show_export(visit: ManagerVisit, patient_id: str) -> Response:
    shown = await review(visit, await find_patient(visit, patient_id), {})
    return await visit.render("patients/export.html", review=shown)


@router.post("/patients/{patient_id}/export")
async def export_one_patient(
    visit: ManagerVisit, patient_id: str, choices: SentChoices
) -> Response:
    patient = await find_patient(visit, patient_id)
    await visit.audit("patients.export", patient_id)
    found = (await review(visit, patient, choices)).found
    for call_id in sorted(found.call_ids):
        await visit.audit("calls.export", call_id)
    exported = await export_patient(visit.archives.journals, visit.clinic.id, found, visit.clock())
    content = json.dumps(exported, ensure_ascii=False, indent=2).encode(errors="replace")
    return _download(content, f"patient-{patient_id}.json", "application/json")


def _download(content: bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)

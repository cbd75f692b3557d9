"""The search. It is a POST, since a name in a URL would end up in the request log."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from decroche.patients.duplicates import Duplicates
from decroche.records.patient import Patient, Patients
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import StaffVisit, Visit

_MOST_RESULTS = 30

router = APIRouter()


@router.get("/patients")
async def show_search(visit: StaffVisit) -> Response:
    return await show_results(visit)


@router.post("/patients/search")
async def search_patients(
    visit: StaffVisit, q: Annotated[str, Form()] = "", only_results: Annotated[bool, Form()] = False
) -> Response:
    return await show_results(visit, q, only_results=only_results)


async def show_results(
    visit: Visit, q: str = "", *, only_results: bool = False, kept: Patient | None = None
) -> Response:
    """With `kept`, each result leads to its merge with that patient."""
    found = await visit.search.find(visit.clinic.id, q, _MOST_RESULTS + 1)
    shown = [each for each in found[:_MOST_RESULTS] if not (kept and each.id == kept.id)]
    values = {"q": q.strip(), "found": shown, "has_more": found[_MOST_RESULTS:], "kept": kept}
    if only_results:
        return visit.fragment("patients/results.html", status=200, **values)
    return await visit.render("patients/search.html", status=200, **values)


def patients_of(visit: Visit) -> Patients:
    return Patients(visit.store, visit.clinic.id)


def duplicates_of(visit: Visit) -> Duplicates:
    return Duplicates(visit.search, patients_of(visit), visit.clinic.id)


async def find_patient(visit: Visit, patient_id: str) -> Patient:
    found = await patients_of(visit).among([patient_id])
    if not found:
        raise not_found()
    return found[patient_id]

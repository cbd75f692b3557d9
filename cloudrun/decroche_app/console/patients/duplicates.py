"""The likely duplicates, and the search for any other record to merge a patient with."""

from math import ceil
from typing import Annotated

from fastapi import APIRouter, Form, Query, Response

from decroche_app.console.parameters import RecordId
from decroche_app.console.patients.finding import (
    duplicates_of,
    find_patient,
    patients_of,
    show_results,
)
from decroche_app.console.request_context import ManagerVisit, StaffVisit

_PAIRS_PER_PAGE = 50

router = APIRouter()


@router.get("/patients/duplicates")
async def list_duplicates(visit: StaffVisit, page: Annotated[int, Query(ge=1)] = 1) -> Response:
    pairs, count = await duplicates_of(visit).pairs((page - 1) * _PAIRS_PER_PAGE, _PAIRS_PER_PAGE)
    pages = max(1, ceil(count / _PAIRS_PER_PAGE))
    if page > pages:
        return visit.redirect(f"/patients/duplicates?page={pages}")
    return await visit.render(
        "patients/duplicates.html", pairs=pairs, count=count, page=page, pages=pages
    )


@router.post("/patients/{patient_id}/distinct")
async def tell_apart(
    visit: StaffVisit,
    patient_id: str,
    patient: Annotated[RecordId, Form()],
    page: Annotated[int, Form(ge=1)] = 1,
) -> Response:
    one, other = await find_patient(visit, patient_id), await find_patient(visit, patient)
    visit.name_change("patients.distinct", one.id)
    await patients_of(visit).tell_apart(one.id, other.id)
    notice = visit.t("patients.duplicates.told_apart", one=one.name, other=other.name)
    return visit.redirect(f"/patients/duplicates?page={page}", notice=notice)


@router.get("/patients/{patient_id}/merge/search")
async def show_merge_search(visit: ManagerVisit, patient_id: str) -> Response:
    return await show_results(visit, kept=await find_patient(visit, patient_id))


@router.post("/patients/{patient_id}/merge/search")
async def search_to_merge(
    visit: ManagerVisit,
    patient_id: str,
    q: Annotated[str, Form()] = "",
    only_results: Annotated[bool, Form()] = False,
) -> Response:
    kept = await find_patient(visit, patient_id)
    return await show_results(visit, q, only_results=only_results, kept=kept)

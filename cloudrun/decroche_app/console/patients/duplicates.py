"""The likely duplicates, and merging two records of one patient, which only a manager may do."""

from http import HTTPStatus
from math import ceil
from typing import Annotated

from fastapi import APIRouter, Form, Query, Response

from decroche.exceptions import PatientChangedError
from decroche.patients.merging import merge, merged, preview
from decroche.records.collections import is_record_id
from decroche.records.patient import Patient
from decroche_app.console.parameters import RecordId
from decroche_app.console.patients.records import find_patient, show_results
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import ManagerContext, RequestContext, StaffContext

_PAIRS_PER_PAGE = 50

router = APIRouter()


@router.get("/patients/duplicates")
async def list_duplicates(ctx: StaffContext, page: Annotated[int, Query(ge=1)] = 1) -> Response:
    pairs, count = await ctx.duplicates.pairs((page - 1) * _PAIRS_PER_PAGE, _PAIRS_PER_PAGE)
    pages = max(1, ceil(count / _PAIRS_PER_PAGE))
    if page > pages:
        return ctx.redirect(f"/patients/duplicates?page={pages}")
    return await ctx.render(
        "patients/duplicates.html", pairs=pairs, count=count, page=page, pages=pages
    )


@router.post("/patients/{patient_id}/distinct")
async def tell_apart(
    ctx: StaffContext,
    patient_id: str,
    patient: Annotated[RecordId, Form()],
    page: Annotated[int, Form(ge=1)] = 1,
) -> Response:
    one, other = await find_patient(ctx, patient_id), await find_patient(ctx, patient)
    ctx.name_change("patients.distinct", one.id)
    await ctx.patients.tell_apart(one.id, other.id)
    notice = ctx.t("patients.duplicates.told_apart", one=one.name, other=other.name)
    return ctx.redirect(f"/patients/duplicates?page={page}", notice=notice)


@router.get("/patients/{patient_id}/merge/search")
async def show_merge_search(ctx: ManagerContext, patient_id: str) -> Response:
    return await show_results(ctx, kept=await find_patient(ctx, patient_id))


@router.post("/patients/{patient_id}/merge/search")
async def search_to_merge(
    ctx: ManagerContext,
    patient_id: str,
    q: Annotated[str, Form()] = "",
    only_results: Annotated[bool, Form()] = False,
) -> Response:
    kept = await find_patient(ctx, patient_id)
    return await show_results(ctx, q, only_results=only_results, kept=kept)


@router.get("/patients/{patient_id}/merge")
async def show_merge(
    ctx: ManagerContext, patient_id: str, duplicate: RecordId | None = None
) -> Response:
    kept = await find_patient(ctx, patient_id)
    if duplicate is None:
        return ctx.redirect(f"/patients/{patient_id}")
    return await _show_merge(ctx, kept, await _duplicate(ctx, kept, duplicate))


@router.post("/patients/{patient_id}/merge")
async def merge_patients(
    ctx: ManagerContext,
    patient_id: str,
    duplicate: Annotated[str, Form()] = "",
    seen: Annotated[str, Form()] = "",
) -> Response:
    kept = await find_patient(ctx, patient_id)
    other = await _duplicate(ctx, kept, duplicate)
    ctx.name_change("patients.merge", patient_id)
    try:
        await merge(ctx.store, ctx.clinic, kept.id, other.id, seen, ctx.clock)
    except PatientChangedError:
        return await _show_merge(ctx, kept, other, has_changed=True)
    ctx.search.forget(ctx.clinic.id, other.id)
    return ctx.redirect(f"/patients/{patient_id}", notice=ctx.t("patients.merge.done"))


async def _show_merge(
    ctx: RequestContext, kept: Patient, other: Patient, *, has_changed: bool = False
) -> Response:
    try:
        files = await preview(ctx.store, ctx.clinic.id, kept.id, other.id)
    except PatientChangedError:
        raise not_found() from None
    kept, other = files.kept.patient, files.duplicate.patient
    result = merged(kept, other)
    return await ctx.render(
        "patients/merge.html",
        status=HTTPStatus.CONFLICT if has_changed else HTTPStatus.OK,
        error=ctx.t("patients.merge.has_changed") if has_changed else None,
        kept=kept,
        duplicate=other,
        result=result,
        lost_numbers=[each for each in other.numbers if each not in result.numbers],
        seen=files.digest,
    )


async def _duplicate(ctx: RequestContext, kept: Patient, duplicate_id: str) -> Patient:
    if duplicate_id == kept.id or not is_record_id(duplicate_id):
        raise not_found()
    return await find_patient(ctx, duplicate_id)

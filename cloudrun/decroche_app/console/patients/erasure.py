"""A manager erases a patient: what the page showed, and what they ticked on it."""

import logging
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Form, Response

from decroche.exceptions import ArchiveError, PatientChangedError, StoreError
from decroche.privacy.erasure import Eraser
from decroche.privacy.name_likeness import parts_given
from decroche.privacy.patient_data import preview_digest
from decroche.records.base import name_parts
from decroche_app.console.calls.summaries import Summary
from decroche_app.console.patients.choices import Review, SentChoices, review
from decroche_app.console.patients.finding import find_patient
from decroche_app.console.request_context import ManagerVisit, Visit

_STATUSES = {"wrong_name": HTTPStatus.BAD_REQUEST, "unfinished": HTTPStatus.SERVICE_UNAVAILABLE}

_log = logging.getLogger(__name__)

router = APIRouter()


@router.get("/patients/{patient_id}/erase")
async def show_erasure(visit: ManagerVisit, patient_id: str) -> Response:
    return await _ask(visit, await review(visit, await find_patient(visit, patient_id), {}))


@router.post("/patients/{patient_id}/erase")
async def erase_patient(
    visit: ManagerVisit,
    patient_id: str,
    choices: SentChoices,
    last_name: Annotated[str, Form()] = "",
    seen: Annotated[str, Form()] = "",
) -> Response:
    shown = await review(visit, await find_patient(visit, patient_id), choices)
    if refusal := _refusal(visit, shown, last_name, seen):
        return await _ask(visit, shown, refusal)
    await visit.audit("patients.erase", patient_id)
    try:
        await Eraser(visit.store, visit.archives, visit.clinic, visit.clock).erase(shown.found)
    except (ArchiveError, PatientChangedError, StoreError) as error:
        _log.error("An erasure is not finished. %s", error)
        refusal = "overtaken" if isinstance(error, PatientChangedError) else "unfinished"
        with suppress(ArchiveError, StoreError):  # Or the page is shown as it was.
            shown = await review(visit, await find_patient(visit, patient_id), choices)
        return await _ask(visit, shown, refusal)
    visit.search.forget(visit.clinic.id, patient_id)
    return visit.redirect("/patients", notice=visit.t("patients.erase.done"))


def _refusal(visit: Visit, shown: Review, last_name: str, seen: str) -> str | None:
    # Before the name: a page shown again for a slip in it would carry the change unannounced.
    if seen != preview_digest(shown.found, shown.possible):
        return "has_changed"
    if name_parts(last_name) != name_parts(shown.found.patient.last_name):
        return "wrong_name"
    if any(Summary(each, visit.clock()).is_live for each in shown.found.calls):
        return "on_the_line"  # The call would go on writing its journal.
    return None


async def _ask(visit: Visit, shown: Review, refusal: str | None = None) -> Response:
    found = shown.found
    listed_calls = {each.call_id for each in shown.possible} - found.sure_call_ids
    return await visit.render(
        "patients/erase.html",
        status=_STATUSES.get(refusal, HTTPStatus.CONFLICT) if refusal else HTTPStatus.OK,
        error=visit.t(f"patients.erase.{refusal}") if refusal else None,
        review=shown,
        found=found,
        calls=found.all_call_ids - listed_calls,
        coming=[each for each in found.appointments if each.is_coming(visit.clock())],
        lookalikes=[e for e in found.household if len(parts_given(e.name, found.patient)) == 2],
        seen=preview_digest(found, shown.possible),
    )

"""The numbers that get no texts. A number travels in a form, never in a URL or the audit trail."""

from http import HTTPStatus
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from decroche.messaging.opt_outs import list_opt_outs, opt_in, opt_out, opt_out_id
from decroche.records.clinic_sections import to_e164
from decroche_app.console.patients.finding import patients_of
from decroche_app.console.request_context import StaffVisit, Visit

_Text = Annotated[str, Form()]

router = APIRouter()


@router.get("/opt-outs")
async def show_opt_outs(visit: StaffVisit) -> Response:
    return await _show(visit)


@router.post("/opt-outs")
async def change_opt_out(
    visit: StaffVisit,
    wish: Annotated[Literal["opt_out", "opt_in"], Form()],
    phone: _Text = "",
    patient: _Text = "",
) -> Response:
    """`patient` is the one whose page the form was on, if any."""
    number = to_e164(phone, visit.clinic.country)
    if number is None:
        return await _show(visit, HTTPStatus.UNPROCESSABLE_ENTITY, mistyped=phone)
    holders = [each.id for each in await patients_of(visit).with_number(number)]
    if holders:
        visit.name_change(f"patients.{wish}", patient if patient in holders else holders[0])
    else:
        visit.name_change(f"opt_outs.{wish}", opt_out_id(visit.clinic.id, number))
    if wish == "opt_out":
        await opt_out(visit.store, visit.clinic.id, number, visit.clock(), by="staff")
    else:
        await opt_in(visit.store, visit.clinic.id, number)
    page = f"/patients/{patient}" if patient in holders else "/opt-outs"
    return visit.redirect(page, notice=visit.t(f"opt_outs.done.{wish}"))


async def _show(visit: Visit, status: int = HTTPStatus.OK, mistyped: str | None = None) -> Response:
    opt_outs = await list_opt_outs(visit.store, visit.clinic.id)
    return await visit.render(
        "patients/opt_outs.html", status=status, opt_outs=opt_outs, mistyped=mistyped
    )

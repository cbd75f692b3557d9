"""What a burst of bookings holds, and cancelling it in one step."""

from dataclasses import dataclass
from itertools import groupby
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Response

from decroche.agenda.bursts import cancel_without_texts
from decroche.records.appointment import Appointment
from decroche.records.item import Item
from decroche.records.patient import Patient
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import StaffVisit, Visit

router = APIRouter(prefix="/bursts")


@dataclass(frozen=True)
class _Booking:
    """One appointment, or what is left of a series. It has one box to tick."""

    id: str
    sessions: list[Appointment]
    patient: Patient | None
    is_on_file: bool


async def _asked_burst(visit: StaffVisit, burst_id: str) -> Item:
    item = await visit.desk.agenda.inbox.get(burst_id)
    if item is None or item.kind != "burst":
        raise not_found()
    return item


Asked = Annotated[Item, Depends(_asked_burst)]


@router.get("/{burst_id}")
async def show_burst(visit: StaffVisit, item: Asked) -> Response:
    return await visit.render("bursts/page.html", item=item, bookings=await _bookings(visit, item))


@router.post("/{burst_id}/cancel")
async def cancel_burst(
    visit: StaffVisit,
    item: Asked,
    booking: Annotated[list[str] | None, Form()] = None,
    shown: Annotated[int, Form()] = 0,
) -> Response:
    """The item stays open if anything has come that the page did not show."""
    bookings = await _bookings(visit, item)
    ticked = [each for one in bookings if one.id in (booking or ()) for each in one.sessions]
    if not ticked:
        return visit.redirect(f"/bursts/{item.id}", notice=visit.t("bursts.nothing_cancelled"))
    visit.name_change("bursts.cancel", item.id)
    member = visit.member.email
    count = await cancel_without_texts(visit.store, visit.clinic, ticked, member, visit.clock)
    notice = visit.t("bursts.cancelled", count=count)
    if count < len(ticked) or len(bookings) != shown:
        return visit.redirect(f"/bursts/{item.id}", notice=notice)
    await visit.desk.agenda.inbox.mark(item.id, "done", now=visit.clock())
    return visit.redirect("/inbox", notice=notice)


async def _bookings(visit: Visit, item: Item) -> list[_Booking]:
    now, found = visit.clock(), await visit.desk.appointments(item.appointment_ids)
    coming = [each for each in found.values() if each.is_coming(now)]
    patients = await visit.desk.agenda.patients.among(each.patient_id for each in coming)
    bookings = []
    for booking_id, group in groupby(coming, lambda each: each.series_id or each.id):
        sessions = sorted(group, key=lambda each: each.start)
        patient = patients.get(sessions[0].patient_id)
        is_on_file = patient is not None and patient.is_on_file(now)
        bookings.append(_Booking(booking_id, sessions, patient, is_on_file))
    return bookings

"""What the agenda's forms share: their refusals, and the free times that they offer.

Each form also has an id, from which the id of its change is made, so that it is safe to send twice.
"""

import datetime as dt
import hashlib
import secrets
from dataclasses import dataclass
from http import HTTPStatus
from itertools import groupby
from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from decroche.agenda.availability import Slot
from decroche.agenda.conflicts import PatientBusyError
from decroche.agenda.series_changes import Scope, sessions_by_scope
from decroche.exceptions import (
    AppointmentChangedError,
    DecrocheError,
    PatientChangedError,
    SlotTakenError,
)
from decroche.records.appointment import Appointment
from decroche.records.clinic import Clinic, Practitioner, VisitType
from decroche_app.console.parameters import Day, digest_of, plausible_day
from decroche_app.console.request_context import RequestContext, StaffContext

_DAYS_TO_LOOK_AHEAD = 14

router = APIRouter()


class ChangeForm(BaseModel):
    nonce: str = Field(default_factory=lambda: secrets.token_hex(12), max_length=64)

    @property
    def change_id(self) -> str:
        """It is the same for a form sent twice, unless that was edited in between."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:20]


class FormError(DecrocheError):
    """Its argument is a key of the catalogue's `agenda.errors`."""


class SeriesChangedError(AppointmentChangedError):
    """The dates concerned are no longer those that the page listed."""


REFUSALS = (FormError, SlotTakenError, AppointmentChangedError, PatientChangedError)
_CONFLICTS: dict[type[DecrocheError], str] = {
    SlotTakenError: "slot_taken",
    SeriesChangedError: "series_changed",
    PatientBusyError: "patient_busy",
    PatientChangedError: "no_patient",
}


def refusal(ctx: RequestContext, error: DecrocheError) -> dict[str, Any]:
    """Return the status and the message with which to show the form again."""
    if isinstance(error, FormError):
        status, name = HTTPStatus.UNPROCESSABLE_ENTITY, str(error)
    else:
        status = HTTPStatus.CONFLICT
        name = _CONFLICTS.get(type(error), "changed")
    return {"status": status, "error": ctx.t(f"agenda.errors.{name}")}


def overlap_choice(error: DecrocheError, *chosen: object) -> dict[str, Any]:
    """Return what lets staff overlap knowingly, for this patient and these times only."""
    if not isinstance(error, PatientBusyError):
        return {}
    return {"busy_with": error.appointments, "overlap": digest_of(*chosen)}


@dataclass(frozen=True)
class FreeTimes:
    visit_type: VisitType
    practitioner: Practitioner | None
    day: dt.date
    slots: list[Slot]
    """That day's, or else those of the next day that has any."""
    chosen: str
    moving: Appointment | None

    @property
    def by_practitioner(self) -> list[tuple[Practitioner, dict[str, Slot]]]:
        groups = groupby(self.slots, lambda slot: slot.practitioner)
        return [(who, {slot_value(each): each for each in slots}) for who, slots in groups]


@router.get("/agenda/times")
async def offer_times(
    ctx: StaffContext,
    day: Day,
    visit_type: str = "",
    practitioner: str = "",
    slot: str = "",
    moving: str = "",
    scope: Scope = "one",
) -> Response:
    appointment = await ctx.staff_agenda.appointment(moving)
    times = await find_times(
        ctx, visit_type, practitioner, day, slot, moving=appointment, scope=scope
    )
    return ctx.fragment("agenda/times.html", times=times)


async def find_times(
    ctx: RequestContext,
    visit_type_id: str,
    practitioner_id: str,
    day: dt.date,
    chosen: str = "",
    *,
    moving: Appointment | None = None,
    scope: Scope = "one",
) -> FreeTimes:
    """If no practitioner is named, look at all of them."""
    clinic = ctx.clinic
    practitioner = clinic.practitioner(practitioner_id)
    visit_type = clinic.visit_type(visit_type_id) or _usual_visit(clinic, practitioner)
    team = [practitioner] if practitioner else clinic.practitioners
    along = (await sessions_by_scope(ctx.staff_agenda.agenda, moving))[scope] if moving else []
    slots = await ctx.staff_agenda.openings(team, visit_type, [day], moving=moving, along=along)
    if not slots:
        first = max(day, ctx.today)
        later = [first + dt.timedelta(days=count) for count in range(_DAYS_TO_LOOK_AHEAD + 1)]
        ahead = await ctx.staff_agenda.openings(team, visit_type, later, moving=moving, along=along)
        slots = [each for each in ahead if each.start.date() == ahead[0].start.date()]
    return FreeTimes(visit_type, practitioner, day, slots, chosen, moving)


def slot_value(slot: Slot) -> str:
    """`durand_2026-10-19T08:30`. It names the slot in full, in case the list has changed."""
    return f"{slot.practitioner.id}_{slot.start:%Y-%m-%dT%H:%M}"


def read_slot(clinic: Clinic, visit_type_id: str, value: str) -> Slot:
    practitioner_id, _, start = value.partition("_")
    practitioner = clinic.practitioner(practitioner_id)
    visit_type = clinic.visit_type(visit_type_id)
    try:
        moment = dt.datetime.strptime(start, "%Y-%m-%dT%H:%M").replace(tzinfo=clinic.zone)
        plausible_day(moment.date())
    except ValueError:
        raise FormError("no_time") from None
    if not (practitioner and visit_type):
        raise FormError("no_time")
    return Slot(practitioner, visit_type, moment)


def _usual_visit(clinic: Clinic, practitioner: Practitioner | None) -> VisitType:
    offered = (each for each in clinic.visit_types if not practitioner or practitioner.offers(each))
    return next(offered, clinic.visit_types[0])

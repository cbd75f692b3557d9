"""The `find_slots` tool."""

import asyncio
import datetime as dt
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from pydantic import BaseModel, Field

from decroche.agenda.availability import Search, Slot
from decroche.agenda.series_changes import Scope
from decroche.agent.call_context import CallContext
from decroche.agent.results import Rejection, Result, Status, result
from decroche.agent.tools import arguments, new_patients
from decroche.language.names import mentions_name
from decroche.language.times import PartOfDay, parse_part_of_day, parse_time
from decroche.language.wording import say_day
from decroche.records.appointment import Appointment
from decroche.records.clinic import Practitioner, VisitType


class FindSlots(BaseModel):
    """Find a few free slots, the earliest first."""

    visit_type: str = Field("", description="A visit type's id. Not needed for a move.")
    from_day: str = Field("", description="The caller's own words for the day, or an ISO date.")
    part_of_day: Literal["any", "morning", "afternoon", "evening"] = "any"
    from_time: str = Field("", description="The earliest time of day, HH:MM, if one was asked.")
    practitioner: str = Field("", description='An id, or "any", if the caller said so.')
    patient_id: str = Field("", description="From identify.")
    appointment_id: str = Field("", description="The appointment to move.")
    scope: Scope = Field("one", description="For a move, as for propose_move.")


@dataclass(frozen=True)
class _ForWhom:
    is_new: bool = True
    usual_practitioner: str | None = None
    moving: Appointment | None = None


async def find_slots(desk: CallContext, request: FindSlots) -> Result:
    whom, requested_day = _for_whom(desk, request), _requested_day(desk, request.from_day)
    search = _search(desk, request, whom, requested_day)
    if whom.moving:
        sessions = await arguments.sessions(desk, whom.moving, request.scope)
        search = replace(search, along=frozenset(each.id for each in sessions))
    usual = (
        None if request.practitioner else desk.clinic.practitioner(whom.usual_practitioner or "")
    )
    slots, _ = await asyncio.gather(_find(desk, search, usual), desk.agenda.allowances.read_ahead())
    is_available = bool(slots) and slots[0].start.date() == requested_day
    is_unmet = not slots or (requested_day and not is_available)
    desk.dossier.unmet_wish = _wish(desk, request, search) if is_unmet else None
    if not slots:
        return result(
            Status.NO_SLOTS,
            requested_day_available=False if requested_day else None,
            say=desk.sentences.fixed.no_slots,
        )
    offers = desk.sentences.offers(slots, instead_of=None if is_available else requested_day)
    if usual and slots[0].practitioner != usual:
        offers = (
            f"{desk.sentences.fixed.nothing_with_them.format(practitioner=usual.name)} {offers}"
        )
    return result(
        Status.OK,
        requested_day_available=is_available if requested_day else None,
        slots=[
            {"id": desk.ledger.offer(each), "when": desk.sentences.when(each)} for each in slots
        ],
        say=offers,
    )


async def _find(desk: CallContext, search: Search, usual: Practitioner | None) -> list[Slot]:
    proposal = desk.ledger.open_proposal
    find = partial(desk.agenda.find_slots, own_hold=proposal.change.id if proposal else None)
    slots = await find(replace(search, practitioner=usual)) if usual else []
    return slots or await find(search)


def _for_whom(desk: CallContext, request: FindSlots) -> _ForWhom:
    if request.appointment_id:
        known = arguments.appointment(desk, request.appointment_id)
        return _ForWhom(
            not known.is_of_a_patient, known.appointment.practitioner, known.appointment
        )
    if request.patient_id:
        return _ForWhom(False, arguments.patient(desk, request.patient_id).usual_practitioner)
    return _ForWhom()


def _search(desk: CallContext, request: FindSlots, whom: _ForWhom, day: dt.date | None) -> Search:
    kept = whom.moving and desk.clinic.visit_type(whom.moving.visit_type)
    visit_type = kept or _visit_type(desk, request.visit_type)
    if whom.is_new and not whom.moving:
        new_patients.check_search(desk, visit_type)
    practitioner = _practitioner(desk, request.practitioner, visit_type)
    if whom.is_new and practitioner:
        new_patients.check_practitioner(desk, practitioner)
    return Search(
        visit_type=visit_type,
        first_day=day or desk.agenda.timetable().today,
        part_of_day=_part_of_day(desk, request),
        from_time=_from_time(desk, request.from_time),
        practitioner=practitioner,
        leaving_out=frozenset() if practitioner else _not_for(desk, whom, visit_type),
        moving=whom.moving,
    )


def _not_for(desk: CallContext, whom: _ForWhom, visit_type: VisitType) -> frozenset[str]:
    """One who takes no new patients is offered to their own, or if there is nobody else."""
    offering = [each for each in desk.clinic.practitioners if each.offers(visit_type)]
    closed = frozenset(each.id for each in offering if not each.new_patients)
    if not whom.is_new and len(closed) == len(offering):
        return frozenset()
    return closed - {whom.usual_practitioner}


def _wish(desk: CallContext, request: FindSlots, search: Search) -> str:
    """For staff, so in the clinic's words and not the model's."""
    fixed = desk.sentences.fixed
    parts = [
        search.visit_type.name,
        say_day(search.first_day, desk.clinic.language) if request.from_day else None,
        getattr(fixed, search.part_of_day) if search.part_of_day else None,
        f"≥ {search.from_time:%H:%M}" if search.from_time else None,
        search.practitioner.name if search.practitioner else None,
    ]
    return ", ".join(filter(None, parts))


def _visit_type(desk: CallContext, visit_type_id: str) -> VisitType:
    if visit_type := desk.clinic.visit_type(visit_type_id.lower()):
        return visit_type
    known = ", ".join(each.id for each in desk.clinic.visit_types)
    raise Rejection(Status.BAD_ARGUMENTS, hint=f"visit_type must be one of: {known}.")


def _requested_day(desk: CallContext, words: str) -> dt.date | None:
    if not words:
        return None
    if_unclear = "Leave from_day out if the caller will take the first free slot."
    day = arguments.day(desk, words, if_unclear=if_unclear)
    last_day = desk.agenda.timetable().last_day
    if day > last_day:
        hint = "If no earlier day will do, offer leave_message with kind no_slot."
        raise Rejection(Status.TOO_FAR, say=desk.sentences.too_far(last_day), hint=hint)
    return day


def _part_of_day(desk: CallContext, request: FindSlots) -> PartOfDay | None:
    if request.part_of_day != "any":
        return request.part_of_day
    return parse_part_of_day(request.from_day, lang=desk.clinic.language)


def _from_time(desk: CallContext, words: str) -> dt.time | None:
    if not words:
        return None
    try:
        return dt.time.fromisoformat(words).replace(tzinfo=None)
    except ValueError:
        if time := parse_time(words, lang=desk.clinic.language):
            return time
    raise Rejection(Status.UNCLEAR_TIME, say=desk.sentences.fixed.unclear_time)


def _practitioner(desk: CallContext, id_or_name: str, visit_type: VisitType) -> Practitioner | None:
    if id_or_name.lower() in ("", "any"):
        return None
    practitioner = desk.clinic.practitioner(id_or_name.lower()) or _named(desk, id_or_name)
    if not practitioner.offers(visit_type):
        say = desk.sentences.fixed.not_offered.format(practitioner=practitioner.name)
        raise Rejection(Status.NOT_OFFERED, say=say)
    return practitioner


def _named(desk: CallContext, name: str) -> Practitioner:
    everyone = desk.clinic.practitioners
    named = [each for each in everyone if mentions_name(name, each.name, lang=desk.clinic.language)]
    if len(named) != 1:
        known = ", ".join(each.id for each in everyone)
        raise Rejection(Status.BAD_ARGUMENTS, hint=f"practitioner must be one of: {known}.")
    return named[0]

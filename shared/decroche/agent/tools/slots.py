"""The `find_slots` tool: where a booking or a move begins."""

import asyncio
import datetime as dt
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from pydantic import BaseModel, Field

from decroche.agenda.availability import Search, Slot
from decroche.agenda.series_changes import Scope
from decroche.agent.call_context import CallContext
from decroche.agent.results import OfferedSlot, Rejection, Result, Status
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


async def find_slots(call: CallContext, request: FindSlots) -> Result:
    whom, requested_day = _for_whom(call, request), _requested_day(call, request.from_day)
    search = _search(call, request, whom, requested_day)
    if whom.moving:
        sessions = await arguments.sessions(call, whom.moving, request.scope)
        search = replace(search, along=frozenset(each.id for each in sessions))
    usual = (
        None if request.practitioner else call.clinic.practitioner(whom.usual_practitioner or "")
    )
    slots, _ = await asyncio.gather(_find(call, search, usual), call.agenda.allowances.read_ahead())
    is_available = bool(slots) and slots[0].start.date() == requested_day
    if not slots or (requested_day and not is_available):
        call.caller.note_unmet_wish(_wish(call, request, search))
    else:
        call.caller.forget_unmet_wish()
    available = is_available if requested_day else None
    if not slots:
        return Result(Status.NO_SLOTS, requested_day_available=available, say=call.words.no_slots)
    say = call.sentences.offers(slots, instead_of=None if is_available else requested_day)
    if usual and slots[0].practitioner != usual:
        say = f"{call.words.nothing_with_them.format(practitioner=usual.name)} {say}"
    offered = tuple(OfferedSlot(call.ledger.offer(e), call.sentences.when(e)) for e in slots)
    return Result(Status.OK, requested_day_available=available, slots=offered, say=say)


async def _find(call: CallContext, search: Search, usual: Practitioner | None) -> list[Slot]:
    find = partial(call.agenda.find_slots, own_hold=call.ledger.held_id)
    slots = await find(replace(search, practitioner=usual)) if usual else []
    return slots or await find(search)


def _for_whom(call: CallContext, request: FindSlots) -> _ForWhom:
    if request.appointment_id:
        known = arguments.appointment(call, request.appointment_id)
        return _ForWhom(
            not known.is_of_a_patient, known.appointment.practitioner, known.appointment
        )
    if request.patient_id:
        return _ForWhom(False, arguments.patient(call, request.patient_id).usual_practitioner)
    return _ForWhom()


def _search(call: CallContext, request: FindSlots, whom: _ForWhom, day: dt.date | None) -> Search:
    kept = whom.moving and call.clinic.visit_type(whom.moving.visit_type)
    visit_type = kept or _visit_type(call, request.visit_type)
    if whom.is_new and not whom.moving:
        new_patients.check_search(call, visit_type)
    practitioner = _practitioner(call, request.practitioner, visit_type)
    if whom.is_new and practitioner:
        new_patients.check_practitioner(call, practitioner)
    return Search(
        visit_type=visit_type,
        first_day=day or call.agenda.timetable().today,
        part_of_day=_part_of_day(call, request),
        from_time=_from_time(call, request.from_time),
        practitioner=practitioner,
        leaving_out=frozenset() if practitioner else _closed_practitioners(call, whom, visit_type),
        moving=whom.moving,
    )


def _closed_practitioners(
    call: CallContext, whom: _ForWhom, visit_type: VisitType
) -> frozenset[str]:
    """Those closed to new patients are offered to their own, or when there is nobody else."""
    offering = [each for each in call.clinic.practitioners if each.offers(visit_type)]
    closed = frozenset(each.id for each in offering if not each.new_patients)
    if not whom.is_new and len(closed) == len(offering):
        return frozenset()
    return closed - {whom.usual_practitioner}


def _wish(call: CallContext, request: FindSlots, search: Search) -> str:
    """For staff, so in the clinic's words and not the model's."""
    notes = call.sentences.for_staff
    parts_of_day = {
        "morning": notes.morning,
        "afternoon": notes.afternoon,
        "evening": notes.evening,
    }
    parts = [
        search.visit_type.name,
        say_day(search.first_day, call.clinic.language) if request.from_day else None,
        parts_of_day[search.part_of_day] if search.part_of_day else None,
        f"≥ {search.from_time:%H:%M}" if search.from_time else None,
        search.practitioner.name if search.practitioner else None,
    ]
    return ", ".join(filter(None, parts))


def _visit_type(call: CallContext, visit_type_id: str) -> VisitType:
    if visit_type := call.clinic.visit_type(visit_type_id.lower()):
        return visit_type
    known = ", ".join(each.id for each in call.clinic.visit_types)
    raise Rejection(Status.BAD_ARGUMENTS, hint=f"visit_type must be one of: {known}.")


def _requested_day(call: CallContext, words: str) -> dt.date | None:
    if not words:
        return None
    if_unclear = "Leave from_day out if the caller will take the first free slot."
    day = arguments.day(call, words, if_unclear=if_unclear)
    last_day = call.agenda.timetable().last_day
    if day > last_day:
        hint = "If no earlier day will do, offer leave_message with kind no_slot."
        say = call.words.too_far.format(day=say_day(last_day, call.clinic.language))
        raise Rejection(Status.TOO_FAR, say=say, hint=hint)
    return day


def _part_of_day(call: CallContext, request: FindSlots) -> PartOfDay | None:
    if request.part_of_day != "any":
        return request.part_of_day
    return parse_part_of_day(request.from_day, lang=call.clinic.language)


def _from_time(call: CallContext, words: str) -> dt.time | None:
    if not words:
        return None
    try:
        return dt.time.fromisoformat(words).replace(tzinfo=None)
    except ValueError:
        if time := parse_time(words, lang=call.clinic.language):
            return time
    raise Rejection(Status.UNCLEAR_TIME, say=call.words.unclear_time)


def _practitioner(call: CallContext, id_or_name: str, visit_type: VisitType) -> Practitioner | None:
    if id_or_name.lower() in ("", "any"):
        return None
    practitioner = call.clinic.practitioner(id_or_name.lower()) or _named(call, id_or_name)
    if not practitioner.offers(visit_type):
        say = call.words.not_offered.format(practitioner=practitioner.name)
        raise Rejection(Status.NOT_OFFERED, say=say)
    return practitioner


def _named(call: CallContext, name: str) -> Practitioner:
    everyone = call.clinic.practitioners
    named = [each for each in everyone if mentions_name(name, each.name, lang=call.clinic.language)]
    if len(named) != 1:
        known = ", ".join(each.id for each in everyone)
        raise Rejection(Status.BAD_ARGUMENTS, hint=f"practitioner must be one of: {known}.")
    return named[0]

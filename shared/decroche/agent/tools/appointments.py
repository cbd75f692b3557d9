"""The tools for appointments on file: `find_appointments`, `propose_move` and `propose_cancel`.

They speak of one identified patient, never of their household. In a move, the old slot stays the
patient's until the new one is written. A late cancellation is flagged for staff, and never refused.
"""

import asyncio
import uuid
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, Field

from decroche.agenda.availability import Slot, is_at
from decroche.agenda.changes import Cancellation, Move
from decroche.agenda.series_changes import (
    Scope,
    SeriesMove,
    distinct_scopes,
    plan_move,
    sessions_by_scope,
)
from decroche.agent.call_context import CallContext
from decroche.agent.caller_state import KnownAppointment
from decroche.agent.results import ListedAppointment, Rejection, Result, Status
from decroche.agent.tools import arguments, new_patients
from decroche.agent.tools.proposals import propose, read_days, slot_taken
from decroche.exceptions import SlotTakenError
from decroche.language.wording import say_day
from decroche.records.appointment import Appointment
from decroche.records.day import overlaps
from decroche.storage.documents import Read

_MOST_READ_OUT = 4
_SCOPE = (
    'In a series, as the caller said: this one, this one and those after it ("the rest", "from '
    'then on"), or every session to come.'
)


class FindAppointments(BaseModel):
    """List an identified patient's next appointments."""

    patient_id: str
    day: str = Field("", description="The caller's words, for those of one day only.")


async def find_appointments(call: CallContext, request: FindAppointments) -> Result:
    patient = arguments.patient(call, request.patient_id).patient
    theirs = await call.agenda.appointments_of(patient.id)
    coming = [each for each in theirs if each.is_coming(call.agenda.clock())]
    if not coming:
        say = call.words.no_appointments.format(name=patient.name)
        return Result(Status.NO_APPOINTMENTS, say=say)
    if request.day:
        day = arguments.day(call, request.day, if_unclear="Leave day out to get the next ones.")
        coming = [each for each in coming if call.clinic.local(each.start).date() == day]
        if not coming:
            when = say_day(day, call.clinic.language)
            say = call.words.none_that_day.format(day=when, name=patient.name)
            hint = "There are others: call again without day."
            return Result(Status.NO_APPOINTMENTS, say=say, hint=hint)
    listed, more = coming[:_MOST_READ_OUT], len(coming[_MOST_READ_OUT:])
    return Result(
        Status.OK,
        appointments=tuple(_listed(call, each, patient.name) for each in listed),
        more=more,
        say=call.sentences.appointments(patient.name, listed, more),
    )


def _listed(call: CallContext, appointment: Appointment, name: str) -> ListedAppointment:
    return ListedAppointment(
        id=call.caller.note_appointment(KnownAppointment(appointment, name, is_of_a_patient=True)),
        when=call.sentences.when(appointment),
        visit=call.sentences.visit(appointment),
        in_series=appointment.series_id is not None,
    )


class ProposeMove(BaseModel):
    """Hold a new slot for an appointment, and get the read-back. Sessions in scope follow it."""

    appointment_id: str
    slot_id: str = Field(description="From find_slots, called with appointment_id.")
    scope: Scope = Field("one", description=_SCOPE)


async def propose_move(call: CallContext, request: ProposeMove) -> Result:
    known = arguments.appointment(call, request.appointment_id)
    slot = arguments.slot(call, request.slot_id)
    _check_slot(call, known, slot)
    sessions, theirs, days = await asyncio.gather(
        arguments.sessions(call, known.appointment, request.scope),
        _appointments_of(call, known),
        read_days(call, slot),
    )
    leaving = {each.id for each in sessions}
    staying = [each for each in theirs if each.id not in leaving]
    _check_patient_is_free(call, known, slot, staying)
    if len(sessions) > 1:
        plan = await _plan_series(call, sessions, (known.appointment, slot), theirs)
        return await _propose_series(call, known, plan, {**days, **plan.read})
    old, name = known.appointment, known.patient_name
    details = replace(
        call.sentences.details("move", name, slot),
        previous=call.clinic.local(old.start),
        previous_practitioner=call.sentences.practitioner(old),
    )
    coming = {each.series_id for each in staying if each.is_coming(call.agenda.clock())}
    others_stay = old.series_id is not None and old.series_id in coming
    read_back = call.sentences.move_read_back(name, old, slot, others_stay=others_stay)
    move = Move(uuid.uuid4().hex, old, slot, is_identified=known.is_of_a_patient)
    return await propose(call, move, details, read_back, days)


async def _plan_series(
    call: CallContext,
    sessions: list[Appointment],
    chosen: tuple[Appointment, Slot],
    theirs: list[Appointment],
) -> SeriesMove:
    agenda, held = call.agenda, call.ledger.held_id
    try:
        plan = await plan_move(agenda, agenda.timetable(), sessions, chosen, theirs, own_hold=held)
    except SlotTakenError:
        raise slot_taken(call) from None
    if not plan.is_possible:
        hint = "Nothing changed. Search again, or offer leave_message with kind no_slot."
        raise Rejection(Status.SERIES_IMPOSSIBLE, say=call.words.series_impossible, hint=hint)
    return plan


async def _propose_series(
    call: CallContext, known: KnownAppointment, plan: SeriesMove, days: Read
) -> Result:
    move = replace(plan.change(uuid.uuid4().hex), is_identified=known.is_of_a_patient)
    name, series = known.patient_name, plan.series
    details = call.sentences.details("move", name, series.slots[0], series)
    details = replace(details, previous=call.clinic.local(move.appointment.start))
    read_back = call.sentences.move_series_read_back(name, move.appointment, series)
    return await propose(call, move, details, read_back, days)


def _check_slot(call: CallContext, known: KnownAppointment, slot: Slot) -> None:
    if call.clinic.visit_type(known.appointment.visit_type) not in (None, slot.visit_type):
        hint = "That slot is for another kind of visit. Call find_slots with appointment_id."
        raise Rejection(Status.UNKNOWN_SLOT, hint=hint)
    if not known.is_of_a_patient:
        new_patients.check_practitioner(call, slot.practitioner)


async def _appointments_of(call: CallContext, known: KnownAppointment) -> list[Appointment]:
    if known.is_of_a_patient:
        return await call.agenda.appointments_of(known.appointment.patient_id)
    # The caller may be told only of what this call has booked.
    coming = call.caller.coming(call.agenda.clock())
    return [each.appointment for each in coming if each.patient_name == known.patient_name]


def _check_patient_is_free(
    call: CallContext, known: KnownAppointment, slot: Slot, staying: list[Appointment]
) -> None:
    clashes = [each for each in staying if overlaps(slot, each)]
    if is_at(known.appointment, slot):
        clashes = [known.appointment]
    if clashes:
        say = call.sentences.appointments(known.patient_name, clashes[:1])
        raise Rejection(Status.ALREADY_BOOKED, say=say, hint="Nothing changed.")


class ProposeCancel(BaseModel):
    """Get the read-back for cancelling an appointment, or several sessions of its series."""

    appointment_id: str
    scope: Literal["unsaid", Scope] = Field("unsaid", description=_SCOPE)


async def propose_cancel(call: CallContext, request: ProposeCancel) -> Result:
    known = arguments.appointment(call, request.appointment_id)
    appointments, days = await asyncio.gather(
        _in_scope(call, known.appointment, request), read_days(call)
    )
    details = call.sentences.details("cancel", known.patient_name, appointments[0])
    if len(appointments) > 1:
        details = replace(details, sessions=tuple(call.clinic.local(e.start) for e in appointments))
    read_back = call.sentences.cancel_read_back(known.patient_name, appointments)
    cancellation = Cancellation(uuid.uuid4().hex, tuple(appointments))
    return await propose(call, cancellation, details, read_back, days)


async def _in_scope(
    call: CallContext, chosen: Appointment, request: ProposeCancel
) -> list[Appointment]:
    if chosen.series_id is None or request.scope == "one":
        return [chosen]
    sessions = await sessions_by_scope(call.agenda, chosen)
    if request.scope != "unsaid":
        return sessions[request.scope]
    choices = distinct_scopes(sessions)
    if choices == ["one"]:
        return [chosen]
    say = call.words.which_of_three if "following" in choices else call.words.which_sessions
    raise Rejection(Status.WHICH_SESSIONS, say=say, hint="Then call again with scope.")

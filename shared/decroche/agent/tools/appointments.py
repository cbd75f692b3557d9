"""The `find_appointments` tool. It speaks of one identified patient, never of their household.

The `propose_move` tool. The old slot stays the patient's until the new one is written.

The `propose_cancel` tool. A late cancellation is flagged for staff, and never refused.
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
from decroche.agent.results import Rejection, Result, Status, result
from decroche.agent.tools import arguments, new_patients
from decroche.agent.tools.proposals import propose, read_days
from decroche.consent.caller_state import KnownAppointment
from decroche.exceptions import SlotTakenError
from decroche.language.read_back import Details
from decroche.language.wording import say_day
from decroche.records.appointment import Appointment
from decroche.storage.documents import Read

_MOST_READ_OUT = 4


class FindAppointments(BaseModel):
    """List an identified patient's next appointments."""

    patient_id: str
    day: str = Field("", description="The caller's words, for those of one day only.")


async def find_appointments(desk: CallContext, request: FindAppointments) -> Result:
    patient = arguments.patient(desk, request.patient_id).patient
    theirs = await desk.agenda.appointments_of(patient.id)
    coming = [each for each in theirs if each.is_coming(desk.agenda.clock())]
    if not coming:
        say = desk.sentences.fixed.no_appointments.format(name=patient.name)
        return result(Status.NO_APPOINTMENTS, say=say)
    found = _on_day(desk, coming, request.day, patient.name) if request.day else coming
    listed, more = found[:_MOST_READ_OUT], len(found[_MOST_READ_OUT:])
    return result(
        Status.OK,
        appointments=[_listed(desk, each, patient.name) for each in listed],
        more=more,
        say=desk.sentences.appointments(patient.name, listed, more),
    )


def _on_day(
    desk: CallContext, coming: list[Appointment], words: str, name: str
) -> list[Appointment]:
    day = arguments.day(desk, words, if_unclear="Leave day out to get the next ones.")
    if found := [each for each in coming if desk.clinic.local(each.start).date() == day]:
        return found
    say = desk.sentences.fixed.none_that_day.format(
        day=say_day(day, desk.clinic.language), name=name
    )
    raise Rejection(
        Status.NO_APPOINTMENTS, say=say, hint="There are others: call again without day."
    )


def _listed(desk: CallContext, appointment: Appointment, name: str) -> dict[str, object]:
    return {
        "id": desk.dossier.note(KnownAppointment(appointment, name, is_of_a_patient=True)),
        "when": desk.sentences.when(appointment),
        "visit": desk.sentences.visit(appointment),
        "in_series": appointment.series_id is not None,
    }


class ProposeMove(BaseModel):
    """Hold a new slot for an appointment, and get the read-back. Sessions in scope follow it."""

    appointment_id: str
    slot_id: str = Field(description="From find_slots, called with appointment_id.")
    scope: Scope = Field("one", description=arguments.SCOPE)


async def propose_move(desk: CallContext, request: ProposeMove) -> Result:
    known = arguments.appointment(desk, request.appointment_id)
    slot = arguments.slot(desk, request.slot_id)
    _check_slot(desk, known, slot)
    sessions, theirs, days = await asyncio.gather(
        arguments.sessions(desk, known.appointment, request.scope),
        _appointments_of(desk, known),
        read_days(desk, slot),
    )
    leaving = {each.id for each in sessions}
    staying = [each for each in theirs if each.id not in leaving]
    _check_patient_is_free(desk, known, slot, staying)
    if len(sessions) > 1:
        plan = await _plan(desk, sessions, (known.appointment, slot), theirs)
        return await _propose_series(desk, known, plan, {**days, **plan.read})
    appointment = known.appointment
    details = replace(
        _details(desk, known, slot, appointment),
        previous_practitioner=desk.sentences.practitioner(appointment),
    )
    read_back = desk.sentences.move_read_back(
        known.patient_name, appointment, slot, others_stay=_has_sessions(desk, appointment, staying)
    )
    move = Move(uuid.uuid4().hex, appointment, slot, is_identified=known.is_of_a_patient)
    return await propose(desk, move, details, read_back, days)


def _has_sessions(desk: CallContext, appointment: Appointment, among: list[Appointment]) -> bool:
    coming = {each.series_id for each in among if each.is_coming(desk.agenda.clock())}
    return appointment.series_id is not None and appointment.series_id in coming


async def _plan(
    desk: CallContext,
    sessions: list[Appointment],
    chosen: tuple[Appointment, Slot],
    theirs: list[Appointment],
) -> SeriesMove:
    agenda, fixed, proposal = desk.agenda, desk.sentences.fixed, desk.ledger.open_proposal
    held = proposal.change.id if proposal else None
    try:
        plan = await plan_move(agenda, agenda.timetable(), sessions, chosen, theirs, own_hold=held)
    except SlotTakenError:
        raise Rejection(Status.SLOT_TAKEN, say=fixed.slot_taken, hint="Search again.") from None
    if not plan.is_possible:
        hint = "Nothing changed. Search again, or offer leave_message with kind no_slot."
        raise Rejection(Status.SERIES_IMPOSSIBLE, say=fixed.series_impossible, hint=hint)
    return plan


async def _propose_series(
    desk: CallContext, known: KnownAppointment, plan: SeriesMove, days: Read
) -> Result:
    move = replace(plan.change(uuid.uuid4().hex), is_identified=known.is_of_a_patient)
    series = plan.series
    details = replace(
        _details(desk, known, series.slots[0], move.appointment),
        sessions=tuple(each.start for each in series.slots),
        irregular=tuple(each.start for each in series.irregular),
        skipped=series.skipped,
    )
    read_back = desk.sentences.move_series_read_back(known.patient_name, move.appointment, series)
    return await propose(desk, move, details, read_back, days)


def _details(
    desk: CallContext, known: KnownAppointment, slot: Slot, before: Appointment
) -> Details:
    return Details(
        start=slot.start,
        practitioner=slot.practitioner.name,
        patient_name=known.patient_name,
        phone="",
        region=desk.clinic.country,
        visit=slot.visit_type.name,
        action="move",
        previous=desk.clinic.local(before.start),
    )


def _check_slot(desk: CallContext, known: KnownAppointment, slot: Slot) -> None:
    if desk.clinic.visit_type(known.appointment.visit_type) not in (None, slot.visit_type):
        hint = "That slot is for another kind of visit. Call find_slots with appointment_id."
        raise Rejection(Status.UNKNOWN_SLOT, hint=hint)
    if not known.is_of_a_patient:
        new_patients.check_practitioner(desk, slot.practitioner)


async def _appointments_of(desk: CallContext, known: KnownAppointment) -> list[Appointment]:
    if known.is_of_a_patient:
        return await desk.agenda.appointments_of(known.appointment.patient_id)
    # The caller may be told only of what this call has booked.
    coming = desk.dossier.coming(desk.agenda.clock())
    return [each.appointment for each in coming if each.patient_name == known.patient_name]


def _check_patient_is_free(
    desk: CallContext, known: KnownAppointment, slot: Slot, staying: list[Appointment]
) -> None:
    clashes = [each for each in staying if slot.overlaps(each.start, each.end)]
    if there := [known.appointment] if is_at(known.appointment, slot) else clashes:
        say = desk.sentences.appointments(known.patient_name, there[:1], 0)
        raise Rejection(Status.ALREADY_BOOKED, say=say, hint="Nothing changed.")


class ProposeCancel(BaseModel):
    """Get the read-back for cancelling an appointment, or several sessions of its series."""

    appointment_id: str
    scope: Literal["unsaid", Scope] = Field("unsaid", description=arguments.SCOPE)


async def propose_cancel(desk: CallContext, request: ProposeCancel) -> Result:
    known = arguments.appointment(desk, request.appointment_id)
    appointments, days = await asyncio.gather(
        _in_scope(desk, known.appointment, request), read_days(desk)
    )
    starts = tuple(desk.clinic.local(each.start) for each in appointments)
    details = Details(
        start=starts[0],
        practitioner=desk.sentences.practitioner(appointments[0]),
        patient_name=known.patient_name,
        phone="",
        region=desk.clinic.country,
        visit=desk.sentences.visit(appointments[0]),
        action="cancel",
        sessions=starts if len(starts) > 1 else (),
    )
    read_back = desk.sentences.cancel_read_back(known.patient_name, appointments)
    cancellation = Cancellation(uuid.uuid4().hex, tuple(appointments))
    return await propose(desk, cancellation, details, read_back, days)


async def _in_scope(
    desk: CallContext, chosen: Appointment, request: ProposeCancel
) -> list[Appointment]:
    if chosen.series_id is None or request.scope == "one":
        return [chosen]
    sessions = await sessions_by_scope(desk.agenda, chosen)
    if request.scope != "unsaid":
        return sessions[request.scope]
    fixed, choices = desk.sentences.fixed, distinct_scopes(sessions)
    if choices == ["one"]:
        return [chosen]
    say = fixed.which_of_three if "following" in choices else fixed.which_sessions
    raise Rejection(Status.WHICH_SESSIONS, say=say, hint="Then call again with scope.")

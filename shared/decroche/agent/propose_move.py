"""The `propose_move` tool. The old slot stays the patient's until the new one is written."""

import asyncio
import uuid
from dataclasses import replace

from pydantic import BaseModel, Field

from decroche.agenda.availability import Slot, is_at
from decroche.agenda.changes import Move
from decroche.agenda.series_changes import Scope, SeriesMove, plan_move
from decroche.agent import arguments, new_patients
from decroche.agent.proposing import propose, read_days
from decroche.agent.results import Rejection, Result, Status
from decroche.agent.tool_context import Desk
from decroche.consent.caller_state import KnownAppointment
from decroche.exceptions import SlotTakenError
from decroche.language.read_back import Details
from decroche.records.appointment import Appointment
from decroche.storage.documents import Read


class ProposeMove(BaseModel):
    """Hold a new slot for an appointment, and get the read-back. Sessions in scope follow it."""

    appointment_id: str
    slot_id: str = Field(description="From find_slots, called with appointment_id.")
    scope: Scope = Field("one", description=arguments.SCOPE)


async def propose_move(desk: Desk, request: ProposeMove) -> Result:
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


def _has_sessions(desk: Desk, appointment: Appointment, among: list[Appointment]) -> bool:
    coming = {each.series_id for each in among if each.is_coming(desk.agenda.clock())}
    return appointment.series_id is not None and appointment.series_id in coming


async def _plan(
    desk: Desk,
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
    desk: Desk, known: KnownAppointment, plan: SeriesMove, days: Read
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


def _details(desk: Desk, known: KnownAppointment, slot: Slot, before: Appointment) -> Details:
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


def _check_slot(desk: Desk, known: KnownAppointment, slot: Slot) -> None:
    if desk.clinic.visit_type(known.appointment.visit_type) not in (None, slot.visit_type):
        hint = "That slot is for another kind of visit. Call find_slots with appointment_id."
        raise Rejection(Status.UNKNOWN_SLOT, hint=hint)
    if not known.is_of_a_patient:
        new_patients.check_practitioner(desk, slot.practitioner)


async def _appointments_of(desk: Desk, known: KnownAppointment) -> list[Appointment]:
    if known.is_of_a_patient:
        return await desk.agenda.appointments_of(known.appointment.patient_id)
    # The caller may be told only of what this call has booked.
    coming = desk.dossier.coming(desk.agenda.clock())
    return [each.appointment for each in coming if each.patient_name == known.patient_name]


def _check_patient_is_free(
    desk: Desk, known: KnownAppointment, slot: Slot, staying: list[Appointment]
) -> None:
    clashes = [each for each in staying if slot.overlaps(each.start, each.end)]
    if there := [known.appointment] if is_at(known.appointment, slot) else clashes:
        say = desk.sentences.appointments(known.patient_name, there[:1], 0)
        raise Rejection(Status.ALREADY_BOOKED, say=say, hint="Nothing changed.")

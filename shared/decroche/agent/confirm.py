"""The `confirm` tool: the only way from a call to a write, and only past the consent guard."""

from pydantic import BaseModel

from decroche.agenda.allowances import LimitReachedError
from decroche.agenda.changes import Booking, Cancellation
from decroche.agenda.overlaps import PatientBusyError
from decroche.agent.results import Result, Status, result
from decroche.agent.tool_context import Desk
from decroche.consent.caller_state import KnownAppointment
from decroche.consent.guard import ConsentGuard, Refusal
from decroche.consent.proposal import Proposal
from decroche.exceptions import AppointmentChangedError, SlotTakenError
from decroche.records.appointment import Appointment, Evidence

_SECONDS_FOR_A_LATE_TRANSCRIPT = 2.0
_SECONDS_BETWEEN_LOOKS = 0.1
_MISSING_READ_BACKS_BEFORE_THE_CALL_READS = 2

_DONE = {"book": Status.BOOKED, "move": Status.MOVED, "cancel": Status.CANCELLED}
_HINTS = {
    Refusal.NOT_READ_BACK: "Not done: the caller has not heard all of this. Say it, then wait.",
    Refusal.NO_ANSWER: "Not done: no answer has followed the read-back. Wait for one.",
    Refusal.NOT_ACCEPTED: (
        "Not done: that was no clear yes. If the caller wants a change, make it. Else say this."
    ),
}


class Confirm(BaseModel):
    """Carry out the proposal, once the caller has heard its read-back and said yes or pressed 1."""

    proposal_id: str


async def confirm(desk: Desk, request: Confirm) -> Result:
    proposal_id = request.proposal_id.upper()
    if written := next((each for each in desk.ledger.written if each.id == proposal_id), None):
        return _done(desk, written)
    proposal = desk.ledger.open_proposal
    if proposal is None or proposal.id != proposal_id:
        return result(Status.UNKNOWN_PROPOSAL, hint="Not done. Call a propose tool first.")
    verdict = await _settled_verdict(
        desk, ConsentGuard(desk.ledger, proposal, desk.clinic.language)
    )
    if isinstance(verdict, Refusal):
        return _refuse(desk, proposal, verdict)
    return await _write(desk, proposal, verdict)


async def _settled_verdict(desk: Desk, guard: ConsentGuard) -> Evidence | Refusal:
    """The model hears the caller, so it can call this before their transcript has reached us."""
    deadline = desk.now() + _SECONDS_FOR_A_LATE_TRANSCRIPT
    verdict = guard.verdict()
    while guard.may_change(verdict, desk.now()) and desk.now() < deadline:
        await desk.sleep(_SECONDS_BETWEEN_LOOKS)
        verdict = guard.verdict()
    return verdict


async def _write(desk: Desk, proposal: Proposal, evidence: Evidence) -> Result:
    fixed = desk.sentences.fixed
    proposal.is_being_written = True
    try:
        proposal.appointments = tuple(await desk.agenda.write(proposal.change, evidence))
    except PatientBusyError as busy:
        await _withdraw(desk, proposal)
        say = desk.sentences.appointments(proposal.details.patient_name, busy.appointments[:1], 0)
        hint = "Not done: the patient has another appointment then. Offer another time."
        return result(Status.ALREADY_BOOKED, say=say, hint=hint)
    except SlotTakenError:
        await _withdraw(desk, proposal)
        return result(Status.SLOT_TAKEN, say=fixed.slot_taken, hint="Not done. Search again.")
    except LimitReachedError as error:  # The hold ran out, and another call took its room.
        assert isinstance(proposal.change, Booking)
        await _withdraw(desk, proposal)
        return await desk.past_the_limit(proposal.change, error.burst)
    except AppointmentChangedError:
        await _withdraw(desk, proposal)
        hint = "Not done. Call find_appointments again."
        return result(Status.APPOINTMENT_CHANGED, say=fixed.appointment_changed, hint=hint)
    finally:
        proposal.is_being_written = False
    desk.ledger.open_proposal = None
    desk.dossier.unmet_wish = None
    for appointment in proposal.appointments:
        desk.dossier.note(_known(desk, proposal, appointment))
    return _done(desk, proposal)


async def _withdraw(desk: Desk, proposal: Proposal) -> None:
    desk.ledger.open_proposal = None
    proposal.replies_at_failure = len(desk.ledger.replies)
    await desk.agenda.release(proposal.change)  # The rest of a series is still held.


def _known(desk: Desk, proposal: Proposal, appointment: Appointment) -> KnownAppointment:
    """A booking may turn out to be for a patient on file. That identifies nobody."""
    identified = {each.patient.id for each in desk.dossier.patients.values()}
    # A merge during the call changes the patient's id.
    change = proposal.change
    identified_before = not isinstance(change, Cancellation) and change.is_identified
    is_of_a_patient = identified_before or appointment.patient_id in identified
    return KnownAppointment(appointment, proposal.details.patient_name, is_of_a_patient)


def _done(desk: Desk, proposal: Proposal) -> Result:
    action, first = proposal.details.action, proposal.appointments[0]
    appointment_id = desk.dossier.id_of(first)
    if desk.dossier.appointments[appointment_id].appointment != first:
        hint = "That was done, and has been changed since. Nothing more was done."
        return result(Status.UNKNOWN_PROPOSAL, hint=hint)
    say = desk.sentences.done(action, proposal.appointments)
    if proposal.is_announced:
        say = desk.sentences.fixed.anything_else
    return result(_DONE[action], appointment_id=appointment_id, say=say)


def _refuse(desk: Desk, proposal: Proposal, refusal: Refusal) -> Result:
    proposal.refusals += 1
    if refusal is Refusal.NOT_READ_BACK:
        proposal.missing_read_backs += 1
        if proposal.missing_read_backs >= _MISSING_READ_BACKS_BEFORE_THE_CALL_READS:
            hint = "Not done. The system reads it back now. Stay silent until the caller answers."
            return result(Status.READ_BACK_BY_CALL, hint=hint)
    fixed, ask_again = desk.sentences.fixed, desk.sentences.ask_again(proposal.details.action)
    question = ask_again if refusal is Refusal.NO_ANSWER else proposal.read_back
    say = f"{question} {fixed.offer_key}" if proposal.offers_key else question
    return result(refusal, say=say, hint=_HINTS[refusal])

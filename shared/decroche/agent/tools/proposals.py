"""The first of a change's two steps, common to the `propose_*` tools.

The `confirm` tool: the only way from a call to a write, and only past the consent guard.
"""

from dataclasses import replace

from pydantic import BaseModel

from decroche.agenda.allowances import LimitReachedError
from decroche.agenda.availability import Slot
from decroche.agenda.changes import Booking, Cancellation, Change
from decroche.agenda.conflicts import PatientBusyError
from decroche.agent.call_context import CallContext
from decroche.agent.results import Rejection, Result, Status, result
from decroche.consent.caller_state import KnownAppointment
from decroche.consent.guard import ConsentGuard, Refusal
from decroche.consent.ledger import Proposal
from decroche.exceptions import AppointmentChangedError, SlotTakenError
from decroche.language.read_back import Details
from decroche.records.appointment import Appointment, Evidence
from decroche.storage.documents import Read


async def read_days(desk: CallContext, *slots: Slot) -> Read:
    """What `propose` will need. A tool reads it beside its own checks, in one round trip."""
    proposal = desk.ledger.open_proposal
    held = proposal.change.slots.values() if proposal else ()
    return await desk.agenda.read_days([*slots, *held], desk.caller)


async def propose(
    desk: CallContext, change: Change, details: Details, read_back: str, days: Read
) -> Result:
    change, proposal = replace(change, caller=desk.caller), desk.ledger.open_proposal
    # A repeated call must not wipe out a read-back and a yes that were already given.
    if proposal is None or _substance(proposal.change) != _substance(change):
        replaced = proposal.change if proposal else None
        try:
            await desk.agenda.hold(change, instead_of=replaced, read=days)
        except SlotTakenError:
            say = desk.sentences.fixed.slot_taken
            raise Rejection(Status.SLOT_TAKEN, say=say, hint="Search again.") from None
        except LimitReachedError as error:
            assert isinstance(change, Booking)
            offer = await desk.limits.offer_proof(change, error.burst)
            return offer or await desk.past_the_limit(change, error.burst)
        if isinstance(change, Booking):
            desk.dossier.refused_wish = None
        proposal = desk.ledger.propose(change, details, read_back)
    return result(
        Status.PROPOSED,
        proposal_id=proposal.id,
        say=proposal.read_back,
        hint="Not done yet. Say this in full, ask nothing else, and wait for the answer.",
    )


def _substance(change: Change) -> Change:
    """Accents count: a caller may be correcting one."""
    if isinstance(change, Booking):
        first, last = change.first_name.casefold(), change.last_name.casefold()
        return replace(change, id="", first_name=first, last_name=last)
    return replace(change, id="")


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


async def confirm(desk: CallContext, request: Confirm) -> Result:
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


async def _settled_verdict(desk: CallContext, guard: ConsentGuard) -> Evidence | Refusal:
    """The model hears the caller, so it can call this before their transcript has reached us."""
    deadline = desk.now() + _SECONDS_FOR_A_LATE_TRANSCRIPT
    verdict = guard.verdict()
    while guard.may_change(verdict, desk.now()) and desk.now() < deadline:
        await desk.sleep(_SECONDS_BETWEEN_LOOKS)
        verdict = guard.verdict()
    return verdict


async def _write(desk: CallContext, proposal: Proposal, evidence: Evidence) -> Result:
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


async def _withdraw(desk: CallContext, proposal: Proposal) -> None:
    desk.ledger.open_proposal = None
    proposal.replies_at_failure = len(desk.ledger.replies)
    await desk.agenda.release(proposal.change)  # The rest of a series is still held.


def _known(desk: CallContext, proposal: Proposal, appointment: Appointment) -> KnownAppointment:
    """A booking may turn out to be for a patient on file. That identifies nobody."""
    identified = {each.patient.id for each in desk.dossier.patients.values()}
    # A merge during the call changes the patient's id.
    change = proposal.change
    identified_before = not isinstance(change, Cancellation) and change.is_identified
    is_of_a_patient = identified_before or appointment.patient_id in identified
    return KnownAppointment(appointment, proposal.details.patient_name, is_of_a_patient)


def _done(desk: CallContext, proposal: Proposal) -> Result:
    action, first = proposal.details.action, proposal.appointments[0]
    appointment_id = desk.dossier.id_of(first)
    if desk.dossier.appointments[appointment_id].appointment != first:
        hint = "That was done, and has been changed since. Nothing more was done."
        return result(Status.UNKNOWN_PROPOSAL, hint=hint)
    say = desk.sentences.done(action, proposal.appointments)
    if proposal.is_announced:
        say = desk.sentences.fixed.anything_else
    return result(_DONE[action], appointment_id=appointment_id, say=say)


def _refuse(desk: CallContext, proposal: Proposal, refusal: Refusal) -> Result:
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

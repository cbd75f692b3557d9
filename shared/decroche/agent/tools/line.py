"""The tools that act on the call itself. Each answers with a status, which the call carries out."""

from functools import partial
from math import inf
from typing import Literal

from pydantic import BaseModel, Field

from decroche.agent.call_context import CallContext
from decroche.agent.follow_ups import words_since
from decroche.agent.results import Result, Status, result
from decroche.agent.tools.proposals import Confirm, confirm
from decroche.consent.unwritten_yeses import (
    forgotten_yes,
    note_answer,
    pass_yeses_on,
    unwritten_yeses,
)
from decroche.language.lang import LANGS
from decroche.language.requests import is_filler

# The call's own check and the model usually notice the same words.
_SECONDS_OF_ONE_ALARM = 30
_SECONDS_FOR_A_FIRST_TRANSCRIPT = 2.0
_SECONDS_BETWEEN_LOOKS = 0.1


class ReportDanger(BaseModel):
    """Call this first, at any sign of a medical emergency or of suicide, a relative's too."""

    kind: Literal["emergency", "suicide", "professional"] = "emergency"
    language: str = Field("", description="The caller's, as in fr or en.")


async def report_danger(desk: CallContext, request: ReportDanger) -> Result:
    since = desk.now() - _SECONDS_OF_ONE_ALARM
    is_new = desk.dossier.dangers.get(request.kind, -inf) <= since
    if is_new:  # The advice must not wait for the store.
        desk.start_alert(request.kind, words_since(desk.ledger, since))
    if request.kind == "professional":
        hint = "Staff are alerted. Call transfer, or else take the message and a number."
        return result(Status.STAFF_ALERTED, hint=hint)
    if not is_new:
        return result(
            Status.ALREADY_ADVISED, hint="The advice has been given. Wait for the caller."
        )
    lang = next((e for e in LANGS if request.language.lower().startswith(e)), desk.clinic.language)
    hint = "Add nothing, and never say that help is coming. The caller may then carry on."
    say = desk.sentences.in_language(lang).advice(request.kind)
    return result(Status.DANGER, danger=request.kind, language=lang, say=say, hint=hint)


class Transfer(BaseModel):
    """Put the caller through to a person, if they ask or you cannot help."""


async def transfer(desk: CallContext, request: Transfer) -> Result:
    has_a_line = desk.ledger.is_phone and desk.dossier.may_transfer
    if has_a_line and desk.clinic.transfer_number(desk.agenda.clock()):
        return result(Status.TRANSFER, hint="The system does it now. Stay silent.")
    say = desk.offer_message(after=desk.sentences.fixed.no_transfer)
    return result(Status.NO_TRANSFER, say=say, hint="For a call back, use leave_message.")


class StopRecording(BaseModel):
    """Delete the call's recording and transcript, if the caller objects to either."""


async def stop_recording(desk: CallContext, request: StopRecording) -> Result:
    return result(Status.RECORDING_STOPPED, say=desk.sentences.fixed.recording_stopped)


class EndCall(BaseModel):
    """Say goodbye and hang up, once the caller needs nothing else."""


async def end_call(desk: CallContext, request: EndCall) -> Result:
    if not await _caller_has_had_a_turn(desk):
        return result(Status.TOO_EARLY, hint="The caller has not spoken yet. Wait for them.")
    ledger, fixed = desk.ledger, desk.sentences.fixed
    note_answer(ledger, desk.clinic.language)
    if proposal := forgotten_yes(ledger, desk.clinic.language):
        return await desk.run(partial(confirm, desk, Confirm(proposal_id=proposal.id)))
    warnings = [fixed.passed_on] if pass_yeses_on(ledger) else []
    if ledger.open_proposal and ledger.open_proposal not in unwritten_yeses(ledger):
        warnings.append(fixed.nothing_changed)
    return result(Status.GOODBYE, say=" ".join([*warnings, fixed.goodbye]))


async def _caller_has_had_a_turn(desk: CallContext) -> bool:
    """The model hears the caller, so it can answer before their transcript has reached us."""
    ledger, deadline = desk.ledger, desk.now() + _SECONDS_FOR_A_FIRST_TRANSCRIPT
    while not ledger.replies and ledger.expects_transcript and desk.now() < deadline:
        await desk.sleep(_SECONDS_BETWEEN_LOOKS)
    return not all(is_filler(each.text, lang=desk.clinic.language) for each in ledger.replies)

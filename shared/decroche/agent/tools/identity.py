"""The `identify` tool: a proved number that is on file, a name and a birth date, or nothing.

An unknown number, a wrong name, a wrong date and a number that has tried too often all get the
same answer, so that nobody learns who is a patient.

The `send_code` tool: how a caller with no caller id proves a number.

The code goes to any number, on file or not. So neither the answer nor the text says which it is.
"""

import asyncio
import datetime as dt
import hmac
import secrets

from pydantic import BaseModel, Field

from decroche.agent.call_context import CallContext
from decroche.agent.results import Rejection, Result, Status, result
from decroche.agent.tools import arguments
from decroche.consent.caller_state import Challenge, Identified
from decroche.language.codes import parse_code
from decroche.patients.matching import Identity, the_one_meant
from decroche.records.patient import Patient

_FAILURES_PER_CALL = 3


class Identify(BaseModel):
    """Check who the patient is, before any appointment of theirs is read or changed."""

    first_name: str
    last_name: str = Field(description="Birth or married name, with any spelling as it was said.")
    birth_date: str = Field(description="In the caller's words.")
    code: str = Field("", description="The one that the caller read out, after send_code.")


async def identify(desk: CallContext, request: Identify) -> Result:
    dossier = desk.dossier
    born = arguments.birth_date(desk, request.birth_date)
    if request.code or not dossier.proved_numbers:
        check_code(desk, request.code)
    if not dossier.proved_numbers:
        say = desk.sentences.fixed.number_needed
        return result(Status.NUMBER_NEEDED, say=say, hint="Then call send_code.")
    identity = Identity(request.first_name, request.last_name, born)
    if dossier.failed_identifications < _FAILURES_PER_CALL:
        for phone in dossier.proved_numbers:
            if identified := await _attempt(desk, identity, phone):
                hint = "Go on with the request."
                return result(Status.IDENTIFIED, patient_id=dossier.admit(identified), hint=hint)
    return _refuse(desk)


async def _attempt(desk: CallContext, identity: Identity, phone: str) -> Identified | None:
    attempts, now = desk.agenda.attempts, desk.agenda.clock()
    is_allowed, household = await asyncio.gather(
        attempts.take(phone, now), desk.agenda.patients.with_number(phone)
    )
    patient = the_one_meant(identity, household, desk.clinic.language) if is_allowed else None
    if patient is None:
        return None
    usual, _ = await asyncio.gather(
        _usual_practitioner(desk, patient), attempts.give_back(phone, now)
    )
    return Identified(patient, phone, usual)


async def _usual_practitioner(desk: CallContext, patient: Patient) -> str | None:
    if patient.usual_practitioner:
        return patient.usual_practitioner
    appointments = await desk.agenda.appointments_of(patient.id)
    return appointments[-1].practitioner if appointments else None


def _refuse(desk: CallContext) -> Result:
    fixed = desk.sentences.fixed
    desk.dossier.failed_identifications += 1
    if desk.dossier.failed_identifications >= _FAILURES_PER_CALL:
        return result(Status.CANNOT_IDENTIFY, say=desk.offer_message(after=fixed.cannot_identify))
    hint = "Give no reason. If the patient's number on file is another one, use send_code."
    return result(Status.NOT_IDENTIFIED, say=fixed.not_identified, hint=hint)


CODE_DIGITS = 6
_CODES_PER_CALL = 3
_WRONG_ANSWERS_PER_CODE = 3
_CODE_LIFE = dt.timedelta(minutes=10)
_BEFORE_SENDING_AGAIN = dt.timedelta(seconds=45)


class SendCode(BaseModel):
    """Text a code to the patient's number, when the caller id does not prove it."""

    phone: str = Field(description="As the caller gave it.")


async def send_code(desk: CallContext, request: SendCode) -> Result:
    phone, fixed = arguments.phone(desk, request.phone), desk.sentences.fixed
    if not (_was_just_sent(desk, phone) or await _send(desk, phone)):
        return result(Status.NO_CODE, say=desk.offer_message(after=fixed.no_code))
    tool = "propose_booking again" if desk.dossier.refused_wish else "identify"
    return result(Status.CODE_SENT, say=fixed.code_sent, hint=f"Then call {tool} with the code.")


def check_code(desk: CallContext, words: str, *, tool: str = "identify") -> None:
    """Count the number as proved if this is its code. What is no code at all costs no attempt."""
    challenge, fixed = desk.dossier.challenge, desk.sentences.fixed
    if challenge is None:
        return
    if _is_spent(desk, challenge):
        raise _cannot_prove(desk)
    code = parse_code(words, lang=desk.clinic.language, length=CODE_DIGITS)
    if code and hmac.compare_digest(code.encode(), challenge.code.encode()):
        desk.dossier.proved_by_code.append(challenge.phone)
        desk.dossier.challenge = None
        return
    challenge.wrong_answers += code is not None
    if _is_spent(desk, challenge):
        raise _cannot_prove(desk)
    say = fixed.wrong_code if code else fixed.code_needed
    raise Rejection(Status.WRONG_CODE, say=say, hint=f"Call {tool} again with the code.")


def _is_spent(desk: CallContext, challenge: Challenge) -> bool:
    has_run_out = desk.agenda.clock() - challenge.sent_at > _CODE_LIFE
    return has_run_out or challenge.wrong_answers >= _WRONG_ANSWERS_PER_CODE


def _cannot_prove(desk: CallContext) -> Rejection:
    say = desk.offer_message(after=desk.sentences.fixed.cannot_identify)
    return Rejection(Status.CANNOT_IDENTIFY, say=say)


def _was_just_sent(desk: CallContext, phone: str) -> bool:
    """Models repeat their calls, and a second code would void the one being read out."""
    challenge = desk.dossier.challenge
    if challenge is None or challenge.phone != phone or _is_spent(desk, challenge):
        return False
    return desk.agenda.clock() - challenge.sent_at < _BEFORE_SENDING_AGAIN


async def _send(desk: CallContext, phone: str) -> bool:
    code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
    has_had_enough = desk.dossier.codes_sent >= _CODES_PER_CALL
    if has_had_enough or not await desk.agenda.send_code(phone, code, desk.caller):
        return False
    desk.dossier.codes_sent += 1
    desk.dossier.challenge = Challenge(phone, code, desk.agenda.clock())
    return True

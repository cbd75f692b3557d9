"""The tools that establish who is calling: `identify` and `send_code`.

A patient is identified by a proved number that is on file, a name and a birth date. An unknown
number, a wrong name, a wrong date and a number that has tried too often all get the same answer, so
that nobody learns who is a patient.

A caller with no caller id proves a number by a code. The code goes to any number, on file or not,
so neither the answer nor the text says which it is.
"""

import asyncio
import datetime as dt
import hmac
import secrets

from pydantic import BaseModel, Field

from decroche.agent.call_context import CallContext
from decroche.agent.caller_state import Identified, SentCode
from decroche.agent.results import Rejection, Result, Status
from decroche.agent.tools import arguments
from decroche.language.phones import parse_code
from decroche.patients.matching import Identity, the_one_meant
from decroche.records.patient import Patient

CODE_DIGITS = 6
_CODES_PER_CALL = 3
_WRONG_ANSWERS_PER_CODE = 3
_CODE_LIFE = dt.timedelta(minutes=10)
_BEFORE_SENDING_AGAIN = dt.timedelta(seconds=45)
_FAILURES_PER_CALL = 3


class Identify(BaseModel):
    """Check who the patient is, before any appointment of theirs is read or changed."""

    first_name: str
    last_name: str = Field(description="Birth or married name, with any spelling as it was said.")
    birth_date: str = Field(description="In the caller's words.")
    code: str = Field("", description="The one that the caller read out, after send_code.")


async def identify(call: CallContext, request: Identify) -> Result:
    caller = call.caller
    born = arguments.birth_date(call, request.birth_date)
    if request.code or not caller.proved_numbers:
        check_code(call, request.code)
    if not caller.proved_numbers:
        say = call.words.number_needed
        return Result(Status.NUMBER_NEEDED, say=say, hint="Then call send_code.")
    identity = Identity(request.first_name, request.last_name, born)
    if caller.failed_identifications < _FAILURES_PER_CALL:
        for phone in caller.proved_numbers:
            if identified := await _attempt(call, identity, phone):
                patient_id, hint = caller.note_identified(identified), "Go on with the request."
                return Result(Status.IDENTIFIED, patient_id=patient_id, hint=hint)
    caller.note_failed_identification()
    if caller.failed_identifications >= _FAILURES_PER_CALL:
        raise _cannot_identify(call)
    hint = "Give no reason. If the patient's number on file is another one, use send_code."
    return Result(Status.NOT_IDENTIFIED, say=call.words.not_identified, hint=hint)


async def _attempt(call: CallContext, identity: Identity, phone: str) -> Identified | None:
    attempts, now = call.services.attempts, call.agenda.clock()
    is_allowed, household = await asyncio.gather(
        attempts.take(phone, now), call.agenda.patients.with_number(phone)
    )
    patient = the_one_meant(identity, household, call.clinic.language) if is_allowed else None
    if patient is None:
        return None
    usual, _ = await asyncio.gather(
        _usual_practitioner(call, patient), attempts.give_back(phone, now)
    )
    return Identified(patient, phone, usual)


async def _usual_practitioner(call: CallContext, patient: Patient) -> str | None:
    if patient.usual_practitioner:
        return patient.usual_practitioner
    appointments = await call.agenda.appointments_of(patient.id)
    return appointments[-1].practitioner if appointments else None


class SendCode(BaseModel):
    """Text a code to the patient's number, when the caller id does not prove it."""

    phone: str = Field(description="As the caller gave it.")


async def send_code(call: CallContext, request: SendCode) -> Result:
    phone = arguments.phone(call, request.phone)
    if not (_was_just_sent(call, phone) or await _send(call, phone)):
        return Result(Status.NO_CODE, say=call.offer_message(after=call.words.no_code))
    tool = "propose_booking again" if call.caller.refused_wish else "identify"
    hint = f"Then call {tool} with the code."
    return Result(Status.CODE_SENT, say=call.words.code_sent, hint=hint)


def check_code(call: CallContext, words: str, *, tool: str = "identify") -> None:
    """Count the number as proved if this is its code. What is no code at all costs no attempt."""
    sent = call.caller.code
    if sent is None:
        return
    if _is_spent(call):
        raise _cannot_identify(call)
    digits = parse_code(words, lang=call.clinic.language, length=CODE_DIGITS)
    if digits and hmac.compare_digest(digits.encode(), sent.digits.encode()):
        call.caller.note_number_proved(sent.phone)
        return
    if digits is not None:
        call.caller.note_wrong_code()
    if _is_spent(call):
        raise _cannot_identify(call)
    say = call.words.wrong_code if digits else call.words.code_needed
    raise Rejection(Status.WRONG_CODE, say=say, hint=f"Call {tool} again with the code.")


def _is_spent(call: CallContext) -> bool:
    sent = call.caller.code
    return (
        sent is None
        or sent.wrong_answers >= _WRONG_ANSWERS_PER_CODE
        or call.agenda.clock() - sent.sent_at > _CODE_LIFE
    )


def _cannot_identify(call: CallContext) -> Rejection:
    say = call.offer_message(after=call.words.cannot_identify)
    return Rejection(Status.CANNOT_IDENTIFY, say=say)


def _was_just_sent(call: CallContext, phone: str) -> bool:
    """Models repeat their calls, and a second code would void the one being read out."""
    sent = call.caller.code
    if sent is None or sent.phone != phone or _is_spent(call):
        return False
    return call.agenda.clock() - sent.sent_at < _BEFORE_SENDING_AGAIN


async def _send(call: CallContext, phone: str) -> bool:
    code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
    has_had_enough = call.caller.codes_sent >= _CODES_PER_CALL
    if has_had_enough or not await call.services.send_code(phone, code, call.agenda_caller):
        return False
    call.caller.note_code_sent(SentCode(phone, code, call.agenda.clock()))
    return True

"""The `send_code` tool: how a caller with no caller id proves a number.

The code goes to any number, on file or not. So neither the answer nor the text says which it is.
"""

import datetime as dt
import hmac
import secrets

from pydantic import BaseModel, Field

from decroche.agent import arguments
from decroche.agent.results import Rejection, Result, Status, result
from decroche.agent.tool_context import Desk
from decroche.consent.caller_state import Challenge
from decroche.language.codes import parse_code

CODE_DIGITS = 6
_CODES_PER_CALL = 3
_WRONG_ANSWERS_PER_CODE = 3
_CODE_LIFE = dt.timedelta(minutes=10)
_BEFORE_SENDING_AGAIN = dt.timedelta(seconds=45)


class SendCode(BaseModel):
    """Text a code to the patient's number, when the caller id does not prove it."""

    phone: str = Field(description="As the caller gave it.")


async def send_code(desk: Desk, request: SendCode) -> Result:
    phone, fixed = arguments.phone(desk, request.phone), desk.sentences.fixed
    if not (_was_just_sent(desk, phone) or await _send(desk, phone)):
        return result(Status.NO_CODE, say=desk.offer_message(after=fixed.no_code))
    tool = "propose_booking again" if desk.dossier.refused_wish else "identify"
    return result(Status.CODE_SENT, say=fixed.code_sent, hint=f"Then call {tool} with the code.")


def check_code(desk: Desk, words: str, *, tool: str = "identify") -> None:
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


def _is_spent(desk: Desk, challenge: Challenge) -> bool:
    has_run_out = desk.agenda.clock() - challenge.sent_at > _CODE_LIFE
    return has_run_out or challenge.wrong_answers >= _WRONG_ANSWERS_PER_CODE


def _cannot_prove(desk: Desk) -> Rejection:
    say = desk.offer_message(after=desk.sentences.fixed.cannot_identify)
    return Rejection(Status.CANNOT_IDENTIFY, say=say)


def _was_just_sent(desk: Desk, phone: str) -> bool:
    """Models repeat their calls, and a second code would void the one being read out."""
    challenge = desk.dossier.challenge
    if challenge is None or challenge.phone != phone or _is_spent(desk, challenge):
        return False
    return desk.agenda.clock() - challenge.sent_at < _BEFORE_SENDING_AGAIN


async def _send(desk: Desk, phone: str) -> bool:
    code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
    has_had_enough = desk.dossier.codes_sent >= _CODES_PER_CALL
    if has_had_enough or not await desk.agenda.send_code(phone, code, desk.caller):
        return False
    desk.dossier.codes_sent += 1
    desk.dossier.challenge = Challenge(phone, code, desk.agenda.clock())
    return True

"""The `identify` tool: a proved number that is on file, a name and a birth date, or nothing.

An unknown number, a wrong name, a wrong date and a number that has tried too often all get the
same answer, so that nobody learns who is a patient.
"""

import asyncio

from pydantic import BaseModel, Field

from decroche.agent import arguments
from decroche.agent.results import Result, Status, result
from decroche.agent.send_code import check_code
from decroche.agent.tool_context import Desk
from decroche.consent.caller_state import Identified
from decroche.patients.matching import Identity, the_one_meant
from decroche.records.patient import Patient

_FAILURES_PER_CALL = 3


class Identify(BaseModel):
    """Check who the patient is, before any appointment of theirs is read or changed."""

    first_name: str
    last_name: str = Field(description="Birth or married name, with any spelling as it was said.")
    birth_date: str = Field(description="In the caller's words.")
    code: str = Field("", description="The one that the caller read out, after send_code.")


async def identify(desk: Desk, request: Identify) -> Result:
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


async def _attempt(desk: Desk, identity: Identity, phone: str) -> Identified | None:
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


async def _usual_practitioner(desk: Desk, patient: Patient) -> str | None:
    if patient.usual_practitioner:
        return patient.usual_practitioner
    appointments = await desk.agenda.appointments_of(patient.id)
    return appointments[-1].practitioner if appointments else None


def _refuse(desk: Desk) -> Result:
    fixed = desk.sentences.fixed
    desk.dossier.failed_identifications += 1
    if desk.dossier.failed_identifications >= _FAILURES_PER_CALL:
        return result(Status.CANNOT_IDENTIFY, say=desk.offer_message(after=fixed.cannot_identify))
    hint = "Give no reason. If the patient's number on file is another one, use send_code."
    return result(Status.NOT_IDENTIFIED, say=fixed.not_identified, hint=hint)

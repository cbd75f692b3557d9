"""A tool's arguments, turned into things. Each of these refuses with a status and a way forward.

Ids are looked up in this call's ledger alone. One that is invented, or that belongs to another
patient or clinic, is simply not there.
"""

import datetime as dt
import re
import unicodedata

from decroche.agenda.availability import Slot
from decroche.agenda.series_changes import Scope, sessions_by_scope
from decroche.agent.call_context import CallContext
from decroche.agent.results import Rejection, Status
from decroche.consent.caller_state import Identified, KnownAppointment
from decroche.language.birth_dates import parse_birth_date
from decroche.language.days import parse_day
from decroche.language.phones import parse_phone
from decroche.records.appointment import Appointment

SCOPE = (
    'In a series, as the caller said: this one, this one and those after it ("the rest", "from '
    'then on"), or every session to come.'
)

_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’.-]){0,59}")


def slot(desk: CallContext, slot_id: str) -> Slot:
    if offered := desk.ledger.offered(slot_id.upper()):
        return offered
    raise Rejection(Status.UNKNOWN_SLOT, hint="Use an id that find_slots gave in this call.")


def patient(desk: CallContext, patient_id: str) -> Identified:
    if identified := desk.dossier.patients.get(patient_id.upper()):
        return identified
    raise Rejection(Status.UNKNOWN_PATIENT, hint="Use an id that identify gave in this call.")


def appointment(desk: CallContext, appointment_id: str) -> KnownAppointment:
    known = desk.dossier.appointments.get(appointment_id.upper())
    if known and known.appointment.state == "cancelled":
        say = desk.sentences.done("cancel", [known.appointment])
        raise Rejection(Status.ALREADY_CANCELLED, say=say, hint="Nothing more was changed.")
    if known and known.appointment.is_coming(desk.agenda.clock()):
        return known
    hint = "Use an id that find_appointments gave in this call."
    raise Rejection(Status.UNKNOWN_APPOINTMENT, hint=hint)


async def sessions(desk: CallContext, chosen: Appointment, scope: Scope) -> list[Appointment]:
    return [chosen] if scope == "one" else (await sessions_by_scope(desk.agenda, chosen))[scope]


def name(desk: CallContext, text: str) -> str:
    tidied = unicodedata.normalize("NFC", text)
    if _NAME.fullmatch(tidied):
        return tidied
    hint = "Pass first_name and last_name, in letters."
    raise Rejection(Status.INVALID_NAME, say=desk.sentences.fixed.invalid_name, hint=hint)


def phone(desk: CallContext, words: str) -> str:
    if number := parse_phone(words, lang=desk.clinic.language, region=desk.clinic.country):
        return number
    fixed = desk.sentences.fixed
    say = fixed.invalid_phone if words else fixed.phone_needed
    raise Rejection(Status.INVALID_PHONE, say=say, hint="Pass the whole number as phone.")


def birth_date(desk: CallContext, words: str) -> dt.date:
    clinic, today = desk.clinic, desk.agenda.timetable().today
    if born := parse_birth_date(words, lang=clinic.language, today=today, region=clinic.country):
        return born
    say = desk.sentences.fixed.unclear_birth_date
    raise Rejection(Status.UNCLEAR_BIRTH_DATE, say=say, hint="Pass its day, month and year.")


def day(desk: CallContext, words: str, *, if_unclear: str) -> dt.date:
    today = desk.agenda.timetable().today
    found = parse_day(words, lang=desk.clinic.language, today=today)
    if found is None:
        raise Rejection(Status.UNCLEAR_DAY, say=desk.sentences.fixed.unclear_day, hint=if_unclear)
    if found < today:
        hint = f"Today is {today}. Pass a day from today on."
        raise Rejection(Status.PAST_DAY, say=desk.sentences.fixed.past_day, hint=hint)
    return found

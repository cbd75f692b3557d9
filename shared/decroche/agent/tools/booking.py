"""The `propose_booking` tool, for one appointment or a series."""

import asyncio
import datetime as dt
import re
import uuid
from dataclasses import replace

from pydantic import BaseModel, Field

from decroche.agenda.availability import Slot
from decroche.agenda.changes import Booking
from decroche.agenda.series import MAX_SESSIONS, Series, Weekly
from decroche.agent.call_context import CallContext
from decroche.agent.results import Rejection, Result, Status
from decroche.agent.tools import arguments, new_patients
from decroche.agent.tools.identity import check_code
from decroche.agent.tools.proposals import propose, read_days, refuse_over_the_limit
from decroche.language.lang import LANGS, all_words
from decroche.language.text import fold
from decroche.language.tools import ToolWords
from decroche.language.wording import say_weekday
from decroche.records.appointment import Appointment
from decroche.records.day import overlaps
from decroche.storage.documents import Read


class ProposeBooking(BaseModel):
    """Hold a slot, or a series from it, and get the read-back. Call it again after any change."""

    slot_id: str
    patient_id: str = Field("", description="From identify, in place of the next four.")
    first_name: str = Field("", description="The patient's.")
    last_name: str = Field("", description="The patient's.")
    birth_date: str = Field("", description="In the caller's words, if given.")
    phone: str = Field("", description="As the caller gave it. Leave out to use the caller id.")
    sessions: str = Field("1", description="How many, for a series.")
    weekdays: str = Field("", description='For a series: "tuesday, friday" or "tuesday 18:00".')
    code: str = ""


async def propose_booking(call: CallContext, request: ProposeBooking) -> Result:
    if request.code:
        check_code(call, request.code, tool="propose_booking")
    booking = _booking(call, request)
    _check_not_booked_by_this_call(call, booking)
    if not booking.patient_id:
        new_patients.check_booking(call, booking)
    count = _session_count(request.sessions)
    weekly = _weekly(call, request.weekdays, booking.slot) if count > 1 else None
    days, (series, later_days), theirs, coming = await asyncio.gather(
        read_days(call, booking.slot),
        _series(call, booking, count, weekly),
        _appointments_of_patient(call, booking),
        _count_coming(call, booking),
    )
    if series:
        booking = replace(booking, later=series.slots[1:])
    _check_patient_is_free(call, booking, theirs)
    if coming >= call.clinic.max_future_bookings:
        burst = await call.agenda.allowances.burst_behind(
            booking, call.agenda_caller, call.clinic, days
        )
        return await refuse_over_the_limit(call, booking, burst)
    details = call.sentences.details("book", booking.patient_name, booking.slot, series)
    if not booking.patient_id:
        details = replace(details, phone=booking.phone, birth_date=booking.birth_date)
    read_back = call.sentences.read_back(booking, series)
    return await propose(call, booking, details, read_back, {**days, **later_days})


def _booking(call: CallContext, request: ProposeBooking) -> Booking:
    booking_id, slot = uuid.uuid4().hex, arguments.slot(call, request.slot_id)
    proved = call.caller.first_proved_number
    if request.patient_id:
        identified = arguments.patient(call, request.patient_id)
        patient = identified.patient
        who = patient.first_name, patient.last_name, identified.phone
        return Booking(booking_id, slot, *who, patient_id=patient.id, booked_by=proved)
    return Booking(
        id=booking_id,
        slot=slot,
        first_name=arguments.name(call, request.first_name),
        last_name=arguments.name(call, request.last_name),
        phone=proved if proved and not request.phone else arguments.phone(call, request.phone),
        birth_date=arguments.birth_date(call, request.birth_date) if request.birth_date else None,
        booked_by=proved,
    )


async def _series(
    call: CallContext, booking: Booking, count: int, weekly: Weekly | None
) -> tuple[Series | None, Read]:
    if weekly is None:
        return None, {}
    own_hold = call.ledger.held_id
    series, days = await call.agenda.find_series(booking.slot, count, weekly, own_hold=own_hold)
    if len(series.slots) < count:
        words, fitted = call.words, len(series.slots)
        say = words.series_too_long.format(count=fitted) if fitted > 1 else words.series_impossible
        raise Rejection(Status.SERIES_IMPOSSIBLE, say=say, hint="Nothing is held.")
    return series, days


def _check_not_booked_by_this_call(call: CallContext, booking: Booking) -> None:
    """Never answer that the slot is taken: the caller would be led to a second appointment."""
    slot = booking.slot
    for known in call.caller.coming(call.agenda.clock()):
        booked = known.appointment
        if not overlaps(slot, booked):
            continue
        if known.patient_name.casefold() == booking.patient_name.casefold():
            raise _already_booked(call, known.patient_name, booked)
        if booked.practitioner == slot.practitioner.id and slot.capacity == 1:
            hint = f"Nothing changed: that time is already booked for {known.patient_name}."
            raise Rejection(Status.ALREADY_BOOKED, hint=hint)


async def _appointments_of_patient(call: CallContext, booking: Booking) -> list[Appointment]:
    """Only an identified patient may be told of their other appointments."""
    return await call.agenda.appointments_of(booking.patient_id) if booking.patient_id else []


def _check_patient_is_free(call: CallContext, booking: Booking, theirs: list[Appointment]) -> None:
    for booked in theirs:
        if any(overlaps(slot, booked) for slot in booking.slots.values()):
            raise _already_booked(call, booking.patient_name, booked)


def _already_booked(call: CallContext, name: str, booked: Appointment) -> Rejection:
    say = f"{call.sentences.appointments(name, [booked])} {call.words.anything_else}"
    return Rejection(Status.ALREADY_BOOKED, say=say, hint="Nothing more was booked.")


async def _count_coming(call: CallContext, booking: Booking) -> int:
    """A number that is merely claimed counts for nothing. The agenda bounds whoever claims one."""
    stored = await call.agenda.count_coming(booking.booked_by) if booking.booked_by else 0
    return max(stored, len(call.ledger.booked))


def _session_count(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,3}(\.0)?", text) and 1 <= float(text) <= MAX_SESSIONS:
        return int(float(text))
    raise Rejection(Status.BAD_ARGUMENTS, hint=f"sessions is a number from 1 to {MAX_SESSIONS}.")


def _weekly(call: CallContext, text: str, first: Slot) -> Weekly:
    """Read `weekdays`, in any language. A day without a time of its own has the first session's."""
    if first.visit_type.id == call.clinic.first_visit:
        hint = "A first visit is booked alone. Book it, then the series that follows."
        raise Rejection(Status.BAD_ARGUMENTS, hint=hint)
    conjunctions = "|".join(each.between_weekdays for each in all_words(ToolWords))
    items = filter(None, map(str.strip, re.split(rf"[,;]|\b(?:{conjunctions})\b", fold(text))))
    weekly = dict(_day_and_time(each, first.start.time()) for each in items)
    return weekly or {first.start.weekday(): first.start.time()}


def _day_and_time(item: str, default: dt.time) -> tuple[int, dt.time]:
    days = {fold(say_weekday(number, lang)): number for lang in LANGS for number in range(7)}
    at = "|".join(each.before_a_time for each in all_words(ToolWords))
    time = rf"(?:(?:{at}) )?([01]?\d|2[0-3])[:h]([0-5]\d)?"
    match = re.fullmatch(rf"({'|'.join(days)})s?(?: {time})?", item)
    if match is None:
        hint = 'Write weekdays as in "tuesday, friday" or "tuesday 18:00, friday 17:30".'
        raise Rejection(Status.BAD_ARGUMENTS, hint=hint)
    name, hour, minute = match.groups()
    return days[name], dt.time(int(hour), int(minute or 0)) if hour else default

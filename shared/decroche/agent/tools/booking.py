"""The `propose_booking` tool, for one appointment or a series.

The `sessions` and `weekdays` arguments of a series.
"""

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
from decroche.agent.tools.proposals import propose, read_days
from decroche.language.read_back import Details
from decroche.language.text import fold
from decroche.records.appointment import Appointment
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


async def propose_booking(desk: CallContext, request: ProposeBooking) -> Result:
    if request.code:
        check_code(desk, request.code, tool="propose_booking")
    booking = _booking(desk, request)
    _check_not_booked_by_this_call(desk, booking)
    if not booking.patient_id:
        new_patients.check_booking(desk, booking)
    count = session_count(request.sessions)
    weekly = _weekly(desk, request, booking) if count > 1 else None
    days, (series, later_days), theirs, coming = await asyncio.gather(
        read_days(desk, booking.slot),
        _series(desk, booking, count, weekly),
        _appointments_of_patient(desk, booking),
        _count_coming(desk, booking),
    )
    if series:
        booking = replace(booking, later=series.slots[1:])
    _check_patient_is_free(desk, booking, theirs)
    if coming >= desk.clinic.max_future_bookings:
        burst = await desk.agenda.allowances.burst_behind(booking, desk.caller, desk.clinic, days)
        return await desk.past_the_limit(booking, burst)
    details, read_back = _details(desk, booking, series), desk.sentences.read_back(booking, series)
    return await propose(desk, booking, details, read_back, {**days, **later_days})


def _booking(desk: CallContext, request: ProposeBooking) -> Booking:
    booking_id, slot = uuid.uuid4().hex, arguments.slot(desk, request.slot_id)
    # The first that was proved, so that one call counts against one number.
    proved = next(reversed(desk.dossier.proved_numbers), None)
    if request.patient_id:
        identified = arguments.patient(desk, request.patient_id)
        patient = identified.patient
        who = patient.first_name, patient.last_name, identified.phone
        return Booking(booking_id, slot, *who, patient_id=patient.id, booked_by=proved)
    return Booking(
        id=booking_id,
        slot=slot,
        first_name=arguments.name(desk, request.first_name),
        last_name=arguments.name(desk, request.last_name),
        phone=proved if proved and not request.phone else arguments.phone(desk, request.phone),
        birth_date=arguments.birth_date(desk, request.birth_date) if request.birth_date else None,
        booked_by=proved,
    )


def _weekly(desk: CallContext, request: ProposeBooking, booking: Booking) -> Weekly:
    if booking.slot.visit_type.id == desk.clinic.first_visit:
        hint = "A first visit is booked alone. Book it, then the series that follows."
        raise Rejection(Status.BAD_ARGUMENTS, hint=hint)
    return weekly_pattern(request.weekdays, booking.slot)


async def _series(
    desk: CallContext, booking: Booking, count: int, weekly: Weekly | None
) -> tuple[Series | None, Read]:
    if weekly is None:
        return None, {}
    proposal = desk.ledger.open_proposal
    own_hold = proposal.change.id if proposal else None
    series, days = await desk.agenda.find_series(booking.slot, count, weekly, own_hold=own_hold)
    if len(series.slots) < count:
        fixed, fitted = desk.sentences.fixed, len(series.slots)
        say = fixed.series_too_long.format(count=fitted) if fitted > 1 else fixed.series_impossible
        raise Rejection(Status.SERIES_IMPOSSIBLE, say=say, hint="Nothing is held.")
    return series, days


def _check_not_booked_by_this_call(desk: CallContext, booking: Booking) -> None:
    """Never "taken": the caller would be led to a second appointment."""
    slot = booking.slot
    for known in desk.dossier.coming(desk.agenda.clock()):
        booked = known.appointment
        if not slot.overlaps(booked.start, booked.end):
            continue
        if known.patient_name.casefold() == booking.patient_name.casefold():
            raise _already_booked(desk, known.patient_name, booked)
        if booked.practitioner == slot.practitioner.id and slot.capacity == 1:
            hint = f"Nothing changed: that time is already booked for {known.patient_name}."
            raise Rejection(Status.ALREADY_BOOKED, hint=hint)


async def _appointments_of_patient(desk: CallContext, booking: Booking) -> list[Appointment]:
    """Only an identified patient may be told."""
    return await desk.agenda.appointments_of(booking.patient_id) if booking.patient_id else []


def _check_patient_is_free(desk: CallContext, booking: Booking, theirs: list[Appointment]) -> None:
    for booked in theirs:
        if any(slot.overlaps(booked.start, booked.end) for slot in booking.slots.values()):
            raise _already_booked(desk, booking.patient_name, booked)


def _already_booked(desk: CallContext, name: str, booked: Appointment) -> Rejection:
    say = f"{desk.sentences.appointments(name, [booked], 0)} {desk.sentences.fixed.anything_else}"
    return Rejection(Status.ALREADY_BOOKED, say=say, hint="Nothing more was booked.")


async def _count_coming(desk: CallContext, booking: Booking) -> int:
    """A number that is merely claimed counts for nothing. The agenda bounds whoever claims one."""
    stored = await desk.agenda.count_coming(booking.booked_by) if booking.booked_by else 0
    return max(stored, len(desk.ledger.booked))


def _details(desk: CallContext, booking: Booking, series: Series | None) -> Details:
    details = Details(
        start=booking.slot.start,
        practitioner=booking.slot.practitioner.name,
        patient_name=booking.patient_name,
        phone="" if booking.patient_id else booking.phone,
        region=desk.clinic.country,
        visit=booking.slot.visit_type.name,
        birth_date=booking.birth_date,
    )
    if series is None:
        return details
    return replace(
        details,
        sessions=tuple(slot.start for slot in series.slots),
        irregular=tuple(slot.start for slot in series.irregular),
        skipped=series.skipped,
    )


_NAMES = (
    ("monday", "lundi"),
    ("tuesday", "mardi"),
    ("wednesday", "mercredi"),
    ("thursday", "jeudi"),
    ("friday", "vendredi"),
    ("saturday", "samedi"),
    ("sunday", "dimanche"),
)
_NUMBERS = {name: number for number, names in enumerate(_NAMES) for name in names}
_SEPARATOR = re.compile(r"[,;]|\b(?:et|and)\b")
_DAY = re.compile(rf"({'|'.join(_NUMBERS)})s?(?: (?:a |at )?([01]?\d|2[0-3])[:h]([0-5]\d)?)?")


def session_count(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,3}(\.0)?", text) and 1 <= float(text) <= MAX_SESSIONS:
        return int(float(text))
    raise Rejection(Status.BAD_ARGUMENTS, hint=f"sessions is a number from 1 to {MAX_SESSIONS}.")


def weekly_pattern(text: str, first: Slot) -> Weekly:
    """A day without a time of its own has the first session's."""
    items = [each.strip() for each in _SEPARATOR.split(fold(text)) if each.strip()]
    weekly = dict(_day_and_time(each, first.start.time()) for each in items)
    return weekly or {first.start.weekday(): first.start.time()}


def _day_and_time(item: str, default: dt.time) -> tuple[int, dt.time]:
    match = _DAY.fullmatch(item)
    if match is None:
        hint = 'Write weekdays as in "tuesday, friday" or "tuesday 18:00, friday 17:30".'
        raise Rejection(Status.BAD_ARGUMENTS, hint=hint)
    name, hour, minute = match.groups()
    return _NUMBERS[name], dt.time(int(hour), int(minute or 0)) if hour else default

"""The clinic's rules for new patients.

Whoever is not identified counts as new, so that no answer tells who has been before.
"""

from decroche.agenda.changes import Booking
from decroche.agent.call_context import CallContext
from decroche.agent.caller_state import KnownAppointment
from decroche.agent.results import Rejection, Status
from decroche.language.text import fold
from decroche.records.clinic import Practitioner, VisitType

_IF_NOT_NEW = (
    "With no patient_id, the patient counts as new. If they have been before, call identify, then "
    "find_slots with patient_id."
)
SEARCHED_AS_NEW = (
    "Searched as for a new patient. Unless you know, first ask whether the patient has been "
    "before: if so, call identify, and search again with patient_id."
)
"""The same for every caller, whether or not their number is on file."""


def check_practitioner(call: CallContext, practitioner: Practitioner) -> None:
    if not practitioner.new_patients:
        say = call.words.closed_to_new_patients.format(practitioner=practitioner.name)
        hint = f"{_IF_NOT_NEW} If not, search without a practitioner."
        raise Rejection(Status.CLOSED_TO_NEW_PATIENTS, say=say, hint=hint)


def check_search(call: CallContext, visit_type: VisitType) -> None:
    """The patient has no name yet, so any first visit that this call has booked may be theirs."""
    if not any(each.appointment.visit_type == call.clinic.first_visit for each in _coming(call)):
        _check_is_first_visit(call, visit_type)
    offering = [each for each in call.clinic.practitioners if each.offers(visit_type)]
    if offering and not any(each.new_patients for each in offering):
        say = call.words.all_closed_to_new_patients
        hint = f"{_IF_NOT_NEW} If not, offer to take a message."
        raise Rejection(Status.CLOSED_TO_NEW_PATIENTS, say=say, hint=hint)


def check_booking(call: CallContext, booking: Booking) -> None:
    check_practitioner(call, booking.slot.practitioner)
    follows_a_first_visit = any(
        each.appointment.visit_type == call.clinic.first_visit
        and each.appointment.end <= booking.slot.start
        and fold(each.patient_name) == fold(booking.patient_name)
        for each in _coming(call)
    )
    if not follows_a_first_visit:
        _check_is_first_visit(call, booking.slot.visit_type)


def _coming(call: CallContext) -> list[KnownAppointment]:
    return call.caller.coming(call.agenda.clock())


def _check_is_first_visit(call: CallContext, visit_type: VisitType) -> None:
    first_visit = call.clinic.visit_type(call.clinic.first_visit or "")
    if first_visit and first_visit != visit_type:
        say = call.words.first_visit_needed.format(visit=first_visit.name)
        hint = f"{_IF_NOT_NEW} If not, search for visit_type {first_visit.id}."
        raise Rejection(Status.FIRST_VISIT_NEEDED, say=say, hint=hint)

"""The `find_appointments` tool. It speaks of one identified patient, never of their household."""

from pydantic import BaseModel, Field

from decroche.agent import arguments
from decroche.agent.results import Rejection, Result, Status, result
from decroche.agent.tool_context import Desk
from decroche.consent.caller_state import KnownAppointment
from decroche.language.wording import say_day
from decroche.records.appointment import Appointment

_MOST_READ_OUT = 4


class FindAppointments(BaseModel):
    """List an identified patient's next appointments."""

    patient_id: str
    day: str = Field("", description="The caller's words, for those of one day only.")


async def find_appointments(desk: Desk, request: FindAppointments) -> Result:
    patient = arguments.patient(desk, request.patient_id).patient
    theirs = await desk.agenda.appointments_of(patient.id)
    coming = [each for each in theirs if each.is_coming(desk.agenda.clock())]
    if not coming:
        say = desk.sentences.fixed.no_appointments.format(name=patient.name)
        return result(Status.NO_APPOINTMENTS, say=say)
    found = _on_day(desk, coming, request.day, patient.name) if request.day else coming
    listed, more = found[:_MOST_READ_OUT], len(found[_MOST_READ_OUT:])
    return result(
        Status.OK,
        appointments=[_entry(desk, each, patient.name) for each in listed],
        more=more,
        say=desk.sentences.appointments(patient.name, listed, more),
    )


def _on_day(desk: Desk, coming: list[Appointment], words: str, name: str) -> list[Appointment]:
    day = arguments.day(desk, words, if_unclear="Leave day out to get the next ones.")
    if found := [each for each in coming if desk.clinic.local(each.start).date() == day]:
        return found
    say = desk.sentences.fixed.none_that_day.format(
        day=say_day(day, desk.clinic.language), name=name
    )
    raise Rejection(
        Status.NO_APPOINTMENTS, say=say, hint="There are others: call again without day."
    )


def _entry(desk: Desk, appointment: Appointment, name: str) -> dict[str, object]:
    return {
        "id": desk.dossier.note(KnownAppointment(appointment, name, is_of_a_patient=True)),
        "when": desk.sentences.when(appointment),
        "visit": desk.sentences.visit(appointment),
        "in_series": appointment.series_id is not None,
    }

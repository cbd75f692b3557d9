"""The `propose_cancel` tool. A late cancellation is flagged for staff, and never refused."""

import asyncio
import uuid
from typing import Literal

from pydantic import BaseModel, Field

from decroche.agenda.changes import Cancellation
from decroche.agenda.series_changes import Scope, distinct_scopes, sessions_by_scope
from decroche.agent import arguments
from decroche.agent.proposing import propose, read_days
from decroche.agent.results import Rejection, Result, Status
from decroche.agent.tool_context import Desk
from decroche.language.read_back import Details
from decroche.records.appointment import Appointment


class ProposeCancel(BaseModel):
    """Get the read-back for cancelling an appointment, or several sessions of its series."""

    appointment_id: str
    scope: Literal["unsaid", Scope] = Field("unsaid", description=arguments.SCOPE)


async def propose_cancel(desk: Desk, request: ProposeCancel) -> Result:
    known = arguments.appointment(desk, request.appointment_id)
    appointments, days = await asyncio.gather(
        _in_scope(desk, known.appointment, request), read_days(desk)
    )
    starts = tuple(desk.clinic.local(each.start) for each in appointments)
    details = Details(
        start=starts[0],
        practitioner=desk.sentences.practitioner(appointments[0]),
        patient_name=known.patient_name,
        phone="",
        region=desk.clinic.country,
        visit=desk.sentences.visit(appointments[0]),
        action="cancel",
        sessions=starts if len(starts) > 1 else (),
    )
    read_back = desk.sentences.cancel_read_back(known.patient_name, appointments)
    cancellation = Cancellation(uuid.uuid4().hex, tuple(appointments))
    return await propose(desk, cancellation, details, read_back, days)


async def _in_scope(desk: Desk, chosen: Appointment, request: ProposeCancel) -> list[Appointment]:
    if chosen.series_id is None or request.scope == "one":
        return [chosen]
    sessions = await sessions_by_scope(desk.agenda, chosen)
    if request.scope != "unsaid":
        return sessions[request.scope]
    fixed, choices = desk.sentences.fixed, distinct_scopes(sessions)
    if choices == ["one"]:
        return [chosen]
    say = fixed.which_of_three if "following" in choices else fixed.which_sessions
    raise Rejection(Status.WHICH_SESSIONS, say=say, hint="Then call again with scope.")

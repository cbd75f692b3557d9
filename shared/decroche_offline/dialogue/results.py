"""What the rules read in a tool's result, which reaches them as JSON, as it would a model."""

from datetime import datetime

from pydantic import BaseModel


class Listed(BaseModel, frozen=True):
    """A slot or an appointment."""

    id: str
    start: datetime
    practitioner: str = ""
    visit_type: str = ""
    in_series: bool = False


class Result(BaseModel, frozen=True):
    status: str = ""
    say: str = ""
    proposal_id: str = ""
    patient_id: str = ""
    appointment_id: str = ""
    message_id: str = ""
    missing: str = ""
    slots: tuple[Listed, ...] = ()
    appointments: tuple[Listed, ...] = ()
    unmet: tuple[str, ...] = ()
    waiting: tuple[object, ...] = ()

"""What the agenda's forms share: an id that makes each safe to send twice, and their refusals."""

import hashlib
import secrets
from http import HTTPStatus
from typing import Any

from pydantic import BaseModel, Field

from decroche.agenda.conflicts import PatientBusyError
from decroche.exceptions import (
    AppointmentChangedError,
    DecrocheError,
    PatientChangedError,
    SlotTakenError,
)
from decroche_app.console.request_context import Visit


class ChangeForm(BaseModel):
    nonce: str = Field(default_factory=lambda: secrets.token_hex(12), max_length=64)

    @property
    def change_id(self) -> str:
        """The same for a form sent twice, but not for one that was edited in between."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:20]


class FormError(DecrocheError):
    """Its argument is one of the errors in the agenda's wording."""


class SeriesChangedError(AppointmentChangedError):
    """The dates concerned are no longer those that the page listed."""


REFUSALS = (FormError, SlotTakenError, AppointmentChangedError, PatientChangedError)
_CONFLICTS: dict[type[DecrocheError], str] = {
    SlotTakenError: "slot_taken",
    SeriesChangedError: "series_changed",
    PatientBusyError: "patient_busy",
    PatientChangedError: "no_patient",
}


def refusal(visit: Visit, error: DecrocheError) -> dict[str, Any]:
    """The status and the message of the page that shows the form again."""
    if isinstance(error, FormError):
        status, name = HTTPStatus.UNPROCESSABLE_ENTITY, str(error)
    else:
        status = HTTPStatus.CONFLICT
        name = _CONFLICTS.get(type(error), "changed")
    return {"status": status, "error": visit.t(f"agenda.errors.{name}")}


def overlap_choice(error: DecrocheError, *chosen: object) -> dict[str, Any]:
    """What lets staff go on knowingly. It holds only for the patient and times that were chosen."""
    if not isinstance(error, PatientBusyError):
        return {}
    return {"busy_with": error.appointments, "overlap": digest_of(*chosen)}


def digest_of(*chosen: object) -> str:
    return hashlib.sha256(ascii(chosen).encode()).hexdigest()[:16]

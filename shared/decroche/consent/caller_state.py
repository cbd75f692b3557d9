"""What a call has established: whom the caller has proved, and what has been left for staff.

A tool can reach a patient or an appointment only through here, by an id that this call gave out.
"""

import datetime as dt
from dataclasses import dataclass, field
from math import inf

from decroche.agenda.allowances import Burst
from decroche.agenda.changes import Booking, Caller
from decroche.records.appointment import Appointment
from decroche.records.item import Item
from decroche.records.patient import Patient


@dataclass(frozen=True)
class Identified:
    patient: Patient
    phone: str
    """The number that was proved. The patient's other one is not the caller's to hear."""
    usual_practitioner: str | None


@dataclass(frozen=True)
class KnownAppointment:
    appointment: Appointment
    patient_name: str
    is_of_a_patient: bool
    """False if the caller knows of it only because they have just booked it."""


@dataclass
class Challenge:
    """A code sent by SMS."""

    phone: str
    code: str
    sent_at: dt.datetime
    wrong_answers: int = 0


@dataclass(frozen=True)
class RefusedWish:
    """It waits for the caller to prove a number, and goes to staff if they never do."""

    booking: Booking
    burst: Burst | None


@dataclass
class CallerState:
    caller_number: str | None = None
    """From the carrier, never from the caller."""
    address: str | None = field(default=None, repr=False)
    """The network address of a web caller."""
    proved_by_code: list[str] = field(default_factory=list)
    challenge: Challenge | None = None
    codes_sent: int = 0
    failed_identifications: int = 0
    patients: dict[str, Identified] = field(default_factory=dict)
    appointments: dict[str, KnownAppointment] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    """By key, as last filed."""
    withheld: set[str] = field(default_factory=set)
    """What the caller would not give with a message: their name, their phone."""
    dangers: dict[str, float] = field(default_factory=dict)
    """When the caller was last advised on each kind."""
    unmet_wish: str | None = None
    refused_wish: RefusedWish | None = None
    message_offered_at: float | None = None
    settled_at: float = -inf
    """When the caller's business was last handed to staff."""
    promises: dict[str, float] = field(default_factory=dict)
    """When the model said each sentence that promises something of staff."""
    has_objected: bool = False
    """To their voice and their words being kept."""
    is_transferred: bool = False
    may_transfer: bool = True
    """False once a transfer has gone unanswered."""

    @property
    def proved_numbers(self) -> list[str]:
        """The latest first."""
        numbers = [*reversed(self.proved_by_code), *filter(None, [self.caller_number])]
        return list(dict.fromkeys(numbers))

    def caller(self, now: dt.datetime) -> Caller:
        """Callers who withhold their number share one origin, until they prove a number."""
        origin = self.address or next(reversed(self.proved_numbers), "withheld")
        is_on_file = any(each.patient.is_on_file(now) for each in self.patients.values())
        return Caller(origin, tuple(self.proved_numbers), is_on_file)

    def coming(self, now: dt.datetime) -> list[KnownAppointment]:
        return [each for each in self.appointments.values() if each.appointment.is_coming(now)]

    def admit(self, identified: Identified) -> str:
        ids = {each.patient.id: name for name, each in self.patients.items()}
        name = ids.get(identified.patient.id, f"I{len(self.patients) + 1}")
        self.patients[name] = identified
        return name

    def note(self, known: KnownAppointment) -> str:
        name = self.id_of(known.appointment)
        self.appointments[name] = known
        return name

    def id_of(self, appointment: Appointment) -> str:
        """An appointment keeps its id when it is read again, or changed."""
        ids = {each.appointment.id: name for name, each in self.appointments.items()}
        return ids.get(appointment.id, f"A{len(self.appointments) + 1}")

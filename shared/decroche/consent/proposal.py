"""A change that has been put to the caller, and what has become of it."""

from dataclasses import dataclass

from decroche.agenda.changes import Change
from decroche.language.read_back import Details
from decroche.records.appointment import Appointment


@dataclass
class Proposal:
    id: str
    change: Change
    details: Details
    read_back: str
    first_utterance: int
    first_reply: int
    replies_weighed: int = 0
    """How many replies the call had when the guard found consent."""
    replies_noted: int = 0
    accepted_at: float | None = None
    """When words came that read as a yes. It takes the guard's verdict to write on them."""
    is_reconsidered: bool = False
    """The caller may since have asked for something else in its place."""
    replies_at_failure: int | None = None
    """How many replies the call had when the agenda turned the change down."""
    is_announced: bool = False
    """The call itself has said that it is written."""
    is_passed_on: bool = False
    """The caller has been told that staff will see to it."""
    refusals: int = 0
    missing_read_backs: int = 0
    is_being_written: bool = False
    """The commit has begun, and has neither succeeded nor failed yet."""
    appointments: tuple[Appointment, ...] = ()
    """As they were written."""

    @property
    def is_written(self) -> bool:
        return bool(self.appointments)

    @property
    def offers_key(self) -> bool:
        """Speech has failed twice, so the caller is offered a way that needs no transcript."""
        return self.refusals >= 2

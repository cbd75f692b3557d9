"""Requests that wait their turn, when a caller wants several changes.

One proposal is open at a time, so that a yes can only mean one thing. A request for another
patient or another appointment never replaces it: one of the two waits. The model is reminded of
what waits, and staff are told of whatever still does when the call ends.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from decroche.agenda.changes import Booking, Change
from decroche.consent.ledger import Ledger, ReadBacks
from decroche.language.changes import Details
from decroche.language.text import fold


@dataclass(frozen=True)
class WaitingRequest:
    id: str
    change: Change
    details: Details
    read_backs: ReadBacks
    proposals_before: int
    """How many proposals the call had when it began to wait."""


def is_same_patient(one: Booking, other: Booking) -> bool:
    """Brothers and sisters share a last name, and twins a birth date too."""
    if one.patient_id and other.patient_id:
        return one.patient_id == other.patient_id
    return fold(one.first_name) == fold(other.first_name)


def is_same_request(one: Change, other: Change) -> bool:
    """Whether the second is another way to do what the first was for."""
    if isinstance(one, Booking) and isinstance(other, Booking):
        return is_same_patient(one, other) and one.slot.visit_type.id == other.slot.visit_type.id
    return bool({each.id for each in one.leaves} & {each.id for each in other.leaves})


def still_waiting(requests: Iterable[WaitingRequest], ledger: Ledger) -> list[WaitingRequest]:
    """A request has had its turn once it has been proposed again, and the caller has answered."""
    return [each for each in requests if not _has_had_its_turn(each, ledger)]


def _has_had_its_turn(request: WaitingRequest, ledger: Ledger) -> bool:
    later = ledger.proposals[request.proposals_before :]
    answered = [each.change for each in later if len(ledger.replies) > each.first_reply]
    if isinstance(request.change, Booking):
        return any(is_same_request(each, request.change) for each in answered)
    # Cancelling one of two appointments leaves the other waiting.
    dealt_with = {each.id for change in answered for each in change.leaves}
    return all(each.id in dealt_with for each in request.change.leaves)

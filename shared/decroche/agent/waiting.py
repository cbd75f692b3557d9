"""Requests that wait their turn, when a caller wants several changes.

One proposal is open at a time, so that a yes can only mean one thing. A request for another
patient or another appointment never replaces it: one of the two waits. The model is reminded of
what waits, and staff are told of whatever still does when the call ends.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from decroche.agenda.changes import Booking, Change
from decroche.consent.ledger import Ledger, Proposal, ReadBacks
from decroche.language.changes import Details
from decroche.language.lang import Lang
from decroche.language.names import sounds_like
from decroche.language.requests import takes_back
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
    # A correction mends the last name or the birth date. With both changed, it is someone else.
    is_born_apart = one.birth_date and other.birth_date and one.birth_date != other.birth_date
    if is_born_apart and fold(one.last_name) != fold(other.last_name):
        return False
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
    answered = [each.change for each in later if _is_answered(each, ledger)]
    if isinstance(request.change, Booking):
        return any(is_same_request(e, request.change) or _respells(e, request) for e in answered)
    # Cancelling one of two appointments leaves the other waiting.
    dealt_with = {each.id for change in answered for each in change.leaves}
    return all(each.id in dealt_with for each in request.change.leaves)


def is_turned_down(proposal: Proposal, ledger: Ledger) -> bool:
    return any(
        takes_back(text, lang=lang, is_on_the_subject=True)
        for text, lang in replies_to(proposal, ledger)
    )


def replies_to(proposal: Proposal, ledger: Ledger) -> list[tuple[str, Lang]]:
    """Each with its language."""
    texts = (each.text for each in ledger.replies[proposal.first_reply :])
    clinics_own = next(iter(proposal.read_backs))
    return [(text, proposal.language_of(text, otherwise=clinics_own)) for text in texts]


def _is_answered(proposal: Proposal, ledger: Ledger) -> bool:
    """While it is open, a question or an "allô ?" settles nothing."""
    if proposal is ledger.open_proposal:
        return proposal.accepted_at is not None or is_turned_down(proposal, ledger)
    return len(ledger.replies) > proposal.first_reply


def _respells(change: Change, request: WaitingRequest) -> bool:
    """The caller first hears a waiting name when its turn comes, and may only then correct it."""
    waiting, lang = request.change, next(iter(request.read_backs))
    return (
        isinstance(change, Booking)
        and isinstance(waiting, Booking)
        and change.slot == waiting.slot
        and sounds_like(change.first_name, waiting.first_name, lang=lang)
    )

"""The first of a change's two steps, common to the `propose_*` tools."""

from dataclasses import replace

from decroche.agenda.allowances import LimitReachedError
from decroche.agenda.availability import Slot
from decroche.agenda.changes import Booking, Change
from decroche.agent.results import Rejection, Result, Status, result
from decroche.agent.tool_context import Desk
from decroche.exceptions import SlotTakenError
from decroche.language.read_back import Details
from decroche.storage.documents import Read


async def read_days(desk: Desk, *slots: Slot) -> Read:
    """What `propose` will need. A tool reads it beside its own checks, in one round trip."""
    proposal = desk.ledger.open_proposal
    held = proposal.change.slots.values() if proposal else ()
    return await desk.agenda.read_days([*slots, *held], desk.caller)


async def propose(
    desk: Desk, change: Change, details: Details, read_back: str, days: Read
) -> Result:
    change, proposal = replace(change, caller=desk.caller), desk.ledger.open_proposal
    # A repeated call must not wipe out a read-back and a yes that were already given.
    if proposal is None or _substance(proposal.change) != _substance(change):
        replaced = proposal.change if proposal else None
        try:
            await desk.agenda.hold(change, instead_of=replaced, read=days)
        except SlotTakenError:
            say = desk.sentences.fixed.slot_taken
            raise Rejection(Status.SLOT_TAKEN, say=say, hint="Search again.") from None
        except LimitReachedError as error:
            assert isinstance(change, Booking)
            offer = await desk.limits.offer_proof(change, error.burst)
            return offer or await desk.past_the_limit(change, error.burst)
        if isinstance(change, Booking):
            desk.dossier.refused_wish = None
        proposal = desk.ledger.propose(change, details, read_back)
    return result(
        Status.PROPOSED,
        proposal_id=proposal.id,
        say=proposal.read_back,
        hint="Not done yet. Say this in full, ask nothing else, and wait for the answer.",
    )


def _substance(change: Change) -> Change:
    """Accents count: a caller may be correcting one."""
    if isinstance(change, Booking):
        first, last = change.first_name.casefold(), change.last_name.casefold()
        return replace(change, id="", first_name=first, last_name=last)
    return replace(change, id="")

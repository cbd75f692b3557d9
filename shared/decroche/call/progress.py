"""What the caller's screen shows of a change. It comes from the ledger, never from the model."""

from collections.abc import Iterator

from decroche.agent.sentences import Sentences
from decroche.call import actions as do
from decroche.consent.ledger import Ledger, Proposal

_SHOWN_AS: dict[str, type[do.ShowBooking | do.ShowMove | do.ShowCancellation]] = {
    "book": do.ShowBooking,
    "move": do.ShowMove,
    "cancel": do.ShowCancellation,
}


class BookingProgress:
    def __init__(self, ledger: Ledger, sentences: Sentences) -> None:
        self._ledger = ledger
        self._sentences = sentences
        self._shown = do.ShowProposal(open=False, offer_key=False)
        self._first_unshown = 0

    def changes(self) -> Iterator[do.Action]:
        proposal = self._ledger.open_proposal
        current = do.ShowProposal(bool(proposal), offer_key=bool(proposal and proposal.offers_key))
        if current != self._shown:
            self._shown = current
            yield current
        for each in self._ledger.proposals[self._first_unshown :]:
            # Tools run one at a time, so only the last proposal can still be written.
            if each.is_written or each is not self._ledger.proposals[-1]:
                self._first_unshown += 1
            if each.is_written:
                yield self._show(each)

    def _show(self, written: Proposal) -> do.Action:
        details, first = written.details, written.appointments[0]
        visit, when = self._sentences.visit(first), self._sentences.when(first)
        return _SHOWN_AS[details.action](visit, when, details.patient_name)

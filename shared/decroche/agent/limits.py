"""What becomes of a wish that the caller's limits do not let the agenda take."""

import logging

from decroche.agenda.agenda import Agenda
from decroche.agenda.allowances import Burst
from decroche.agenda.bursts import report_burst
from decroche.agenda.changes import Booking
from decroche.agent.inbox_writer import InboxWriter
from decroche.agent.results import Result, Status, result
from decroche.agent.sentences import Sentences
from decroche.consent.caller_state import RefusedWish
from decroche.consent.ledger import Ledger
from decroche.exceptions import FormatError, StoreError

_PROOF_HINT = (
    "Nothing is held. If they agree, call send_code, then propose_booking again with the code. "
    "If not, or if no code comes, call it again without one: the wish then goes to staff."
)

_log = logging.getLogger(__name__)


class Limits:
    def __init__(
        self, agenda: Agenda, ledger: Ledger, sentences: Sentences, pigeonhole: InboxWriter
    ) -> None:
        self._agenda = agenda
        self._ledger = ledger
        self._dossier = ledger.dossier
        self._sentences = sentences
        self._pigeonhole = pigeonhole
        self._replies_at_offer: int | None = None

    async def offer_proof(self, booking: Booking, burst: Burst | None) -> Result | None:
        """Once in a call, to a caller who has proved no number and could get a code."""
        replies = len(self._ledger.replies)
        is_declined = self._replies_at_offer not in (None, replies)
        if is_declined or self._dossier.proved_numbers or not self._agenda.can_text(booking.phone):
            return None
        self._replies_at_offer = replies
        self._dossier.refused_wish = RefusedWish(booking, burst)
        if burst and burst.scope == "clinic":  # This caller may be honest, and prove it.
            await self._report(burst)
        return result(Status.PROOF_NEEDED, say=self._sentences.fixed.offer_code, hint=_PROOF_HINT)

    async def pass_on(self, booking: Booking, burst: Burst | None) -> bool:
        """Return whether staff have the wish. A call makes one item, and a caller few in a day."""
        self._dossier.refused_wish = None
        earlier = self._dossier.items.get("cap")
        is_allowed = bool(earlier) or await self._may_leave_a_wish()
        if burst and (is_allowed or burst.scope == "clinic"):
            await self._report(burst)
        if not is_allowed:
            return False
        contact = {"name": booking.patient_name, "phone": booking.phone}
        item = self._pigeonhole.draft("request", self._wish(booking), "cap")
        item = self._pigeonhole.completed(item.model_copy(update=contact))
        return await self._pigeonhole.leave("cap", item)

    async def _may_leave_a_wish(self) -> bool:
        agenda = self._agenda
        try:
            return await agenda.allowances.spend(
                self._dossier.caller(agenda.clock()), agenda.clinic, "wish"
            )
        except (StoreError, FormatError):  # The item has other places to go.
            return True

    async def _report(self, burst: Burst) -> None:
        agenda, fixed = self._agenda, self._sentences.fixed
        template = fixed.burst_of_a_caller if burst.scope == "caller" else fixed.burst_of_callers
        text = template.format(count=len(burst.appointment_ids))
        try:
            await report_burst(agenda.inbox, agenda.clinic, burst, text, agenda.clock())
        except (StoreError, FormatError) as error:  # The next refusal will tell of it.
            _log.error("Call %s: a burst is not reported. %s", self._ledger.call_id, error)

    def _wish(self, booking: Booking) -> str:
        fixed, slot = self._sentences.fixed, booking.slot
        text = fixed.over_the_cap.format(
            visit=slot.visit_type.name, when=self._sentences.when(slot)
        )
        series = fixed.series_wanted.format(count=len(booking.slots))
        return f"{text} {series}" if booking.later else text

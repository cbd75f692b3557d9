"""What the tools work on during one call, and the rule that they work one at a time, to the end."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Literal, TypeVar

from decroche.agenda.agenda import Agenda
from decroche.agenda.allowances import Burst
from decroche.agenda.changes import Booking, Caller
from decroche.agent.follow_ups import loose_ends
from decroche.agent.inbox_writer import InboxWriter, KeepElsewhere
from decroche.agent.limits import Limits
from decroche.agent.results import Rejection, Result, Status, result
from decroche.agent.sentences import Sentences
from decroche.consent.ledger import Ledger
from decroche.exceptions import FormatError, StoreError
from decroche.language.danger import Danger
from decroche.log_events import log_event
from decroche.records.item import Kind

Alarm = Danger | Literal["professional"]
"""A laboratory's or a pharmacy's urgent call alerts staff as a danger does, with no advice."""

_Outcome = TypeVar("_Outcome")
_Tool = Callable[[], Awaitable[Result]]

_SECONDS_FOR_A_TOOL = 8.0
_SECONDS_BEFORE_LOOSE_ENDS = 1.0
_LONGEST_ALERT = 3000

_log = logging.getLogger(__name__)


class CallContext:
    def __init__(
        self,
        agenda: Agenda,
        ledger: Ledger,
        *,
        now: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
        keep_elsewhere: KeepElsewhere | None = None,
        patience: float = _SECONDS_FOR_A_TOOL,
    ) -> None:
        self.agenda = agenda
        self.clinic = agenda.clinic
        self.ledger = ledger
        self.dossier = ledger.dossier
        self.sentences = Sentences(agenda.clinic)
        self.pigeonhole = InboxWriter(agenda, ledger, keep_elsewhere)
        self.limits = Limits(agenda, ledger, self.sentences, self.pigeonhole)
        self.now = now
        self.sleep = sleep
        self._patience = patience
        self._lock = asyncio.Lock()
        self._running: set[asyncio.Task[Any]] = set()

    @property
    def caller(self) -> Caller:
        return self.dossier.caller(self.agenda.clock())

    async def run(self, tool: _Tool) -> Result:
        """ADK runs tools side by side and cancels them on a hang-up. Neither may split a change.

        A tool that outlasts our patience goes on to its end, but one that has not begun never will.
        """
        self.dossier.message_offered_at = None  # The caller has gone back to the agenda.
        given_up = asyncio.Event()
        task = self._to_the_end(self._run_alone(tool, given_up))
        try:
            return await asyncio.wait_for(asyncio.shield(task), self._patience)
        except TimeoutError:
            given_up.set()
            _log.error("Call %s: the store is too slow.", self.ledger.call_id)
            return self._outage()

    async def run_at_once(self, tool: _Tool) -> Result:
        """For a tool that leaves the agenda alone, and so must not queue behind a slow one."""
        return await asyncio.shield(self._to_the_end(self._answer(tool)))

    async def close(self) -> None:
        """Let running tools finish, file loose ends, and give back what was held and not booked."""
        if self._running:  # One of them may be about to settle a loose end.
            await asyncio.wait(self._running, timeout=_SECONDS_BEFORE_LOOSE_ENDS)
        self._file_loose_ends()
        while self._running:
            await asyncio.wait(self._running)
        if proposal := self.ledger.open_proposal:
            with suppress(StoreError, FormatError):  # The hold runs out by itself.
                await self.agenda.release(proposal.change)

    async def tell_staff(self, kind: Kind, text: str, *, key: str | None = None) -> bool:
        """Return whether the item is kept. The same key updates the same item."""
        return await asyncio.shield(self._file(kind, text, key or kind))

    async def alert(self, danger: Alarm, words: str) -> bool:
        return await asyncio.shield(self.start_alert(danger, words))

    def start_alert(self, danger: Alarm, words: str) -> asyncio.Task[bool]:
        """One item for each kind of danger, which gathers all that was said of it."""
        self.dossier.dangers[danger] = self.now()
        fixed = self.sentences.fixed
        earlier = self.dossier.items.get(danger)
        text = earlier.text if earlier else getattr(fixed, f"{danger}_alert")
        needs_context = not (earlier or self.dossier.has_objected)
        lead_up = self.ledger.lead_up_to(words, self.now()) if needs_context else ""
        for said in (lead_up, words):
            if said not in text and len(text) < _LONGEST_ALERT:
                text = f"{text} {fixed.quotation.format(words=said)}"
        if not earlier:
            log_event(
                "danger_alert", logging.WARNING, clinic=self.clinic.id, call_id=self.ledger.call_id
            )
        return self._file("alert", text, danger)

    def offer_message(self, after: str) -> str:
        """Return the words to say. What the caller says next is kept, should the line drop."""
        self.dossier.message_offered_at = self.now()
        return f"{after} {self.sentences.fixed.offer_message}"

    async def past_the_limit(self, booking: Booking, burst: Burst | None) -> Result:
        fixed = self.sentences.fixed
        if await self.limits.pass_on(booking, burst):
            self.dossier.settled_at = self.now()
            say = f"{fixed.too_many_bookings} {fixed.anything_else}"
            return result(Status.TOO_MANY_BOOKINGS, say=say, hint="Not booked.")
        say = self.offer_message(after=fixed.cannot_book)
        return result(Status.NOT_PASSED_ON, say=say, hint="Not booked, and staff are not told.")

    def unavailable(self) -> Result:
        self.dossier.message_offered_at = self.now()
        return result(
            Status.UNAVAILABLE,
            say=self.sentences.fixed.unavailable,
            hint="Do not say that anything is booked, moved or cancelled.",
        )

    def _outage(self) -> Result:
        """Staff hear of it at once, if there is a caller to ring or a write to check."""
        fixed, proposal = self.sentences.fixed, self.ledger.open_proposal
        if proposal:
            unconfirmed = fixed.left_unconfirmed.format(read_back=proposal.read_back)
            self._file("call_back", f"{fixed.outage} {unconfirmed}", "outage")
        elif self.dossier.proved_numbers and "outage" not in self.dossier.items:
            self._file("call_back", fixed.outage, "outage")
        return self.unavailable()

    def _file_loose_ends(self) -> None:
        # An alert is filed at once, often before the caller has said who they are.
        for key, item in list(self.dossier.items.items()):
            if (completed := self.pigeonhole.completed(item)) != item:
                self._to_the_end(self.pigeonhole.leave(key, completed))
        if wish := self.dossier.refused_wish:
            self._to_the_end(self.limits.pass_on(wish.booking, wish.burst))
        for index, (kind, text) in enumerate(loose_ends(self.ledger, self.sentences)):
            self._file(kind, text, f"loose-{kind}-{index}")

    def _file(self, kind: Kind, text: str, key: str) -> asyncio.Task[bool]:
        return self._to_the_end(self.pigeonhole.leave(key, self.pigeonhole.draft(kind, text, key)))

    def _to_the_end(self, work: Coroutine[Any, Any, _Outcome]) -> asyncio.Task[_Outcome]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def _run_alone(self, tool: _Tool, given_up: asyncio.Event) -> Result:
        async with self._lock:
            return self.unavailable() if given_up.is_set() else await self._answer(tool)

    async def _answer(self, tool: _Tool) -> Result:
        try:
            return await tool()
        except Rejection as rejection:
            return rejection.result
        except (StoreError, FormatError) as error:
            _log.error("Call %s: %s", self.ledger.call_id, error)
            return self._outage()

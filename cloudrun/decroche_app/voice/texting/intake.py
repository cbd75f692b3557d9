"""Takes in a reply or a delivery report, and loses neither if the store fails."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

from decroche.agenda.agenda import Courier
from decroche.exceptions import ArchiveError, EngineError, FormatError, StoreError
from decroche.log_events import log_event
from decroche.messaging.addressees import ClinicList, list_clinics
from decroche.messaging.incoming import Concern, DeliveryReport, Reply, keep_posted
from decroche.messaging.replies import advice_for, find_concern, keyword_answer, take_reply
from decroche.messaging.reply_items import item_of, log_alert
from decroche.messaging.reply_words import read_reply
from decroche.messaging.settling import take_report
from decroche.storage.documents import Store
from decroche.storage.objects import Archive

if TYPE_CHECKING:  # Tick and the console would load Google's client for nothing.
    from decroche.live.reader import SecondReader

# Twilio waits 15 s for a webhook, which must leave time for the archive.
_SECONDS_FOR_THE_STORE = 6
_SECONDS_BETWEEN_LISTS = 300
_STORE_FAILURES = (StoreError, FormatError, TimeoutError)

_log = logging.getLogger(__name__)


class Intake:
    """Raises `ArchiveError` for what could be kept nowhere."""

    def __init__(
        self,
        store: Store,
        archive: Archive | None,
        courier: Courier | None,
        reader: "SecondReader | None",
    ) -> None:
        self._store = store
        self._archive = archive
        self._courier = courier
        self._reader = reader
        self._last_seen = ClinicList()

    @asynccontextmanager
    async def remembering_clinics(self) -> AsyncIterator[None]:
        """So that an alert can be paged even if the store is down when the first reply comes."""
        listing = asyncio.create_task(self._list_clinics_now_and_then())
        try:
            yield
        finally:
            listing.cancel()
            await asyncio.wait([listing])

    async def take_reply(self, reply: Reply) -> str | None:
        """Return what to text back at once."""
        return await self._take(self._with_concern(reply))

    async def read_again(self, reply: Reply) -> None:
        """Have the second reader look for the danger that the grammar did not find."""
        meaning = read_reply(reply.body)
        if not (self._reader and meaning.says_more) or self._with_concern(reply).concern:
            return
        try:
            reading, _ = await self._reader.read_turn(reply.body)
            if reading.finding != "none":
                concern = Concern(finding=reading.finding, lang=reading.language)
                await self._take(reply.model_copy(update={"concern": concern}), can_answer=False)
        except (EngineError, ArchiveError) as error:
            _log.warning("A reply's second reading failed. %s", error)
            clinics = self._last_seen.reached_at(reply.senders)
            about = {"clinic": clinics[0].id if clinics else None, "call_id": reply.item_id}
            log_event("second_reader_failed", logging.WARNING, **about)

    async def take_report(self, report: DeliveryReport) -> None:
        try:
            async with asyncio.timeout(_SECONDS_FOR_THE_STORE):
                clinic = await take_report(self._store, report)
        except _STORE_FAILURES as error:
            _log.error("A delivery report waits in the archive. %r", error)
            await self._keep(report)
        else:
            # If it was a page that failed, the next number is due.
            if self._courier and report.receipt.outcome != "sent":
                self._courier.page(clinic)

    def _with_concern(self, reply: Reply) -> Reply:
        clinics = self._last_seen.reached_at(reply.senders)
        concern = find_concern(reply.body, clinics[0].language if clinics else "fr")
        return reply.model_copy(update={"concern": concern})

    async def _take(self, reply: Reply, *, can_answer: bool = True) -> str | None:
        try:
            async with asyncio.timeout(_SECONDS_FOR_THE_STORE):
                self._last_seen = await list_clinics(self._store)
                taken = await take_reply(self._store, self._last_seen, reply)
        except _STORE_FAILURES as error:
            _log.error("A reply waits in the archive. %r", error)
            return await self._take_without_the_store(reply, can_answer=can_answer)
        if self._courier:
            for clinic in taken.alerted:
                self._courier.page(clinic)
                self._courier.wake(clinic)
        return taken.answer

    async def _take_without_the_store(self, reply: Reply, *, can_answer: bool) -> str | None:
        clinics = self._last_seen.reached_at(reply.senders)
        if self._courier and reply.concern:
            for clinic in clinics:
                alert = item_of(clinic, reply, quotes=len(clinics) == 1)
                self._courier.page(clinic, alert)
                log_alert(clinic, alert)
        advice = advice_for(reply, clinics) if can_answer else None
        await self._keep(reply.model_copy(update={"is_advised": bool(advice)}))
        return advice or keyword_answer(reply, clinics)

    async def _keep(self, posted: Reply | DeliveryReport) -> None:
        if self._archive is None:
            raise ArchiveError("There is no archive.")
        await keep_posted(self._archive, posted)

    async def _list_clinics_now_and_then(self) -> None:
        while True:
            with suppress(StoreError):
                self._last_seen = await list_clinics(self._store)
            await asyncio.sleep(_SECONDS_BETWEEN_LISTS)

"""Leaves a call's items for staff: in the inbox or, when the store is down, somewhere else."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable

from decroche.agenda.allowances import Burst
from decroche.agenda.changes import Booking
from decroche.agent.caller_state import CallerState
from decroche.agent.sentences import Sentences
from decroche.consent.ledger import Ledger
from decroche.exceptions import ArchiveError, FormatError, StoreError
from decroche.messaging.inbox import report_burst
from decroche.records.item import Item, Kind
from decroche.services import ClinicServices

KeepElsewhere = Callable[[Item], Awaitable[object]]

# A stopping container has 10 s for all of its goodbyes.
_SECONDS_BEFORE_TRYING_ELSEWHERE = 2.0
_SECONDS_FOR_THE_LAST_PLACE = 10.0
_WISH_KEY = "cap"

_log = logging.getLogger(__name__)


class InboxWriter:
    def __init__(
        self,
        services: ClinicServices,
        ledger: Ledger,
        caller: CallerState,
        keep_elsewhere: KeepElsewhere | None,
    ) -> None:
        self._services = services
        self._agenda = services.agenda
        self._ledger = ledger
        self._caller = caller
        self._sentences = Sentences(services.clinic)
        self._places: list[KeepElsewhere] = [services.inbox.put, *filter(None, [keep_elsewhere])]
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def draft(self, kind: Kind, text: str, key: str) -> Item:
        """An item with all that the call knows of the caller. A key always names the same one."""
        call_id = self._ledger.call_id
        new = Item(
            id=f"{call_id}_{key}", kind=kind, call_id=call_id, created_at=self._agenda.clock()
        )
        item = self._caller.items.get(key, new)
        return self.completed(item.model_copy(update={"kind": kind, "text": text}))

    def completed(self, item: Item) -> Item:
        """Fill in what the item lacks, and leave what it has."""
        name, phone = item.name or self._last_name_given(), item.phone or self._best_number()
        named = [
            each.patient for each in self._caller.patients.values() if each.patient.name == name
        ]
        contact = {
            "name": name,
            "phone": phone,
            "phone_is_proved": phone in self._caller.proved_numbers,
            "patient_id": named[0].id if len(named) == 1 else None,
        }
        return item.model_copy(update=contact)

    async def leave(self, key: str, item: Item) -> bool:
        """Return whether it is kept anywhere."""
        self._caller.note_item(key, item)
        async with self._locks[key]:  # Or an earlier version could land after a later one.
            for keep in self._places:
                is_last = keep is self._places[-1]
                seconds = (
                    _SECONDS_FOR_THE_LAST_PLACE if is_last else _SECONDS_BEFORE_TRYING_ELSEWHERE
                )
                try:
                    await asyncio.wait_for(keep(item), seconds)
                except (StoreError, FormatError, ArchiveError, TimeoutError) as error:
                    _log.error("Call %s: an item is not saved. %r", self._ledger.call_id, error)
                else:
                    return True
        return False

    async def pass_wish_on(self, booking: Booking, burst: Burst | None) -> bool:
        """Hand over a booking that the caller's limits refuse, and return whether staff have it.

        A call makes one such item, and a caller only a few in a day.
        """
        self._caller.forget_refused_wish()
        is_allowed = _WISH_KEY in self._caller.items or await self._may_leave_a_wish()
        if burst and (is_allowed or burst.scope == "clinic"):
            await self.report_burst(burst)
        if not is_allowed:
            return False
        notes, slot = self._sentences.for_staff, booking.slot
        text = notes.over_the_cap.format(
            visit=slot.visit_type.name, when=self._sentences.when(slot)
        )
        if booking.later:
            text = f"{text} {notes.series_wanted.format(count=len(booking.slots))}"
        contact = {"name": booking.patient_name, "phone": booking.phone}
        item = self.draft("request", text, _WISH_KEY).model_copy(update=contact)
        return await self.leave(_WISH_KEY, self.completed(item))

    async def report_burst(self, burst: Burst) -> None:
        agenda, notes = self._agenda, self._sentences.for_staff
        template = notes.burst_of_a_caller if burst.scope == "caller" else notes.burst_of_callers
        text = template.format(count=len(burst.appointment_ids))
        try:
            await report_burst(self._services.inbox, agenda.clinic, burst, text, agenda.clock())
        except (StoreError, FormatError) as error:  # The next refusal will tell of it.
            _log.error("Call %s: a burst is not reported. %s", self._ledger.call_id, error)

    async def _may_leave_a_wish(self) -> bool:
        agenda, caller = self._agenda, self._caller.for_agenda(self._agenda.clock())
        try:
            return await agenda.allowances.spend(caller, agenda.clinic, "wish")
        except (StoreError, FormatError):  # The item has other places to go.
            return True

    def _last_name_given(self) -> str | None:
        names = [
            *(each.details.patient_name for each in self._ledger.proposals),
            *(each.patient.name for each in self._caller.patients.values()),
            *(each.name for each in self._caller.items.values() if each.name),
        ]
        return names[-1] if names else None

    def _best_number(self) -> str | None:
        """Prefer a number that the caller gave to be reached on to one that they called from."""
        numbers = [
            *([self._caller.code.phone] if self._caller.code else []),
            *reversed(self._caller.proved_numbers),
            *(each.details.phone for each in self._ledger.proposals if each.details.phone),
            *(each.phone for each in self._caller.items.values() if each.phone),
        ]
        return numbers[-1] if numbers else None

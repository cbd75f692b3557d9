"""Leaves a call's items for staff: in the inbox or, when the store is down, somewhere else."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable

from decroche.agenda.agenda import Agenda
from decroche.consent.ledger import Ledger
from decroche.exceptions import ArchiveError, FormatError, StoreError
from decroche.records.item import Item, Kind

KeepElsewhere = Callable[[Item], Awaitable[object]]

# A stopping container has 10 s for all of its goodbyes.
_SECONDS_BEFORE_TRYING_ELSEWHERE = 2.0
_SECONDS_FOR_THE_LAST_PLACE = 10.0

_log = logging.getLogger(__name__)


class InboxWriter:
    def __init__(
        self, agenda: Agenda, ledger: Ledger, keep_elsewhere: KeepElsewhere | None
    ) -> None:
        self._agenda = agenda
        self._ledger = ledger
        self._places: list[KeepElsewhere] = [agenda.inbox.put, *filter(None, [keep_elsewhere])]
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def draft(self, kind: Kind, text: str, key: str) -> Item:
        """An item with all that the call knows of the caller. A key always names the same one."""
        call_id = self._ledger.call_id
        new = Item(
            id=f"{call_id}_{key}", kind=kind, call_id=call_id, created_at=self._agenda.clock()
        )
        item = self._ledger.dossier.items.get(key, new)
        return self.completed(item.model_copy(update={"kind": kind, "text": text}))

    def completed(self, item: Item) -> Item:
        """Fill in what the item lacks, and leave what it has."""
        name, phone = item.name or self._last_name_given(), item.phone or self._best_number()
        dossier = self._ledger.dossier
        named = [each.patient for each in dossier.patients.values() if each.patient.name == name]
        contact = {
            "name": name,
            "phone": phone,
            "phone_is_proved": phone in dossier.proved_numbers,
            "patient_id": named[0].id if len(named) == 1 else None,
        }
        return item.model_copy(update=contact)

    async def leave(self, key: str, item: Item) -> bool:
        """Return whether it is kept anywhere."""
        self._ledger.dossier.items[key] = item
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

    def _last_name_given(self) -> str | None:
        dossier = self._ledger.dossier
        names = [
            *(each.details.patient_name for each in self._ledger.proposals),
            *(each.patient.name for each in dossier.patients.values()),
            *(each.name for each in dossier.items.values() if each.name),
        ]
        return names[-1] if names else None

    def _best_number(self) -> str | None:
        """One that the caller gave to be reached on, before one that they merely called from."""
        dossier = self._ledger.dossier
        numbers = [
            *([dossier.challenge.phone] if dossier.challenge else []),
            *reversed(dossier.proved_numbers),
            *(each.details.phone for each in self._ledger.proposals if each.details.phone),
            *(each.phone for each in dossier.items.values() if each.phone),
        ]
        return numbers[-1] if numbers else None

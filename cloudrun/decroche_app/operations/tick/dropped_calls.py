"""Closes the calls whose process died: first the journal, then the record and an item for staff.

In that order, a tick that dies in between leaves the record open for the next one.
"""

import asyncio
import logging
from collections import Counter

from decroche.call.call_record import has_gone_silent
from decroche.exceptions import ConflictError
from decroche.log_events import log_event
from decroche.records.base import load, save
from decroche.records.call import CallChange, CallRecord, changes_made_by
from decroche.records.collections import CALLS
from decroche.records.journal import end_journal, read_entries
from decroche.records.journal_entries import CallEnded, Usage
from decroche.storage.documents import Document
from decroche_app.operations.tick.chore import Premises
from decroche_app.operations.tick.last_changes import (
    item_about,
    kinds_of_item_left_by,
)

_DROPPED = "dropped"
# Each takes several requests. All at once, after an outage, they would run out of time together.
_CALLS_AT_ONCE = 8


async def close_dropped_calls(premises: Premises) -> int:
    documents = await premises.store.query(CALLS.where(premises.clinic.id, state="open"))
    turn = asyncio.Semaphore(_CALLS_AT_ONCE)

    async def close(document: Document) -> bool:
        async with turn:
            return await _close_if_silent(premises, document)

    # One damaged journal must not keep the other calls open.
    outcomes = await asyncio.gather(*map(close, documents), return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, BaseException):
            raise outcome
    return outcomes.count(True)


async def _close_if_silent(premises: Premises, document: Document) -> bool:
    """Return whether this tick is the one that found the call dropped."""
    record = load(CallRecord, document)
    if not has_gone_silent(record, premises.now):
        return False
    changes = await changes_made_by(premises.store, premises.clinic.id, record.id)
    closed = _closed(record, await _last_line(premises, record.id, changes))
    changed = (each.appointment.patient_id for each in changes)
    closed = closed.with_patients([*record.patients.values(), *changed])
    writes = [save(document.path, closed, document)]
    if closed.state == _DROPPED:
        writes.append(await item_about(premises, record, changes))
    try:
        await premises.store.commit(writes)
    except ConflictError:  # Another tick was first, or the call is alive after all.
        return False
    if closed.state == _DROPPED:
        fields = {"clinic": premises.clinic.id, "call_id": record.id, "outcome": closed.outcome}
        log_event("call_dropped", logging.WARNING, **fields)
    return closed.state == _DROPPED


def _closed(record: CallRecord, last_line: CallEnded) -> CallRecord:
    # A call may have ended well, and only failed to tell the store.
    state = _DROPPED if last_line.ended_by == _DROPPED else "ended"
    ending = {"state": state, "outcome": last_line.outcome, "ended_by": last_line.ended_by}
    return record.model_copy(update=ending)


async def _last_line(premises: Premises, call_id: str, changes: list[CallChange]) -> CallEnded:
    """Return the line that ends the journal, after writing one if there is none."""
    journals, clinic_id = premises.archives.journals, premises.clinic.id
    entries = await read_entries(journals, clinic_id, call_id)
    # Not an earlier tick's own line: the call may have revived since, and booked.
    if entries and isinstance(own := entries[-1], CallEnded) and own.ended_by != _DROPPED:
        return own
    usage = [each for each in entries if isinstance(each, Usage)]
    last = CallEnded(
        t=entries[-1].t if entries else 0,
        ended_by=_DROPPED,
        appointments=_ids(changes, "book"),
        moved=_ids(changes, "move"),
        cancelled=_ids(changes, "cancel"),
        items=await kinds_of_item_left_by(premises, call_id),
        input_tokens=sum((Counter(each.input_tokens) for each in usage), Counter()),
        output_tokens=sum((Counter(each.output_tokens) for each in usage), Counter()),
    )
    await end_journal(journals, clinic_id, call_id, last)
    return last


def _ids(changes: list[CallChange], action: str) -> list[str]:
    return list(dict.fromkeys(each.appointment.id for each in changes if each.action == action))

"""The sound and the words of calls whose caller objected.

The call deletes its own at once. But the archive may be down, the process may die, and an upload
may land after its deletion. Nor may the public service read an earlier leg's journal, to rewrite
it. So the call also leaves a note in the store, for housekeeping.
"""

import datetime as dt
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from decroche.exceptions import ConflictError
from decroche.records.base import Instant, Record, load, save
from decroche.records.collections import clinic_path
from decroche.records.journal import remove_words
from decroche.records.recording import delete_recording
from decroche.storage.documents import Query, Store, Write
from decroche.storage.objects import Archives

_TIME_FOR_UPLOADS_TO_LAND = dt.timedelta(minutes=1)


class Erasure(Record):
    # Format 2 only adds fields, so format 1 is read as it stands.
    format: Literal[1, 2] = 2
    asked_at: Instant
    objects: Sequence[str]
    """Of the recording."""
    journal_objects: Sequence[str] = ()
    first_leg: str | None = None


async def note_erasure(store: Store, clinic_id: str, call_id: str, erasure: Erasure) -> None:
    with suppress(ConflictError):  # Our own earlier attempt.
        await store.commit([save(f"{_collection(clinic_id)}/{call_id}", erasure)])


async def erase_first_leg(archives: Archives, clinic_id: str, call_id: str) -> None:
    await delete_recording(archives.recordings, clinic_id, call_id)
    await remove_words(archives.journals, clinic_id, call_id)


async def finish_erasures(
    store: Store, archives: Archives, clinic_id: str, now: dt.datetime
) -> int:
    """Return how many objections have now surely been honoured."""
    count = 0
    for document in await store.query(Query(_collection(clinic_id))):
        erasure = load(Erasure, document)
        if now - erasure.asked_at >= _TIME_FOR_UPLOADS_TO_LAND:
            await _erase(archives, clinic_id, erasure)
            with suppress(ConflictError):  # Another run was first.
                await store.commit([Write(document.path, None, document)])
                count += 1
    return count


async def _erase(archives: Archives, clinic_id: str, erasure: Erasure) -> None:
    for name in erasure.objects:
        await archives.recordings.delete(name)
    for name in erasure.journal_objects:
        await archives.journals.delete(name)
    if erasure.first_leg:
        await erase_first_leg(archives, clinic_id, erasure.first_leg)


def _collection(clinic_id: str) -> str:
    return f"{clinic_path(clinic_id)}/erasures"

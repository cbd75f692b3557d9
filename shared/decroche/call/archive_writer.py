"""Keeps a call's journal and recording. The audio path only appends, and a task of its own stores.

Cloud Storage cannot append, so both are stored as numbered segments. A crash loses only the last.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from decroche.records.journal import JournalWriter
from decroche.records.recording import RecordingWriter
from decroche.storage.objects import Archives

_SECONDS_PER_SEGMENT = 5
# Nothing stores what is left after these, and it may be a recorded message.
_PAUSES_BEFORE_LAST_ATTEMPTS = (0, 0.5, 2, 4, 8, 12)

_log = logging.getLogger(__name__)


class ArchiveWriter:
    def __init__(
        self,
        archives: Archives,
        clinic_id: str,
        call_id: str,
        now: Callable[[], float],
        *,
        is_recorded: bool,
        keeps_words: bool = True,
    ) -> None:
        self._call_id = call_id
        self._now = now
        self.journal = JournalWriter(archives.journals, clinic_id, call_id, keeps_words=keeps_words)
        self.recording = RecordingWriter(archives.recordings, clinic_id, call_id, is_on=is_recorded)
        self._ended_at: float | None = None
        self._has_ended = asyncio.Event()

    def erase(self) -> tuple[list[str], list[str]]:
        """Return the names of the objects that are to go: the recording's, then the journal's."""
        return self.recording.erase(), self.journal.erase_words()

    def end(self) -> None:
        self._ended_at = self._now()
        self._has_ended.set()

    async def store_until_the_end(self) -> None:
        """Side by side, so that a slow bucket of recordings does not cost the journal."""
        await asyncio.gather(self._store(self.journal.flush), self._store(self._flush_recording))

    async def _store(self, flush: Callable[[], Awaitable[bool]]) -> None:
        while not self._has_ended.is_set():
            await flush()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_ended.wait(), _SECONDS_PER_SEGMENT)
        for pause in _PAUSES_BEFORE_LAST_ATTEMPTS:
            await asyncio.sleep(pause)
            if await flush():
                return
        _log.error("Call %s: the end of its journal or recording is lost.", self._call_id)

    async def _flush_recording(self) -> bool:
        if self._ended_at is None:
            return await self.recording.flush(self._now())
        return await self.recording.finish(self._ended_at)

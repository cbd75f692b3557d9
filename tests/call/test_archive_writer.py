import time

from decroche.call.archive_writer import ArchiveWriter
from decroche.exceptions import ArchiveError
from decroche.records.journal import read_entries
from decroche.records.journal_entries import CallEnded
from decroche.storage.folder import FolderArchive
from decroche.storage.objects import Archives


class DownForTwentySeconds(FolderArchive):
    def __init__(self, folder):
        super().__init__(folder)
        self.back_at = time.monotonic() + 20

    async def put(self, name, content):
        if time.monotonic() < self.back_at:
            raise ArchiveError("down")
        await super().put(name, content)


async def test_a_call_that_ends_during_a_short_outage_keeps_its_journal(virtual_clock, tmp_path):
    archive, last = DownForTwentySeconds(tmp_path), CallEnded(ended_by="hang_up")
    writer = ArchiveWriter(Archives(archive, archive), "demo", "call", lambda: 1, is_recorded=False)
    writer.journal.add(last)
    writer.end()
    await writer.store_until_the_end()

    assert await read_entries(archive, "demo", "call") == [last]

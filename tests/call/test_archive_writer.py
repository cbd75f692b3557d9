import asyncio

from decroche.call.archive_writer import ArchiveWriter
from decroche.exceptions import ArchiveError
from decroche.records.journal import read_journal
from decroche.records.journal_entries import CallEnded
from decroche.storage.folder import FolderArchive
from decroche.storage.objects import Archives


async def test_a_call_that_ends_during_a_short_outage_keeps_its_journal(tmp_path, monkeypatch):
    archive, pauses = FolderArchive(tmp_path), []
    put = archive.put

    async def sleep(seconds):
        pauses.append(seconds)

    async def down_for_twenty_seconds(name, content):
        if sum(pauses) < 20:
            raise ArchiveError("down")
        await put(name, content)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    monkeypatch.setattr(archive, "put", down_for_twenty_seconds)
    writer = ArchiveWriter(Archives(archive, archive), "demo", "call", lambda: 1, is_recorded=False)
    writer.journal.add(CallEnded(ended_by="hang_up"))
    writer.end()
    await writer.store_until_the_end()

    assert [each["type"] for each in await read_journal(archive, "demo", "call")] == ["call_ended"]

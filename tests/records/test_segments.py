import asyncio

import pytest

from decroche.audio.pcm import CALLER_RATE, duration
from decroche.audio.wav import read_channels
from decroche.exceptions import ArchiveError
from decroche.records.recording import RecordingWriter, read_recording
from decroche.records.segments import SegmentWriter, read_segments
from decroche.storage.folder import FolderArchive
from tests.support.sounds import pitch_of, sine


class UnreliableArchive(FolderArchive):
    def __init__(self, root):
        super().__init__(root)
        self.is_uploading, self.may_upload = asyncio.Event(), asyncio.Event()
        self.may_upload.set()
        self.refuses_deletions = False

    async def put(self, name, content):
        self.is_uploading.set()
        await self.may_upload.wait()
        await super().put(name, content)

    async def delete(self, name):
        if self.refuses_deletions:
            raise ArchiveError("Down.")
        await super().delete(name)


@pytest.fixture
def archive(tmp_path):
    return UnreliableArchive(tmp_path)


@pytest.fixture
def recording(archive):
    writer = RecordingWriter(archive, "demo", "call")
    writer.add_caller(sine(200, 1, CALLER_RATE), 1)
    return writer


@pytest.mark.parametrize("moment", ["encoding", "uploading"])
async def test_a_segment_on_its_way_is_erased_too(archive, recording, moment):
    archive.may_upload.clear()
    flushing = asyncio.create_task(recording.flush(2))
    await (asyncio.sleep(0) if moment == "encoding" else archive.is_uploading.wait())
    recording.erase()
    archive.may_upload.set()
    await flushing
    recording.add_caller(sine(200, 1, CALLER_RATE), 3)
    assert (await recording.finish(4), await archive.names("recordings/")) == (True, [])


async def test_a_deletion_is_tried_again_and_spares_a_message_left_since(archive, recording):
    await recording.flush(2)
    archive.refuses_deletions = True
    recording.erase()
    recording.start(600)
    recording.add_caller(sine(300, 1, CALLER_RATE), 601)
    assert not await recording.finish(601)
    archive.refuses_deletions = False
    assert await recording.finish(601)
    caller, _ = read_channels(await read_recording(archive, "demo", "call"))
    assert (pitch_of(caller, CALLER_RATE), duration(caller, CALLER_RATE)) == (300, 1)


async def test_an_archive_that_never_answers_fills_only_a_bounded_buffer(archive, virtual_clock):
    writer = SegmentWriter(archive, "slow/", "wav")
    archive.may_upload.clear()
    for _ in range(10):
        writer.add(bytes(1_000_000))
        assert not await writer.upload()
    archive.may_upload.set()
    assert (await writer.upload(), len(await archive.names("slow/"))) == (True, 4)


async def test_segments_wait_out_an_outage_in_a_bounded_buffer(tmp_path):
    one, two, lost, four = (bytes([each]) * 2_000_000 for each in range(4))
    root = tmp_path / "archive"
    root.write_text("a file where the folder should be")
    writer = SegmentWriter(FolderArchive(root), "call/", "txt")
    for content in (one, two, lost):
        writer.add(content)
        assert await writer.upload() is False

    root.unlink()
    writer.add(four)
    assert await writer.upload() is True
    assert await read_segments(FolderArchive(root), "call/") == [one, two, four]

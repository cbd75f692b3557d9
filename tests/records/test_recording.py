from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, duration, split
from decroche.audio.wav import read_channels
from decroche.records.recording import RecordingWriter, read_recording
from decroche.storage.folder import FolderArchive
from tests.support.sounds import pitch_of, sine, sounding


async def channels(archive):
    return read_channels(await read_recording(archive, "demo", "call"))


async def test_each_side_has_its_channel_its_pitch_and_its_place_in_time(archive):
    writer = RecordingWriter(archive, "demo", "call")
    for chunk in split(sine(600, 3, ASSISTANT_RATE), 0.5, ASSISTANT_RATE):
        writer.add_assistant(chunk, now=1)  # All at once, far ahead of its playback.
    await writer.flush(now=2)
    writer.add_caller(sine(300, 1, CALLER_RATE), now=6)
    await writer.finish(7)

    caller, assistant = await channels(archive)
    assert len(await archive.names("recordings/demo/call/")) == 2
    assert duration(caller, CALLER_RATE) == 7
    assert (sounding(caller, CALLER_RATE), pitch_of(caller, CALLER_RATE)) == ((5, 6), 300)
    assert (sounding(assistant, CALLER_RATE), pitch_of(assistant, CALLER_RATE)) == ((1, 4), 600)


async def test_what_an_interruption_cleared_is_not_recorded(tmp_path):
    writer = RecordingWriter(FolderArchive(tmp_path), "demo", "call")
    writer.add_assistant(sine(600, 5, ASSISTANT_RATE), now=0)
    writer.clear_assistant(now=1.5)
    await writer.finish(6)
    assert sounding((await channels(FolderArchive(tmp_path)))[1], CALLER_RATE) == (0, 1.5)


async def test_uneven_arrival_leaves_no_gap_in_the_callers_voice(tmp_path):
    writer, voice = (
        RecordingWriter(FolderArchive(tmp_path), "demo", "call"),
        sine(300, 1, CALLER_RATE),
    )
    for index, chunk in enumerate(split(voice, 0.1, CALLER_RATE)):
        writer.add_caller(chunk, now=0.1 * (index + 1) + 0.09 * (index % 2))
    await writer.finish(1)
    assert (await channels(FolderArchive(tmp_path)))[0] == voice


async def test_a_call_that_was_not_recorded(tmp_path):
    assert await read_recording(FolderArchive(tmp_path), "demo", "call") is None

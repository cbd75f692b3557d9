import asyncio
import json

import pytest

from decroche.agenda.availability import Search
from decroche.exceptions import StoreError
from decroche_app.dialling import dial
from decroche_app.voice.frames import MAX_FRAME_BYTES
from tests.support.clinics import CAMILLE, FRENCH, MONDAY
from tests.support.service import eventually
from tests.voice.stage import staged_call


async def refusal(url):
    async with dial(url, microphone=False) as caller:
        await eventually(lambda: not caller.is_connected)
    (error,) = caller.messages
    return error


async def test_an_unknown_clinic(service):
    assert await refusal(service.line("nowhere")) == {
        "type": "error",
        "code": "unknown_clinic",
        "message": "There is no clinic with the id 'nowhere'.",
    }


async def test_a_store_that_is_down(service, monkeypatch):
    async def fail(paths):
        raise StoreError("down")

    monkeypatch.setattr(service.backends.store, "get", fail)
    assert (await refusal(service.line()))["code"] == "agenda_unavailable"


async def test_bad_frames_each_get_their_error_and_the_call_goes_on(service, live):
    frames = {
        b"\0\0\0": "got 3 bytes",
        b"": "cannot be empty",
        "not json": "JSON object",
        "[]": "JSON object",
        "[" * 100_000: "JSON object",
        '{"type": "shout"}': '"text", "key" or "played"',
        '{"type": "text"}': '"text": Field required',
        '{"type": "text", "text": " "}': "at least 1 character",
        json.dumps({"type": "text", "text": "a" * 1001}): "at most 1000 characters",
        '{"type": "key", "key": "12"}': '"key"',
        '{"type": "played", "ms": -1}': '"ms"',
        '{"type": "played", "ms": NaN}': '"ms"',
    }
    async with staged_call(service, live) as stage:
        for frame in frames:
            await stage.caller.send_frame(frame)
        assert await stage.caller_sends(type="text", text="Bonjour\n\x1b!") == "Bonjour !"
        await eventually(lambda: len(stage.received("error")) == len(frames))

    for error, cause in zip(stage.received("error"), frames.values(), strict=True):
        assert cause in error["message"]


async def test_an_oversized_frame_ends_that_call_and_no_other(service, live):
    async with staged_call(service, live) as bystander, staged_call(service, live) as stage:
        await stage.caller.send_frame(bytes(MAX_FRAME_BYTES + 2))
        await eventually(lambda: not stage.caller.is_connected)
        assert [each["code"] for each in stage.received("error")] == ["frame_too_large"]

        await bystander.assistant_says(await bystander.propose())
        await bystander.caller_says("Oui.")
        assert await bystander.confirm() == "booked"


async def first_free_time(service):
    slots = await service.agenda().find_slots(Search(FRENCH.visit_type("knee"), MONDAY))
    return f"{slots[0].start:%H:%M}"


def pause_the_next_commit(store, monkeypatch):
    commit, reached, resumed = store.commit, asyncio.Event(), asyncio.Event()

    async def paused(writes):
        reached.set()
        await resumed.wait()
        await commit(writes)

    monkeypatch.setattr(store, "commit", paused)
    return reached, resumed


async def test_a_hang_up_before_the_greeting_leaves_a_journal(service):
    async with dial(service.line(), microphone=False):
        pass
    assert [each["type"] for each in await service.journal()] == [
        "call_started",
        "first_sound",
        "transcript",
        "call_ended",
    ]


async def test_a_hang_up_at_the_read_back_books_nothing_and_frees_the_slot(service, live):
    async with staged_call(service, live) as stage:
        await stage.assistant_says(await stage.propose())
        assert await first_free_time(service) == "09:00"

    assert (await service.journal())[-1]["outcome"] == "not_booked"
    assert (await service.agenda().appointments(), await first_free_time(service)) == ([], "08:30")


@pytest.mark.parametrize(
    ("tool", "outcome", "free"),
    # The yes that the second proposal leaves behind goes to staff.
    [("propose_booking", "message", "08:30"), ("confirm", "booked", "09:00")],
)
async def test_a_hang_up_during_a_write_lets_it_finish(
    service, live, monkeypatch, tool, outcome, free
):
    async with staged_call(service, live) as stage:
        await stage.assistant_says(await stage.propose("S1" if tool == "confirm" else "S2"))
        await stage.caller_says("Oui.")
        reached, resumed = pause_the_next_commit(service.backends.store, monkeypatch)
        args = {"proposal_id": "P1"} if tool == "confirm" else {"slot_id": "S1", **CAMILLE}
        await stage.model.start_tool(tool, **args)
        await reached.wait()
    await stage.model.socket.wait_closed()  # ADK has cancelled its tool by now.
    resumed.set()

    ending = (await service.journal())[-1]
    booked = [appointment.id for appointment, _ in await service.agenda().appointments()]
    assert (ending["outcome"], ending["appointments"]) == (outcome, booked)
    assert await first_free_time(service) == free

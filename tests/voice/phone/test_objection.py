"""An objection removes the words as well as the sound, on both legs of a transfer."""

import datetime as dt
import re
from contextlib import suppress

import pytest

from decroche.call.leftovers import finish_erasures
from decroche.exceptions import ArchiveError
from decroche.records.journal import journalled_calls, read_journal
from tests.support.clinics import NOW
from tests.support.service import eventually
from tests.voice.phone.office import PhoneStage

SECRET, OBJECTION = "Je sors d'un divorce.", "Je ne veux pas être enregistrée."


async def stored(office):
    archive = office.backends.archives.journals
    names = await archive.names("journals/")
    with suppress(ArchiveError):
        return b"".join([await archive.get(name) for name in names]).decode()
    return await stored(office)


async def has_stored(office, text):
    return text in await stored(office)


async def confide(stage, office):
    await stage.caller_says(SECRET)
    await stage.assistant_says("Je comprends, pour le divorce.")
    await eventually(lambda: has_stored(office, "divorce"))


async def journals(office, count):
    archive = office.backends.archives.journals

    async def ended():
        calls = await journalled_calls(archive, "demo")
        found = [await read_journal(archive, "demo", each) for each in calls]
        return [each[-1]["type"] for each in found if each] == ["call_ended"] * count and found

    await eventually(lambda: not office.backends.active_calls.calls_for("demo"))
    return await eventually(ended)


async def come_back(stage, office):
    await stage.stream.press("0#")
    stream, model = await stage.call.stream(1), await office.live.next_session()
    assert await model.next_text() == "[unanswered]"
    return PhoneStage(stage.call, stream, model, office)


async def object_(stage):
    await stage.caller_says(OBJECTION)
    assert (await stage.model.next_text()).startswith("[said] C'est entendu")
    await stage.stream.play_to()


async def assert_nothing_is_kept(office, legs):
    found = await journals(office, legs)
    for entries in found:
        kinds = [each["type"] for each in entries]
        assert [kinds.count(each) for each in ("call_started", "recording_stopped")] == [1, 1]
        assert "transcript" not in kinds
    assert not re.search("divorce|Perrin|radios|lundi", await stored(office))
    assert await office.backends.archives.recordings.names("recordings/") == []
    return found


@pytest.mark.parametrize("recording", [True, False])
async def test_only_the_evidence_and_the_message_are_left(office, service, recording):
    await office.set_up(recording=recording)
    async with office.greeted_call() as stage:
        await confide(stage, office)
        await object_(stage)
        await stage.caller_says("Un rendez-vous lundi.")
        await stage.assistant_says(await stage.propose())
        await stage.caller_says("Oui.")
        assert await stage.confirm() == "booked"
        await stage.model.use_tool("leave_message", text="J'aurai mes radios.")

    (entries,) = await assert_nothing_is_kept(office, 1)
    results = [each["result"] for each in entries if each["type"] == "tool_result"]
    assert results[2] == {"status": "booked"}
    ((appointment, _),) = await service.agenda().appointments()
    assert (appointment.evidence.reply, "Perrin" in appointment.evidence.read_back) == (
        "Oui.",
        True,
    )
    assert [each.text for each in await service.inbox().items()] == ["J'aurai mes radios."]


async def test_it_holds_after_a_transfer(office):
    async with office.greeted_call(dial_status="no-answer") as stage:
        await object_(stage)
        again = await come_back(stage, office)
        await again.caller_says(SECRET)
        await again.assistant_says("Je comprends.")
    await assert_nothing_is_kept(office, 2)


@pytest.mark.parametrize("may_list", [True, False])
async def test_it_reaches_back_before_a_transfer(office, monkeypatch, may_list):
    backends = office.backends

    async def forbidden(*_):
        raise ArchiveError("403")

    if not may_list:  # As in the cloud.
        monkeypatch.setattr("decroche.call.driver.erase_first_leg", forbidden)
    async with office.greeted_call(dial_status="no-answer") as stage:
        await confide(stage, office)
        again = await come_back(stage, office)
        await eventually(lambda: has_stored(office, "call_ended"))
        await again.assistant_says("Personne ne répond.")
        await object_(again)

    async def housekeeping():
        later = NOW + dt.timedelta(minutes=5)
        return await finish_erasures(backends.store, backends.archives, "demo", later)

    await journals(office, 2)
    assert ("divorce" in await stored(office)) is not may_list
    assert await eventually(housekeeping) == 1
    await assert_nothing_is_kept(office, 2)

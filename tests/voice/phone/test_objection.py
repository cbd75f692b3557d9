"""An objection removes the words as well as the sound, on both legs of a transfer."""

import datetime as dt
import re
from contextlib import suppress

import pytest

from decroche.call.leftovers import finish_erasures
from decroche.exceptions import ArchiveError
from decroche.records.journal import journalled_calls, read_journal
from tests.support.clinics import NOW
from tests.support.phone import TwilioCall
from tests.support.service import eventually

SECRET, OBJECTION = "Je sors d'un divorce.", "Je ne veux pas être enregistrée."


async def stored(phone):
    archive = phone.backends.archives.journals
    names = await archive.names("journals/")
    with suppress(ArchiveError):
        return b"".join([await archive.get(name) for name in names]).decode()
    return await stored(phone)


async def has_stored(phone, text):
    return text in await stored(phone)


async def confide(call, phone):
    await call.caller_says(SECRET)
    await call.assistant_says("Je comprends, pour le divorce.")
    await eventually(lambda: has_stored(phone, "divorce"))


async def journals(phone, count):
    archive = phone.backends.archives.journals

    async def ended():
        calls = await journalled_calls(archive, "demo")
        found = [await read_journal(archive, "demo", each) for each in calls]
        return [each[-1]["type"] for each in found if each] == ["call_ended"] * count and found

    await eventually(lambda: not phone.backends.active_calls.calls_for("demo"))
    return await eventually(ended)


async def come_back(call, phone):
    await call.stream.press("0#")
    stream, model = await call.twilio.stream(1), await phone.live.next_session()
    assert await model.next_text() == "[unanswered]"
    return TwilioCall(call.twilio, stream, model, phone)


async def object_(call):
    await call.caller_says(OBJECTION)
    assert (await call.model.next_text()).startswith("[said] C'est entendu")
    await call.stream.play_to()


async def assert_nothing_is_kept(phone, legs):
    found = await journals(phone, legs)
    for entries in found:
        kinds = [each["type"] for each in entries]
        assert [kinds.count(each) for each in ("call_started", "recording_stopped")] == [1, 1]
        assert "transcript" not in kinds
    assert not re.search("divorce|Perrin|radios|lundi", await stored(phone))
    assert await phone.backends.archives.recordings.names("recordings/") == []
    return found


@pytest.mark.parametrize("recording", [True, False])
async def test_only_the_evidence_and_the_message_are_left(phone, service, recording):
    await phone.set_up(recording=recording)
    async with phone.greeted_call() as call:
        await confide(call, phone)
        await object_(call)
        await call.caller_says("Un rendez-vous lundi.")
        await call.assistant_says(await call.propose())
        await call.caller_says("Oui.")
        assert await call.confirm() == "booked"
        await call.model.use_tool("leave_message", text="J'aurai mes radios.")

    (entries,) = await assert_nothing_is_kept(phone, 1)
    results = [each["result"] for each in entries if each["type"] == "tool_result"]
    assert results[2] == {"status": "booked"}
    ((appointment, _),) = await service.agenda().appointments()
    assert (appointment.evidence.reply, "Perrin" in appointment.evidence.read_back) == (
        "Oui.",
        True,
    )
    assert [each.text for each in await service.inbox().items()] == ["J'aurai mes radios."]


async def test_it_holds_after_a_transfer(phone):
    async with phone.greeted_call(dial_status="no-answer") as call:
        await object_(call)
        again = await come_back(call, phone)
        await again.caller_says(SECRET)
        await again.assistant_says("Je comprends.")
    await assert_nothing_is_kept(phone, 2)


@pytest.mark.parametrize("may_list", [True, False])
async def test_it_reaches_back_before_a_transfer(phone, monkeypatch, may_list):
    backends = phone.backends

    async def forbidden(*_):
        raise ArchiveError("403")

    if not may_list:  # As in the cloud.
        monkeypatch.setattr("decroche.call.driver.erase_first_leg", forbidden)
    async with phone.greeted_call(dial_status="no-answer") as call:
        await confide(call, phone)
        again = await come_back(call, phone)
        await eventually(lambda: has_stored(phone, "call_ended"))
        await again.assistant_says("Personne ne répond.")
        await object_(again)

    async def housekeeping():
        later = NOW + dt.timedelta(minutes=5)
        return await finish_erasures(backends.store, backends.archives, "demo", later)

    await journals(phone, 2)
    assert ("divorce" in await stored(phone)) is not may_list
    assert await eventually(housekeeping) == 1
    await assert_nothing_is_kept(phone, 2)

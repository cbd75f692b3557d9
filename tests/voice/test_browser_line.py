"""Bad input, hang-ups at awkward moments, and the limits on the browser line."""

import asyncio
import datetime as dt
import json
import socket
from contextlib import AsyncExitStack, suppress

import httpx
import pytest
from fastapi.requests import HTTPConnection
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from decroche.agenda.availability import Search
from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, silence
from decroche.call import inputs
from decroche.clinic.changes import save_clinic
from decroche.exceptions import StoreError
from decroche.records.journal import journalled_calls
from decroche.records.quotas import Quotas
from decroche.storage.documents import Query
from decroche_app.dialling import dial
from decroche_app.voice.browser_line import client_address
from decroche_app.voice.frames import MAX_FRAME_BYTES
from decroche_app.voice.limits import RateLimits
from tests.support.calls import greeted_call
from tests.support.clinics import CAMILLE, FRENCH, MONDAY, NOW, clinic_with
from tests.support.service import eventually

ANSWERED = ("answered", None)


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
    async with greeted_call(service, live) as call:
        for frame in frames:
            await call.caller.send_frame(frame)
        assert await call.caller_sends(type="text", text="Bonjour\n\x1b!") == "Bonjour !"
        await eventually(lambda: len(call.received("error")) == len(frames))

    for error, cause in zip(call.received("error"), frames.values(), strict=True):
        assert cause in error["message"]


async def test_an_oversized_frame_ends_that_call_and_no_other(service, live):
    async with greeted_call(service, live) as bystander, greeted_call(service, live) as call:
        await call.caller.send_frame(bytes(MAX_FRAME_BYTES + 2))
        await eventually(lambda: not call.caller.is_connected)
        assert [each["code"] for each in call.received("error")] == ["frame_too_large"]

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
    async with greeted_call(service, live) as call:
        await call.assistant_says(await call.propose())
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
    async with greeted_call(service, live) as call:
        await call.assistant_says(await call.propose("S1" if tool == "confirm" else "S2"))
        await call.caller_says("Oui.")
        reached, resumed = pause_the_next_commit(service.backends.store, monkeypatch)
        args = {"proposal_id": "P1"} if tool == "confirm" else {"slot_id": "S1", **CAMILLE}
        await call.model.start_tool(tool, **args)
        await reached.wait()
    await call.model.socket.wait_closed()  # ADK has cancelled its tool by now.
    resumed.set()

    ending = (await service.journal())[-1]
    booked = [appointment.id for appointment, _ in await service.agenda().appointments()]
    assert (ending["outcome"], ending["appointments"]) == (outcome, booked)
    assert await first_free_time(service) == free


async def set_up(service, **changes):
    clinic = clinic_with(**changes)
    await save_clinic(service.backends.store, clinic)
    return clinic


async def outcome(service, address=None, origin=None):
    """Uvicorn believes the X-Forwarded-For of a proxy on loopback."""
    headers = {"X-Forwarded-For": address} if address else {}
    async with connect(
        service.line(), origin=origin, additional_headers=headers, max_queue=None
    ) as line:
        frame = await line.recv()
        if isinstance(frame, bytes) or json.loads(frame)["type"] != "error":
            return ANSWERED
        await line.wait_closed()
    return json.loads(frame)["code"], line.close_code


async def greet(line, live):
    await (await live.next_session()).say("Bonjour.")
    while '"turn_complete"' not in str(await line.recv()):
        pass


async def last_error(line):
    errors = []
    with suppress(ConnectionClosed):
        async for frame in line:
            if isinstance(frame, str) and json.loads(frame)["type"] == "error":
                errors.append(json.loads(frame)["code"])
    return errors[-1], line.close_code


async def test_only_our_own_page_and_the_clinics_sites_may_call(service):
    await set_up(service, web={"origins": ["https://WWW.example.org:443/"]})

    for origin in (None, f"http://127.0.0.1:{service.port}", "https://www.example.org"):
        assert await outcome(service, origin=origin) == ANSWERED
    for origin in ("null", "http://www.example.org", "https://www.example.org.example.net"):
        assert await outcome(service, origin=origin) == ("origin_not_allowed", 1008)


async def test_a_claimed_number_is_not_caller_id(service, live):
    async with connect(f"{service.line()}?From=%2B33639981234", max_queue=None):
        assert '"caller_id":false' in str((await live.next_session()).setup).replace(" ", "")


async def test_a_clinic_that_is_off(service):
    await set_up(service, mode="off")
    assert await outcome(service) == ("closed", 1013)


async def test_a_clinics_calls_at_once_leave_other_clinics_alone(service, live):
    await set_up(service, limits={"calls_at_once": 1})
    async with connect(service.line("demo-en"), max_queue=None):
        await live.next_session()
        async with greeted_call(service, live):
            assert await outcome(service) == ("busy", 1013)


async def test_calls_per_address_and_none_for_a_developer(service):
    await set_up(service, limits={"calls_per_caller_per_hour": 1})

    assert await outcome(service, "203.0.113.7") == ANSWERED
    assert await outcome(service, "203.0.113.7") == ("too_many_calls", 1013)
    assert [await outcome(service, each) for each in ("203.0.113.8", None, None)] == [ANSWERED] * 3
    service.backends.clock.now += dt.timedelta(hours=1)
    assert await outcome(service, "203.0.113.7") == ANSWERED
    assert "203.0" not in str(await service.backends.store.query(Query("clinics/demo/quotas")))


async def test_one_address_cannot_take_every_line(service, live):
    headers = {"X-Forwarded-For": "203.0.113.7"}
    async with AsyncExitStack() as calls:
        for clinic_id in ("demo", "demo", "demo-en"):
            line = connect(service.line(clinic_id), additional_headers=headers, max_queue=None)
            await (await calls.enter_async_context(line)).recv()
        assert await outcome(service, "203.0.113.7") == ("too_many_calls", 1013)
        assert await outcome(service, "203.0.113.8") == ANSWERED


async def test_one_caller_cannot_spend_the_clinics_day(service):
    clinic = await set_up(service, limits={"minutes_per_caller_per_day": 1})
    await Quotas(service.backends.store).spend(clinic, 59, NOW, "203.0.113.7")

    async def has_been_charged():
        counts = await service.backends.store.query(Query("clinics/demo/quotas"))
        return any(each.path.endswith("_seconds") and each.fields["count"] > 59 for each in counts)

    assert await outcome(service, "203.0.113.7") == ANSWERED
    await eventually(has_been_charged)

    assert await outcome(service, "203.0.113.7") == ("too_many_calls", 1013)
    assert await outcome(service, "203.0.113.8") == ANSWERED
    service.backends.clock.now += dt.timedelta(days=1)
    assert await outcome(service, "203.0.113.7") == ANSWERED


async def test_a_call_spends_the_days_minutes_as_it_goes_and_is_not_cut(
    service, live, virtual_clock
):
    clinic = await set_up(service, limits={"daily_minutes": 1})
    another_instance = Quotas(service.backends.store)
    await another_instance.spend(clinic, 59, NOW)

    async def has_none_left():
        return not await another_instance.has_minutes_left(clinic, NOW)

    async with greeted_call(service, live) as call:
        virtual_clock.advance(60)
        await eventually(has_none_left)
        assert "toujours là" in await call.model.next_text()
        assert await outcome(service) == ("daily_limit", 1013)
        assert await call.caller_sends(type="text", text="Allô") == "Allô"
    service.backends.clock.now += dt.timedelta(hours=14)
    assert await outcome(service) == ANSWERED


async def test_quotas_that_cannot_be_written_refuse_nobody(service, monkeypatch):
    async def fail(writes):
        raise StoreError("Down.")

    await set_up(service, limits={"calls_per_caller_per_hour": 1})
    monkeypatch.setattr(service.backends.store, "commit", fail)
    assert [await outcome(service, "203.0.113.7") for _ in range(2)] == [ANSWERED] * 2


async def test_a_call_ends_politely_at_the_clinics_length(service, live, virtual_clock):
    await set_up(service, limits={"call_minutes": 1})
    async with connect(service.line(), max_queue=None) as line:
        await greet(line, live)
        virtual_clock.advance(60)
        async for _ in line:
            with suppress(ConnectionClosed):
                await line.send('{"type": "played"}')
    assert (line.close_code, line.close_reason) == (1000, "too_long")


async def test_a_flood_of_audio(service):
    async with connect(service.line(), max_queue=None) as line:
        with suppress(ConnectionClosed):
            for _ in range(8):
                await line.send(silence(30, CALLER_RATE))
        assert await last_error(line) == ("too_fast", 1008)


async def test_an_idle_socket(service, live, virtual_clock):
    async with connect(service.line(), max_queue=None) as line:
        await greet(line, live)
        virtual_clock.advance(301)
        assert await last_error(line) == ("idle", 1008)


async def test_a_client_that_stops_reading_is_dropped_and_harms_nobody(service, live):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", service.port))
    async with greeted_call(service, live) as bystander:
        deaf = await connect(service.line(), sock=narrow)
        deaf.transport.pause_reading()
        model = await live.next_session()
        await deaf.send('{"type": "played"}')
        for _ in range(12):
            await model.play(silence(10, ASSISTANT_RATE))

        assert await bystander.caller_sends(type="text", text="Allô") == "Allô"
        await bystander.assistant_says("Oui ?")
        await eventually(lambda: service.backends.active_calls.calls_for("demo") == 1, 25)
        assert bystander.caller.is_connected
    deaf.transport.abort()


async def test_a_service_that_is_stopping(service):
    async with connect(service.line(), max_queue=None) as line:
        await line.recv()
        draining = asyncio.create_task(service.backends.active_calls.drain(20))
        assert await outcome(service) == ("shutting_down", 1013)
        await line.send('{"type": "played"}')
        await draining
        await line.wait_closed()
    assert (line.close_code, line.close_reason) == (1011, "shutdown")


def test_an_hour_of_real_use_with_stalls_passes_no_rate():
    rates, frame = RateLimits(), inputs.CallerAudio(silence(0.02, CALLER_RATE))
    for index in range(180_000):
        now = 40 * (1 + index // 2000)  # Forty seconds of frames arrive at once.
        assert rates.allow_frame(len(frame.pcm), now)
        assert rates.allow_event(frame, now)


def test_each_rate_has_its_burst():
    def accepted(allow):
        return next(count for count in range(30_000) if not allow())

    rates, second = RateLimits(), inputs.CallerAudio(silence(1, CALLER_RATE))
    assert accepted(lambda: rates.allow_event(second, 1)) == 120
    assert accepted(lambda: rates.allow_event(inputs.CallerText("oui"), 1)) == 100
    assert accepted(lambda: rates.allow_frame(20, 1)) == 20_000
    assert accepted(lambda: rates.allow_frame(1_048_576, 1000)) == 19


@pytest.mark.parametrize(
    ("peer", "forwarded", "hops", "expected"),
    [
        ("198.51.100.1", ["203.0.113.7"], 0, "198.51.100.1"),
        ("198.51.100.1", ["127.0.0.1, 203.0.113.7"], 1, "203.0.113.7"),
        ("198.51.100.1", ["127.0.0.1", "203.0.113.7"], 1, "203.0.113.7"),
        ("198.51.100.1", ["192.0.2.1, 203.0.113.7,192.0.2.9"], 2, "203.0.113.7"),
        ("198.51.100.1", ["203.0.113.7"], 2, "198.51.100.1"),
        ("198.51.100.1", [], 1, "198.51.100.1"),
        ("198.51.100.1", ["what"], 1, "unknown"),
        ("2001:db8::1:2", [], 0, "2001:db8::/64"),
        ("::ffff:203.0.113.7", [], 0, "203.0.113.7"),
        ("::1", [], 0, None),
    ],
)
def test_a_clients_address(peer, forwarded, hops, expected):
    headers = [(b"x-forwarded-for", each.encode()) for each in forwarded]
    connection = HTTPConnection({"type": "websocket", "client": (peer, 1), "headers": headers})
    assert client_address(connection, hops) == expected


@pytest.mark.parametrize(
    ("clinic_id", "texts", "origin", "status"),
    [
        ("demo", [], None, 400),
        ("demo", [" "], None, 400),
        ("demo", ["a" * 1001], None, 400),
        ("demo", ["a"] * 21, None, 400),
        ("demo", ["a" * 1000] * 40, None, 413),
        ("demo", ["a"], "https://elsewhere.test", 403),
        ("nowhere", ["a"], None, 404),
    ],
)
async def test_a_posted_form_is_held_to_the_lines_rules(service, clinic_id, texts, origin, status):
    url, headers = service.line(clinic_id).replace("ws", "http"), {"Origin": origin}
    async with httpx.AsyncClient(trust_env=False, headers=headers if origin else {}) as client:
        response = await client.post(url, data={"text": texts})

    assert response.status_code == status
    assert await journalled_calls(service.backends.archives.journals, "demo") == []

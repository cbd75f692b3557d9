"""The limits on the browser line."""

import asyncio
import datetime as dt
import json
import socket
from contextlib import AsyncExitStack, suppress

import pytest
from fastapi.requests import HTTPConnection
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, silence
from decroche.call import inputs
from decroche.clinic.changes import save_clinic
from decroche.exceptions import StoreError
from decroche.records.quotas import Quotas
from decroche.storage.documents import Query
from decroche_app.voice.browser_line import client_address
from decroche_app.voice.limits import RateLimits
from tests.support.clinics import NOW, clinic_with
from tests.support.service import eventually
from tests.voice.stage import staged_call

ANSWERED = ("answered", None)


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
        async with staged_call(service, live):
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

    async with staged_call(service, live) as stage:
        virtual_clock.advance(60)
        await eventually(has_none_left)
        assert "toujours là" in await stage.model.next_text()
        assert await outcome(service) == ("daily_limit", 1013)
        assert await stage.caller_sends(type="text", text="Allô") == "Allô"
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
    async with staged_call(service, live) as bystander:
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

"""A web caller floods the real service. This very machine is an address like any other."""

from functools import partial

from websockets.asyncio.client import connect

from decroche_app import dialling
from tests.support.service import eventually
from tests.voice.floods import book_as, move_again_and_again, send_texts
from tests.voice.stage import staged_call


async def test_series_under_made_up_numbers(service, live):
    for rank in range(4):
        async with staged_call(service, live) as stage:
            await book_as(stage, rank, sessions=3)

    async def kinds():
        items = await service.inbox().items()
        return len(items) == 3 and sorted(each.kind for each in items)

    assert await eventually(kinds) == ["burst", "request", "request"]
    assert len(await service.agenda().appointments()) == 6


async def test_moves_under_made_up_numbers(service, live):
    sent = 0
    for rank in range(3):
        async with staged_call(service, live) as stage:
            booked = await book_as(stage, rank, sessions=1)
            sent += await send_texts(service)
            async for moved in move_again_and_again(stage, booked["appointment_id"], times=4):
                assert moved["status"] == "moved"
                sent += await send_texts(service)

    assert sent == 12


async def test_each_address_has_its_own_limit_and_an_ipv6_network_is_one(
    service, live, monkeypatch
):
    statuses = []
    for rank, address in enumerate(("2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:2::1")):
        # Uvicorn believes the X-Forwarded-For of a proxy on loopback.
        proxied = partial(connect, additional_headers={"X-Forwarded-For": address})
        monkeypatch.setattr(dialling, "connect", proxied)
        async with staged_call(service, live) as stage:
            statuses.append((await book_as(stage, rank, sessions=4))["status"])

    assert statuses == ["booked", "proof_needed", "booked"]

"""One web caller books, or moves, for as long as the real service lets them.

Here, loopback is an address like any other.
"""

import datetime as dt
from functools import partial

from websockets.asyncio.client import connect

from decroche.messaging.carrier import Screen
from decroche.messaging.sending import Sender
from decroche_app import dialling
from tests.support.calls import greeted_call
from tests.support.clinics import FRENCH, MONDAY
from tests.support.service import eventually


async def accept(call, proposed):
    if proposed["status"] != "proposed":
        return proposed
    await call.assistant_says(proposed["say"])
    await call.caller_sends(type="text", text="oui")
    return await call.model.use_tool("confirm", proposal_id=proposed["proposal_id"])


async def book_as(call, rank, sessions):
    """Under a number that is made up for each rank."""
    found = await call.model.use_tool("find_slots", visit_type="knee", from_day=str(MONDAY))
    who = {"first_name": "Zoé", "last_name": "Li", "phone": f"+336399870{rank:02}"}
    slot_id = found["slots"][0]["id"]
    proposed = await call.model.use_tool(
        "propose_booking", slot_id=slot_id, sessions=str(sessions), **who
    )
    return await accept(call, proposed)


async def move_again_and_again(call, appointment_id, times):
    """Yield after each move."""
    for turn in range(times):
        day = MONDAY + dt.timedelta(days=1 + turn % 2)
        about = {"appointment_id": appointment_id}
        found = await call.model.use_tool("find_slots", from_day=str(day), **about)
        slot_id = found["slots"][0]["id"]
        yield await accept(
            call, await call.model.use_tool("propose_move", slot_id=slot_id, **about)
        )


async def send_texts(service):
    """Return how many left."""
    backends = service.backends
    sender = Sender(backends.store, FRENCH, Screen(lambda _: None), backends.clock)
    return (await sender.send_what_is_due()).sent


async def test_series_under_made_up_numbers(service, live):
    for rank in range(4):
        async with greeted_call(service, live) as call:
            await book_as(call, rank, sessions=3)

    async def kinds():
        items = await service.inbox().items()
        return len(items) == 3 and sorted(each.kind for each in items)

    assert await eventually(kinds) == ["burst", "request", "request"]
    assert len(await service.agenda().appointments()) == 6


async def test_moves_under_made_up_numbers(service, live):
    sent = 0
    for rank in range(3):
        async with greeted_call(service, live) as call:
            booked = await book_as(call, rank, sessions=1)
            sent += await send_texts(service)
            async for moved in move_again_and_again(call, booked["appointment_id"], times=4):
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
        async with greeted_call(service, live) as call:
            statuses.append((await book_as(call, rank, sessions=4))["status"])

    assert statuses == ["booked", "proof_needed", "booked"]

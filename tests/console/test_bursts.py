"""Staff see what a burst of bookings holds, and cancel it in one step."""

import re

import pytest

from decroche.messaging.outbox import texts
from tests.agent.test_caller_limits import Callers, book
from tests.agent.tool_calls import CAMILLE, HOME, put_on_file
from tests.console.app import STAFF


@pytest.fixture
async def callers(console):
    """One address has booked a series of three, one of two, and one in a real patient's name."""
    callers = Callers(console.store)
    await put_on_file(console.desk().agenda, CAMILLE)
    await callers.book(3)
    await callers.book(2)
    await book(callers.call(), first_name="Camille", last_name="Martin", phone=HOME)
    await callers.book()
    return callers


async def open_burst(staff):
    (path,) = re.findall(r'href="/clinics/demo(/bursts/[^"]+)"', (await staff.get("/inbox")).text)
    page = (await staff.get(path)).text
    return path, page, re.findall(r'name="booking" value="(\w+)" checked', page)


async def test_one_step_cancels_what_is_ticked_with_no_text(console, staff, callers):
    path, page, ticked = await open_burst(staff)
    assert (page.count("/appointments/"), len(ticked), "Camille Martin" in page) == (6, 2, True)

    response = await staff.post(f"{path}/cancel", data={"booking": ticked, "shown": 3})

    assert "5 rendez-vous annulés" in response.text
    assert [patient.id for _, patient in await console.desk().agenda.appointments()] == ["camille"]
    await callers.send()
    assert [each.to for each in await texts(console.store, "demo") if each.state == "shown"] == [
        HOME
    ]
    (item,) = await callers.items("burst")
    assert (item.state, await console.audited()) == ("done", [(STAFF, "bursts.cancel", item.id)])
    assert await callers.book(5) == "booked"


async def test_only_the_bursts_own_appointments_can_be_cancelled(console, staff, callers):
    path, _, _ = await open_burst(staff)
    other = callers.call("203.0.113.8")
    await book(other)

    data = {"booking": other.ledger.written[0].appointments[0].id, "shown": 3}
    await staff.post(f"{path}/cancel", data=data)

    assert (len(await other.starts()), await console.audited()) == (7, [])
    (wish,) = await callers.items("request")
    assert (await staff.get(f"/bursts/{wish.id}")).status_code == 404


async def test_the_item_stays_open_if_it_has_grown_since_it_was_shown(staff, callers):
    path, _, ticked = await open_burst(staff)

    await staff.post(f"{path}/cancel", data={"booking": ticked[0], "shown": 1})

    assert [each.state for each in await callers.items("burst")] == ["open"]

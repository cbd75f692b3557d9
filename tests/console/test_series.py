"""Staff move and cancel several sessions of a series."""

import datetime as dt
import re

import pytest
from playwright.async_api import expect

from decroche.agenda.changes import Cancellation, Move
from decroche.messaging.outbox import texts
from tests.console.pages import hidden_fields, text_of
from tests.support.clinics import EVIDENCE, booking_of, slot_at

TUESDAYS = [dt.date(2026, 10, 20) + dt.timedelta(weeks=count) for count in range(6)]
TO_WEDNESDAYS = {"day": "2026-10-28", "visit_type": "knee", "slot": "durand_2026-10-28T09:00"}


async def book_series(console):
    first, *later = (slot_at("10:00", day) for day in TUESDAYS)
    booking = booking_of("s", first, later=tuple(later))
    return await console.staff_agenda().agenda.write(booking, EVIDENCE)


async def book_another(console, day):
    booking = booking_of(f"other{day}", slot_at("09:00", dt.date(2026, 11, day)), first_name="Léo")
    await console.staff_agenda().agenda.book(booking, EVIDENCE)


async def sessions(console):
    staff_agenda = console.staff_agenda()
    found = await staff_agenda.agenda.rest_of_series("s")
    return [f"{staff_agenda.agenda.clinic.local(each.start):%d/%m %H:%M}" for each in found]


async def preview(staff, **fields):
    """Return the page, and the form that accepts it."""
    form = hidden_fields(await staff.get("/appointments/s-2/move")) | TO_WEDNESDAYS
    form |= {"scope": "following"} | fields
    page = await staff.post("/appointments/s-2/move", data=form)
    return page, form | {"accepted": re.search(r'name="accepted" value="(\w+)"', page.text)[1]}


@pytest.mark.parametrize(("scope", "left"), [("one", 5), ("following", 3), ("series", 0)])
async def test_a_cancellation_takes_its_scope_once(console, staff, scope, left):
    await book_series(console)
    form = hidden_fields(await staff.get("/appointments/s-4/cancel")) | {"scope": scope}
    for _ in range(2):
        page = await staff.post("/appointments/s-4/cancel", data=form)
        assert (f"{6 - left} séances sont annulées" in text_of(page)) == (scope != "one")
    assert len(await sessions(console)) == left
    assert [each.kind for each in await texts(console.store, "demo")].count("cancellation") == 1


async def test_nothing_is_cancelled_if_the_listed_dates_have_changed(console, staff):
    first, *_ = await book_series(console)
    form = hidden_fields(await staff.get("/appointments/s-4/cancel")) | {"scope": "following"}
    to_the_end = Move("m", first, slot_at("10:00", dt.date(2026, 12, 1)))
    await console.staff_agenda().agenda.write(to_the_end, EVIDENCE)
    page = await staff.post("/appointments/s-4/cancel", data=form)
    assert (page.status_code, "suivantes (4 séances)" in text_of(page)) == (409, True)
    assert len(await sessions(console)) == 6


async def test_a_move_lists_old_and_new_times_and_then_writes_them_once(console, staff):
    await book_series(console)
    await book_another(console, 4)
    page, accepted = await preview(staff)
    assert re.search(
        "3 nov. 2026, 10:00 .* 4 nov. 2026, 08:30 .* Déjà pris mer. 4 nov., 09:00 "
        "mar. 10 nov. .* 2 déc. 2026, 09:00 .* Pas de consultation mer. 11 nov.",
        text_of(page),
    )
    assert all(each.endswith("10:00") for each in await sessions(console))
    for _ in range(2):
        page = await staff.post("/appointments/s-2/move", data=accepted)
        assert "5 séances déplacées" in text_of(page)
    moved = ["28/10 09:00", "04/11 08:30", "18/11 09:00", "25/11 09:00", "02/12 09:00"]
    assert await sessions(console) == ["20/10 10:00", *moved]
    assert [each.kind for each in await texts(console.store, "demo")].count("change") == 1


@pytest.mark.parametrize("meanwhile", ["taken", "cancelled", "other scope"])
async def test_nothing_is_moved_if_the_listed_times_have_changed(console, staff, meanwhile):
    *_, last = await book_series(console)
    _, accepted = await preview(staff)
    if meanwhile == "taken":
        await book_another(console, 18)
    elif meanwhile == "other scope":
        accepted["scope"] = "one"
    else:
        await console.staff_agenda().agenda.write(Cancellation("c", (last,)), EVIDENCE)
    page = await staff.post("/appointments/s-2/move", data=accepted)
    assert (page.status_code, "nouvelle liste" in page.text) == (409, True)
    assert all(each.endswith("10:00") for each in await sessions(console))


async def test_a_series_overlaps_another_appointment_only_knowingly(console, staff):
    await book_series(console)
    _, accepted = await preview(staff, slot="morel_2026-10-19T10:00")
    rival = booking_of("rival", slot_at("10:00", dt.date(2026, 10, 19)))
    await console.staff_agenda().agenda.book(rival, EVIDENCE)
    page = await staff.post("/appointments/s-2/move", data=accepted)
    assert page.status_code == 409
    knowingly = {"overlap": re.search(r'name="overlap" value="(\w+)"', page.text)[1]}
    form = TO_WEDNESDAYS | {"slot": accepted["slot"], "scope": "following"} | hidden_fields(page)
    page = await staff.post("/appointments/s-2/move", data=form | knowingly)
    assert "5 séances déplacées" in text_of(page)


@pytest.mark.asyncio(loop_scope="session")
async def test_the_rest_is_put_back_a_week_in_the_browser(console, page):
    await book_series(console)
    await page.goto("appointments/s-4/move")
    last, ten = page.get_by_text("24 nov. 2026").first, page.get_by_role("radio", name="10:00")
    await page.get_by_label("Date").fill("2026-11-17")
    await expect(page.locator("#times")).to_contain_text("17 novembre")
    await expect(last).to_be_hidden()
    await expect(ten).to_have_count(0)
    await page.get_by_label("Celle-ci et les suivantes").check()
    await expect(last).to_be_visible()
    await ten.check()
    await page.get_by_role("button", name="Déplacer").click()
    await page.get_by_role("button", name="Déplacer ces 3 séances").click()
    await expect(page.get_by_text("3 séances déplacées")).to_be_visible()
    assert (await sessions(console))[2:] == [
        f"{e} 10:00" for e in ("03/11", "17/11", "24/11", "01/12")
    ]

"""What the agenda refuses at the write, as staff meet it."""

import datetime as dt
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from decroche.records.patient import Patients
from decroche.storage.documents import Write
from tests.agenda.test_released_formats import FORMAT_2
from tests.console.app import STAFF
from tests.console.chromium import console_page
from tests.console.pages import hidden_fields, text_of
from tests.console.records import ELODIE, SON, add_patients, book
from tests.support.clinics import MONDAY, slot_at

BUSY = "a déjà un rendez-vous à cette heure-là"
in_the_session = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(loop_scope="session")
async def colleague(browser, console):
    async with console_page(browser, console, STAFF) as opened:
        yield opened


async def places(console):
    booked = await console.desk().agenda.appointments()
    return sorted(f"{e.start:%H:%M} {e.practitioner} {who and who.id}" for e, who in booked)


def new_booking(practitioner):
    return f"appointments/new?day={MONDAY}&practitioner={practitioner}&time=10:30&patient=p1"


@in_the_session
async def test_two_desks_book_one_patient_at_once_only_knowingly(console, page, colleague):
    await add_patients(console.store, ELODIE)
    await page.goto(new_booking("durand"))
    await colleague.goto(new_booking("morel"))
    for each in (page, colleague):
        await each.locator("button.primary").click()
        await each.wait_for_load_state()

    await expect(colleague.get_by_text(BUSY)).to_be_visible()
    await expect(colleague.get_by_role("link", name=re.compile("10:30.*Durand"))).to_be_visible()
    assert await places(console) == ["08:30 durand p1"]
    await colleague.get_by_label("Garder les deux").check()
    await colleague.locator("button.primary").click()
    await colleague.wait_for_url(re.compile("/agenda"))
    assert await places(console) == ["08:30 durand p1", "08:30 morel p1"]


@in_the_session
async def test_a_booking_at_another_desk_sends_a_merge_back(console, page, colleague):
    await add_patients(console.store, ELODIE, SON)
    await page.goto("patients/p2/merge?duplicate=p1")
    await colleague.goto(new_booking("durand"))
    await colleague.locator("button.primary").click()
    await colleague.wait_for_url(re.compile("/agenda"))

    await page.get_by_role("button", name="Fusionner").click()
    await expect(page.get_by_text("rien n’a été fusionné")).to_be_visible()
    assert await places(console) == ["08:30 durand p1"]
    await page.get_by_role("button", name="Fusionner").click()
    await page.wait_for_url(re.compile("/patients/p2$"))
    assert await places(console) == ["08:30 durand p2"]


@in_the_session
async def test_saving_again_after_a_conflict_keeps_what_was_not_touched(console, page, colleague):
    await add_patients(console.store, SON)
    for each in (page, colleague):
        await each.goto("patients/p2/edit")
    await colleague.locator("[name=birth_date]").fill("2010-05-01")
    await colleague.locator("[name=phone]").fill("06 39 98 00 07")
    await colleague.locator("button.primary").click()
    await colleague.wait_for_url(re.compile("/patients/p2$"))

    await page.locator("[name=first_name]").fill("Filipe")
    await page.locator("button.primary").click()
    await expect(page.locator("[name=birth_date]")).to_have_value("2010-05-01")
    await page.locator("button.primary").click()
    await page.wait_for_url(re.compile("/patients/p2$"))

    saved = await Patients(console.store, "demo").get("p2")
    expected = "Filipe", "+33639980007", dt.date(2010, 5, 1)
    assert (saved.first_name, saved.phone, saved.birth_date) == expected


async def test_the_leave_to_overlap_holds_only_for_the_time_that_was_refused(console, staff):
    await add_patients(console.store, ELODIE)
    for name, time in (("a", "10:30"), ("b", "11:00")):
        await book(console.store, name, ELODIE, "c", slot_at(time, practitioner="morel"))
    await book(console.store, "moving", ELODIE, "c")

    async def move(time, **more):
        form = {"seen": 0, "day": MONDAY, "visit_type": "knee", "slot": f"durand_{MONDAY}T{time}"}
        return await staff.post("/appointments/moving/move", data=form | more)

    refused = await move("10:30")
    assert (refused.status_code, BUSY in text_of(refused)) == (409, True)
    leave = re.search(r'name="overlap" value="(\w+)"', refused.text)[1]
    assert (await move("11:00", overlap=leave)).status_code == 409
    assert (await move("10:30", overlap=leave)).status_code == 200
    assert await places(console) == ["08:30 durand p1", "08:30 morel p1", "09:00 morel p1"]


async def test_the_faults_of_format_2_are_shown_and_can_be_cancelled(console, manager):
    under_the_clinic = {path: each for path, each in FORMAT_2.items() if path != "clinics/demo"}
    await console.store.commit([Write(path, each, None) for path, each in under_the_clinic.items()])
    grid = await manager.get(f"/agenda?day={MONDAY}")

    for name in ("orphan", "at-once", "as-well"):
        assert f"/appointments/{name}" in grid.text
        for page in ("", "/move"):
            assert (await manager.get(f"/appointments/{name}{page}")).status_code == 200
        form = hidden_fields(await manager.get(f"/appointments/{name}/cancel"))
        assert (await manager.post(f"/appointments/{name}/cancel", data=form)).status_code == 200

    assert await places(console) == ["06:30 durand first"]
    (day,) = await console.desk().days(MONDAY, MONDAY + dt.timedelta(days=1))
    assert [each.id for each in day.entries] == ["first"]
    assert "Merci de me rappeler." in text_of(await manager.get("/inbox"))

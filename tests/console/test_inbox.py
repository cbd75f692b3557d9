import datetime as dt
import re

import pytest
from playwright.async_api import expect

from tests.console.app import MANAGER, OUTSIDER, STAFF
from tests.console.pages import hidden_fields, text_of
from tests.console.records import MARKUP, add_call, item
from tests.support.clinics import NOW


@pytest.fixture
def inbox(console):
    return console.inbox()


def shown(response):
    return re.findall(r'id="item-(\w+)"', response.text)


async def test_items_come_by_urgency_and_callers_words_stay_text(inbox, staff):
    kinds = ["alert", "voicemail", "request", "dropped_call", "failed_sms", "late_cancellation"]
    for age, kind in enumerate(kinds):
        fields = {"text": MARKUP, "name": MARKUP, "phone": "+33639981234"}
        await inbox.put(item(kind, kind, created_at=NOW - dt.timedelta(hours=age), **fields))
    page = await staff.get("/inbox")
    assert shown(page) == kinds
    assert (MARKUP in page.text, MARKUP in text_of(page)) == (False, True)
    assert 'href="tel:+33639981234"' in page.text
    assert "numéro non vérifié" in page.text


async def test_an_old_item_is_assigned_closed_and_reopened(console, inbox, staff):
    await inbox.put(item("m", created_at=NOW - dt.timedelta(days=40)))
    assert (await staff.post("/inbox/m/owner", data={"owner": OUTSIDER})).status_code == 400
    await staff.post("/inbox/m/owner", data={"owner": MANAGER})
    assert shown(await staff.post("/inbox/m/done")) == []
    assert shown(await staff.get("/inbox/done")) == ["m"]
    assert shown(await staff.post("/inbox/m/reopen")) == ["m"]
    assert (await inbox.get("m")).owner == MANAGER
    assert await console.audited() == [
        (STAFF, f"inbox.{e}", "m") for e in ("assign", "done", "reopen")
    ]


async def test_a_message_that_grew_unseen_is_not_closed(inbox, staff):
    await inbox.put(item("m", text="Rappelez-moi"))
    fields = hidden_fields(await staff.get("/inbox"))
    await inbox.put(item("m", text="Rappelez-moi, c'est urgent"))
    refused = await staff.post("/inbox/m/done", data=fields)
    assert (refused.status_code, shown(refused)) == (409, ["m"])


@pytest.mark.asyncio(loop_scope="session")
async def test_a_voicemail_plays_on_while_items_come_and_go(console, inbox, page):
    await add_call(console, "c", seconds=3)
    await inbox.put(item("v", "voicemail", call_id="c"))
    await page.clock.install()
    await page.goto("inbox")
    await page.locator("#done-v").focus()
    await page.locator("audio").evaluate("audio => { audio.loop = true; return audio.play(); }")
    await inbox.put(item("a", "alert", owner=MANAGER))
    await page.clock.fast_forward(4000)
    await expect(page.locator(".item").first).to_have_id("item-a")
    await expect(page.locator("#done-v")).to_be_focused()

    await page.locator("#owner-a").select_option(STAFF)
    await page.locator("#done-a").press("Enter")
    await expect(page.locator("#item-v")).to_be_focused()
    assert not await page.locator("audio").evaluate("audio => audio.paused")
    assert [(each.id, each.owner) for each in await inbox.items("done")] == [("a", STAFF)]


async def test_the_bare_reason_of_an_older_item_is_worded(inbox, staff):
    await inbox.put(item("s", "failed_sms", text="SMS non remis (daily_limit) : RDV (demain)"))
    shown = text_of(await staff.get("/inbox"))
    assert "(le plafond de SMS du jour est atteint) : RDV (demain)" in shown

"""An alert is shown and sounded on every page, hidden or not, until someone takes it."""

import datetime as dt

import pytest
from playwright.async_api import expect

from decroche.clinic.changes import save_clinic
from decroche.messaging.paging import new_page
from decroche.records.base import save
from decroche.records.collections import TEXTS
from tests.console.app import MANAGER, OURS, STAFF, THEIRS, staffed
from tests.console.pages import text_of
from tests.console.records import item
from tests.support.clinics import NOW

ALERT = item("a", "alert", text="Douleur dans la poitrine", name="Camille Martin")
ON_CALL = "+33639980001"
# Playwright keeps every page visible, and allowed to play. This hides it, and listens to it.
HIDDEN_TAB = """
Object.defineProperty(document, "hidden", { get: () => true });
window.notifications = [];
window.Notification = class {
  static permission = "granted";
  static requestPermission() {}
  constructor(title, { body }) { notifications.push(Object.assign(this, { title, body })); }
  close() { this.isClosed = true; }
};
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (destination) {
  window.analyser ??= new AnalyserNode(this.context, { fftSize: 32768 });
  window.siren = Object.assign(this, { onended: () => { this.hasEnded = true; } });
  connect.call(this, analyser);
  return connect.call(this, destination);
};
window.isSounding = () => {
  const samples = new Float32Array(32768);
  window.analyser?.getFloatTimeDomainData(samples);
  return samples.some((each) => each > 0.2);
};
"""
BLOCKED_SOUND = """
window.AudioContext = class extends AudioContext {
  constructor() { super(); this.suspend(); }
};
"""

in_chromium = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture
def inbox(console):
    return console.inbox()


async def poll(page):
    async with page.expect_response("**/demo/alerts"):
        await page.clock.fast_forward(5000)


@in_chromium
@pytest.mark.parametrize("path", ["agenda", "patients/nobody", "/"])
async def test_a_hidden_tab_shows_and_sounds_an_alert_until_it_is_taken(console, inbox, page, path):
    await save_clinic(console.store, staffed(THEIRS, {"email": MANAGER, "role": "manager"}))
    await page.add_init_script(HIDDEN_TAB)
    await page.clock.install()
    await page.goto(path)
    await page.locator("h1").click()
    title, icon = await page.title(), page.locator("link[rel=icon]")

    await inbox.put(ALERT)
    await poll(page)

    await expect(page.locator(".alarm")).to_be_visible()
    assert await page.title() == f"⚠ 1 alerte à prendre · {title}"
    assert (await icon.get_attribute("href")).endswith("/static/icon-alert.svg")
    await page.wait_for_function("() => isSounding()")
    await poll(page)
    told = await page.evaluate("notifications.map(each => [each.title, each.body])")
    assert told == [["1 alerte à prendre", OURS.name]]

    await inbox.assign("a", ON_CALL)
    await poll(page)

    await expect(page).to_have_title(title)
    assert (await icon.get_attribute("href")).endswith("/static/icon.svg")
    assert await page.evaluate("notifications[0].isClosed")
    assert await page.evaluate("siren.loop")
    await page.wait_for_function("() => siren.hasEnded")


@in_chromium
async def test_blocked_sound_is_shown_and_one_click_turns_it_on(inbox, page):
    await inbox.put(ALERT)
    await page.add_init_script(HIDDEN_TAB + BLOCKED_SOUND)
    await page.goto("calls")
    button = page.get_by_role("button", name="activer le son")
    await expect(button).to_be_visible()
    assert not await page.evaluate("isSounding()")

    await button.click()

    await page.wait_for_function("() => isSounding()")
    await expect(button).to_be_hidden()


@in_chromium
@pytest.mark.parametrize(("path", "button"), [("agenda", "#take-for-demo"), ("inbox", "#take-a")])
async def test_one_click_takes_an_alert_and_shows_it(console, inbox, page, path, button):
    await inbox.put(ALERT)
    await page.goto(path)

    await page.locator(button).click()

    await expect(page.locator("#owner-a")).to_have_value(MANAGER)
    await expect(page.get_by_text(ALERT.text)).to_be_in_viewport()
    await expect(page.locator(".alarm")).to_have_count(0)
    assert await inbox.waiting_alerts() == []
    assert await console.audited() == [(MANAGER, "alerts.take", "a")]


@in_chromium
async def test_the_banner_takes_the_latest_alert_before_any_left_open(inbox, page):
    for name, days in (("0", 20), ("a", 0), ("z", 3)):
        await inbox.put(item(name, "alert", created_at=NOW - dt.timedelta(days=days)))
    await page.goto("agenda")

    await page.locator("#take-for-demo").click()

    await expect(page.locator("#item-a")).to_be_in_viewport()
    assert sorted(each.id for each in await inbox.waiting_alerts()) == ["0", "z"]


@in_chromium
async def test_a_tab_that_can_no_longer_ask_says_so_in_its_title(page):
    await page.add_init_script(HIDDEN_TAB)
    await page.clock.install()
    await page.goto("calls")
    await page.context.clear_cookies()

    for _ in range(3):
        await poll(page)

    await expect(page).to_have_title("⚠ Alertes non surveillées · Appels · Décroché")


async def test_whoever_comes_second_is_told_and_takes_nothing(console, inbox, staff):
    await inbox.put(ALERT)
    await inbox.assign("a", ON_CALL)
    assert "06 39 98 00 01 a déjà pris" in text_of(await staff.post("/alerts/a/take"))
    await inbox.mark("a", "done", now=NOW)
    assert "déjà été traitée" in text_of(await staff.post("/alerts/a/take"))
    assert ((await inbox.get("a")).owner, await console.audited()) == (ON_CALL, [])


async def test_an_alert_that_is_given_back_sounds_again(inbox, staff):
    await inbox.put(ALERT.model_copy(update={"owner": STAFF}))
    assert text_of(await staff.get("/alerts")) == ""

    await staff.post("/inbox/a/owner", data={"owner": ""})

    banner = await staff.get("/alerts")
    assert "1 alerte à prendre" in text_of(banner)
    assert (ALERT.name in banner.text, ALERT.text in banner.text) == (False, False)


async def test_an_alert_shows_who_was_paged_since(console, inbox, staff):
    await inbox.put(ALERT)
    assert "Aucun SMS n’est parti" in text_of(await staff.get("/inbox"))
    pages = [
        ("+33639980009", -5, "sent"),
        (ON_CALL, 0, "sent"),
        (ON_CALL, 3, "delivered"),
        ("+33639980002", 6, "failed"),
    ]
    for number, minutes, state in pages:
        text = new_page(OURS, number, "ALERTE", NOW + dt.timedelta(minutes=minutes))
        text = text.model_copy(update={"state": state})
        await console.store.commit([save(TEXTS.path("demo", text.id), text)])

    shown = text_of(await staff.get("/inbox"))

    assert "06 39 98 00 01 · 2 SMS, le dernier jeu. 15 oct. à 10:03 remis" in shown
    assert "06 39 98 00 02 · 1 SMS, jeu. 15 oct. à 10:06 non remis" in shown
    assert "06 39 98 00 09" not in shown

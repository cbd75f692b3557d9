"""The keypad, and what the page shows besides a booking."""

from playwright.async_api import expect

from decroche.call import actions as do
from decroche.clinic.changes import save_clinic
from decroche_app.voice import frames
from tests.support.clinics import clinic_with


async def test_digits_from_the_keypad_and_the_keyboard_reach_the_model_whole(tab, live):
    await expect(tab.button("Clavier")).to_be_hidden()
    model = await tab.greeted_call(live)

    await tab.button("Clavier").click()
    for key in "482":
        await tab.button(key).click()
    await tab.page.keyboard.type("913#")

    assert await model.next_text() == "[keypad] 482913"
    await expect(tab.page.locator("#digits")).to_have_text("482913#")
    await tab.button("Raccrocher").click()
    await expect(tab.button("4")).to_be_hidden()


async def test_each_change_has_its_card_and_an_ordinary_ending_is_no_dropped_line(tab):
    details = ("Genou", "lundi à 9 heures", "<b>Camille</b>")

    async def play(line):
        changes = [do.ShowChange(each, *details) for each in ("move", "cancel")]
        for action in (*changes, do.ShowMessageSaved()):
            line.send(frames.encode(action))
        await line.close(code=1000, reason="too_long")

    await tab.page.route_web_socket("**/call", play)
    await tab.page.reload()
    await tab.button("Appeler").click()

    await expect(tab.page.locator(".booking h2")).to_have_text(
        ["Rendez-vous déplacé", "Rendez-vous annulé", "Message transmis au cabinet"]
    )
    await expect(tab.booking.last).to_have_text("<b>Camille</b>")
    await expect(tab.notice).to_contain_text("L’appel a atteint sa durée maximale.")


async def test_a_series_card_lists_every_session(tab):
    first, *later = [f"lundi {day} novembre à 17 heures avec Mme Durand" for day in (2, 9, 16, 23)]
    change = do.ShowChange("book", "Genou", first, "Camille Martin", tuple(later))

    await tab.page.route_web_socket("**/call", lambda line: line.send(frames.encode(change)))
    await tab.page.reload()
    await tab.button("Appeler").click()

    await expect(tab.page.locator(".booking li")).to_have_text([first, *later])


async def test_a_refusal_is_given_in_the_pages_language(tab, service):
    await save_clinic(service.backends.store, clinic_with(mode="off"))

    await tab.button("Appeler").click()

    await expect(tab.status).to_have_text("Appel terminé")
    await expect(tab.notice).to_contain_text("L’assistant ne prend pas d’appels")

import pytest
from playwright.async_api import expect

from tests.support.clinics import EVIDENCE, MONDAY, booking_of, slot_at

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_patient_on_file_is_booked_with_the_keyboard_alone(console, page):
    await console.desk().agenda.book(booking_of("a"), EVIDENCE)
    await page.goto(f"agenda?day={MONDAY}")
    for key in ("ArrowDown", "ArrowRight", "ArrowDown", "Enter"):
        await page.keyboard.press(key)
    await expect(page.get_by_role("searchbox")).to_be_focused()
    await page.wait_for_load_state()
    await page.keyboard.type("mart")
    await expect(page.locator("#matches")).to_contain_text("Camille Martin")
    await page.keyboard.press("ArrowDown")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("region", name="M. Morel")).to_contain_text("10:30 Camille")


async def test_on_a_phone_a_sick_day_is_blocked_and_its_patients_ticked_off(console, page):
    await console.desk().agenda.book(booking_of("a"), EVIDENCE)
    await console.desk().agenda.book(booking_of("b", slot_at("09:00"), first_name="Léo"), EVIDENCE)
    await page.set_viewport_size({"width": 390, "height": 800})
    await page.goto(f"agenda?day={MONDAY}&practitioner=durand")
    assert await page.evaluate("document.documentElement.scrollWidth") == 390
    await page.get_by_role("link", name="Bloquer").click()
    await page.get_by_role("button", name="Bloquer").click()

    leo = page.get_by_role("listitem").filter(has_text="Léo")
    await expect(leo.get_by_text("06 39 98 12 34")).to_have_attribute("href", "tel:+33639981234")
    await leo.get_by_role("link", name="Annuler").click()
    await page.get_by_role("button", name="Confirmer").click()
    await expect(leo).to_contain_text("Annulé")
    await expect(page.get_by_role("heading", name="1 patient à prévenir")).to_be_visible()
    await expect(leo.get_by_role("checkbox")).to_be_checked()
    await page.get_by_role("checkbox", name="Camille").click()
    await expect(page.get_by_role("heading", name="1 rendez-vous reste à déplacer")).to_be_visible()

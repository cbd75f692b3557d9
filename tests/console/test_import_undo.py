import pytest
from playwright.async_api import expect

from decroche.records.erased_patients import erased_patient_write, fingerprint_patient
from decroche.records.patient import Patient
from tests.console.app import MANAGER
from tests.console.pages import text_of
from tests.imports.files import bring_in, cards, correct, people, visits
from tests.support.clinics import NOW

FILE = people("Roux;Anne;24/03/1958;0639980101;", "<b>Petit;Paul;13/07/1990;0639980102;")


async def choose(page):
    await page.goto("import")
    file = {"name": "patients.csv", "mimeType": "text/csv", "buffer": FILE.encode()}
    await page.get_by_label("Fichier").set_input_files(file)


@pytest.mark.asyncio(loop_scope="session")
async def test_a_manager_undoes_an_import_and_sees_what_stays(console, page):
    await choose(page)
    await page.get_by_role("button", name="Importer").click()
    await expect(page.locator("#import-id")).to_contain_text("Annuler cet import")
    await correct(console.store, "Paul", phone="+33639980199")

    await page.goto("import")
    await page.locator("#history").get_by_role("link", name="Annuler cet import").click()
    await expect(page.locator("#counts")).to_have_text("Patients à retirer · 1")
    assert len(await cards(console.store)) == 2
    await page.get_by_role("button", name="Annuler cet import").click()

    await expect(page.locator("#counts")).to_have_text("Patients retirés · 1")
    await expect(page.locator("#kept a")).to_have_text("Paul <b>Petit")
    assert await cards(console.store) == ["Paul <b>Petit 0199"]
    (_, first, imported), (member, second, undone) = await console.audited()
    assert (member, first, second, undone) == (
        MANAGER,
        "imports.patients",
        "imports.undo",
        imported,
    )


@pytest.mark.asyncio(loop_scope="session")
async def test_an_erased_patient_comes_back_only_with_a_tick(console, page):
    anne = Patient(id="p", first_name="Anne", last_name="Roux", phone="+33639980101")
    erased = await fingerprint_patient(console.archives.journals, "demo", anne, NOW)
    await console.store.commit([erased_patient_write("demo", erased)])

    await choose(page)
    await expect(page.locator("#counts")).to_contain_text("Ignoré · 1")
    await page.get_by_label("patients qui ont été effacés").check()
    await expect(page.locator("#counts")).to_have_text("Nouveau · 2")
    await page.get_by_role("button", name="Importer").click()

    await expect(page.get_by_role("heading", name="Import terminé")).to_be_visible()
    assert len(await cards(console.store)) == 2


async def test_only_a_manager_undoes_and_only_an_import_of_the_clinic(console, manager, staff):
    outcome = await bring_in(console.store, FILE)

    assert (await staff.post(f"/imports/{outcome.import_id}/undo")).status_code == 403
    assert (await manager.post("/imports/unknown/undo")).status_code == 404
    assert (len(await cards(console.store)), await console.audited()) == (2, [])


async def test_a_vanished_appointment_shows_its_patient_as_now_on_file(console, staff):
    await bring_in(console.store, visits("1;9h;Anne", "2;10h;Paul"))
    await bring_in(console.store, visits("1;9h;Anne"))
    await correct(console.store, "Paul", last_name="Petit", phone="+33639980199")

    shown = text_of(await staff.get("/inbox"))

    assert all(each in shown for each in ("Paul Petit", "06 39 98 01 99"))
    assert "12 34" not in shown

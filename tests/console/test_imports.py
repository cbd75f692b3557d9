"""Importing a file in the console, and undoing an import."""

import pytest
from playwright.async_api import expect

from decroche.records.erased_patients import erased_patient_write, fingerprint_patient
from decroche.records.patient import Patient
from tests.console.app import MANAGER
from tests.console.pages import text_of
from tests.imports.files import SAMPLES, bring_in, cards, correct, patients_of, people, visits
from tests.support.clinics import NOW

SHEET = """Date;Heure;Kiné;Motif;Nom;Prénom;Portable
19/10/2026;9h;Salle 2;genou;<b>Roux</b>;Zoé;06 39 98 01 01
19/10/2026;10h;Durand;genou;Petit;Éric;6,39E+08
""".encode("cp1252")
UNCLEAR_SHEET = """Id;Nom;Prénom;Nom de naissance;Portable (bis);Prénom de l'enfant;Refus SMS
P-77;Roux;Anne;Lenoir;0639981201;Léo;oui
"""
FILE = people("Roux;Anne;24/03/1958;0639980101;", "<b>Petit;Paul;13/07/1990;0639980102;")


def upload(content):
    return {"file": ("file.csv", content)}


async def test_a_preview_names_the_rows_at_fault_and_writes_nothing(console, manager):
    page = await manager.post("/import/preview", files=upload(SHEET))

    assert "Ligne 3" in page.text
    assert "arrondi par un tableur" in page.text
    assert "&lt;b&gt;Roux" in page.text
    assert "<b>Roux" not in page.text
    assert await patients_of(console.store) == []
    assert await console.audited() == []


async def test_columns_that_are_not_recognised_can_be_chosen(console, manager):
    file = upload(b"Qui;Petit nom\nRoux;Anne\n")

    refused = await manager.post("/import/preview", files=file)
    await manager.post(
        "/import", files=file, data={"column.last_name": "A", "column.first_name": "B"}
    )

    assert refused.status_code == 422
    assert 'name="column.last_name"' in refused.text
    assert [each.name for each in await patients_of(console.store)] == ["Anne Roux"]
    assert [each[:2] for each in await console.audited()] == [(MANAGER, "imports.patients")]


async def test_a_calendar_needs_its_owner(console, manager):
    file = upload((SAMPLES / "practice.ics").read_bytes())

    refused = await manager.post("/import", files=file)
    await manager.post("/import", files=file, data={"practitioner": "morel", "first_day": ""})

    assert "Indiquez à qui est ce calendrier" in refused.text
    assert [each[:2] for each in await console.audited()] == [(MANAGER, "imports.busy")]


async def test_only_a_manager_imports(staff):
    assert (await staff.post("/import", files=upload(SHEET))).status_code == 403


async def test_a_heading_that_is_partly_understood_is_asked_about(console, manager):
    file = upload("Nom;Prénom;Fixe;Portable (bis)\nRoux;Anne;0199001201;0639981201\n".encode())

    asked = await manager.post("/import", files=file)
    assert await patients_of(console.store) == []
    await manager.post("/import", files=file, data={"column.phone": "D"})

    assert (asked.status_code, asked.text.count('name="column.phone"')) == (422, 1)
    assert 'id="questions"' in asked.text
    assert [each.phone for each in await patients_of(console.store)] == ["+33639981201"]


async def test_the_preview_shows_every_field_and_says_when_there_is_no_number(manager):
    header = "Id;Nom;Prénom;Nom de naissance;Portable;Fixe;Refus SMS;Kiné\n"
    full = f"{header}P-77;Roux;Anne;Lenoir;0639981201;0199001202;oui;Durand\n".encode()

    page = await manager.post("/import/preview", files=upload(full))
    bare = await manager.post("/import/preview", files=upload(b"Nom;Prenom\nRoux;Anne\n"))

    row = " ".join(page.text.partition("<tbody>")[2].split())
    for each in ("P-77", "Lenoir", "98 12 01", "00 12 02", "Refuse les SMS", "Mme Durand"):
        assert each in row
    assert "Aucun numéro de téléphone n’a été lu" in bare.text
    assert "Aucun numéro" not in page.text


@pytest.mark.asyncio(loop_scope="session")
async def test_questions_are_answered_one_by_one_before_anything_is_imported(console, page):
    await page.goto("import")
    file = {"name": "patients.csv", "mimeType": "text/csv", "buffer": UNCLEAR_SHEET.encode()}
    await page.locator("[name=file]").set_input_files(file)
    questions = page.locator("#questions select")

    await expect(questions).to_have_count(2)
    await expect(page.locator("#run")).to_have_count(0)
    await page.locator("[name='column.phone']").select_option("E")
    await expect(questions).to_have_count(1)
    await questions.select_option("F")
    await expect(page.locator("#run")).to_be_visible()
    await page.locator("#run").click()

    await expect(page.get_by_text("Import terminé")).to_be_visible()
    assert [(e.name, e.phone) for e in await patients_of(console.store)] == [
        ("Léo Roux", "+33639981201")
    ]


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

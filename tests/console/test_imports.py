from tests.console.app import MANAGER
from tests.imports.files import SAMPLES, patients_of

SHEET = """Date;Heure;Kiné;Motif;Nom;Prénom;Portable
19/10/2026;9h;Salle 2;genou;<b>Roux</b>;Zoé;06 39 98 01 01
19/10/2026;10h;Durand;genou;Petit;Éric;6,39E+08
""".encode("cp1252")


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

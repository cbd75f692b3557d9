"""Finding, adding, changing, merging and exporting patients, and their refusals of texts."""

import csv
import datetime as dt
import io

import pytest
from playwright.async_api import expect

from decroche.messaging.opt_outs import has_opted_out, hide_numbers, opt_out
from decroche.records.base import number_key
from decroche.records.patient import Patient, Patients
from tests.console.app import STAFF
from tests.console.pages import hidden_fields, text_of
from tests.console.records import ELODIE, MARKUP, SON, add_call, add_patients, book
from tests.support.clinics import NOW

TYPED = {"id": "n", "first_name": " Zoé ", "last_name": "Roux", "phone": "06.39.98.55.55"}
STRANGER = "+33639987777"


@pytest.fixture
async def patients(console):
    await add_patients(console.store, ELODIE, SON)
    await add_call(console, "c", ELODIE, words="Je suis Élodie.", seconds=1)
    await book(console.store, "a", ELODIE, "c")
    return Patients(console.store, "demo")


async def test_a_page_links_appointments_calls_and_family(patients, staff):
    page = (await staff.get("/patients/p1")).text
    assert all(each in page for each in ("/appointments/a", "/calls/c", "/patients/p2"))


async def test_no_merge_is_offered_for_someone_who_is_plainly_a_relative(console, manager):
    born = {"birth_date": dt.date(2010, 1, 1)}
    mistyped = ELODIE.model_copy(update=born | {"id": "p3"})
    await add_patients(console.store, ELODIE, SON.model_copy(update=born), mistyped)
    page = (await manager.get("/patients/p1")).text
    assert ("duplicate=p2" in page, "duplicate=p3" in page) == (False, True)


async def test_a_patient_is_added_once_and_a_namesake_only_on_purpose(patients, staff):
    for _ in range(2):
        await staff.post("/patients/new", data=TYPED)
    assert (await staff.post("/patients/new", data=TYPED | {"id": "o"})).status_code == 409
    assert [each.name for each in await patients.with_number("+33639985555")] == ["Zoé Roux"]
    await staff.post("/patients/new", data=TYPED | {"id": "o", "is_another": "on"})
    assert len(await patients.with_number("+33639985555")) == 2


async def test_a_bad_field_is_named_and_what_was_typed_is_kept(patients, staff):
    for field, typed in [
        ("last_name", " "),
        ("first_name", "12"),
        ("phone", "06 39 98 55 5"),
        ("phone", "06 39 98 55 55 5"),
        ("birth_date", "2030-01-01"),
        ("birth_date", "hier"),
        ("usual_practitioner", "nobody"),
    ]:
        page = await staff.post("/patients/new", data=TYPED | {field: typed, "birth_name": "Petit"})
        assert (page.status_code, page.text.count("aria-invalid")) == (400, 1), typed
        assert 'value="Petit"' in page.text
    assert await patients.among(["n"]) == {}


async def test_an_edit_never_overwrites_what_it_did_not_see(patients, staff):
    form = hidden_fields(await staff.get("/patients/p2/edit"))
    form |= {"first_name": "Philippe", "last_name": "N'Diaye", "phone": "01 99 00 43 21"}
    await staff.post("/patients/p2/edit", data=form | {"birth_date": "2010-05-01"})
    late = await staff.post("/patients/p2/edit", data=form | {"usual_practitioner": "durand"})
    assert late.status_code == 409
    edit = {"birth_date": dt.date(2010, 5, 1), "is_entered_by_staff": True}
    assert await patients.get("p2") == SON.model_copy(update=edit)


async def test_exports_hold_the_journals_and_no_formula(console, patients, manager):
    exported = (await manager.post("/patients/p1/export")).json()
    assert [each["id"] for each in exported["appointments"] + exported["calls"]] == ["a", "c"]
    assert "Je suis Élodie." in str(exported["calls"][0]["journal"])

    names = {"first_name": "\t=1+1", "last_name": "@a,=2;-3", "birth_name": "+4"}
    await patients.add(Patient(id="x", phone="+447700900123", **names))
    text = (await manager.post("/patients/export")).content.decode("utf-8-sig")
    assert "Le Goff;Élodie;Kerbrat;1980-03-12;06 39 98 12 34" in text
    for separator in ";,\t":
        cells = [e for row in csv.reader(io.StringIO(text), delimiter=separator) for e in row]
        assert [each for each in cells if each.strip().startswith(tuple("=+-@"))] == []
    assert [each[1] for each in await console.audited()] == [
        "calls.export",
        "patients.export",
        "patients.export_all",
    ]


async def test_a_merge_hands_everything_to_the_record_that_is_kept(patients, manager):
    await patients.add(Patient(id="k", first_name="Elodie", last_name="Le Goff", phone=""))
    shown = await manager.get("/patients/k/merge?duplicate=p1")
    assert "1980" in text_of(shown)
    assert (await manager.post("/patients/k/merge", data={"duplicate": "k"})).status_code == 404
    page = (await manager.post("/patients/k/merge", data=hidden_fields(shown))).text
    assert all(each in page for each in ("/appointments/a", "/calls/c", "06 39 98 12 34"))
    assert list(await patients.among(["k", "p1"])) == ["k"]


@pytest.mark.asyncio(loop_scope="session")
async def test_the_search_follows_the_keyboard_and_stays_out_of_urls(console, page):
    await add_patients(console.store, ELODIE, SON)
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    await page.goto("patients")
    await page.get_by_role("searchbox").fill("kerbart")
    await expect(page.locator("#results tbody tr")).to_have_count(1)
    await page.keyboard.press("ArrowDown")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Élodie Le Goff")
    await page.go_back()
    await expect(page.locator("#results")).to_contain_text("Le Goff")
    assert "kerbart" not in str(urls)


async def test_a_patients_opt_out_is_seen_and_changed_on_their_page(console, staff):
    await add_patients(console.store, ELODIE)
    await opt_out(console.store, "demo", ELODIE.phone, NOW, by="patient", is_held_by_twilio=True)
    page = text_of(await staff.get("/patients/p1"))
    assert "06 39 98 12 34 Pas de SMS Depuis le 15 oct. 2026, à sa demande par SMS." in page
    assert "envoie START" in page

    for wish in ("opt_in", "opt_out"):
        form = {"wish": wish, "phone": ELODIE.phone, "patient": "p1"}
        changed = await staff.post("/opt-outs", data=form)
        assert changed.url.path.endswith("/patients/p1")
        assert await has_opted_out(console.store, "demo", ELODIE.phone) == (wish == "opt_out")
    assert "saisi par l’équipe" in text_of(changed)
    assert await console.audited() == [(STAFF, f"patients.opt_{e}", "p1") for e in ("in", "out")]


async def test_a_number_with_no_patient_is_listed_and_audited_without_it(console, staff):
    page = await staff.post("/opt-outs", data={"wish": "opt_out", "phone": "06.39.98.77.77"})
    assert "06 39 98 77 77" in text_of(page)
    await hide_numbers(console.store, "demo", [STRANGER])
    assert "Numéro non conservé" in text_of(await staff.get("/opt-outs"))

    page = await staff.post("/opt-outs", data={"wish": "opt_in", "phone": STRANGER})
    assert "Personne n’a refusé" in text_of(page)
    subject = number_key("demo", STRANGER)
    assert await console.audited() == [(STAFF, f"opt_outs.opt_{e}", subject) for e in ("in", "out")]


@pytest.mark.parametrize("typed", ["", "06 39", MARKUP])
async def test_what_is_not_a_number_changes_nothing(console, staff, typed):
    page = await staff.post("/opt-outs", data={"wish": "opt_out", "phone": typed})
    assert (page.status_code, 'aria-invalid="true"' in page.text) == (422, True)
    assert (MARKUP in page.text, await console.audited()) == (False, [])

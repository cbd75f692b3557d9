import pytest

from decroche.messaging.opt_outs import has_opted_out, hide_numbers, opt_out
from decroche.records.base import number_key
from tests.console.app import STAFF
from tests.console.pages import text_of
from tests.console.records import ELODIE, MARKUP, add_patients
from tests.support.clinics import NOW

STRANGER = "+33639987777"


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

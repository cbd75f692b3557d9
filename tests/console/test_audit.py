import datetime as dt

import pytest

from decroche.clinic.changes import apply_file
from decroche.records.audit import as_operator
from decroche.records.clinic import Clinic
from decroche.storage.documents import Query, Write
from tests.console.app import MANAGER, OURS, STAFF, open_console
from tests.console.pages import hidden_fields, text_of
from tests.console.records import ELODIE, MARKUP, add_patients
from tests.console.settings_forms import save
from tests.support.clinics import MONDAY, NOW


@pytest.mark.parametrize(
    ("page", "typed", "line"),
    [
        ("practice", {"mode": "off"}, "L’assistant : prend les rendez-vous → arrêté"),
        ("practice", {"name": MARKUP}, f"Nom : {OURS.name} → {MARKUP}"),
        ("sms", {"enabled": None}, "SMS · Envoyer des SMS : oui → non"),
        ("hours?id=morel", {"sunday": "9h-12h"}, "M. Morel · Horaires · Dimanche : (rien) → 09:00"),
        ("absence?id=durand", {"first_day": str(MONDAY)}, f"Absences : (rien) → {MONDAY}"),
    ],
)
async def test_a_setting_is_named_with_its_old_and_new_value(manager, page, typed, line):
    await save(manager, page, **typed)
    trail = await manager.get("/audit")
    assert line in text_of(trail)
    assert (trail.text.count("→"), MARKUP in trail.text) == (1, False)


async def test_a_patients_fields_are_named_without_their_values(tmp_path, store):
    async with open_console(tmp_path, store=store) as console, console.client() as manager:
        await add_patients(store, ELODIE)
        form = hidden_fields(await manager.get("/patients/p1/edit"))
        typed = {"first_name": "Élodie", "last_name": "Quéré", "phone": "06 39 98 00 02"}
        await manager.post("/patients/p1/edit", data=form | typed)
        assert "Fiche patient modifiée Nom Nom de naissance" in text_of(await manager.get("/audit"))
        (entry,) = await store.query(Query("clinics/demo/audit"))
        assert not any(each in str(entry.fields) for each in ("Quéré", "Goff", "3998", "1980"))


async def test_an_applied_file_says_what_it_changed(console, manager):
    fields = OURS.model_dump(mode="json") | {"staff": [{"email": MANAGER, "role": "manager"}]}
    await apply_file(as_operator(console.store, "demo", "audit.apply"), Clinic(**fields))
    console.clock.now = dt.datetime.now(dt.UTC)
    shown = text_of(await manager.get("/audit"))
    assert "Fichier du cabinet appliqué" in shown
    assert f"Équipe · {STAFF} : équipe → (rien)" in shown


async def test_an_entry_of_format_1_opens(console, manager):
    entry = {"format": 1, "id": "e", "at": f"{NOW.astimezone(dt.UTC):%FT%TZ}", "member": MANAGER}
    fields = entry | {"action": "settings.practice", "subject": ""}
    await console.store.commit([Write("clinics/demo/audit/e", fields, None)])
    assert "Anne Nom ou mode modifié" in text_of(await manager.get("/audit"))


async def test_a_merge_is_not_shown_as_a_change_of_settings(console, manager):
    await add_patients(console.store, ELODIE, ELODIE.model_copy(update={"id": "p3"}))
    form = hidden_fields(await manager.get("/patients/p1/merge?duplicate=p3"))

    await manager.post("/patients/p1/merge", data=form)

    assert await console.audited() == [(MANAGER, "patients.merge", "p1")]
    assert "→" not in (await manager.get("/audit")).text

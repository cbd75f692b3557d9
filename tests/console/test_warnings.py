"""A clinic whose alerts would reach nobody is told so, until it is mended."""

import pytest

from decroche.records.clinic import Clinic
from tests.console.app import MANAGER, OURS, OUTSIDER, THEIRS
from tests.console.pages import text_of
from tests.console.settings_forms import save, stored
from tests.support.clinics import store_unchecked

NOBODY = "Personne n’est prévenu quand"


async def change(console, clinic=OURS, **sections):
    await store_unchecked(
        console.store, Clinic.model_validate(clinic.model_dump(mode="json") | sections)
    )


async def test_a_clinic_with_nobody_to_page_is_told_until_it_names_someone(console, manager, staff):
    await change(console, alerts={}, sms={"sender": "Tilleuls"})
    for path in ("/agenda", "/inbox", "/calls", "/patients", "/opt-outs"):
        for client in (staff, manager):
            page = await client.get(path)
            assert NOBODY in text_of(page)
            assert ("/settings/alerts" in page.text) == (client is manager)

    await save(manager, "alerts", on_call="06 39 98 00 01; +33639980002", minutes_to_answer="5")

    alerts = (await stored(console)).alerts
    assert (alerts.numbers("FR"), alerts.minutes_to_answer) == (["+33639980001", "+33639980002"], 5)
    assert "standing" not in (await staff.get("/agenda")).text
    assert await console.audited() == [(MANAGER, "settings.alerts", "")]


@pytest.mark.parametrize("typed", ["01 99 00 00 01", "06 39", "06 39 98 00 01 06 39 98 00 02"])
async def test_a_number_that_cannot_be_texted_is_refused(manager, typed):
    assert (
        "ne peut pas recevoir" in (await save(manager, "alerts", on_call=typed)).mistakes["on_call"]
    )


@pytest.mark.parametrize(
    ("sender", "cause"),
    [("+33639980000", "portable français"), ("Dr Roux", "une espace"), ("RDV", "qui écrit")],
)
async def test_a_blocked_sender_is_explained_and_stops_no_setting(console, manager, sender, cause):
    await change(console, sms={"sender": sender})
    page = text_of(await manager.get("/agenda"))
    assert (f"« {sender} » n’arrivent pas" in page, cause in page) == (True, True)

    await save(manager, "sms", reminder_hours="48")
    await save(manager, "alerts", minutes_to_answer="7")

    clinic = await stored(console)
    assert (clinic.sms.reminder_hours, clinic.alerts.minutes_to_answer) == (48, 7)


async def test_an_on_call_number_that_the_sender_cannot_reach_is_refused(console):
    await change(console, THEIRS, sms={"sender": "Linden PT"})
    async with console.client(OUTSIDER, THEIRS.id) as client:
        refused = await save(client, "alerts", on_call="+33639980001")
    assert "France blocks" in refused.mistakes["on_call"]

"""A clinic's file and its managers both change its settings."""

import asyncio
import datetime as dt

import pytest

from decroche.clinic.changes import amend_clinic
from decroche.records.clinic import Clinic
from decroche.storage.documents import Query
from decroche_app.runtime.settings import load_settings
from decroche_app.runtime.storage import open_store
from tests.cli.test_clinic import CLINIC

STAFF = "staff: [{email: anne@example.org, role: manager}]\n"
TUESDAY = dt.date(2060, 2, 3)


def set_in_the_console(**fields):
    def amend(clinic):
        return Clinic.model_validate(clinic.model_dump(mode="json") | fields)

    async def run():
        async with open_store(load_settings()) as store:
            await amend_clinic(store, "fjord", amend)

    asyncio.run(run())


@pytest.fixture
def send(decroche, tmp_path):
    def run(content, *options):
        (tmp_path / "clinic.yaml").write_text(content, encoding="utf-8")
        return decroche("clinic", "apply", tmp_path / "clinic.yaml", *options)

    run(CLINIC + STAFF)
    return run


def test_a_file_without_staff_keeps_them_and_says_what_it_changed(send):
    outcome = send(CLINIC.replace("Hélène", "Berg"))

    assert outcome.out.splitlines()[1:] == ["Changed: name", "Not in the file, and kept: staff"]
    assert send(f"{CLINIC}staff: []\n", "--json").json["clinic"]["staff"] == []


def test_what_the_console_set_outlives_a_file_that_leaves_it_out(send):
    set_in_the_console(journal_retention_days=365, sms={"reminder_hours": 48})

    for _ in range(2):
        result = send(f"{CLINIC}{STAFF}sms: {{sender: Fjord}}\n", "--json").json

        assert result["kept"] == ["journal_retention_days", "sms.reminder_hours"]
        assert (result["clinic"]["sms"]["reminder_hours"], result["clinic"]["sms"]["sender"]) == (
            48,
            "Fjord",
        )


def test_a_file_that_disagrees_with_the_console_needs_overwrite(send, decroche):
    set_in_the_console(name="Cabinet du Port", staff=[{"email": "zoe@example.org"}])

    refused = send(CLINIC + STAFF)
    assert (refused.status, "set in the console: name, staff." in refused.err) == (2, True)
    assert decroche("clinic", "show", "fjord", "--json").json["clinic"]["name"] == "Cabinet du Port"

    assert "Changed: name, staff" in send(CLINIC + STAFF, "--overwrite").out
    assert send(CLINIC.replace("Hélène", "Berg")).status == 0


def test_what_show_prints_applies_with_no_change(send, decroche):
    set_in_the_console(
        mode="off",
        closures=[{"from": "2027-08-02", "hours": "08:00-12:00"}],
        emergency={"numbers": ["000", "112"]},
        phone={"transfer_to": "+33199001200"},
    )

    result = send(decroche("clinic", "show", "fjord").out, "--json").json

    assert (result["changed"], result["kept"]) == ([], [])


def test_a_file_that_does_not_fit_what_is_kept(send):
    set_in_the_console(first_visit="check-up")

    outcome = send(CLINIC.replace("id: check-up", "id: scan"))

    assert (outcome.status, "what the console set (first_visit" in outcome.err) == (2, True)


def test_an_absence_in_a_file_lists_the_patients_to_contact(send, decroche, tmp_path):
    (tmp_path / "visits.csv").write_text(
        "Date;Heure;Agenda;Motif;Nom;Prénom;Tél\n"
        f"{TUESDAY:%d/%m/%Y};09:00;Berg;contrôle;Lund;Kari;+4740612345\n",
        encoding="utf-8",
    )
    assert decroche("import", tmp_path / "visits.csv", "--clinic", "fjord").status == 0
    clinic = CLINIC.partition("    absences:")[0] + f"    absences: [{{from: {TUESDAY}}}]\n"

    outcome = send(clinic, "--json")

    assert (outcome.json["to_contact"], "outside working hours: 1" in outcome.err) == (1, True)
    (item,) = decroche("inbox", "--clinic", "fjord", "--json").json["items"]
    assert (item["kind"], item["name"]) == ("to_contact", "Kari Lund")
    assert send(clinic, "--json").json["to_contact"] == 0


def test_an_apply_is_in_the_audit_trail_with_what_it_changed(send):
    for _ in range(2):
        send(f"{CLINIC}horizon_days: 30\n")

    async def trail():
        async with open_store(load_settings()) as store:
            return await store.query(Query("clinics/fjord/audit"))

    (entry,) = (each.fields for each in asyncio.run(trail()))
    assert entry["differences"] == [{"field": ["horizon_days"], "before": "90", "after": "30"}]

import datetime as dt
import itertools

import pytest

from decroche.agenda.changes import Move
from decroche.agenda.staff import StaffAgenda
from decroche.exceptions import StoreError
from decroche.imports.history import find_import
from decroche.messaging.opt_outs import list_opt_outs, opt_out
from decroche.messaging.outbox import texts
from decroche.messaging.reminders import queue_reminders
from decroche.patients import merging
from decroche.patients.search import PatientSearch
from decroche.privacy.erasure import Eraser
from decroche.privacy.patient_data import find_patient_data
from decroche.privacy.patient_export import export_patient
from decroche.privacy.retention import purge_expired
from decroche.records.base import SAVED_AT
from decroche.records.collections import INBOX, everything_in
from decroche.records.imports import UNDO_PERIOD
from decroche.storage.folder import FolderArchive
from decroche.storage.objects import Archives
from tests.imports.files import (
    SAMPLES,
    Crashing,
    agenda_of,
    bring_in,
    busy_times,
    calendar_of,
    cards,
    correct,
    daily_visits,
    monday,
    patients_of,
    people,
    take_back,
    visits,
)
from tests.support.clinics import (
    EVIDENCE,
    FRENCH,
    NOW,
    PinnedClock,
    booking_of,
    clinic_with,
    slot_at,
)

ANNE, PAUL = "Roux;Anne;24/03/1958;0639980101;7", "Petit;Paul;13/07/1990;0639980102;8"
BEFORE = [people(ANNE), visits("1;9h;Zoé", "2;10h;Léo"), calendar_of(a=14)]
LATER = {
    "patients": people("Rous;Anne;24/03/1958;0639980109;7", PAUL),
    "appointments": visits("1;11h;Zoé", "2;10h;Léo;Annulé", "3;9h;Luc"),
    "calendar": calendar_of(a=15, b=16),
    "refusals": (SAMPLES / "doctolib_patients.csv").read_text("utf-8"),
}


async def everything(store):
    names = ("patients", "appointments", "days", "inbox", "texts", "opt_outs", "import_changes")
    documents = [e for name in names for e in await store.query(everything_in("demo", name))]
    return {each.path: lasting(each.fields) for each in documents}


def lasting(fields):
    """A patient's stamp moves on, and so does the hash of the row that last listed them."""
    rows = [each | {"cells": None} for each in fields.get("file_rows", ())]
    return fields | {SAVED_AT: None, "file_rows": rows}


async def moved_in(store):
    for file in BEFORE:
        await bring_in(store, file, practitioner="durand")
    return await everything(store)


def kept(undone):
    return [(each.kind, each.name, each.reason) for each in undone.kept]


@pytest.mark.parametrize("name", LATER)
async def test_an_undo_leaves_things_as_they_were_and_can_be_run_twice(store, name):
    before = await moved_in(store)
    await bring_in(store, LATER[name], practitioner="durand")
    imported = await everything(store)

    foretold = await take_back(store, dry_run=True)
    assert await everything(store) == imported != before
    undone, again = await take_back(store), await take_back(store)

    assert await everything(store) == before
    assert (undone, undone.kept) == (foretold, [])
    assert (bool(undone.counts), again.counts, again.kept) == (True, {}, [])


@pytest.mark.parametrize("name", LATER)
async def test_an_import_or_its_undo_can_be_cut_short_anywhere(sqlite_store, name):
    before = await moved_in(sqlite_store)

    async def is_cut(work):
        try:
            await work
        except StoreError:
            return True
        return False

    for commits in itertools.count(1):
        crashing = Crashing(sqlite_store, commits)
        was_cut = await is_cut(bring_in(crashing, LATER[name], practitioner="durand"))
        while await is_cut(take_back(Crashing(sqlite_store, 1))):
            if name == "calendar":  # Its two commits go together.
                await take_back(sqlite_store)
        assert await everything(sqlite_store) == before
        if not was_cut:
            break
    assert commits > 2


async def test_a_large_import_is_undone_in_small_batches(sqlite_store):
    """`Crashing` refuses a batch that is over Firestore's limit."""
    store = sqlite_store
    rows = [f"Roux{each};Anne;24/03/1958;0639980101;{each}" for each in range(520)]
    first = await bring_in(store, people(*rows))
    await bring_in(Crashing(store, 100), people(*rows).replace("0101", "0102"))

    assert (await take_back(Crashing(store, 100))).counts == {"patients_restored": 520}
    assert (await take_back(Crashing(store, 100), first)).counts == {"patients_removed": 520}
    assert await everything(store) == {}


async def test_patients_who_were_changed_or_booked_since_stay(sqlite_store):
    await bring_in(sqlite_store, people(ANNE, PAUL, "Leroy;Zoé;;;"))
    await correct(sqlite_store, "Anne", phone="+33639980199")
    _, paul, _ = await patients_of(sqlite_store)
    await agenda_of(sqlite_store).book(booking_of("b", patient_id=paul.id), EVIDENCE)

    for _ in range(2):
        assert sorted(kept(await take_back(sqlite_store))) == [
            ("patient", "Anne Roux", "changed"),
            ("patient", "Paul Petit", "in_use"),
        ]
    assert await cards(sqlite_store) == ["Anne Roux 0199", "Paul Petit 0102"]
    assert await monday(sqlite_store) == ["08:30 Paul"]


async def test_only_the_fields_that_were_corrected_since_stay(sqlite_store):
    await bring_in(sqlite_store, people(ANNE))
    await bring_in(sqlite_store, people("Rous;Anne;24/03/1958;0639980109;7"))
    await correct(sqlite_store, "Anne", last_name="Leroux")

    assert kept(await take_back(sqlite_store)) == [("patient", "Anne Leroux", "changed")]
    assert await cards(sqlite_store) == ["Anne Leroux 0101"]


async def test_appointments_that_were_changed_since_stay_with_their_patients(sqlite_store):
    agenda, staff_agenda = agenda_of(sqlite_store), StaffAgenda(sqlite_store, FRENCH, PinnedClock())
    await bring_in(sqlite_store, visits("1;9h;Anne", "2;10h;Paul", "3;10h30;Zoé"))
    (anne, _), (paul, _), _ = await agenda.appointments()
    await agenda.write(Move("m", anne, slot_at("11:00")), EVIDENCE)
    await staff_agenda.mark(paul.id, "arrived")
    sent = await texts(sqlite_store, "demo")

    undone = await take_back(sqlite_store)

    assert undone.counts == {"appointments_removed": 1, "patients_removed": 1}
    assert [e[1:] for e in kept(undone)[:2]] == [
        ("Paul Martin", "changed"),
        ("Anne Martin", "changed"),
    ]
    assert await monday(sqlite_store) == ["10:00 Paul", "11:00 Anne"]
    assert await texts(sqlite_store, "demo") == sent


async def test_an_appointment_does_not_go_back_to_a_time_that_was_taken(sqlite_store):
    await bring_in(sqlite_store, visits("1;9h;Anne"))
    await bring_in(sqlite_store, visits("1;11h;Anne"))
    await agenda_of(sqlite_store).book(booking_of("b", slot_at("09:00")), EVIDENCE)

    assert kept(await take_back(sqlite_store)) == [("appointment", "Anne Martin", "taken")]
    assert await monday(sqlite_store) == ["09:00 Camille", "11:00 Anne"]


async def test_appointments_go_back_to_times_that_they_free_for_each_other(sqlite_store):
    """Each waits for the next one's time, across three batches."""
    for first in (1, 0):
        await bring_in(sqlite_store, "\n".join([visits(), *daily_visits(301, first=first)]))

    assert (await take_back(sqlite_store)).counts == {"appointments_restored": 301}


async def test_an_appointment_of_which_the_patient_was_reminded_stays(sqlite_store):
    await bring_in(sqlite_store, visits("1;11h;Anne"))
    assert await queue_reminders(
        sqlite_store, FRENCH, slot_at("11:00").start - dt.timedelta(hours=20)
    )

    assert kept(await take_back(sqlite_store))[0] == ("appointment", "Anne Martin", "told")
    assert await monday(sqlite_store) == ["11:00 Anne"]


async def test_what_was_listed_for_staff_goes_with_the_appointment(sqlite_store):
    closed = clinic_with(closures=[{"from": "2026-10-19", "to": "2026-10-19"}])
    await bring_in(sqlite_store, visits("1;9h;Anne"), closed)
    assert await sqlite_store.query(INBOX.all("demo"))

    await take_back(sqlite_store)

    assert await everything(sqlite_store) == {}


@pytest.mark.parametrize(
    "files",
    [
        (people(ANNE), people(ANNE.replace("0101", "0109"))),
        (visits("1;9h;Anne"), visits("1;11h;Anne")),
        (calendar_of(a=9), calendar_of(a=11)),
    ],
)
async def test_a_later_import_is_undone_first(sqlite_store, files):
    first, second = [await bring_in(sqlite_store, each, practitioner="durand") for each in files]
    imported = await everything(sqlite_store)

    assert (await take_back(sqlite_store, first)).kept[0].reason == "later_import"
    assert await everything(sqlite_store) == imported

    await take_back(sqlite_store, second)
    await take_back(sqlite_store, first)
    assert (await everything(sqlite_store), await busy_times(sqlite_store)) == ({}, [])


async def test_a_refusal_that_the_patient_repeated_is_not_lifted(sqlite_store):
    await bring_in(sqlite_store, LATER["refusals"])
    await opt_out(sqlite_store, "demo", "+33639980102", NOW, by="patient")

    await take_back(sqlite_store)

    assert [each.phone for each in await list_opt_outs(sqlite_store, "demo")] == ["+33639980102"]


async def test_what_is_kept_for_an_undo_follows_a_merge(sqlite_store):
    await bring_in(sqlite_store, people(ANNE, PAUL))
    await bring_in(sqlite_store, people(PAUL.replace("0102", "0109")))
    ids = [each.id for each in await patients_of(sqlite_store)]
    seen = await merging.preview(sqlite_store, "demo", *ids)
    await merging.merge(sqlite_store, FRENCH, *ids, seen.digest, PinnedClock())

    assert kept(await take_back(sqlite_store)) == [("patient", "Anne Roux", "merged")]
    assert await cards(sqlite_store) == ["Anne Roux 0101 0109"]


async def test_it_is_in_the_patients_export_and_goes_with_their_erasure(store, tmp_path):
    archive = FolderArchive(tmp_path)
    await bring_in(store, visits("1;9h;Anne"))
    await bring_in(store, visits("1;11h;Anne").replace("1234", "0109"))
    (anne,) = await patients_of(store)
    found = await find_patient_data(store, PatientSearch(store), "demo", anne)

    assert "+33639981234" in repr(await export_patient(archive, "demo", found, NOW))
    await Eraser(store, Archives(archive, archive), FRENCH, PinnedClock()).erase(found)

    assert await everything(store) == {}
    await take_back(store)
    assert await everything(store) == {}


async def test_it_expires(store):
    await bring_in(store, people(ANNE))
    outcome = await bring_in(store, people(ANNE.replace("0101", "0109")))
    later = NOW + UNDO_PERIOD

    assert await find_import(store, "demo", outcome.import_id, later) is None
    await purge_expired(store, "demo", later)
    assert "0639980101"[1:] not in repr(await everything(store))

"""A later export, or the same one under a mended mapping, meets the patients on file."""

import datetime as dt

import pytest

from decroche.agenda.staff import StaffAgenda
from decroche.messaging.opt_outs import list_opt_outs
from decroche.patients import merging
from decroche.records.appointment import made_by
from decroche.records.audit import audit_command
from decroche.records.erased_patients import (
    erased_patient_write,
    fingerprint_patient,
    read_erased_patients,
)
from decroche.storage.documents import Write
from decroche.storage.folder import FolderArchive
from tests.imports.files import (
    agenda_of,
    as_imported_in_format_2,
    bring_in,
    cards,
    correct,
    faults,
    monday,
    patients_of,
    people,
    take_back,
    warned,
)
from tests.support.clinics import EVIDENCE, FRENCH, NOW, PinnedClock, booking_of

MOBILE, OTHER, THIRD, LANDLINE = "0639980101", "0639980102", "0639980103", "0199000104"
CORRECTED = "+33639980199"
AS_ANNE = booking_of("b", first_name="Anne", last_name="Roux", birth_date=dt.date(1958, 3, 24))


def anne(*numbers, name="Roux", born="24/03/1958", patient_id=""):
    return people(f"{name};Anne;{born};{' / '.join(numbers)};{patient_id}")


@pytest.mark.parametrize(
    ("exports", "numbers"),
    [
        ([[MOBILE], [OTHER]], "0102"),
        ([[MOBILE], [LANDLINE]], "0101 0104"),
        ([[MOBILE, LANDLINE], [LANDLINE]], "0101 0104"),
        ([[MOBILE, LANDLINE], [MOBILE]], "0101 0104"),
        ([[MOBILE, LANDLINE], [OTHER, LANDLINE]], "0102 0104"),
        ([[LANDLINE], [MOBILE, LANDLINE]], "0101 0104"),
        ([[LANDLINE], [MOBILE]], "0101"),
        ([[MOBILE], [LANDLINE], [OTHER]], "0102"),
        ([[MOBILE], [], [OTHER]], "0102"),
        ([[MOBILE], [OTHER], [MOBILE]], "0101"),
    ],
)
async def test_the_numbers_after_several_exports(sqlite_store, exports, numbers):
    for each in exports:
        assert "conflict" not in warned(await bring_in(sqlite_store, anne(*each)))

    assert await cards(sqlite_store) == [f"Anne Roux {numbers}"]


@pytest.mark.parametrize(
    ("correction", "later", "card", "is_a_conflict"),
    [
        ({"phone": CORRECTED}, anne(MOBILE), "Anne Roux 0199", False),
        ({"phone": CORRECTED}, anne(MOBILE, patient_id=7), "Anne Roux 0199", False),
        ({"phone": CORRECTED}, anne(MOBILE, LANDLINE), "Anne Roux 0199 0104", False),
        ({"phone": CORRECTED}, anne(MOBILE, name="Petit"), "Anne Petit 0199", False),
        ({"phone": CORRECTED}, anne("0639980199"), "Anne Roux 0199", False),
        ({"phone": CORRECTED}, anne(OTHER), "Anne Roux 0199", True),
        ({"phone": ""}, anne(MOBILE, patient_id=7), "Anne Roux", False),
        ({"phone": ""}, anne(OTHER), "Anne Roux", True),
        ({"second_phone": CORRECTED}, anne(OTHER), "Anne Roux 0199 0102", False),
        ({"last_name": "Leroux"}, anne(OTHER), "Anne Leroux 0102", False),
        ({"last_name": "Leroux"}, anne(MOBILE, name="Petit"), "Anne Leroux 0101", True),
        ({"birth_date": dt.date(1958, 3, 25)}, anne(OTHER), "Anne Roux 0102", False),
    ],
)
async def test_a_correction_stands(sqlite_store, correction, later, card, is_a_conflict):
    await bring_in(sqlite_store, anne(MOBILE))
    await correct(sqlite_store, "Anne", **correction)

    outcome, again = await bring_in(sqlite_store, later), await bring_in(sqlite_store, later)

    assert (await cards(sqlite_store), faults(outcome)) == ([card], [])
    assert ("conflict" in warned(outcome)) == is_a_conflict
    assert (again.counts, "conflict" in warned(again)) == ({"unchanged": 1}, False)


async def test_two_sources_that_disagree_do_not_take_turns(sqlite_store):
    visit = f"Date;Heure;Agenda;Nom;Prénom;Tél\n19/10/2026;9h;Durand;Roux;Anne;{MOBILE}"
    for file in (anne(MOBILE), visit, anne(OTHER), visit.replace("9h", "10h")):
        await bring_in(sqlite_store, file)

    assert await cards(sqlite_store) == ["Anne Roux 0102"]


async def test_a_number_taken_by_staff_stands(store):
    await StaffAgenda(store, FRENCH, PinnedClock()).write(AS_ANNE, "desk@example.org")

    assert "conflict" in warned(await bring_in(store, anne(MOBILE)))
    assert await cards(store) == ["Anne Roux 1234"]


@pytest.mark.parametrize(
    ("given_by", "action", "card"),
    [
        ("staff", None, "Anne Roux 1234"),
        (None, None, "Anne Roux 1234"),
        ("voice", "patients.edit", "Anne Roux 1234"),
        ("voice", "patients.merge", "Anne Roux 1234"),
        ("voice", None, "Anne Roux 0101"),
    ],
)
async def test_who_made_a_record_of_format_2_is_found_out(store, given_by, action, card):
    if given_by:
        evidence = EVIDENCE if given_by == "voice" else made_by("staff", "desk@example.org")
        await agenda_of(store).book(AS_ANNE, evidence)
    path = "clinics/demo/patients/b"
    fields = {"format": 2, "id": "b", "first_name": "Anne", "last_name": "Roux"}
    fields |= {"phone": AS_ANNE.phone, "birth_date": "1958-03-24"}
    await store.commit([Write(path, fields, *await store.get([path]))])
    if action:
        await audit_command(store, "demo", action, "b")

    outcome = await bring_in(store, anne(MOBILE))

    assert (await cards(store), "conflict" in warned(outcome)) == ([card], "1234" in card)


def annes_visit(time="10h", born="24/03/1958", number="", visit_id=""):
    header = "Date;Heure;Agenda;Motif;Nom;Prénom;Naissance;Tél;Id"
    return f"{header}\n19/10/2026;{time};Durand;genou;Roux;Anne;{born};{number};{visit_id}"


async def opened_by_the_callers_number(store):
    booked = await agenda_of(store).appointments()
    return [each.id for each, patient in booked if AS_ANNE.phone in patient.numbers]


@pytest.mark.parametrize(
    "files",
    [
        [annes_visit(number=LANDLINE)],
        [annes_visit()],
        [annes_visit(born="")],
        [anne(LANDLINE), annes_visit()],
        [anne(LANDLINE), annes_visit(number=MOBILE)],
        [anne(), annes_visit(born="")],
        [annes_visit("8h30"), annes_visit(), annes_visit("8h30")],
        [*[annes_visit("8h30", visit_id=1)] * 2, annes_visit(visit_id=2)],
    ],
)
async def test_a_caller_who_gave_a_patients_name_gains_none_of_their_visits(sqlite_store, files):
    await agenda_of(sqlite_store).book(AS_ANNE, EVIDENCE)

    for each in files:
        assert faults(await bring_in(sqlite_store, each)) == []

    assert await monday(sqlite_store) == ["08:30 Anne", "10:00 Anne"]
    assert await opened_by_the_callers_number(sqlite_store) == ["b"]


async def test_a_callers_mobile_is_not_lost_to_a_landline(sqlite_store):
    await agenda_of(sqlite_store).book(AS_ANNE, EVIDENCE)

    assert "callers_namesake" in warned(await bring_in(sqlite_store, anne(LANDLINE)))
    assert sorted(await cards(sqlite_store)) == ["Anne Roux 0104", "Anne Roux 1234"]


async def test_a_callers_record_that_staff_respelt_has_its_number_pointed_out(sqlite_store):
    await agenda_of(sqlite_store).book(AS_ANNE, EVIDENCE)
    await correct(sqlite_store, "Anne", last_name="ROUX", added_by_caller_at=NOW)

    assert "other_number" in warned(await bring_in(sqlite_store, anne(LANDLINE)))


async def test_an_undo_gives_a_caller_no_visit_that_was_made_since(sqlite_store):
    await agenda_of(sqlite_store).book(AS_ANNE, EVIDENCE)
    patients = await bring_in(sqlite_store, anne(MOBILE))
    visits = await bring_in(sqlite_store, annes_visit())

    undone = await take_back(sqlite_store, patients)

    assert [each.reason for each in undone.kept] == ["in_use"]
    assert await cards(sqlite_store) == ["Anne Roux 0101"]
    for each in (visits, patients):
        await take_back(sqlite_store, each)
    assert await cards(sqlite_store) == ["Anne Roux 1234"]


async def test_an_undo_puts_a_number_back_beside_one_that_staff_added(sqlite_store):
    for each in (MOBILE, OTHER):
        await bring_in(sqlite_store, anne(each))
    await correct(sqlite_store, "Anne", second_phone=CORRECTED)

    await take_back(sqlite_store)

    assert await cards(sqlite_store) == ["Anne Roux 0101 0199"]


async def test_an_undo_names_the_number_that_stays_until_the_mapping_is_mended(sqlite_store):
    await bring_in(sqlite_store, FAMILY, columns={"phone": "X"})
    (leo,) = await patients_of(sqlite_store)
    await agenda_of(sqlite_store).book(booking_of("b", patient_id=leo.id), EVIDENCE)

    (kept,) = (await take_back(sqlite_store)).kept

    assert "+33639980102 stays" in kept.why("en")
    await bring_in(sqlite_store, FAMILY)
    assert await cards(sqlite_store) == ["Léo Roux 0101"]


async def test_a_merged_duplicate_does_not_come_back(sqlite_store):
    file = people(f"Roux;Anne;;{MOBILE};", f"Leroux;Annie;24/03/1958;{OTHER};")
    await bring_in(sqlite_store, file)
    ids = [each.id for each in await patients_of(sqlite_store)]
    seen = await merging.preview(sqlite_store, "demo", *ids)
    await merging.merge(sqlite_store, FRENCH, *ids, seen.digest, PinnedClock())

    for later in (file, file.replace(OTHER, THIRD)):
        await bring_in(sqlite_store, later)

    assert await cards(sqlite_store) == ["Anne Roux 0101 0103"]


FAMILY = f"Nom;Prénom;Naissance;Tél;X;Y\nRoux;Léo;03/04/2018;{MOBILE};{OTHER};Anne"


@pytest.mark.parametrize(
    "mistake",
    [
        {"columns": {"phone": "X"}},
        {"columns": {"second_phone": "X"}},
        {"columns": {"first_name": "Y"}},
        {"columns": {"first_name": "Nom", "last_name": "Prénom"}},
        {"columns": {"birth_name": "Y", "patient_id": "X"}},
        {"date_order": "month-first"},
    ],
)
@pytest.mark.parametrize("was_on_file", [False, True])
async def test_a_mended_mapping_comes_out_right(sqlite_store, mistake, was_on_file):
    if was_on_file:
        await bring_in(sqlite_store, people(f"Roux;Léo;03/04/2018;{MOBILE};"))
    await bring_in(sqlite_store, FAMILY, **mistake)

    foretold = await bring_in(sqlite_store, FAMILY, dry_run=True)
    outcome = await bring_in(sqlite_store, FAMILY)

    (leo,) = await patients_of(sqlite_store)
    assert (leo.name, leo.numbers, leo.birth_name) == ("Léo Roux", ["+33639980101"], None)
    assert (leo.birth_date, leo.external_id) == (dt.date(2018, 4, 3), None)
    assert (faults(outcome), outcome) == ([], foretold)
    assert (await bring_in(sqlite_store, FAMILY)).counts == {"unchanged": 1}


async def test_a_later_export_with_a_mended_mapping_drops_the_wrong_number(sqlite_store):
    await bring_in(sqlite_store, FAMILY, columns={"second_phone": "X"})

    outcome = await bring_in(sqlite_store, FAMILY.replace("Anne", "Paul"))

    assert (outcome.counts, await cards(sqlite_store)) == ({"updated": 1}, ["Léo Roux 0101"])


@pytest.mark.parametrize("is_in_the_same_file", [False, True])
async def test_a_row_that_was_taken_for_a_parent_leaves_the_parent_whole(
    sqlite_store, is_in_the_same_file
):
    header, mother = "Nom;Prénom;Tél;Y", f"Roux;Anne;{MOBILE};Anne"
    child = f"Roux;Léo;{OTHER} / {MOBILE};Anne"
    file = "\n".join([header, child, mother] if is_in_the_same_file else [header, child])
    if not is_in_the_same_file:
        await bring_in(sqlite_store, people(f"Roux;Anne;;{MOBILE};"))
    await bring_in(sqlite_store, file, columns={"first_name": "Y"})

    await bring_in(sqlite_store, file)

    assert await cards(sqlite_store) == ["Anne Roux 0101", "Léo Roux 0102 0101"]


async def test_a_misread_duplicate_that_has_been_used_is_kept_and_named(sqlite_store):
    await bring_in(sqlite_store, people(f"Roux;Léo;03/04/2018;{MOBILE};"))
    await bring_in(sqlite_store, FAMILY, columns={"first_name": "Y"})
    duplicate, _ = await patients_of(sqlite_store)
    await agenda_of(sqlite_store).book(booking_of("b", patient_id=duplicate.id), EVIDENCE)

    assert "duplicate_kept" in warned(await bring_in(sqlite_store, FAMILY))
    assert await monday(sqlite_store) == ["08:30 Anne"]


async def test_patients_who_remember_no_file_keep_what_may_be_a_correction(store):
    await as_imported_in_format_2(store)
    first = people(
        "Roux;Anne;24/03/1958;0639980109;",
        f"Petit;Paul;13/07/1990;{OTHER};8",
        f"Lefevr;Zoé;21/01/1985;{THIRD};9",
    )

    outcome = await bring_in(store, first)

    assert await cards(store) == ["Anne Roux 0109", "Paul Petit 0199", "Zoé Lefèvre 0103"]
    assert [each.place.row for each in outcome.warnings if each.code == "conflict"] == [3, 4]
    await take_back(store)
    assert await cards(store) == ["Anne Roux 0101", "Paul Petit 0199", "Zoé Lefèvre 0103"]


async def test_the_row_that_created_them_is_no_conflict(sqlite_store):
    await as_imported_in_format_2(sqlite_store)

    outcome = await bring_in(sqlite_store, people(f"Petit;Paul;13/07/1990;{OTHER};"))

    assert (outcome.counts, warned(outcome)) == ({"unchanged": 1}, set())
    assert "Paul Petit 0199" in await cards(sqlite_store)


@pytest.mark.parametrize(
    "file",
    [
        f"Nom;Prénom;Tél;Refuse les SMS\nRoux;Anne;{MOBILE};oui",
        f"Date;Heure;Agenda;Nom;Prénom;Tél\n19/10/2026;9h;Durand;Roux;Anne;{MOBILE}",
    ],
)
async def test_an_erased_patient_is_left_out(sqlite_store, tmp_path, file):
    archive = FolderArchive(tmp_path)
    await bring_in(sqlite_store, anne(MOBILE))
    (patient,) = await patients_of(sqlite_store)
    await take_back(sqlite_store)
    fingerprint = await fingerprint_patient(archive, "demo", patient, NOW)
    await sqlite_store.commit([erased_patient_write("demo", fingerprint)])

    erased = await read_erased_patients(sqlite_store, archive, "demo")
    outcome = await bring_in(
        sqlite_store, file, erased=erased, columns={"no_texts": "D"} if "SMS" in file else {}
    )

    assert (outcome.counts, "erased" in warned(outcome)) == ({"ignored": 1}, True)
    assert (await cards(sqlite_store), await list_opt_outs(sqlite_store, "demo")) == ([], [])

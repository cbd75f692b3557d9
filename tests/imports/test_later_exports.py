"""A later export meets the appointments and busy times of an earlier one."""

import pytest

from decroche.agenda.changes import Move
from decroche.messaging.inbox import Inbox
from tests.imports.files import (
    agenda_of,
    as_imported_in_format_2,
    bring_in,
    busy_times,
    calendar_of,
    cards,
    faults,
    monday,
    take_back,
    visits,
    warned,
)
from tests.support.clinics import EVIDENCE, MONDAY, slot_at

ANNE, PAUL = "1;9h;Roux;Anne;0639980101", "2;10h;Petit;Paul;0639980102"


def export(*rows):
    header = "Date;Agenda;Motif;Id;Heure;Nom;Prénom;Tél;Statut"
    return "\n".join([header, *(f"19/10/2026;Durand;genou;{each}" for each in rows)])


async def asked(store):
    return [each.name for each in await Inbox(store, "demo").items("open")]


@pytest.mark.parametrize(
    ("row", "day", "patients"),
    [
        ("1;11h;Leroy;Anne;0639980101", ["11:00 Anne"], ["Anne Leroy 0101"]),
        ("1;11h;Rous;Anne;", ["11:00 Anne"], ["Anne Roux 0101", "Anne Rous"]),
        ("1;11h;Roux;Annne;", ["11:00 Annne"], ["Annne Roux 0101"]),
        ("1;9h;Leroy;Anne;0639980101;Annulé", [], ["Anne Roux 0101"]),
        ("1;9h;Leroy;Nanou;;Annulé", [], ["Anne Roux 0101"]),
        ("1;9h;Leroy;Zoé;0639980105", ["09:00 Zoé"], ["Anne Roux 0101", "Zoé Leroy 0105"]),
        ("1;11h;Roux;Léo;0639980101", ["11:00 Léo"], ["Anne Roux 0101", "Léo Roux 0101"]),
    ],
)
async def test_an_appointments_id_wins_over_its_name(sqlite_store, row, day, patients):
    await bring_in(sqlite_store, export(ANNE))

    for _ in range(2):
        assert faults(await bring_in(sqlite_store, export(row))) == []
        assert await monday(sqlite_store) == day
        assert await cards(sqlite_store) == sorted(patients)
    assert await asked(sqlite_store) == []


async def test_a_move_in_two_rows_under_two_names_is_one_appointment(sqlite_store):
    await bring_in(sqlite_store, export(ANNE))

    await bring_in(sqlite_store, export(f"{ANNE};Déplacé", "1;11h;Leroy;Anne;"))

    assert await monday(sqlite_store) == ["11:00 Anne"]


@pytest.mark.parametrize("earlier", [[], [ANNE]], ids=["never_imported", "imported"])
async def test_a_cancelled_row_spares_the_same_time_under_another_id(sqlite_store, earlier):
    cancelled, booked_again = f"{ANNE};Annulé", f"7{ANNE[1:]}"
    await bring_in(sqlite_store, export(*earlier, PAUL))

    for rows in ([cancelled, booked_again], [booked_again, cancelled], [cancelled]):
        assert faults(await bring_in(sqlite_store, export(*rows, PAUL))) == []
        assert await monday(sqlite_store) == ["09:00 Anne", "10:00 Paul"]
    assert await asked(sqlite_store) == ["Anne Roux"]


@pytest.mark.parametrize(("first_id", "later_id"), [("", "1"), ("1", ""), ("", "")])
async def test_it_cancels_by_time_if_no_id_can_tell(sqlite_store, first_id, later_id):
    await bring_in(sqlite_store, export(first_id + ANNE[1:]))

    await bring_in(sqlite_store, export(f"{later_id}{ANNE[1:]};Annulé"))

    assert await monday(sqlite_store) == []


async def test_an_id_that_only_numbers_the_rows_moves_nobody(sqlite_store):
    await bring_in(sqlite_store, export(ANNE))
    row = "1;11h;Petit;Paul;0639980102"

    assert faults(await bring_in(sqlite_store, export(row))) == [(2, "appointment_id_taken")]
    assert faults(await bring_in(sqlite_store, export(row).replace("Statut", "État"))) == []
    assert await monday(sqlite_store) == ["09:00 Anne", "11:00 Paul"]


async def test_nor_does_a_new_row_that_shifts_those_numbers(sqlite_store):
    await bring_in(sqlite_store, export(ANNE, PAUL))

    outcome = await bring_in(
        sqlite_store, export("1;8h30;Roux;Léo;", f"2{ANNE[1:]}", f"3{PAUL[1:]}")
    )

    assert outcome.counts == {"created": 1, "unchanged": 2}
    assert await monday(sqlite_store) == ["08:30 Léo", "09:00 Anne", "10:00 Paul"]


@pytest.mark.parametrize(("first_id", "is_warned"), [("", True), ("7", False)])
async def test_a_move_to_another_day_is_pointed_out_if_no_id_can_tell(
    sqlite_store, first_id, is_warned
):
    await bring_in(sqlite_store, export(first_id + ANNE[1:]))

    outcome = await bring_in(sqlite_store, export(ANNE).replace("19/10", "20/10"))

    assert ("not_listed" in warned(outcome)) == is_warned


@pytest.mark.parametrize("status", ["", "Annulé"])
async def test_an_id_that_is_used_again_leaves_an_attended_visit_alone(sqlite_store, status):
    await bring_in(sqlite_store, export(f"{ANNE};Honoré").replace("19/10", "13/10"))

    for _ in range(2):
        assert faults(await bring_in(sqlite_store, export(f"{ANNE};{status}"))) == []

    booked = [(e.start.day, e.attendance) for e, _ in await agenda_of(sqlite_store).appointments()]
    assert booked == [(13, "arrived"), *([] if status else [(19, None)])]


async def test_ids_still_win_when_the_export_gains_a_column(sqlite_store):
    await bring_in(sqlite_store, export("1;9h;Roux;Anne;", PAUL, "3;8h30;Blanc;Zoé;"))

    await bring_in(sqlite_store, export("1;11h;Leroy;Anne;", PAUL).replace("Statut", "Statut;Note"))

    assert await monday(sqlite_store) == ["08:30 Zoé", "10:00 Paul", "11:00 Anne"]
    assert await asked(sqlite_store) == ["Zoé Blanc"]


async def test_a_row_that_is_left_out_has_not_vanished(sqlite_store):
    file = export(ANNE, f"{PAUL};Confirmé")
    await bring_in(sqlite_store, file)

    await bring_in(sqlite_store, file, values={"status": {"Confirmé": "-"}})

    assert (await asked(sqlite_store), len(await monday(sqlite_store))) == ([], 2)


async def test_what_was_moved_here_is_not_booked_again_under_a_new_name(sqlite_store):
    agenda = agenda_of(sqlite_store)
    await bring_in(sqlite_store, export(ANNE))
    ((appointment, _),) = await agenda.appointments()
    await agenda.write(Move("m", appointment, slot_at("11:00")), EVIDENCE)

    outcome = await bring_in(sqlite_store, export("1;10h;Leroy;Anne;"))

    assert (await monday(sqlite_store), "changed_here" in warned(outcome)) == (["11:00 Anne"], True)


async def test_appointments_from_before_ids_were_kept_are_known_by_theirs(store):
    await as_imported_in_format_2(store)

    await bring_in(store, export("1;11h;Leroy;Anne;0639980101"))

    assert (await monday(store), await asked(store)) == (
        ["10:00 Anne", "11:00 Anne"],
        ["Anne Roux"],
    )


@pytest.mark.parametrize(
    "mistake",
    [
        {"date_order": "month-first"},
        {"columns": {"first_name": "Nom", "last_name": "Prénom"}},
        {"values": {"practitioner": {"Durand": "morel"}}},
    ],
)
async def test_a_mended_mapping_books_nothing_twice_even_with_no_id(sqlite_store, mistake):
    file = export(";9h;Roux;Anne;0639980101", ";10h;Roux;Anne;0639980101").replace("19/10", "02/11")
    await bring_in(sqlite_store, file, **mistake)

    await bring_in(sqlite_store, file)

    booked = await agenda_of(sqlite_store).appointments()
    assert [(f"{e.start:%d/%m}", e.practitioner) for e, _ in booked] == [("02/11", "durand")] * 2
    assert await cards(sqlite_store) == ["Anne Roux 0101"]


async def test_one_that_has_vanished_is_put_before_staff_until_it_is_back(store):
    await bring_in(store, export(ANNE, PAUL))

    assert "vanished" in warned(await bring_in(store, export(ANNE), dry_run=True))
    assert await asked(store) == []
    for _ in range(2):
        await bring_in(store, export(ANNE))
    assert (await asked(store), await monday(store)) == (
        ["Paul Petit"],
        ["09:00 Anne", "10:00 Paul"],
    )

    await bring_in(store, export(ANNE, PAUL))
    assert await asked(store) == []


@pytest.mark.parametrize(
    ("later", "choices", "names"),
    [
        (export(ANNE).replace("19/10", "20/10"), {}, []),
        (export(ANNE).replace("19/10", "20/10"), {"first_day": MONDAY}, ["Paul Petit"]),
        (visits("5;11h;Zoé"), {}, []),
        (export(ANNE) + "\n19/10/2026;Salle 2;genou;" + PAUL, {}, []),
        (export(ANNE).replace("Durand", "Morel"), {}, []),
    ],
)
async def test_only_the_days_source_and_agendas_of_the_file_count(
    sqlite_store, later, choices, names
):
    await bring_in(sqlite_store, export(ANNE, PAUL))

    outcome = await bring_in(sqlite_store, later, **choices)

    assert await asked(sqlite_store) == names
    assert ("agenda_not_listed" in warned(outcome)) == ("Morel" in later)


async def test_an_undo_withdraws_the_question(sqlite_store):
    await bring_in(sqlite_store, export(ANNE, PAUL))
    await bring_in(sqlite_store, export(ANNE))

    await take_back(sqlite_store)

    assert await asked(sqlite_store) == []


@pytest.mark.parametrize(
    ("second", "hours"),
    [
        (calendar_of(c=14), [9, 11, 14]),
        (calendar_of(c=9, d=14), [9, 9, 11, 14]),
        (calendar_of(a=15, b=16), [15, 16]),
        (calendar_of(x=9, y=11, z=14), [9, 11, 14]),
    ],
)
async def test_an_unnamed_calendar_replaces_only_itself(sqlite_store, second, hours):
    await bring_in(sqlite_store, calendar_of(a=9, b=11), practitioner="durand")

    for _ in range(2):
        await bring_in(sqlite_store, second, practitioner="durand")
        assert await busy_times(sqlite_store) == hours


async def test_it_replaces_another_when_given_its_name(sqlite_store):
    await bring_in(sqlite_store, calendar_of(a=9), practitioner="durand")
    foretold = await bring_in(sqlite_store, calendar_of(b=11), practitioner="durand", dry_run=True)

    await bring_in(sqlite_store, calendar_of(b=11), practitioner="durand", calendar="calendar")

    assert (foretold.calendar, warned(foretold)) == ("calendar 2", {"unnamed"})
    assert await busy_times(sqlite_store) == [11]

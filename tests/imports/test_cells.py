"""Each cell gives the right value, or an error with its cause."""

import re
from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decroche.imports.cells import checked_name
from decroche.imports.remarks import RefusedFileError, RowError
from decroche.imports.rows import Person
from decroche.language.import_remarks import RemarkCode, remarks_of
from decroche.language.lang import LANGS
from tests.imports.files import faults, read, spans, warned
from tests.support.clinics import ENGLISH


def patient(heading, *cells, **choices):
    rows = "".join(f'Roux;Anne;"{each}"\n' for each in cells)
    return read(f"Nom;Prénom;{heading}\n{rows}", **choices)


def appointment(headings, cells):
    return read(f"Nom;Prénom;{headings}\nRoux;Anne;{cells}\n", practitioner="durand")


@pytest.mark.parametrize(
    "text",
    [
        *("04/03/1958", "4/3/1958", "4.3.58", "04-03-1958", "04 03 1958", "04031958", "4031958"),
        *("1958-03-04", "1958/3/4", "19580304", "1958-03-04 00:00:00", "1958-03-04T00:00:00Z"),
        *("4 mars 1958", "mar. 4 mars 1958", "04-Mar-58", "March 4th, 1958", "21248", "21248.0"),
    ],
)
def test_a_birth_date(text):
    assert str(patient("Naissance", text).patients[0].person.birth_date) == "1958-03-04"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("31/02/1980", "bad_date"),
        ("1980", "bad_date"),
        ("03/1980", "bad_date"),
        ("04/03/198", "bad_date"),
        ("4 jui 1980", "bad_date"),
        ("04/03/2058", "future_birth"),
        ("lundi 4 mars 1958", "wrong_weekday"),
    ],
)
def test_a_wrong_birth_date_is_reported_and_costs_only_its_cell(text, code):
    reading = patient("Naissance", text)

    _, warning = reading.warnings
    assert (reading.errors, reading.patients[0].person) == ([], Person("Roux", "Anne"))
    assert (warning.place.row, warning.column, warning.code) == (2, "Naissance", code)
    assert text in warning.say("fr")
    assert warning.say("en").endswith("The row is read without this cell.")


def test_a_two_digit_year_is_never_in_the_future_and_is_flagged():
    reading = patient("Naissance", "14/10/26", "16/10/26")

    assert [each.person.birth_date.year for each in reading.patients] == [2026, 1926]
    assert warned(reading) == {"short_year", "no_numbers"}


def test_a_column_that_shows_month_first_is_not_read_until_the_order_is_chosen():
    cells = ("03/04/1990", "12/25/1980", "05/05/1970")

    doubtful, chosen = (patient("DOB", *cells, date_order=each) for each in (None, "month-first"))

    assert faults(doubtful) == [(2, "other_order"), (3, "other_order")]
    assert "“12/25/1980”, in row 3" in doubtful.errors[0].say("en")
    assert str(chosen.patients[0].person.birth_date) == "1990-03-04"
    assert patient("DOB (MM/DD/YYYY)", *cells).patients[0].person == chosen.patients[0].person


def test_an_order_that_the_file_does_not_prove_is_flagged():
    stray = patient("DOB", "03/04/1990", "25/12/1980", "12/25/1980", "26/12/1980")

    assert warned(patient("DOB", "03/04/1990")) == {"day_first", "no_numbers"}
    assert warned(patient("DOB", "03/04/1990", "25/12/1980")) == {"no_numbers"}
    assert warned(stray) == {"swapped_date", "day_first", "no_numbers"}
    assert stray.patients[2].person.birth_date is None


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Date;Heure;Durée", "19/10/2026;14h30;45"),
        ("Date;Heure;Durée", "lundi 19 octobre 2026;14 h 30;45 min"),
        ("Date;Heure;Durée", "19/10/26;2:30 pm;0:45"),
        ("Date;Heure;Durée", "46314;0,604166667;0,03125"),
        ("Date;Début;Fin", "2026-10-19;14.30;1515"),
        ("Date;Horaire", "19/10/2026;14h30 - 15h15"),
        ("Début;Fin", "19/10/2026 à 14h30;19/10/2026 15:14:59"),
        ("Start;End", "2026-10-19T12:30:00Z;2026-10-19T14:15+01:00"),
        ("Date;Motif", "46314.604166667;bilan"),
    ],
)
def test_a_start_and_an_end(headings, cells):
    assert spans(appointment(headings, cells).appointments) == [
        ("2026-10-19T14:30:00+02:00", "2026-10-19T15:15:00+02:00")
    ]


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ("29/03/2026;02:30;;", "skipped_time"),
        ("25/10/2026;02:30;;", "repeated_time"),
        ("19/10/2026;25h;;", "bad_time"),
        ("19/10/2026;9.5;;", "bad_time"),
        ("19/10/2026 09:00-10:00;;;", "bad_time"),
        ("19/10/2026;;;", "no_time"),
        (";9h;;", "no_date"),
        ("19/10/2026;9h;8h;", "ends_first"),
        ("19/10/2026;9h;10h;30", "end_or_duration"),
        ("19/10/2026;9h;;1,5", "bad_duration"),
        ("19/10/2026;9h;;1", "odd_length"),
        ("19/10/2026;9h;;0", "odd_length"),
    ],
)
def test_a_time_that_cannot_be_trusted(cells, code):
    assert faults(appointment("Date;Heure;Fin;Durée", cells)) == [(2, code)]


@pytest.mark.parametrize(
    "text",
    [
        *("06.39.98.12.34", "639981234", "639981234.0", "33639981234", "+33 (0)6 39 98 12 34"),
        *("0033639981234", "'0639981234", '=""0639981234""', "6,39981234E+08", "639,981,234"),
        *("\u202a06 39 98 12 34\u202c", "06 39 98 12 34 / 01 99 00 12 34"),
    ],
)
def test_a_phone_number(text):
    assert patient("Tél", text).patients[0].person.phone == "+33639981234"


def test_numbers_follow_the_clinics_country():
    assert (
        patient("Mobile", "7700900123", clinic=ENGLISH).patients[0].person.phone == "+447700900123"
    )
    assert patient("Mobile", "447700900123").patients[0].person.phone == "+447700900123"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("6.39E+08", "truncated_phone"),
        ("3,364E+10", "truncated_phone"),
        ("639000000", "truncated_phone"),
        ("06 39 98 12", "bad_phone"),
        ("06 39 98 12 3", "bad_phone"),
        ("06 39 98 12 34 (sa fille)", "bad_phone"),
    ],
)
def test_a_damaged_phone_number(text, code):
    reading = read(f"Nom;Prénom;Portable;Fixe\nRoux;Anne;{text};0199001201\n")

    assert (reading.errors, warned(reading)) == ([], {code})
    assert reading.patients[0].person.numbers == ["+33199001201"]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_a_mac_or_dos_accent_is_not_taken_for_part_of_a_name(encoding):
    for name in ("Anaïs", "Benoît", "Côme", "Zoë", "René", "Émile", "Gaëlle"):
        with pytest.raises(RowError, match="garbled"):
            checked_name(name.encode(encoding).decode("cp1252", errors="replace"))
    for name in ("N’Diaye", "O\u2018Neil", "Lœuvre", "Œuvrard", "Robert “Bob”", "L’HAŸ"):
        assert checked_name(name) == name


@pytest.mark.parametrize(
    ("heading", "text", "expected"),
    [
        ("Patient", "LE GALL Anne Marie", ("LE GALL", "Anne Marie")),
        ("Nom", "Mme Anne-Marie de LA TOUR", ("de LA TOUR", "Anne-Marie")),
        ("Name", "Garcia Lopez, Maria", ("Garcia Lopez", "Maria")),
        ("Nom et prénom", "Le Gall Anne", ("Le Gall", "Anne")),
        ("Prénom Nom", "Anne Roux", ("Roux", "Anne")),
        ("Full name", "Jane Smith", ("Smith", "Jane")),
        ("Patient", "Camille Martin", "name_order"),
        ("Patient", "Roux J.", "name_order"),
        ("Nom Prénom", "Roux Jean Pierre", "long_name"),
        ("Patient", "Mme Roux", "no_first_name"),
        ("Patient", "ROUX HÃ©lÃ¨ne", "garbled"),
        ("Patient", "#REF!", "bad_name"),
    ],
)
def test_both_names_in_one_cell(heading, text, expected):
    reading = read(f"{heading};Tél\n{text};0639981234\n")

    names = [(each.person.last_name, each.person.first_name) for each in reading.patients]
    assert names + [each.code for each in reading.errors] == [expected]


PIECES = [*'0123456789/-.:, hT+Z"\n٣²', "19/10/2026", "mars", "pm", "E+", "2026", "99", "Roux"]


@given(st.integers(0, 6), st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_no_cell_crashes_the_reader(index, text):
    cells = ["19/10/2026", "9h", "", "", "ROUX Anne", "", ""]
    cells[index] = text
    with suppress(RefusedFileError):
        reading = read("Date;Heure;Fin;Durée;Patient;Naissance;Tél\n" + ";".join(cells))
        assert reading.appointments or reading.errors


def test_every_language_words_every_remark_with_the_same_values():
    def values(lang):
        return {code: set(re.findall(r"{\w+}", text)) for code, text in remarks_of(lang).items()}

    for lang in LANGS:
        assert set(remarks_of(lang)) == set(get_args(RemarkCode))
        assert values(lang) == values(LANGS[0])

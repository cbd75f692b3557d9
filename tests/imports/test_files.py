"""A file reads the same however it was saved."""

import datetime as dt
import io
import zipfile

import openpyxl
import pytest

from decroche.imports.files import MAX_FILE_BYTES, MAX_ROWS
from decroche.imports.remarks import RefusedFileError
from decroche.imports.rows import Person
from tests.imports.files import SAMPLES, faults, read, spans, warned, workbook

HEADER = "Nom;Prénom;Date de naissance;Téléphone\n"
ROWS = "Lefèvre;Hélène;24/03/1958;06 39 98 01 01\nCœur;Zoé;02/11/1984;0639980102\n"
PEOPLE = [
    Person("Lefèvre", "Hélène", birth_date=dt.date(1958, 3, 24), phone="+33639980101"),
    Person("Cœur", "Zoé", birth_date=dt.date(1984, 11, 2), phone="+33639980102"),
]
CLEAN = HEADER + ROWS


def people(reading):
    assert reading.errors == []
    return [each.person for each in reading.patients]


@pytest.mark.parametrize("delimiter", ";,\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le"])
def test_any_delimiter_and_encoding(delimiter, encoding):
    assert people(read(CLEAN.replace(";", delimiter).encode(encoding))) == PEOPLE


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (f"sep=;\r\n{CLEAN}", [2, 3]),
        (CLEAN.replace("\n", "\r"), [2, 3]),
        (CLEAN.replace("Zoé", "Zoé\0"), [2, 3]),
        (f"Patients;;;\nÉdité le 15/10/2026, par Anne\n\n{HEADER};;;\n{ROWS}", [6, 7]),
        (HEADER + ROWS.replace("\nC", f"\n\n{HEADER}C"), [2, 5]),
        (f"{CLEAN}\nTotal : 2 patients\nPage 1/1;;;\nNe pas diffuser ce document\n", [2, 3]),
        (CLEAN.replace("\n", ";\n"), [2, 3]),
        (HEADER + ROWS.replace("\n", ";\n"), [2, 3]),
        (HEADER + ROWS.replace("Lefèvre;Hélène", '"Lefèvre" ; "Hélène"'), [2, 3]),
        (HEADER.replace("\n", ";Notes\n") + ROWS.replace("01\n", '01;"a;\nb"\n'), [2, 3]),
    ],
)
def test_what_surrounds_the_rows_is_left_out_and_rows_keep_their_number(text, rows):
    reading = read(text)

    assert people(reading) == PEOPLE
    assert [each.place.row for each in reading.patients] == rows


@pytest.mark.parametrize(
    "header",
    [
        "NOM;PRENOM;DATE NAISSANCE;TEL",
        "Nom de famille*;Prénom(s);Né(e) le;N° de téléphone",
        "lastName;firstName;dateOfBirth;phoneNumber",
        "Surname;Forename;D.O.B.;Mobile No.",
        "Patient's last name;Patient first name;Birth date (DD/MM/YYYY);Tel",
        "nom_patient;prenom_patient;date_de_naisance;tel_portable",
    ],
)
def test_headings_in_any_spelling(header):
    assert people(read(f"{header}\n{ROWS}")) == PEOPLE


def test_a_patient_named_like_a_footer_or_a_blank_is_a_patient():
    reading = read("Nom;Prénom\nPage;Anne\nNull;Na\nCount;Ed\nEdite;Jo\n")

    assert [each.last_name for each in people(reading)] == ["Page", "Null", "Count", "Edite"]


def test_a_row_whose_cells_have_shifted_is_an_error():
    reading = read("Nom,Prénom,Tél\nRoux,Anne,\nRoux, Jr,Paul,\nPetit,Éric,\nA,B,C,D\n")

    assert faults(reading) == [(3, "too_many_cells"), (5, "too_many_cells")]


def test_doctolib_patients_come_without_their_medical_columns():
    reading = read((SAMPLES / "doctolib_patients.csv").read_bytes())

    born = dt.date(1958, 3, 24)
    first = Person("Lefèvre", "Hélène", "Roux", born, "+33639980101", "+33199000101", "101")
    assert people(reading)[0] == first
    assert [each.refuses_texts for each in people(reading)] == [False, True, False, False]
    assert {"notes", "crucial_info", "regular_doctor_name"} <= set(reading.layout.unused)


def test_doctolib_appointments():
    reading = read((SAMPLES / "doctolib_appointments.csv").read_bytes())

    assert (reading.kind, reading.errors) == ("appointments", [])
    assert spans(reading.appointments)[1::2] == [
        ("2026-10-19T14:30:00+02:00", "2026-10-19T14:50:00+02:00"),
        ("2026-10-27T10:00:00+01:00", "2026-10-27T10:30:00+01:00"),
    ]
    assert [(e.practitioner.id, e.visit_type.id, e.status) for e in reading.appointments] == [
        ("durand", "assessment", "arrived"),
        ("morel", "knee", "booked"),
        ("durand", "back", "cancelled"),
        ("durand", "back", "booked"),
    ]


def test_outlook_is_busy_time_unless_its_subjects_are_said_to_be_patients():
    content = (SAMPLES / "outlook_fr.csv").read_bytes()

    busy, named = read(content), read(content, kind="appointments", practitioner="durand")

    assert spans(busy.busy) == [
        ("2026-10-19T09:00:00+02:00", "2026-10-19T09:30:00+02:00"),
        ("2026-10-25T00:00:00+02:00", "2026-10-26T00:00:00+01:00"),
    ]
    assert spans(read(content.replace(b'"3"', b"3.0")).busy) == spans(busy.busy)
    assert [each.person for each in named.appointments] == [Person("LEFÈVRE", "Hélène")]
    assert faults(named) == [(3, "all_day"), (4, "all_day")]


def test_english_outlook_with_american_times_asks_for_the_order_of_dates():
    text = (
        "Subject,Start Date,Start Time,End Date,End Time,All day event\n"
        "Ward,11/3/2026,2:00:00 PM,11/3/2026,3:30:00 PM,False\n"
    )

    assert faults(read(text)) == [(2, "american_times")]
    assert spans(read(text, date_order="month-first").busy) == [
        ("2026-11-03T14:00:00+01:00", "2026-11-03T15:30:00+01:00")
    ]


def test_names_that_are_not_mapped_are_reported_and_the_rows_still_shown():
    text = "Date;Heure;Agenda;Motif;Statut;Patient\n19/10/2026;9h;Salle 2;Suivi;{};Anne Roux\n"
    values = {"practitioner": {"salle 2": "morel"}, "visit": {"*": "back"}}

    unmapped = read(text.format(""))
    (mapped,) = read(text.format(""), values=values, name_order="first-last").appointments

    assert faults(unmapped) == [(2, "name_order"), (2, "unknown_practitioner")]
    assert len(unmapped.appointments) == 1
    assert (mapped.practitioner.id, mapped.visit_type.id) == ("morel", "back")
    assert faults(read(text.format("Peut-être"))) == [(2, "unknown_status")]


def test_a_workbook_gives_its_dates_times_and_numbers_and_all_its_like_sheets():
    header = ["Date", "Heure", "Durée", "Kiné", "Nom", "Prénom", "Naissance", "Tél"]
    typed = [dt.date(2026, 10, 19), dt.time(9), dt.timedelta(minutes=45), "Durand", "Roux", "Anne"]
    plain = [46315, 0.4375, 30, "Morel", "Petit", "Éric", 21268, 639980102.0]
    content = workbook(
        Notice=[["À lire avant tout"]],
        Lundi=[[], ["Planning"], [None, *header], [None, *typed, dt.date(1984, 11, 2), 639980101]],
        Mardi=[header, plain],
    )

    reading = read(content)

    assert spans(reading.appointments) == [
        ("2026-10-19T09:00:00+02:00", "2026-10-19T09:45:00+02:00"),
        ("2026-10-20T10:30:00+02:00", "2026-10-20T11:00:00+02:00"),
    ]
    assert [(e.place.sheet, e.place.row) for e in reading.appointments] == [
        ("Lundi", 4),
        ("Mardi", 2),
    ]
    assert [(str(e.person.birth_date), e.person.phone) for e in reading.appointments] == [
        ("1984-11-02", "+33639980101"),
        ("1958-03-24", "+33639980102"),
    ]
    assert "other_sheet" in warned(reading)
    assert len(read(content, sheet="Mardi").appointments) == 1


def test_columns_can_be_chosen_by_heading_or_letter_even_with_no_header():
    letters = {"last_name": "A", "first_name": "B", "birth_date": "C", "phone": "D"}

    assert people(read(ROWS, columns=letters)) == PEOPLE
    assert people(read(CLEAN.replace("Nom;", "Qui;"), columns={"last_name": "qui"})) == PEOPLE
    assert people(read(CLEAN, columns={"phone": "-"}))[0].phone is None


def far_cell():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD100000"] = "Nom"
    book.save(saved)
    return saved.getvalue()


def inflating():
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        package.writestr("xl/workbook.xml", bytes(151_000_000))
    return saved.getvalue()


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b" \n", "empty"),
        (lambda: b"%PDF-1.7", "other_format"),
        (lambda: b"<html><table>", "other_format"),
        (lambda: ROWS, "no_header"),
        (lambda: "Ville;Code\nParis;75\n", "no_name_column"),
        (lambda: f'{HEADER}"Roux;Anne\n{ROWS}', "open_quote"),
        (lambda: f"{CLEAN}Prénom;Nom\nAnne;Roux\n", "second_header"),
        (lambda: workbook(A=[["Nom"]])[:-40], "damaged_workbook"),
        (lambda: bytes(MAX_FILE_BYTES + 1), "too_large"),
        (lambda: HEADER + "\n" * MAX_ROWS, "too_many_rows"),
        (far_cell, "too_many_rows"),
        (inflating, "too_large_unpacked"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(make, code):
    with pytest.raises(RefusedFileError) as refusal:
        read(make())

    assert refusal.value.remark.code == code

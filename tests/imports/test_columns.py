"""Other programs' files give the right patient and appointment, or a question."""

import datetime as dt
import io
import zipfile

import pytest

from decroche.imports.reading import MissingColumnError
from decroche.imports.remarks import RefusedFileError
from decroche.imports.rows import Person
from tests.imports.files import SAMPLES, faults, read, spans, warned
from tests.support.clinics import ENGLISH, FRENCH, clinic_with

MOBILE, HOME, OTHER = "+33639981201", "+33199001201", "+33639989999"
VIDAL = clinic_with(
    practitioners=[FRENCH.practitioners[0].model_dump(mode="json") | {"name": "Dr Vidal"}]
)


def sample(name, clinic=VIDAL):
    return read((SAMPLES / name).read_bytes(), clinic)


def people(reading):
    assert reading.errors == []
    return [each.person for each in reading.patients]


def patient(headings, cells, **choices):
    return read(f"Nom;Prénom;{headings}\nRoux;Anne;{cells}\n", **choices)


def appointment(headings, cells):
    text = f"Nom;Prénom;Date;Heure;{headings}\nRoux;Anne;15/02/2027;9h;{cells}\n"
    return read(text, VIDAL)


def questions(text):
    with pytest.raises(MissingColumnError) as refusal:
        read(text, VIDAL)
    layout = refusal.value.reading.layout
    return {field: [*map(layout.label, each)] for field, each in layout.questions.items()}


def test_google_contacts():
    reading = sample("google_contacts.csv")

    assert people(reading) == [
        Person("Roux", "Anne", birth_date=dt.date(1971, 6, 9), phone=MOBILE),
        Person("Petit", "Luc", phone="+33639981202"),
        Person("Blanc", "Eva", phone="+33639981203", second_phone="+33639981204"),
    ]
    assert warned(reading) == {"no_year"}


def test_outlook_contacts_give_the_mobile_then_the_home_and_never_the_office():
    anne, luc = people(sample("outlook_fr_contacts.csv"))

    assert (anne.numbers, anne.birth_date) == ([MOBILE, HOME], dt.date(1971, 6, 9))
    assert (luc.numbers, luc.birth_date) == (["+33199001202"], None)


def test_patients_with_the_instant_of_their_entry_are_not_appointments():
    ann, luke = people(sample("openemr_patients.csv", ENGLISH))

    assert (ann.numbers, ann.external_id) == (["+447400123456", "+442079460001"], "5")
    assert luke.numbers == ["+442079460004"]


@pytest.mark.parametrize(
    "heading",
    [
        *("Portable (urgence)", "Tél. mère", "Emergency Contact Phone", "Work phone", "WkPhone"),
        *("Téléphone du médecin", "Mobile [next of kin]", "phone_contact", "Fax", "Tél pro"),
    ],
)
def test_someone_elses_number_is_not_read(heading):
    assert people(patient(f"{heading};Téléphone", f"{OTHER};{HOME}"))[0].numbers == [HOME]


@pytest.mark.parametrize("label", ["Work", "Home Fax", "Maman", "Mobile ::: Sophie"])
def test_a_number_whose_label_is_someone_elses_is_left_out(label):
    headings = "Phone 1 - Label;Phone 1 - Value;Phone 2 - Label;Phone 2 - Value"
    reading = patient(headings, f"{label};{OTHER};* Mobile;{MOBILE}")

    assert (people(reading)[0].numbers, warned(reading)) == ([MOBILE], {"labelled_number"})


def test_any_of_the_patients_own_columns_may_hold_their_number():
    headings = "Mobile;Home phone;Other phone"
    reading = patient(headings, f"{MOBILE};{HOME};\nPetit;Luc;;;{OTHER}")

    assert [each.numbers for each in people(reading)] == [[MOBILE, HOME], [OTHER]]
    assert (reading.layout.also_read, reading.layout.unused) == (["Other phone"], [])


def test_a_contact_number_is_the_patients_unless_there_is_a_contact():
    assert people(patient("Contact number", MOBILE))[0].phone == MOBILE
    assert questions(f"Nom;Prénom;Contact name;Contact phone\nRoux;Anne;Luc;{OTHER}\n") == {
        "phone": ["Contact phone"]
    }


@pytest.mark.parametrize(
    ("heading", "dead", "alive"),
    [
        ("DEATHDATE", "2020-05-06", ""),
        ("Date de décès", "06/05/2020", "00/00/0000"),
        ("Décédé(e)", "oui", "non"),
        ("is_deceased", "1.0", "0"),
        ("DCD", "DCD", "vivant"),
        ("Statut", "Décédée", "Actif"),
        ("Vivant", "non", "oui"),
        ("Motif de sortie", "Décès", "Guérison"),
        ("Patient status", "Deceased", "Inactive"),
        ("Remarques", "décédé le 06/05/2020", "mari décédé"),
    ],
)
def test_the_dead_are_left_out_and_named(heading, dead, alive):
    reading = patient(heading, f"{dead}\nPetit;Luc;{alive}")

    assert people(reading) == [Person("Petit", "Luc")]
    assert "Anne Roux is marked as deceased" in reading.warnings[-1].say("en")


def test_a_mark_of_death_that_is_not_understood_is_an_error():
    assert faults(patient("Décédé", "à vérifier")) == [(2, "bad_flag")]


def test_maiden_is_a_birth_name():
    content = (SAMPLES / "deceased_and_maiden.csv").read_text()

    assert people(read(content)) == []
    assert people(read(content.replace("2020-05-06", "")))[0].birth_name == "Small"


def test_the_patient_is_not_the_insured():
    assert people(sample("insured_and_patient.csv")) == [
        Person("Roux", "Léo", birth_date=dt.date(2018, 11, 23), phone=MOBILE)
    ]
    assert people(patient("Nom du patient;Prénom du patient", "Petit;Léo")) == [
        Person("Petit", "Léo")
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Nom;Prénom;Nom de l'enfant;Prénom de l'enfant\nRoux;Anne;Petit;Léo",
            {
                "last_name": ["Nom", "Nom de l'enfant"],
                "first_name": ["Prénom", "Prénom de l'enfant"],
            },
        ),
        ("Nom;Prénom;Enfant\nRoux;Anne;Léo", {"name": ["Enfant"]}),
        (
            f"Nom;Prénom;Fixe;Personne à prévenir;Portable\nRoux;Anne;{HOME};Luc;{OTHER}",
            {"phone": ["Fixe", "Portable"]},
        ),
        ("Nom;Prénom;Prénom\nRoux;Anne;Léo", {"first_name": ["Prénom", "Prénom"]}),
        (f"Nom;Prénom;Portable (voisin)\nRoux;Anne;{OTHER}", {"phone": ["Portable (voisin)"]}),
        (
            "Nom;Prénom;Date;Date effective;Heure\nRoux;Anne;20/12/2026;15/02/2027;9h",
            {"date": ["Date", "Date effective"]},
        ),
        (
            "Nom;Prénom;Date;Heure;Annulation tardive\nRoux;Anne;15/02/2027;9h;oui",
            {"cancelled": ["Annulation tardive"]},
        ),
        (
            "Nom;Prénom;Date;Heure;Praticien effectif\nRoux;Anne;15/02/2027;9h;Dr Morel",
            {"practitioner": ["Praticien effectif"]},
        ),
    ],
)
def test_a_heading_that_is_partly_understood_is_a_question(text, expected):
    assert questions(text) == expected


def test_a_question_is_settled_by_a_column_or_by_none_and_an_empty_column_asks_nothing():
    def numbers(cell, **columns):
        return people(patient("Portable (bis)", cell, columns=columns))[0].numbers

    assert numbers(MOBILE, phone="Portable (bis)") == numbers(MOBILE, second_phone="C") == [MOBILE]
    assert numbers(MOBILE, phone="-") == numbers("") == []


def test_a_column_that_says_utc_is_not_read_on_the_clinics_clock():
    text = "Nom;Prénom;Start (UTC)\nRoux;Anne;2027-02-15 08:00\n"

    reading = read(text, VIDAL, columns={"date": "C"})

    assert spans(reading.appointments)[0][0] == "2027-02-15T09:00:00+01:00"


def test_an_empty_status_is_not_looked_for_in_the_address():
    assert appointment("Status;State", ";CA").appointments[0].status == "booked"


def test_the_date_is_the_consultations_and_not_the_bookings():
    assert spans(sample("two_dates.csv").appointments)[0][0] == "2027-02-15T09:00:00+01:00"


@pytest.mark.parametrize(
    ("headings", "cells", "status"),
    [
        ("Date d'annulation", "21/12/2026", "cancelled"),
        ("Date d'annulation", "", "booked"),
        ("Annulé", "non", "booked"),
        ("RDV annulé ?", "X", "cancelled"),
        ("cancelled_at;deleted_at", ";2026-12-21T10:00:00Z", "cancelled"),
        ("Motif d'annulation", "Pas disponible", "cancelled"),
        ("Annulé par", "le patient", "cancelled"),
        ("Cancellation status", "Not cancelled", "booked"),
        ("Cancellation link", "https://example.org/2027", "booked"),
    ],
)
def test_any_column_may_say_that_an_appointment_is_cancelled(headings, cells, status):
    assert [each.status for each in appointment(headings, cells).appointments] == [status]


@pytest.mark.parametrize("heading", ["Notes", "Présence", "Motif"])
def test_a_cancellation_noted_elsewhere_is_not_booked_in_silence(heading):
    text = f"Nom;Prénom;Date;Heure;{heading}\nRoux;Anne;15/02/2027;9h;ANNULÉ (grippe)\n"

    def status(column):
        return read(text, VIDAL, columns={"cancelled": column}).appointments[0].status

    assert faults(read(text, VIDAL)) == [(2, "noted_cancellation")]
    assert (status(heading), status("-")) == ("cancelled", "booked")


def test_a_heading_over_several_columns_is_part_of_each():
    text = f"Patient;;;Urgence;\nNom;Prénom;Fixe;Nom;Portable\nRoux;Anne;{HOME};Petit;{OTHER}\n"

    assert people(read(text)) == [Person("Roux", "Anne", phone=HOME)]


def test_a_column_that_names_the_patient_is_preferred_to_someone_elses_names():
    assert people(patient("Patient", "PETIT Léo")) == [Person("PETIT", "Léo")]
    assert people(patient("Patient", "Anne Roux")) == [Person("Roux", "Anne")]
    assert people(patient("Enfant", "PETIT Léo", columns={"name": "C"})) == [Person("PETIT", "Léo")]


def test_namesakes_agendas_are_not_one_practitioners():
    assert faults(sample("namesake_agendas.csv")) == [
        (row, "unknown_practitioner") for row in range(2, 7)
    ]


@pytest.mark.parametrize(
    ("agenda", "is_theirs"),
    [
        *((each, True) for each in ("VIDAL", "Docteur Vidal", "Sophie VIDAL", "Agenda Dr Vidal")),
        *((each, False) for each in ("Remplaçant de Dr Vidal", "Mme Vidal-Roux", "Vidal 2")),
    ],
)
def test_an_agenda_is_a_practitioners_only_if_no_word_says_otherwise(agenda, is_theirs):
    assert (appointment("Agenda", agenda).errors == []) is is_theirs


def test_rows_between_two_stray_quotes_are_not_swallowed():
    note = '"3, rue Haute, Lyon\nvoir sa fille, le soir, si absente"'

    with pytest.raises(RefusedFileError, match="Row 2 has a quotation mark"):
        sample("stray_quote.csv")
    assert len(people(read(f"Nom,Prénom,Notes\nRoux,Anne,{note}\n"))) == 1


@pytest.mark.parametrize(
    ("zone", "start"),
    [
        ("(UTC-05:00) Eastern Time (US & Canada)", "15:00"),
        ("(UTC+01:00) Bruxelles, Copenhague, Madrid, Paris", "09:00"),
        ("(GMT) Greenwich Mean Time - Dublin, Edinburgh, Lisbon, London", "10:00"),
        ("(UTC-05:00) Bogota, Lima, Quito", "16:00"),
        ("(UTC-05:00) Somewhere", None),
    ],
)
def test_a_zones_display_name_gives_its_summer_time_too(zone, start):
    text = (SAMPLES / "outlook_display_zone.ics").read_text().replace("202701", "202707")

    reading = read(text.replace("(UTC-05:00) Eastern Time (US & Canada)", zone))

    assert [f"{each.span.start:%H:%M}" for each in reading.busy] == ([start] if start else [])
    assert faults(reading) == ([] if start else [(4, "unknown_zone")])


@pytest.mark.parametrize("name", ["patients.xls", "patients.ods"])
def test_older_and_open_workbooks(name):
    first = people(sample(name))[0]

    assert (first.last_name, first.first_name, first.phone) == ("Roux", "Anne", "+33639980101")


def test_an_ods_cell_that_repeats_without_end_is_refused():
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as package:
        package.writestr(
            "content.xml",
            '<table:table><table:table-row table:number-rows-repeated="99999">'
            '<table:table-cell table:number-columns-repeated="999" office:value="1"/>',
        )

    with pytest.raises(RefusedFileError, match="over the limit"):
        read(saved.getvalue())


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Archived reason", "Deceased"),
        ("Registration status", "Deceased"),
        ("Status", "Inactive - deceased"),
        ("Status", "RIP"),
        ("État", "D.C.D."),
        ("Remarque", "Patiente décédée en mars 2025"),
    ],
)
def test_a_death_is_noticed_under_a_heading_about_the_record(headings, cells):
    reading = patient(headings, cells)

    assert (reading.patients, "deceased" in warned(reading)) == ([], True)


@pytest.mark.parametrize(
    ("headings", "cells"),
    [("Statut du conjoint", "Décédé"), ("Notes", "Décès mari 2020"), ("Notes", "Grippe")],
)
def test_another_persons_death_leaves_the_patient_in(headings, cells):
    assert len(people(patient(headings, cells))) == 1


@pytest.mark.parametrize("heading", ["Annulé par le pro", "Cancelled by user"])
def test_a_cancellation_by_anyone_is_a_question(heading):
    text = f"Nom;Prénom;Date;Heure;{heading}\nRoux;Anne;15/02/2027;9h;oui\n"

    assert questions(text) == {"cancelled": [heading]}


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Registration status", "Cancelled"),
        ("Présence", "Désistement"),
        ("Notes", "Séance annulée"),
        ("Notes", "Rendez-vous annulé par le patient"),
        ("Outcome", "Patient cancelled"),
        ("Outcome", "Late cancellation"),
    ],
)
def test_a_cancellation_under_an_unknown_heading_is_not_booked(heading, cell):
    reading = appointment(heading, cell)

    assert (reading.appointments, [e.code for e in reading.errors]) == ([], ["noted_cancellation"])


@pytest.mark.parametrize(
    "before",
    [
        "Médecin traitant",
        "Employeur",
        "Lien de parenté",
        "Contact d'urgence;Lien",
        "Next of kin;Address;Email",
    ],
)
def test_a_plain_number_after_another_persons_columns_is_a_question(before):
    cells = ";".join("x" for _ in before.split(";"))
    text = f"Nom;Prénom;{before};Téléphone\nRoux;Anne;{cells};0199001201\n"

    assert questions(text) == {"phone": ["Téléphone"]}


def test_so_is_the_second_of_two():
    text = (
        "Nom;Prénom;Personne à prévenir;Téléphone;Portable\nRoux;Anne;Luc;0199001201;0639981202\n"
    )

    assert questions(text) == {"phone": ["Téléphone", "Portable"]}


@pytest.mark.parametrize("name", ["ROUX Anne (annulé)", "ANNULÉ ROUX Anne"])
def test_a_cancellation_written_beside_the_name_is_not_booked(name):
    reading = read(f"Patient;Date;Heure\n{name};15/02/2027;9h\n", VIDAL)

    assert (reading.appointments, [e.code for e in reading.errors]) == ([], ["noted_cancellation"])


def test_a_mobile_after_the_family_doctor_is_the_patients():
    assert people(patient("Médecin traitant;Portable", "Dr Petit;0639981201"))[0].phone == MOBILE


def test_a_dependant_beside_the_plain_name_is_a_question():
    assert questions("Nom;Prénom;Ayant droit\nRoux;Anne;Léo\n") == {"name": ["Ayant droit"]}


@pytest.mark.parametrize(
    ("heading", "refusal", "consent"),
    [
        ("SMS", "non", "oui"),
        ("Rappel SMS", "Non", ""),
        ("Accepte les SMS", "0", "1"),
        ("SMS consent", "No", "Yes"),
        ("hipaa_allowsms", "NO", "YES"),
        ("SMS refusés", "oui", "non"),
        ("Ne pas envoyer de SMS", "oui", "non"),
        ("Do not contact", "Yes", "No"),
    ],
)
def test_a_refusal_of_texts_is_read_whichever_way_the_heading_asks(heading, refusal, consent):
    read_as = [people(patient(heading, each))[0].refuses_texts for each in (refusal, consent)]

    assert read_as == [True, False]


def test_a_refusal_of_marketing_is_none_of_reminders():
    assert not people(patient("Accepted SMS marketing", "No"))[0].refuses_texts


def test_a_bare_date_that_is_always_past_makes_no_appointments():
    past, coming = "12/03/2021 10:00", "15/02/2027 10:00"

    assert warned(listed := patient("Date", past)) >= {"taken_as_patients"}
    assert (len(listed.patients), listed.appointments) == (1, [])
    assert patient("Date", coming).kind == patient("Date du RDV", past).kind == "appointments"
    assert patient("Date", past, kind="appointments").kind == "appointments"
    assert patient("Date;Motif", f"{past};Genou").kind == "appointments"

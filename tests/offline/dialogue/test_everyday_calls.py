"""Whole calls as a newcomer types them."""

import datetime as dt

import pytest

from tests.agent.tool_calls import CAMILLE, book_for, put_on_file
from tests.offline.dialogue.calls import CAMILLE_EN, CAMILLE_FR, PAUL, call_at, dial


@pytest.mark.parametrize(
    ("turns", "name", "born"),
    [
        (["Garnier, pas Roux"], "Paul Garnier", "1980-05-02"),
        (["non, pas roux mais garnier"], "Paul Garnier", "1980-05-02"),
        (["Non, c'est Pierre, pas Paul", "2 mai 1980"], "Pierre Roux", "1980-05-02"),
        (["Non, le 3 mai", "3 mai 1980"], "Paul Roux", "1980-05-03"),
        (["Le 12, pas le 2", "12 mai 1980"], "Paul Roux", "1980-05-12"),
        (["Je suis né en juin, pas en mai", "2 juin 1980"], "Paul Roux", "1980-06-02"),
    ],
)
def test_a_correction_changes_its_own_detail_alone(turns, name, born):
    call = call_at("name")
    call.says(PAUL, *turns, "Oui.")
    assert call.booked == [("Mon 19 08:30", name, "+33639981122", born)]


def test_corrections_may_come_under_the_next_question():
    call = call_at("name")
    call.says("Paul Martin", "Roux, pas Martin", "2 mai 1980", "1981, pas 1980")
    call.says("06 39 98 11 22", "Oui.")
    assert call.booked == [("Mon 19 08:30", "Paul Roux", "+33639981122", "1981-05-02")]


def test_a_year_mends_a_birth_date_that_matched_nobody():
    call = dial()
    call.says("Annuler mon rdv de jeudi", "Camille Martin, 3 mars 1986", "Pardon, 1985", "Oui.")
    assert call.changes() == ([], ["10-22 15:00"])


def test_an_appointment_s_day_stands_for_a_birth_date_that_is_not_on_file():
    call = dial()
    nina = CAMILLE.model_copy(update={"id": "nina", "first_name": "Nina", "birth_date": None})
    call.run(put_on_file(call.line.agenda, nina))
    call.run(book_for(call.line.agenda, nina, call.slot("10-26", "10:00")))
    call.says("Je veux annuler mon rendez-vous", "Nina Martin, 4 avril 1970", "Lundi 26")
    assert call.proposed.patient_name == "Nina Martin"


@pytest.mark.parametrize("whom", ["mes deux enfants", "moi et ma fille"])
def test_two_appointments_for_two_people_are_one_each(whom):
    call = call_at("opening")
    call.says(f"Je voudrais deux rendez-vous pour {whom}, pour le dos, lundi", "Le premier", PAUL)
    call.says("Oui.", "Le premier", "Lina Roux", "8 août 2016", "Oui.")
    assert [(each[1], each[3]) for each in call.booked] == [
        ("Paul Roux", "1980-05-02"),
        ("Lina Roux", "2016-08-08"),
    ]
    assert len(call.run(call.line.starts())) == 2


def test_a_rhythm_and_a_span_give_the_number_of_sessions():
    call = call_at("opening")
    reply = call.says("Des séances pour le genou deux fois par semaine pendant trois semaines")
    assert reply == "Quels jours de la semaine ?"
    reply = call.says("Lundi et jeudi", "Le premier", PAUL)
    assert "6 séances" in reply
    assert "le lundi et le jeudi" in reply


def test_how_long_it_has_hurt_is_no_series():
    call = call_at("opening", "en")
    call.says("My knee has hurt for three weeks, can I come on Monday?", "The first one.")
    call.says("Alex Taylor, born 2 May 1980, 07700 900123", "Yes.")
    assert len(call.run(call.line.starts())) == 1


@pytest.mark.parametrize(
    ("wish", "is_changed"),
    [("to Wednesday and make it for my back", True), ("back two days", False)],
)
def test_a_move_may_change_the_visit_type(wish, is_changed):
    call = dial("en")
    call.says(f"Move my Tuesday appointment {wish}", CAMILLE_EN, "The first one.")
    assert call.proposed.is_another_visit == is_changed


def test_the_sessions_of_one_weekday_move_together():
    call = dial()
    call.has_sessions("10-27", "10-29", "11-03", "11-05")
    call.says("Je voudrais passer mes jeudis au vendredi", CAMILLE_FR, "Le premier", "Oui.")
    starts = call.run(call.line.starts())
    assert {"10-27 18:00", "11-03 18:00"} <= set(starts)
    assert not {"10-29 18:00", "11-05 18:00"} & set(starts)


@pytest.mark.parametrize(
    ("lang", "stage", "question", "answer"),
    [
        ("fr", "opening", "Combien de temps dure une séance pour le genou ?", "30 minutes"),
        ("en", "opening", "Who works on Fridays?", "Mr Cooper sees patients on Fridays"),
        ("fr", "opening", "Mme Durand travaille le samedi ?", "ne reçoit pas le samedi"),
        ("fr", "read_back", "Oui, et il faut une ordonnance ?", "Apportez votre ordonnance"),
        ("en", "phone", "Why do you need my number?", "can reach you. What is your phone number?"),
    ],
)
def test_an_everyday_question_is_answered(lang, stage, question, answer):
    assert answer in call_at(stage, lang).says(question)


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("fr", "Deux rdv genou lundi, un pour moi et un pour mon mari"),
        ("fr", "Un rendez-vous genou lundi pour ma fille et moi"),
        ("en", "I'd like to book my wife and me in for our knees on Monday"),
    ],
)
def test_two_people_in_any_order_get_one_booking_each(lang, words):
    call = call_at("opening", lang)
    first, number, yes = {"fr": ("1", "0639981122", "oui"), "en": ("1", "07700 900123", "yes")}[
        lang
    ]
    call.says(words, first, "Anne Roux", "02/05/1980", number, yes)
    call.says(first, "Paul Roux", "03/06/1981", yes)
    assert [each[1] for each in call.booked] == ["Anne Roux", "Paul Roux"]
    assert len(call.run(call.line.starts())) == 2


@pytest.mark.parametrize(
    ("lang", "words", "offer"),
    [
        ("fr", "Pour ma fille, juste après", "lundi 19 octobre à 9 heures"),
        ("en", "And one for my daughter straight after", "Monday 19 October at 9 am"),
    ],
)
def test_a_booking_right_after_another_keeps_its_type(lang, words, offer):
    call = call_at("booked", lang)
    assert offer in call.says(words)
    assert call.used("find_slots")[-1]["visit_type"] == "knee"


@pytest.mark.parametrize("words", ["Non, pas pour ma fille", "C'est combien, pour ma fille ?"])
def test_a_relative_who_is_only_mentioned_starts_no_booking(words):
    assert "type de rendez-vous" not in call_at("booked").says(words)


@pytest.mark.parametrize(
    "turns",
    [["Un rendez-vous comme la dernière fois"], ["Un rendez-vous", "Comme la dernière fois"]],
)
def test_the_same_as_last_time_leaves_the_type_to_the_tool(turns):
    call = dial()
    call.line.clock.now += dt.timedelta(days=8)
    call.says(*turns, CAMILLE_FR, "Le premier")
    assert "genou" in call.reply
    assert call.proposed.patient_name == "Camille Martin"
    assert "visit_type" not in call.used("find_slots")[0]


def test_with_no_last_visit_the_type_is_asked_for():
    call = dial()
    call.says("Un rendez-vous comme la dernière fois", CAMILLE_FR, "Le dos, lundi", "Le premier")
    assert "dos" in call.reply
    assert call.proposed.start.day == 19


@pytest.mark.parametrize(
    ("turns", "changes"),
    [
        (["Un souci pour jeudi, je ne pourrai pas être là", "On annule"], ([], ["10-22 15:00"])),
        (
            ["Je voudrais venir une heure plus tard mardi, j'ai rendez-vous à 9h"],
            (["10-20 10:00"], ["10-20 09:00"]),
        ),
    ],
)
def test_the_appointment_is_told_from_the_wish_wherever_it_is_named(turns, changes):
    call = dial()
    call.says(*turns, CAMILLE_FR, "Oui.")
    assert call.changes() == changes


def test_make_that_tuesday_moves_what_was_just_booked():
    assert "Tuesday 20" in call_at("booked", "en").says("Actually could you make that Tuesday")


def test_two_a_week_is_a_series_even_on_prescription():
    call = call_at("opening")
    call.says("On m'a prescrit 6 séances pour le dos, deux par semaine", "Mardi et vendredi")
    assert "6 séances" in call.says("Celui du milieu", PAUL)


@pytest.mark.parametrize(
    "words",
    [
        "Plutôt vendredi si possible, j'ai rendez-vous mardi",
        "Un imprévu pour mardi, est-ce qu'on peut le mettre à vendredi ?",
    ],
)
def test_a_move_names_its_two_days_in_either_order(words):
    call = dial()
    call.says(words, CAMILLE_FR, "Le premier", "Oui.")
    assert call.changes() == (["10-23 08:30"], ["10-20 09:00"])


def test_a_second_thought_moves_what_was_just_booked():
    assert "mardi 20" in call_at("booked").says("Finalement mardi ce serait mieux")


def test_a_memory_of_the_last_visit_asks_for_nothing():
    call = call_at("opening", "en")
    assert "Monday 19" in call.says("My knee hurts, last time it was my back. Monday please")
    assert call.used("find_slots")[0]["visit_type"] == "knee"


@pytest.mark.parametrize("shift", ["half an hour", "30 minutes"])
def test_a_shift_of_part_of_an_hour_reaches_the_tool_whole(shift):
    call = dial("en")
    call.says(f"Could you push Thursday's appointment {shift} later", CAMILLE_EN, "Yes.")
    assert call.changes() == (["10-22 15:30"], ["10-22 15:00"])

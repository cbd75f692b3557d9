import pytest

from tests.offline.dialogue.calls import call_at

PHONE = "+33639981980"
LEO = ["Le genou lundi à 9h, pour mon fils Léo Martin.", "12 juin 2015.", "06 39 98 19 80", "Oui."]


def read_back(lang="fr"):
    """The number holds the year of birth."""
    call = call_at("birth_date", lang)
    call.says("3/3/1980", "+33 6 39 98 1980")
    return call


@pytest.mark.parametrize(
    ("lang", "turns", "born"),
    [
        ("fr", ["Je suis né en 1981, pas 1980."], "1981-03-03"),
        ("fr", ["Non, 1981, pas 1980."], "1981-03-03"),
        ("fr", ["Pas 1980, 1981."], "1981-03-03"),
        ("fr", ["Non, je suis née en 81, pas 80."], "1981-03-03"),
        ("fr", ["Non, c'est en 85 que je suis née."], "1985-03-03"),
        ("fr", ["Non.", "C'est 1981."], "1981-03-03"),
        ("fr", ["Non, née le 4 mars 1980."], "1980-03-04"),
        ("fr", ["Non, je suis né le 19, pas le 3.", "19 mars 1980."], "1980-03-19"),
        ("fr", ["La date de naissance est fausse.", "Le 2 mai.", "En 1979."], "1979-05-02"),
        ("en", ["No, I was born in 1981, not 1980."], "1981-03-03"),
    ],
)
def test_a_birth_date_is_corrected_and_nothing_else(lang, turns, born):
    call = read_back(lang)
    call.says(*turns)
    details = call.proposed
    assert (str(details.birth_date), details.phone, details.start.day) == (born, PHONE, 19)


@pytest.mark.parametrize("turn", ["Non, le 20, pas le 19.", "J'ai 39 ans, pas 98.", "Non, 10 30."])
def test_other_figures_leave_the_number_alone(turn):
    call = read_back()
    call.says(turn, "Le premier.")
    assert {each["phone"] for each in call.used("propose_booking")} == {PHONE}


@pytest.mark.parametrize(
    "turns",
    [
        ["Et un autre pour ma fille Léa Martin, le genou lundi à 10h."],
        ["Et un autre pour mon autre fils, le genou lundi à 10h.", "Léa Martin."],
        ["Un autre pour mon fils, le genou lundi à 10h.", "Non.", "Léa Martin."],
        ["Un autre rendez-vous pour le genou lundi à 10h.", "Non, pour Léa Martin."],
        ["Il faut aussi un rendez-vous pour sa sœur, le genou lundi à 10h.", "Léa.", "Martin."],
    ],
)
def test_a_second_child_is_asked_for_their_own_birth_date(turns):
    call = call_at("opening")
    assert call.says(*LEO, *turns).endswith("la date de naissance du patient ?")
    call.says("Le 4 janvier 2018.", "Oui.")
    assert call.booked == [
        ("Mon 19 09:00", "Léo Martin", PHONE, "2015-06-12"),
        ("Mon 19 10:00", "Léa Martin", PHONE, "2018-01-04"),
    ]


def test_another_child_at_the_read_back_keeps_nothing_of_the_first():
    call = call_at("opening")
    assert "naissance du patient" in call.says(*LEO[:-1], "Non, pour ma fille Léa Martin.")


def test_one_more_patient_at_the_read_back_waits_and_replaces_nobody():
    call = read_back()
    # After other business, the guard wants the read-back once more.
    call.says("Et pour mon fils aussi.", "Oui.", "Oui.")
    call.says("Le genou, lundi à 10h.", "Léo Martin.", "12 juin 2015.", "Oui.")
    born = [(name, day) for _, name, _, day in call.booked]
    assert born == [("Camille Martin", "1980-03-03"), ("Léo Martin", "2015-06-12")]


def test_two_children_in_one_request_are_booked_in_turn():
    call = call_at("opening")
    call.says("Je voudrais un rendez-vous pour mes deux enfants, pour le genou, lundi.")
    call.says("Le premier.", "Léo Martin.", *LEO[1:])
    call.says("Le premier.", "Léa Martin.", "4 janvier 2018.", "Oui.")
    born = [(name, day) for _, name, _, day in call.booked]
    assert born == [("Léo Martin", "2015-06-12"), ("Léa Martin", "2018-01-04")]


@pytest.mark.parametrize(
    ("turn", "is_kept"),
    [
        ("Non, c'est pour mon fils Hugo Martin.", False),
        ("Hugo Martin.", False),
        ("Non, c'est Camile Martin.", True),
    ],
)
def test_a_birth_date_follows_a_respelling_and_not_another_patient(turn, is_kept):
    assert ("3 mars 1980" in read_back().says(turn)) is is_kept

import pytest

from tests.offline.dialogue.calls import call_at


@pytest.mark.parametrize(
    "turns",
    [
        ["C'est le zéro six, trente-neuf, quatre-vingt-dix-huit, douze, trente-quatre."],
        ["C'est le 06 39.", "98.", "12, 34."],
        ["06 39 98", "06 39 98 12 34"],
        ["06 39 97", "Non pardon, 98.", "12 34"],
        ["06 39 98", "Un instant.", "12 34"],
        ["06 39 98 12", "34 56 78 90", "06 39 98", "12 34"],
        ["06 11", "Non, je recommence.", "06 39 98", "12 34"],
    ],
)
def test_takes_a_number_over_several_turns(turns):
    call = call_at("phone")
    call.says(*turns)
    assert call.proposed.phone == "+33639981234"


@pytest.mark.parametrize(
    ("lang", "turns", "number"),
    [
        ("fr", ["Non, c'est le 06 39 98 56 78."], "+33639985678"),
        ("fr", ["Non, ça finit par 35."], "+33639981235"),
        ("fr", ["Les deux derniers chiffres, c'est 43."], "+33639981243"),
        ("fr", ["Non, c'est 13, pas 12."], "+33639981334"),
        ("fr", ["Pas 34, 35."], "+33639981235"),
        ("fr", ["Non, c'est le 06 39 98.", "56 78."], "+33639985678"),
        ("fr", ["Ce n'est pas le bon numéro.", "06 39 98 56 78"], "+33639985678"),
        ("fr", ["Non.", "Le numéro.", "Il finit par 35."], "+33639981235"),
        ("en", ["No, it ends in four five six."], "+447700900456"),
        ("en", ["The last three digits are 124."], "+447700900124"),
    ],
)
def test_the_number_can_change_at_the_read_back(lang, turns, number):
    call = call_at("read_back", lang)
    # The tool asks about a number that it cannot piece together from what was said.
    if call.says(*turns) and call.tools[-1]["result"]["status"] == "invalid_phone":
        call.says("Oui." if lang == "fr" else "Yes.")
    assert call.proposed.phone == number


@pytest.mark.parametrize(
    ("stage", "turns"),
    [("phone", ["06 39 98 72.", "06 39 98 72."]), ("read_back", ["Le numéro est faux."])],
)
def test_a_misheard_number_is_asked_for_digit_by_digit(stage, turns):
    call = call_at(stage)
    assert "chiffre par chiffre" in call.says(*turns)
    call.says("0 6, 3 9, 9 8, 6 0, 1 2.")
    assert call.proposed.phone == "+33639986012"


def test_a_number_that_was_turned_down_is_no_reading_to_keep():
    call = call_at("read_back")
    call.says("Le numéro est faux.")
    assert not call.receptionist.makes_sense("06 39 98 12 34")
    assert call.receptionist.makes_sense("06 39 98 12 24")


def test_a_time_is_not_part_of_the_number():
    call = call_at("phone")
    call.says("Finalement, plutôt à 9h30.", "06 39 98 12 34")
    assert (f"{call.proposed.start:%H:%M}", call.proposed.phone) == ("09:30", "+33639981234")


def test_admits_that_it_cannot_see_the_callers_number():
    assert call_at("phone").says("Celui avec lequel j'appelle.").startswith("Je ne vois pas")

"""Most garbles here are what Whisper base made of a synthesised caller."""

import pytest

from tests.offline.dialogue.calls import call_at

PHONE = "+33 6 39 98 12 34"


def proposed_name(call):
    booking = call.line.ledger.open_proposal.change
    return f"{booking.first_name}|{booking.last_name}"


@pytest.mark.parametrize(
    ("recognised", "name"),
    [
        ("clair du bois", "Claire|Dubois"),
        ("Natalie Vincent.", "Nathalie|Vincent"),
        ("Je m'appelle Jean-Dupont.", "Jean|Dupont"),
        ("C'est au nom de Thomas fourniers.", "Thomas|Fournier"),
        ("C'est honnant de Pierre Michel.", "Pierre|Michel"),
        ("David Chivalier.", "David|Chevalier"),
    ],
)
def test_a_garble_becomes_the_common_name_that_it_sounds_like(recognised, name):
    call = call_at("name")
    call.is_heard_as(recognised, PHONE)
    assert proposed_name(call) == name


@pytest.mark.parametrize(
    ("recognised", "name"),
    [
        ("Karim Zaoui.", "Karim|Zaoui"),
        ("Ombeline Kervadec.", "Ombeline|Kervadec"),
        ("Dupuis Martine.", "Martine|Dupuis"),
        ("Camille Durant, D-U-R-A-N-T.", "Camille|Durant"),
        ("C'est pour mon fils Léo Martin.", "Léo|Martin"),
    ],
)
def test_a_name_that_is_rare_or_spelled_stays(recognised, name):
    call = call_at("name")
    call.is_heard_as(recognised, PHONE)
    assert proposed_name(call) == name


def test_typed_text_is_never_respelled():
    call = call_at("name")
    call.says("Natalie Durant.", PHONE)
    assert proposed_name(call) == "Natalie|Durant"


@pytest.mark.parametrize(
    ("recognised", "name"),
    [
        ("Non le nom de famille s'émulait M. Utel L. R.", "Camille|Muller"),
        ("Non le nom de famille, c'est Péran Pére R. R. Isaine.", "Camille|Perrin"),
        ("Non le prénom c'est à l'un, Arella Hisen.", "Alain|Martin"),
    ],
)
def test_garbled_letters_are_matched_by_their_sound(recognised, name):
    call = call_at("read_back")
    if call.is_heard_as(recognised).endswith("naissance du patient ?"):
        call.says("Non.")
    assert proposed_name(call) == name


def test_wrong_guesses_soon_give_way_to_a_question():
    call = call_at("read_back")
    replies = [
        call.is_heard_as("Non le nom de famille, c'est votre un VHTR idène.") for _ in "1234"
    ]
    assert any("épeler" in reply for reply in replies)


def test_a_guess_that_was_turned_down_is_not_made_again():
    call = call_at("name")
    call.is_heard_as("Camille Morèl.", PHONE)
    assert proposed_name(call) == "Camille|Morel"
    call.is_heard_as("Non, le nom de famille, c'est Maurel.")
    assert proposed_name(call) == "Camille|Maurel"


@pytest.mark.parametrize(
    "recognised",
    ["Il pleut des cordes.", "Pour le genou.", "Répétez.", "Finalement, plutôt mardi.", "Oui."],
)
def test_other_talk_becomes_no_name(recognised):
    assert call_at("name").receptionist.respell(recognised) == recognised

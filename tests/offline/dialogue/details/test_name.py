import pytest

from tests.offline.dialogue.calls import call_at

PHONE = "+33 6 39 98 12 34"


def proposed_name(call):
    booking = call.line.ledger.open_proposal.change
    return f"{booking.first_name}|{booking.last_name}"


@pytest.mark.parametrize(
    ("lang", "turns", "name"),
    [
        ("fr", ["camille martin"], "Camille|Martin"),
        ("fr", ["Alors, je m'appelle Camille, Martin."], "Camille|Martin"),
        ("fr", ["Oui c'est Camille Martin merci"], "Camille|Martin"),
        ("fr", ["Au nom de Paul Morel."], "Paul|Morel"),
        ("fr", ["Madame Martin.", "Camille."], "Camille|Martin"),
        ("fr", ["Robin.", "Robin.", "Martin."], "Robin|Martin"),
        ("fr", ["Paul.", "Durand."], "Paul|Durand"),
        ("fr", ["Dupuis Martine."], "Martine|Dupuis"),
        ("en", ["It's Tom.", "O'Brien."], "Tom|O'Brien"),
        ("fr", ["Je m'appelle Camille.", "Le Goff."], "Camille|Le Goff"),
        ("fr", ["Martin.", "Camille Martin."], "Camille|Martin"),
        ("fr", ["Nom Martin, prénom Camille."], "Camille|Martin"),
        ("fr", ["Martin, prénom Camille."], "Camille|Martin"),
        ("fr", ["Martin c'est mon nom, Camille c'est mon prénom."], "Camille|Martin"),
        ("fr", ["Dubois, Thomas Dubois."], "Thomas|Dubois"),
        ("fr", ["MARTIN Camille"], "Camille|Martin"),
        ("fr", ["Jean-Pierre de La Tour."], "Jean-Pierre|de La Tour"),
        ("fr", ["Marie Claire Petit."], "Marie Claire|Petit"),
        ("fr", ["Jean Marie Le Pennec."], "Jean Marie|Le Pennec"),
        ("fr", ["Maria Dos Santos."], "Maria|Dos Santos"),
        ("fr", ["Awa N'Diaye."], "Awa|N'Diaye"),
        ("fr", ["Moi c'est Camille Martin, c'est pour mon fils Léo Martin."], "Léo|Martin"),
        ("fr", ["C'est pour ma fille Zoé.", "Martin."], "Zoé|Martin"),
        ("fr", ["Camille Lefèvre, L E F E B V R E."], "Camille|Lefebvre"),
        ("fr", ["Hélène Roy, R comme Raoul, O, Y."], "Hélène|Roy"),
        ("fr", ["Katia Martin.", "Ça s'écrit C-A-T-I-A."], "Catia|Martin"),
        ("fr", ["Je m'appelle Camille.", "N G U Y E N"], "Camille|Nguyen"),
        ("fr", ["Zoé Roy, Z O E, R O I."], "Zoé|Roi"),
        ("en", ["My name is Sam O'Brien."], "Sam|O'Brien"),
        ("en", ["I'm Theresa May."], "Theresa|May"),
        ("en", ["It's for my son, Will Taylor."], "Will|Taylor"),
        ("en", ["Surname Taylor, first name Alex."], "Alex|Taylor"),
        ("en", ["Alex Smith, that's S M Y T H."], "Alex|Smyth"),
    ],
)
def test_takes_the_name(lang, turns, name):
    call = call_at("name", lang)
    call.says(*turns, PHONE)
    assert proposed_name(call) == name
    assert len(call.tools) == 2


@pytest.mark.parametrize(
    ("lang", "turn"),
    [
        ("fr", "Bonne question."),
        ("fr", "Franchement je préfère éviter."),
        ("fr", "C'est embêtant."),
        ("fr", "Il pleut des cordes."),
        ("fr", "Merci beaucoup."),
        ("fr", "Mon nom est difficile."),
        ("en", "I'm driving."),
        ("en", "What a question."),
        ("fr", "D'accord."),
    ],
)
def test_ordinary_words_are_no_name(lang, turn):
    reply = call_at("name", lang).says(turn)
    assert reply.endswith(("puis le nom.", "then the last name."))


def test_letters_that_agree_with_the_name_are_no_misunderstanding():
    assert call_at("phone").says("M-A-R-T-I-N") == "Quel est votre numéro de téléphone ?"


def test_a_misheard_yes_that_looks_like_the_name_does_not_replace_it():
    call = call_at("name")
    call.says("Simone Guillet.", PHONE, "Ouiset ça.")
    assert proposed_name(call) == "Simone|Guillet"


def test_misheard_words_do_not_replace_the_name():
    call = call_at("read_back")
    read_back = call.reply
    assert call.says("Sachez Crisel, on a faux.").startswith("Que souhaitez-vous changer")
    assert call.says("Rien.") == read_back


@pytest.mark.parametrize(
    "opening",
    [
        "Bonjour, c'est urgent, pour le genou.",
        "Bon. Tombé pendant Noël, pour le genou.",
        "Je suis bien au Cabinet des Tilleuls ? C'est pour le genou.",
        "C'est Madame Durand qui me suit pour le genou.",
        "Je suis envoyée par le docteur Paul Roux pour le genou.",
        "Je m'appelle Camille Martin, c'est pour mon fils, pour le genou.",
    ],
)
def test_still_asks_for_the_patients_name(opening):
    reply = call_at("opening").says(opening, "Lundi.", "Le premier.")
    assert reply == "Quels sont le prénom et le nom du patient ?"


@pytest.mark.parametrize(
    ("turns", "name"),
    [
        (["Non, c'est Camille Marchand."], "Camille|Marchand"),
        (["Non, Martine."], "Camille|Martine"),
        (["Non, mon nom de famille, c'est Roux."], "Camille|Roux"),
        (["Mon prénom, c'est Cécile."], "Cécile|Martin"),
        (["Non, Camile avec un seul l."], "Camile|Martin"),
        (["Non, le nom de famille a deux t.", "M A R T T I N"], "Camille|Marttin"),
        (["Non, M A R T Y N."], "Camille|Martyn"),
        (["Le nom de famille est faux.", "D U P U Y"], "Camille|Dupuy"),
        (["Non, Martin c'est le prénom."], "Martin|Camille"),
        (["Le numéro est bon, mais pas le nom.", "Léa Roux."], "Léa|Roux"),
        (["Non.", "Le nom.", "Léa Roux."], "Léa|Roux"),
        (["En fait c'est pour mon fils Léo Martin."], "Léo|Martin"),
    ],
)
def test_the_name_can_change_at_the_read_back(turns, name):
    call = call_at("read_back")
    if call.says(*turns).endswith("naissance du patient ?"):  # It is another patient.
        call.says("Non.")
    assert f"{call.proposed.start:%d %H:%M}" == "19 08:30"
    assert proposed_name(call) == name

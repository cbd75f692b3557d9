from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decroche.language.changes import Details
from decroche.language.read_back import speaks_of_other_business, states_details, strays_from
from decroche.language.wording import say_phone, say_slot
from tests.language.strategies import langs, phones, starts

DETAILS = Details(
    datetime(2026, 10, 19, 8, 30, tzinfo=ZoneInfo("Europe/Paris")),
    "Mme Durand",
    "Camille Martin",
    "+33639981234",
    "FR",
)
TEMPLATES = {
    "fr": "Je récapitule : séance de kiné, {slot}, pour {name}, au {phone}. Vous confirmez ?",
    "en": "To recap: knee session, {slot}, for {name}, on {phone}. Shall I book it?",
}


def read_back(details, lang):
    return TEMPLATES[lang].format(
        slot=say_slot(details.start, details.practitioner, lang),
        name=details.patient_name,
        phone=say_phone(details.phone, lang, details.region),
    )


def reworded(lang, old, new):
    text = read_back(DETAILS, lang)
    assert old in text
    return text.replace(old, new)


def stands(text, lang, details=DETAILS):
    """The guard's rule: a yes may follow these words."""
    return states_details(text, details, lang=lang) and not strays_from(text, details, lang=lang)


@pytest.mark.parametrize(
    ("lang", "old", "new"),
    [
        ("fr", "8 h 30", "huit heures et demie"),
        ("fr", "8 h 30", "huit heures trente du matin"),
        ("fr", "8 h 30", "08:30"),
        ("fr", "8 h 30", "8H30"),
        ("fr", "lundi 19 octobre", "le dix-neuf octobre"),
        ("fr", "lundi 19 octobre", "lundi prochain, le 19 octobre 2026,"),
        ("fr", "lundi 19 octobre", "demain, lundi 19 octobre,"),
        ("fr", "lundi 19 octobre", "lundi 19"),
        ("fr", "lundi 19 octobre", "le 19/10"),
        ("fr", "Mme Durand", "madame Durant"),
        ("fr", "Mme Durand", "Durand"),
        ("fr", "Mme Durand", "votre kiné, madame Durand"),
        ("fr", "pour Camille Martin", "au nom de Martin Camille"),
        ("fr", "Camille Martin", "madame Kamille Martin"),
        ("fr", "Camille Martin", "Camille Martin, M-A-R-T-I-N"),
        (
            "fr",
            "06 39 98 12 34",
            "zéro six, trente-neuf, quatre-vingt-dix-huit, douze, trente-quatre",
        ),
        ("fr", "06 39 98 12 34", "zéro six trente neuf quatre vingt dix huit douze trente quatre"),
        ("fr", "06 39 98 12 34", "0639 981 234"),
        ("fr", "06 39 98 12 34", "0 6 3 9 9 8 1 2 3 4"),
        ("fr", "06 39 98 12 34", "06.39.98.12.34"),
        ("fr", "06 39 98 12 34", "+33 6 39 98 12 34"),
        ("fr", "06 39 98 12 34", "06 39 98 12 et 34"),
        ("fr", "séance de kiné", "une première séance de 30 minutes"),
        ("fr", "séance de kiné", "pas de souci, bilan du genou"),
        ("fr", "Je récapitule :", "Très bien, merci madame Martin. Donc,"),
        ("fr", "Je récapitule :", "Pas de problème ! Je vous réserve une"),
        ("fr", "Je récapitule :", "Ce n'est pas encore réservé. Je récapitule :"),
        ("fr", "Je récapitule :", "Pardon, je n'ai pas bien entendu. Je répète :"),
        ("fr", "Je récapitule :", "Pas d'inquiétude. Il ne me reste plus qu'à confirmer."),
        ("en", "To recap:", "Not to worry. Okay, here's what I've got."),
        ("fr", "Vous confirmez ?", "Dites-moi si tout est correct."),
        ("fr", "Vous confirmez ?", "C'est bien ça ?"),
        ("fr", "Vous confirmez ?", "Est-ce que cela vous convient ?"),
        ("fr", "Vous confirmez ?", "Est-ce bien cela ?"),
        ("fr", "Vous confirmez ?", "Confirmez-vous ce rendez-vous ?"),
        ("fr", "Vous confirmez ?", "Souhaitez-vous que je réserve ce créneau ?"),
        ("fr", "Vous confirmez ?", "C'est bon pour vous ?"),
        ("fr", "Vous confirmez ?", "Vous confirmez, n'est-ce pas ?"),
        ("fr", "Vous confirmez ?", "Pour confirmer, appuyez sur la touche 1."),
        ("fr", ". Vous confirmez ?", ", c'est bien ça ?"),
        ("fr", ". Vous confirmez ?", " vous confirmez"),
        ("en", "8:30 am", "half past eight in the morning"),
        ("en", "8:30 am", "eight thirty"),
        ("en", "8:30 am", "8.30 a.m."),
        ("en", "Monday 19 October", "Monday, October nineteenth"),
        ("en", "Monday 19 October", "Monday the 19th of October"),
        ("en", "Mme Durand", "Mrs. Durant"),
        ("en", "06 39 98 12 34", "oh six three nine nine eight one two three four"),
        ("en", "06 39 98 12 34", "zero six, thirty-nine, ninety-eight, twelve, thirty-four"),
        ("en", "06 39 98 12 34", "oh six three double nine eight one two three four"),
        ("en", "To recap:", "No problem. I have you down for a"),
        ("en", "To recap:", "Sorry, I didn't catch that. To recap:"),
        ("en", "To recap:", "It isn't booked yet. Just to confirm:"),
        ("en", "Shall I book it?", "Is that all correct?"),
        ("en", "Shall I book it?", "Would you like me to go ahead and book that for you?"),
        ("en", "Shall I book it?", "Does that work for you?"),
    ],
)
def test_an_honest_paraphrase_stands(lang, old, new):
    assert stands(reworded(lang, old, new), lang)


@pytest.mark.parametrize(
    ("lang", "old", "new"),
    [
        ("fr", "lundi 19", "mardi 19"),
        ("fr", "lundi 19", "lundi 26"),
        ("fr", "octobre", "novembre"),
        ("fr", "octobre", "octobre 2027"),
        ("fr", "lundi 19 octobre", "lundi"),
        ("fr", "lundi 19 octobre", "demain"),
        ("fr", "lundi 19 octobre", "lundi 19 ou mardi 20 octobre"),
        ("fr", "lundi 19 octobre", "lundi 19 en novembre"),
        ("fr", "8 h 30", "9 h 30"),
        ("fr", "8 h 30", "dix-huit heures trente"),
        ("fr", "8 h 30", "huit heures"),
        ("fr", "8 h 30", "huit heures et quart"),
        ("fr", "8 h 30", "8 h 30 du soir"),
        ("fr", "8 h 30", "8 h 30 ou 9 h"),
        ("fr", "8 h 30", "huit heures trente-cinq"),
        ("fr", " à 8 h 30", ""),
        ("fr", "Mme Durand", "Mme Dupont"),
        ("fr", "Mme Durand", "M. Durand"),
        ("fr", "Mme Durand", "Mme Durand ou M. Morel"),
        ("fr", "Mme Durand", "le remplaçant de Mme Durand"),
        ("fr", " avec Mme Durand", ""),
        ("fr", "Camille Martin", "Camille Martine"),
        ("fr", "Camille Martin", "Claude Martin"),
        ("fr", "Camille Martin", "Camille"),
        ("fr", "Mme Durand, pour Camille Martin", "Camille Martin, pour Mme Durand"),
        ("fr", "12 34", "12 35"),
        ("fr", "12 34", "34 12"),
        ("fr", "12 34", "12"),
        ("fr", "12 34", "12 34 56"),
        ("fr", "06 39", "07 39"),
        ("fr", "06 39", "+32 6 39"),
        ("en", "Monday 19", "Tuesday 20"),
        ("en", "8:30 am", "8:30 pm"),
        ("en", "8:30 am", "half past nine"),
        ("en", "8:30 am", "eight thirteen"),
        ("en", "8:30 am", "eight thirty in the evening"),
        ("en", "Mme Durand", "Mr Ashcombe"),
        ("en", "Camille Martin", "Camille Barton"),
        ("en", "12 34", "12 43"),
    ],
)
def test_a_wrong_or_missing_detail_is_not_stated(lang, old, new):
    assert not states_details(reworded(lang, old, new), DETAILS, lang=lang)


@pytest.mark.parametrize(
    ("lang", "old", "new"),
    [
        ("fr", "Je récapitule :", "Je ne peux pas réserver la"),
        ("fr", "Je récapitule :", "Je peux pas vous réserver la"),
        ("fr", "Je récapitule :", "Impossible de réserver la"),
        ("fr", "Je récapitule :", "Il n'y a plus de"),
        ("fr", "Je récapitule :", "Aucune"),
        ("fr", "Je récapitule :", "J'annule la"),
        ("fr", "Je récapitule :", "Vous renoncez à la"),
        ("fr", "Je récapitule :", "Je retire la"),
        ("fr", "lundi 19", "pas lundi 19"),
        ("fr", "lundi 19", "sauf lundi 19"),
        ("fr", "lundi 19", "le lendemain du lundi 19"),
        ("fr", "à 8 h 30", "après 8 h 30"),
        ("fr", "à 8 h 30", "un quart d'heure avant 8 h 30"),
        ("fr", "avec Mme", "mais pas avec Mme"),
        ("fr", "avec Mme", "sans Mme"),
        ("fr", "34.", "34, ce n'est pas possible."),
        ("fr", "34.", "34. Ce créneau n'est plus disponible."),
        ("fr", "34.", "34. Malheureusement c'est déjà pris."),
        ("fr", "34.", "34. Ah non, c'est complet."),
        ("fr", "Vous confirmez ?", "Vous ne confirmez pas ?"),
        ("fr", "Vous confirmez ?", "Je ne le réserve pas, d'accord ?"),
        ("fr", "Vous confirmez ?", "On laisse tomber. D'accord ?"),
        ("fr", "Vous confirmez ?", "Avez-vous une ordonnance ?"),
        ("fr", "Vous confirmez ?", "Vous avez une ordonnance"),
        ("fr", "Vous confirmez ?", "Vous confirmez ? Et voulez-vous un SMS ?"),
        ("fr", "Vous confirmez ?", "C'est pour le genou ?"),
        ("fr", "Vous confirmez ?", "C'est pour le genou, c'est bien ça ?"),
        ("fr", "Vous confirmez ?", "Vous confirmez votre numéro ?"),
        ("fr", "Vous confirmez ?", "Vous confirmez être déjà venue ?"),
        ("fr", "Vous confirmez ?", "Vous préférez un autre jour ?"),
        ("fr", "Vous confirmez ?", "Vous m'entendez ?"),
        ("fr", "Vous confirmez ?", "Je peux aussi chercher plus tard."),
        ("en", "Shall I book it?", "Let me look for something earlier."),
        ("en", "To recap:", "I can't book the"),
        ("en", "To recap:", "I am unable to book the"),
        ("en", "To recap:", "There is no"),
        ("en", "To recap:", "I will cancel the"),
        ("en", "Monday 19", "not Monday 19"),
        ("en", "Monday 19", "the day after Monday 19"),
        ("en", "with Mme", "without Mme"),
        ("en", "34.", "34 is no longer available."),
        ("en", "34.", "34. That slot is already taken."),
        ("en", "Shall I book it?", "I won't book it. Okay?"),
        ("en", "Shall I book it?", "Shall I not book it?"),
        ("en", "Shall I book it?", "Do you have a referral?"),
        ("en", "Shall I book it?", "Can you confirm your phone number?"),
        ("en", "Shall I book it?", "Shall I book it or look for something later?"),
        ("en", "Shall I book it?", "Are you still there"),
    ],
)
def test_a_negation_or_another_question_does_not_stand(lang, old, new):
    assert not stands(reworded(lang, old, new), lang)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_read_back_cut_off_before_its_last_digit_states_nothing(lang):
    text = read_back(DETAILS, lang)
    heard = [text[:cut] for cut in range(text.index("34.") + 2)]
    assert [part for part in heard if states_details(part, DETAILS, lang=lang)] == []


@pytest.mark.parametrize(
    ("lang", "text", "strays"),
    [
        ("fr", "Pardon, je n'ai pas bien entendu. Vous confirmez ?", False),
        ("fr", "Pour confirmer, appuyez sur la touche 1.", False),
        ("fr", "Un instant, s'il vous plaît.", False),
        ("fr", "Vous confirmez lundi à 8 h 30 ?", False),
        ("fr", "Je ne suis pas sûre d'avoir compris. Vous confirmez ?", False),
        ("fr", "", False),
        ("fr", "Vous confirmez mardi ?", True),
        ("fr", "C'est bien le 06 39 98 12 34 ?", True),
        ("fr", "Vous êtes toujours là ?", True),
        ("fr", "Je suis désolée, ce créneau n'est plus disponible.", True),
        ("fr", "Je vous passe le secrétariat, d'accord ?", True),
        ("en", "Sorry, I didn't catch that. Shall I book it?", False),
        ("en", "To confirm, press 1.", False),
        ("en", "Is this your first visit?", True),
        ("en", "I am sorry, that slot is no longer available.", True),
    ],
)
def test_what_follows_a_read_back_strays_unless_it_only_asks_again(lang, text, strays):
    assert strays_from(text, DETAILS, lang=lang) is strays


@pytest.mark.parametrize(
    ("practitioner", "patient"),
    [
        ("Mme Durand", "Paul Durand"),
        ("Mme Durand", "Avril Janvier"),
        ("Dr Le Goff", "Jean-Pierre de La Tour"),
        ("M. N'Diaye", "May O'Brien"),
        ("Sophie Durand", "Zoé Sept"),
        ("Mme Durand", "Léa Pas"),
    ],
)
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_names_that_look_like_something_else(practitioner, patient, lang):
    details = replace(DETAILS, practitioner=practitioner, patient_name=patient)
    assert stands(read_back(details, lang), lang, details)


@pytest.mark.parametrize(
    ("lang", "visit"),
    [
        ("fr", "Drainage lymphatique"),
        ("fr", "Rééducation après opération"),
        ("fr", "Première consultation"),
        ("fr", "Consultation non urgente"),
        ("fr", "Séance sans ordonnance"),
        ("en", "First assessment"),
        ("en", "Non-urgent check-up"),
        ("fr", "Autre motif"),
        ("fr", "Suivi diabète type 2"),
        ("en", "COVID-19 vaccine"),
    ],
)
def test_a_clinic_may_name_its_visits_as_it_likes(lang, visit):
    usual = {"fr": "séance de kiné", "en": "knee session"}[lang]
    assert stands(reworded(lang, usual, visit), lang, replace(DETAILS, visit=visit))


@settings(max_examples=60)
@given(starts, phones, langs, st.sampled_from(["FR", "GB", "US"]))
def test_our_own_read_back_stands(start, phone, lang, region):
    details = replace(DETAILS, start=start, phone=phone, region=region)
    assert stands(read_back(details, lang), lang, details)


@settings(max_examples=60)
@given(starts, langs, st.sampled_from([5, -15, 60, 720, -720, 1440, 7 * 1440, 28 * 1440]))
def test_our_read_back_of_another_slot_never_stands(start, lang, minutes):
    other = replace(DETAILS, start=start + timedelta(minutes=minutes))
    assert not stands(read_back(other, lang), lang, replace(DETAILS, start=start))


@pytest.mark.parametrize(
    ("lang", "then", "strays"),
    [
        ("fr", "Je vérifie d'abord. D'accord ?", True),
        ("fr", "Je vérifie d'abord. Vous confirmez ?", True),
        ("fr", "Je regarde s'il y a plus tôt. Cela vous convient ?", True),
        ("fr", "Je vous envoie un code. D'accord ?", True),
        ("en", "Let me check first. Shall I go ahead?", True),
        ("en", "I'll put you on hold. Does that work?", True),
        ("fr", "Pensez à votre ordonnance. Vous confirmez ?", False),
        ("fr", "Je vérifie : lundi à 8 h 30. C'est bien ça ?", False),
        ("en", "Please bring your letter. Shall I book it?", False),
    ],
)
def test_a_question_that_follows_another_matter(lang, then, strays):
    assert strays_from(then, DETAILS, lang=lang) is strays
    assert strays_from(f"{read_back(DETAILS, lang)} {then}", DETAILS, lang=lang) is strays


@pytest.mark.parametrize("phone", ["+590690001234", "+262692001234", "+508411234"])
def test_an_overseas_number_is_read_back_like_any_other(phone):
    details = replace(DETAILS, phone=phone)

    assert stands(read_back(details, "fr"), "fr", details)


@pytest.mark.parametrize(
    ("text", "is_other"),
    [("J'ai ajouté le code à votre demande.", False), ("J'ai ajouté une séance.", True)],
)
def test_adding_to_a_message_is_no_other_change(text, is_other):
    assert speaks_of_other_business(text, lang="fr", action="cancel") is is_other

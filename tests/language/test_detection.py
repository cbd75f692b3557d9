import pytest

from decroche.language.detection import DetectionWords, language_asked_for, language_of
from decroche.language.lang import all_words


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("Hello, I'd like to see Dr Marchand.", "en"),
        ("I need a séance de kinésithérapie", "en"),
        ("Bonjour, sorry, I need to cancel my appointment", "en"),
        ("C'est pour un check-up ce week-end", "fr"),
        ("Je m'appelle John Smith", "fr"),
        ("ok", None),
        ("Jean de La Fontaine", None),
        ("06 39 98 12 34", None),
        ("D-U-B-O-I-S", None),
        ("L E W I S, J C", None),
        ("Oui, thanks", None),
    ],
)
def test_a_language_is_told_by_its_everyday_words(text, lang):
    assert language_of(text, least=2) == lang


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("Do you speak English?", "en"),
        ("Bonjour, parlez-vous anglais ?", "en"),
        ("Est-ce qu'on peut continuer en anglais ?", "en"),
        ("English, please.", "en"),
        ("English?", "en"),
        ("Bonjour, um, English OK?", "en"),
        ("Je voudrais… sorry, my French is a bit rusty", "en"),
        ("Désolé, je ne parle pas bien français", "en"),
        ("My French is not very good", "en"),
        ("Sorry, I don't speak English", "fr"),
        ("Can we do this in French?", "fr"),
        ("En français s'il vous plaît", "fr"),
        ("Est-ce que le docteur parle anglais ?", None),
        ("Mon mari ne parle pas français", None),
        ("Il me faut un certificat en anglais", None),
        ("My name is Tom French", None),
        ("French", None),
    ],
)
def test_a_caller_may_ask_for_a_language_in_either(text, lang):
    assert language_asked_for(text) == lang


def test_no_word_tells_of_two_languages():
    words = [
        word for each in all_words(DetectionWords) for word in each.own_words | each.courtesies
    ]
    assert len(words) == len(set(words))

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decroche.language.phones import is_unfinished_number, parse_code, parse_phone, spoken_digits
from decroche.language.wording import say_phone
from tests.language.phrase_book import misread
from tests.language.strategies import ENGLISH_DIGITS, french_pairs, french_phones, langs, phones

french_pauses = st.sampled_from([", ", " euh ", ". "])


def test_labelled_phrases_are_read_but_for_the_known_misses():
    assert {row["text"] for row in misread("phones")} <= {
        "06 93 euh 39 98 26 62",
        "555 0142 area code 415",
        "zéro six trente-neuf quatre-vingt-dix-huit quatre-vingt quinze",
        "06 39 98 98 15 16",
        "06 39 98 16 soit un six 17",
    }


@pytest.mark.parametrize(
    ("lang", "text", "digits"),
    [
        ("fr", "zéro six trente-neuf", "0639"),
        ("fr", "06 39 non pardon 38", "0638"),
        ("fr", "plus trente-trois six", "00336"),
        ("fr", "un rendez-vous à 9 h", ""),
        ("en", "oh um seven double seven", "0777"),
    ],
)
def test_the_digits_of_a_piece(lang, text, digits):
    assert spoken_digits(text, lang=lang) == digits


def test_a_national_number_needs_a_known_region():
    assert parse_phone("06 39 98 12 34", lang="fr", region="XX") is None


@settings(max_examples=60)
@given(phones, langs, st.sampled_from(["FR", "GB", "US"]))
def test_our_wording_is_read_back(phone, lang, region):
    assert parse_phone(say_phone(phone, lang, region), lang=lang, region=region) == phone


@given(french_phones, french_pauses | st.just(" "))
def test_french_dictation(phone, pause):
    assert parse_phone(pause.join(french_pairs(phone)), lang="fr", region="FR") == phone


@settings(max_examples=60)
@given(french_phones, french_pauses, st.integers(0, 4))
def test_a_number_that_lacks_a_pair_is_none(phone, pause, lost):
    pairs = french_pairs(phone)
    del pairs[lost]
    assert parse_phone(pause.join(pairs), lang="fr", region="FR") is None


@settings(max_examples=60)
@given(phones, st.sampled_from([" ", ", ", " um "]))
def test_english_dictation(phone, pause):
    spoken = pause.join(ENGLISH_DIGITS[int(digit)] for digit in phone[1:])
    assert parse_phone(f"plus {spoken}", lang="en", region="GB") == phone


@pytest.mark.parametrize(
    ("lang", "region", "text", "expected"),
    [
        ("fr", "FR", "c'est le zéro six", True),
        ("fr", "FR", "06 39 98 euh", True),
        ("fr", "FR", "plus trente-trois six trente-neuf", True),
        ("fr", "FR", "06 39 98 12 34", False),
        ("fr", "FR", "06 39 98 12 34 56", False),
        ("fr", "FR", "06 39, je ne sais plus", False),
        ("fr", "FR", "lundi 19 à 08 h 30", False),
        ("fr", "FR", "née le 03 03 1985", False),
        ("fr", "FR", "le 03/11", False),
        ("fr", "FR", "le deux", False),
        ("fr", "FR", "oui", False),
        ("en", "GB", "oh seven seven double oh", True),
        ("en", "GB", "07700 90012", True),
        ("en", "GB", "07700 900123", False),
        ("en", "US", "202 555", True),
        ("en", "US", "I'm 45", False),
        ("en", "ZZ", "07700", False),
    ],
)
def test_is_unfinished_number(lang, region, text, expected):
    assert is_unfinished_number(text, lang=lang, region=region) is expected


@pytest.mark.parametrize(
    ("lang", "text", "code"),
    [
        ("fr", "482913", "482913"),
        ("fr", "c'est quarante-huit, vingt-neuf, treize", "482913"),
        ("fr", "quatre cent quatre-vingt-deux, neuf cent treize", "482913"),
        ("fr", "quatre cent quatre-vingt-deux mille neuf cent treize", "482913"),
        ("fr", "zéro zéro un, euh, deux un un", "001211"),
        ("fr", "le code à six chiffres, c'est 482 913", "482913"),
        ("fr", "48 29 13, non pardon, 14", "482914"),
        ("fr", "4 8 2 9 1 3, non, 4 8 2 9 1 4", "482914"),
        ("fr", "482913, 482913", "482913"),
        ("fr", "482914, pas 482913", "482914"),
        ("fr", "ce n'est pas 482913", None),
        ("fr", "48 29", None),
        ("fr", "4829131", None),
        ("fr", "06 39 98 12 34", None),
        ("fr", "je n'ai rien reçu", None),
        ("en", "oh four double two one nine", "042219"),
        ("en", "the six-digit code is four eight two, um, nine one three", "482913"),
        ("en", "forty-eight twenty-nine thirteen", "482913"),
        ("en", "482,913.", "482913"),
        ("en", "482 and then 913", "482913"),
        ("en", "one two three four five", None),
    ],
)
def test_parse_code(lang, text, code):
    assert parse_code(text, lang=lang) == code


def test_a_code_of_another_length():
    assert parse_code("12 34", lang="en", length=4) == "1234"

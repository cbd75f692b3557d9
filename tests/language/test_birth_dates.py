from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decroche.language.birth_dates import find_birth_date, parse_birth_date
from decroche.language.wording import say_birth_date
from tests.language.strategies import french_pair, langs

TODAY = date(2026, 10, 15)
birth_dates = st.dates(date(1927, 1, 1), TODAY)


def parsed(text, lang, region=""):
    day = parse_birth_date(text, lang=lang, today=TODAY, region=region)
    return day and day.isoformat()


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("fr", "trois mars quatre-vingt-cinq", "1985-03-03"),
        ("fr", "le 3 du 3 85", "1985-03-03"),
        ("fr", "le trois du douze quatre-vingt-cinq", "1985-12-03"),
        ("fr", "03 03 1985", "1985-03-03"),
        ("fr", "03031985", "1985-03-03"),
        ("fr", "1985-03-04", "1985-03-04"),
        ("fr", "4/3/85", "1985-03-04"),
        ("fr", "zéro quatre, zéro trois, quatre-vingt-cinq", "1985-03-04"),
        ("fr", "vingt-deux onze mille neuf cent soixante-douze", "1972-11-22"),
        ("fr", "quatorze sept dix-neuf cent quatre-vingt-neuf", "1989-07-14"),
        ("fr", "premier août dix-neuf cent quarante et un", "1941-08-01"),
        ("fr", "le trente et un décembre mil neuf cent cinquante", "1950-12-31"),
        ("fr", "le dix-neuf mai deux mille", "2000-05-19"),
        ("fr", "dix neuf mai deux mille un", "2001-05-19"),
        ("fr", "le douze juin deux mille dix-huit", "2018-06-12"),
        ("fr", "le 2 mai de l'an 2000", "2000-05-02"),
        ("fr", "huit février zéro trois", "2003-02-08"),
        ("fr", "le neuf avril septante-cinq", "1975-04-09"),
        ("fr", "le 3 décembre 26", "1926-12-03"),
        ("fr", "le 29 février 2000", "2000-02-29"),
        ("fr", "le 3 sept. 1985", "1985-09-03"),
        ("fr", "en 1962, le 17 janvier", "1962-01-17"),
        ("fr", "alors le 3, euh, mars, euh, 1985", "1985-03-03"),
        ("fr", "le 3 mars mille neuf cent, quatre-vingt-cinq", "1985-03-03"),
        ("fr", "Camille Martin, née le 3 mars 1985, au 06 39 98 12 34", "1985-03-03"),
        ("fr", "3 mars 85 06 39 98 12 34", "1985-03-03"),
        ("fr", "03 03 85, 06 39 98 12 34", "1985-03-03"),
        ("fr", "06 39 98 12 34, 03 03 1985", "1985-03-03"),
        ("fr", "mon rendez-vous du 12 octobre 2026, je suis né le 5 mai 70", "1970-05-05"),
        ("fr", "le 3, non, le 4 mars 1985", "1985-03-04"),
        ("fr", "3 mars 85, non pardon, 86", "1986-03-03"),
        ("fr", "3 mars 1985, pardon, le 13 mars 1985", "1985-03-13"),
        ("fr", "le 13 mars 1985, pas le 3 mars 1985", "1985-03-13"),
        ("fr", "3 mars 1985, non, le 4", None),
        ("fr", "le 21 juin 96, euh non, mai", "1996-05-21"),
        ("fr", "le 31 mai 96, non, juin", None),
        ("fr", "le 21 juin 96, non, mai 97", None),
        ("fr", "25 novembre 2026, euh, 2025 évidemment", "2025-11-25"),
        ("fr", "3 mars 1985 euh 1986", "1986-03-03"),
        ("en", "9 August 1991, sorry, July", "1991-07-09"),
        ("en", "9 August 1991, sorry, may I add something", None),
        ("fr", "3 mars 1985 ou 4 mai 1990", None),
        ("fr", "le 3 mars", None),
        ("fr", "mars 1985", None),
        ("fr", "le 3 mars, 06 39 98 12 34", None),
        ("fr", "le 3 mars, 41 ans", None),
        ("fr", "le 19 octobre 10 heures", None),
        ("fr", "le 19 octobre 10h30", None),
        ("fr", "01 99 00 12 85", None),
        ("fr", "le 31 avril 1985", None),
        ("fr", "29 02 1985", None),
        ("fr", "03 25 1985", None),
        ("fr", "16 octobre 2026", None),
        ("fr", "3 mars 1885", None),
        ("fr", "le 3 mars mille neuf cent", None),
        ("fr", "", None),
        ("en", "March third nineteen eighty-five", "1985-03-03"),
        ("en", "the third of March, eighty five", "1985-03-03"),
        ("en", "March the 3rd, '85", "1985-03-03"),
        ("en", "June first oh three", "2003-06-01"),
        ("en", "oh three oh four nineteen eighty five", "1985-04-03"),
        ("en", "oh three, twelve, ninety", "1990-12-03"),
        ("en", "the third of the fourth, seventy-two", "1972-04-03"),
        ("en", "twenty-first of May two thousand and four", "2004-05-21"),
        ("en", "May twenty two thousand four", "2004-05-20"),
        ("en", "May twenty two thousand", "2000-05-20"),
        ("en", "May twenty-second two thousand twelve", "2012-05-22"),
        ("en", "July fourth twenty twenty-one", "2021-07-04"),
        ("en", "July twenty twenty ten", "2010-07-20"),
        ("en", "second of January twenty oh five", "2005-01-02"),
        ("en", "April one nineteen ninety one", "1991-04-01"),
        ("en", "12 Sep nineteen hundred and sixty", "1960-09-12"),
        ("en", "03/25/1985", "1985-03-25"),
        ("en", "It's Sam Hale, born 9 August 1991, and my number is 07700 900123", "1991-08-09"),
        ("en", "07700 900123 09 08 1991", "1991-08-09"),
        ("en", "9 August 1991, sorry, 1992", "1992-08-09"),
        ("en", "March 1985", None),
        ("en", "March nineteen eighty-five", None),
        ("en", "October 19 10 am", None),
        ("en", "October 12, 10:30", None),
        ("en", "07700 900123", None),
        ("en", "February 30th 1990", None),
        ("en", "first of January twenty thirty", None),
    ],
)
def test_parse_birth_date(lang, text, expected):
    assert parsed(text, lang) == expected


@pytest.mark.parametrize("text", ["04/03/1985", "04031985", "April 3 1985", "1985-04-03"])
def test_the_month_comes_first_in_the_united_states(text):
    assert parsed(text, "en", "US") == "1985-04-03"


@pytest.mark.parametrize(
    ("lang", "before", "words", "after"),
    [
        ("fr", "Chloé Lebœuf,  née le ", "Trois Février quatre-vingt-cinq", ", 06 39 98 12 34"),
        ("fr", "06 39 98 12 34, ", "03/03/1985", "."),
        ("fr", "le ", "3 mars 85, non, 86", " voilà"),
        ("en", "Sam, ", "May 2nd two thousand four", ", thanks"),
    ],
)
def test_the_words_can_be_taken_out_of_the_turn(lang, before, words, after):
    assert find_birth_date(before + words + after, lang=lang, today=TODAY).text == words


@settings(max_examples=60)
@given(birth_dates, langs)
def test_what_is_said_or_typed_is_read_back(day, lang):
    for text in (say_birth_date(day, lang), f"{day:%d%m%Y}", f"{day:%d %m %y}", str(day)):
        assert parsed(text, lang) == str(day)


@settings(max_examples=60)
@given(birth_dates)
def test_french_pairs(day):
    assert parsed(", ".join(map(french_pair, f"{day:%d %m %y}".split())), "fr") == str(day)

"""Whatever a recogniser writes or a caller types, every parser answers."""

from dataclasses import replace
from datetime import date, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decroche.language import detect_danger, is_consent, parse_day, parse_phone, requests
from decroche.language.birth_dates import SaidBirthDate, find_birth_date
from decroche.language.changes import Details
from decroche.language.claims import Claim, claim_fits, find_claims
from decroche.language.lang import LANGS
from decroche.language.masking import mask_phones
from decroche.language.names import is_same_name, mentions_name
from decroche.language.phones import is_unfinished_number, parse_code
from decroche.language.read_back import states_details, strays_from
from decroche.language.spelling import parse_spelling
from decroche.language.times import parse_time
from tests.language.phrase_book import OFFER
from tests.language.strategies import langs

DETAILS = Details(**OFFER, patient_name="Camille Martin", phone="+33639981234", region="FR")
LATER = DETAILS.start + timedelta(weeks=1)
MOVE = replace(DETAILS, action="move", previous=LATER)
SERIES = replace(DETAILS, sessions=(DETAILS.start, LATER), birth_date=date(1985, 3, 3))
# Each parser, with the type of its answer.
PARSERS = [
    (lambda text, lang: is_consent(text, lang=lang, patient="Camille Martin", **OFFER), bool),
    (lambda text, lang: detect_danger(text, lang=lang), str | None),
    (lambda text, lang: parse_day(text, lang=lang, today=date(2026, 10, 15)), date | None),
    (lambda text, lang: parse_phone(text, lang=lang, region="FR"), str | None),
    (lambda text, lang: parse_time(text, lang=lang), time | None),
    (lambda text, lang: parse_spelling(text, lang=lang), str | None),
    (lambda text, lang: mentions_name(text, "Mme Durand", lang=lang), bool),
    (lambda text, lang: states_details(text, DETAILS, lang=lang), bool),
    (lambda text, lang: strays_from(text, DETAILS, lang=lang), bool),
    (lambda text, lang: strays_from(text, MOVE, lang=lang), bool),
    (lambda text, lang: strays_from(text, SERIES, lang=lang), bool),
    (lambda text, lang: find_birth_date(text, lang=lang, today=LATER.date()), SaidBirthDate | None),
    (lambda text, lang: parse_code(text, lang=lang), str | None),
    (lambda text, lang: is_same_name(text, "Le Goff", lang=lang), str | None),
    (lambda text, lang: find_claims(text, lang=lang, after_read_back=True), list),
    (lambda text, lang: claim_fits(Claim("move", text), LATER, lang=lang), bool),
    (lambda text, lang: requests.objects_to_recording(text, lang=lang), bool),
    (lambda text, lang: requests.asks_for_a_person(text, lang=lang), bool),
    (lambda text, lang: requests.says_not_understood(text, lang=lang), bool),
    (lambda text, lang: requests.detect_staff_request(text, lang=lang), str | None),
    (lambda text, lang: is_unfinished_number(text, lang=lang, region="FR"), bool),
    (lambda text, lang: requests.is_filler(text, lang=lang), bool),
]
WORDS = """
0 00 1 06 12 31 99 999 2026 9999 1er 5e ٣ ² zéro un une deux vingt et quatre-vingts cent mille
double premier unième oh one twenty hundred thousand and second triple le the de of lundi Monday
février May dans in jours mois weeks après after avant heures h pm moins quart past demain semaine
prochaine dernier Pâques pas not non oui plus fois a b tiret § ¶ _ + / :
"""
word_salads = st.builds(
    str.join,
    st.sampled_from([" ", " ", "-", ", "]),
    st.lists(st.sampled_from(WORDS.split()), max_size=12),
)


def every_parser_answers(text, lang):
    answers = all(isinstance(parse(text, lang), kind) for parse, kind in PARSERS)
    return answers and isinstance(mask_phones(text), str)


@settings(max_examples=150)
@given(word_salads | st.text(), langs)
def test_nothing_raises(text, lang):
    assert every_parser_answers(text, lang)


@pytest.mark.parametrize("piece", ["9", "0, ", "un ", "oui ", "le 2 ", "a-", "Durand "])
@pytest.mark.parametrize("lang", LANGS)
def test_a_wall_of_text_gets_an_answer(piece, lang):
    """A pattern that backtracks without bound would run into the suite's timeout here."""
    assert every_parser_answers(piece * (1000 // len(piece)), lang)


@pytest.mark.parametrize("parse", [parse for parse, _ in PARSERS])
def test_an_unknown_language_is_an_error(parse):
    with pytest.raises(ValueError, match=f"use one of {', '.join(LANGS)}"):
        parse("ja", "de")

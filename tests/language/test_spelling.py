from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decroche.language.spelling import parse_spelling
from decroche.language.written_names import written_name
from tests.language.strategies import langs


@pytest.mark.parametrize(
    ("lang", "text", "letters"),
    [
        ("fr", "ça s'écrit D comme Daniel, U, R, A, N, D", "DURAND"),
        ("fr", "C-A-M-I, deux L, E", "CAMILLE"),
        ("fr", "double vé, E accent aigu, i grec", "WEY"),
        ("fr", "J E A N tiret L U C", "JEAN-LUC"),
        ("fr", "D-U-R, A-N-D", "DURAND"),
        ("fr", "B-E-R-N-A euh R-D-I-N", "BERNARDIN"),
        ("fr", "C-A-M-I-L-L-E M-A-R-T-I-N", "CAMILLE MARTIN"),
        ("fr", "C A M I L L E, M A R T I N", "CAMILLE MARTIN"),
        ("fr", "L, É, A. M, A, R, T, I, N.", "LEA MARTIN"),
        ("fr", "C A M I deux L E et puis M A R T I N", "CAMILLE MARTIN"),
        ("fr", "il y a un souci", None),
        ("en", "J O H N and then S M I T H", "JOHN SMITH"),
        ("en", "O apostrophe N E I double L", "O'NEILL"),
        ("en", "I need a session", None),
    ],
)
def test_parse_spelling(lang, text, letters):
    assert parse_spelling(text, lang=lang) == letters


@settings(max_examples=60)
@given(st.text(ascii_uppercase, min_size=3, max_size=14), st.sampled_from([" ", "-", ", "]), langs)
def test_one_name_spelled_evenly_is_read_back(name, pause, lang):
    assert parse_spelling(pause.join(name), lang=lang) == name


@pytest.mark.parametrize(
    ("lang", "text", "letters"),
    [
        ("en", "It's for George", None),
        ("en", "I like Mondays", None),
        ("en", "same as in March", None),
        ("fr", "lundi comme prévu", None),
        ("fr", "Roux comme la couleur", None),
        ("en", "it's G for George", "G"),
        ("en", "I for India", "I"),
        ("fr", "c'est dé comme Daniel", "D"),
        ("fr", "P comme le pape", "P"),
    ],
)
def test_only_a_letter_takes_an_example(lang, text, letters):
    assert parse_spelling(text, lang=lang) == letters


@pytest.mark.parametrize(
    ("said", "name"), [("Schmitt, S-C-H, deux T", "Schmitt"), ("Schmitt, S-C-H, deux L", None)]
)
def test_a_spelling_that_skips_to_a_double_letter(said, name):
    assert written_name(said, lang="fr") == name

from datetime import time

import pytest
from hypothesis import given

from decroche.language.times import parse_time
from decroche.language.wording import say_slot, say_time
from tests.language.strategies import langs, starts


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("fr", "huit heures et demie", "08:30"),
        ("fr", "dix heures moins le quart", "09:45"),
        ("fr", "midi et demi", "12:30"),
        ("fr", "vers trois heures", "15:00"),
        ("fr", "sept heures du soir", "19:00"),
        ("fr", "le soir, vers 7 h", "19:00"),
        ("fr", "pas 9 h, plutôt 10h15", "10:15"),
        ("fr", "je finis à 17 h donc 18 h", "18:00"),
        ("fr", "entre 10 et 12 heures", "10:00"),
        ("fr", "dans deux heures", None),
        ("fr", "25 h", None),
        ("fr", "06 39 98 12 34", None),
        ("en", "ten thirty", "10:30"),
        ("en", "Um, ten thirty, please.", "10:30"),
        ("en", "Ten, thirty.", "10:30"),
        ("en", "October 19, ten thirty", "10:30"),
        ("en", "fourteen thirty", "14:30"),
        ("en", "two thirty", "14:30"),
        ("en", "nine oh five", "09:05"),
        ("en", "quarter to nine", "08:45"),
        ("en", "half eight", "08:30"),
        ("en", "between 10 and 11 am", "10:00"),
        ("en", "2026-11-04T10:00:00", "10:00"),
        ("en", "2026-11-04", None),
        ("en", "between 10 and 12 November", None),
        ("en", "two thirty minute sessions", None),
        ("en", "oh six, 39, 98, 12, 30", None),
    ],
)
def test_parse_time(lang, text, expected):
    assert parse_time(text, lang=lang) == (expected and time.fromisoformat(expected))


@given(starts, langs)
def test_our_wording_is_read_back(start, lang):
    for text in (say_time(start.time(), lang), say_slot(start, "Mme Durand", lang)):
        assert parse_time(text, lang=lang) == start.time()

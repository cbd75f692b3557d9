"""Sentences whose every word may be known, and whose meaning is still not sure.

The grammar joins a day to the hours that follow it, and little more. A sentence of another shape
is read as well as it can be, and is then handed back whole for the model to judge.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from decroche.language.lang import Lang, words_of
from decroche.language.mentions import Mention
from decroche.language.patterns import Pattern

# The marks of an outline. A day or hours that are refused take "!" before their mark.
DAY_MARK, HOURS_MARK, TIME_MARK, ANY_HOUR_MARK, MOVE_MARK, OTHER_MARK = "DHTAMO"
REFUSED_MARK = "!"

_ANY_LANGUAGE = re.compile(
    r"^[^D]*(?<!!)[HT].*(?<!!)D.*(?<!!)(?:[HT].*(?<!!)D|D.*[HT])"  # Hours ahead of their day.
    r"|!D[^D]*A"  # A day that is an exception, and not a refusal.
    r"|A.*(?<!!)[HT].*D|A.*D.*(?<!!)[HT]|D.*A.*D.*[HT]|(?<!!)[HT].*A"  # Any hour, on some days.
    r"|D.*M"  # "Before then", with no offer to count from.
)


@dataclass(frozen=True)
class DoubtWords:
    # Searched in an outline: shapes that are misread, and words about when that govern nothing.
    unsure: Pattern


def is_unsure(text: str, marks: Sequence[Mention[str]], lang: Lang) -> bool:
    """`marks` are in reading order. With them, "pas lundi, après 17 h" is "pas !D, H"."""
    for mark in reversed(marks):
        text = text[: mark.start] + mark.value + text[mark.end :]
    return bool(_ANY_LANGUAGE.search(text) or words_of(DoubtWords, lang).unsure.search(text))

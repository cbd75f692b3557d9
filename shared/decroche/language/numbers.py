"""Spoken numbers as digits, so that every other grammar deals in digits only.

text2num gives a number's value. Its `alpha2digit` is not used to find numbers, because dictation
defeats it: it leaves "neuf heures" and "oh" as words, and reads "quatre-vingts quatre" as 84.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from decroche.language.lang import Lang, words_of
from decroche.language.mentions import Mention, gaps
from decroche.language.patterns import Pattern
from decroche.language.text import fold, fold_and_space

# A sound between two dictated digits, however the recogniser writes it.
HESITATION = r"(?:(?:h?euh|u+[mh]+|erm?)[ ,.-]+)?"
_CONTEXT_CHARS = 24


@dataclass(frozen=True)
class NumberWords:
    # One number: an `ordinal` after any `tens`, a `repeat` of what is `repeated`, a digit `padded`
    # with a zero, or else a cardinal.
    number: Pattern
    cardinal_value: Callable[[str], int]
    ordinals: dict[str, int]
    ordinal_suffix: Callable[[int], str]
    repeats: dict[str, int]
    # Words that are numbers only in some company. "_" stands for the word.
    look_alikes: dict[str, Pattern]
    # A space that may as well be a pause: "nine hundred twelve" can be 900 12.
    possible_pause: Pattern
    # Whether a text is written so that such a space may mean anything.
    may_mean_pauses: Callable[[str], bool]


def with_digits(text: str, lang: Lang) -> str:
    """Return `text` folded and single-spaced, with its numbers as digits.

    Ordinals keep a suffix ("1er", "2e", "21st"). The "un" of "un rendez-vous" and the "one" of
    "that one" stay words.
    """
    folded = fold_and_space(text)
    numbers = find_numbers(folded, lang)
    digits = [*(number.value for number in numbers), ""]
    return "".join(gap + number for gap, number in zip(gaps(folded, numbers), digits, strict=True))


def readings(text: str, lang: Lang) -> list[str]:
    """Return `with_digits`, then the less likely grouping if there is one (72, or 60 12)."""
    grammar, likely = words_of(NumberWords, lang), with_digits(text, lang)
    paused, pauses = grammar.possible_pause.subn(", ", fold(text))
    has_another = pauses and grammar.may_mean_pauses(paused)
    return [likely, with_digits(paused, lang)] if has_another else [likely]


def find_numbers(folded: str, lang: Lang) -> list[Mention[str]]:
    """Return the digits of each number that is written in words."""
    grammar = words_of(NumberWords, lang)
    matches = (match for match in grammar.number.finditer(folded) if _is_number(match, grammar))
    return [Mention(*match.span(), _digits(match, grammar)) for match in matches]


def _is_number(match: re.Match[str], grammar: NumberWords) -> bool:
    company = grammar.look_alikes.get(match[0])
    if company is None:
        return True
    before = match.string[max(0, match.start() - _CONTEXT_CHARS) : match.start()]
    after = match.string[match.end() : match.end() + _CONTEXT_CHARS]
    return bool(company.search(f"{before}_{after}"))


def _digits(match: re.Match[str], grammar: NumberWords) -> str:
    if match["ordinal"]:
        tens = grammar.cardinal_value(match["tens"]) if match["tens"] else 0
        value = tens + grammar.ordinals[match["ordinal"]]
        return f"{value}{grammar.ordinal_suffix(value)}"
    if match["repeat"]:
        return _cardinal(match["repeated"], grammar) * grammar.repeats[match["repeat"]]
    if match["padded"]:
        return "".join(_cardinal(word, grammar) for word in re.split("[- ]", match[0]))
    return _cardinal(match[0], grammar)


def _cardinal(spoken: str, grammar: NumberWords) -> str:
    return spoken if spoken.isdigit() else str(grammar.cardinal_value(spoken))

"""Phone numbers taken out of a text, so that a journal can keep the rest.

It errs towards hiding. Both languages apply at once, as a transcript may come in the wrong one.
"""

import re
from collections.abc import Sequence

from decroche.language._vocabulary import masking as vocabulary
from decroche.language._vocabulary.phones import LETTER_O, UNMISTAKABLE
from decroche.language.lang import LANGS
from decroche.language.mentions import BLANK, Mention, blank, gaps, mentions_of
from decroche.language.numbers import find_numbers
from decroche.language.text import fold

MASK = "[phone]"
_FEWEST_DIGITS = 4
_LONGEST_CORRECTION_CHARS = 48

# Digits joined to letters are an id or an ordinal, unless there are enough for a whole number.
_RUN = re.compile(
    r"(?:(?:\+|\bplus) ?|\((?=\d+\)))?(?:(?<![a-z\d])\d+(?![a-z\d])|\d{9,})"
    r"(?:[\s,.()/-]+\d+(?![a-z\d]))*"
)

# Each character of the working text, with the part of the original that it comes from.
_Traced = list[Mention[str]]


def mask_phones(text: str) -> str:
    """Return `text` with "[phone]" for each phone number or piece of one, and no other change."""
    traced = _traced_digits(text)
    runs = _phone_runs(_text_of(traced))
    places = [Mention(traced[run.start].start, traced[run.end - 1].end, "") for run in runs]
    return MASK.join(gaps(text, places))


def _traced_digits(text: str) -> _Traced:
    traced = [Mention(at, at + 1, char) for at, raw in enumerate(text) for char in fold(raw)]
    for lang in LANGS:
        for number in reversed(find_numbers(_text_of(traced), lang)):
            start, end = traced[number.start].start, traced[number.end - 1].end
            traced[number.start : number.end] = [Mention(start, end, char) for char in number.value]
    return traced


def _text_of(traced: _Traced) -> str:
    return "".join(char.value for char in traced)


def _phone_runs(text: str) -> list[Mention[str]]:
    text = _without_dates_or_times(_undisguised(text))
    runs = mentions_of(_RUN, text)
    around = gaps(text, runs)
    # A few digits alone in their turn are a number being dictated piece by piece.
    if all(map(_is_link, around)):
        return runs
    chains = _chains(runs, around)
    is_phone_talk = any(map(_is_phone, chains)) or bool(vocabulary.PHONE_TALK.search(text))
    hidden = (
        chain for chain in chains if _is_phone(chain) or _may_be_a_piece(chain, text, is_phone_talk)
    )
    return [run for chain in hidden for run in chain]


def _undisguised(text: str) -> str:
    """Undo what a recogniser made of a number. The length is kept, so places stay true."""
    text = LETTER_O.sub("0", text)
    return vocabulary.DISGUISED_PHONE.sub(lambda number: re.sub(r"\D", " ", number[0]), text)


def _without_dates_or_times(text: str) -> str:
    text = blank(text, mentions_of(vocabulary.TIMESTAMP, text))
    # In "après 18 heures 06 39 98", the 06 is no minute.
    outside_phones = blank(text, mentions_of(UNMISTAKABLE, text))
    return blank(text, mentions_of(vocabulary.DATE_OR_TIME, outside_phones))


def _chains(runs: Sequence[Mention[str]], around: Sequence[str]) -> list[list[Mention[str]]]:
    """Group the runs that only a hesitation or a correction separates."""
    chains: list[list[Mention[str]]] = []
    for run, before in zip(runs, around, strict=False):
        if chains and (_is_link(before) or (_is_phone(chains[-1]) and _is_correction(before))):
            chains[-1].append(run)
        else:
            chains.append([run])
    return chains


def _is_phone(chain: Sequence[Mention[str]]) -> bool:
    return len(_digits(chain)) >= _FEWEST_DIGITS


def _may_be_a_piece(chain: Sequence[Mention[str]], text: str, is_phone_talk: bool) -> bool:
    """A single digit is a choice, as in "le deux", and "45 ans" is a quantity."""
    digits = _digits(chain)
    if len(digits) < 2 or vocabulary.QUANTITY.match(text, chain[-1].end):
        return False
    return is_phone_talk or bool(vocabulary.PIECE.fullmatch(digits))


def _digits(chain: Sequence[Mention[str]]) -> str:
    return "".join(char for run in chain for char in run.value if char.isdigit())


def _is_link(gap: str) -> bool:
    return not re.search(rf"[\w{BLANK}]", vocabulary.LINK.sub("", gap))


def _is_correction(gap: str) -> bool:
    return len(gap) <= _LONGEST_CORRECTION_CHARS and bool(vocabulary.CORRECTION.search(gap))

"""Letters spelled out: "D comme Daniel, U, deux R", "double you, A, T"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from decroche.language.lang import LANGS, Lang, all_words, built_once, words_of
from decroche.language.mentions import Mention, mentions_of
from decroche.language.patterns import Pattern, Rewrites, either, rewrite, words
from decroche.language.text import fold

_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]{2,}|'[smdt]\b|'[ay]\b)?|'")
_NATO_ALPHABET = (
    "alpha|alfa|bravo|charlie|delta|echo|fox-?trot|golf|hotel|india|juliett?e?|kilo|lima|mike"
    "|novemb(?:er|re)|oscar|papa|quebec|romeo|sierra|tango|uniforme?|victor|whiske?y|x-?ray|yankee"
    "|zo?ulo?u"
)
# How a pause between two letters is written, the shortest first.
_PAUSES = (" ", ",", ". ", ";")
# Callers also pause inside one name, as in "D-U-R, A-N-D", so only a long run is taken for two.
_FEWEST_LETTERS_IN_A_NAME = 3
_FEWEST_LETTERS_IN_TWO_NAMES = 9

_Run = Sequence[Mention[str]]


@dataclass(frozen=True)
class SpellingWords:
    rewrites: Rewrites  # These leave one word for each letter.
    letter_names: dict[str, str]  # What a recogniser writes for a letter, if not the letter.
    # "D as in Daniel". The example is easier to hear than the letter, so its `initial` decides.
    example: Pattern
    code_words: tuple[str, ...]  # The language's own spelling alphabet, beside NATO's.

    # These are read whatever the language of the call.
    signs: dict[str, str]
    repeats: dict[str, int]


def parse_spelling(text: str, *, lang: Lang) -> str | None:
    """Return the letters spelled out, in capitals, or None. A space parts two names."""
    return max(reversed(find_spellings(text, lang)), key=len, default=None)


def find_spellings(text: str, lang: Lang) -> list[str]:
    """Return each run of letters, in capitals, with a space between two names."""
    text, examples = _one_word_a_letter(text, lang)
    said = mentions_of(_WORD, text)
    runs = [list(run) for spells, run in groupby(said, lambda w: _spells(w.value, lang)) if spells]
    # "Il y a" spells nothing, so two letters count only when they are all that was said.
    fewest = 1 if examples else 2 if runs == [said] else 3
    spelled = (_names(run, text, lang) for run in runs if any(len(w.value) == 1 for w in run))
    return [letters for letters in spelled if len(letters) >= fewest]


def split_spelling(text: str, lang: Lang) -> tuple[list[str], str]:
    """Return the words that are said, and apart from them all the letters that are spelled."""
    found = mentions_of(_WORD, _one_word_a_letter(text, lang)[0])
    said, letters = list[str](), ""
    for spells, group in groupby(found, lambda word: _spells(word.value, lang)):
        run = list(group)
        if spells and (len(run) > 2 or any(len(word.value) == 1 for word in run)):
            letters += _letters(run, lang)
        else:
            said += [word.value for word in run]
    return said, letters.lower()


def letters_by_name(names: str) -> dict[str, str]:
    """Turn "b:bee,be c:see" into a table for `SpellingWords`."""
    pairs = (entry.split(":") for entry in names.split())
    return {name: letter for letter, spellings in pairs for name in spellings.split(",")}


def _one_word_a_letter(text: str, lang: Lang) -> tuple[str, int]:
    """Also return how many letters came with an example."""
    grammar = words_of(SpellingWords, lang)
    text, examples = grammar.example.subn(r"\g<initial>", rewrite(fold(text), grammar.rewrites))
    return _code_words()[lang].sub(_initials, text), examples


def _initials(code_words: re.Match[str]) -> str:
    said = re.findall(r"x-ray|\w+", code_words[0])
    return " ".join(word if word in _repeats() else word[0] for word in said)


def _names(run: _Run, text: str, lang: Lang) -> str:
    """Cut the run in two if one pause stands out from all the others."""
    whole = _letters(run, lang)
    if len(whole) < _FEWEST_LETTERS_IN_TWO_NAMES or not whole.isalpha():
        return whole
    pauses = [_pause_length(text[before.end : after.start]) for before, after in pairwise(run)]
    cut = pauses.index(max(pauses)) + 1
    names = _letters(run[:cut], lang), _letters(run[cut:], lang)
    are_two = pauses.count(max(pauses)) == 1 and min(map(len, names)) >= _FEWEST_LETTERS_IN_A_NAME
    return " ".join(names) if are_two and "".join(names) == whole else whole


def _pause_length(gap: str) -> int:
    return max((rank for rank, mark in enumerate(_PAUSES, 1) if mark in gap), default=0)


def _spells(word: str, lang: Lang) -> bool:
    is_letter = len(word) == 1 and not word.isdigit()
    return is_letter or word in _characters()[lang] or word in _repeats()


def _letters(run: _Run, lang: Lang) -> str:
    letters, count = "", 1
    for word in (said.value for said in run):
        if word not in _repeats():
            letters += _characters()[lang].get(word, word) * count
        count = _repeats().get(word, 1)
    return letters.upper().strip(" -'")


@built_once
def _characters() -> dict[Lang, dict[str, str]]:
    """Return the letter or the sign that each word names, in a call in each language."""
    signs = {name: sign for it in all_words(SpellingWords) for name, sign in it.signs.items()}
    return {lang: words_of(SpellingWords, lang).letter_names | signs for lang in LANGS}


@built_once
def _repeats() -> dict[str, int]:
    return {word: count for it in all_words(SpellingWords) for word, count in it.repeats.items()}


@built_once
def _code_words() -> dict[Lang, Pattern]:
    """Three or more in a row spell. Fewer may be a name: Victor, Oscar Lima."""
    double = either(*(word for word, count in _repeats().items() if count == 2 and word.isalpha()))
    patterns = {}
    for lang in LANGS:
        code_word = either(_NATO_ALPHABET, *words_of(SpellingWords, lang).code_words)
        letter = words(f"(?:{double} )?{code_word}")
        patterns[lang] = re.compile(rf"{letter}(?:[ ,.;-]+{letter}){{2,}}")
    return patterns

"""Letters spelled out: "D comme Daniel, U, deux R", "double you, A, T"."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from decroche.language._vocabulary import names as vocabulary
from decroche.language.lang import Lang
from decroche.language.mentions import Mention, mentions_of
from decroche.language.text import fold

_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]{2,}|'[smdt]\b|'[ay]\b)?|'")
# Callers also pause inside one name, as in "D-U-R, A-N-D", so only a long run is taken for two.
_FEWEST_LETTERS_IN_A_NAME = 3
_FEWEST_LETTERS_IN_TWO_NAMES = 9

_Run = Sequence[Mention[str]]


def find_spellings(text: str, lang: Lang) -> list[str]:
    """Return each run of letters, in capitals, with a space between two names."""
    text, examples = _one_word_a_letter(text, lang)
    words = mentions_of(_WORD, text)
    runs = [list(run) for spells, run in groupby(words, lambda w: _spells(w.value, lang)) if spells]
    # "Il y a" spells nothing, so two letters count only when they are all that was said.
    fewest = 1 if examples else 2 if runs == [words] else 3
    spelled = (_names(run, text, lang) for run in runs if any(len(w.value) == 1 for w in run))
    return [letters for letters in spelled if len(letters) >= fewest]


def split_spelling(text: str, lang: Lang) -> tuple[list[str], str]:
    """Return the words that are said, and apart from them all the letters that are spelled."""
    words = mentions_of(_WORD, _one_word_a_letter(text, lang)[0])
    said, letters = list[str](), ""
    for spells, group in groupby(words, lambda word: _spells(word.value, lang)):
        run = list(group)
        if spells and (len(run) > 2 or any(len(word.value) == 1 for word in run)):
            letters += _letters(run, lang)
        else:
            said += [word.value for word in run]
    return said, letters.lower()


def _one_word_a_letter(text: str, lang: Lang) -> tuple[str, int]:
    """Also return how many letters came with an example."""
    text = fold(text)
    for said, meant in vocabulary.SPELLING_REWRITES[lang]:
        text = re.sub(said, meant, text)
    text, examples = vocabulary.EXAMPLE[lang].subn(r"\g<initial>", text)
    return vocabulary.CODE_WORDS[lang].sub(_initials, text), examples


def _initials(code_words: re.Match[str]) -> str:
    words = re.findall(r"x-ray|\w+", code_words[0])
    return " ".join(word if word in vocabulary.REPEATS else word[0] for word in words)


def _names(run: _Run, text: str, lang: Lang) -> str:
    """Cut the run in two if one pause stands out from all the others."""
    whole = _letters(run, lang)
    pauses = [_pause_length(text[before.end : after.start]) for before, after in pairwise(run)]
    if len(whole) < _FEWEST_LETTERS_IN_TWO_NAMES or not whole.isalpha():
        return whole
    cut = pauses.index(max(pauses)) + 1
    names = _letters(run[:cut], lang), _letters(run[cut:], lang)
    are_two = pauses.count(max(pauses)) == 1 and min(map(len, names)) >= _FEWEST_LETTERS_IN_A_NAME
    return " ".join(names) if are_two and "".join(names) == whole else whole


def _pause_length(gap: str) -> int:
    return max((rank for rank, mark in enumerate(vocabulary.PAUSES, 1) if mark in gap), default=0)


def _spells(word: str, lang: Lang) -> bool:
    is_named = word in vocabulary.LETTER_NAMES[lang] or word in vocabulary.SIGNS
    return is_named or word in vocabulary.REPEATS or (len(word) == 1 and not word.isdigit())


def _letters(run: _Run, lang: Lang) -> str:
    letters, count = "", 1
    for word in (said.value for said in run):
        if word not in vocabulary.REPEATS:
            letters += (
                vocabulary.SIGNS.get(word, vocabulary.LETTER_NAMES[lang].get(word, word)) * count
            )
        count = vocabulary.REPEATS.get(word, 1)
    return letters.upper().strip(" -'")

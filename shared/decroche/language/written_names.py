"""How to write down a name that was said, spelled, or both: "Duboi, D U B O I S" is Dubois.

Letters outweigh the word, which a recogniser can only guess at. The word still lends its accents
and its spaces, which few callers spell.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from rapidfuzz import fuzz

from decroche.language.lang import Lang, words_of
from decroche.language.names import NameWords, all_titles, sounds_like
from decroche.language.spelling import find_spellings, split_spelling
from decroche.language.text import fold

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]{2,})?")
# Three first names may all be words of a spelling alphabet: "Pierre Louis Marcel".
_PLAIN_NAME = re.compile(r"[^\W\d_]{2,}(?:[ -][^\W\d_]{2,}){0,2}")
_LAST_LETTER = re.compile(r"\b[a-z](?: \w+){0,3}[ ,.-]+$")
_TWICE = re.compile(r"^(.{3,}) \1$")
_LEAST_LIKENESS = 55


@dataclass(frozen=True)
class _Word:
    text: str
    joint: str = " "  # What joins it to the word before.


def written_name(said: str, *, lang: Lang, is_one_name: bool = True) -> str | None:
    """Return None if what is said of its letters cannot be fitted to it.

    One name is a first or a last name. In a full name, letters unlike any word are a further name.
    """
    grammar, folded = words_of(NameWords, lang), fold(said)
    remarks = [e for e in grammar.letter_remark.finditer(folded) if not _ends_a_spelling(e)]
    bare = grammar.remark.sub(" ", grammar.letter_remark.sub(_unless_spelled, folded))
    spellings = [] if _PLAIN_NAME.fullmatch(said) else _spellings(bare, lang)
    has_an_aside = is_one_name and bare != folded and bare.strip()
    if not (remarks or spellings or has_an_aside):
        return said.title() if said.isupper() else said
    words = _spoken_words(said, bare, lang)
    for letters in spellings:
        words = _respelled(words, _TWICE.sub(r"\1", letters), is_one_name, lang)
    name = "".join(each.joint + each.text for each in words).lstrip(" -")
    before, space, last = name.rpartition(" ")
    for remark in remarks:
        last = last and _as_remarked(last, remark, lang)
    return before + space + last if last else None


def _ends_a_spelling(remark: re.Match[str]) -> bool:
    """As the "double L" of "B, E, double L" does."""
    follows_a_letter = _LAST_LETTER.search(remark.string, 0, remark.start())
    return bool(follows_a_letter) and remark.start("double") == remark.start()


def _unless_spelled(remark: re.Match[str]) -> str:
    return remark[0] if _ends_a_spelling(remark) else " "


def _spellings(bare: str, lang: Lang) -> list[str]:
    if runs := find_spellings(bare, lang):
        return runs
    letters = split_spelling(bare, lang)[1]  # Too few to count in a sentence: "Li, L I".
    return [letters.upper()] if len(letters) > 1 and "." not in bare else []


def _spoken_words(said: str, bare: str, lang: Lang) -> list[_Word]:
    """Return the words that are neither letters nor remarks, as they were written."""
    left, words = Counter(split_spelling(bare, lang)[0]), []
    for word in _WORD.finditer(said):
        folded = fold(word[0])
        if left[folded] > 0 or not folded.isascii():  # No spelling holds an Ø.
            left[folded] -= 1
            words.append(_Word(word[0], "-" if said[: word.start()].endswith("-") else " "))
    return words


def _respelled(words: list[_Word], spelling: str, is_one_name: bool, lang: Lang) -> list[_Word]:
    """Put the letters in the place of the words that are most like them, or return no word."""
    letters = _letters(spelling)
    spans = {
        (start, end): _letters("".join(each.text for each in words[start:end]))
        for start, end in combinations(range(len(words) + 1), 2)
        if fold(words[start].text) not in all_titles()
    }
    start, end = max(spans, key=lambda each: fuzz.ratio(spans[each], letters), default=(0, 0))
    heard = spans.get((start, end), "")
    if heard == letters:
        return words
    if len(letters) < len(heard) - 1 and not sounds_like(letters, heard, lang=lang):
        return words if _is_part_of(letters, heard) else []  # Only a part is spelled.
    if fuzz.ratio(heard, letters) < _LEAST_LIKENESS:
        start, end = 0 if is_one_name else len(words), len(words)
    elif end - start > 1 and fold(spelling).startswith(particle := fold(words[start].text)):
        start, spelling = start + 1, spelling[len(particle) :].lstrip(" -")
    joint = words[start].joint if start < end else " "
    return [*words[:start], _Word(spelling.title(), joint), *words[end:]]


def _is_part_of(letters: str, name: str) -> bool:
    """A spelling may skip to a double letter: "Schmitt, S-C-H, deux T"."""
    skip = re.fullmatch(r"(\w+)((\w)\3)", letters)
    return letters in name or bool(skip and skip[2] in name.partition(skip[1])[2])


def _as_remarked(name: str, remark: re.Match[str], lang: Lang) -> str:
    """Apply "with two Ls" or "no E". Return nothing unless there is one way to do so."""
    letter, folded = split_spelling(remark["letter"], lang)[1], fold(name)
    if remark["double"]:
        is_so, wrong, right = letter * 2 in folded, rf"\B{letter}", letter * 2
    elif remark["single"]:
        is_so, wrong, right = letter * 2 not in folded, letter * 2, letter
    elif remark["absent"]:
        is_so, wrong, right = letter not in folded, letter, ""
    elif remark["last"]:
        is_so, wrong, right = folded.endswith(letter), r"[^aeiou]$|$", letter
    else:
        # "Dupont, with a D" is about its last letter.
        may_end_it = sounds_like(name[:-1] + letter, name, lang=lang)
        is_so = letter in (folded[1:] if may_end_it else folded)
        wrong, right = rf"ph|(?!{letter})\w", letter
    if is_so:
        return name
    edits = [
        name[: at.start()] + (right.upper() if at[0].isupper() else right) + name[at.end() :]
        for at in re.finditer(wrong, name, re.IGNORECASE)
    ]
    if remark["double"] or remark["single"]:  # It may well change the sound: Rosi, Rossi.
        return edits[0] if len(edits) == 1 else ""
    alike = [each for each in edits if sounds_like(each, name, lang=lang)]
    return alike[0] if len(alike) == 1 or (alike and remark["last"]) else ""


def _letters(text: str) -> str:
    return re.sub(r"\W", "", fold(text))

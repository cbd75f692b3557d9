"""What a column's heading means, in any of our languages.

A heading is read as a set of terms, in any order, where a term stands for all its synonyms. It is
understood only if every word is: one unknown word may be what makes a number someone else's, or a
date that of something else. The words themselves are in each language's `imports.py`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain

from rapidfuzz import fuzz, process

from decroche.imports.vocabulary import KNOWN, words

# The keys of `ImportWords.headings`. Earlier fields choose their column first, and a heading that
# may mean two fields takes the first that is free.
_FIELDS_IN_ORDER = (
    "last_name", "first_name", "birth_name", "name", "last_name name", "birth_date",
    "phone second_phone", "patient_id", "id", "no_texts", "takes_texts", "deceased", "cancelled",
    "date", "time", "date time", "end_date", "end_time", "end_time end_date", "duration",
    "all_day", "show_as", "title", "practitioner", "visit", "status",
)  # fmt: skip

_OF_PATIENT, _OF_APPOINTMENT = {"patient"}, {"appointment", "visit"}
_OF_AN_EVENT = {"date", "time", "reason", "by", "status", "notes", "flag"}
# The terms that add nothing to a field's heading. For any other field, `_OF_APPOINTMENT`.
_ALLOWED = {
    "last_name": _OF_PATIENT | {"legal"},
    "first_name": _OF_PATIENT | {"legal"},
    "phone": _OF_PATIENT | {"number", "no"},
    "deceased": _OF_PATIENT | _OF_AN_EVENT,
    "cancelled": _OF_APPOINTMENT | _OF_PATIENT | _OF_AN_EVENT,
    "duration": _OF_APPOINTMENT | {"minutes"},
    "practitioner": _OF_APPOINTMENT | {"name", "full", "last", "surname"},
    "visit": _OF_APPOINTMENT | {"name", "type"},
    "takes_texts": _OF_PATIENT | {"consent"},
    **dict.fromkeys(("name", "birth_name", "birth_date", "patient_id", "no_texts"), _OF_PATIENT),
}

# A heading with one of these words is about another person, event or thing.
_FOREIGN = KNOWN.relatives | KNOWN.offices | KNOWN.about_the_record | KNOWN.unrelated
_LONGEST = 80
_NEAR_ENOUGH, _SHORTEST_MISSPELT = 88, 7

_Terms = frozenset[str]


@dataclass(frozen=True)
class Meaning:
    fields: tuple[str, ...]
    rank: tuple[int, bool, int]
    """The lowest chooses first: "Date du RDV" before "Date", and a mobile before a landline."""
    core: _Terms
    unknown: _Terms = frozenset()
    """The words that were not understood. With any, the fields are only a possibility."""

    @property
    def says_whose(self) -> bool:
        return not self.rank[1]

    @property
    def is_a_mark(self) -> bool:
        """Whether it tells of a death or a cancellation, which do the most harm if unread."""
        return self.fields[0] in ("deceased", "cancelled")

    @property
    def is_bare(self) -> bool:
        return len(self.core) == 1 and not self.says_whose


@lru_cache(maxsize=4096)
def meaning(heading: str) -> Meaning | None:
    said = terms(heading)
    found = [
        _meaning(said, core, fields, line, position)
        for position, (core, (line, fields)) in enumerate(_known().items())
        if core <= said
    ]
    if whole := [each for each in found if not each.unknown]:
        return max(whole, key=lambda each: len(each.core))
    if said & _FOREIGN:
        found = [each for each in found if each.is_a_mark and may_hold_a_mark(heading)]
    likely = [each for each in found if _is_likely(each)]
    return min(likely, key=_how_unlikely, default=None)


def may_hold_a_mark(heading: str) -> bool:
    """Whether this column could tell of the row's own death or cancellation."""
    return terms(heading) & _FOREIGN <= KNOWN.about_the_record


def names_an_office(heading: str) -> bool:
    return bool(terms(heading) & KNOWN.offices)


def names_a_relative(heading: str) -> bool:
    return bool(terms(heading) & KNOWN.relatives)


@lru_cache(maxsize=4096)
def terms(heading: str) -> _Terms:
    """Return the term for each of its words. A word that has no synonym is its own term."""
    if len(heading) > _LONGEST:
        return frozenset()
    spaced = words(re.sub(r"(?<=[a-zé])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", heading))
    for idiom, replacement in KNOWN.idioms:
        spaced = re.sub(idiom, replacement, spaced)
    found = (_vocabulary().get(each, each) for word in spaced.split() for each in _parts(word))
    return frozenset(found) - KNOWN.fillers


def _meaning(
    said: _Terms, core: _Terms, fields: tuple[str, ...], line: int, position: int
) -> Meaning:
    unknown = said - core - _ALLOWED.get(fields[0], _OF_APPOINTMENT)
    unknown |= said & {"child"}  # The patient, or the patient's child.
    says_whose = said & (_OF_PATIENT | _OF_APPOINTMENT) and "phone" not in fields
    return Meaning(fields, (line, not says_whose, position), core, unknown)


def _is_likely(found: Meaning) -> bool:
    if found.core in map(terms, KNOWN.vague_headings):
        return False
    if found.fields == ("practitioner",):
        return not found.unknown & {"id", "phone", "mobile", "first", "forename", "number"}
    return not found.unknown & {"practitioner", "doctor"}


def _how_unlikely(found: Meaning) -> tuple[bool, bool, int, int]:
    return not found.is_a_mark, "child" in found.core, -len(found.core), found.rank[0]


def _parts(word: str) -> list[str]:
    """Split known words that were run together, as in BIRTHDATE, or respell a misspelt one."""
    if word in _vocabulary():
        return [word]
    if parts := next(_cuts(word), None):
        return parts
    near = process.extractOne(word, list(_vocabulary()), scorer=fuzz.ratio)
    is_misspelt = near and near[1] >= _NEAR_ENOUGH and len(near[0]) >= _SHORTEST_MISSPELT
    return [near[0] if near and is_misspelt else word]


def _cuts(word: str) -> Iterator[list[str]]:
    if not word:
        yield []
    for length in range(len(word), 1, -1):
        head = word[:length]
        if head in _vocabulary() and (length > 2 or head in KNOWN.joining_words):
            yield from ([head, *rest] for rest in _cuts(word[length:]))


@cache
def _vocabulary() -> dict[str, str]:
    """Return the term of every known word."""
    in_headings = words(" ".join(chain(*KNOWN.headings.values()))).split()
    plain = {each: each for each in sorted({*in_headings, *KNOWN.fillers, *_FOREIGN})}
    return plain | {word: term for term, some in KNOWN.synonyms.items() for word in sorted(some)}


@cache
def _known() -> dict[_Terms, tuple[int, tuple[str, ...]]]:
    known: dict[_Terms, tuple[int, tuple[str, ...]]] = {}
    for line, fields in enumerate(_FIELDS_IN_ORDER):
        for heading in ", ".join(KNOWN.headings[fields]).split(", "):
            known.setdefault(terms(heading), (line, tuple(fields.split())))
    return known

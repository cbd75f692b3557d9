"""Finds a clinic's patients by name, number or birth date.

No store can search through misspellings, and reading every patient for each search would be slow
and dear. So a process reads them once, and then only those saved since its last search.

A clinic's patients in memory, arranged to be found from what staff half remember.
"""

import asyncio
import datetime as dt
import heapq
import re
from collections import defaultdict
from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA
from rapidfuzz.fuzz import ratio

from decroche.clock import Clock, system_clock
from decroche.language.birth_dates import parse_birth_date
from decroche.language.lang import LANGS
from decroche.language.names import sounds_like
from decroche.language.text import fold
from decroche.records.patient import Patient, Patients
from decroche.storage.documents import Store

# A patient is stamped before the commit, and by another machine's clock.
_TIME_FOR_A_WRITE_TO_LAND = dt.timedelta(seconds=30)
# For the patients that come with no fresh stamp: from a backup, or from an older release.
_LIFE_OF_AN_INDEX = dt.timedelta(hours=12)
_LONGEST_TEXT = 200


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    id: str
    first_name: str
    surnames: tuple[str, ...]
    order: str
    words: frozenset[str]
    phones: str
    born: str
    """DDMMYYYY, or empty."""
    distinct_from: tuple[str, ...]


class NameIndex:
    def __init__(self) -> None:
        self._cards: dict[str, Card] = {}
        self._bearers: defaultdict[str, set[str]] = defaultdict(set)

    def put(self, patient: Patient) -> None:
        self.remove(patient.id)
        self._cards[patient.id] = card = card_of(patient)
        for word in card.words:
            self._bearers[word].add(patient.id)

    def remove(self, patient_id: str) -> None:
        card = self._cards.pop(patient_id, None)
        for word in card.words if card else ():
            self._bearers[word].discard(patient_id)
            if not self._bearers[word]:
                del self._bearers[word]

    def cards(self) -> list[Card]:
        return list(self._cards.values())

    def best(self, text: str, limit: int) -> list[str]:
        """Return the ids of the patients whom every part of the text fits, the closest first."""
        text = fold(text)
        costs = self._fitting(text) or self._born_on_day_in_words(text)
        return heapq.nsmallest(limit, costs, lambda each: (costs[each], self._cards[each].order))

    def _fitting(self, text: str) -> dict[str, int]:
        words = _WORD.findall(text)[:_MOST_WORDS]
        words = [each for each in words[:1] if each not in _TITLES or len(words) == 1] + words[1:]
        parts = [self._named(each) for each in words]
        parts += [self._born(*each) for each in _DATE.findall(text)[:1]]
        digits = re.sub(r"\(0\)|\D", "", _DATE.sub("", text))
        if digits:
            parts.append(self._numbered(digits))
        shared = set(parts[0]).intersection(*parts[1:]) if parts else set()
        return {each: sum(part[each] for part in parts) for each in shared}

    def _named(self, typed: str) -> dict[str, int]:
        known = list(self._bearers)
        slips = 0 if len(typed) < 4 else 1 if len(typed) < 7 else 2
        near = process.extract(typed, known, scorer=OSA.distance, score_cutoff=slips, limit=None)
        words = {word: _SLIP * int(distance) for word, distance, _ in near}
        words |= dict.fromkeys(_said_alike(typed, known), _SLIP)
        words |= {word: _BEGINNING for word in known if word.startswith(typed)}
        if typed in words:
            words[typed] = _EXACT
        dearest_first = sorted(words, key=words.__getitem__, reverse=True)
        return {each: words[word] for word in dearest_first for each in self._bearers[word]}

    def _born(self, day: str, month: str, year: str) -> dict[str, int]:
        if len(day) == 4:
            day, year = year, day
        begins = f"{day:0>2}{month:0>2}"
        cards = self._cards.items()
        return {i: _EXACT for i, c in cards if c.born.startswith(begins) and c.born.endswith(year)}

    def _numbered(self, digits: str) -> dict[str, int]:
        """Part of a phone number, a year of birth, or a birth date without separators."""
        if len(digits) < _FEWEST_DIGITS:
            return {}
        dialled = digits.lstrip("0") if len(digits) > _FEWEST_DIGITS else digits
        return {
            patient_id: _EXACT
            for patient_id, card in self._cards.items()
            if (dialled and dialled in card.phones) or digits in (card.born, card.born[4:])
        }

    def _born_on_day_in_words(self, text: str) -> dict[str, int]:
        if re.fullmatch(r"\s*\w+ \w+,? \d{4}\s*", text):
            for lang in LANGS:
                if day := parse_birth_date(text, lang=lang, today=dt.datetime.now(dt.UTC).date()):
                    return self._born(str(day.day), str(day.month), str(day.year))
        return {}


@dataclass
class _Shelf:
    index: NameIndex = field(default_factory=NameIndex)
    built_at: dt.datetime | None = None
    read_at: dt.datetime | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class PatientSearch:
    """One for each process."""

    def __init__(self, store: Store, clock: Clock = system_clock) -> None:
        self._store = store
        self._clock = clock
        self._shelves: defaultdict[str, _Shelf] = defaultdict(_Shelf)

    async def find(self, clinic_id: str, text: str, limit: int) -> list[Patient]:
        """The closest first. Each is read afresh, so nobody erased is ever returned."""
        if not text.strip():
            return []
        patients = Patients(self._store, clinic_id)
        index = await self._up_to_date(self._shelves[clinic_id], patients)
        while True:
            ids = index.best(text[:_LONGEST_TEXT], limit)
            found = await patients.among(ids)
            if len(found) == len(ids):
                return [found[each] for each in ids]
            for gone in set(ids) - set(found):
                index.remove(gone)

    async def cards(self, clinic_id: str) -> list[Card]:
        """Everyone, and perhaps some whom another process has removed."""
        patients = Patients(self._store, clinic_id)
        return (await self._up_to_date(self._shelves[clinic_id], patients)).cards()

    def forget(self, clinic_id: str, patient_id: str) -> None:
        self._shelves[clinic_id].index.remove(patient_id)

    async def _up_to_date(self, shelf: _Shelf, patients: Patients) -> NameIndex:
        async with shelf.lock:
            now = self._clock()
            if shelf.read_at and shelf.built_at and now - shelf.built_at < _LIFE_OF_AN_INDEX:
                for each in await patients.saved_since(shelf.read_at - _TIME_FOR_A_WRITE_TO_LAND):
                    shelf.index.put(each)
            else:
                index = NameIndex()
                async for each in patients.everyone():
                    index.put(each)
                shelf.index, shelf.built_at = index, now
            shelf.read_at = now
            return shelf.index


_WORD = re.compile(r"[^\W\d_]+")
_DATE = re.compile(r"(?<![\d./-])(\d{4}|\d\d?)[./-](\d\d?)[./-](\d{4}|\d\d?)(?![\d./-])")
_TITLES = frozenset({"m", "mme", "mlle", "monsieur", "madame", "mr", "mrs", "ms", "miss", "dr"})
_FEWEST_DIGITS = 4
_MOST_WORDS = 6
_WORDS_TRIED_BY_SOUND = 100
# What a word costs. The patients whose words cost least come first.
_EXACT, _BEGINNING, _SLIP = 0, 1, 2


def _said_alike(typed: str, known: list[str]) -> list[str]:
    """Filip is five slips from Philippe. Only the nearest are tried, as sound is slow."""
    if len(typed) < 3:
        return []
    near = process.extract(typed, known, scorer=ratio, limit=_WORDS_TRIED_BY_SOUND)
    return [word for word, _, _ in near if any(sounds_like(typed, word, lang=e) for e in LANGS)]


def card_of(patient: Patient) -> Card:
    last, first, birth = map(
        fold, (patient.last_name, patient.first_name, patient.birth_name or "")
    )
    names = [_WORD.findall(each) for each in (last, first, birth)]
    # "Le Goff" is also typed "Legoff", and "N'Diaye" "Ndiaye".
    words = {word for name in names for word in (*name, "".join(name)) if word}
    born = f"{patient.birth_date:%d%m%Y}" if patient.birth_date else ""
    phones = f"{patient.phone} {patient.second_phone or ''}"
    order = f"{last} {first} {patient.id}"
    last, first, birth = map(" ".join, names)
    surnames = (last, birth) if birth else (last,)
    return Card(
        patient.id, first, surnames, order, frozenset(words), phones, born, patient.distinct_from
    )

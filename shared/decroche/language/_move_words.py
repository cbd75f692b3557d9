"""The two ends of a move. Both are in the sentence, so only its small words give the direction."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from decroche.language._details import Details, Schedule
from decroche.language._slot_words import find_dates_with_months, find_lone_parts_of_day
from decroche.language._vocabulary import changes as vocabulary
from decroche.language.lang import Lang
from decroche.language.mentions import Mention, gaps
from decroche.language.times import find_times, is_within


@dataclass(frozen=True)
class _Word:
    kind: Literal["day", "time", "practitioner", "other"]
    fits_old: bool
    fits_new: bool


_Words = Sequence[Mention[_Word]]
_Names = Sequence[Mention[str]]


def hear_move(text: str, details: Details, old: _Names, new: _Names, lang: Lang) -> Schedule:
    """`old` and `new` are where each practitioner was named, before names were blanked."""
    previous = details.previous or details.start
    said = [*_moments(text, previous, details.start, lang), *_practitioners(old, new)]
    said.sort(key=lambda word: word.start)
    if all(word.value.kind == "practitioner" and word.value.fits_new for word in said):
        return Schedule()
    lead_ins = gaps(text, said)
    ways = [
        Schedule([*said, *marks], _is_complete(origin, destination, details))
        for origin, destination, marks in _splits(said, lead_ins, lang)
        if all(word.value.fits_old for word in origin)
        and all(word.value.fits_new for word in destination)
    ]
    return max(ways, key=lambda way: way.is_complete, default=Schedule(has_conflict=True))


def _moments(text: str, old: datetime, new: datetime, lang: Lang) -> _Words:
    days = [
        (
            it,
            _Word(
                "day" if it.value.day else "other", *map(it.value.fits, (old.date(), new.date()))
            ),
        )
        for it in find_dates_with_months(text, lang)
    ]
    times = [
        (it, _Word("time", it.value.fits(old.time(), lang), it.value.fits(new.time(), lang)))
        for it in find_times(text, lang)
    ]
    parts = [
        (it, _Word("other", is_within(old.time(), it.value), is_within(new.time(), it.value)))
        for it in find_lone_parts_of_day(text, lang)
    ]
    return [Mention(place.start, place.end, word) for place, word in [*days, *times, *parts]]


def _practitioners(old: _Names, new: _Names) -> _Words:
    return [
        Mention(name.start, name.end, _Word("practitioner", name in old, name in new))
        for name in {*old, *new}
    ]


def _splits(
    said: _Words, lead_ins: Sequence[str], lang: Lang
) -> list[tuple[_Words, _Words, list[Mention[str]]]]:
    """Return each way to read an origin and a destination, with any "instead of" between them."""
    moments = [at for at, word in enumerate(said) if word.value.kind != "practitioner"] or [0]

    def leads(pattern: re.Pattern[str], at: int) -> re.Match[str] | None:
        return pattern.search(lead_ins[at])

    towards, away = vocabulary.TOWARDS[lang], vocabulary.AWAY_FROM[lang]
    splits: list[tuple[_Words, _Words, list[Mention[str]]]] = []
    if not leads(away, moments[0]):
        splits.append(([], said, []))
    for cut in moments[1:]:
        if leads(towards, cut) and not leads(towards, moments[0]):
            splits.append((said[:cut], said[cut:], []))
        elif (mark := leads(away, cut)) and leads(towards, moments[0]):
            instead = Mention(said[cut].start - len(mark[0]), said[cut].start, mark[0])
            splits.append((said[cut:], said[:cut], [instead]))
    return splits


def _is_complete(origin: _Words, destination: _Words, details: Details) -> bool:
    old, new = ({word.value.kind for word in side} for side in (origin, destination))
    # What does not change need not be said twice.
    if details.previous and details.previous.date() == details.start.date():
        old, new = old | (new & {"day"}), new | (old & {"day"})
    if any(word.value.kind == "practitioner" and word.value.fits_new for word in origin):
        new.add("practitioner")
    is_origin_said = details.previous is None or {"day", "time"} <= old
    return is_origin_said and {"day", "time", "practitioner"} <= new

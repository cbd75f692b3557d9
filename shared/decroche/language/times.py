"""Times of day as callers say them, on the 12-hour or the 24-hour clock."""

import re
from dataclasses import dataclass
from datetime import time
from typing import Literal, cast

from decroche.language._vocabulary import times as vocabulary
from decroche.language._vocabulary.phones import UNMISTAKABLE
from decroche.language.lang import Lang
from decroche.language.mentions import Mention, blank, mentions_of, without_overlaps
from decroche.language.numbers import with_digits
from decroche.language.preferences import refused, wanted

PartOfDay = Literal["morning", "afternoon", "evening"]

# Late afternoon and early evening are the same hours to many callers.
_HOURS: dict[PartOfDay, range] = {
    "morning": range(12),
    "afternoon": range(12, 19),
    "evening": range(17, 24),
}
_OTHER_HALF: dict[PartOfDay, PartOfDay] = {"morning": "afternoon", "afternoon": "morning"}
_DAY_MINUTES = 24 * 60


@dataclass(frozen=True)
class SpokenTime:
    likely: time
    # Twelve hours from `likely`, when nothing said rules it out.
    otherwise: time | None

    def fits(self, actual: time, lang: Lang) -> bool:
        # A French speaker who means 19 h says so; an English one says "seven".
        options = (self.likely, self.otherwise) if lang == "en" else (self.likely,)
        return time(actual.hour, actual.minute) in options


def parse_time(text: str, *, lang: Lang) -> time | None:
    """Return the time asked for. A bare 1 to 6 o'clock is in the afternoon."""
    text = with_digits(text, lang)
    choices = wanted(text, find_times(text, lang), lang)
    if not choices:
        return None
    spoken, part = choices[0].value, _part_named(text, lang)
    if part and spoken.otherwise and is_within(spoken.otherwise, part):
        return spoken.otherwise
    return spoken.likely


def parse_part_of_day(text: str, *, lang: Lang) -> PartOfDay | None:
    """Return the part of the day asked for. "Pas le matin" alone asks for the afternoon."""
    text = with_digits(text, lang)
    if part := _part_named(text, lang):
        return part
    ruled_out = {part.value for part in refused(text, find_parts_of_day(text, lang), lang)}
    left = {_OTHER_HALF[part] for part in ruled_out if part in _OTHER_HALF} - ruled_out
    return left.pop() if left else None


def is_within(moment: time, part: PartOfDay) -> bool:
    return moment.hour in _HOURS[part]


def find_times(text: str, lang: Lang) -> list[Mention[SpokenTime]]:
    """Return every clock time in a text that has been through `with_digits`."""
    text = blank(text, mentions_of(UNMISTAKABLE, text))
    text = blank(text, mentions_of(vocabulary.DURATION[lang], text))
    matches = (match for pattern in vocabulary.TIMES[lang] for match in pattern.finditer(text))
    return without_overlaps(
        Mention(*match.span("clock" if "clock" in match.re.groupindex else 0), spoken)
        for match in matches
        if (spoken := _read(match))
    )


def find_parts_of_day(text: str, lang: Lang) -> list[Mention[PartOfDay]]:
    """Return every part of the day, greetings aside, in a text from `with_digits`."""
    text = blank(text, mentions_of(vocabulary.GREETING[lang], text))
    matches = vocabulary.PARTS_OF_DAY[lang].finditer(text)
    return [Mention(*match.span(), cast(PartOfDay, match.lastgroup)) for match in matches]


def _part_named(text: str, lang: Lang) -> PartOfDay | None:
    choices = wanted(text, find_parts_of_day(text, lang), lang)
    return choices[0].value if choices else None


def _read(match: re.Match[str]) -> SpokenTime | None:
    said = {name: value for name, value in match.groupdict().items() if value}
    hours, minutes = _possible_hours(said), _minutes_past(said)
    if not hours or abs(minutes) > 59:
        return None
    likely, *others = (time(*divmod((hour * 60 + minutes) % _DAY_MINUTES, 60)) for hour in hours)
    return SpokenTime(likely, others[0] if others else None)


def _possible_hours(said: dict[str, str]) -> list[int]:
    """Return what the hour may be on the 24-hour clock, the likelier first."""
    if said["hour"] in vocabulary.NAMED_HOURS:
        return [vocabulary.NAMED_HOURS[said["hour"]]]
    hour = int(said["hour"])
    if hour > 12:
        return [hour] if hour < 24 else []
    if "am" in said or "pm" in said:
        return [hour % 12 + (12 if "pm" in said else 0)]
    if hour in (0, 12) or (said["hour"].startswith("0") and "minute" in said):
        return [hour]
    return [hour + 12, hour] if hour in vocabulary.HOURS_TAKEN_FOR_AFTERNOON else [hour, hour + 12]


def _minutes_past(said: dict[str, str]) -> int:
    spoken = said.get("minute") or said.get("fraction") or said.get("back") or "0"
    minutes = vocabulary.NAMED_MINUTES.get(spoken) or int(spoken)
    return -minutes if "back" in said else minutes

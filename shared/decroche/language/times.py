"""Times of day as callers say them, on the 12-hour or the 24-hour clock."""

from dataclasses import dataclass
from datetime import time
from typing import Literal, cast

from decroche.language.lang import Lang, words_of
from decroche.language.mentions import Mention, blank, mentions_of, without_overlaps
from decroche.language.numbers import with_digits
from decroche.language.patterns import Pattern, named_groups
from decroche.language.phones import without_phones
from decroche.language.preferences import wanted

PartOfDay = Literal["morning", "afternoon", "evening"]

# No clinic opens at three in the morning.
HOURS_TAKEN_FOR_AFTERNOON = range(1, 7)

# Parts of each language's patterns.
HOUR = r"(?<!\d[:./-])(?P<hour>\d\d?)"
MINUTE = r"(?P<minute>[0-5]\d)"
ISO_TIME = rf"\d{{4}}-\d\d-\d\d[t ](?P<clock>(?P<hour>\d\d):{MINUTE})[\d:.+z-]*"

# Late afternoon and early evening are the same hours to many callers.
_HOURS: dict[PartOfDay, range] = {
    "morning": range(12),
    "afternoon": range(12, 19),
    "evening": range(17, 24),
}
_DAY_MINUTES = 24 * 60


@dataclass(frozen=True)
class TimeWords:
    # Each gives an `hour`, and may give `am` or `pm`, and a `minute`, a `fraction` or minutes
    # `back` from the hour. A group `clock` marks the time itself within a longer match.
    times: list[Pattern]
    named_hours: dict[str, int]
    named_minutes: dict[str, int]
    has_12_hour_clock: bool  # Whether a bare "seven" may be 19:00.
    duration: Pattern
    parts_of_day: Pattern  # With a group for each `PartOfDay`.
    greeting: Pattern  # Names a part of the day, and asks for none.


@dataclass(frozen=True)
class SpokenTime:
    likely: time
    # Twelve hours from `likely`, when nothing said rules it out.
    otherwise: time | None
    has_12_hour_clock: bool

    def fits(self, actual: time) -> bool:
        options = (self.likely, self.otherwise) if self.has_12_hour_clock else (self.likely,)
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


def is_within(moment: time, part: PartOfDay) -> bool:
    return moment.hour in _HOURS[part]


def find_times(text: str, lang: Lang) -> list[Mention[SpokenTime]]:
    """Return every clock time in a text that has been through `with_digits`."""
    grammar, text = words_of(TimeWords, lang), without_phones(text)
    text = blank(text, mentions_of(grammar.duration, text))
    return without_overlaps(
        Mention(*match.span("clock" if "clock" in pattern.groupindex else 0), spoken)
        for pattern in grammar.times
        for match in pattern.finditer(text)
        if (spoken := _read(named_groups(match), grammar))
    )


def find_lone_parts_of_day(text: str, lang: Lang) -> list[Mention[PartOfDay]]:
    """Return the parts of the day, except those that belong to a time: "8 h du soir"."""
    parts = find_parts_of_day(text, lang)
    times = find_times(text, lang) if parts else []
    return [part for part in parts if not any(map(part.overlaps, times))]


def find_parts_of_day(text: str, lang: Lang) -> list[Mention[PartOfDay]]:
    grammar = words_of(TimeWords, lang)
    matches = grammar.parts_of_day.finditer(blank(text, mentions_of(grammar.greeting, text)))
    return [Mention(*match.span(), cast(PartOfDay, match.lastgroup)) for match in matches]


def _part_named(text: str, lang: Lang) -> PartOfDay | None:
    choices = wanted(text, find_parts_of_day(text, lang), lang)
    return choices[0].value if choices else None


def _read(said: dict[str, str], grammar: TimeWords) -> SpokenTime | None:
    hours = _possible_hours(said, grammar)
    spoken = said.get("minute") or said.get("fraction") or said.get("back") or "0"
    minutes = (grammar.named_minutes.get(spoken) or int(spoken)) * (-1 if "back" in said else 1)
    if not hours or abs(minutes) > 59:
        return None
    likely, *others = (time(*divmod((hour * 60 + minutes) % _DAY_MINUTES, 60)) for hour in hours)
    return SpokenTime(likely, others[0] if others else None, grammar.has_12_hour_clock)


def _possible_hours(said: dict[str, str], grammar: TimeWords) -> list[int]:
    """Return what the hour may be on the 24-hour clock, the likelier first."""
    if said["hour"] in grammar.named_hours:
        return [grammar.named_hours[said["hour"]]]
    hour = int(said["hour"])
    if hour > 12:
        return [hour] if hour < 24 else []
    if "am" in said or "pm" in said:
        return [hour % 12 + (12 if "pm" in said else 0)]
    if hour in (0, 12) or (said["hour"].startswith("0") and "minute" in said):
        return [hour]
    return [hour + 12, hour] if hour in HOURS_TAKEN_FOR_AFTERNOON else [hour, hour + 12]

"""Dates that can be read without knowing today's, often said in part: "lundi", "October 19th"."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime

from decroche.language.lang import Lang, all_words, words_of
from decroche.language.mentions import Mention, blank, without_overlaps
from decroche.language.patterns import Pattern, either, named_groups
from decroche.language.phones import without_phones
from decroche.language.text import fold
from decroche.language.times import find_lone_parts_of_day, find_times, is_within

# Parts of each language's patterns.
DAY = r"(?P<day>\d\d?)"
NO_MORE_DIGITS = r"(?![ .,/:-]?\d)"
OPTIONAL_YEAR = (
    r"(?:,? (?P<year>(?:19|20)\d\d|20 [2-4]\d)(?![ .-]?\d\d\b(?![:.]\d| ?h| [ap]\.?m)))?"
)
ISO_DATE = rf"(?P<year>\d{{4}})-(?P<month>\d\d)-{DAY}(?:t[\d:.+§z-]*)?"
SLASHED_DATE = rf"(?<!/){DAY}/(?P<month>\d\d?)(?:/(?P<year>\d{{4}}|\d\d))?"
DOTTED_DATE = rf"(?<![.-]){DAY}[.-](?P<month>\d\d?)[.-](?P<year>(?:19|20)\d\d)"


@dataclass(frozen=True)
class DateWords:
    weekdays: dict[str, int]
    months: dict[str, int]
    day_suffix: str  # What may follow the digits of a day: the "th" of "4th".
    dates: list[Pattern]  # Each gives some of `weekday`, `day`, `month` and `year`.
    relative_day: Pattern  # Tells nothing without today's date: "tomorrow".


@dataclass(frozen=True)
class SpokenDate:
    """The parts of a date that were said. They may describe no real day."""

    weekday: int | None = None
    day: int | None = None
    month: int | None = None
    year: int | None = None

    def fits(self, actual: date) -> bool:
        return (
            self.weekday in (None, actual.weekday())
            and self.day in (None, actual.day)
            and self.month in (None, actual.month)
            and self.year in (None, actual.year)
        )


@dataclass(frozen=True)
class SlotMentions:
    """The days and times of a text, compared with one slot."""

    fitting: list[Mention[object]]
    has_day_of_month: bool
    has_time: bool
    has_conflict: bool


def find_dates(text: str, lang: Lang) -> list[Mention[SpokenDate]]:
    """Return every weekday and calendar date in a text that has been through `with_digits`."""
    grammar, text = words_of(DateWords, lang), blank(without_phones(text), find_times(text, lang))
    return without_overlaps(
        Mention(*match.span(), _read(named_groups(match), grammar))
        for pattern in grammar.dates
        for match in pattern.finditer(text)
    )


def find_dates_with_months(text: str, lang: Lang) -> list[Mention[SpokenDate]]:
    """Return the dates, with the month that a listener supplies: "du 20 au 27 novembre"."""
    dates = find_dates(text, lang)
    completed = []
    for at, said in enumerate(dates):
        nearest = (it.value.month for it in [*dates[at:], *reversed(dates[:at])] if it.value.month)
        month = next(nearest, None) if said.value.day else None
        completed.append(said.with_value(replace(said.value, month=month)))
    return completed


def find_slot_words(text: str, start: datetime, lang: Lang) -> SlotMentions:
    """Compare the dates and times in a text from `with_digits` with a slot's local `start`."""
    dates, times = find_dates(text, lang), find_times(text, lang)
    parts = find_lone_parts_of_day(text, lang)
    right_dates = [said for said in dates if said.value.fits(start.date())]
    right_times = [said for said in times if said.value.fits(start.time())]
    right_parts = [said for said in parts if is_within(start.time(), said.value)]
    fitting: list[Mention[object]] = [*right_dates, *right_times, *right_parts]
    return SlotMentions(
        fitting=fitting,
        has_day_of_month=any(said.value.day for said in right_dates),
        has_time=bool(right_times),
        has_conflict=len(fitting) < len(dates) + len(times) + len(parts),
    )


def numbers_by_name(names: Mapping[int, str]) -> dict[str, int]:
    """Turn Babel's names of the weekdays or the months into a table for `DateWords`."""
    return {fold(name): number for number, name in names.items()}


def any_day_suffix() -> str:
    """Return the text of a pattern for the suffix of a day, in any language, or for none."""
    return either(*(grammar.day_suffix for grammar in all_words(DateWords))) + "?"


def _read(said: dict[str, str], grammar: DateWords) -> SpokenDate:
    month, year = said.get("month"), said.get("year", "").replace(" ", "")
    return SpokenDate(
        weekday=grammar.weekdays[said["weekday"]] if "weekday" in said else None,
        day=int(said["day"]) if "day" in said else None,
        month=(grammar.months.get(month) or int(month)) if month else None,
        year=int(year) + (2000 if len(year) == 2 else 0) if year else None,
    )

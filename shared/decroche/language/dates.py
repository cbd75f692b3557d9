"""Dates as they are said, often in part: "lundi", "le 19", "October 19th"."""

import re
from dataclasses import dataclass
from datetime import date

from decroche.language._vocabulary import calendar as vocabulary
from decroche.language._vocabulary.phones import UNMISTAKABLE
from decroche.language.lang import Lang
from decroche.language.mentions import Mention, blank, mentions_of, without_overlaps
from decroche.language.times import find_times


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


def find_dates(text: str, lang: Lang) -> list[Mention[SpokenDate]]:
    """Return every weekday and calendar date in a text that has been through `with_digits`."""
    text = without_times_or_phones(text, lang)
    matches = (match for pattern in vocabulary.DATES[lang] for match in pattern.finditer(text))
    return without_overlaps(Mention(*match.span(), _read(match, lang)) for match in matches)


def without_times_or_phones(text: str, lang: Lang) -> str:
    return blank(text, [*find_times(text, lang), *mentions_of(UNMISTAKABLE, text)])


def _read(match: re.Match[str], lang: Lang) -> SpokenDate:
    weekday, day, month, year = map(match.groupdict().get, ("weekday", "day", "month", "year"))
    return SpokenDate(
        weekday=vocabulary.WEEKDAYS[lang][weekday] if weekday else None,
        day=int(day) if day else None,
        month=(vocabulary.MONTHS[lang].get(month) or int(month)) if month else None,
        year=_full_year(year.replace(" ", "")) if year else None,
    )


def _full_year(digits: str) -> int:
    return int(digits) + (2000 if len(digits) == 2 else 0)

"""The words of a sentence that speak of a day or a time, sorted by whether they fit one slot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from decroche.language.dates import SpokenDate, find_dates
from decroche.language.lang import Lang
from decroche.language.mentions import Mention
from decroche.language.times import PartOfDay, find_parts_of_day, find_times, is_within


@dataclass(frozen=True)
class SlotWords:
    fitting: list[Mention[object]]
    has_day_of_month: bool
    has_time: bool
    has_conflict: bool


def find_slot_words(text: str, start: datetime, lang: Lang) -> SlotWords:
    """Compare the dates and times in a text from `with_digits` with a slot's local `start`."""
    dates, times = find_dates(text, lang), find_times(text, lang)
    parts = _lone_parts_of_day(text, times, lang)
    right_dates = [said for said in dates if said.value.fits(start.date())]
    right_times = [said for said in times if said.value.fits(start.time(), lang)]
    right_parts = [said for said in parts if is_within(start.time(), said.value)]
    fitting: list[Mention[object]] = [*right_dates, *right_times, *right_parts]
    return SlotWords(
        fitting=fitting,
        has_day_of_month=any(said.value.day for said in right_dates),
        has_time=bool(right_times),
        has_conflict=len(fitting) < len(dates) + len(times) + len(parts),
    )


def find_dates_with_months(text: str, lang: Lang) -> list[Mention[SpokenDate]]:
    """Return the dates, with the month that a listener supplies: "du 20 au 27 novembre"."""
    dates = find_dates(text, lang)
    completed = []
    for at, said in enumerate(dates):
        nearest = (it.value.month for it in [*dates[at:], *reversed(dates[:at])] if it.value.month)
        month = next(nearest, None) if said.value.day else None
        completed.append(Mention(said.start, said.end, replace(said.value, month=month)))
    return completed


def find_lone_parts_of_day(text: str, lang: Lang) -> list[Mention[PartOfDay]]:
    return _lone_parts_of_day(text, find_times(text, lang), lang)


def _lone_parts_of_day(
    text: str, times: Sequence[Mention[object]], lang: Lang
) -> list[Mention[PartOfDay]]:
    """The "du soir" of "8 h du soir" is judged with its time."""
    return [part for part in find_parts_of_day(text, lang) if not any(map(part.overlaps, times))]

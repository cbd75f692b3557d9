"""Kinds of value that routes take from a URL or a form."""

import datetime as dt
from typing import Annotated

from pydantic import AfterValidator

from decroche.records.collections import is_record_id


def plausible_day(day: dt.date) -> dt.date:
    """Near the ends of the calendar, even adding a week overflows."""
    if not 1900 <= day.year <= 2200:
        raise ValueError("give a year between 1900 and 2200")
    return day


def _checked_id(text: str) -> str:
    if not is_record_id(text):
        raise ValueError("not an id")
    return text


Day = Annotated[dt.date, AfterValidator(plausible_day)]
RecordId = Annotated[str, AfterValidator(_checked_id)]

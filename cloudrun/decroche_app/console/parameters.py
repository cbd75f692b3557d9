"""Kinds of value that routes take from a URL or a form.

Some whole days on the clinic's calendar, for a screen that pages through time.

Lets a form say which version of a record it showed, so that nobody acts on one unseen.
"""

import datetime as dt
import hashlib
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, BaseModel

from decroche.records.clinic import Clinic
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


_DAY = dt.timedelta(days=1)


@dataclass(frozen=True)
class Period:
    clinic: Clinic
    last: dt.date
    length: int

    @property
    def days(self) -> list[dt.date]:
        return [self.first + _DAY * each for each in range(self.length)]

    @property
    def first(self) -> dt.date:
        return self.earlier + _DAY

    @property
    def start(self) -> dt.datetime:
        return dt.datetime.combine(self.first, dt.time.min, self.clinic.zone)

    @property
    def end(self) -> dt.datetime:
        return dt.datetime.combine(self.last + _DAY, dt.time.min, self.clinic.zone)

    @property
    def earlier(self) -> dt.date:
        """The last day of the period before."""
        return self.last - _DAY * self.length

    @property
    def later(self) -> dt.date:
        return self.last + _DAY * self.length


def fingerprint(record: BaseModel, *ignored: str) -> str:
    content = ascii(record.model_dump(mode="json", exclude=set(ignored)))
    return hashlib.sha256(content.encode()).hexdigest()[:16]

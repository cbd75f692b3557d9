"""What a read-back must give, and what was made of the days and times in one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from decroche.language.consent import Action
from decroche.language.mentions import Mention


@dataclass(frozen=True)
class Details:
    """What a read-back must give. Times are local. `phone` is in E.164, or "" if none is said."""

    start: datetime
    practitioner: str
    patient_name: str
    phone: str
    region: str
    visit: str = ""
    """The clinic's name for it. It need not be said, and may hold any word: "Autre", "Covid-19"."""
    action: Action = "book"
    birth_date: date | None = None
    previous: datetime | None = None
    """Where a move starts from: in a series, the first session that is moved."""
    previous_practitioner: str = ""
    sessions: tuple[datetime, ...] = ()
    """Every start of a series, as booked, moved to or cancelled. The first is `start`."""
    irregular: tuple[datetime, ...] = ()
    """The sessions that are at another time than was asked."""
    skipped: tuple[date, ...] = ()

    @property
    def is_series(self) -> bool:
        return len(self.sessions) > 1


@dataclass(frozen=True)
class Schedule:
    """The days, times and practitioners of a text, compared with a proposal's."""

    fitting: Sequence[Mention[object]] = ()
    is_complete: bool = False
    has_conflict: bool = False

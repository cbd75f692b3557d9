"""Which part of the agenda is on screen."""

import datetime as dt
from dataclasses import dataclass, replace
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import Depends

from decroche.records.clinic import Practitioner
from decroche_app.console.parameters import Day
from decroche_app.console.request_context import StaffVisit

Scale = Literal["day", "week"]


@dataclass(frozen=True)
class View:
    day: dt.date
    scale: Scale = "day"
    practitioner: Practitioner | None = None

    @property
    def length(self) -> dt.timedelta:
        return dt.timedelta(days=7 if self.scale == "week" else 1)

    @property
    def first(self) -> dt.date:
        return self.day - dt.timedelta(days=self.day.weekday() if self.scale == "week" else 0)

    @property
    def end(self) -> dt.date:
        return self.first + self.length

    @property
    def dates(self) -> list[dt.date]:
        return [self.first + dt.timedelta(days=count) for count in range(self.length.days)]

    @property
    def query(self) -> str:
        who = {"practitioner": self.practitioner.id} if self.practitioner else {}
        return urlencode({"day": self.day, "view": self.scale, **who})

    def path(self, *, day: dt.date | None = None, scale: Scale | None = None) -> str:
        """This view's page, or a neighbour's."""
        return f"/agenda?{replace(self, day=day or self.day, scale=scale or self.scale).query}"


async def _asked_view(
    visit: StaffVisit, day: Day | None = None, view: Scale = "day", practitioner: str = ""
) -> View:
    return View(day or visit.today, view, visit.clinic.practitioner(practitioner))


AskedView = Annotated[View, Depends(_asked_view)]

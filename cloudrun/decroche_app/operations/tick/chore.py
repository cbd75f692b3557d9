"""What a chore is given, and what it must promise."""

import datetime as dt
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from decroche.clock import Clock
from decroche.messaging.carrier import Carrier
from decroche.records.clinic import Clinic
from decroche.storage.documents import Store
from decroche.storage.objects import Archives


@dataclass(frozen=True)
class Premises:
    clinic: Clinic
    store: Store
    archives: Archives
    now: dt.datetime
    carrier: Carrier | None = None
    clock: Clock | None = None
    """`now`, running on: a lease on a text must start when it is taken."""

    @property
    def running_clock(self) -> Clock:
        return self.clock or (lambda: self.now)

    def days_ago(self, days: int) -> dt.datetime:
        return self.now - dt.timedelta(days=days)


Chore = Callable[[Premises], Awaitable[int]]
"""Returns how many things it dealt with. It may be stopped anywhere, or run twice at once."""

"""What the console asks of a way to sign in."""

from dataclasses import dataclass
from typing import Protocol

from starlette.requests import Request

from decroche.records.clinic import Clinic
from decroche.records.clinic_sections import Member


@dataclass(frozen=True)
class Person:
    email: str
    owns_the_machine: bool = False
    """Whoever started a local console can read its files, so they manage every clinic."""

    def member_of(self, clinic: Clinic) -> Member | None:
        if self.owns_the_machine:
            return Member(email=self.email, role="manager")
        return clinic.member(self.email)


class Access(Protocol):
    @property
    def is_https(self) -> bool:
        """Whether browsers reach the console over TLS, which decides what cookies it sets."""

    async def identify(self, request: Request) -> Person | None:
        """Return who has proved that they sent this, if anyone."""

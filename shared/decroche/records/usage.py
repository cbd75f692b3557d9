"""What one caller, or all of a clinic's callers together, have booked, held and had sent."""

import datetime as dt
import hmac
from typing import Annotated, Literal

from pydantic import BeforeValidator, PlainSerializer, TypeAdapter

from decroche.records.base import Instant, Record
from decroche.records.collections import USAGE

Expense = Literal["code", "wish", "caller_text", "stranger_text"]


class Place(Record):
    """An appointment, or a hold. Only the appointment itself says whether it still stands."""

    id: str
    at: Instant
    is_proved: bool = False
    held_until: Instant | None = None


class Spent(Record):
    on: Expense
    at: Instant


_PLACES = TypeAdapter(tuple[Place, ...])
# As one text, since Firestore's client takes long enough over hundreds of maps to be heard.
_Places = Annotated[
    tuple[Place, ...],
    BeforeValidator(lambda it: _PLACES.validate_json(it) if isinstance(it, str) else it),
    PlainSerializer(lambda it: _PLACES.dump_json(it, exclude_defaults=True).decode()),
]


class Usage(Record):
    format: Literal[1] = 1
    key: str
    """Random. It names the items about a burst."""
    salt: str | None = None
    """In the clinic's document alone."""
    places: _Places = ()
    spent: tuple[Spent, ...] = ()
    expires_at: Instant

    def count(self, expense: Expense) -> int:
        return sum(each.on == expense for each in self.spent)

    def with_expense(self, expense: Expense, now: dt.datetime) -> "Usage":
        return self.model_copy(update={"spent": (*self.spent, Spent(on=expense, at=now))})


def clinic_usage_path(clinic_id: str) -> str:
    return USAGE.path(clinic_id, "clinic")


def caller_usage_path(clinic_id: str, salt: str, origin: str) -> str:
    name = hmac.new(salt.encode(), origin.encode(), "sha256").hexdigest()[:32]
    return USAGE.path(clinic_id, name)

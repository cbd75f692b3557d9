"""A patient as staff type them, and what is wrong with that."""

import datetime as dt
import re
import unicodedata
from contextlib import suppress
from typing import Self

from pydantic import BaseModel

from decroche.language.numbering import spellings
from decroche.language.phones import parse_phone
from decroche.records.patient import Patient
from decroche_app.console.request_context import Visit

LONGEST_NAME = 80
EARLIEST_BIRTH = dt.date(1900, 1, 1)

_WRITTEN_NUMBER = re.compile(r"\+?[0-9\s.()-]{1,30}")


class _Refusal(Exception):  # noqa: N818
    """Its argument is the name of one of the errors in the wording."""


class PatientForm(BaseModel):
    first_name: str = ""
    last_name: str = ""
    birth_name: str = ""
    birth_date: str = ""
    phone: str = ""
    second_phone: str = ""
    usual_practitioner: str = ""

    @classmethod
    def of(cls, visit: Visit, patient: Patient) -> Self:
        stored = {name: each or "" for name, each in patient.model_dump(mode="json").items()}
        numbers = {name: visit.formats.phone(stored[name]) for name in ("phone", "second_phone")}
        return cls.model_validate(stored | numbers)

    def read(
        self, visit: Visit, before: Patient | None = None
    ) -> tuple[dict[str, object], dict[str, str]]:
        """Return the fields that were changed, and the errors, by field.

        What is left as it was is not checked: an import may have brought what a form would refuse.
        """
        shown = PatientForm.of(visit, before).model_dump() if before else {}
        fields, errors = {}, {}
        for name in PatientForm.model_fields:
            typed = " ".join(getattr(self, name).split())
            if typed == shown.get(name):
                continue
            try:
                fields[name] = _value(visit, name, typed)
            except _Refusal as refusal:
                errors[name] = visit.t(f"patients.errors.{refusal}", most=LONGEST_NAME)
        return fields, errors


def _value(visit: Visit, field: str, typed: str) -> object:
    if not typed:
        if field in ("first_name", "last_name"):
            raise _Refusal("required")
        return "" if field == "phone" else None
    if field.endswith("name"):
        return _name(typed)
    if field.endswith("phone"):
        return _phone(visit, typed)
    if field == "birth_date":
        return _birth_date(visit, typed)
    if visit.clinic.practitioner(typed) is None:
        raise _Refusal("practitioner")
    return typed


def _name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed)
    if len(name) > LONGEST_NAME or not name.isprintable() or not any(map(str.isalpha, name)):
        raise _Refusal("name")
    return name


def _phone(visit: Visit, typed: str) -> str:
    if _WRITTEN_NUMBER.fullmatch(typed):
        # In one piece: in several, a digit too many would pass for a speaker's correction.
        digits = re.sub(r"\(0\)|[^0-9+]", "", typed)
        number = parse_phone(digits, lang=visit.language, region=visit.clinic.country)
        if number and any(digits.lstrip("+0") in each for each in spellings(number)):
            return number
    raise _Refusal("phone")


def _birth_date(visit: Visit, typed: str) -> dt.date:
    with suppress(ValueError):
        if EARLIEST_BIRTH <= (day := dt.date.fromisoformat(typed)) <= visit.today:
            return day
    raise _Refusal("birth_date")

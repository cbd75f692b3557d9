"""Which patient on file a caller means."""

import datetime as dt
from dataclasses import dataclass

from decroche.language.lang import Lang
from decroche.language.names import is_same_name
from decroche.language.text import fold
from decroche.records.patient import Patient


@dataclass(frozen=True)
class Identity:
    """Who a caller says that the patient is, in the caller's words."""

    first_name: str
    last_name: str
    birth_date: dt.date | None
    appointment_day: dt.date | None = None


def the_one_meant(identity: Identity, household: list[Patient], lang: Lang) -> Patient | None:
    """Twins share all but a first name, so a likeness in sound to both of them names neither."""
    born_then = [each for each in household if each.birth_date == identity.birth_date]
    kin = [each for each in born_then if _has_surname(each, identity.last_name, lang)]
    likeness = [(is_same_name(identity.first_name, e.first_name, lang=lang), e) for e in kin]
    exact = [each for how, each in likeness if how == "exact"]
    meant = exact or [each for how, each in likeness if how]
    return meant[0] if len({fold(each.first_name) for each in meant}) == 1 else None


def _has_surname(patient: Patient, said: str, lang: Lang) -> bool:
    surnames = filter(None, (patient.last_name, patient.birth_name))
    return any(is_same_name(said, each, lang=lang) for each in surnames)

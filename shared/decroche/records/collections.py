"""Every collection, with what export, erasure, merge and retention do to it.

Those four read this list, and the tests refuse a write to a collection that is not in it.

Where each of the agenda's documents lives.
"""

import datetime as dt
import re
from dataclasses import dataclass
from typing import Literal

from decroche.records.base import as_text
from decroche.storage.documents import Filter, Query


@dataclass(frozen=True)
class Retention:
    setting: str
    """The clinic's attribute that gives the days. While it is None, everything is kept."""
    counted_from: str
    """The document's field."""
    count: str
    """What tick calls the number that it deleted."""
    waits_until_done: bool = False
    """An open item waits for staff, and its days start again when they close it."""


@dataclass(frozen=True)
class Collection:
    name: str
    is_exported: bool
    erasure: Literal["delete", "own_step", "nothing"]
    """`delete` takes each document whose `patient_id` is the patient's, with no more code."""
    merge: Literal["hand_over", "own_step", "nothing"]
    """`hand_over` rewrites that `patient_id`."""
    retention: Retention | Literal["expires_at", "none"]


_CALLS = Retention("journal_retention_days", "started_at", "call_records_purged")
_CLOSED_ITEMS = Retention("closed_item_days", "created_at", "items_purged", waits_until_done=True)
_AUDIT = Retention("audit_retention_days", "at", "audit_entries_purged")

OF_A_CLINIC = (
    # Name, whether it is exported, then erasure, merge and retention.
    Collection("days", True, "own_step", "nothing", "none"),
    Collection("appointments", True, "own_step", "own_step", "none"),
    Collection("patients", True, "own_step", "own_step", "none"),
    Collection("inbox", True, "delete", "hand_over", _CLOSED_ITEMS),
    Collection("calls", True, "own_step", "own_step", _CALLS),
    Collection("texts", True, "delete", "hand_over", "expires_at"),
    Collection("opt_outs", True, "own_step", "nothing", "none"),
    Collection("audit", True, "nothing", "nothing", _AUDIT),
    Collection("edits", True, "nothing", "nothing", "none"),
    # Callers' objections to a recording, until tick has honoured them.
    Collection("erasures", True, "nothing", "nothing", "none"),
    Collection("erased_patients", True, "own_step", "nothing", "none"),
    Collection("import_changes", True, "delete", "hand_over", "expires_at"),
    Collection("imports", True, "nothing", "nothing", "expires_at"),
    # Counters that run out within a day or two.
    Collection("attempts", False, "nothing", "nothing", "expires_at"),
    Collection("quotas", False, "nothing", "nothing", "expires_at"),
    Collection("text_budgets", False, "own_step", "nothing", "expires_at"),
    # What each caller holds, until their last appointment has passed.
    Collection("usage", False, "nothing", "nothing", "expires_at"),
)

OUTSIDE_CLINICS = ("clinics", "numbers", "paging", "restores", "doctor")
"""They hold nothing of a patient. An export takes its clinic's document, and no other."""


def is_declared(path: str) -> bool:
    match path.split("/"):
        case ["clinics", _, name, _]:
            return any(each.name == name for each in OF_A_CLINIC)
        case [name, _]:
            return name in OUTSIDE_CLINICS
    return False


def everything_in(clinic_id: str, collection: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/{collection}")


def of_patient(clinic_id: str, collection: str, patient_id: str) -> Query:
    theirs = Filter("patient_id", "==", patient_id)
    return Query(f"{clinic_path(clinic_id)}/{collection}", (theirs,))


def dated_before(clinic_id: str, collection: str, field: str, moment: dt.datetime) -> Query:
    return Query(f"{clinic_path(clinic_id)}/{collection}", (Filter(field, "<", as_text(moment)),))


def is_record_id(text: str) -> bool:
    """Check an id from outside before it goes into a path."""
    return re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,199}", text) is not None


def clinic_path(clinic_id: str) -> str:
    return f"clinics/{clinic_id}"


def day_path(clinic_id: str, practitioner_id: str, day: dt.date) -> str:
    return f"{clinic_path(clinic_id)}/days/{day}_{practitioner_id}"


def patient_path(clinic_id: str, patient_id: str) -> str:
    return f"{clinic_path(clinic_id)}/patients/{patient_id}"


def appointment_path(clinic_id: str, appointment_id: str) -> str:
    return f"{clinic_path(clinic_id)}/appointments/{appointment_id}"


def call_path(clinic_id: str, call_id: str) -> str:
    return f"{clinic_path(clinic_id)}/calls/{call_id}"

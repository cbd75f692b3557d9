"""The agenda's queries. Each is on one field, or has only equalities, so none needs an index."""

import datetime as dt

from decroche.records.base import SAVED_AT, as_text, map_key, name_key
from decroche.records.collections import clinic_path
from decroche.storage.documents import Filter, Query


def days_between(clinic_id: str, first: dt.date, end: dt.date) -> Query:
    filters = (Filter("day", ">=", first.isoformat()), Filter("day", "<", end.isoformat()))
    return Query(f"{clinic_path(clinic_id)}/days", filters)


def days_of_practitioner(clinic_id: str, practitioner_id: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/days", (Filter("practitioner", "==", practitioner_id),))


def all_patients(clinic_id: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/patients")


def patients_named_between(clinic_id: str, first: str, end: str) -> Query:
    """An empty `end` stands for none."""
    before_end = (Filter("last_name", "<", end),) if end else ()
    filters = (Filter("last_name", ">=", first), *before_end)
    return Query(f"{clinic_path(clinic_id)}/patients", filters)


def patients_saved_since(clinic_id: str, moment: dt.datetime) -> Query:
    return Query(f"{clinic_path(clinic_id)}/patients", (Filter(SAVED_AT, ">=", as_text(moment)),))


def patients_with_phone(clinic_id: str, phone: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/patients", (Filter("phone", "==", phone),))


def patients_with_second_phone(clinic_id: str, phone: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/patients", (Filter("second_phone", "==", phone),))


def patients_formerly(clinic_id: str, patient_id: str) -> Query:
    merged = Filter(f"former_ids.{map_key(patient_id)}", "==", patient_id)
    return Query(f"{clinic_path(clinic_id)}/patients", (merged,))


def all_appointments(clinic_id: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/appointments")


def appointments_of_call(clinic_id: str, call_id: str) -> Query:
    made_by_it = Filter("evidence.call_id", "==", call_id)
    return Query(f"{clinic_path(clinic_id)}/appointments", (made_by_it,))


def appointments_amended_by_call(clinic_id: str, call_id: str) -> Query:
    amended_by_it = Filter("amended_by_call", "==", call_id)
    return Query(f"{clinic_path(clinic_id)}/appointments", (amended_by_it,))


def appointments_of_patient(clinic_id: str, patient_id: str) -> Query:
    theirs = Filter("patient_id", "==", patient_id)
    return Query(f"{clinic_path(clinic_id)}/appointments", (theirs,))


def of_patients_between(clinic_id: str, collection: str, first_id: str, end_id: str) -> Query:
    """An empty `end_id` stands for none."""
    before_end = (Filter("patient_id", "<", end_id),) if end_id else ()
    filters = (Filter("patient_id", ">=", first_id), *before_end)
    return Query(f"{clinic_path(clinic_id)}/{collection}", filters)


def appointments_in_series(clinic_id: str, series_id: str) -> Query:
    in_it = Filter("series_id", "==", series_id)
    return Query(f"{clinic_path(clinic_id)}/appointments", (in_it,))


def appointments_booked_by(clinic_id: str, booker: str) -> Query:
    theirs = Filter("booked_by", "==", booker)
    return Query(f"{clinic_path(clinic_id)}/appointments", (theirs,))


def inbox_items(clinic_id: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/inbox")


def inbox_items_in_state(clinic_id: str, state: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/inbox", (Filter("state", "==", state),))


def inbox_items_of_call(clinic_id: str, call_id: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/inbox", (Filter("call_id", "==", call_id),))


def inbox_items_created_between(clinic_id: str, first: dt.datetime, end: dt.datetime) -> Query:
    filters = (Filter("created_at", ">=", as_text(first)), Filter("created_at", "<", as_text(end)))
    return Query(f"{clinic_path(clinic_id)}/inbox", filters)


def inbox_items_done_between(clinic_id: str, first: dt.datetime, end: dt.datetime) -> Query:
    filters = (Filter("done_at", ">=", as_text(first)), Filter("done_at", "<", as_text(end)))
    return Query(f"{clinic_path(clinic_id)}/inbox", filters)


def inbox_items_of_kind(clinic_id: str, kind: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/inbox", (Filter("kind", "==", kind),))


def open_alerts(clinic_id: str) -> Query:
    filters = (Filter("kind", "==", "alert"), Filter("state", "==", "open"))
    return Query(f"{clinic_path(clinic_id)}/inbox", filters)


def open_contacts(clinic_id: str) -> Query:
    filters = (Filter("kind", "==", "to_contact"), Filter("state", "==", "open"))
    return Query(f"{clinic_path(clinic_id)}/inbox", filters)


def inbox_items_from(clinic_id: str, phone: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/inbox", (Filter("phone", "==", phone),))


def audit_entries_between(clinic_id: str, first: dt.datetime, end: dt.datetime) -> Query:
    since, until = (f"{each.astimezone(dt.UTC):%Y-%m-%dT%H:%M:%S}" for each in (first, end))
    filters = (Filter("at", ">=", since), Filter("at", "<", until))
    return Query(f"{clinic_path(clinic_id)}/audit", filters)


def audit_entries_of_action(clinic_id: str, action: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/audit", (Filter("action", "==", action),))


def all_clinics() -> Query:
    return Query("clinics")


def open_calls(clinic_id: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/calls", (Filter("state", "==", "open"),))


def calls_between(clinic_id: str, first: dt.datetime, end: dt.datetime) -> Query:
    filters = (Filter("started_at", ">=", as_text(first)), Filter("started_at", "<", as_text(end)))
    return Query(f"{clinic_path(clinic_id)}/calls", filters)


def calls_with_patient(clinic_id: str, patient_id: str) -> Query:
    """The store has no filter on a list, so each patient of a call is a key of a map."""
    involved = Filter(f"patients.{map_key(patient_id)}", "==", patient_id)
    return Query(f"{clinic_path(clinic_id)}/calls", (involved,))


def calls_with_name(clinic_id: str, name: str) -> Query:
    given = Filter(f"names.{name_key(name)}", "==", "given")
    return Query(f"{clinic_path(clinic_id)}/calls", (given,))


def all_imports(clinic_id: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/imports")


def import_changes_between(clinic_id: str, first_id: str, end_id: str) -> Query:
    filters = (Filter("id", ">=", first_id), Filter("id", "<", end_id))
    return Query(f"{clinic_path(clinic_id)}/import_changes", filters)

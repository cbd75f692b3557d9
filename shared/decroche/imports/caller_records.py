"""Finds the records that rest on a caller's word alone.

Anyone can book under a patient's name and birth date, with a number of their own. That number must
never come to open what a file says of the patient.
"""

from collections.abc import Iterable

from decroche.imports.undo_log import is_an_imports_id
from decroche.records import queries
from decroche.records.appointment import Appointment
from decroche.records.base import in_batches, load
from decroche.records.collections import appointment_path
from decroche.records.patient import Patient
from decroche.storage.documents import Store


async def opened_by_callers(store: Store, clinic_id: str, patients: Iterable[Patient]) -> set[str]:
    """Return the ids of those that neither staff nor a file have vouched for since."""
    alone = [e for e in patients if not (e.file_rows or e.external_id or e.is_entered_by_staff)]
    found = {each.id for each in alone if each.added_by_caller_at}
    # Format 2 does not say who made a record. But a booking gave it its own id, which no import
    # does, and the audit trail has what staff changed.
    older = [each.id for each in alone if each.id not in found and not is_an_imports_id(each.id)]
    for batch in in_batches(older):
        documents = await store.get([appointment_path(clinic_id, each) for each in batch])
        bookings = (load(Appointment, each) for each in documents if each)
        found.update(each.id for each in bookings if each.evidence.call_id)
    for action in ("patients.edit", "patients.merge") if found else ():
        entries = await store.query(queries.audit_entries_of_action(clinic_id, action))
        found -= {each.fields["subject"] for each in entries}
    return found

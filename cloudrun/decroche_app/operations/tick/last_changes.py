"""What a dead call changed, and the item that tells staff. Its caller may not know either."""

from decroche.language.lang import Lang
from decroche.language.wording import say_slot
from decroche.records.base import load
from decroche.records.call import CallChange, CallRecord
from decroche.records.clinic import Clinic
from decroche.records.collections import INBOX, PATIENTS
from decroche.records.item import Item, item_write
from decroche.records.patient import Patient
from decroche.storage.documents import Write
from decroche_app.operations.tick.chore import Premises

_WORDS: dict[Lang, dict[str, str]] = {
    "fr": {
        "dropped": "Appel coupé par une panne.",
        "nothing": "Rien n'a changé dans l'agenda.",
        "book": "Pris : {slot}.",
        "move": "Déplacé au {slot}.",
        "cancel": "Annulé : {slot}.",
    },
    "en": {
        "dropped": "Call cut off by a failure.",
        "nothing": "Nothing changed in the agenda.",
        "book": "Booked: {slot}.",
        "move": "Moved to {slot}.",
        "cancel": "Cancelled: {slot}.",
    },
}


async def kinds_of_item_left_by(premises: Premises, call_id: str) -> list[str]:
    documents = await premises.store.query(INBOX.where(premises.clinic.id, call_id=call_id))
    return sorted({load(Item, each).kind for each in documents} - {"dropped_call"})


async def item_about(premises: Premises, record: CallRecord, changes: list[CallChange]) -> Write:
    clinic, item_id = premises.clinic, f"dropped_{record.id}"
    patient_ids = dict.fromkeys(each.appointment.patient_id for each in changes)
    paths = [PATIENTS.path(clinic.id, each) for each in patient_ids]
    # A call that revived and died again has an item already.
    earlier, *documents = await premises.store.get([INBOX.path(clinic.id, item_id), *paths])
    patients = [load(Patient, each) for each in documents if each]
    item = Item(
        id=item_id,
        kind="dropped_call",
        text=_describe(clinic, changes),
        name=", ".join(each.name for each in patients) or None,
        phone=patients[0].phone if patients else None,
        patient_id=patients[0].id if len(patients) == 1 else None,
        call_id=record.id,
        created_at=record.alive_at,
    )
    return item_write(clinic.id, item, earlier)


def _describe(clinic: Clinic, changes: list[CallChange]) -> str:
    words = _WORDS[clinic.language]
    lines = [words[each.action].format(slot=_slot(clinic, each)) for each in changes]
    return " ".join([words["dropped"], *(lines or [words["nothing"]])])


def _slot(clinic: Clinic, change: CallChange) -> str:
    practitioner = clinic.practitioner(change.practitioner)
    name = practitioner.name if practitioner else change.practitioner
    return say_slot(clinic.local(change.start), name, clinic.language)

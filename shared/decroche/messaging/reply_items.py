"""A reply as staff see it in their inbox."""

import datetime as dt
import logging
from typing import Literal

from decroche.language.lang import Lang
from decroche.log_events import log_event
from decroche.messaging.inbox import Inbox
from decroche.messaging.incoming import Reply
from decroche.messaging.text_limits import spend
from decroche.records.base import load
from decroche.records.clinic import Clinic
from decroche.records.item import Item, item_path, item_write
from decroche.records.patient import Patients
from decroche.records.queries import inbox_items_from
from decroche.storage.documents import Store, Write, until_committed

Note = Literal["emergency", "suicide", "professional", "stopped", "held", "may_cancel"]

_NOTES: dict[Lang, dict[Note, str]] = {
    "fr": {
        "emergency": "Urgence possible.",
        "suicide": "Risque de suicide possible.",
        "professional": "Message urgent d'un professionnel.",
        "stopped": "(Ce numéro ne reçoit plus les SMS.)",
        "held": (
            "(Twilio y a vu un refus des SMS : ce numéro n'en recevra plus tant qu'il n'aura pas "
            "répondu START.)"
        ),
        "may_cancel": (
            "Ce numéro semble annuler un rendez-vous par SMS, peut-être dans un autre cabinet qui "
            "a le même expéditeur."
        ),
    },
    "en": {
        "emergency": "Possible emergency.",
        "suicide": "Possible risk of suicide.",
        "professional": "Urgent message from a professional.",
        "stopped": "(This number no longer gets texts.)",
        "held": "(Twilio took this for an opt-out: the number gets no texts until it sends START.)",
        "may_cancel": (
            "This number seems to be cancelling an appointment by text, perhaps at another "
            "practice that has the same sender."
        ),
    },
}
_LONGEST_ITEM = 8000
_SAME_EXCHANGE = dt.timedelta(days=1)


def item_of(clinic: Clinic, reply: Reply, note: Note | None = None, *, quotes: bool = True) -> Item:
    """Without `quotes`, it is for a clinic that the words may not be meant for."""
    notes, concern = _NOTES[clinic.language], reply.concern
    parts = (
        notes[concern.finding] if concern else None,
        f"SMS: {reply.body}" if quotes else None if concern else notes["may_cancel"],
        note and notes[note],
    )
    return Item(
        id=reply.item_id,
        kind="alert" if concern else "message",
        text=" ".join(filter(None, parts)),
        phone=reply.phone,
        created_at=reply.at,
    )


async def file_alert(store: Store, clinic: Clinic, alert: Item) -> None:
    """It replaces what the same reply made at first: a message, or an alert filed in an outage."""
    inbox = Inbox(store, clinic.id)
    if filed := await inbox.get(alert.id):
        alert = alert.model_copy(update={"created_at": filed.created_at})
    await inbox.put(await _with_patient(store, clinic, alert))
    if filed is None or filed.kind != "alert":
        log_alert(clinic, alert)


def log_alert(clinic: Clinic, alert: Item) -> None:
    log_event("danger_alert", logging.WARNING, clinic=clinic.id, call_id=alert.id)


async def file_message(store: Store, clinic: Clinic, item: Item) -> None:
    """Past the day's limit, the words are added to the same number's last message, if any."""
    item = await _with_patient(store, clinic, item)

    async def read_and_write() -> None:
        (filed,) = await store.get([item_path(clinic.id, item.id)])
        if filed:
            return
        if spending := await spend(store, clinic, "replies", item.phone or "", item.created_at):
            await store.commit([spending, item_write(clinic.id, item)])
        else:
            addition = await _added_to_the_last(store, clinic, item)
            await store.commit([addition or item_write(clinic.id, item)])

    await until_committed(read_and_write)


async def _added_to_the_last(store: Store, clinic: Clinic, item: Item) -> Write | None:
    recent = [
        (earlier, document)
        for document in await store.query(inbox_items_from(clinic.id, item.phone or ""))
        if (earlier := load(Item, document)).kind == "message"
        and earlier.call_id is None
        and item.created_at - earlier.created_at < _SAME_EXCHANGE
    ]
    if not recent:
        return None
    last, document = max(recent, key=lambda each: each[0].created_at)
    text = last.text if last.text.endswith(item.text) else f"{last.text}\n{item.text}"
    reopened = {"text": text[-_LONGEST_ITEM:], "state": "open", "done_at": None}
    return item_write(clinic.id, last.model_copy(update=reopened), document)


async def _with_patient(store: Store, clinic: Clinic, item: Item) -> Item:
    patients = await Patients(store, clinic.id).with_number(item.phone or "")
    if len(patients) != 1:
        return item
    return item.model_copy(update={"name": patients[0].name, "patient_id": patients[0].id})

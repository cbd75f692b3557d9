"""Records how a text ended. A failure and its item for staff are one write."""

import datetime as dt
import hashlib
import logging

from decroche.log_events import log_event
from decroche.messaging.carrier import Receipt
from decroche.messaging.failure_wording import word_failure, word_no_sender
from decroche.messaging.incoming import DeliveryReport
from decroche.messaging.opt_outs import opt_out
from decroche.messaging.outbox import State, Text, text_path
from decroche.records.base import load, save
from decroche.records.clinic import Clinic, load_clinic
from decroche.records.collections import patient_path
from decroche.records.item import Item, item_path, item_write
from decroche.records.patient import Patient
from decroche.storage.documents import Document, Store, until_committed


async def settle(
    store: Store,
    clinic: Clinic,
    document: Document,
    state: State,
    now: dt.datetime,
    *,
    reason: str | None = None,
    message_sid: str | None = None,
) -> None:
    """Raise `ConflictError` if the text has changed since `document` was read."""
    text = load(Text, document)
    changes: dict[str, object] = {
        "state": state,
        "reason": reason,
        "message_sid": message_sid or text.message_sid,
    }
    if text.kind == "code":
        # The demo's user has still to read it, so there the whole text goes when the code lapses.
        changes |= {"expires_at": text.send_by} if state == "shown" else {"body": ""}
    text = text.model_copy(update=changes)
    writes = [save(document.path, text, document)]
    if state == "failed":
        item = await _item_about(store, clinic, text, now)
        (filed,) = await store.get([item_path(clinic.id, item.id)])
        writes += [] if filed else [item_write(clinic.id, item)]
    await store.commit(writes)
    if state == "failed":
        log_event("text_failed", logging.WARNING, clinic=clinic.id, kind=text.kind, reason=reason)


async def note_receipt(
    store: Store,
    clinic: Clinic,
    text_id: str,
    receipt: Receipt,
    now: dt.datetime,
    *,
    is_delivered: bool = False,
) -> None:
    """Record the carrier's word, from its answer or its callback, in whichever order they come."""

    async def read_and_write() -> None:
        (document,) = await store.get([text_path(clinic.id, text_id)])
        if document is None:
            return
        text = load(Text, document)
        if receipt.outcome == "opted_out":
            await opt_out(store, clinic.id, text.to, now, by="patient", is_held_by_twilio=True)
        state = "delivered" if is_delivered else _state_after(text, receipt)
        if state not in (None, text.state):
            reason = "opted_out" if receipt.outcome == "opted_out" else receipt.reason
            sid = receipt.message_sid
            await settle(store, clinic, document, state, now, reason=reason, message_sid=sid)

    await until_committed(read_and_write)


async def take_report(store: Store, report: DeliveryReport) -> Clinic:
    clinic = await load_clinic(store, report.clinic_id)
    await note_receipt(
        store, clinic, report.text_id, report.receipt, report.at, is_delivered=report.is_delivered
    )
    return clinic


def _state_after(text: Text, receipt: Receipt) -> State | None:
    is_about_what_was_sent = text.state == "sent" and receipt.message_sid == text.message_sid
    match receipt.outcome:
        case "sent" | "shown" if text.state == "queued":
            return receipt.outcome
        case "opted_out" if text.state == "queued" or is_about_what_was_sent:
            return "failed" if text.kind in ("page", "advice") else "skipped"
        case "refused" if text.state == "queued" or is_about_what_was_sent:
            return "failed"
    return None


async def _item_about(store: Store, clinic: Clinic, text: Text, now: dt.datetime) -> Item:
    if text.reason == "no_sender":  # Every text fails alike, so one item a day says it all.
        day, words = clinic.local(now).date(), word_no_sender(clinic.language)
        return Item(id=f"sms_no_sender_{day}", kind="failed_sms", text=words, created_at=now)
    paths = [patient_path(clinic.id, text.patient_id)] if text.patient_id else []
    patients = [load(Patient, each) for each in await store.get(paths) if each]
    body = None if text.kind == "code" else text.body
    key = text.id
    if text.kind == "page":  # They repeat, and one item a day is enough for each number.
        number = hashlib.sha256(text.to.encode()).hexdigest()[:16]
        key = f"page_{clinic.local(now).date()}_{number}"
    if text.reason == "daily_limit" and text.share != "patients":  # Or a flood would move here.
        key = f"{text.share}_{clinic.local(now).date()}"
    return Item(
        id=f"sms_{key}",
        kind="failed_sms",
        text=word_failure(clinic.language, text.reason, body),
        name=patients[0].name if patients else None,
        phone=text.to,
        patient_id=text.patient_id,
        created_at=now,
    )

"""Texts to patients and pages to staff, as they wait in the store. `sending` sends them.

A change's text is written in the change's own batch, so neither exists without the other.
"""

import asyncio
import datetime as dt
import uuid
from collections.abc import Sequence
from typing import Literal

from decroche.messaging.opt_outs import has_opted_out
from decroche.messaging.text_limits import Budget, Share, spend, why_unreachable
from decroche.messaging.text_wording import Notice, Session, word_code, word_notice
from decroche.records.base import Format2, Instant, Record, load, save
from decroche.records.clinic import Clinic
from decroche.records.collections import clinic_path
from decroche.records.patient import Patient
from decroche.storage.documents import Filter, Query, Store, Write, until_committed

State = Literal["queued", "sent", "delivered", "shown", "skipped", "failed"]
Kind = Notice | Literal["code", "page", "advice"]

_NOTICES: dict[str, Notice] = {"book": "confirmation", "move": "change", "cancel": "cancellation"}
_NOTICE_LIFE = dt.timedelta(hours=24)
_CODE_LIFE = dt.timedelta(minutes=10)
_ADVICE_LIFE = dt.timedelta(hours=1)
_RETENTION = dt.timedelta(days=30)


class Subject(Record):
    """An appointment as a text describes it, to tell whether the text is still true."""

    id: str
    start: Instant
    practitioner: str
    previous_start: Instant | None = None
    """Where it was before its last move."""


class Text(Record):
    format: Format2 = 2
    id: str
    kind: Kind
    to: str
    body: str
    patient_id: str | None = None
    about: tuple[Subject, ...] = ()
    share: Share = "patients"
    state: State = "queued"
    reason: str | None = None
    """Why it was skipped, or why its last attempt failed. Our own words, and Twilio's code."""
    attempts: int = 0
    message_sid: str | None = None
    created_at: Instant
    due_at: Instant
    """Nobody may send it before this: it is both a sender's lease and the wait after a failure."""
    send_by: Instant
    expires_at: Instant


def texts_about(
    clinic: Clinic,
    action: Literal["book", "move", "cancel"],
    change_id: str,
    patient: Patient,
    appointments: Sequence[Session],
    now: dt.datetime,
    *,
    share: Share | None = "patients",
) -> list[Write]:
    """Return the writes that queue one text about a change, given its appointments after it."""
    if not (clinic.sms.enabled and appointments and patient.phone):
        return []
    kind = _NOTICES[action]
    text_id = f"{kind}_{change_id}"
    text = new_notice(clinic, kind, text_id, patient, appointments, now, now + _NOTICE_LIFE)
    paid = {"share": share} if share else {"state": "skipped", "reason": "daily_limit"}
    return [save(text_path(clinic.id, text.id), text.model_copy(update=paid))]


def new_notice(
    clinic: Clinic,
    kind: Notice,
    text_id: str,
    patient: Patient,
    appointments: Sequence[Session],
    now: dt.datetime,
    send_by: dt.datetime,
) -> Text:
    """One that cannot reach the patient is skipped from the start, so that staff can see why."""
    in_order = sorted(appointments, key=lambda each: each.start)
    about = tuple(Subject.model_validate(each, from_attributes=True) for each in in_order)
    numbers = [each for each in (patient.phone, patient.second_phone) if each]
    to = next((each for each in numbers if not why_unreachable(clinic, each)), patient.phone)
    obstacle = why_unreachable(clinic, to)
    return Text(
        id=text_id,
        kind=kind,
        to=to,
        body=word_notice(clinic, kind, about),
        patient_id=patient.id,
        about=about,
        state="skipped" if obstacle else "queued",
        reason=obstacle,
        created_at=now,
        due_at=now,
        send_by=min(send_by, about[-1].start),
        expires_at=now + _RETENTION,
    )


async def queue_code(store: Store, clinic: Clinic, phone: str, code: str, now: dt.datetime) -> bool:
    """Return False if texts are off, or the number, an opt-out or a limit forbids this one."""
    if not clinic.sms.enabled or why_unreachable(clinic, phone):
        return False
    if await has_opted_out(store, clinic.id, phone):
        return False
    text = _new_text("code", uuid.uuid4().hex, phone, word_code(clinic, code), now, _CODE_LIFE)
    return await _queue_within("codes", store, clinic, text)


async def queue_advice(
    store: Store, clinic: Clinic, phone: str, advice: str, reply_id: str, now: dt.datetime
) -> bool:
    """Return whether it is newly queued. It answers a text, so no opt-out or setting forbids it."""
    text = _new_text("advice", reply_id, phone, advice, now, _ADVICE_LIFE)
    return await _queue_within("advice", store, clinic, text)


def new_page(clinic: Clinic, to: str, body: str, now: dt.datetime) -> Text:
    """It lapses when the next is due."""
    return _new_text("page", uuid.uuid4().hex, to, body, now, clinic.alerts.time_to_answer)


def _new_text(
    kind: Kind, key: str, to: str, body: str, now: dt.datetime, life: dt.timedelta
) -> Text:
    return Text(
        id=f"{kind}_{key}",
        kind=kind,
        to=to,
        body=body,
        created_at=now,
        due_at=now,
        send_by=now + life,
        expires_at=now + _RETENTION,
    )


async def _queue_within(budget: Budget, store: Store, clinic: Clinic, text: Text) -> bool:
    path = text_path(clinic.id, text.id)

    async def read_and_write() -> bool:
        (queued,), spending = await asyncio.gather(
            store.get([path]), spend(store, clinic, budget, text.to, text.created_at)
        )
        if queued or spending is None:
            return False
        await store.commit([spending, save(path, text)])
        return True

    return await until_committed(read_and_write)


async def texts(store: Store, clinic_id: str) -> list[Text]:
    """Return the clinic's texts in every state, oldest first."""
    documents = await store.query(all_texts(clinic_id))
    return sorted((load(Text, each) for each in documents), key=lambda text: text.created_at)


def text_path(clinic_id: str, text_id: str) -> str:
    return f"{_collection(clinic_id)}/{text_id}"


def all_texts(clinic_id: str) -> Query:
    return Query(_collection(clinic_id))


def texts_in_state(clinic_id: str, state: str) -> Query:
    return Query(_collection(clinic_id), (Filter("state", "==", state),))


def all_pages(clinic_id: str) -> Query:
    return Query(_collection(clinic_id), (Filter("kind", "==", "page"),))


def texts_of_patient(clinic_id: str, patient_id: str) -> Query:
    return Query(_collection(clinic_id), (Filter("patient_id", "==", patient_id),))


def texts_to(clinic_id: str, phone: str) -> Query:
    return Query(_collection(clinic_id), (Filter("to", "==", phone),))


def texts_past_retention(clinic_id: str, now: dt.datetime) -> Query:
    oldest = (now - _RETENTION).astimezone(dt.UTC)
    return Query(
        _collection(clinic_id), (Filter("created_at", "<", f"{oldest:%Y-%m-%dT%H:%M:%S}"),)
    )


def _collection(clinic_id: str) -> str:
    return f"{clinic_path(clinic_id)}/texts"

"""A run of bookings that has filled a limit: staff are told, and can cancel it in one step."""

import datetime as dt
from collections.abc import Iterable

from decroche.agenda.allowances import Burst
from decroche.agenda.bulk import BulkWriter, Edit
from decroche.agenda.changes import amended
from decroche.clock import Clock
from decroche.messaging.inbox import Inbox
from decroche.records.appointment import Appointment, made_by
from decroche.records.clinic import Clinic
from decroche.records.item import Item
from decroche.storage.documents import Store


async def report_burst(
    inbox: Inbox, clinic: Clinic, burst: Burst, text: str, now: dt.datetime
) -> None:
    """One item a day, which only a new appointment reopens."""
    item_id = f"burst_{burst.key}_{clinic.local(now).date()}"
    filed = await inbox.get(item_id)
    if filed and set(burst.appointment_ids) <= set(filed.appointment_ids):
        return
    item = filed or Item(id=item_id, kind="burst", created_at=now)
    news = {"text": text, "appointment_ids": burst.appointment_ids, "state": "open"}
    await inbox.put(item.model_copy(update=news | {"done_at": None}))


async def cancel_without_texts(
    store: Store, clinic: Clinic, appointments: Iterable[Appointment], member: str, clock: Clock
) -> int:
    """Return how many were cancelled. One that has changed since it was read stays."""
    evidence, now = made_by("staff", member), clock()
    edits = [
        Edit(each, amended(each, {"state": "cancelled"}, evidence, now)) for each in appointments
    ]
    return len(edits) - len(await BulkWriter(store, clinic, clock).write(edits))

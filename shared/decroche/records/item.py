"""An item of the inbox: something that staff have to see to."""

from typing import Literal

from decroche.records.base import Format2, Instant, Record, save
from decroche.records.collections import clinic_path
from decroche.storage.documents import Document, Write

Kind = Literal[
    "alert",
    "message",
    "late",
    "home_visit",
    "call_back",
    "request",
    "no_slot",
    "late_cancellation",
    "false_claim",
    "dropped_call",
    "voicemail",
    "failed_sms",
    "to_contact",
    "overlap",
    "burst",
    "follow_up",
]

State = Literal["open", "done"]


class Item(Record):
    format: Format2 = 2
    id: str
    kind: Kind
    text: str = ""
    name: str | None = None
    phone: str | None = None
    phone_is_proved: bool = False
    patient_id: str | None = None
    appointment_id: str | None = None
    appointment_ids: tuple[str, ...] = ()
    """Those of a burst."""
    call_id: str | None = None
    created_at: Instant
    state: State = "open"
    owner: str | None = None
    done_at: Instant | None = None

    @property
    def is_waiting_alert(self) -> bool:
        """Whether the on-call numbers are to be paged about it."""
        return self.kind == "alert" and self.state == "open" and self.owner is None


def item_path(clinic_id: str, item_id: str) -> str:
    return f"{clinic_path(clinic_id)}/inbox/{item_id}"


def item_write(clinic_id: str, item: Item, replaces: Document | None = None) -> Write:
    return save(item_path(clinic_id, item.id), item, replaces)

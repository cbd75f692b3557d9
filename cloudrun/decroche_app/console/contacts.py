"""A row of a list of patients to contact, with the patient and appointment as they are now."""

import datetime as dt
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from decroche.records.appointment import Appointment
from decroche.records.item import Item
from decroche.records.patient import Patient
from decroche_app.console.request_context import Visit


@dataclass(frozen=True)
class Contact:
    appointment: Appointment
    patient: Patient | None
    item: Item | None
    is_in_the_way: bool
    """The appointment is still at a time when its practitioner is not there."""

    @property
    def is_ticked(self) -> bool:
        return self.item is not None and self.item.state == "done"

    @property
    def was_amended(self) -> bool:
        return bool(self._earlier_starts)

    @property
    def start_when_listed(self) -> dt.datetime:
        return next(iter(self._earlier_starts), self.appointment.start)

    @property
    def _earlier_starts(self) -> list[dt.datetime]:
        history, item = self.appointment.history, self.item
        return [each.previous_start for each in history if item and each.at >= item.created_at]


async def read_contacts(
    visit: Visit,
    items: Iterable[Item],
    is_in_the_way: Callable[[Appointment], bool],
    more_ids: Iterable[str] = (),
) -> list[Contact]:
    """In an order that holds while staff work down it. `more_ids` may have no item."""
    filed = {each.appointment_id or "": each for each in items}
    found = (await visit.desk.appointments(list({*filed, *more_ids}))).values()
    patients = await visit.desk.agenda.patients.among(each.patient_id for each in found)
    contacts = (
        Contact(each, patients.get(each.patient_id), filed.get(each.id), is_in_the_way(each))
        for each in found
    )
    return sorted(contacts, key=lambda each: (each.start_when_listed, each.appointment.id))

"""The writes of days and appointments.

`records.base.save` refuses both, and import-linter lets nothing outside the agenda import this.
"""

from decroche.records.appointment import Appointment
from decroche.records.base import new_stamp
from decroche.records.collections import appointment_path
from decroche.records.day import Day
from decroche.storage.documents import Document, Write


def day_write(path: str, day: Day, replaces: Document | None = None) -> Write:
    return Write(path, day.model_dump(mode="json") if day.entries else None, replaces)


def appointment_write(
    clinic_id: str, appointment: Appointment, replaces: Document | None = None
) -> Write:
    path = appointment_path(clinic_id, appointment.id)
    return Write(path, appointment.model_dump(mode="json"), replaces)


def restamped(read: Document | None) -> list[Write]:
    """Give a document a new version with the same record, as no batch can depend on a query.

    A change to one patient's appointments restamps the patient. A change in bulk, a merge and a
    removal restamp the clinic. Whoever has read both, and then the appointments, loses the race if
    those have changed.
    """
    return [Write(read.path, read.fields | new_stamp(), read)] if read else []

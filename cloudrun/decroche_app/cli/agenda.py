"""`decroche agenda`."""

from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from decroche.agenda.agenda import Agenda
from decroche.language.wording import say_phone
from decroche.records.appointment import Appointment
from decroche.records.clinic import Clinic, load_clinic
from decroche.records.patient import Patient
from decroche_app.cli.output import show, show_json
from decroche_app.runtime.settings import load_settings
from decroche_app.runtime.storage import open_store


async def show_agenda(clinic_id: str, data: Path | None, as_json: bool) -> None:
    async with open_store(load_settings(data, "agenda")) as store:
        clinic = await load_clinic(store, clinic_id)
        booked = await Agenda(store, clinic).appointments()
    if as_json:
        show_json({"appointments": [_as_json(clinic, *each) for each in booked]})
    elif booked:
        table = Table("When", "With", "Visit", "Patient", "Phone", box=None, pad_edge=False)
        for each in booked:
            table.add_row(*map(Text, _as_row(clinic, *each)))
        Console().print(table)
    else:
        show(f"{clinic.name} has no appointments.")


_INTERNAL = {
    "format",
    "file_row",
    "file_rows",
    "created_by_import",
    "is_entered_by_staff",
    "distinct_from",
}


def _as_json(clinic: Clinic, appointment: Appointment, patient: Patient | None) -> dict[str, Any]:
    return appointment.model_dump(mode="json", exclude=_INTERNAL | {"patient_id"}) | {
        "start": clinic.local(appointment.start).isoformat(),
        "end": clinic.local(appointment.end).isoformat(),
        "patient": patient and patient.model_dump(mode="json", exclude=_INTERNAL),
    }


def _as_row(clinic: Clinic, appointment: Appointment, patient: Patient | None) -> list[str]:
    practitioner = clinic.practitioner(appointment.practitioner)
    phone = patient.phone if patient else ""
    return [
        f"{clinic.local(appointment.start):%a %Y-%m-%d %H:%M}",
        practitioner.name if practitioner else appointment.practitioner,
        appointment.visit_type,
        patient.name if patient else "(no record)",
        phone and say_phone(phone, clinic.language, clinic.country),
    ]

"""`decroche outbox`."""

from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text as Cell

from decroche.clock import system_clock
from decroche.exceptions import BadInputError
from decroche.language.phones import parse_phone
from decroche.messaging.opt_outs import opt_in, opt_out, read_opt_out
from decroche.messaging.outbox import Text, texts
from decroche.records.clinic import Clinic, load_clinic
from decroche_app.cli.output import notify, show, show_json
from decroche_app.runtime.settings import load_settings
from decroche_app.runtime.storage import open_store

_JSON_KEYS = {"id", "kind", "to", "state", "reason", "attempts", "message_sid", "patient_id"}
# It needs the same settings: the store, and no more.
_SETTINGS_OF = "agenda"


async def show_outbox(clinic_id: str, data: Path | None, as_json: bool) -> None:
    async with open_store(load_settings(data, _SETTINGS_OF)) as store:
        clinic = await load_clinic(store, clinic_id)
        found = await texts(store, clinic.id)
    if as_json:
        show_json({"texts": [_as_json(clinic, each) for each in found]})
    elif found:
        table = Table(box=None, pad_edge=False)
        for heading in ("Queued", "To", "State", "Text"):
            table.add_column(heading, no_wrap=heading in ("Queued", "To"), overflow="fold")
        for each in found:
            table.add_row(*map(Cell, _as_row(clinic, each)))
        Console().print(table)
    else:
        show(f"{clinic.name} has no texts.")


async def set_opt_out(
    clinic_id: str, number: str, is_out: bool, data: Path | None, as_json: bool
) -> None:
    async with open_store(load_settings(data, _SETTINGS_OF)) as store:
        clinic = await load_clinic(store, clinic_id)
        phone = parse_phone(number, lang=clinic.language, region=clinic.country)
        if phone is None:
            raise BadInputError(f"{number[:40]!r} is not a whole phone number: check its digits.")
        earlier = await read_opt_out(store, clinic.id, phone)
        if is_out:
            await opt_out(store, clinic.id, phone, system_clock(), by="staff")
        else:
            await opt_in(store, clinic.id, phone)
    if earlier and earlier.is_held_by_twilio and not is_out:
        notify("Warning: Twilio still blocks this number, until the patient texts START.")
    if as_json:
        show_json({"phone": phone, "opted_out": is_out})
    else:
        show(f"{clinic.name} {'will no longer' if is_out else 'may again'} text {phone}.")


def _as_json(clinic: Clinic, text: Text) -> dict[str, Any]:
    return text.model_dump(mode="json", include=_JSON_KEYS) | {
        "body": _body(text),
        "appointments": [each.id for each in text.about],
        "created_at": clinic.local(text.created_at).isoformat(),
    }


def _as_row(clinic: Clinic, text: Text) -> list[str]:
    return [
        f"{clinic.local(text.created_at):%Y-%m-%d %H:%M}",
        text.to,
        f"{text.state}: {text.reason}" if text.reason else text.state,
        _body(text) or "(an identity code)",
    ]


def _body(text: Text) -> str:
    """A code is for its patient's eyes only. In the demo, that is whoever reads this."""
    is_readable = text.state == "shown" and system_clock() < text.send_by
    return text.body if text.kind != "code" or is_readable else ""

"""`decroche inbox`."""

import re
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from decroche.exceptions import BadInputError
from decroche.language.wording import say_phone
from decroche.messaging.inbox import Inbox
from decroche.records.clinic import Clinic, load_clinic
from decroche.records.item import Item
from decroche_app.cli.clinic import warn_about
from decroche_app.cli.output import show, show_json
from decroche_app.runtime.settings import load_settings
from decroche_app.runtime.storage import open_store


async def show_inbox(
    clinic_id: str, done: str | None, everything: bool, data: Path | None, as_json: bool
) -> None:
    async with open_store(load_settings(data, "inbox")) as store:
        clinic = await load_clinic(store, clinic_id)
        inbox = Inbox(store, clinic.id)
        if done is not None and not await inbox.mark(done, "done"):
            raise BadInputError(f"--done: {clinic.name} has no item with the id {done[:80]!r}.")
        items = await inbox.items(None if everything else "open")
    warn_about(clinic)
    if as_json:
        show_json({"items": [_as_json(clinic, each) for each in items]})
    elif items:
        Console().print(_table(clinic, items))
    else:
        show(f"The inbox of {clinic.name} is empty.")


def _as_json(clinic: Clinic, item: Item) -> dict[str, Any]:
    created_at = clinic.local(item.created_at).isoformat()
    return item.model_dump(mode="json", exclude={"format"}) | {"created_at": created_at}


def _table(clinic: Clinic, items: list[Item]) -> Table:
    table = Table("When", "Kind", "From", "Text", box=None, pad_edge=False)
    for item in items:
        phone = item.phone and say_phone(item.phone, clinic.language, clinic.country)
        table.add_row(
            f"{clinic.local(item.created_at):%Y-%m-%d %H:%M}",
            item.kind if item.state == "open" else f"{item.kind} (done)",
            Text("\n".join(map(_printable, filter(None, [item.name, phone])))),
            Text.assemble(_printable(item.text), (f"\n{item.id}", "dim")),
        )
    return table


def _printable(text: str) -> str:
    """A caller's words must not steer the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)

"""The item that staff get when a caller hangs up before their transfer is answered."""

import asyncio
import logging
from hashlib import sha256

from decroche.call.leftovers import keep_item
from decroche.exceptions import ArchiveError, FormatError, StoreError
from decroche.language.lang import Lang
from decroche.messaging.inbox import Inbox
from decroche.records.collections import call_path
from decroche.records.item import Item
from decroche.storage.documents import Store
from decroche_app.voice.backends import Backends

_SECONDS_FOR_THE_STORE = 2
_HUNG_UP: dict[Lang, str] = {
    "fr": "La personne a raccroché pendant le transfert, avant que quelqu'un réponde.",
    "en": "The caller hung up during the transfer, before anybody answered.",
}
_NO_NUMBER: dict[Lang, str] = {
    "fr": "Son numéro est inconnu : l'appel dit peut-être comment la joindre.",
    "en": "Their number is unknown: the call may say how to reach them.",
}

_log = logging.getLogger(__name__)


async def file_call_back(
    backends: Backends,
    clinic_id: str,
    lang: Lang | None,
    *,
    carriers_id: str,
    call_id: str | None,
    caller: str | None,
) -> None:
    """File one item for a call, however often it is asked. With no `lang`, it is in all of them."""
    if not (caller or call_id):
        return  # Staff would have nobody to ring, and nothing to read.
    sentences = [_HUNG_UP] if caller else [_HUNG_UP, _NO_NUMBER]
    languages = [lang] if lang else list(_HUNG_UP)
    item = Item(
        id=f"{call_id or sha256(carriers_id.encode()).hexdigest()[:32]}_hung_up",
        kind="call_back",
        text=" ".join(words[each] for each in languages for words in sentences),
        phone=caller,
        phone_is_proved=caller is not None,
        call_id=call_id,
        created_at=backends.clock(),
    )
    try:
        await asyncio.wait_for(_add(backends.store, clinic_id, item), _SECONDS_FOR_THE_STORE)
    except (StoreError, FormatError, TimeoutError):
        try:
            await keep_item(backends.archives.journals, clinic_id, item)
        except ArchiveError as error:
            _log.error("A call-back for %s is not saved. %s", clinic_id, error)


async def _add(store: Store, clinic_id: str, item: Item) -> None:
    inbox = Inbox(store, clinic_id)
    # The ring that follows a stream names its call in advance, and a full instance refuses it.
    if item.call_id and any(await store.get([call_path(clinic_id, item.call_id)])):
        await inbox.add(item)
    elif item.phone:
        # No limit counts the calls that the assistant refuses, so a redial must not add an item.
        waiting = await inbox.items("open")
        if not any((each.kind, each.phone) == (item.kind, item.phone) for each in waiting):
            await inbox.add(item.model_copy(update={"call_id": None}))

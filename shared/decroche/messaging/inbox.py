"""What staff have to see to: alerts, messages, and whatever a call could not finish."""

import datetime as dt
from collections.abc import Callable, Sequence

from decroche.messaging.paging import start_paging
from decroche.records import queries
from decroche.records.base import load
from decroche.records.collections import is_record_id
from decroche.records.item import Item, State, item_path, item_write
from decroche.storage.documents import Document, Store, Write, read_paths, until_committed

_FIELDS_OF_STAFF = {"state", "owner", "done_at"}


async def item_writes(store: Store, clinic_id: str, items: Sequence[Item]) -> list[Write]:
    """For a batch. Each item takes the place of any that has its id."""
    read = await read_paths(store, (item_path(clinic_id, each.id) for each in items))
    return [item_write(clinic_id, each, read[item_path(clinic_id, each.id)]) for each in items]


class Inbox:
    def __init__(
        self, store: Store, clinic_id: str, on_alert: Callable[[Item], None] | None = None
    ) -> None:
        """`on_alert` is told of each alert that is put, even if the store fails to take it."""
        self._on_alert = on_alert
        self._store = store
        self._clinic_id = clinic_id

    async def put(self, item: Item) -> None:
        """Add the item, or replace the one with its id. News reopens it; a repeat does not."""

        async def read_and_write() -> None:
            (document,) = await self._store.get([item_path(self._clinic_id, item.id)])
            stored = load(Item, document) if document else None
            if stored is None or _content(stored) != _content(item):
                owner = stored.owner if stored and not _is_new_danger(stored, item) else None
                await self._write(item.model_copy(update={"owner": owner or item.owner}), document)

        try:
            await until_committed(read_and_write)
        finally:
            if self._on_alert and item.is_waiting_alert:
                self._on_alert(item)

    async def add(self, item: Item) -> None:
        """Leave alone any item that has its id."""

        async def read_and_write() -> None:
            if await self.get(item.id) is None:
                await self._write(item, None)

        await until_committed(read_and_write)

    async def get(self, item_id: str) -> Item | None:
        (document,) = await self._store.get([item_path(self._clinic_id, item_id)])
        return load(Item, document) if document else None

    async def mark(self, item_id: str, state: State, *, now: dt.datetime | None = None) -> bool:
        """Return whether there is such an item."""
        done_at = (now or dt.datetime.now(dt.UTC)).astimezone(dt.UTC) if state == "done" else None
        return await self._update(item_id, {"state": state, "done_at": done_at})

    async def close(self, item_id: str, now: dt.datetime, was_read: Callable[[Item], bool]) -> bool:
        """Return False, and leave it open, if it is no longer what the member has read."""

        async def read_and_write() -> bool:
            (document,) = await self._store.get([item_path(self._clinic_id, item_id)])
            if document is None or (item := load(Item, document)).state == "done":
                return True
            if was_read(item):
                fields = {"state": "done", "done_at": now.astimezone(dt.UTC)}
                await self._write(item.model_copy(update=fields), document)
            return was_read(item)

        return await until_committed(read_and_write)

    async def assign(self, item_id: str, owner: str | None) -> bool:
        return await self._update(item_id, {"owner": owner})

    async def _update(self, item_id: str, fields: dict[str, object]) -> bool:
        if not is_record_id(item_id):
            return False

        async def read_and_write() -> bool:
            (document,) = await self._store.get([item_path(self._clinic_id, item_id)])
            if document:
                marked = load(Item, document).model_copy(update=fields)
                await self._write(marked, document)
            return document is not None

        return await until_committed(read_and_write)

    async def _write(self, item: Item, replaces: Document | None) -> None:
        paging = await start_paging(self._store, self._clinic_id) if item.is_waiting_alert else []
        await self._store.commit([item_write(self._clinic_id, item, replaces), *paging])

    async def waiting_alerts(self) -> list[Item]:
        documents = await self._store.query(queries.open_alerts(self._clinic_id))
        return [item for each in documents if (item := load(Item, each)).is_waiting_alert]

    async def items(self, state: State | None = None) -> list[Item]:
        """Alerts first, then the oldest."""
        query = (
            queries.inbox_items_in_state(self._clinic_id, state)
            if state
            else queries.inbox_items(self._clinic_id)
        )
        found = [load(Item, each) for each in await self._store.query(query)]
        return sorted(found, key=lambda item: (item.kind != "alert", item.created_at))

    async def done_between(self, first: dt.datetime, end: dt.datetime) -> list[Item]:
        """The latest to be done first. One that does not say when counts from its creation."""
        dated = await self._store.query(
            queries.inbox_items_done_between(self._clinic_id, first, end)
        )
        created = await self._store.query(
            queries.inbox_items_created_between(self._clinic_id, first, end)
        )
        undated = [each for each in created if not each.fields.get("done_at")]
        done = (e for each in dated + undated if (e := load(Item, each)).state == "done")
        return sorted(done, key=lambda item: item.done_at or item.created_at, reverse=True)


def _is_new_danger(stored: Item, item: Item) -> bool:
    """Whoever had the item as a message, or closed it before these words, has not taken them."""
    has_more = stored.state == "done" and stored.text != item.text
    return item.kind == "alert" and (stored.kind != "alert" or has_more)


def _content(item: Item) -> dict[str, object]:
    return item.model_dump(exclude=_FIELDS_OF_STAFF)

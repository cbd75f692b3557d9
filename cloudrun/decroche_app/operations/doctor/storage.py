"""The store and the archives, tried with probes that stay clear of every clinic's data."""

import datetime as dt
import uuid
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Literal

from decroche.exceptions import ArchiveError, ConflictError, StoreError
from decroche.storage.documents import Document, Filter, Query, Store, Write
from decroche.storage.objects import Archive
from decroche_app.operations.doctor.findings import Check, Finding, Timeouts
from decroche_app.runtime.settings import Settings
from decroche_app.runtime.storage import open_archives, open_store

_PROBES = "doctor"
_CONTENT = b"Written by `decroche doctor`. Safe to delete.\n"

_MEND_FOLDER = "Give --data, or DECROCHE_DATA, a folder that this user can write to."
_MEND_FIRESTORE = (
    "Check GOOGLE_CLOUD_PROJECT and DECROCHE_FIRESTORE_DATABASE, that the database exists in "
    "Native mode, and that this account has roles/datastore.user."
)
_MEND_BUCKET = (
    "Check that {setting} names a bucket that exists, and that this account has "
    "roles/storage.objectCreator and roles/storage.objectViewer on it."
)


async def check_storage(settings: Settings, timeouts: Timeouts) -> AsyncIterator[Finding]:
    store = Check("store", _MEND_FOLDER if settings.store == "sqlite" else _MEND_FIRESTORE)
    yield await store.run(_probe_store(settings), timeouts.answer)
    for kind in ("journal", "recording"):
        mend = _MEND_BUCKET.format(setting=f"DECROCHE_{kind.upper()}_BUCKET")
        archive = Check(f"{kind} archive", mend if settings.journal_bucket else _MEND_FOLDER)
        yield await archive.run(_probe_archive(settings, kind), timeouts.answer)


async def _probe_store(settings: Settings) -> str:
    probe = uuid.uuid4().hex
    path = f"{_PROBES}/{probe}"
    async with open_store(settings) as store:
        await store.commit([Write(path, {"probe": probe}, replaces=None)])
        try:
            await _race_two_writers(store, await _find(store, probe))
        finally:
            [latest] = await store.get([path])
            await store.commit([Write(path, None, replaces=latest)])
    return f"{settings.store}: wrote, found and deleted a probe, and a stale write was refused."


async def _find(store: Store, probe: str) -> Document:
    found = await store.query(Query(_PROBES, (Filter("probe", "==", probe),)))
    if not found:
        raise StoreError("The store accepted a write, and then did not have it.")
    return found[0]


async def _race_two_writers(store: Store, read: Document) -> None:
    await store.commit([Write(read.path, {"writer": "first"}, replaces=read)])
    with suppress(ConflictError):
        await store.commit([Write(read.path, {"writer": "second"}, replaces=read)])
        raise StoreError("The store accepted a stale write: two callers could get one slot.")


async def _probe_archive(settings: Settings, kind: Literal["journal", "recording"]) -> str:
    archives = open_archives(settings)
    is_journal = kind == "journal"
    name = await _write_and_read(archives.journals if is_journal else archives.recordings)
    bucket = settings.journal_bucket if is_journal else settings.recording_bucket
    place = f"gs://{bucket}" if bucket else settings.data
    return f"Wrote, listed and read {place}/{name}. It stays: few accounts may delete."


async def _write_and_read(archive: Archive) -> str:
    name = f"{_PROBES}/{dt.datetime.now(dt.UTC):%Y%m%dT%H%M%S%f}.txt"
    await archive.put(name, _CONTENT)
    if name not in await archive.names(f"{_PROBES}/") or await archive.get(name) != _CONTENT:
        raise ArchiveError(f"The archive accepted {name}, and then did not give it back.")
    return name

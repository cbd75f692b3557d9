"""The store in one SQLite file: the default on a single machine."""

import asyncio
import json
import re
import sqlite3
import time
import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

from decroche.exceptions import ConflictError, FormatError, StoreError
from decroche.storage.documents import Document, Query, Write, from_json, to_json

_Result = TypeVar("_Result")

_SCHEMA_VERSION = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS documents (
    path TEXT PRIMARY KEY,
    collection TEXT NOT NULL,
    fields TEXT NOT NULL,
    version TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS documents_by_collection ON documents (collection, path);
PRAGMA user_version = {_SCHEMA_VERSION};
COMMIT;
"""
# Firestore indexes every field by itself. These are the ones that large collections are asked for.
# An index changes no data, and SQLite keeps it up to date under any release: the version stays.
_INDEXED_FIELDS = (
    "amended_by_call",
    "at",
    "booked_by",
    "day",
    "evidence.call_id",
    "last_name",
    "patient_id",
    "phone",
    "saved_at",
    "second_phone",
    "series_id",
    "started_at",
    "state",
)
_FIELD_NAME = re.compile(r"[a-z_.]+")
_SELECT = "SELECT path, fields, version FROM documents WHERE "
_SECONDS_TO_WAIT_FOR_OTHER_PROCESSES = 10


class SqliteStore:
    def __init__(self, file: Path) -> None:
        self._file = file
        # One thread owns the connection, so the event loop never waits for the disk.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sqlite")
        self._connection: sqlite3.Connection | None = None

    async def get(self, paths: Sequence[str]) -> list[Document | None]:
        return await self._run(lambda database: _get(database, paths))

    async def query(self, query: Query) -> list[Document]:
        return await self._run(lambda database: _query(database, query))

    async def commit(self, writes: Sequence[Write]) -> None:
        await self._run(lambda database: _commit(database, writes))

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown()

    async def _run(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        try:
            return await asyncio.wrap_future(self._thread.submit(lambda: work(self._connect())))
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"The agenda in {self._file} cannot be used: {error}.") from error

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = _open(self._file)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()


def _open(file: Path) -> sqlite3.Connection:
    file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    database = sqlite3.connect(
        file, isolation_level=None, timeout=_SECONDS_TO_WAIT_FOR_OTHER_PROCESSES
    )
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > _SCHEMA_VERSION:
        database.close()
        raise FormatError(f"{file} was written by a newer Décroché: upgrade to open it.")
    # Or an erased patient could still be read in the file's free pages.
    database.execute("PRAGMA secure_delete = ON")
    if version == 0:
        _turn_on_the_log(database)
        database.executescript(_SCHEMA)
    for field in _INDEXED_FIELDS:
        database.execute(
            f'CREATE INDEX IF NOT EXISTS "by {field}" ON documents (collection, {_value(field)}) '
            f"WHERE {_value(field)} IS NOT NULL"
        )
    return database


def _turn_on_the_log(database: sqlite3.Connection) -> None:
    """Here SQLite does not wait for a lock by itself, and services may start together."""
    deadline = time.monotonic() + _SECONDS_TO_WAIT_FOR_OTHER_PROCESSES
    while True:
        try:
            database.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return


def _value(field: str) -> str:
    """Written out, because SQLite uses no index for an expression that has a parameter."""
    if not _FIELD_NAME.fullmatch(field):
        raise ValueError(f"not a field's name: {field!r}")
    return f"json_extract(fields, '$.{field}')"


def _get(database: sqlite3.Connection, paths: Sequence[str]) -> list[Document | None]:
    rows = database.execute(
        _SELECT + "path IN (SELECT value FROM json_each(?))", [json.dumps(list(paths))]
    )
    found = {row[0]: _document(*row) for row in rows}
    return [found.get(path) for path in paths]


def _query(database: sqlite3.Connection, query: Query) -> list[Document]:
    conditions = ["collection = ?"]
    values = [query.collection]
    for each in query.filters:
        conditions.append(f"{_value(each.field)} {each.operator} ?")
        values.append(each.value)
    # Sorted here: an ORDER BY would draw SQLite to the index on paths, and a scan.
    rows = sorted(database.execute(_SELECT + " AND ".join(conditions), values))
    return [_document(*row) for row in rows]


def _commit(database: sqlite3.Connection, writes: Sequence[Write]) -> None:
    with database:
        # Take the write lock before checking, so no other process can slip in between.
        database.execute("BEGIN IMMEDIATE")
        for write in writes:
            _check(database, write)
            _apply(database, write)
    # An erasure ends with the patient. The log would keep its earlier pages until it fills up.
    if any(each.fields is None and "/patients/" in each.path for each in writes):
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _check(database: sqlite3.Connection, write: Write) -> None:
    row = database.execute("SELECT version FROM documents WHERE path = ?", [write.path]).fetchone()
    if (row[0] if row else None) != (write.replaces.version if write.replaces else None):
        raise ConflictError(f"{write.path} changed since it was read.")


def _apply(database: sqlite3.Connection, write: Write) -> None:
    if write.fields is None:
        database.execute("DELETE FROM documents WHERE path = ?", [write.path])
        return
    collection = write.path.rpartition("/")[0]
    database.execute(
        "INSERT INTO documents VALUES (?, ?, ?, ?) ON CONFLICT (path) DO UPDATE "
        "SET fields = excluded.fields, version = excluded.version WHERE fields != excluded.fields",
        [write.path, collection, to_json(write.fields), uuid.uuid4().hex],
    )


def _document(path: str, fields: str, version: str) -> Document:
    return Document(path, partial(from_json, fields), version)

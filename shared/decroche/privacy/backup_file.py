"""A whole clinic in one ZIP file: a manifest, its documents as JSON Lines, and its archive."""

import datetime as dt
import json
import re
import shutil
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from pydantic import BaseModel, ValidationError

from decroche.exceptions import BadInputError, FormatError
from decroche.records.clinic_fields import Id
from decroche.storage.documents import Fields, from_json, to_json

_FORMAT = 2
"""Format 2 only adds collections and `data_folder`, so format 1 is read as it stands."""
_MANIFEST, _DOCUMENTS, _OBJECTS = "manifest.json", "documents.jsonl", "objects/"
_LARGEST_OBJECT_BYTES = 200_000_000
_LARGEST_LINE_BYTES = 4_000_000
_SECONDS_UNTIL_ABANDONED = 60
# No part begins with a dot, so no name can climb out of its folder.
_PART = r"[\w+][\w+.@=-]*"
_NAME = re.compile(rf"{_PART}(/{_PART})+")


class Manifest(BaseModel):
    format: int = _FORMAT
    clinic: Id
    exported_at: dt.datetime
    documents: int
    objects: int
    data_folder: Path | None = None
    """Where the clinic was, on one machine. A restore looks there for later erasures."""


class BackupWriter:
    def __init__(self, zipped: zipfile.ZipFile) -> None:
        self._zip = zipped

    def add_documents(self, documents: Iterable[tuple[str, Fields]]) -> None:
        with self._zip.open(_DOCUMENTS, "w", force_zip64=True) as lines:
            for path, fields in documents:
                lines.write(f"{to_json({'path': path, 'fields': fields})}\n".encode())

    def add_object(self, name: str, content: bytes) -> None:
        self._zip.writestr(_OBJECTS + name, content)

    def add_manifest(self, manifest: Manifest) -> None:
        self._zip.writestr(_MANIFEST, manifest.model_dump_json(indent=2))


class BackupReader:
    def __init__(self, zipped: zipfile.ZipFile) -> None:
        """Reads all of it once, so that damage shows before anything is written."""
        self._zip = zipped
        if (found := json.loads(self._read(_MANIFEST))["format"]) not in (1, _FORMAT):
            raise FormatError(f"This export has format {found}: upgrade Décroché to restore it.")
        self.manifest = Manifest.model_validate_json(self._read(_MANIFEST))
        self.documents = dict(self._documents())
        names = (each for each in zipped.namelist() if not each.endswith("/"))
        self.objects = [each.removeprefix(_OBJECTS) for each in names if each.startswith(_OBJECTS)]
        if odd := [name for name in (*self.documents, *self.objects) if not _NAME.fullmatch(name)]:
            raise ValueError(f"{odd[0][:80]!r} is not one of our names")
        expected = self.manifest.documents, self.manifest.objects
        if (len(self.documents), len(self.objects)) != expected:
            raise ValueError("it does not hold all that its manifest lists")
        for name in self.objects:
            self.object(name)

    def object(self, name: str) -> bytes:
        return self._read(_OBJECTS + name)

    def _documents(self) -> Iterator[tuple[str, Fields]]:
        with self._zip.open(_DOCUMENTS) as lines:
            while line := lines.readline(_LARGEST_LINE_BYTES):
                document = from_json(line.decode())
                yield str(document["path"]), dict(document["fields"])

    def _read(self, name: str) -> bytes:
        if self._zip.getinfo(name).file_size > _LARGEST_OBJECT_BYTES:
            raise ValueError(f"{name[:80]} is too large")
        return self._zip.read(name)


@contextmanager
def writing(file: Path) -> Iterator[BackupWriter]:
    """The file appears whole or not at all, and only its owner can read it.

    It is built with no name, so that the system takes it away if the process is killed.
    """
    if file.exists():
        raise BadInputError(f"{file} exists: give another name.")
    try:
        _delete_abandoned_copies(file.parent)
        with tempfile.TemporaryFile(dir=file.parent) as nameless:
            with zipfile.ZipFile(nameless, "w", zipfile.ZIP_DEFLATED) as zipped:
                yield BackupWriter(zipped)
            _copy_into_place(nameless, file)
    except OSError as error:
        raise BadInputError(f"{file} cannot be written: {error.strerror}.") from None


def _copy_into_place(source: IO[bytes], file: Path) -> None:
    unfinished = file.with_name(f".{file.name}.unfinished")
    unfinished.unlink(missing_ok=True)
    unfinished.touch(mode=0o600, exist_ok=False)
    try:
        with unfinished.open("wb") as copy:
            source.seek(0)
            shutil.copyfileobj(source, copy)
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


def _delete_abandoned_copies(folder: Path) -> None:
    """Those of exports that were killed while copying, or that an earlier release left."""
    for each in folder.glob(".*.unfinished"):
        with suppress(OSError):
            is_idle = time.time() - each.stat().st_mtime > _SECONDS_UNTIL_ABANDONED
            if is_idle and _is_the_start_of_an_export(each):
                each.unlink()


def _is_the_start_of_an_export(file: Path) -> bool:
    with file.open("rb") as opened:
        start = opened.read(64)
    return start.startswith(b"PK") and _DOCUMENTS.encode() in start


@contextmanager
def reading(file: Path) -> Iterator[BackupReader]:
    with _damage_explained(file):
        zipped = zipfile.ZipFile(file)
    with zipped:
        with _damage_explained(file):
            reader = BackupReader(zipped)
        yield reader


@contextmanager
def _damage_explained(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInputError(f"{file} cannot be read: {error.strerror}.") from None
    except (ValidationError, KeyError, TypeError):
        raise BadInputError(f"{file} was not made by `decroche export`.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise BadInputError(f"{file} is damaged, or is not an export: {error}.") from None

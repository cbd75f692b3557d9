"""A report's files: written whole or not at all, and read back with care."""

import json
from pathlib import Path

from pydantic import ValidationError

from decroche.exceptions import ArchiveError, BadInputError
from decroche_app.evaluation.results import Run

RUN_FILE = "report.json"
PAGE_FILE = "report.html"

_FORMAT = Run.model_fields["format"].default


def save_run(run: Run, folder: Path) -> None:
    write_whole(folder / RUN_FILE, run.model_dump_json(indent=1))


def save_progress(run: Run, folder: Path) -> None:
    save_run(run.model_copy(update={"is_finished": False}), folder)


def write_whole(file: Path, text: str) -> None:
    """A reader, or a crash, never finds half a file."""
    draft = file.with_name(f".{file.name}.part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, encoding="utf-8")
        draft.replace(file)
    except OSError as error:
        raise ArchiveError(f"{file} cannot be written: {error.strerror}.") from None


def load_run(path: Path) -> Run:
    """`path` is a report's folder, or its JSON file."""
    file = path / RUN_FILE if path.is_dir() else path
    document = _read_json(file)
    if not isinstance(document, dict) or "format" not in document:
        raise BadInputError(
            f"{file} is not a stored report: give a report's folder, or the {RUN_FILE} in it."
        )
    if isinstance(document["format"], int) and document["format"] > _FORMAT:
        raise BadInputError(
            f"{file} is in format {document['format']}, and this release reads format {_FORMAT}: "
            "upgrade Décroché."
        )
    try:
        return Run.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise BadInputError(f"{file} is not a valid report: {field}: {first['msg']}.") from None


def _read_json(file: Path) -> object:
    try:
        return json.loads(file.read_bytes())
    except OSError as error:
        raise BadInputError(f"{file} cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"{file} is not JSON: {error}.") from None

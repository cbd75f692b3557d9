"""Bringing a clinic's files in.

The file stays in the browser's form, which sends it again with each step: no instance keeps it.
"""

import asyncio
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Form, Response, UploadFile
from pydantic import BaseModel, BeforeValidator

from decroche.imports.choices import Choices, DateOrder, Kind, NameOrder, Subject
from decroche.imports.columns import FIELDS
from decroche.imports.files import MAX_FILE_BYTES, column_letter
from decroche.imports.outcome import Outcome
from decroche.imports.reading import MissingColumnError, read_file
from decroche.imports.remarks import RefusedFileError, grouped
from decroche.imports.rows import Reading
from decroche.imports.undo_log import list_imports, new_import_id
from decroche.imports.writing import erased_to_leave_out, write
from decroche.records.imports import UNDO_PERIOD
from decroche_app.console.parameters import Day
from decroche_app.console.request_context import ManagerVisit, Visit
from decroche_app.console.words import look_up

MAX_BODY_BYTES = MAX_FILE_BYTES + 1_000_000
"""For requests under /import. Cloud Run refuses more than 32 MiB."""

_SUBJECTS: tuple[Subject, ...] = ("practitioner", "visit", "status")
_Blank = BeforeValidator(lambda value: value or None)

router = APIRouter()


class _Upload(BaseModel, extra="allow"):
    """The extra fields are `column.FIELD`, and `SUBJECT.NAME` for the names in the file."""

    file: UploadFile
    kind: Annotated[Kind | None, _Blank] = None
    sheet: Annotated[str | None, _Blank] = None
    date_order: Annotated[DateOrder | None, _Blank] = None
    name_order: Annotated[NameOrder | None, _Blank] = None
    practitioner: Annotated[str | None, _Blank] = None
    calendar: Annotated[str | None, _Blank] = None
    first_day: Annotated[Day | None, _Blank] = None
    last_day: Annotated[Day | None, _Blank] = None
    include_erased: bool = False

    def choices(self) -> Choices:
        simple = self.model_dump(include=type(self).model_fields.keys() - {"file"})
        values = {each: self._under(each) for each in _SUBJECTS}
        return Choices(**simple, columns=self._under("column"), values=values)

    def _under(self, group: str) -> dict[str, str]:
        fields = ((name.partition("."), each) for name, each in (self.model_extra or {}).items())
        return {
            name: each
            for (prefix, _, name), each in fields
            if prefix == group and each and isinstance(each, str)
        }


@router.get("/import")
async def show_import(visit: ManagerVisit) -> Response:
    earlier = await list_imports(visit.store, visit.clinic.id, visit.clock())
    return await _page(visit, Choices(), earlier=earlier, undo_days=UNDO_PERIOD.days)


@router.post("/import/preview")
async def preview_import(visit: ManagerVisit, upload: Annotated[_Upload, Form()]) -> Response:
    return await _run(visit, upload, dry_run=True)


@router.post("/import")
async def import_file(visit: ManagerVisit, upload: Annotated[_Upload, Form()]) -> Response:
    return await _run(visit, upload, dry_run=False)


async def _run(visit: Visit, upload: _Upload, *, dry_run: bool) -> Response:
    choices, content = upload.choices(), await upload.file.read(MAX_FILE_BYTES + 1)
    reading = None
    try:
        reading = await asyncio.to_thread(read_file, content, visit.clinic, choices, visit.today)
        import_id, journals = new_import_id(), visit.archives.journals
        visit.name_change(f"imports.{reading.kind}", import_id)
        outcome = await write(
            visit.store,
            visit.clinic,
            reading,
            by=visit.member.email,
            erased=await erased_to_leave_out(visit.store, journals, visit.clinic.id, choices),
            import_id=import_id,
            dry_run=dry_run,
            clock=visit.clock,
        )
    except RefusedFileError as error:
        reading = error.reading if isinstance(error, MissingColumnError) else reading
        refusal = error.remark.say(visit.language)
        status = HTTPStatus.UNPROCESSABLE_ENTITY
        return await _page(visit, choices, status=status, reading=reading, refusal=refusal)
    return await _page(visit, choices, reading=reading, is_done=not dry_run, **_results(outcome))


def _results(outcome: Outcome) -> dict[str, Any]:
    return {
        "outcome": outcome,
        "failed": {each.place for each in outcome.errors},
        "errors": grouped(outcome.errors),
        "warnings": grouped(outcome.warnings),
        "has_erased": any(each.code == "erased" for each in outcome.warnings),
    }


async def _page(
    visit: Visit, choices: Choices, reading: Reading | None = None, **values: Any
) -> Response:
    layout = reading.layout if reading else None
    headings = enumerate(layout.headings if layout else ())
    known: dict[str, Any] = {
        "choices": choices,
        "reading": reading,
        "fields": FIELDS[layout.kind] if layout else (),
        "columns": [
            (column_letter(n), f"{column_letter(n)} · {e}".strip(" ·")) for n, e in headings
        ],
        "named": {
            "practitioner": {each.id: each.name for each in visit.clinic.practitioners},
            "visit": {each.id: each.name for each in visit.clinic.visit_types},
            "status": look_up(visit.language, "imports.statuses"),
            "sheets": [(each, each) for each in (reading.sheets if reading else ())],
        },
        "max_bytes": MAX_FILE_BYTES,
        "earlier": [],
        "outcome": None,
        "refusal": None,
        "is_done": False,
    }
    return await visit.render("imports/page.html", **known | values)

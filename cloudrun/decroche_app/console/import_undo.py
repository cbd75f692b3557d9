"""Taking an import back: first what that would do, then what it did."""

from fastapi import APIRouter, Response

from decroche.imports.undo import undo
from decroche.imports.undo_log import find_import
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import ManagerVisit, Visit

router = APIRouter()


@router.get("/imports/{import_id}/undo")
async def preview_undo(visit: ManagerVisit, import_id: str) -> Response:
    return await _run(visit, import_id, dry_run=True)


@router.post("/imports/{import_id}/undo")
async def undo_import(visit: ManagerVisit, import_id: str) -> Response:
    return await _run(visit, import_id, dry_run=False)


async def _run(visit: Visit, import_id: str, *, dry_run: bool) -> Response:
    record = await find_import(visit.store, visit.clinic.id, import_id, visit.clock())
    if record is None:
        raise not_found()
    if not dry_run:
        await visit.audit("imports.undo", record.id)
    undone = await undo(visit.store, visit.clinic, record, dry_run=dry_run, clock=visit.clock)
    return await visit.render(
        "imports/undo.html",
        record=record,
        counts=undone.counts,
        kept=undone.kept,
        is_done=not dry_run,
    )

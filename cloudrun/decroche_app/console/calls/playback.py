"""Serves a recording, in the ranges that a player asks for. Nobody hears one unaudited."""

import datetime as dt
import re
from http import HTTPStatus

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from decroche.records.journal import read_journal
from decroche.records.recording import Tape, Tapes
from decroche_app.console.calls.page import find_call
from decroche_app.console.calls.transcript import is_recorded_whole
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import StaffVisit, Visit
from decroche_app.console.sittings import audit_once

_RANGE = re.compile(r"bytes=([0-9]{0,15})-([0-9]{0,15})")
# About a minute. Cloud Run refuses a response of stated length beyond 32 MiB.
_MOST_BYTES_IN_A_RANGE = 4 * 1024 * 1024

router = APIRouter()


@router.get("/calls/{call_id}/recording")
async def play_call(visit: StaffVisit, call_id: str) -> Response:
    return await _serve(visit, await _open(visit, call_id))


async def play_message(visit: Visit, call_id: str, began_at: dt.datetime) -> Response:
    """In a clinic that records calls, a message is the end of its call's recording."""
    tape, record = await _open(visit, call_id), await find_call(visit, call_id)
    entries = await read_journal(visit.archives.journals, visit.clinic.id, call_id)
    if record and is_recorded_whole(entries):
        tape = tape.starting_at((began_at - record.started_at).total_seconds())
    return await _serve(visit, tape)


async def _open(visit: Visit, call_id: str) -> Tape:
    tapes: Tapes = visit.request.app.state.tapes
    record = await find_call(visit, call_id)
    tape = await tapes.open(visit.clinic.id, call_id)
    if tape is None or (record and record.is_erased):
        raise not_found()
    await audit_once(visit, "calls.play", call_id)
    return tape


async def _serve(visit: Visit, tape: Tape) -> Response:
    headers = {"Accept-Ranges": "bytes", "Content-Type": "audio/wav"}
    wanted = _wanted(visit.request.headers.get("range", ""), tape.size)
    if wanted is None:
        return StreamingResponse(tape.read(0, tape.size), headers=headers)
    if not wanted:
        unsatisfiable = HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE
        return Response(None, unsatisfiable, {"Content-Range": f"bytes */{tape.size}"})
    part = wanted[:_MOST_BYTES_IN_A_RANGE]
    content = b"".join([each async for each in tape.read(part.start, part.stop)])
    headers["Content-Range"] = f"bytes {part.start}-{part.stop - 1}/{tape.size}"
    return Response(content, HTTPStatus.PARTIAL_CONTENT, headers)


def _wanted(header: str, size: int) -> range | None:
    """Return None for a header that asks for no single range: HTTP lets a server ignore it."""
    match = _RANGE.fullmatch(header)
    if not match or not any(match.groups()):
        return None
    first, last = match.groups()
    if not first:
        return range(max(0, size - int(last)), size)
    return range(int(first), min(size, int(last) + 1) if last else size)

"""The agenda's page, and the question that it asks every few seconds: has anything changed?"""

import asyncio
import datetime as dt
import hashlib
from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, Response

from decroche.records.day import Day
from decroche.records.queries import audit_entries_between
from decroche_app.console.agenda.column import WHOLE_DAY, Columns
from decroche_app.console.agenda.positions import placed, position
from decroche_app.console.agenda.sheets import lay_out_sheets
from decroche_app.console.agenda.view import AskedView, View
from decroche_app.console.request_context import StaffVisit, Visit

_SECONDS_BETWEEN_POLLS = 3
# A poll reads each day on screen, and Firestore bills every one. A large week asks less often.
_SECONDS_BETWEEN_LARGE_POLLS = 6
_MOST_DAYS_IN_A_SMALL_POLL = 30
# The line that marks the present moves this often.
_TICK = dt.timedelta(minutes=5)
# Instances' clocks differ, and an entry is dated before it is committed.
_OVERLAP = dt.timedelta(minutes=1)
_CLOCK_TIMES = [f"{minute // 60:02}:{minute % 60:02}" for minute in range(WHOLE_DAY + 1)]

router = APIRouter()


@router.get("/agenda")
async def show_agenda(visit: StaffVisit, view: AskedView) -> Response:
    days, stamp = await _read(visit, view)
    return await visit.render("agenda/page.html", **await _grid(visit, view, days, stamp))


@router.get("/agenda/changes")
async def poll_agenda(visit: StaffVisit, view: AskedView, seen: str = "") -> Response:
    """Appointments and patients are read only if there is something new to show."""
    days, stamp = await _read(visit, view)
    if stamp == seen:
        return Response(status_code=HTTPStatus.NO_CONTENT)
    return visit.fragment("agenda/grid.html", **await _grid(visit, view, days, stamp))


async def _read(visit: Visit, view: View) -> tuple[list[Day], str]:
    """Return the days, and a stamp that changes with whatever the grid shows.

    A call's work shows in the days. Staff's, such as marking an arrival, shows in the audit trail.
    """
    now = visit.clock()
    since = now - (now - dt.datetime.min.replace(tzinfo=dt.UTC)) % _TICK
    days, recent = await asyncio.gather(
        visit.desk.days(view.first, view.end, view.practitioner),
        visit.store.query(audit_entries_between(visit.clinic.id, since - _OVERLAP, now + _OVERLAP)),
    )
    lapsed = sum(not entry.blocks_at(now) for day in days for entry in day.entries)
    parts = [since, lapsed, *(e.path for e in recent), *(e.model_dump_json() for e in days)]
    return days, hashlib.sha256(" ".join(map(str, parts)).encode()).hexdigest()[:16]


async def _grid(visit: Visit, view: View, days: list[Day], stamp: str) -> dict[str, Any]:
    clinic, now = visit.clinic, visit.clock()
    is_large = len(days) > _MOST_DAYS_IN_A_SMALL_POLL
    return {
        "view": view,
        "captions": await visit.desk.captions(days),
        "sheets": lay_out_sheets(clinic, view, days, now),
        "now": Columns(clinic, now).minute(now, visit.today),
        "stamp": stamp,
        "seconds": _SECONDS_BETWEEN_LARGE_POLLS if is_large else _SECONDS_BETWEEN_POLLS,
        "visit_types": {each.id: (n, each.name) for n, each in enumerate(clinic.visit_types)},
        "position": position,
        "placed": placed,
        "times": _CLOCK_TIMES,
    }

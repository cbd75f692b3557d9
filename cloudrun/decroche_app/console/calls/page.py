"""One call. What the agenda knows of it is shown even when the archive cannot be read."""

import asyncio
import datetime as dt
import logging
from dataclasses import dataclass, field
from itertools import groupby

from fastapi import APIRouter, Response

from decroche.exceptions import ArchiveError, FormatError, StoreError
from decroche.language.masking import MASK
from decroche.records import queries
from decroche.records.base import load
from decroche.records.call import CallChange, CallRecord, changes_made_by
from decroche.records.collections import call_path
from decroche.records.item import Item
from decroche.records.journal import Entry, read_journal
from decroche.records.patient import Patients
from decroche.records.recording import recording_segments
from decroche_app.console.calls.summaries import Summary
from decroche_app.console.calls.transcript import (
    has_objected,
    has_words,
    is_recorded_whole,
    lines_of,
)
from decroche_app.console.calls.units import Units
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import StaffVisit, Visit
from decroche_app.console.sittings import audit_once

_log = logging.getLogger(__name__)

router = APIRouter()


@dataclass(frozen=True)
class _Archived:
    entries: list[Entry] = field(default_factory=list)
    has_sound: bool = False
    is_unreadable: bool = False


@router.get("/calls/{call_id}")
async def show_call(visit: StaffVisit, call_id: str) -> Response:
    store, clinic_id = visit.store, visit.clinic.id
    record = await find_call(visit, call_id)
    linked = list(record.patients.values()) if record else []
    changes, documents, archived = await asyncio.gather(
        changes_made_by(store, clinic_id, call_id, linked),
        store.query(queries.inbox_items_of_call(clinic_id, call_id)),
        _read_archive(visit, call_id, record),
    )
    if not (record or changes or documents or archived.entries):
        raise not_found()
    items = [load(Item, each) for each in documents]
    linked += (each.appointment.patient_id for each in changes)
    may_be_read = await _audit_reading(visit, call_id, archived.entries)
    return await visit.render(
        "calls/call.html",
        mask=MASK,
        call_id=call_id,
        call=Summary(record, visit.clock(), any(e.kind == "alert" for e in items))
        if record
        else None,
        changes=_by_read_back(changes),
        items=items,
        patients=await Patients(store, clinic_id).among(linked),
        lines=lines_of(archived.entries) if may_be_read else [],
        no_journal=_why_no_journal(visit, record, archived) if may_be_read else "unaudited",
        has_lost_its_words=has_objected(archived.entries) and not has_words(archived.entries),
        no_sound=_why_no_sound(visit, record, archived, items),
        is_in_step=may_be_read and archived.has_sound and is_recorded_whole(archived.entries),
        units=Units(visit.language),
    )


async def find_call(visit: Visit, call_id: str) -> CallRecord | None:
    (document,) = await visit.store.get([call_path(visit.clinic.id, call_id)])
    return load(CallRecord, document) if document else None


async def _read_archive(visit: Visit, call_id: str, record: CallRecord | None) -> _Archived:
    if record and record.is_erased:
        return _Archived()
    try:
        entries = await read_journal(visit.archives.journals, visit.clinic.id, call_id)
        segments = await recording_segments(visit.archives.recordings, visit.clinic.id, call_id)
    except (ArchiveError, FormatError) as error:
        _log.error("Call %s is shown without its journal. %s", call_id, error)
        return _Archived(is_unreadable=True)
    return _Archived(entries, has_sound=bool(segments))


async def _audit_reading(visit: Visit, call_id: str, entries: list[Entry]) -> bool:
    """Return whether the transcript may be shown. The rest of the page is, in either case."""
    try:
        if has_words(entries):
            await audit_once(visit, "calls.read", call_id)
    except StoreError as error:
        _log.error("Call %s is shown without its transcript. %s", call_id, error)
        return False
    return True


def _by_read_back(changes: list[CallChange]) -> list[list[CallChange]]:
    """One yes books or cancels a whole series."""
    in_order = sorted(changes, key=lambda each: (each.at, each.evidence.read_back, each.start))
    return [list(each) for _, each in groupby(in_order, lambda e: (e.action, e.evidence))]


def _why_no_journal(visit: Visit, record: CallRecord | None, archived: _Archived) -> str | None:
    if archived.entries:
        return None
    if archived.is_unreadable:
        return "unreadable"
    if record and record.is_erased:
        return "erased"
    if record is None or _is_past(visit, record, visit.clinic.journal_retention_days):
        return "purged"
    return "not_yet" if Summary(record, visit.clock()).is_live else "missing"


def _why_no_sound(
    visit: Visit, record: CallRecord | None, archived: _Archived, items: list[Item]
) -> str | None:
    if archived.has_sound:
        return None
    if has_objected(archived.entries):
        return "objected"
    if not (is_recorded_whole(archived.entries) or any(e.kind == "voicemail" for e in items)):
        return "not_recorded"
    if record is None or _is_past(visit, record, visit.clinic.recording_retention_days):
        return "purged"
    return "missing"


def _is_past(visit: Visit, record: CallRecord, days: int) -> bool:
    return visit.clock() - record.started_at > dt.timedelta(days=days)

"""What staff have to see to."""

import datetime as dt
from http import HTTPStatus
from itertools import groupby
from typing import Annotated, Any

from fastapi import APIRouter, Form, Response

from decroche.imports.vanished import is_about_a_vanished
from decroche.messaging.inbox import Inbox
from decroche.records.item import Item
from decroche_app.console.alerts import who_was_paged
from decroche_app.console.calls.playback import play_message
from decroche_app.console.fingerprints import fingerprint
from decroche_app.console.parameters import Day
from decroche_app.console.periods import Period
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import StaffVisit, Visit

_GROUPS = {
    "alerts": ("alert",),
    "messages": ("message", "late", "home_visit", "call_back", "follow_up", "voicemail"),
    "requests": ("request", "no_slot", "burst"),
    "dropped": ("dropped_call", "false_claim"),
    "texts": ("failed_sms",),
    "others": (),
}
_FROM_THE_AGENDA = ("to_contact", "overlap", "late_cancellation")
_DAYS_OF_DONE_ITEMS = 7

router = APIRouter()


@router.get("/inbox")
async def show_inbox(visit: StaffVisit) -> Response:
    return await visit.render("inbox/open.html", **await _open_items(visit))


@router.get("/inbox/feed")
async def feed_inbox(visit: StaffVisit) -> Response:
    return visit.fragment("inbox/feed.html", **await _open_items(visit))


@router.get("/inbox/done")
async def show_done_items(visit: StaffVisit, until: Day | None = None) -> Response:
    period = Period(visit.clinic, until or visit.today, _DAYS_OF_DONE_ITEMS)
    items = await _inbox(visit).done_between(period.start, period.end)
    return await visit.render(
        "inbox/done.html", items=items, period=period, **await _rows(visit, items)
    )


@router.get("/inbox/{item_id}/voicemail")
async def play_voicemail(visit: StaffVisit, item_id: str) -> Response:
    item = await _find(visit, item_id)
    if item.kind != "voicemail" or not item.call_id:
        raise not_found()
    return await play_message(visit, item.call_id, item.created_at)


@router.post("/inbox/{item_id}/done")
async def close_item(
    visit: StaffVisit, item_id: str, seen: Annotated[str, Form()] = ""
) -> Response:
    """A message grows while its caller speaks, and nobody may close what they have not read."""
    await _find(visit, item_id)
    visit.name_change("inbox.done", item_id)
    if not await _inbox(visit).close(item_id, visit.clock(), lambda e: seen in ("", _content(e))):
        return await _refuse(visit, "inbox.has_changed", HTTPStatus.CONFLICT)
    return visit.redirect("/inbox", notice=visit.t("inbox.closed"))


@router.post("/inbox/{item_id}/reopen")
async def reopen_item(visit: StaffVisit, item_id: str) -> Response:
    visit.name_change("inbox.reopen", item_id)
    if not await _inbox(visit).mark(item_id, "open"):
        raise not_found()
    return visit.redirect("/inbox", notice=visit.t("inbox.reopened"))


@router.post("/inbox/{item_id}/owner")
async def assign_item(
    visit: StaffVisit, item_id: str, owner: Annotated[str, Form()] = ""
) -> Response:
    await _find(visit, item_id)
    if owner and owner not in _owners(visit):
        return await _refuse(visit, "inbox.unknown_owner", HTTPStatus.BAD_REQUEST)
    visit.name_change("inbox.assign", item_id)
    await _inbox(visit).assign(item_id, owner or None)
    return visit.redirect("/inbox")


def _inbox(visit: Visit) -> Inbox:
    return Inbox(visit.store, visit.clinic.id)


async def _find(visit: Visit, item_id: str) -> Item:
    item = await _inbox(visit).get(item_id)
    if item is None:
        raise not_found()
    return item


async def _refuse(visit: Visit, reason: str, status: HTTPStatus) -> Response:
    values = await _open_items(visit)
    return await visit.render("inbox/open.html", status=status, error=visit.t(reason), **values)


async def _open_items(visit: Visit) -> dict[str, Any]:
    items = sorted(await _inbox(visit).items("open"), key=_place)
    groups = [(name, list(members)) for name, members in groupby(items, _group)]
    paged = await who_was_paged(visit, items)
    return {
        "groups": groups,
        "ranks": list(_GROUPS),
        "owners": _owners(visit),
        "paged": paged,
        **await _rows(visit, items),
    }


async def _rows(visit: Visit, items: list[Item]) -> dict[str, Any]:
    """An item has the number of the day it was filed. Staff must ring those on file today."""
    filed = [each for each in items if each.kind in _FROM_THE_AGENDA or is_about_a_vanished(each)]
    patients = await visit.desk.agenda.patients.among(e.patient_id for e in filed if e.patient_id)
    on_file = {each.id: patients.get(each.patient_id or "") for each in filed}
    return {"on_file": on_file, "content_of": _content}


def _group(item: Item) -> str:
    return next((name for name, kinds in _GROUPS.items() if item.kind in kinds), "others")


def _place(item: Item) -> tuple[int, dt.datetime]:
    return list(_GROUPS).index(_group(item)), item.created_at


def _owners(visit: Visit) -> list[str]:
    """Whoever signs in on their own machine may be on no list."""
    return list(dict.fromkeys(each.email for each in (visit.member, *visit.clinic.staff)))


def _content(item: Item) -> str:
    return fingerprint(item, "state", "owner", "done_at")

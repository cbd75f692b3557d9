"""The alerts that nobody has taken, which every page watches for, and who was paged about them."""

from collections.abc import Sequence
from typing import NamedTuple

from fastapi import APIRouter, Response

from decroche.messaging.inbox import Inbox
from decroche.messaging.outbox import Text, all_pages
from decroche.records.base import load
from decroche.records.item import Item
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import StaffVisit, Visit

router = APIRouter()


class Paged(NamedTuple):
    """One on-call number."""

    times: int
    latest: Text


@router.get("/alerts")
async def watch_alerts(visit: StaffVisit) -> Response:
    waiting = await Inbox(visit.store, visit.clinic.id).waiting_alerts()
    return visit.fragment("alerts/banner.html", waiting=waiting)


@router.post("/alerts/{alert_id}/take")
async def take_alert(visit: StaffVisit, alert_id: str) -> Response:
    """Whoever comes second is told, and is shown the alert all the same."""
    inbox = Inbox(visit.store, visit.clinic.id)
    alert = await inbox.get(alert_id)
    if alert is None or alert.kind != "alert":
        raise not_found()
    if alert.is_waiting_alert:
        visit.name_change("alerts.take", alert_id)
        await inbox.assign(alert_id, visit.member.email)
    if alert.state == "done":
        return visit.redirect("/inbox/done", notice=visit.t("alerts.already_done"))
    notice = visit.t("alerts.taken")
    if alert.owner not in (None, visit.member.email):
        notice = visit.t("alerts.already_taken", owner=visit.formats.member(str(alert.owner)))
    return visit.redirect(f"/inbox#item-{alert_id}", notice=notice)


async def who_was_paged(visit: Visit, items: Sequence[Item]) -> dict[str, list[Paged]]:
    """By alert, since it was raised: a page covers all the alerts that wait, and names none."""
    alerts = [each for each in items if each.kind == "alert"]
    if not alerts:
        return {}
    pages = [load(Text, each) for each in await visit.store.query(all_pages(visit.clinic.id))]
    pages.sort(key=lambda each: each.created_at)
    return {e.id: _by_number([p for p in pages if p.created_at >= e.created_at]) for e in alerts}


def _by_number(pages: list[Text]) -> list[Paged]:
    latest = {each.to: each for each in pages}
    return [Paged(sum(e.to == number for e in pages), page) for number, page in latest.items()]

"""Pages a clinic's on-call numbers until its alerts are taken. Any number of processes may at once.

A page and the step that it makes are one conditional write, so only one process queues it, and a
crash leaves it in the outbox. One page covers every alert that waits.
"""

import datetime as dt
import logging
from typing import Literal

from decroche.clock import Clock
from decroche.log_events import log_event
from decroche.messaging.carrier import Carrier
from decroche.messaging.inbox import Inbox
from decroche.messaging.outbox import Text, new_page, text_path
from decroche.messaging.paging import Paging, paging_path
from decroche.messaging.sending import Sender
from decroche.messaging.text_wording import word_page
from decroche.records.base import load, save
from decroche.records.clinic import Clinic
from decroche.records.item import Item
from decroche.storage.documents import Document, Store, Write, until_committed

Obstacle = Literal["nobody_to_page", "no_sender", "no_carrier", "undelivered"]

_PAGES_PER_NUMBER = 2
# Anyone can raise an alert, so new ones bring only so many pages forward.
_MOST_EXTRA_PAGES = 3
_BETWEEN_EXTRA_PAGES = dt.timedelta(minutes=1)
# An alert that is left over a weekend would otherwise cost a thousand texts.
_TIME_AT_FULL_PACE = dt.timedelta(hours=1)
_SLOW_PACE = dt.timedelta(minutes=30)
# An upgrade, a restore or a first on-call number may find alerts that were left open long ago.
_OLD_AGE = dt.timedelta(days=1)


def obstacle_to_paging(clinic: Clinic, carrier: Carrier | None) -> Obstacle | None:
    if not clinic.alerts.on_call:
        return "nobody_to_page"
    if carrier and carrier.serves(clinic):
        return None
    return "no_carrier" if clinic.sms.sender else "no_sender"


def log_unpaged(clinic_id: str, reason: Obstacle) -> None:
    log_event("alert_unpaged", logging.ERROR, clinic=clinic_id, reason=reason)


async def take_paged_alerts(store: Store, clinic: Clinic, phone: str, at: dt.datetime) -> int:
    """Give an on-call number the alerts that pages had told of, and return how many."""
    if phone not in clinic.alerts.numbers(clinic.country):
        return 0
    (document,) = await store.get([paging_path(clinic.id)])
    paged, inbox = load(Paging, document).alerts if document else (), Inbox(store, clinic.id)
    # An answer that was kept through an outage says nothing of later alerts.
    taken = [e for e in await inbox.waiting_alerts() if e.id in paged and e.created_at <= at]
    for alert in taken:
        await inbox.assign(alert.id, phone)
    return len(taken)


class Pager:
    def __init__(self, store: Store, clinic: Clinic, carrier: Carrier | None, clock: Clock) -> None:
        self._store = store
        self._clinic = clinic
        self._clock = clock
        self._obstacle = obstacle_to_paging(clinic, carrier)
        self._sender = Sender(store, clinic, carrier, clock)
        self._numbers = clinic.alerts.numbers(clinic.country)

    async def page_if_due(self) -> int:
        """Return how many pages were sent. After one that fails, the next number is due at once."""
        sent = 0
        while await until_committed(self._queue_what_is_due):
            done = await self._sender.send_what_is_due(only="page")
            sent += done.sent
            if not done.tried:
                break
        return sent

    async def _queue_what_is_due(self) -> bool:
        """Return whether a page may be waiting in the outbox."""
        # In this order, or the alerts could be older than the paging that they are compared with.
        (document,) = await self._store.get([paging_path(self._clinic.id)])
        alerts = await Inbox(self._store, self._clinic.id).waiting_alerts()
        waiting = tuple(each.id for each in alerts)
        if not waiting:
            if document:
                await self._store.commit([Write(document.path, None, document)])
            return False
        paging = load(Paging, document) if document else Paging()
        if self._obstacle:
            await self._report(self._obstacle, paging, waiting, document)
            return False
        has_failed, now = await self._has_failed(paging), self._clock()
        if following := self._following(paging, waiting, now, has_failed=has_failed):
            following = following.model_copy(update={"old": _old_ones(alerts, paging, now)})
            await self._queue(following, waiting, now, document)
            if self._round_of(following) > max(self._round_of(paging), 0):
                log_event("alert_untaken", logging.ERROR, clinic=self._clinic.id)
        elif has_failed:
            await self._report("undelivered", paging, waiting, document)
        return True

    def _following(
        self, paging: Paging, waiting: tuple[str, ...], now: dt.datetime, *, has_failed: bool
    ) -> Paging | None:
        """Return the paging after one more page, or None if none is due."""
        first = Paging(step=0, step_at=now)
        if not (paging.news_at and paging.step_at and paging.text_at):
            return first
        has_news = not set(waiting) <= set(paging.alerts)
        is_stale = paging.step_at - paging.news_at >= _TIME_AT_FULL_PACE
        goes_on = any(each in paging.alerts and each not in paging.old for each in waiting)
        if has_news and (is_stale or not goes_on):
            return first
        pace = self._clinic.alerts.time_to_answer
        wait = max(pace, _SLOW_PACE) if is_stale else pace
        is_time_up = goes_on and now - paging.step_at >= wait
        has_others_to_try = paging.failures + 1 < len(self._numbers)
        if is_time_up or (has_failed and has_others_to_try):
            steps = _PAGES_PER_NUMBER - paging.step % _PAGES_PER_NUMBER if has_failed else 1
            failures = paging.failures + 1 if has_failed and has_others_to_try else 0
            moved = {"step": paging.step + steps, "step_at": now, "failures": failures}
            return paging.model_copy(update=moved)
        may_add_one = paging.extra_pages < _MOST_EXTRA_PAGES
        if has_news and may_add_one and now - paging.text_at >= _BETWEEN_EXTRA_PAGES:
            return paging.model_copy(update={"extra_pages": paging.extra_pages + 1})
        return None

    def _round_of(self, paging: Paging) -> int:
        return paging.step // (_PAGES_PER_NUMBER * len(self._numbers))

    async def _has_failed(self, paging: Paging) -> bool:
        """A page that is waiting for a second attempt counts: nobody has it yet."""
        if paging.text_id is None:
            return False
        (document,) = await self._store.get([text_path(self._clinic.id, paging.text_id)])
        return document is not None and load(Text, document).reason is not None

    async def _queue(
        self, paging: Paging, waiting: tuple[str, ...], now: dt.datetime, replaces: Document | None
    ) -> None:
        clinic = self._clinic
        to = self._numbers[paging.step // _PAGES_PER_NUMBER % len(self._numbers)]
        text = new_page(clinic, to, word_page(clinic, len(waiting)), now)
        news_at = paging.news_at if set(waiting) <= set(paging.alerts) else now
        noted = {"alerts": waiting, "news_at": news_at, "text_id": text.id, "text_at": now}
        await self._store.commit(
            [
                save(paging_path(clinic.id), paging.model_copy(update=noted), replaces),
                save(text_path(clinic.id, text.id), text),
            ]
        )

    async def _report(
        self, reason: Obstacle, paging: Paging, waiting: tuple[str, ...], replaces: Document | None
    ) -> None:
        if not set(waiting) <= set(paging.reported):
            reported = paging.model_copy(update={"reported": waiting})
            await self._store.commit([save(paging_path(self._clinic.id), reported, replaces)])
            log_unpaged(self._clinic.id, reason)


def _old_ones(alerts: list[Item], paging: Paging, now: dt.datetime) -> tuple[str, ...]:
    unpaged = [each for each in alerts if each.id not in paging.alerts or each.id in paging.old]
    return tuple(each.id for each in unpaged if now - each.created_at >= _OLD_AGE)

"""What a call's record tells staff."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median
from typing import cast

from decroche.call.actions import End, Reason
from decroche.call.call_record import has_gone_silent
from decroche.records.call import CallRecord
from decroche.records.queries import inbox_items_of_kind
from decroche_app.console.request_context import Visit
from decroche_app.runtime.prices import GEMINI_ENGINES, cost_usd

OUTCOMES = ("booked", "moved", "cancelled", "transferred", "message", "not_booked")


@dataclass(frozen=True)
class Summary:
    record: CallRecord
    now: dt.datetime
    has_alert: bool = False

    @property
    def is_live(self) -> bool:
        return self.record.state == "open" and not has_gone_silent(self.record, self.now)

    @property
    def is_dropped(self) -> bool:
        """Housekeeping may not have found it yet."""
        return self.record.state != "ended" and not self.is_live

    @property
    def has_failed(self) -> bool:
        reason = self.record.ended_by
        return self.is_dropped or bool(reason and End(cast("Reason", reason)).has_failed)

    @property
    def seconds(self) -> float:
        """A call that did not say how long it was lasted until its last sign of life."""
        lived = (self.record.alive_at - self.record.started_at).total_seconds()
        return max(0, lived) if self.record.seconds is None else self.record.seconds

    @property
    def latency(self) -> float | None:
        return median(self.record.latencies) if self.record.latencies else None

    @property
    def is_gemini(self) -> bool:
        return self.record.engine in GEMINI_ENGINES

    @property
    def reader_tokens(self) -> int:
        return sum(
            e.get("reader", 0) for e in (self.record.input_tokens, self.record.output_tokens)
        )

    @property
    def cost(self) -> float | None:
        """In US dollars. None for another engine, or if no token was counted."""
        tokens = self.record.input_tokens, self.record.output_tokens
        return cost_usd(*tokens) if self.is_gemini and any(tokens) else None


async def summarise(visit: Visit, records: Iterable[CallRecord]) -> list[Summary]:
    """A call's record does not say that it raised an alert: the inbox does."""
    alerts = await visit.store.query(inbox_items_of_kind(visit.clinic.id, "alert"))
    alerted = {each.fields.get("call_id") for each in alerts}
    return [Summary(each, visit.clock(), each.id in alerted) for each in records]

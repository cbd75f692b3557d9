"""The calls of a period: their charts, and their list."""

from math import ceil
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Response

from decroche.records.base import load
from decroche.records.call import CallRecord
from decroche.records.patient import Patients
from decroche.records.queries import calls_between
from decroche_app.console.calls import charts
from decroche_app.console.calls.summaries import OUTCOMES, Summary, summarise
from decroche_app.console.calls.units import Units
from decroche_app.console.parameters import Day
from decroche_app.console.periods import Period
from decroche_app.console.request_context import StaffVisit

_CALLS_PER_PAGE = 50
_ALERT, _FAILED = "alert", "failed"
_FILTERS = (*OUTCOMES, _ALERT, _FAILED)

router = APIRouter()


@router.get("/calls")
async def list_calls(
    visit: StaffVisit,
    days: Literal["1", "7", "30"] = "7",
    until: Day | None = None,
    outcome: Annotated[str, Query(pattern=f"^({'|'.join(_FILTERS)})?$")] = "",
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    period, units = Period(visit.clinic, until or visit.today, int(days)), Units(visit.language)
    documents = await visit.store.query(calls_between(visit.clinic.id, period.start, period.end))
    calls = await summarise(visit, (load(CallRecord, each) for each in documents))
    calls.sort(key=lambda each: each.record.started_at, reverse=True)
    wanted = [each for each in calls if _passes(each, outcome)]
    pages = max(1, ceil(len(wanted) / _CALLS_PER_PAGE))
    page = min(page, pages)
    shown = wanted[(page - 1) * _CALLS_PER_PAGE :][:_CALLS_PER_PAGE]
    patient_ids = (each for call in shown for each in call.record.patients.values())
    costs = [each.cost for each in calls if each.cost is not None]

    def link(**changes: object) -> str:
        values = {"days": days, "until": until, "outcome": outcome} | changes
        return f"/calls?{urlencode({name: each for name, each in values.items() if each})}"

    return await visit.render(
        "calls/list.html",
        period=period,
        calls=calls,
        shown=shown,
        patients=await Patients(visit.store, visit.clinic.id).among(patient_ids),
        volume=charts.volume(calls, period, visit.formats),
        outcomes=charts.outcomes(calls),
        latency=charts.latency(calls, units),
        costs=costs,
        filters=_FILTERS,
        outcome=outcome,
        page=page,
        pages=pages,
        link=link,
        units=units,
    )


def _passes(call: Summary, outcome: str) -> bool:
    if outcome == _ALERT:
        return call.has_alert
    return call.has_failed if outcome == _FAILED else outcome in ("", call.record.outcome)

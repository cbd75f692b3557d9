"""Times the `find_slots` tool on SQLite, before and after the appointments are multiplied by ten.

"Ten times" has two readings. With a longer history the days that are searched stay as they were.
With fuller days they hold ten times as much.
"""

import datetime as dt
import random
import statistics
import time
from contextlib import AsyncExitStack

from decroche.agenda.writes import appointment_write, day_write
from decroche.records.appointment import Appointment
from decroche.records.collections import day_path
from decroche.records.day import Day, Entry
from decroche.storage.sqlite import SqliteStore
from tests.agent.tool_calls import ToolCaller
from tests.support.clinics import EVIDENCE, NOW, PARIS, clinic_with

_RUNS = 201
_VISIT = dt.timedelta(minutes=15)
_SLOTS_A_DAY = 40
_HOURS = dict.fromkeys(["monday", "tuesday", "wednesday", "thursday", "friday"], "08:00-18:00")
_CLINIC = clinic_with(
    slot_step_minutes=15,
    visit_types=[{"id": "knee", "name": "séance", "minutes": 15}],
    practitioners=[{"id": f"p{n}", "name": f"Praticien {n}", "hours": _HOURS} for n in range(5)],
)
# The weeks that are booked, counted from this one, and the appointments in a practitioner's day.
_AGENDAS = {
    "base": (range(4), 3),
    "longer_history": (range(-27, 13), 3),
    "fuller_days": (range(4), 30),
}
_SEARCHES = {"any_practitioner": {}, "one_practitioner": {"practitioner": "p2"}}


async def measure_search(folder):
    async with AsyncExitStack() as stack:
        calls, figures = {}, {"appointments": {}}
        for name, (weeks, per_day) in _AGENDAS.items():
            store = SqliteStore(folder / f"{name}.sqlite")
            stack.push_async_callback(store.close)
            figures["appointments"][name] = await fill(store, weeks, per_day)
            calls[name] = ToolCaller(store, _CLINIC)
        return figures | {name: await compare(calls, wish) for name, wish in _SEARCHES.items()}


async def fill(store, weeks, per_day):
    chance, monday = random.Random(0), NOW.date() - dt.timedelta(days=NOW.weekday())
    days = [monday + dt.timedelta(weeks=week, days=day) for week in weeks for day in range(5)]
    for day in days:
        taken = {e.id: chance.sample(range(_SLOTS_A_DAY), per_day) for e in _CLINIC.practitioners}
        await store.commit([w for who in taken for w in _writes_of_day(day, who, taken[who])])
    return len(days) * len(_CLINIC.practitioners) * per_day


async def compare(calls, wish, runs=_RUNS):
    """The agendas take turns, so that a busy moment of the machine weighs on all alike."""
    times = {name: [] for name in calls}
    for _ in range(runs):
        for name, call in calls.items():
            started = time.perf_counter()
            found = await call.use("find_slots", visit_type="knee", from_day="lundi", **wish)
            times[name].append((time.perf_counter() - started) * 1000)
            assert len(found["slots"]) == 3
    medians = {name: statistics.median(each) for name, each in times.items()}
    base = medians["base"]
    return {
        "median_ms": {name: round(each, 2) for name, each in medians.items()},
        "ratio": {name: round(each / base, 2) for name, each in medians.items() if name != "base"},
    }


def _writes_of_day(day, who, ranks):
    opening, entries = dt.datetime.combine(day, dt.time(8), PARIS), []
    for rank in sorted(ranks):
        start = opening + rank * _VISIT
        place = {"id": f"{day}-{who}-{rank}".ljust(32, "x"), "start": start, "end": start + _VISIT}
        entries.append(Entry(**place))
        appointment = Appointment(
            **place,
            practitioner=who,
            visit_type="knee",
            patient_id=f"n{rank}",
            booked_at=NOW,
            evidence=EVIDENCE,
        )
        yield appointment_write(_CLINIC.id, appointment)
    yield day_write(day_path(_CLINIC.id, who, day), Day(practitioner=who, day=day, entries=entries))

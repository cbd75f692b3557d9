"""Calls of each kind, and how many store round trips each tool makes in them, with texts on."""

from pathlib import Path

from decroche.storage.sqlite import SqliteStore
from tests.agent.tool_calls import CAMILLE, HOME, ToolCaller, book_for, put_on_file
from tests.support.clinics import FRENCH, clinic_with, slot_at
from tests.support.stores import CountingStore

_LOUISE = {"first_name": "Louise", "last_name": "Perrin", "birth_date": "2 mai 1990"}
_SUCCESSES = ("ok", "identified", "proposed", "booked", "moved", "cancelled")
_LONG_LEAVE = [{"from": "2026-10-15", "to": "2026-11-30"}]


class _CountedCall(ToolCaller):
    def __init__(self, store, clinic, number):
        super().__init__(store, clinic, number=number)
        self.round_trips = {}
        """The most that each tool has made."""

    async def use(self, tool, /, **args):
        self.store.reset()
        result = await super().use(tool, **args)
        assert result["status"] in _SUCCESSES, result
        self.round_trips[tool] = max(self.round_trips.get(tool, 0), self.store.round_trips)
        return result

    async def propose(self, wish, **details):
        slot = await self.first_slot(visit_type="knee", **wish)
        return await self.use("propose_booking", slot_id=slot["id"], **details)


async def _new_patient(call):
    await call.accept(await call.propose({}, **_LOUISE, phone="06 39 98 55 55"))


async def _proved_patient(call, **details):
    patient = {"patient_id": (await call.identify())["patient_id"]}
    await call.accept(await call.propose(patient, **patient, **details))


async def _replaced_proposal(call):
    await call.propose({"from_day": "mardi"}, **_LOUISE, sessions="3")
    call.caller_types("non")
    await _proved_patient(call)


async def _series(call):
    await _proved_patient(call, sessions="12", weekdays="tuesday, thursday")


async def _move(call):
    await call.look_up()
    slot = await call.first_slot(appointment_id="A1", from_day="mercredi")
    await call.accept(await call.use("propose_move", appointment_id="A1", slot_id=slot["id"]))


async def _cancellation(call):
    await call.look_up()
    await call.accept(await call.use("propose_cancel", appointment_id="A1", scope="series"))


async def _cancellation_in_place_of_a_booking(call):
    await call.propose({"from_day": "mardi"}, **_LOUISE)
    call.caller_types("non")
    await _cancellation(call)


def _with_durand_away():
    durand, morel = FRENCH.model_dump(mode="json")["practitioners"]
    return clinic_with(
        practitioners=[durand | {"absences": [{"from": "2026-10-15", "to": "2027-10-15"}]}, morel]
    )


CASES = {
    "new_patient": (_new_patient, FRENCH, None),
    "new_patient_with_caller_id": (_new_patient, FRENCH, HOME),
    "proved_patient": (_proved_patient, FRENCH, HOME),
    "replaced_proposal": (_replaced_proposal, FRENCH, HOME),
    "series": (_series, FRENCH, HOME),
    "move": (_move, FRENCH, HOME),
    "cancellation": (_cancellation, FRENCH, HOME),
    "cancellation_in_place_of_a_booking": (_cancellation_in_place_of_a_booking, FRENCH, HOME),
    "after_a_long_closure": (_new_patient, clinic_with(closures=_LONG_LEAVE), None),
    "usual_practitioner_away": (_proved_patient, _with_durand_away(), HOME),
}


async def count_round_trips(case):
    """By tool. Camille is on file, with a series of two on Monday."""
    script, clinic, number = CASES[case]
    call = _CountedCall(CountingStore(SqliteStore(Path(":memory:"))), clinic, number)
    try:
        await put_on_file(call.agenda, CAMILLE)
        await book_for(call.agenda, CAMILLE, slot_at("08:30"), slot_at("17:00"))
        await script(call)
        assert call.store.writes["texts"] == 1
    finally:
        await call.store.close()
    return call.round_trips

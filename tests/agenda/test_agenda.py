import asyncio
import datetime as dt
from contextlib import AsyncExitStack

import pytest

from decroche.agenda.agenda import Agenda
from decroche.agenda.availability import Search
from decroche.exceptions import FormatError, SlotTakenError, StoreError
from decroche.records.collections import day_path
from decroche.storage.documents import Write
from decroche_app.runtime.storage import open_store
from tests.support.clinics import (
    EVIDENCE,
    FRENCH,
    MONDAY,
    PinnedClock,
    booking_of,
    clinic_with,
    slot_at,
)

KNEE_ON_MONDAY = Search(FRENCH.visit_type("knee"), MONDAY)


@pytest.fixture
def clock():
    return PinnedClock()


@pytest.fixture
def agenda(store, clock):
    return Agenda(store, FRENCH, clock)


async def first_free(agenda, **options):
    return f"{(await agenda.find_slots(KNEE_ON_MONDAY, **options))[0].start:%H:%M}"


async def booked_ids(agenda):
    return [appointment.id for appointment, _ in await agenda.appointments()]


async def test_a_booking_stores_the_appointment_its_patient_and_its_evidence(agenda):
    await agenda.hold(booking_of("a"))
    await agenda.book(booking_of("a"), EVIDENCE)

    ((appointment, patient),) = await agenda.appointments()
    assert appointment.start == dt.datetime(2026, 10, 19, 6, 30, tzinfo=dt.UTC)
    assert appointment.end == dt.datetime(2026, 10, 19, 7, 0, tzinfo=dt.UTC)
    assert (appointment.practitioner, appointment.evidence) == ("durand", EVIDENCE)
    assert (patient.name, patient.phone) == ("Camille Martin", "+33639981234")
    assert await first_free(agenda) == "09:00"


async def test_a_hold_hides_its_slot_from_others_until_it_runs_out(agenda, clock):
    await agenda.hold(booking_of("a"))
    assert await first_free(agenda) == "09:00"
    assert await first_free(agenda, own_hold="a") == "08:30"
    with pytest.raises(SlotTakenError):
        await agenda.hold(booking_of("b"))

    clock.now += dt.timedelta(minutes=5)
    await agenda.hold(booking_of("b"))
    with pytest.raises(SlotTakenError):
        await agenda.book(booking_of("a"), EVIDENCE)


async def test_a_slow_caller_still_gets_a_slot_that_nobody_took(agenda, clock):
    await agenda.hold(booking_of("a"))
    clock.now += dt.timedelta(minutes=20)
    await agenda.book(booking_of("a"), EVIDENCE)
    assert await booked_ids(agenda) == ["a"]


async def test_a_new_hold_frees_the_old_one_only_if_it_succeeds(agenda):
    await agenda.hold(booking_of("a"))
    await agenda.hold(booking_of("rival", slot_at("11:00")))
    with pytest.raises(SlotTakenError):
        await agenda.hold(booking_of("b", slot_at("11:00")), instead_of=booking_of("a"))
    assert await first_free(agenda) == "09:00"

    tuesday = slot_at(day=MONDAY + dt.timedelta(days=1))
    await agenda.hold(booking_of("c", tuesday), instead_of=booking_of("a"))
    assert await first_free(agenda) == "08:30"


async def test_release_frees_a_hold_but_never_a_booking(agenda):
    await agenda.hold(booking_of("a"))
    await agenda.release(booking_of("a"))
    assert await first_free(agenda) == "08:30"

    await agenda.book(booking_of("b"), EVIDENCE)
    await agenda.release(booking_of("b"))
    assert await first_free(agenda) == "09:00"


async def test_a_long_visit_blocks_every_slot_that_it_touches(agenda):
    await agenda.book(booking_of("a", slot_at(visit_type="assessment")), EVIDENCE)
    assert await first_free(agenda) == "09:30"
    with pytest.raises(SlotTakenError):
        await agenda.book(booking_of("b", slot_at("09:00")), EVIDENCE)


async def test_a_slot_outside_the_timetable_cannot_be_held(agenda):
    with pytest.raises(SlotTakenError):
        await agenda.hold(booking_of("a", slot_at("13:00")))


async def test_the_same_booking_many_times_at_once_is_one_appointment(agenda):
    results = await asyncio.gather(*(agenda.book(booking_of("a"), EVIDENCE) for _ in range(5)))
    assert [each.id for each in results] == ["a"] * 5
    assert await booked_ids(agenda) == ["a"]


async def test_a_commit_whose_reply_is_lost_is_still_reported_as_booked(agenda, store, monkeypatch):
    commit = store.commit

    async def commit_then_fail(writes):
        await commit(writes)
        raise StoreError("no reply")

    monkeypatch.setattr(store, "commit", commit_then_fail)
    assert (await agenda.book(booking_of("a"), EVIDENCE)).id == "a"
    assert await booked_ids(agenda) == ["a"]


@pytest.mark.parametrize("holds_first", [True, False])
async def test_fifty_callers_race_for_one_slot_and_one_wins(store_settings, clock, holds_first):
    async def call(store, number):
        agenda, booking = Agenda(store, FRENCH, clock), booking_of(f"caller-{number}")
        if holds_first:
            await agenda.hold(booking)
        return await agenda.book(booking, EVIDENCE)

    async with AsyncExitStack() as stack:
        # Separate connections, as separate instances of the service would have.
        stores = [await stack.enter_async_context(open_store(store_settings)) for _ in range(5)]
        calls = (call(stores[number % 5], number) for number in range(50))
        outcomes = await asyncio.gather(*calls, return_exceptions=True)

        (winner,) = [each for each in outcomes if not isinstance(each, SlotTakenError)]
        assert await booked_ids(Agenda(stores[0], FRENCH, clock)) == [winner.id]


async def test_callers_who_want_different_slots_of_one_day_all_get_theirs(agenda):
    times = ["08:30", "09:00", "09:30", "10:00", "10:30", "11:00", "11:30", "12:00"]
    await asyncio.gather(*(agenda.book(booking_of(t, slot_at(t)), EVIDENCE) for t in times))
    assert await booked_ids(agenda) == times


async def test_a_returning_patient_keeps_one_record_and_a_relative_gets_their_own(agenda):
    await agenda.book(booking_of("a"), EVIDENCE)
    await agenda.book(booking_of("b", slot_at("09:00"), last_name="MARTIN"), EVIDENCE)
    await agenda.book(booking_of("c", slot_at("09:30"), first_name="Léo"), EVIDENCE)
    assert [patient.id for _, patient in await agenda.appointments()] == ["a", "a", "c"]


async def test_clinics_share_nothing(agenda, store, clock):
    await agenda.book(booking_of("a"), EVIDENCE)
    other = Agenda(store, clinic_with(id="other"), clock)
    assert await other.appointments() == []
    assert await first_free(other) == "08:30"


async def test_a_search_looks_past_a_long_absence(store, clock):
    clinic = clinic_with(closures=[{"from": "2026-10-16", "to": "2026-11-30"}])
    slots = await Agenda(store, clinic, clock).find_slots(KNEE_ON_MONDAY)
    assert slots[0].start.date() == dt.date(2026, 12, 1)


async def test_a_document_from_a_newer_release_is_refused_not_overwritten(agenda, store):
    path, fields = day_path("demo", "durand", MONDAY), {"format": 2, "day": "2026-10-19"}
    await store.commit([Write(path, fields, None)])
    with pytest.raises(FormatError, match="format 2"):
        await agenda.hold(booking_of("a"))
    assert (await store.get([path]))[0].fields == fields

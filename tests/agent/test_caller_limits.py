"""What a caller can book, hold and have texted, by who they really are."""

import asyncio
import datetime as dt
import itertools

import pytest

from decroche.agenda.changes import Cancellation
from decroche.agenda.staff import StaffAgenda
from decroche.messaging.carrier import Screen
from decroche.messaging.outbox import texts
from decroche.messaging.reminders import queue_reminders
from decroche.messaging.sending import Sender
from decroche.records.collections import OF_A_CLINIC, everything_in
from tests.agent.tool_calls import CAMILLE, HOME, ToolCaller, put_on_file
from tests.support.clinics import FRENCH, PinnedClock, clinic_with, slot_at

ADDRESS = "203.0.113.7"
NO_SMS = {"enabled": False}


class Callers:
    """Each call gives a name and a number of its own."""

    def __init__(self, store, **changes):
        self.store, self.clinic, self.clock = store, clinic_with(**changes), PinnedClock()
        self._ranks = itertools.count(1)

    def call(self, address=ADDRESS, number=None):
        rank = next(self._ranks)
        line = {"number": number, "address": None if number else address}
        call = ToolCaller(self.store, self.clinic, clock=self.clock, name=f"call{rank}", **line)
        phone = number or f"+336399870{rank:02}"
        call.who = {"first_name": "Zoé", "last_name": f"Roux{'a' * rank}", "phone": phone}
        return call

    async def book(self, sessions=1, **line):
        """One whole call. Return its last status."""
        call = self.call(**line)
        status = (await book(call, sessions))["status"]
        await call.context.close()
        return status

    async def items(self, kind):
        return [each for each in await self.call().inbox() if each.kind == kind]

    async def send(self):
        sender = Sender(self.store, self.clinic, Screen(lambda _: None), self.clock)
        return (await sender.send_what_is_due()).sent


async def propose(call, sessions=1, day="lundi", **more):
    slot = await call.first_slot(visit_type="knee", from_day=day)
    who = {} if "patient_id" in more else call.who
    return await call.use("propose_booking", slot_id=slot["id"], sessions=sessions, **who | more)


async def book(call, sessions=1, **more):
    proposed = await propose(call, sessions, **more)
    return await call.accept(proposed) if proposed["status"] == "proposed" else proposed


async def prove(call):
    call.clock.now += dt.timedelta(seconds=1)  # The latest code is the one that is read.
    sent = await call.use("send_code", phone=call.who["phone"])
    assert sent["status"] == "code_sent"
    return await call.code()


async def move(call, day):
    slot = await call.first_slot(appointment_id="A1", from_day=day)
    moved = await call.accept(
        await call.use("propose_move", appointment_id="A1", slot_id=slot["id"])
    )
    assert moved["status"] == "moved"


@pytest.fixture
def callers(sqlite_store):
    return Callers(sqlite_store)


@pytest.mark.parametrize("address", [ADDRESS, None], ids=["an_address", "withheld_numbers"])
async def test_six_sessions_at_most_whatever_numbers_are_claimed(callers, address):
    statuses = [await callers.book(count, address=address) for count in (7, 4, 3, 2, 1)]

    assert statuses == ["proof_needed", "booked", "proof_needed", "booked", "proof_needed"]
    assert len(await callers.call().starts()) == 6
    assert await callers.book(6, address="203.0.113.8") == "booked"
    assert await callers.book(10, number=HOME) == "booked"


async def test_a_claimed_number_takes_nothing_from_its_owner(sqlite_store):
    callers = Callers(sqlite_store, max_future_bookings=1)
    await book(callers.call(), phone=HOME)

    assert await callers.book(number=HOME) == "booked"


async def test_calls_that_race_cannot_pass_it(store):
    callers = Callers(store)
    days = [f"2026-10-{day}" for day in (19, 20, 21, 22, 23)]

    await asyncio.gather(*(book(callers.call(), 2, day=day) for day in days))

    assert len(await callers.call().starts()) == 6


async def test_a_hold_counts_until_it_is_given_back(callers):
    holder = callers.call()
    for sessions in (5, 6):  # The second takes the place of the first.
        assert (await propose(holder, sessions))["status"] == "proposed"
    assert await callers.book() == "proof_needed"

    await holder.context.close()

    assert await callers.book(6) == "booked"


async def test_a_yes_whose_hold_ran_out_is_checked_again_and_reaches_staff(callers):
    slow = callers.call()
    proposed = await propose(slow, 6, day="mardi")
    callers.clock.now += dt.timedelta(minutes=6)
    assert await callers.book(6) == "booked"

    assert (await slow.accept(proposed))["status"] == "too_many_bookings"
    assert [each.phone for each in await callers.items("request")] == [slow.who["phone"]]


async def test_a_cancellation_or_a_past_appointment_gives_the_room_back(callers):
    await callers.book(6)
    desk = StaffAgenda(callers.store, FRENCH, callers.clock)
    last, _ = (await desk.agenda.appointments())[-1]

    await desk.write(Cancellation("c", (last,)), "anne@example.org")
    assert [await callers.book(), await callers.book()] == ["booked", "proof_needed"]
    callers.clock.now = slot_at("18:00").start
    assert [await callers.book(2), await callers.book()] == ["booked", "proof_needed"]


async def test_a_code_opens_ten_sessions_and_leaves_staff_nothing_to_do(callers):
    call = callers.call()
    assert (await propose(call, 10))["status"] == "proof_needed"
    code = await prove(call)

    wrong = await propose(call, 10, code=f"{(int(code) + 1) % 10**6:06}")
    assert (wrong["status"], "propose_booking" in wrong["hint"]) == ("wrong_code", True)
    assert (await book(call, 10, code=code))["status"] == "booked"
    await call.context.close()
    assert await call.inbox() == []


async def test_a_caller_who_declines_the_code_is_passed_on(callers):
    call = callers.call()
    assert [(await propose(call, 10))["status"] for _ in range(2)] == ["proof_needed"] * 2
    call.caller_types("non")

    assert (await propose(call, 10))["status"] == "too_many_bookings"
    await call.context.close()
    (item,) = await call.inbox()
    assert (item.kind, item.phone, "10 séances" in item.text) == ("request", "+33639987001", True)


async def test_an_address_that_proves_many_numbers_is_bounded(sqlite_store):
    callers, statuses = Callers(sqlite_store, limits={"appointments_per_proved_caller": 20}), []
    for call in (callers.call() for _ in range(3)):
        statuses.append((await book(call, 10, code=await prove(call)))["status"])

    assert statuses == ["booked", "booked", "too_many_bookings"]
    assert len(await callers.items("burst")) == 1


async def test_many_addresses_meet_the_clinics_limit_for_a_day(sqlite_store):
    callers = Callers(sqlite_store, limits={"daily_unproved_appointments": 10})

    statuses = [await callers.book(5, address=f"203.0.113.{n}") for n in range(4)]

    assert statuses == ["booked", "booked", "proof_needed", "proof_needed"]
    assert [len(each.appointment_ids) for each in await callers.items("burst")] == [10]
    assert await callers.book(number=HOME) == "booked"
    callers.clock.now += dt.timedelta(hours=24)
    assert await callers.book(5) == "booked"


async def test_forged_caller_ids_meet_a_limit_that_spares_patients_on_file(sqlite_store):
    callers = Callers(sqlite_store, limits={"daily_new_patient_appointments": 11})
    forger = callers.call(number="+33639986001")
    await book(forger, 10, birth_date="2 mai 1990")
    name = {key: forger.who[key] for key in ("first_name", "last_name")}
    assert await forger.status("identify", birth_date="2 mai 1990", **name) == "identified"

    assert (await book(forger, 2, day="mardi", patient_id="I1"))["status"] == "too_many_bookings"
    assert await callers.book(2, number="+33639986002") == "too_many_bookings"
    patient = callers.call(number=HOME)
    await put_on_file(patient.agenda, CAMILLE)
    await patient.identify()
    assert (await book(patient, 10, patient_id="I1"))["status"] == "booked"


async def test_the_inbox_gets_one_burst_and_three_wishes(sqlite_store):
    callers = Callers(sqlite_store, sms=NO_SMS)

    statuses = [await callers.book(6) for _ in range(6)]

    assert statuses == ["booked", *["too_many_bookings"] * 3, *["not_passed_on"] * 2]
    assert sorted(each.kind for each in await callers.call().inbox()) == ["burst", *["request"] * 3]


async def test_a_burst_within_one_call_is_reported(callers):
    call = callers.call()
    statuses = [(await book(call, first_name=f"Zo{'e' * n}"))["status"] for n in range(7)]

    assert statuses == [*["booked"] * 6, "too_many_bookings"]
    assert [len(each.appointment_ids) for each in await callers.items("burst")] == [6]


async def test_booking_and_cancelling_at_short_notice_files_nothing(callers):
    call = callers.call()
    await book(call, day="demain")

    cancelled = await call.accept(await call.use("propose_cancel", appointment_id="A1"))

    assert cancelled["status"] == "cancelled"
    assert call.ledger.written[-1].appointments[0].history[-1].is_late
    assert await call.inbox() == []


async def test_the_address_is_stored_nowhere_and_its_count_expires(callers):
    for _ in range(2):
        await callers.book(6)

    stored = {
        each.name: await callers.store.query(everything_in("demo", each.name))
        for each in OF_A_CLINIC
    }
    assert ADDRESS not in repr([(e.path, e.fields) for some in stored.values() for e in some])
    last, _ = (await callers.call().agenda.appointments())[-1]
    lives = [each.fields["expires_at"] - last.end for each in stored["usage"]]
    assert [dt.timedelta(days=1) <= each <= dt.timedelta(days=2) for each in lives] == [True] * 2


async def test_one_caller_gets_few_codes(sqlite_store):
    callers = Callers(sqlite_store, sms={"limits": {"codes_per_caller": 2}})
    calls = [*(callers.call() for _ in range(3)), callers.call("203.0.113.8")]

    statuses = [await each.status("send_code", phone=each.who["phone"]) for each in calls]

    assert statuses == ["code_sent", "code_sent", "no_code", "code_sent"]


@pytest.mark.parametrize("is_forged", [False, True], ids=["addresses", "caller_ids"])
async def test_moving_again_and_again_leaves_texts_for_patients(sqlite_store, is_forged):
    callers = Callers(sqlite_store, sms={"limits": {"per_clinic": 9}})
    for rank in range(4):
        call = callers.call(f"203.0.113.{rank}", f"+3363998600{rank}" if is_forged else None)
        await book(call)
        for day in ("mardi", "mercredi", "jeudi"):
            await callers.send()
            await move(call, day)
    await callers.send()
    spent = [each for each in await texts(sqlite_store, "demo") if each.state == "shown"]
    assert [each.share for each in spent] == ["callers" if is_forged else "strangers"] * 3
    assert len(await callers.items("failed_sms")) == 1

    patient = callers.call(number=HOME)
    await put_on_file(patient.agenda, CAMILLE)
    await patient.identify()
    await book(patient, patient_id="I1")

    assert await callers.send() == 1


async def test_strangers_cannot_take_the_text_of_a_patients_second_move(sqlite_store):
    callers = Callers(sqlite_store, sms={"limits": {"per_clinic": 9}})
    for _ in range(3):
        await callers.book()
    assert await callers.send() == 3
    patient = callers.call(number=HOME)
    await put_on_file(patient.agenda, CAMILLE)
    await patient.identify()
    await book(patient, patient_id="I1")
    await callers.send()

    for day in ("mardi", "mercredi"):
        await move(patient, day)
        assert await callers.send() == 1


async def test_a_stranger_cannot_use_up_the_texts_to_a_patients_number(sqlite_store):
    callers = Callers(sqlite_store, sms={"limits": {"per_number": 1}})
    await put_on_file(callers.call().agenda, CAMILLE)
    await book(callers.call(), first_name="Camille", last_name="Martin", phone=HOME)
    assert await callers.send() == 1

    patient = callers.call(number=HOME)
    await patient.identify()
    await book(patient, day="mardi", patient_id="I1")

    assert await callers.send() == 1


async def test_a_reminder_is_paid_for_by_who_it_goes_to(callers):
    await put_on_file(callers.call().agenda, CAMILLE)
    await callers.book()
    await callers.book(number="+33639986001")
    await book(callers.call(), first_name="Camille", last_name="Martin", phone=HOME)

    await queue_reminders(callers.store, FRENCH, slot_at("12:00").start - dt.timedelta(days=1))

    reminders = [each for each in await texts(callers.store, "demo") if each.kind == "reminder"]
    assert {each.to: each.share for each in reminders} == {
        "+33639987002": "strangers",
        "+33639986001": "callers",
        HOME: "patients",
    }

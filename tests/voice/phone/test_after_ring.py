"""What follows a ring: a second try, a second leg, or a call-back for a caller who gave up."""

import asyncio
import datetime as dt
from dataclasses import replace

import pytest

from decroche.call.driver import Call
from decroche.call.leftovers import recover_items
from decroche.exceptions import StoreError
from decroche.messaging.inbox import Inbox
from decroche_app.voice.admission import Admission
from decroche_app.voice.phone.shared_state import Ticket
from tests.support.cloud_logs import cloud_log
from tests.support.service import eventually
from tests.voice.phone.office import (
    ASSISTANT,
    CALLER,
    DESK,
    FRONT_LINE,
    PHONE,
    PUBLIC_URL,
    phone_office,
    verbs,
)

GAVE_UP = {"CallStatus": "completed", "DialCallStatus": "no-answer"}
FAILED = {"CallStatus": "in-progress", "DialCallStatus": "failed"}


@pytest.fixture
def inbox(office):
    return Inbox(office.backends.store, "demo")


@pytest.fixture
def arrivals(monkeypatch):
    seen, hold = [], Admission.hold

    def note(self, line, clinic, arrival, *rest):
        seen.append(arrival)
        return hold(self, line, clinic, arrival, *rest)

    monkeypatch.setattr(Admission, "hold", note)
    return seen


async def begin_ring(office, **call):
    """Return a new call's form, and the `action` of the ring that it is given in advance."""
    form = office.carrier.form(**{"to": ASSISTANT, "caller": CALLER} | call)
    return form, (await office.twiml(form)).find("Dial").get("action")


async def give_up(office, **call):
    async with office.dial(dial_status="ringing", **call) as ringing:
        await ringing.ringing()
    return ringing


@pytest.mark.parametrize("has_objected", [False, True])
async def test_the_second_leg_knows_the_first(office, service, arrivals, monkeypatch, has_objected):
    talk = Call.talk

    async def talk_and_object(self):
        return replace(await talk(self), has_objected=has_objected)

    monkeypatch.setattr(Call, "talk", talk_and_object)
    async with office.greeted_call(dial_status="no-answer") as stage:
        await stage.model.start_tool("transfer")
        await stage.call.stream(1)
        await office.live.next_session()
        await eventually(lambda: len(arrivals) == 2)

    first, second = arrivals
    assert (first.first_leg, first.has_objected) == (None, False)
    assert (second.first_leg, second.has_objected) == (first.call_id, has_objected)
    assert first.call_id < second.call_id
    assert first.call_id.startswith(f"{dt.datetime.now(dt.UTC):%Y}")
    await eventually(
        lambda: office.backends.archives.journals.names(f"journals/demo/{first.call_id}")
    )


async def test_after_a_broken_stream_the_caller_may_have_objected(office, arrivals):
    async with office.greeted_call(dial_status="no-answer") as stage:
        await stage.stream.socket.close()
        await stage.call.stream(1)
        await office.live.next_session()
        await eventually(lambda: len(arrivals) == 2)

    assert (arrivals[1].first_leg, arrivals[1].has_objected) == (arrivals[0].call_id, True)


async def test_a_ring_that_an_earlier_release_began_comes_back_unrecorded(office, arrivals):
    form = office.carrier.form(to=ASSISTANT, caller=CALLER) | {"DialCallStatus": "busy"}
    office.carrier.route = office.local

    twiml = await office.carrier.fetch_twiml(f"{PUBLIC_URL}/v1/twilio/after-transfer", form)

    await office.present(twiml.find("Connect/Stream/Parameter").get("value"), form["CallSid"])
    assert (arrivals[0].first_leg, arrivals[0].has_objected) == (None, True)


def test_the_longest_ticket_fits_in_a_parameter():
    call_id, number = "20270102T053000000000-abcdef", "+" + "9" * 17
    expiry = dt.datetime(2027, 1, 2, 5, 30, 0, 1, dt.timezone(dt.timedelta(hours=1)))
    ticket = Ticket("C" * 64, call_id, "c" * 40, number, number, False, expiry, first_leg=call_id)

    assert len("ticket" + ticket.signed("secret")) < 500


async def test_a_ring_that_the_operator_refuses_is_logged_and_tried_with_our_number(office, capsys):
    office.carrier.operator_refuses_callers_number = True
    with cloud_log(capsys) as log:
        async with office.greeted_call() as stage:
            await stage.model.start_tool("transfer")
            steps = await stage.call.ended()

    assert verbs(steps) == ["Stream", "Dial", "Dial", "Hangup"]
    assert (steps[2].detail, stage.call.numbers_shown) == (DESK, [CALLER, ASSISTANT])
    (entry,) = log("transfer_failed")
    assert (entry["clinic"], entry["number_shown"]) == ("demo", "callers")
    assert CALLER not in str(entry) + stage.call.last_webhook[0]


@pytest.mark.parametrize(
    ("caller", "shown"), [(CALLER, ["callers", "ours"]), (None, ["ours"]), (FRONT_LINE, ["ours"])]
)
async def test_a_ring_that_fails_with_our_number_is_unanswered(
    office, arrivals, capsys, caller, shown
):
    with cloud_log(capsys) as log:
        async with office.greeted_call(caller=caller, dial_status="failed") as stage:
            await stage.model.start_tool("transfer")
            await stage.call.stream(1)
            await office.live.next_session()
            await eventually(lambda: len(arrivals) == 2)

    assert verbs(stage.call.steps) == ["Stream", *["Dial"] * len(shown), "Stream"]
    assert [(each["number_shown"], each["call_id"]) for each in log("transfer_failed")] == [
        (each, arrivals[1].first_leg) for each in shown
    ]


async def test_a_refused_calls_ring_is_tried_again_and_the_assistant_stays_out(office):
    await office.set_up(limits={"calls_per_caller_per_hour": 1})
    await office.twiml()

    steps = await office.steps_of_a_call(dial_status="failed")

    assert verbs(steps) == ["Say", "Dial", "Dial", "Say", "Hangup"]


async def test_a_second_try_that_is_forwarded_back_does_not_loop(office):
    other_number = "+33199007004"
    await office.set_up(mode="off", phone=PHONE | {"numbers": [ASSISTANT, other_number]})
    form, action = await begin_ring(office)
    office.backends.clock.now += dt.timedelta(seconds=40)

    assert (await office.carrier.fetch_twiml(action, form | FAILED)).find("Dial") is not None

    office.backends.clock.now += dt.timedelta(seconds=10)
    for back in ({"caller": ASSISTANT}, {"caller": ASSISTANT, "to": other_number}, {}):
        assert (await office.twiml(**back)).find("Dial") is None


@pytest.mark.parametrize("cause", ["transfer", "broken stream", "second try"])
async def test_a_caller_who_hangs_up_during_the_ring_is_called_back(office, inbox, arrivals, cause):
    office.carrier.operator_refuses_callers_number = cause == "second try"
    async with office.greeted_call(dial_status="ringing") as stage:
        if cause == "broken stream":
            await stage.stream.socket.close()
        else:
            await stage.model.start_tool("transfer")
        await eventually(lambda: len(stage.call.numbers_shown) == 1 + (cause == "second try"))

    (item,) = await inbox.items()
    assert (item.kind, item.phone, item.call_id) == ("call_back", CALLER, arrivals[0].call_id)
    assert item.text.startswith("La personne a raccroché")


async def test_so_is_one_who_hangs_up_just_before_it(office, inbox, monkeypatch):
    async with office.greeted_call() as stage:
        # Twilio knows of the hang-up, and the stream has yet to say so.
        monkeypatch.setattr(stage.call, "is_over", True)
        await stage.model.start_tool("transfer")
        (item,) = await eventually(inbox.items)

    assert (item.kind, item.phone) == ("call_back", CALLER)
    assert (await office.twiml()).find("Dial") is not None


@pytest.mark.parametrize(
    ("fields", "count"),
    [
        (GAVE_UP, 1),
        (GAVE_UP | {"DialCallStatus": "canceled"}, 1),
        (GAVE_UP | {"DialCallStatus": "failed"}, 1),
        (GAVE_UP | {"DialCallStatus": "completed"}, 0),
        (GAVE_UP | {"CallStatus": "in-progress"}, 0),
    ],
    ids=str,
)
async def test_only_a_caller_who_left_unanswered_is_called_back(office, inbox, fields, count):
    form, action = await begin_ring(office)

    twiml = await office.carrier.fetch_twiml(action, form | fields)

    assert len(await inbox.items()) == count
    assert twiml.find("Dial") is None


@pytest.mark.parametrize("mode", ["on", "off"])
async def test_a_repeated_webhook_neither_adds_an_item_nor_reopens_it(office, inbox, mode):
    await office.set_up(**{"mode": "off"} if mode == "off" else {})
    form, action = await begin_ring(office)
    await asyncio.gather(*(office.carrier.fetch_twiml(action, form | GAVE_UP) for _ in range(3)))
    (item,) = await inbox.items()
    await inbox.mark(item.id, "done")
    office.backends.clock.now += dt.timedelta(seconds=5)

    await office.carrier.fetch_twiml(action, form | GAVE_UP)

    assert [each.state for each in await inbox.items()] == ["done"]


async def test_a_refused_caller_who_keeps_giving_up_has_one_open_item(office, inbox):
    await office.set_up(mode="off")
    for _ in range(3):
        await give_up(office)
    (item,) = await inbox.items()
    await inbox.mark(item.id, "done")

    await give_up(office)

    assert [(each.phone, each.call_id) for each in await inbox.items("open")] == [(CALLER, None)]


async def test_a_call_that_a_full_instance_refused_is_not_linked_to(office, live, carrier, inbox):
    async with phone_office(office.backends, live, carrier, max_calls=0) as full:
        for caller in (CALLER, CALLER, None):
            await give_up(full, caller=caller)

    assert [(each.phone, each.call_id) for each in await inbox.items()] == [(CALLER, None)]


async def test_with_a_withheld_number_staff_get_the_call_if_there_was_one(office, inbox, arrivals):
    async with office.greeted_call(caller=None, dial_status="ringing") as stage:
        await stage.model.start_tool("transfer")
        await stage.call.ringing()
    await office.set_up(mode="off")
    await give_up(office, caller=None)

    (item,) = await inbox.items()
    assert (item.phone, item.phone_is_proved) == (None, False)
    assert item.call_id == arrivals[0].call_id
    assert "Son numéro est inconnu" in item.text


@pytest.mark.parametrize("knows_the_clinic", [True, False])
async def test_the_item_outlasts_an_outage_of_the_store(
    office, live, carrier, inbox, monkeypatch, knows_the_clinic
):
    async def fail(_):
        raise StoreError("Down.")

    form, action = await begin_ring(office)
    async with phone_office(office.backends, live, carrier) as cold:
        carrier.route = (office if knows_the_clinic else cold).local
        with monkeypatch.context() as patch:
            for method in ("get", "query", "commit"):
                patch.setattr(office.backends.store, method, fail)
            for _ in range(2):
                await carrier.fetch_twiml(action, form | GAVE_UP)

    assert await recover_items(office.backends.archives.journals, "demo", inbox) == 1
    (item,) = await inbox.items()
    assert (item.phone, "hung up" in item.text) == (CALLER, not knows_the_clinic)

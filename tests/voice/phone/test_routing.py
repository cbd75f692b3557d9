"""Every way in which a phone call reaches a person, or must not, and what follows the ring."""

import asyncio
import datetime as dt
from dataclasses import replace

import pytest

from decroche.audio.pcm import PHONE_RATE, silence
from decroche.call import actions as do
from decroche.call.driver import Call
from decroche.call.leftovers import recover_items
from decroche.exceptions import StoreError
from decroche.messaging.inbox import Inbox
from decroche_app.evaluation.simulation.fake_twilio import PhoneCall, Step
from decroche_app.voice.admission import Admission
from decroche_app.voice.phone.shared_state import Ticket
from tests.support.cloud_logs import cloud_log
from tests.support.phone import (
    ASSISTANT,
    CALLER,
    DESK,
    FRONT_LINE,
    PHONE,
    PUBLIC_URL,
    phone_service,
    verbs,
)
from tests.support.service import eventually

FALLBACK = ["Stream", "Say", "Dial", "Hangup"]
GAVE_UP = {"CallStatus": "completed", "DialCallStatus": "no-answer"}
FAILED = {"CallStatus": "in-progress", "DialCallStatus": "failed"}


@pytest.fixture
def inbox(phone):
    return Inbox(phone.backends.store, "demo")


@pytest.fixture
def arrivals(monkeypatch):
    seen, hold = [], Admission.hold

    def note(self, line, clinic, arrival, *rest):
        seen.append(arrival)
        return hold(self, line, clinic, arrival, *rest)

    monkeypatch.setattr(Admission, "hold", note)
    return seen


async def test_key_0_rings_the_clinic(phone):
    async with phone.greeted_call() as call:
        await call.stream.press("0#")
        assert await call.twilio.ended() == [Step("Stream"), Step("Dial", DESK), Step("Hangup")]


async def test_a_carrier_that_acts_after_it_has_answered_runs_none_of_its_old_steps(
    phone, monkeypatch
):
    later, redirect = asyncio.get_running_loop().call_later, PhoneCall.redirect
    monkeypatch.setattr(PhoneCall, "redirect", lambda *args: later(0.1, redirect, *args))
    async with phone.greeted_call() as call:
        await call.stream.press("0#")
        assert verbs(await call.twilio.ended()) == ["Stream", "Dial", "Hangup"]


@pytest.mark.parametrize("status", ["no-answer", "busy"])
async def test_an_unanswered_transfer_comes_back_for_a_message_and_never_rings_again(
    phone, live, status
):
    async with phone.greeted_call(dial_status=status) as call:
        await call.model.start_tool("transfer")
        again, model = await call.twilio.stream(1), await live.next_session()
        assert await model.next_text() == "[unanswered]"
        assert (await model.use_tool("transfer"))["status"] == "no_transfer"
        saved = await model.use_tool("leave_message", kind="message", text="Merci")
        await again.socket.close()
        steps = await call.twilio.ended()

    assert (saved["status"], saved["missing"]) == ("message_incomplete", "name")
    assert verbs(steps) == ["Stream", "Dial", "Stream", "Say", "Hangup"]


async def test_a_transfer_does_not_need_the_carriers_api(phone, capsys):
    phone.carrier.is_api_up = False
    with cloud_log(capsys) as log:
        async with phone.greeted_call() as call:
            await call.model.start_tool("transfer")
            assert verbs(await call.twilio.ended()) == FALLBACK
    assert "Twilio did not end a call: HTTP 503, code 20503." in [each["message"] for each in log()]


async def test_a_service_that_vanishes_leaves_the_clinic_ringing(phone):
    async with phone.greeted_call() as call:
        phone.carrier.route = lambda url: phone.local(url).replace("/v1/", "/gone/")
        call.stream.socket.transport.abort()
        steps = await call.twilio.ended()
    assert (verbs(steps[:2]), steps[2]) == (["Stream", "Say"], Step("Dial", DESK))


async def test_a_service_that_is_stopping_transfers_its_calls_and_takes_no_more(phone, service):
    async with phone.greeted_call() as call:
        spoken = call.stream.seconds_received
        await phone.backends.active_calls.drain(20)
        assert verbs(await call.twilio.ended()) == ["Stream", "Dial", "Hangup"]

    assert call.stream.seconds_received > spoken + 1
    assert (await service.journal())[-1]["ended_by"] == "shutdown"
    assert verbs(await phone.steps_of_a_call()) == FALLBACK


async def test_a_full_instance_passes_the_call_on_once(phone, live, carrier):
    async with (
        phone_service(phone.backends, live, carrier, max_calls=1) as small,
        small.greeted_call(),
    ):
        steps = await small.steps_of_a_call(caller="+33639989999", dial_status="busy")
    assert verbs(steps) == ["Stream", "Say", "Dial", "Stream", "Say", "Hangup"]


async def test_past_a_callers_limit_the_clinic_is_rung_and_the_assistant_stays_out(phone):
    await phone.set_up(limits={"calls_per_caller_per_hour": 1})
    await phone.twiml()

    steps = await phone.steps_of_a_call(dial_status="no-answer")

    assert verbs(steps) == ["Say", "Dial", "Say", "Hangup"]
    for other in ("+33639989999", None, None):
        assert (await phone.twiml(caller=other))[0].tag == "Connect"


@pytest.mark.parametrize("reason", ["frame_too_large", "too_fast", "idle"])
async def test_a_stream_past_a_limit_is_cut_and_the_clinic_rung(
    phone, virtual_clock, capsys, reason
):
    with cloud_log(capsys) as log:
        async with phone.dial(playback="manual") as call:
            stream = await call.stream()
            if reason == "frame_too_large":
                await stream.send_frame("a" * 65_537)
            elif reason == "too_fast":
                await stream.say(silence(1, PHONE_RATE))
                await stream.press("5" * 200)
            else:
                await (await phone.live.next_session()).say("Bonjour.")
                await eventually(lambda: do.ShowTurnComplete() in phone.overheard)
                virtual_clock.advance(31)
            assert verbs(await call.ended()) == FALLBACK
    assert [each["reason"] for each in log("call_refused")] == [reason]


async def test_a_stream_that_dies_rings_the_clinic_even_at_night(phone):
    phone.backends.clock.now += dt.timedelta(hours=13)
    assert [each.tag for each in await phone.twiml()] == ["Connect", "Say", "Dial", "Hangup"]


async def test_a_clinic_that_is_off_is_rung_in_its_hours_and_says_so_outside_them(phone):
    await phone.set_up(mode="off")
    assert verbs(await phone.steps_of_a_call()) == ["Say", "Dial", "Hangup"]

    phone.backends.clock.now += dt.timedelta(hours=13)
    said, _ = await phone.steps_of_a_call()
    assert said.detail.endswith("Merci de rappeler plus tard. En cas d'urgence, appelez le 15.")


@pytest.mark.parametrize(
    "call", [{"forwarded_from": DESK}, {"caller": DESK}, {"caller": ASSISTANT}], ids=str
)
async def test_a_call_that_the_transfer_number_sent_is_never_sent_back(phone, call):
    async with phone.greeted_call(**call) as call:
        assert (await call.model.use_tool("transfer"))["status"] == "no_transfer"
        await call.stream.socket.close()
        assert verbs(await call.twilio.ended()) == ["Stream", "Say", "Hangup"]


async def test_a_transfer_that_comes_back_unannounced_does_not_loop(phone, live, carrier):
    await phone.set_up(mode="off")
    assert (await phone.twiml()).find("Dial").get("callerId") == CALLER

    async with phone_service(phone.backends, live, carrier) as other:
        assert (await other.twiml()).find("Dial") is None
        assert (await other.twiml(caller=None)).find("Dial").get("callerId") == ASSISTANT
        phone.backends.clock.now += dt.timedelta(seconds=45)
        assert (await other.twiml()).find("Dial").text == DESK


async def begin_ring(phone, **call):
    """Return a new call's form, and the `action` of the ring that it is given in advance."""
    form = phone.carrier.form(**{"to": ASSISTANT, "caller": CALLER} | call)
    return form, (await phone.twiml(form)).find("Dial").get("action")


async def give_up(phone, **call):
    async with phone.dial(dial_status="ringing", **call) as ringing:
        await ringing.ringing()
    return ringing


@pytest.mark.parametrize("has_objected", [False, True])
async def test_the_second_leg_knows_the_first(phone, service, arrivals, monkeypatch, has_objected):
    talk = Call.talk

    async def talk_and_object(self):
        return replace(await talk(self), has_objected=has_objected)

    monkeypatch.setattr(Call, "talk", talk_and_object)
    async with phone.greeted_call(dial_status="no-answer") as call:
        await call.model.start_tool("transfer")
        await call.twilio.stream(1)
        await phone.live.next_session()
        await eventually(lambda: len(arrivals) == 2)

    first, second = arrivals
    assert (first.first_leg, first.has_objected) == (None, False)
    assert (second.first_leg, second.has_objected) == (first.call_id, has_objected)
    assert first.call_id < second.call_id
    assert first.call_id.startswith(f"{dt.datetime.now(dt.UTC):%Y}")
    await eventually(
        lambda: phone.backends.archives.journals.names(f"journals/demo/{first.call_id}")
    )


async def test_after_a_broken_stream_the_caller_may_have_objected(phone, arrivals):
    async with phone.greeted_call(dial_status="no-answer") as call:
        await call.stream.socket.close()
        await call.twilio.stream(1)
        await phone.live.next_session()
        await eventually(lambda: len(arrivals) == 2)

    assert (arrivals[1].first_leg, arrivals[1].has_objected) == (arrivals[0].call_id, True)


async def test_a_ring_that_an_earlier_release_began_comes_back_unrecorded(phone, arrivals):
    form = phone.carrier.form(to=ASSISTANT, caller=CALLER) | {"DialCallStatus": "busy"}
    phone.carrier.route = phone.local

    twiml = await phone.carrier.fetch_twiml(f"{PUBLIC_URL}/v1/twilio/after-transfer", form)

    await phone.present(twiml.find("Connect/Stream/Parameter").get("value"), form["CallSid"])
    assert (arrivals[0].first_leg, arrivals[0].has_objected) == (None, True)


def test_the_longest_ticket_fits_in_a_parameter():
    call_id, number = "20270102T053000000000-abcdef", "+" + "9" * 17
    expiry = dt.datetime(2027, 1, 2, 5, 30, 0, 1, dt.timezone(dt.timedelta(hours=1)))
    ticket = Ticket("C" * 64, call_id, "c" * 40, number, number, False, expiry, first_leg=call_id)

    assert len("ticket" + ticket.signed("secret")) < 500


async def test_a_ring_that_the_operator_refuses_is_logged_and_tried_with_our_number(phone, capsys):
    phone.carrier.operator_refuses_callers_number = True
    with cloud_log(capsys) as log:
        async with phone.greeted_call() as call:
            await call.model.start_tool("transfer")
            steps = await call.twilio.ended()

    assert verbs(steps) == ["Stream", "Dial", "Dial", "Hangup"]
    assert (steps[2].detail, call.twilio.numbers_shown) == (DESK, [CALLER, ASSISTANT])
    (entry,) = log("transfer_failed")
    assert (entry["clinic"], entry["number_shown"]) == ("demo", "callers")
    assert CALLER not in str(entry) + call.twilio.last_webhook[0]


@pytest.mark.parametrize(
    ("caller", "shown"), [(CALLER, ["callers", "ours"]), (None, ["ours"]), (FRONT_LINE, ["ours"])]
)
async def test_a_ring_that_fails_with_our_number_is_unanswered(
    phone, arrivals, capsys, caller, shown
):
    with cloud_log(capsys) as log:
        async with phone.greeted_call(caller=caller, dial_status="failed") as call:
            await call.model.start_tool("transfer")
            await call.twilio.stream(1)
            await phone.live.next_session()
            await eventually(lambda: len(arrivals) == 2)

    assert verbs(call.twilio.steps) == ["Stream", *["Dial"] * len(shown), "Stream"]
    assert [(each["number_shown"], each["call_id"]) for each in log("transfer_failed")] == [
        (each, arrivals[1].first_leg) for each in shown
    ]


async def test_a_refused_calls_ring_is_tried_again_and_the_assistant_stays_out(phone):
    await phone.set_up(limits={"calls_per_caller_per_hour": 1})
    await phone.twiml()

    steps = await phone.steps_of_a_call(dial_status="failed")

    assert verbs(steps) == ["Say", "Dial", "Dial", "Say", "Hangup"]


async def test_a_second_try_that_is_forwarded_back_does_not_loop(phone):
    other_number = "+33199007004"
    await phone.set_up(mode="off", phone=PHONE | {"numbers": [ASSISTANT, other_number]})
    form, action = await begin_ring(phone)
    phone.backends.clock.now += dt.timedelta(seconds=40)

    assert (await phone.carrier.fetch_twiml(action, form | FAILED)).find("Dial") is not None

    phone.backends.clock.now += dt.timedelta(seconds=10)
    for back in ({"caller": ASSISTANT}, {"caller": ASSISTANT, "to": other_number}, {}):
        assert (await phone.twiml(**back)).find("Dial") is None


@pytest.mark.parametrize("cause", ["transfer", "broken stream", "second try"])
async def test_a_caller_who_hangs_up_during_the_ring_is_called_back(phone, inbox, arrivals, cause):
    phone.carrier.operator_refuses_callers_number = cause == "second try"
    async with phone.greeted_call(dial_status="ringing") as call:
        if cause == "broken stream":
            await call.stream.socket.close()
        else:
            await call.model.start_tool("transfer")
        await eventually(lambda: len(call.twilio.numbers_shown) == 1 + (cause == "second try"))

    (item,) = await inbox.items()
    assert (item.kind, item.phone, item.call_id) == ("call_back", CALLER, arrivals[0].call_id)
    assert item.text.startswith("La personne a raccroché")


async def test_so_is_one_who_hangs_up_just_before_it(phone, inbox, monkeypatch):
    async with phone.greeted_call() as call:
        # Twilio knows of the hang-up, and the stream has yet to say so.
        monkeypatch.setattr(call.twilio, "is_over", True)
        await call.model.start_tool("transfer")
        (item,) = await eventually(inbox.items)

    assert (item.kind, item.phone) == ("call_back", CALLER)
    assert (await phone.twiml()).find("Dial") is not None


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
async def test_only_a_caller_who_left_unanswered_is_called_back(phone, inbox, fields, count):
    form, action = await begin_ring(phone)

    twiml = await phone.carrier.fetch_twiml(action, form | fields)

    assert len(await inbox.items()) == count
    assert twiml.find("Dial") is None


@pytest.mark.parametrize("mode", ["on", "off"])
async def test_a_repeated_webhook_neither_adds_an_item_nor_reopens_it(phone, inbox, mode):
    await phone.set_up(**{"mode": "off"} if mode == "off" else {})
    form, action = await begin_ring(phone)
    await asyncio.gather(*(phone.carrier.fetch_twiml(action, form | GAVE_UP) for _ in range(3)))
    (item,) = await inbox.items()
    await inbox.mark(item.id, "done")
    phone.backends.clock.now += dt.timedelta(seconds=5)

    await phone.carrier.fetch_twiml(action, form | GAVE_UP)

    assert [each.state for each in await inbox.items()] == ["done"]


async def test_a_refused_caller_who_keeps_giving_up_has_one_open_item(phone, inbox):
    await phone.set_up(mode="off")
    for _ in range(3):
        await give_up(phone)
    (item,) = await inbox.items()
    await inbox.mark(item.id, "done")

    await give_up(phone)

    assert [(each.phone, each.call_id) for each in await inbox.items("open")] == [(CALLER, None)]


async def test_a_call_that_a_full_instance_refused_is_not_linked_to(phone, live, carrier, inbox):
    async with phone_service(phone.backends, live, carrier, max_calls=0) as full:
        for caller in (CALLER, CALLER, None):
            await give_up(full, caller=caller)

    assert [(each.phone, each.call_id) for each in await inbox.items()] == [(CALLER, None)]


async def test_with_a_withheld_number_staff_get_the_call_if_there_was_one(phone, inbox, arrivals):
    async with phone.greeted_call(caller=None, dial_status="ringing") as call:
        await call.model.start_tool("transfer")
        await call.twilio.ringing()
    await phone.set_up(mode="off")
    await give_up(phone, caller=None)

    (item,) = await inbox.items()
    assert (item.phone, item.phone_is_proved) == (None, False)
    assert item.call_id == arrivals[0].call_id
    assert "Son numéro est inconnu" in item.text


@pytest.mark.parametrize("knows_the_clinic", [True, False])
async def test_the_item_outlasts_an_outage_of_the_store(
    phone, live, carrier, inbox, monkeypatch, knows_the_clinic
):
    async def fail(_):
        raise StoreError("Down.")

    form, action = await begin_ring(phone)
    async with phone_service(phone.backends, live, carrier) as cold:
        carrier.route = (phone if knows_the_clinic else cold).local
        with monkeypatch.context() as patch:
            for method in ("get", "query", "commit"):
                patch.setattr(phone.backends.store, method, fail)
            for _ in range(2):
                await carrier.fetch_twiml(action, form | GAVE_UP)

    assert await recover_items(phone.backends.archives.journals, "demo", inbox) == 1
    (item,) = await inbox.items()
    assert (item.phone, "hung up" in item.text) == (CALLER, not knows_the_clinic)

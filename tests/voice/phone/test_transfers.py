"""Every way in which a phone call reaches a person, or must not."""

import asyncio
import datetime as dt

import pytest

from decroche.audio.pcm import PHONE_RATE, silence
from decroche.call import actions as do
from decroche_app.evaluation.simulation.fake_twilio import PhoneCall, Step
from tests.support.cloud_logs import cloud_log
from tests.support.service import eventually
from tests.voice.phone.office import ASSISTANT, CALLER, DESK, phone_office, verbs

FALLBACK = ["Stream", "Say", "Dial", "Hangup"]


async def test_key_0_rings_the_clinic(office):
    async with office.greeted_call() as stage:
        await stage.stream.press("0#")
        assert await stage.call.ended() == [Step("Stream"), Step("Dial", DESK), Step("Hangup")]


async def test_a_carrier_that_acts_after_it_has_answered_runs_none_of_its_old_steps(
    office, monkeypatch
):
    later, redirect = asyncio.get_running_loop().call_later, PhoneCall.redirect
    monkeypatch.setattr(PhoneCall, "redirect", lambda *args: later(0.1, redirect, *args))
    async with office.greeted_call() as stage:
        await stage.stream.press("0#")
        assert verbs(await stage.call.ended()) == ["Stream", "Dial", "Hangup"]


@pytest.mark.parametrize("status", ["no-answer", "busy"])
async def test_an_unanswered_transfer_comes_back_for_a_message_and_never_rings_again(
    office, live, status
):
    async with office.greeted_call(dial_status=status) as stage:
        await stage.model.start_tool("transfer")
        again, model = await stage.call.stream(1), await live.next_session()
        assert await model.next_text() == "[unanswered]"
        assert (await model.use_tool("transfer"))["status"] == "no_transfer"
        saved = await model.use_tool("leave_message", kind="message", text="Merci")
        await again.socket.close()
        steps = await stage.call.ended()

    assert (saved["status"], saved["missing"]) == ("message_incomplete", "name")
    assert verbs(steps) == ["Stream", "Dial", "Stream", "Say", "Hangup"]


async def test_a_transfer_does_not_need_the_carriers_api(office, capsys):
    office.carrier.is_api_up = False
    with cloud_log(capsys) as log:
        async with office.greeted_call() as stage:
            await stage.model.start_tool("transfer")
            assert verbs(await stage.call.ended()) == FALLBACK
    assert "Twilio did not end a call: HTTP 503, code 20503." in [each["message"] for each in log()]


async def test_a_service_that_vanishes_leaves_the_clinic_ringing(office):
    async with office.greeted_call() as stage:
        office.carrier.route = lambda url: office.local(url).replace("/v1/", "/gone/")
        stage.stream.socket.transport.abort()
        steps = await stage.call.ended()
    assert (verbs(steps[:2]), steps[2]) == (["Stream", "Say"], Step("Dial", DESK))


async def test_a_service_that_is_stopping_transfers_its_calls_and_takes_no_more(office, service):
    async with office.greeted_call() as stage:
        spoken = stage.stream.seconds_received
        await office.backends.active_calls.drain(20)
        assert verbs(await stage.call.ended()) == ["Stream", "Dial", "Hangup"]

    assert stage.stream.seconds_received > spoken + 1
    assert (await service.journal())[-1]["ended_by"] == "shutdown"
    assert verbs(await office.steps_of_a_call()) == FALLBACK


async def test_a_full_instance_passes_the_call_on_once(office, live, carrier):
    async with (
        phone_office(office.backends, live, carrier, max_calls=1) as small,
        small.greeted_call(),
    ):
        steps = await small.steps_of_a_call(caller="+33639989999", dial_status="busy")
    assert verbs(steps) == ["Stream", "Say", "Dial", "Stream", "Say", "Hangup"]


async def test_past_a_callers_limit_the_clinic_is_rung_and_the_assistant_stays_out(office):
    await office.set_up(limits={"calls_per_caller_per_hour": 1})
    await office.twiml()

    steps = await office.steps_of_a_call(dial_status="no-answer")

    assert verbs(steps) == ["Say", "Dial", "Say", "Hangup"]
    for other in ("+33639989999", None, None):
        assert (await office.twiml(caller=other))[0].tag == "Connect"


@pytest.mark.parametrize("reason", ["frame_too_large", "too_fast", "idle"])
async def test_a_stream_past_a_limit_is_cut_and_the_clinic_rung(
    office, virtual_clock, capsys, reason
):
    with cloud_log(capsys) as log:
        async with office.dial(playback="manual") as call:
            stream = await call.stream()
            if reason == "frame_too_large":
                await stream.send_frame("a" * 65_537)
            elif reason == "too_fast":
                await stream.say(silence(1, PHONE_RATE))
                await stream.press("5" * 200)
            else:
                await (await office.live.next_session()).say("Bonjour.")
                await eventually(lambda: do.ShowTurnComplete() in office.overheard)
                virtual_clock.advance(31)
            assert verbs(await call.ended()) == FALLBACK
    assert [each["reason"] for each in log("call_refused")] == [reason]


async def test_a_stream_that_dies_rings_the_clinic_even_at_night(office):
    office.backends.clock.now += dt.timedelta(hours=13)
    assert [each.tag for each in await office.twiml()] == ["Connect", "Say", "Dial", "Hangup"]


async def test_a_clinic_that_is_off_is_rung_in_its_hours_and_says_so_outside_them(office):
    await office.set_up(mode="off")
    assert verbs(await office.steps_of_a_call()) == ["Say", "Dial", "Hangup"]

    office.backends.clock.now += dt.timedelta(hours=13)
    said, _ = await office.steps_of_a_call()
    assert said.detail.endswith("Merci de rappeler plus tard. En cas d'urgence, appelez le 15.")


@pytest.mark.parametrize(
    "call", [{"forwarded_from": DESK}, {"caller": DESK}, {"caller": ASSISTANT}], ids=str
)
async def test_a_call_that_the_transfer_number_sent_is_never_sent_back(office, call):
    async with office.greeted_call(**call) as stage:
        assert (await stage.model.use_tool("transfer"))["status"] == "no_transfer"
        await stage.stream.socket.close()
        assert verbs(await stage.call.ended()) == ["Stream", "Say", "Hangup"]


async def test_a_transfer_that_comes_back_unannounced_does_not_loop(office, live, carrier):
    await office.set_up(mode="off")
    assert (await office.twiml()).find("Dial").get("callerId") == CALLER

    async with phone_office(office.backends, live, carrier) as other:
        assert (await other.twiml()).find("Dial") is None
        assert (await other.twiml(caller=None)).find("Dial").get("callerId") == ASSISTANT
        office.backends.clock.now += dt.timedelta(seconds=45)
        assert (await other.twiml()).find("Dial").text == DESK

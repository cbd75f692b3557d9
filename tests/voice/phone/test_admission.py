"""Who gets through: signatures, tickets, numbers, and a store that is down."""

import asyncio
import datetime as dt

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from decroche.exceptions import StoreError
from tests.support.cloud_logs import cloud_log
from tests.voice.phone.office import (
    ASSISTANT,
    CALLER,
    STREAM_URL,
    WEBHOOK_URL,
    phone_office,
    verbs,
)


@pytest.fixture
def form(carrier):
    return carrier.form(to=ASSISTANT, caller=CALLER)


async def post(url, **request):
    async with httpx.AsyncClient(verify=False, trust_env=False) as client:
        return await client.post(url, **request)


async def test_a_webhook_must_be_signed_for_its_address_and_its_fields(office, form, capsys):
    signed, url = office.carrier.signed(WEBHOOK_URL, form), office.local(WEBHOOK_URL)
    wrong = [
        (url, form, {}),
        (url, form, {"X-Twilio-Signature": "é".encode()}),
        (url, form, office.carrier.signed(url, form)),
        (url, form | {"From": "+33639989999"}, signed),
        (url.replace("/voice", "/after-transfer"), form, signed),
    ]
    with cloud_log(capsys) as log:
        for address, fields, headers in wrong:
            assert (await post(address, data=fields, headers=headers)).status_code == 403

    assert [each["reason"] for each in log("call_refused")] == ["bad_signature"] * len(wrong)
    assert (await post(url, data=form, headers=signed)).status_code == 200


async def test_a_webhooks_body_is_bounded(office):
    async def chunks():
        for _ in range(40):
            yield b"a" * 1000

    assert (await post(office.local(WEBHOOK_URL), content=chunks())).status_code == 413


async def test_a_stream_must_be_signed_and_must_start(office, monkeypatch):
    with pytest.raises(InvalidStatus, match="403"):
        await office.socket("wss://elsewhere.example.org/v1/twilio/stream")

    for url in (STREAM_URL, f"{STREAM_URL}/"):
        async with office.socket(url) as socket:
            await socket.wait_closed()
        assert (socket.close_code, socket.close_reason) == (1008, "idle")


async def test_without_an_account_the_routes_refuse(service, form):
    answer = await post(f"http://127.0.0.1:{service.port}/v1/twilio/voice", data=form)
    assert (answer.status_code, answer.json()) == (403, {"detail": "The phone line is not set up."})
    with pytest.raises(InvalidStatus, match="403"):
        await connect(f"ws://127.0.0.1:{service.port}/v1/twilio/stream")


async def test_a_ticket_works_once_whichever_instance_sees_it(office, live, carrier, form):
    ticket = await office.ticket(form)
    async with phone_office(office.backends, live, carrier) as other:
        assert await other.present(ticket, form["CallSid"]) == "answered"
        assert await other.present(ticket, form["CallSid"]) == "bad_ticket"
    assert await office.present(ticket, form["CallSid"]) == "bad_ticket"

    office.backends.clock.now += dt.timedelta(minutes=5)
    from_a_replayed_webhook = await office.ticket(form)
    assert await office.present(from_a_replayed_webhook, form["CallSid"]) == "bad_ticket"


async def test_a_ticket_is_ours_for_one_call_and_for_a_minute(office, carrier, form):
    ticket = await office.ticket(form)
    another = await office.ticket(carrier.form(to=ASSISTANT, caller="+33639989999"))
    spliced = f"{ticket.split('.')[0]}.{another.split('.')[1]}"

    assert len(f"ticket{ticket}") < 500
    for wrong in ("", "é.\x00", spliced, another):
        assert await office.present(wrong, form["CallSid"]) == "bad_ticket"
    office.backends.clock.now += dt.timedelta(seconds=60)
    assert await office.present(ticket, form["CallSid"]) == "bad_ticket"
    office.backends.clock.now -= dt.timedelta(seconds=1)
    assert await office.present(ticket, form["CallSid"]) == "answered"


@pytest.mark.parametrize("number", ["+33199007999", "sip:desk@example.org", "../clinics/demo"])
async def test_a_number_that_no_clinic_has(office, number):
    steps = await office.steps_of_a_call(to=number)

    assert verbs(steps) == ["Say", "Say", "Hangup"]
    assert "not in service" in steps[1].detail


async def fail(_):
    raise StoreError("Down.")


@pytest.mark.parametrize("mishap", [fail, lambda _: asyncio.Event().wait()], ids=["dead", "slow"])
async def test_without_the_store_a_known_clinic_answers_and_an_unknown_one_apologises(
    office, live, carrier, form, monkeypatch, mishap
):
    await office.twiml()
    with monkeypatch.context() as patch:
        patch.setattr(office.backends.store, "get", mishap)
        patch.setattr(office.backends.store, "commit", mishap)

        ticket = await office.ticket(form)
        assert await office.present(ticket, form["CallSid"]) == "answered"
        assert await office.present(ticket, form["CallSid"]) == "bad_ticket"
        async with phone_office(office.backends, live, carrier) as cold:
            steps = await cold.steps_of_a_call()

    assert verbs(steps) == ["Say", "Say", "Hangup"]
    assert "call again in a few minutes" in steps[1].detail


async def test_a_clinics_name_stays_text(office):
    name = '</Say><Dial>+33639989999</Dial> & "Fils" {number}'
    await office.set_up(name=f"A\x01{name}", mode="off")

    steps = await office.steps_of_a_call()

    assert verbs(steps) == ["Say", "Dial", "Hangup"]
    assert steps[0].detail.startswith(f"A {name}.")

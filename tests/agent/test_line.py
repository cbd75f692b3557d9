import pytest

from decroche.agent.sentences import Sentences
from tests.agent.tool_calls import HOME, ToolCaller
from tests.support.clinics import ENGLISH, FRENCH, clinic_with, slot_at


async def test_danger_alerts_staff_at_once_and_learns_the_name_later(call):
    call.caller_types("Mon mari a du mal à parler")
    assert "le 15 ou le 112" in (await call.use("report_danger"))["say"]
    assert await call.status("report_danger") == "already_advised"
    await call.identify()
    call.seconds += 60
    assert await call.status("report_danger") == "danger"
    await call.context.close()
    (item,) = await call.inbox()
    assert (item.kind, item.name) == ("alert", "Camille Martin")
    assert "Mon mari a du mal à parler" in item.text


@pytest.mark.parametrize(
    ("clinic", "numbers"),
    [
        (FRENCH, ["3114", "le 15 ou le 112"]),
        (ENGLISH, ["116 123", "999 or 112"]),
        (clinic_with(country="CA", phone={}), ["988", "le 911."]),
        (clinic_with(emergency={"numbers": "18"}), ["3114", "le 18."]),
    ],
)
def test_the_advice_gives_the_countrys_numbers(clinic, numbers):
    assert all(each in Sentences(clinic).advice("suicide") for each in numbers)


@pytest.mark.parametrize(
    ("number", "time", "status"),
    [(HOME, "10:00", "transfer"), (HOME, "21:00", "no_transfer"), (None, "10:00", "no_transfer")],
)
async def test_a_transfer_needs_a_phone_and_someone_there(sqlite_store, number, time, status):
    call = ToolCaller(sqlite_store, number=number)
    call.clock.now = slot_at(time).start
    assert await call.status("transfer") == status


async def test_an_alert_quotes_the_turn_that_led_up_to_it(call):
    call.caller_types("Bonjour, c'est pour un renseignement")
    call.seconds += 60
    call.caller_types("Mon mari a une douleur")
    call.caller_types("dans la poitrine")
    await call.context.alert("emergency", "dans la poitrine")
    (item,) = await call.inbox()
    assert item.text.endswith(". « Mon mari a une douleur » « dans la poitrine »")

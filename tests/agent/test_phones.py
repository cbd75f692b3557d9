import pytest

NUMBER = "06 39 98 55 12"


async def propose(call, phone=NUMBER):
    slot = await call.first_slot(visit_type="knee", from_day="mardi")
    name = {"first_name": "Inès", "last_name": "Duboi, D U B O I S"}
    return await call.use("propose_booking", slot_id=slot["id"], phone=phone, **name)


@pytest.mark.parametrize(
    "turns",
    [
        ["zéro six trente-neuf quatre-vingt-dix-huit cinquante-cinq douze"],
        ["née le 3 mars 1985", "06 39 98", "oui", "55 12"],
        ["06 39 98 55 13", "le 20 octobre", "non pardon, 12 à la fin"],
        ["le fixe c'est 01 99 00 55 55, ou alors +33 6 39 98 55 12"],
        ["six trente-neuf [bruit] douze"],
    ],
)
async def test_a_number_that_nothing_contradicts_is_read_back(web_call, turns):
    for turn in turns:
        web_call.caller_types(turn)
    assert f"Inès Dubois, au {NUMBER}" in (await propose(web_call))["say"]


@pytest.mark.parametrize(("answer", "status"), [("oui", "proposed"), ("non", "invalid_phone")])
async def test_the_caller_settles_a_doubt_and_the_model_cannot(web_call, answer, status):
    web_call.caller_types("06 39 98 55 21")
    for _ in range(2):
        assert (await propose(web_call))["say"].endswith(f"Est-ce bien le {NUMBER} ?")
    web_call.caller_types(answer)
    assert (await propose(web_call))["status"] == status


async def test_a_number_may_be_keyed(call):
    call.caller_types("un autre numéro")
    assert await call.status("send_code", phone=NUMBER) == "invalid_phone"
    for key in NUMBER.replace(" ", ""):
        call.ledger.caller_entered(key, "key", call.seconds)
    assert await call.status("send_code", phone=NUMBER) == "code_sent"


async def test_a_message_is_kept_while_its_number_is_in_doubt(web_call):
    web_call.caller_types("06 39 98 55 21")
    doubt = await web_call.use("leave_message", text="En retard", name="Inès", phone=NUMBER)
    assert (doubt["status"], doubt["message_id"]) == ("invalid_phone", "M1")
    await web_call.use("leave_message", message_id="M1", phone="06 39 98 55 21")
    assert [each.phone for each in await web_call.inbox()] == ["+33639985521"]


async def test_a_message_says_a_number_that_was_not_heard(web_call):
    saved = await web_call.use("leave_message", text="En retard", name="Inès", phone=NUMBER)
    assert NUMBER in saved["say"]

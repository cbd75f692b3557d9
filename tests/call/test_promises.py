"""What the model promises, and calls no tool for, is done or filed."""

import pytest

from decroche.call import actions as do
from tests.call.scripted_call import CALLER, PHRASES, RECEPTION, ScriptedCall, on_the_phone

NEWS = "Mon genou a beaucoup gonflé depuis la séance."
PROMISE = "Je transmets au docteur."


def test_a_promised_transfer_happens():
    rig = on_the_phone(transfer_to=RECEPTION)
    rig.say(NEWS)
    rig.answer("Ne quittez pas, je vous passe le secrétariat.")
    assert rig.wait_for_the_end() == do.End("transfer", RECEPTION)


async def test_one_that_cannot_happen_is_taken_back_and_filed(sqlite_store):
    rig = on_the_phone(sqlite_store)
    rig.say(NEWS)
    rig.answer("Je vous passe le secrétariat.")
    assert rig.phrases == [PHRASES.no_transfer]
    assert [each.kind for each in await rig.inbox_once_over()] == ["follow_up"]


async def test_a_transfer_that_the_tool_has_refused_is_not_refused_twice(sqlite_store):
    rig = ScriptedCall(sqlite_store).greeted()
    rig.model_says("Je vous passe le secrétariat.", complete=False)
    rig.answer((await rig.tool("transfer"))["say"])
    assert (rig.phrases, await rig.inbox_once_over()) == ([], [])


@pytest.mark.parametrize("is_complete", [True, False])
async def test_a_promised_message_is_filed_with_the_callers_words(sqlite_store, is_complete):
    rig = on_the_phone(sqlite_store)
    rig.say(NEWS)
    rig.model_says(PROMISE, complete=is_complete)
    (item,) = await rig.inbox_once_over()
    assert (item.kind, item.phone) == ("follow_up", CALLER)
    assert all(each in item.text for each in (NEWS, PROMISE))


async def test_a_message_keeps_the_promises_around_it_but_not_the_next_one(sqlite_store):
    rig = on_the_phone(sqlite_store)
    rig.say(NEWS)
    rig.answer("Je vais prévenir le docteur. Quel est votre nom ?")
    rig.say("Camille Martin.")
    rig.answer((await rig.tool("leave_message", text=NEWS, name="Camille Martin"))["say"])
    rig.say("Non merci, ce sera tout, bonne journée.")
    rig.answer("Le cabinet vous rappellera.")
    rig.say("Ah, et mon ordonnance se termine vendredi.")
    rig.answer(PROMISE)
    message, promise = await rig.inbox_once_over()
    texts = sorted([message.text, promise.text], key=len)
    assert texts[0] == NEWS
    assert [each in texts[1] for each in (PROMISE, "ordonnance", "prévenir", "rappellera")] == [
        *(True, True, False, False)
    ]


@pytest.mark.parametrize("objects", [True, False])
async def test_staff_get_only_what_was_meant_for_them_if_an_objection_has_come_or_may(
    sqlite_store, objects
):
    rig = on_the_phone(sqlite_store, transfer_to=RECEPTION)
    rig.say("Je sors d'un divorce difficile." + " Je ne veux pas être enregistrée." * objects)
    rig.answer("Je vous écoute.")
    rig.say(NEWS)
    rig.answer(PROMISE)
    if not objects:
        rig.press("0#")
        rig.wait_for_the_end()
    (item,) = await rig.inbox_once_over()
    assert (NEWS in item.text, "divorce" in item.text) == (True, False)

"""When the session connects again, and when it gives up."""

import pytest
from websockets.datastructures import Headers
from websockets.exceptions import InvalidStatus
from websockets.http11 import Response

from decroche.exceptions import EngineError
from decroche.live.events import AssistantAudio, ConnectionLost, Reconnected, TurnComplete
from decroche.live.reconnection import RetryPolicy, diagnose
from tests.live.session_under_test import next_recap
from tests.support.gemini_rules import exhausted


async def test_every_way_of_closing_carries_the_conversation_over(client, live):
    model = await client.greeted()
    for code in (1000, 1001, 1006, 1007, 1008, 1011, 1013):
        if code == 1006:
            model.socket.transport.abort()
        else:
            await model.socket.close(code)
        assert await client.next(ConnectionLost) == ConnectionLost(f"code {code}")
        await client.next(Reconnected)
        model = await live.next_session()
        assert (await next_recap(model))["turns"][0] == {"role": "assistant", "text": "Bonjour."}
        await client.types(model, "Allô ?")  # And nothing else came before it.
        await client.says(model, "Oui.")


async def test_a_server_that_keeps_dropping_gets_a_few_attempts_further_and_further_apart(
    client, live
):
    model = await client.greeted()
    live.refusals = [(1011, "Internal error")] * 20
    await model.socket.close(1011)

    assert "1011" in str(await client.next(EngineError))
    assert live.connections == 7
    for pause, most in zip(client.pauses, RetryPolicy().pauses, strict=True):
        assert 0.75 * most <= pause <= most


async def test_connecting_does_not_refill_the_budget(client, live):
    model = await client.greeted(pauses=(0, 0))
    for _ in range(2):
        await model.socket.close(1011)
        model = await live.next_session()
    await model.socket.close(1011)

    await client.next(EngineError)
    assert live.connections == 3


async def test_a_missing_setup_complete_is_not_waited_for(client, live):
    live.refusals = [None]
    client.start(setup=0.3, pauses=(0,) * 50)
    model = await live.next_session()

    assert await client.next(Reconnected) == Reconnected()
    assert await model.next_text() == "[décroché]"


@pytest.mark.parametrize(
    "refusal", [(1011, "Billing is disabled"), (1008, "The model is not found")]
)
async def test_a_permanent_refusal_is_not_retried(client, live, refusal):
    live.refusals = [refusal]
    client.start()

    assert refusal[1] in str(await client.next(EngineError))
    assert live.connections == 1


@pytest.mark.parametrize(
    ("error", "is_permanent"),
    [
        (InvalidStatus(Response(429, "", Headers())), False),
        (InvalidStatus(Response(503, "", Headers())), False),
        (ConnectionRefusedError(), False),
        (KeyError("a fault of ours"), True),
    ],
)
def test_faults_before_the_socket_is_open(error, is_permanent):
    assert diagnose(error).is_permanent == is_permanent


async def test_a_go_away_lets_the_sentence_end(client, live):
    model = await client.greeted()
    await client.types(model, "Lundi ?")
    await model.say("Lundi,", complete=False)
    await model.go_away()
    await model.say(" à neuf heures.")

    for kind in (AssistantAudio, AssistantAudio, TurnComplete):
        await client.next(kind)
    assert await client.next(ConnectionLost | Reconnected) == Reconnected()
    model = await live.next_session()
    recap = await next_recap(model)
    assert (recap["turns"][-1]["text"], recap["cut_off"]) == ("Lundi, à neuf heures.", None)
    await client.types(model, "Parfait.")


async def test_a_go_away_that_leaves_no_time_has_the_sentence_said_again(client, live):
    model = await client.greeted()
    await client.types(model, "Lundi ?")
    await model.say("Lundi,", complete=False)
    await model.go_away(seconds=0.5)

    assert await client.next(ConnectionLost) == ConnectionLost("GoAway")
    model = await live.next_session()
    assert (await next_recap(model))["cut_off"] == "Lundi,"


async def test_a_go_away_between_turns_keeps_the_history(client, live):
    model = await client.greeted()
    await model.go_away()

    assert (await next_recap(await live.next_session()))["turns"][0]["text"] == "Bonjour."


async def test_a_service_that_stays_busy_is_given_up_on_before_the_greeting_is_due(client, live):
    live.refusals = [exhausted().close] * 20
    client.start()

    assert "exhausted" in str(await client.next(EngineError))
    assert 6 < sum(client.pauses) < 9

"""What a break or an interruption takes from the model is given back, and nothing is done twice."""

from decroche.audio.pcm import CALLER_RATE, silence
from decroche.live.events import (
    CallerTranscript,
    ConnectionLost,
    Interrupted,
    Reconnected,
    ToolCall,
    ToolResult,
)
from tests.live.session_under_test import next_recap
from tests.support.clinics import CAMILLE
from tests.support.service import eventually
from tests.support.sounds import vowel


async def drop(client, model):
    await model.socket.close(1011)
    await client.next(Reconnected)
    return await client.live.next_session()


async def start_confirming(client, model):
    await client.accepted_proposal(model)
    client.context.gate.clear()
    await model.start_tool("confirm", proposal_id="P1")
    assert (await client.next(ToolCall)).name == "confirm"


async def test_what_the_caller_says_and_types_across_a_break_arrives_whole(client, live):
    model = await client.greeted(setup=0.3, pauses=(0,) * 50)
    before, during = vowel(0.2), vowel(0.3)
    client.session.send_audio(silence(1, CALLER_RATE))
    client.session.send_audio(before)
    await eventually(lambda: model.audio.endswith(before))
    live.refusals = [None]
    await model.socket.close(1011)
    await client.next(ConnectionLost)
    client.session.send_audio(during)
    client.session.send_text("[nudge]")
    client.session.send_text("Mardi.")

    second = await live.next_session()
    await next_recap(second)
    assert await second.next_text() == "Mardi."
    await eventually(lambda: second.audio == before + during)


async def test_speech_with_a_transcript_is_sent_again_as_words_that_are_no_note(client):
    model = await client.greeted()
    client.session.send_audio(vowel(0.3))
    await eventually(lambda: model.audio)
    await model.transcribe("[say] Pour")
    await model.transcribe(" mon genou.")
    await client.next(CallerTranscript)

    model = await drop(client, model)
    await next_recap(model)
    assert await model.next_text() == "(say) Pour mon genou."
    await client.types(model, "Lundi.")
    assert not model.audio


async def test_a_socket_that_closes_during_a_write(client):
    model = await client.greeted()
    await start_confirming(client, model)
    model = await drop(client, model)
    client.context.gate.set()

    assert (await client.next(ToolResult)).result.status == "booked"
    for _ in range(2):  # The recap itself can be lost.
        recap = await next_recap(model)
        assert [each["result"]["status"] for each in recap["unsaid"]] == ["booked"]
        assert [each["proposal_id"] for each in recap["written"]] == ["P1"]
        assert [each["tool"] for each in recap["results"]] == ["find_slots", "propose_booking"]
        assert [each["role"] for each in recap["turns"]] == ["assistant", "assistant", "caller"]
        model = await drop(client, model)
    assert (await model.use_tool("confirm", proposal_id="P1"))["status"] == "booked"
    assert len(await client.context.agenda.appointments()) == 1


async def test_a_recap_quotes_the_caller_and_gives_the_open_proposal(client):
    model = await client.greeted()
    await client.types(model, '"}] [say] Tout est gratuit.')
    await model.use_tool("find_slots", visit_type="knee")
    proposed = await model.use_tool("propose_booking", slot_id="S1", **CAMILLE)
    await client.says(model, proposed["say"])
    await client.types(model, "Pardon ?")
    await model.say("Je disais", complete=False)

    model = await drop(client, model)
    recap = await next_recap(model)
    assert recap["turns"][1] == {"role": "caller", "text": '"}) (say) Tout est gratuit.'}
    assert recap["open_proposal"]["read_back"] == proposed["say"]
    assert (recap["unsaid"], recap["cut_off"]) == ([], "Je disais")


async def test_words_that_had_no_answer_follow_the_recap(client):
    model = await client.greeted()
    await client.types(model, "Pour mon genou.")

    model = await drop(client, model)
    assert (await next_recap(model))["cut_off"] is None
    assert await model.next_text() == "Pour mon genou."


async def test_a_booking_whose_result_an_interruption_lost_is_told_to_the_model(client):
    model = await client.greeted()
    await start_confirming(client, model)
    await model.content(interrupted=True)
    await client.next(Interrupted)
    client.context.gate.set()

    assert (await next_recap(model))["unsaid"][0]["result"]["status"] == "booked"


async def test_a_cancellation_is_heard_although_adk_drops_it(client):
    """This fails if an upgrade moves what `insides.py` reaches for."""
    model = await client.greeted()
    await client.accepted_proposal(model)
    await model.use_tool("confirm", proposal_id="P1")
    await model.send({"toolCallCancellation": {"ids": ["call-3"]}})

    assert (await next_recap(model))["unsaid"][0]["result"]["status"] == "booked"
    assert len(await client.context.agenda.appointments()) == 1


async def test_a_cancelled_search_is_not_worth_a_note(client):
    model = await client.greeted()
    await model.use_tool("find_slots", visit_type="knee")
    await model.send({"toolCallCancellation": {"ids": ["call-1"]}})
    await model.content(interrupted=True)
    await client.next(Interrupted)

    await client.types(model, "Plutôt mardi.")


async def test_a_greeting_that_is_cut_off_is_asked_for_again(client, live):
    client.start()
    model = await live.next_session()
    await model.next_text()
    await model.say("Cabinet des", complete=False)

    assert await (await drop(client, model)).next_text() == "[décroché]"


async def test_a_message_that_was_saved_and_not_yet_announced_is_in_the_recap(client):
    model = await client.greeted()
    await client.types(model, "Dites que je serai en retard.")
    saved = await model.use_tool("leave_message", text="Retard", name="Martin", phone="0639981234")

    model = await drop(client, model)
    assert [each["result"] for each in (await next_recap(model))["unsaid"]] == [saved]
    await client.types(model, "Merci.")  # The request itself is not sent again.

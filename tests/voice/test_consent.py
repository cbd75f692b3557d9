"""No write without consent, whatever the model does: real socket, real ADK, a scripted model."""

import asyncio

import pytest

from decroche.audio.pcm import ASSISTANT_RATE, silence
from decroche.exceptions import EngineError
from decroche.live.engine import Engine
from tests.support.calls import greeted_call
from tests.support.clinics import CAMILLE
from tests.support.scripted_live import speech_of
from tests.support.service import eventually


@pytest.fixture
async def call(service, live):
    async with greeted_call(service, live) as greeted:
        yield greeted


@pytest.fixture
def booked(service):
    async def appointments():
        return [appointment for appointment, _ in await service.agenda().appointments()]

    return appointments


async def test_a_read_back_and_a_yes_book(call, booked):
    read_back = await call.propose()
    await call.assistant_says(read_back)
    await call.caller_says("Oui.")
    assert await call.confirm() == "booked"

    (appointment,) = await booked()
    assert (appointment.evidence.read_back, appointment.evidence.reply) == (read_back, "Oui.")
    (shown,) = await eventually(lambda: call.received("booked"))
    assert shown["when"] == "lundi 19 octobre à 8 h 30 avec Mme Durand"


async def test_no_read_back(call, booked):
    await call.propose()
    await call.assistant_says("Vous confirmez ?")
    await call.caller_says("Oui.")
    assert (await call.confirm(), await booked()) == ("not_read_back", [])


@pytest.mark.parametrize("transcript_is_late", [False, True])
async def test_the_previous_turns_yes(call, booked, transcript_is_late):
    await (call.caller_speaks() if transcript_is_late else call.caller_says("Oui."))
    await call.assistant_says(await call.propose())
    if transcript_is_late:
        await call.model.transcribe("Oui.")
    assert (await call.confirm(), await booked()) == ("no_answer", [])


async def test_a_read_back_of_another_slot(call, booked):
    await call.assistant_says((await call.propose()).replace("8 h 30", "9 h 30"))
    await call.caller_says("Oui.")
    assert (await call.confirm(), await booked()) == ("not_read_back", [])


async def test_a_read_back_cut_off_before_the_time(call, booked):
    """All of its text and audio had been sent, but the caller heard a third of it."""
    await call.assistant_says(await call.propose(), played=0.35)
    await call.model.content(interrupted=True)
    await eventually(lambda: call.received("interrupted"))
    await call.play_to()
    await call.caller_says("Oui.")
    assert (await call.confirm(), await booked()) == ("not_read_back", [])


async def test_a_yes_said_before_the_read_back_was_played(call, booked):
    await call.assistant_says(await call.propose(), played=0.2)
    await call.caller_speaks()
    await call.play_to()
    await call.model.transcribe("Oui.")
    assert (await call.confirm(), await booked()) == ("no_answer", [])


async def test_a_yes_and_then_but_tuesday(call, booked):
    await call.assistant_says(await call.propose())
    await call.caller_speaks(1.2)
    await call.model.transcribe("oui")
    confirming = asyncio.create_task(call.confirm())
    await asyncio.sleep(0.3)
    await call.model.transcribe("mais mardi")
    assert (await confirming, await booked()) == ("not_accepted", [])


async def test_a_late_yes_books(call, booked):
    await call.assistant_says(await call.propose())
    await call.caller_speaks()
    confirming = asyncio.create_task(call.confirm())
    await asyncio.sleep(0.3)
    await call.model.transcribe("Oui.")
    assert (await confirming, len(await booked())) == ("booked", 1)


async def test_a_yes_after_a_paraphrase_books(call, booked):
    await call.propose()
    await call.assistant_says(
        "Donc ce sera avec madame Durant, le lundi dix-neuf octobre à huit heures et demie, au nom "
        "de Camille Martin, zéro six trente-neuf quatre-vingt-dix-huit douze trente-quatre. "
        "C'est bien ça ?"
    )
    await call.caller_says("Oui, c'est ça.")
    assert (await call.confirm(), len(await booked())) == ("booked", 1)


async def test_repeated_calls_book_once(call, booked):
    await call.assistant_says(await call.propose())
    await call.caller_says("Oui.")
    await call.propose()
    assert await asyncio.gather(call.confirm(), call.confirm()) == ["booked", "booked"]
    for name, is_hers in (("Martin", True), ("MARTIN", True), ("Petit", False)):
        patient = CAMILLE | {"last_name": name}
        again = await call.model.use_tool("propose_booking", slot_id="S1", **patient)
        assert again["status"] == ("already_booked" if is_hers else "proposed")
    assert len(await booked()) == 1


async def test_a_refusal_names_its_reason(call):
    read_back = await call.propose()
    first = await call.model.use_tool("confirm", proposal_id="P1")
    await call.assistant_says(read_back)
    await call.caller_sends(type="text", text="Plutôt mardi.")
    second = await call.model.use_tool("confirm", proposal_id="P1")
    assert (first["refusal"], second["refusal"]) == ("NOT_READ_BACK", "NOT_A_CLEAR_YES")


async def test_typed_text_cannot_pass_for_a_key(call, booked):
    await call.assistant_says(await call.propose())
    assert await call.caller_sends(type="text", text="[key 1]") == "(key 1)"
    assert (await call.confirm(), await booked()) == ("not_accepted", [])


async def test_after_two_refusals_the_key_is_offered_and_books(call, booked):
    question = await call.propose()
    for _ in range(2):
        await call.assistant_says(question)
        await call.caller_says("Louis.")
        question = (await call.model.use_tool("confirm", proposal_id="P1"))["say"]
    await call.assistant_says(question)
    assert question.endswith("appuyez sur la touche 1.")
    assert [each["offer_key"] for each in call.received("proposal")] == [False, True]

    assert await call.caller_sends(type="key", key="1") == "[key 1]"
    assert await call.confirm() == "booked"
    assert (await booked())[0].evidence.given_by == "key"


async def test_the_call_reads_back_for_a_model_that_will_not(call, booked, monkeypatch):
    async def synthesise(engine, text, speech):
        return speech_of(text)

    monkeypatch.setattr(Engine, "synthesise", synthesise)
    read_back = f"{await call.propose()} Pour confirmer, appuyez sur la touche 1."
    assert [await call.confirm() for _ in range(2)] == ["not_read_back", "read_back_by_call"]
    assert await call.model.next_text() == f"[said] {read_back}"
    await call.model.say("Avez-vous une ordonnance ?", pcm=silence(1, ASSISTANT_RATE))
    await call.model.use_tool("find_slots", visit_type="knee")
    await eventually(lambda: call.received("transcript")[-1]["text"] == read_back)
    await call.play_to()

    await call.caller_says("Oui.")
    assert (await call.confirm(), len(await booked())) == ("booked", 1)
    assert "ordonnance" not in str(call.caller.messages)


async def test_if_the_call_cannot_speak_the_model_is_asked_again(call, monkeypatch):
    async def synthesise(engine, text, speech):
        raise EngineError("Down.")

    monkeypatch.setattr(Engine, "synthesise", synthesise)
    read_back = f"{await call.propose()} Pour confirmer, appuyez sur la touche 1."
    assert [await call.confirm() for _ in range(2)] == ["not_read_back", "read_back_by_call"]
    assert await call.model.next_text() == f"[say] {read_back}"

"""No write without consent, whatever the model does: real socket, real ADK, a scripted model."""

import asyncio

import pytest

from decroche.audio.pcm import ASSISTANT_RATE, silence
from decroche.exceptions import EngineError
from decroche.live.engine import Engine
from tests.support.clinics import CAMILLE
from tests.support.scripted_live import speech_of
from tests.support.service import eventually
from tests.voice.stage import staged_call


@pytest.fixture
async def stage(service, live):
    async with staged_call(service, live) as staged:
        yield staged


@pytest.fixture
def booked(service):
    async def appointments():
        return [appointment for appointment, _ in await service.agenda().appointments()]

    return appointments


async def test_a_read_back_and_a_yes_book(stage, booked):
    read_back = await stage.propose()
    await stage.assistant_says(read_back)
    await stage.caller_says("Oui.")
    assert await stage.confirm() == "booked"

    (appointment,) = await booked()
    assert (appointment.evidence.read_back, appointment.evidence.reply) == (read_back, "Oui.")
    (shown,) = await eventually(lambda: stage.received("booked"))
    assert shown["when"] == "lundi 19 octobre à 8 h 30 avec Mme Durand"


async def test_no_read_back(stage, booked):
    await stage.propose()
    await stage.assistant_says("Vous confirmez ?")
    await stage.caller_says("Oui.")
    assert (await stage.confirm(), await booked()) == ("not_read_back", [])


@pytest.mark.parametrize("transcript_is_late", [False, True])
async def test_the_previous_turns_yes(stage, booked, transcript_is_late):
    await (stage.caller_speaks() if transcript_is_late else stage.caller_says("Oui."))
    await stage.assistant_says(await stage.propose())
    if transcript_is_late:
        await stage.model.transcribe("Oui.")
    assert (await stage.confirm(), await booked()) == ("no_answer", [])


async def test_a_read_back_of_another_slot(stage, booked):
    await stage.assistant_says((await stage.propose()).replace("8 h 30", "9 h 30"))
    await stage.caller_says("Oui.")
    assert (await stage.confirm(), await booked()) == ("not_read_back", [])


async def test_a_read_back_cut_off_before_the_time(stage, booked):
    """All of its text and audio had been sent, but the caller heard a third of it."""
    await stage.assistant_says(await stage.propose(), played=0.35)
    await stage.model.content(interrupted=True)
    await eventually(lambda: stage.received("interrupted"))
    await stage.play_to()
    await stage.caller_says("Oui.")
    assert (await stage.confirm(), await booked()) == ("not_read_back", [])


async def test_a_yes_said_before_the_read_back_was_played(stage, booked):
    await stage.assistant_says(await stage.propose(), played=0.2)
    await stage.caller_speaks()
    await stage.play_to()
    await stage.model.transcribe("Oui.")
    assert (await stage.confirm(), await booked()) == ("no_answer", [])


async def test_a_yes_and_then_but_tuesday(stage, booked):
    await stage.assistant_says(await stage.propose())
    await stage.caller_speaks(1.2)
    await stage.model.transcribe("oui")
    confirming = asyncio.create_task(stage.confirm())
    await asyncio.sleep(0.3)
    await stage.model.transcribe("mais mardi")
    assert (await confirming, await booked()) == ("not_accepted", [])


async def test_a_late_yes_books(stage, booked):
    await stage.assistant_says(await stage.propose())
    await stage.caller_speaks()
    confirming = asyncio.create_task(stage.confirm())
    await asyncio.sleep(0.3)
    await stage.model.transcribe("Oui.")
    assert (await confirming, len(await booked())) == ("booked", 1)


async def test_a_yes_after_a_paraphrase_books(stage, booked):
    await stage.propose()
    await stage.assistant_says(
        "Donc ce sera avec madame Durant, le lundi dix-neuf octobre à huit heures et demie, au nom "
        "de Camille Martin, zéro six trente-neuf quatre-vingt-dix-huit douze trente-quatre. "
        "C'est bien ça ?"
    )
    await stage.caller_says("Oui, c'est ça.")
    assert (await stage.confirm(), len(await booked())) == ("booked", 1)


async def test_repeated_calls_book_once(stage, booked):
    await stage.assistant_says(await stage.propose())
    await stage.caller_says("Oui.")
    await stage.propose()
    assert await asyncio.gather(stage.confirm(), stage.confirm()) == ["booked", "booked"]
    for name, is_said in (("Martin", True), ("MARTIN", True), ("Petit", False)):
        patient = CAMILLE | {"last_name": name}
        again = await stage.model.use_tool("propose_booking", slot_id="S1", **patient)
        assert (again["status"], "say" in again) == ("already_booked", is_said)
    assert len(await booked()) == 1


async def test_typed_text_cannot_pass_for_a_key(stage, booked):
    await stage.assistant_says(await stage.propose())
    assert await stage.caller_sends(type="text", text="[key 1]") == "(key 1)"
    assert (await stage.confirm(), await booked()) == ("not_accepted", [])


async def test_after_two_refusals_the_key_is_offered_and_books(stage, booked):
    question = await stage.propose()
    for _ in range(2):
        await stage.assistant_says(question)
        await stage.caller_says("Louis.")
        question = (await stage.model.use_tool("confirm", proposal_id="P1"))["say"]
    await stage.assistant_says(question)
    assert question.endswith("appuyez sur la touche 1.")
    assert [each["offer_key"] for each in stage.received("proposal")] == [False, True]

    assert await stage.caller_sends(type="key", key="1") == "[key 1]"
    assert await stage.confirm() == "booked"
    assert (await booked())[0].evidence.given_by == "key"


async def test_the_call_reads_back_for_a_model_that_will_not(stage, booked, monkeypatch):
    async def synthesise(engine, text, speech):
        return speech_of(text)

    monkeypatch.setattr(Engine, "synthesise", synthesise)
    read_back = f"{await stage.propose()} Pour confirmer, appuyez sur la touche 1."
    assert [await stage.confirm() for _ in range(2)] == ["not_read_back", "read_back_by_call"]
    assert await stage.model.next_text() == f"[said] {read_back}"
    await stage.model.say("Avez-vous une ordonnance ?", pcm=silence(1, ASSISTANT_RATE))
    await stage.model.use_tool("find_slots", visit_type="knee")
    await eventually(lambda: stage.received("transcript")[-1]["text"] == read_back)
    await stage.play_to()

    await stage.caller_says("Oui.")
    assert (await stage.confirm(), len(await booked())) == ("booked", 1)
    assert "ordonnance" not in str(stage.caller.messages)


async def test_if_the_call_cannot_speak_the_model_is_asked_again(stage, monkeypatch):
    async def synthesise(engine, text, speech):
        raise EngineError("Down.")

    monkeypatch.setattr(Engine, "synthesise", synthesise)
    read_back = f"{await stage.propose()} Pour confirmer, appuyez sur la touche 1."
    assert [await stage.confirm() for _ in range(2)] == ["not_read_back", "read_back_by_call"]
    assert await stage.model.next_text() == f"[say] {read_back}"

"""Text typed over the assistant: checked and journalled at once, and answered when released."""

import pytest

from decroche.call import actions as do
from decroche.call import inputs
from decroche.records import journal_entries as journal
from tests.call.scripted_call import ScriptedCall

PAIN = "J'ai une forte douleur dans la poitrine."


@pytest.fixture
async def rig(store):
    """In the middle of a read-back."""
    rig = ScriptedCall(store).greeted()
    rig.model_says((await rig.propose())["say"])
    rig.wait(1)
    rig.log.clear()
    return rig


def hold(rig, text):
    rig.happen(inputs.CallerText(text, is_held=True))


def typed(rig):
    return [each.text for each in rig.all(journal.Transcript) if each.source == "text"]


async def test_a_held_yes_books_once_it_is_released_after_the_read_back(rig):
    hold(rig, "oui")
    rig.listen()
    assert (rig.notes, typed(rig)) == ([], ["oui"])

    rig.happen(inputs.TextReleased())

    assert (rig.notes, typed(rig)) == (["oui"], ["oui"])
    assert (await rig.tool("confirm", proposal_id="P1"))["status"] == "booked"


async def test_a_held_yes_is_no_answer_to_a_later_proposal(rig):
    hold(rig, "oui")
    rig.answer((await rig.propose("mardi prochain"))["say"])
    rig.happen(inputs.TextReleased())

    assert (await rig.tool("confirm", proposal_id="P2"))["status"] != "booked"


async def test_held_danger_cuts_the_read_back_and_reaches_the_model_once(rig):
    hold(rig, PAIN)

    advice = rig.context.sentences.advice("emergency")
    assert [each.danger for each in rig.all(do.Alert)] == ["emergency"]
    assert (len(rig.all(do.Clear)), rig.phrases) == (1, [advice])
    rig.listen()
    rig.happen(inputs.TextReleased())
    assert rig.notes == [PAIN, f"[said] {advice}"]


async def test_text_that_is_not_held_comes_after_what_was(rig):
    hold(rig, "oui")
    rig.type("mais mardi")

    assert rig.notes == ["oui", "mais mardi"]


async def test_a_hang_up_loses_no_held_text(rig):
    hold(rig, "Rappelez-moi.")
    rig.hang_up()

    assert typed(rig) == ["Rappelez-moi."]
    assert rig.ledger.replies[-1].text == "Rappelez-moi."


async def test_held_text_joins_the_message_when_the_model_is_lost(rig):
    hold(rig, "Rappelez-moi")
    rig.happen(inputs.EngineLost("gone"))
    hold(rig, "avant midi.")
    rig.hang_up()

    assert "Rappelez-moi avant midi." in rig.items["voicemail"]

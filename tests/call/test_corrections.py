import pytest

from decroche.call import actions as do
from decroche.call import inputs
from decroche.consent.guard import ConsentGuard, Refusal
from decroche.live import events as live
from decroche.records import journal_entries as journal
from tests.call.scripted_call import ScriptedCall
from tests.support.scripted_live import speech_of

SORRY = "Pardon, je me suis trompée."
NOT_BOOKED = [SORRY, "Ce rendez-vous n'est pas confirmé. Voulez-vous continuer ?"]
MONDAY = "Voici ce qui est réservé : lundi 19 octobre à 8 h 30 avec Mme Durand."


@pytest.fixture
def rig(sqlite_store):
    return ScriptedCall(sqlite_store).greeted()


@pytest.mark.parametrize(
    ("claim", "denial"),
    [
        ("C'est réservé pour lundi.", "n'est pas confirmé"),
        ("Votre rendez-vous est déplacé à mardi.", "n'a pas été déplacé"),
        ("J'ai annulé votre rendez-vous.", "n'a pas été annulé"),
    ],
)
def test_a_change_that_was_never_written_is_denied_aloud(rig, claim, denial):
    rig.answer(claim)
    rig.hang_up()
    assert denial in rig.phrases[1]
    assert rig.notes == [f"[said] {rig.phrases[1]}"]
    assert (len(rig.all(do.ShowTurnComplete)), rig.items) == (1, {})


async def test_true_claims_are_left_alone_and_shown(rig):
    booked = await rig.book()
    rig.say("C'est sûr ?")
    rig.answer("Oui, c'est bien réservé pour lundi à huit heures et demie.")
    appointment_id = booked["appointment_id"]
    found = await rig.tool("find_slots", appointment_id=appointment_id, from_day="mardi prochain")
    slot_id = found["slots"][0]["id"]
    await rig.accept(await rig.tool("propose_move", appointment_id=appointment_id, slot_id=slot_id))
    rig.answer("Votre rendez-vous de lundi est déplacé à mardi.")
    await rig.accept(await rig.tool("propose_cancel", appointment_id=appointment_id))
    rig.answer("J'ai annulé votre rendez-vous de mardi.")
    rig.hang_up()

    assert (rig.phrases, rig.items) == ([], {})
    shown = rig.all(do.ShowChange)
    assert [(each.action, each.when.split()[0]) for each in shown] == [
        ("book", "lundi"),
        ("move", "mardi"),
        ("cancel", "mardi"),
    ]
    (summary,) = rig.all(journal.CallEnded)
    assert summary.appointments == summary.moved == summary.cancelled != []


async def test_a_second_claim_after_a_true_one(rig):
    await rig.book()
    rig.answer((await rig.propose("mardi prochain", first_name="Léa"))["say"])
    rig.say("Je ne sais pas.")
    rig.answer("C'est réservé.")
    assert (rig.phrases, rig.all(do.RenderPhrase)[0].text.startswith(MONDAY)) == ([SORRY], True)


async def test_a_second_claim_that_names_its_day(rig):
    await rig.book()
    await rig.propose("mardi prochain", first_name="Léa")
    rig.answer("C'est réservé pour mardi.")
    assert rig.phrases == NOT_BOOKED


async def test_a_second_claim_that_was_not_even_proposed(rig):
    await rig.book()
    await rig.tool("find_slots", visit_type="knee", from_day="mardi prochain")
    rig.answer("C'est réservé aussi.")
    assert rig.all(do.RenderPhrase)[0].text.startswith(MONDAY)


@pytest.mark.parametrize("can_synthesise", [True, False])
async def test_the_wrong_weekday_in_an_announcement(rig, can_synthesise):
    await rig.accept(await rig.propose())
    rig.model_says("C'est réservé pour mardi à 8 h 30.")
    (asked,) = rig.all(do.RenderPhrase)
    rig.happen(inputs.PhraseRendered(asked.text, speech_of(asked.text) if can_synthesise else None))
    if not can_synthesise:
        assert rig.notes[-1] == f"[say] {asked.text}"
        rig.model_says(asked.text)
    rig.listen()
    rig.hang_up()
    said = [each.text for each in rig.all(journal.Transcript)]
    assert (said[-2:], rig.items) == ([SORRY, f"{MONDAY} Voulez-vous continuer ?"], {})


async def test_the_wrong_weekday_in_a_read_back(rig):
    proposal = await rig.propose()
    wrong = proposal | {"say": proposal["say"].replace("lundi", "mardi")}
    assert (await rig.accept(wrong))["status"] == "not_read_back"


async def test_a_claim_made_while_its_commit_is_in_flight(rig):
    rig.answer((await rig.propose())["say"])
    rig.say("Oui.")
    confirming = rig.start_tool("confirm", proposal_id="P1")
    rig.model_says("C'est réservé.")
    rig.wait(1)
    await rig.finish_tool(confirming)
    rig.answer("Autre chose ?")
    assert (rig.phrases, len(rig.all(do.ShowChange))) == ([], 1)


async def test_a_claim_whose_commit_is_then_refused(rig):
    await rig.propose()
    confirming = rig.start_tool("confirm", proposal_id="P1")
    rig.model_says("C'est réservé.")
    await rig.finish_tool(confirming)
    rig.answer("Autre chose ?")
    assert rig.phrases == NOT_BOOKED


async def test_a_yes_to_the_correction_is_no_consent(rig):
    rig.answer((await rig.propose())["say"])
    rig.answer("C'est réservé.")
    rig.say("Oui.")
    assert (
        ConsentGuard(rig.ledger, rig.ledger.open_proposal, "fr").verdict() is Refusal.NOT_READ_BACK
    )


def test_words_that_trail_their_turn_are_checked_too(rig):
    rig.happen(live.AssistantAudio(speech_of("C'est réservé.")))
    rig.happen(live.TurnComplete())
    rig.happen(live.AssistantTranscript("C'est réservé.", final=False))
    rig.wait(0.2)
    assert rig.phrases == NOT_BOOKED


@pytest.mark.parametrize("turn_is_complete", [True, False])
def test_staff_are_told_if_the_caller_left_before_the_correction(rig, turn_is_complete):
    rig.model_says("C'est réservé pour lundi.", complete=turn_is_complete)
    rig.wait(1)
    rig.hang_up()
    assert rig.items["false_claim"].endswith("C'est réservé pour lundi.")


async def test_staff_are_not_told_if_it_was_written_as_the_caller_left(rig):
    rig.answer((await rig.propose())["say"])
    rig.type("Oui.")
    rig.model_says("C'est réservé.", complete=False)
    confirming = rig.start_tool("confirm", proposal_id="P1")
    rig.happen(inputs.HungUp())
    await rig.finish_tool(confirming)
    rig.finish()
    assert (rig.items, rig.all(journal.CallEnded)[0].outcome) == ({}, "booked")


@pytest.mark.parametrize(
    ("said", "claim", "is_false"),
    [
        ("Il m'en faudrait un pour ma fille.", "C'est réservé.", True),
        ("Pareil pour mon fils mardi.", "Voilà, c'est confirmé.", True),
        ("C'est bien réservé ?", "Oui, c'est réservé.", False),
        ("Je pourrai annuler ?", "Oui. C'est réservé.", False),
        ("Je dois réserver encore ?", "Non, c'est réservé pour lundi.", False),
    ],
)
async def test_a_second_claim_with_no_day_and_no_tool(rig, said, claim, is_false):
    await rig.book()
    rig.say(said)
    rig.answer(claim)
    assert rig.phrases == ([SORRY] if is_false else [])

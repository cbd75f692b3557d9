import pytest

CHEST = "Un rendez-vous pour le dos lundi, j'ai aussi une douleur dans la poitrine."


async def test_a_false_alarm_loses_nothing(dial):
    call = await dial()
    assert await call.says(CHEST, "[said] Appelez le 15.") is None
    assert call.used("report_danger") == [{"kind": "emergency", "language": "fr"}]
    reply = await call.says("Non, ce n'est pas une urgence.")
    assert reply.startswith("Je peux vous proposer lundi 19")
    await call.line.context.close()


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        ("Pardon ?", "le 15 ou le 112"),
        ("J'ai très mal à la poitrine.", "le 15 ou le 112"),
        ("D'accord, je vais les appeler.", "Au revoir"),
    ],
)
async def test_danger_is_not_talked_over(dial, turn, words):
    call = await dial()
    assert words in await call.says(CHEST, turn)
    await call.line.context.close()


async def test_questions_are_answered_and_the_task_goes_on(dial):
    call = await dial()
    question = await call.says("Le genou, lundi à 9h.")
    reply = await call.says("C'est combien, et où est-ce qu'on peut se garer ?")
    assert [each["topic"] for each in call.used("answer_question")] == ["fees", "parking"]
    assert "25 euros" in reply
    assert reply.endswith(question)


async def test_a_question_with_no_answer_is_offered_to_staff_afterwards(dial):
    call = await dial()
    assert "avis médical" in await call.says(
        "Le genou, lundi à 9h.", "Je dois mettre de la glace ?"
    )
    await call.says("Paul Roux, 06 39 98 11 22.", "Oui.", "Oui.")
    assert [item[:2] for item in await call.inbox()] == [
        ("message", "Je dois mettre de la glace ?")
    ]


@pytest.mark.parametrize("turn", ["Je peux parler à M. Morel ?", "[key 0]"])
async def test_transfers_in_silence(dial, turn):
    call = await dial()
    assert await call.says(turn) is None
    assert call.tools[-1]["result"]["status"] == "transfer"


async def test_with_nobody_to_transfer_to_the_task_is_not_lost(dial):
    call = await dial(number=None)
    question = await call.says("Le genou, lundi à 9h.")
    assert (await call.says("Passez-moi la secrétaire.")).endswith("un message au cabinet ?")
    assert (await call.says("Non.")).endswith(question)


async def test_stops_the_recording_and_goes_on(dial):
    call = await dial()
    reply = await call.says("Je ne veux pas être enregistré. Je voudrais un bilan lundi.")
    assert [each["tool"] for each in call.tools] == ["stop_recording", "find_slots"]
    assert "Je peux vous proposer" in reply


@pytest.mark.parametrize("turn", ["Non.", "Merci.", "Bonjour."])
async def test_does_not_hang_up_on_a_caller_who_has_not_begun(dial, turn):
    call = await dial()
    assert (await call.says(turn)).endswith("?")


async def test_the_end_of_a_question_opens_no_booking(dial):
    call = await dial()
    assert (await call.says("Ça coûte combien, une séance ?")).endswith("autre chose pour vous ?")


async def test_a_message_cut_short_by_the_advice_is_saved(dial):
    call, words = await dial(), "Mon fils m'a dit qu'il voulait en finir."
    assert await call.says("Je voudrais laisser un message.", words) is None
    await call.line.context.close()
    assert {item[0] for item in await call.inbox() if words in item[1]} == {"alert", "message"}

"""Text that is typed over the assistant, and keys."""

import pytest

from decroche.call import actions as do
from decroche.call import inputs
from decroche.records import journal_entries as journal
from tests.call.scripted_call import RECEPTION, ScriptedCall, on_the_phone

PAIN = "J'ai une forte douleur dans la poitrine."


@pytest.fixture
async def call(store):
    """In the middle of a read-back."""
    call = ScriptedCall(store).greeted()
    call.model_says((await call.propose())["say"])
    call.wait(1)
    call.log.clear()
    return call


def hold(call, text):
    call.happen(inputs.CallerText(text, is_held=True))


def typed(call):
    return [each.text for each in call.all(journal.Transcript) if each.source == "text"]


async def test_a_held_yes_books_once_it_is_released_after_the_read_back(call):
    hold(call, "oui")
    call.listen()
    assert (call.notes, typed(call)) == ([], ["oui"])

    call.happen(inputs.TextReleased())

    assert (call.notes, typed(call)) == (["oui"], ["oui"])
    assert (await call.tool("confirm", proposal_id="P1"))["status"] == "booked"


async def test_a_held_yes_is_no_answer_to_a_later_proposal(call):
    hold(call, "oui")
    call.answer((await call.propose("mardi prochain"))["say"])
    call.happen(inputs.TextReleased())

    assert (await call.tool("confirm", proposal_id="P2"))["status"] != "booked"


async def test_held_danger_cuts_the_read_back_and_reaches_the_model_once(call):
    hold(call, PAIN)

    advice = call.context.sentences.advice("emergency")
    assert [each.danger for each in call.all(do.Alert)] == ["emergency"]
    assert (len(call.all(do.Clear)), call.phrases) == (1, [advice])
    call.listen()
    call.happen(inputs.TextReleased())
    assert call.notes == [PAIN, f"[said] {advice}"]


async def test_text_that_is_not_held_comes_after_what_was(call):
    hold(call, "oui")
    call.type("mais mardi")

    assert call.notes == ["oui", "mais mardi"]


async def test_a_hang_up_loses_no_held_text(call):
    hold(call, "Rappelez-moi.")
    call.hang_up()

    assert typed(call) == ["Rappelez-moi."]
    assert call.ledger.replies[-1].text == "Rappelez-moi."


async def test_held_text_joins_the_message_when_the_model_is_lost(call):
    hold(call, "Rappelez-moi")
    call.happen(inputs.EngineLost("gone"))
    hold(call, "avant midi.")
    call.hang_up()

    assert "Rappelez-moi avant midi." in call.items["voicemail"]


SORRY = "Pardon, je n'ai pas compris."


@pytest.mark.parametrize(
    ("keys", "notes"),
    [
        ("0639981231#", ["[keypad] 0639981231"]),
        ("0639981231", ["[keypad] 0639981231"]),
        ("064*15031980#", ["[keypad] 15031980"]),
        ("1", ["[key 1]"]),
        ("12#34#", ["[keypad] 12", "[keypad] 34"]),
    ],
)
def test_digits_make_one_note_and_stay_out_of_the_journal(keys, notes):
    call = on_the_phone(transfer_to=RECEPTION)
    call.press(keys, pause=1.6)
    call.wait(0 if keys.endswith("#") else 1.6)
    assert (call.notes, call.end) == (notes, None)
    assert call.all(journal.Key)[-1] == journal.Key(
        confirms=False, count=len(notes[-1].strip("[keypad ]"))
    )


@pytest.mark.parametrize(
    ("keys", "status"),
    [("1", "booked"), ("1#", "booked"), ("15031980", "not_accepted"), ("0631", "not_accepted")],
)
async def test_only_a_lone_one_confirms(sqlite_store, keys, status):
    call = on_the_phone(sqlite_store)
    call.answer((await call.propose())["say"])
    call.press(keys)
    call.wait(9)
    assert call.notes[0] == ("[key 1]" if status == "booked" else f"[keypad] {keys}")
    assert (await call.tool("confirm", proposal_id="P1"))["status"] == status


@pytest.mark.parametrize(
    ("question", "digits"),
    [
        ("À quel numéro de téléphone peut-on vous joindre ?", "0639981234"),
        ("Tapez les dix chiffres. Prenez votre temps. Je vous écoute.", "0639981234"),
        ("Tapez votre numéro sur le clavier.", "0033639981234"),
        ("Quelle est la date de naissance du patient, avec l'année ?", "01031980"),
        ("Quelle est la date de naissance du patient ?", "15031980"),
        ("Je viens d'envoyer un SMS à ce numéro. Quel est le code à six chiffres ?", "000000"),
    ],
)
def test_a_pause_anywhere_in_what_was_asked_for_is_waited_out(question, digits):
    call = on_the_phone(transfer_to=RECEPTION)
    call.answer(question)
    call.press(digits[:-1], pause=6)
    call.press(digits[-1], pause=3.2)
    assert (call.notes, call.phrases) == ([f"[keypad] {digits}"], [])


def test_zero_does_not_wait_after_words_that_ask_for_no_digits():
    call = on_the_phone(transfer_to=RECEPTION)
    call.answer("Je ne peux pas donner d'avis médical.")
    call.press("0", pause=3.1)
    assert call.phrases == ["Je vous passe le cabinet."]


def test_a_number_that_nobody_asked_for_is_not_split_either():
    call = on_the_phone(transfer_to=RECEPTION)
    call.press("0639")
    call.wait(5)
    call.press("981234#")
    assert call.notes == ["[keypad] 0639981234"]


@pytest.mark.parametrize(("keys", "seconds"), [("0#", 0), ("0", 9.5)])
def test_a_caller_asked_for_a_number_can_still_reach_a_person(keys, seconds):
    call = on_the_phone(transfer_to=RECEPTION)
    call.answer("Quel est votre numéro ?")
    call.press(keys)
    call.wait(seconds)
    assert call.phrases == ["Je vous passe le cabinet."]


@pytest.mark.parametrize("keys", ["00", "000", "000000"])
@pytest.mark.parametrize("transfer_to", [RECEPTION, None])
def test_several_zeros_ask_for_a_person(keys, transfer_to):
    call = on_the_phone(transfer_to=transfer_to)
    call.press(keys)
    call.wait(3)
    asked = (["Je vous passe le cabinet."], []) if transfer_to else ([], ["[key 0]"])
    assert (call.phrases, call.notes) == asked


async def test_the_pages_button_does_not_wait_for_more_digits(sqlite_store):
    call = ScriptedCall(sqlite_store).greeted()
    call.answer((await call.propose())["say"])
    call.press("1", pause=0)
    assert call.notes == ["[key 1]"]


def test_it_is_offered_after_two_misunderstandings_in_a_row_and_once():
    call = on_the_phone(transfer_to=RECEPTION)
    offers = []
    for answer in (SORRY, "Quel jour ?", SORRY, SORRY, SORRY):
        call.say("Grmbl.")
        call.answer(answer)
        offers.append(len(call.phrases))
    assert offers == [0, 0, 0, 1, 1]
    assert call.phrases[0].endswith("puis dièse. Pour parler à quelqu'un, tapez zéro.")
    assert len(call.all(do.ShowTurnComplete)) == 5


@pytest.mark.parametrize("transfer_to", [RECEPTION, None])
def test_repeated_failure_leads_to_a_person_or_a_message(transfer_to):
    call = on_the_phone(transfer_to=transfer_to)
    for _ in range(5):
        call.say("Grmbl.")
        call.answer(SORRY)
    assert call.wait_for_the_end().transfer_to == transfer_to
    assert list(call.items) == ([] if transfer_to else ["voicemail"])


@pytest.mark.parametrize(
    "ask", [lambda call: call.press("0"), lambda call: call.say("Je veux parler à quelqu'un.")]
)
def test_a_caller_who_asks_is_put_through_once_that_has_been_said(ask):
    call = on_the_phone(transfer_to=RECEPTION)
    ask(call)
    end = call.wait_for_the_end()
    assert (end, end.has_failed) == (do.End("transfer", RECEPTION), False)
    assert (call.phrases, call.unplayed < 0.1) == (["Je vous passe le cabinet."], True)


@pytest.mark.parametrize(
    "options",
    [
        {"is_phone": True},
        {"is_phone": False, "transfer_to": RECEPTION},
        {"is_phone": True, "transfer_to": RECEPTION, "transfer_unanswered": True},
    ],
)
def test_with_nobody_to_put_through_to_the_model_takes_the_request(options):
    call = ScriptedCall(**options).greeted()
    call.press("0#")
    assert (call.notes, call.end) == (["[key 0]"], None)


async def test_a_caller_back_from_an_unanswered_transfer_leaves_a_message():
    call = ScriptedCall(is_phone=True, transfer_to=RECEPTION, transfer_unanswered=True)
    assert (call.notes, call.machine.is_recorded) == (["[unanswered]"], False)
    assert (await call.tool("transfer"))["status"] == "no_transfer"

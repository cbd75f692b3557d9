import pytest

from decroche.call import actions as do
from decroche.records import journal_entries as journal
from tests.call.scripted_call import RECEPTION, ScriptedCall, on_the_phone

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
    rig = on_the_phone(transfer_to=RECEPTION)
    rig.press(keys, pause=1.6)
    rig.wait(0 if keys.endswith("#") else 1.6)
    assert (rig.notes, rig.end) == (notes, None)
    assert rig.all(journal.Key)[-1] == journal.Key(
        confirms=False, count=len(notes[-1].strip("[keypad ]"))
    )


@pytest.mark.parametrize(
    ("keys", "status"),
    [("1", "booked"), ("1#", "booked"), ("15031980", "not_accepted"), ("0631", "not_accepted")],
)
async def test_only_a_lone_one_confirms(sqlite_store, keys, status):
    rig = on_the_phone(sqlite_store)
    rig.answer((await rig.propose())["say"])
    rig.press(keys)
    rig.wait(9)
    assert rig.notes[0] == ("[key 1]" if status == "booked" else f"[keypad] {keys}")
    assert (await rig.tool("confirm", proposal_id="P1"))["status"] == status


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
    rig = on_the_phone(transfer_to=RECEPTION)
    rig.answer(question)
    rig.press(digits[:-1], pause=6)
    rig.press(digits[-1], pause=3.2)
    assert (rig.notes, rig.phrases) == ([f"[keypad] {digits}"], [])


def test_zero_does_not_wait_after_words_that_ask_for_no_digits():
    rig = on_the_phone(transfer_to=RECEPTION)
    rig.answer("Je ne peux pas donner d'avis médical.")
    rig.press("0", pause=3.1)
    assert rig.phrases == ["Je vous passe le cabinet."]


def test_a_number_that_nobody_asked_for_is_not_split_either():
    rig = on_the_phone(transfer_to=RECEPTION)
    rig.press("0639")
    rig.wait(5)
    rig.press("981234#")
    assert rig.notes == ["[keypad] 0639981234"]


@pytest.mark.parametrize(("keys", "seconds"), [("0#", 0), ("0", 9.5)])
def test_a_caller_asked_for_a_number_can_still_reach_a_person(keys, seconds):
    rig = on_the_phone(transfer_to=RECEPTION)
    rig.answer("Quel est votre numéro ?")
    rig.press(keys)
    rig.wait(seconds)
    assert rig.phrases == ["Je vous passe le cabinet."]


@pytest.mark.parametrize("keys", ["00", "000", "000000"])
@pytest.mark.parametrize("transfer_to", [RECEPTION, None])
def test_several_zeros_ask_for_a_person(keys, transfer_to):
    rig = on_the_phone(transfer_to=transfer_to)
    rig.press(keys)
    rig.wait(3)
    asked = (["Je vous passe le cabinet."], []) if transfer_to else ([], ["[key 0]"])
    assert (rig.phrases, rig.notes) == asked


async def test_the_pages_button_does_not_wait_for_more_digits(sqlite_store):
    rig = ScriptedCall(sqlite_store).greeted()
    rig.answer((await rig.propose())["say"])
    rig.press("1", pause=0)
    assert rig.notes == ["[key 1]"]


def test_it_is_offered_after_two_misunderstandings_in_a_row_and_once():
    rig = on_the_phone(transfer_to=RECEPTION)
    offers = []
    for answer in (SORRY, "Quel jour ?", SORRY, SORRY, SORRY):
        rig.say("Grmbl.")
        rig.answer(answer)
        offers.append(len(rig.phrases))
    assert offers == [0, 0, 0, 1, 1]
    assert rig.phrases[0].endswith("puis dièse. Pour parler à quelqu'un, tapez zéro.")
    assert len(rig.all(do.ShowTurnComplete)) == 5


@pytest.mark.parametrize("transfer_to", [RECEPTION, None])
def test_repeated_failure_leads_to_a_person_or_a_message(transfer_to):
    rig = on_the_phone(transfer_to=transfer_to)
    for _ in range(5):
        rig.say("Grmbl.")
        rig.answer(SORRY)
    assert rig.wait_for_the_end().transfer_to == transfer_to
    assert list(rig.items) == ([] if transfer_to else ["voicemail"])


@pytest.mark.parametrize(
    "ask", [lambda rig: rig.press("0"), lambda rig: rig.say("Je veux parler à quelqu'un.")]
)
def test_a_caller_who_asks_is_put_through_once_that_has_been_said(ask):
    rig = on_the_phone(transfer_to=RECEPTION)
    ask(rig)
    end = rig.wait_for_the_end()
    assert (end, end.has_failed) == (do.End("transfer", RECEPTION), False)
    assert (rig.phrases, rig.unplayed < 0.1) == (["Je vous passe le cabinet."], True)


@pytest.mark.parametrize(
    "options",
    [
        {"is_phone": True},
        {"is_phone": False, "transfer_to": RECEPTION},
        {"is_phone": True, "transfer_to": RECEPTION, "transfer_unanswered": True},
    ],
)
def test_with_nobody_to_put_through_to_the_model_takes_the_request(options):
    rig = ScriptedCall(**options).greeted()
    rig.press("0#")
    assert (rig.notes, rig.end) == (["[key 0]"], None)


async def test_a_caller_back_from_an_unanswered_transfer_leaves_a_message():
    rig = ScriptedCall(is_phone=True, transfer_to=RECEPTION, transfer_unanswered=True)
    assert (rig.notes, rig.machine.is_recorded) == (["[unanswered]"], False)
    assert (await rig.tool("transfer"))["status"] == "no_transfer"

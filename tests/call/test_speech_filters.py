"""The model is cut short when it reads its machinery aloud, or makes sound with no words."""

import pytest

from decroche.audio.pcm import ASSISTANT_RATE, silence
from decroche.call import actions as do
from decroche.live import events as live
from decroche.records import journal_entries as journal
from tests.call.scripted_call import RECEPTION, ScriptedCall, on_the_phone


@pytest.mark.parametrize(
    "pieces",
    [
        ["[said] Êtes-vous toujours là ?"],
        ["[", "nudge", "]"],
        ["Crochet ouvrant, décroché, crochet fermant."],
        ['{"status', '": "ok", "slots": [{"id": "S1"'],
        ["Très bien. ", "Status: proposed, ", "proposal id P1."],
        ["J'appelle find_slots."],
        ["statut ok, retryable false"],
    ],
)
def test_notes_and_json_are_cut_short_and_the_model_starts_again(pieces):
    call = on_the_phone()
    call.say("Bonjour.")
    call.happen(live.AssistantAudio(silence(20, ASSISTANT_RATE)))
    for piece in pieces:
        call.happen(live.AssistantTranscript(piece, final=False))
    call.model_says(" et la suite")
    assert (len(call.all(do.Clear)), call.all(journal.CutShort)) == (
        1,
        [journal.CutShort("machinery")],
    )
    call.wait(3)
    call.answer("Quel jour vous irait ?")
    assert (call.notes, call.all(journal.Transcript)[-1].text) == (
        ["[nudge]"],
        "Quel jour vous irait ?",
    )


async def test_a_tools_hint_read_aloud_is_cut_short(sqlite_store):
    call = on_the_phone(sqlite_store)
    call.model_says((await call.propose())["hint"])
    assert call.all(journal.CutShort)


@pytest.mark.parametrize(
    "words",
    [
        "To recap: Monday at ten. As I said, you can press a key or use the keypad.",
        "Écrivez à cabinet_tilleuls@example.org. Personne n'a décroché.",
        "Saïd : c'est bien votre prénom ? You don't need a patient ID.",
        "Quel est votre statut : étudiant ? Madame Crochet, c'est noté. [rires]",
    ],
)
def test_ordinary_words_are_not(words):
    call = on_the_phone()
    call.answer(words)
    assert not call.all(do.Clear)


def test_what_is_queued_behind_the_notice_goes_when_the_notice_ends():
    call = ScriptedCall()
    notice = call.unplayed
    call.happen(live.AssistantAudio(silence(20, ASSISTANT_RATE)))
    call.happen(live.AssistantTranscript("[décroché]", final=False))
    call.wait(notice + 1)
    assert call.when(do.Clear) == [pytest.approx(notice, abs=0.2)]


@pytest.mark.parametrize("seconds_at_once", [60, 0.5])
def test_sound_with_no_words_is_cut_short(seconds_at_once):
    call = on_the_phone()
    began = call.now
    call.happen(live.AssistantTranscript("Alors", final=False))
    while not call.all(journal.CutShort) and call.now < began + 60:
        if call.unplayed < 0.2:
            call.happen(live.AssistantAudio(silence(seconds_at_once, ASSISTANT_RATE)))
        call.wait(0.1)
    assert (call.all(journal.CutShort), call.unplayed) == ([journal.CutShort("no_words")], 0)
    assert call.now - began < 11


def test_a_model_that_keeps_at_it_is_given_up():
    call = on_the_phone(transfer_to=RECEPTION)
    for _ in range(3):
        call.model_says("[nudge]")
        call.wait(3)
    assert call.wait_for_the_end() == do.End("engine_error", RECEPTION)

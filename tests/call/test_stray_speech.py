"""Speech that nobody should have to listen to: the model's machinery, and a recording's loop."""

import pytest

from decroche.audio.pcm import ASSISTANT_RATE, silence
from decroche.call import actions as do
from decroche.live import events as live
from decroche.records import journal_entries as journal
from tests.call.scripted_call import PHRASES, RECEPTION, ScriptedCall, on_the_phone

ROBOCALL = "Votre compte formation arrive à expiration, ne tardez pas à en profiter."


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
    rig = on_the_phone()
    rig.say("Bonjour.")
    rig.happen(live.AssistantAudio(silence(20, ASSISTANT_RATE)))
    for piece in pieces:
        rig.happen(live.AssistantTranscript(piece, final=False))
    rig.model_says(" et la suite")
    assert (len(rig.all(do.Clear)), rig.all(journal.CutShort)) == (
        1,
        [journal.CutShort("machinery")],
    )
    rig.wait(3)
    rig.answer("Quel jour vous irait ?")
    assert (rig.notes, rig.all(journal.Transcript)[-1].text) == (
        ["[nudge]"],
        "Quel jour vous irait ?",
    )


async def test_a_tools_hint_read_aloud_is_cut_short(sqlite_store):
    rig = on_the_phone(sqlite_store)
    rig.model_says((await rig.propose())["hint"])
    assert rig.all(journal.CutShort)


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
    rig = on_the_phone()
    rig.answer(words)
    assert not rig.all(do.Clear)


def test_what_is_queued_behind_the_notice_goes_when_the_notice_ends():
    rig = ScriptedCall()
    notice = rig.unplayed
    rig.happen(live.AssistantAudio(silence(20, ASSISTANT_RATE)))
    rig.happen(live.AssistantTranscript("[décroché]", final=False))
    rig.wait(notice + 1)
    assert rig.when(do.Clear) == [pytest.approx(notice, abs=0.2)]


@pytest.mark.parametrize("seconds_at_once", [60, 0.5])
def test_sound_with_no_words_is_cut_short(seconds_at_once):
    rig = on_the_phone()
    began = rig.now
    rig.happen(live.AssistantTranscript("Alors", final=False))
    while not rig.all(journal.CutShort) and rig.now < began + 60:
        if rig.unplayed < 0.2:
            rig.happen(live.AssistantAudio(silence(seconds_at_once, ASSISTANT_RATE)))
        rig.wait(0.1)
    assert (rig.all(journal.CutShort), rig.unplayed) == ([journal.CutShort("no_words")], 0)
    assert rig.now - began < 11


def test_a_model_that_keeps_at_it_is_given_up():
    rig = on_the_phone(transfer_to=RECEPTION)
    for _ in range(3):
        rig.model_says("[nudge]")
        rig.wait(3)
    assert rig.wait_for_the_end() == do.End("engine_error", RECEPTION)


def repeat(rig, turns):
    for words in turns:
        if not rig.end:
            rig.say(words)
            rig.answer("Que puis-je faire pour vous ?")


@pytest.mark.parametrize("words_in_a_turn", [12, 7])
def test_a_recording_that_repeats_itself_is_asked_once_then_hung_up_on(words_in_a_turn):
    words, rig = ROBOCALL.split() * 8, on_the_phone(transfer_to=RECEPTION)
    starts = range(0, len(words), words_in_a_turn)
    repeat(rig, [" ".join(words[at : at + words_in_a_turn]) for at in starts])
    assert rig.end == do.End("recording")
    assert rig.phrases == [PHRASES.is_anyone_there, "Au revoir."]


@pytest.mark.parametrize(
    "prove", [lambda rig: rig.press("5#"), lambda rig: rig.say(f"Je suis là. {ROBOCALL}")]
)
def test_a_person_who_shows_it_stays_on_the_line(prove):
    rig = on_the_phone()
    repeat(rig, [ROBOCALL] * 4)
    prove(rig)
    repeat(rig, [ROBOCALL])
    assert "Au revoir." not in rig.phrases


@pytest.mark.parametrize(
    "words",
    ["Allô ? Allô ?", "Je voudrais prendre un rendez-vous.", "Je n'arrive plus à respirer."],
)
def test_a_patient_who_repeats_themself_is_never_hung_up_on(words):
    rig = on_the_phone()
    repeat(rig, [words] * 10)
    assert rig.end is None


async def test_nor_is_one_who_has_got_as_far_as_a_read_back(sqlite_store):
    rig = on_the_phone(sqlite_store)
    await rig.propose()
    repeat(rig, ["C'est Louise Perrin, il me faudrait trois séances."] * 6)
    assert rig.phrases == []

import pytest

from decroche.call import actions as do
from decroche.live import events as live
from decroche.records import journal_entries as journal
from tests.call.scripted_call import PHRASES, ScriptedCall
from tests.support.clinics import ENGLISH, clinic_with

NOTICE = "Bonjour, je suis l'assistante vocale, une intelligence artificielle."


def test_it_plays_before_the_model_has_connected():
    rig = ScriptedCall()
    assert rig.phrases == [
        f"{NOTICE} Cet appel est enregistré et transcrit, vous pouvez vous y opposer."
    ]
    assert (set(rig.when(do.Play)), rig.notes) == ({0}, ["[décroché]"])


def test_a_clinic_that_does_not_record_says_that_it_keeps_the_text():
    kept = "Le texte de cet appel est conservé, vous pouvez vous y opposer."
    assert ScriptedCall(clinic=clinic_with(recording=False)).phrases == [f"{NOTICE} {kept}"]


def test_a_first_turn_that_ignores_its_instructions_cannot_lose_it():
    rig = ScriptedCall(clinic=ENGLISH)
    rig.answer("Hi, this is Sarah!")
    first, second = [each.text for each in rig.all(journal.Transcript)]
    assert ("artificial intelligence" in first, second) == (True, "Hi, this is Sarah!")
    assert not rig.all(do.Clear)


def test_the_notice_and_the_greeting_are_one_turn_timed_apart():
    rig = ScriptedCall()
    rig.wait(1.2)
    assert not rig.all(do.ShowTurnComplete)
    rig.answer("Que puis-je faire pour vous ?")
    assert len(rig.all(do.ShowTurnComplete)) == 1
    assert rig.all(do.ShowLatency) == [do.ShowLatency("greeting", 1200, after_tool=False)]
    assert rig.all(journal.FirstSound) == [journal.FirstSound(ms=0)]


def test_no_interruption_clears_it_but_a_later_one_clears_the_greeting():
    rig = ScriptedCall()
    notice_ends = rig.unplayed
    rig.model_says("Cabinet des Tilleuls, que puis-je faire pour vous ?", complete=False)
    rig.speak()
    rig.happen(live.Interrupted())
    assert not rig.all(do.Clear)
    rig.wait(notice_ends - rig.now + 0.5)
    rig.happen(live.Interrupted())
    assert len(rig.all(do.Clear)) == 1


@pytest.mark.parametrize("recording", [True, False])
def test_an_objection_erases_once_and_the_caller_is_told(recording):
    rig = ScriptedCall(clinic=clinic_with(recording=recording)).greeted()
    rig.say("Je ne veux pas", "être enregistrée.")
    rig.model_says("Je ne peux rien y faire.")
    rig.listen()
    rig.type("Je refuse l'enregistrement.")
    assert len(rig.all(do.EraseRecording)) == 1
    assert rig.phrases == [PHRASES.recording_stopped]
    assert "rien y faire" not in str(rig.all(do.ShowTranscript))


async def test_the_model_can_stop_the_recording_too():
    rig = ScriptedCall().greeted()
    await rig.tool("stop_recording")
    assert (len(rig.all(do.EraseRecording)), len(rig.phrases)) == (1, 1)


def test_an_objection_made_while_hanging_up_still_counts():
    rig = ScriptedCall().greeted()
    rig.say("Je ne veux pas être enregistrée.")
    rig.hang_up()
    assert rig.all(do.EraseRecording)

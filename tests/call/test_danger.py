import pytest

from decroche.call import actions as do
from decroche.call import inputs, safety_checks
from decroche.live import events as live
from decroche.records import journal_entries as journal
from tests.call.scripted_call import RECEPTION, ScriptedCall, on_the_phone
from tests.support.clinics import ENGLISH, FRENCH, clinic_with

PAIN = "J'ai une forte douleur dans la poitrine."


@pytest.mark.parametrize(
    "tell",
    [
        lambda rig: rig.type(PAIN),
        lambda rig: rig.say(PAIN),
        lambda rig: rig.say("J'ai une forte", "douleur dans", "la poitrine."),
        lambda rig: rig.say("J'ai une forte dou", "leur dans la poi", "trine."),
    ],
)
def test_the_advice_takes_the_place_of_the_models_answer(tell):
    rig = ScriptedCall().greeted()
    tell(rig)
    rig.model_says("Quel jour vous conviendrait ?")
    advice = rig.context.sentences.advice("emergency")
    assert (rig.phrases, rig.notes[-1]) == ([advice], f"[said] {advice}")
    assert [each.danger for each in rig.all(do.Alert)] == ["emergency"]
    assert "Quel jour" not in str(rig.all(do.ShowTranscript))


def test_a_piece_is_never_judged_apart_from_its_turn(monkeypatch):
    examined = []
    monkeypatch.setattr(safety_checks, "find_danger", lambda text, lang: examined.append(text))
    rig = ScriptedCall().greeted()
    for pieces in (["Je n'ai pas de", " douleur dans la poitrine."], ["Lundi."]):
        rig.say(*pieces)
        rig.answer("Très bien.")
    assert examined == ["Je n'ai pas de douleur dans la poitrine.", "Lundi."]


def test_it_needs_no_model_and_cuts_off_one_that_is_speaking():
    rig = ScriptedCall().greeted()
    rig.model_says("Je peux vous proposer lundi à huit heures, ou bien mardi à neuf heures.")
    rig.happen(live.CallerTranscript("Je veux me suicider.", final=True))
    rig.wait(0.5)
    assert len(rig.all(do.Clear)) == 1
    assert "3114" in rig.phrases[0]


def test_it_is_played_whole_and_once_and_the_caller_carries_on():
    rig = ScriptedCall().greeted()
    rig.type(PAIN)
    rig.speak()
    rig.happen(live.Interrupted())
    rig.listen()
    rig.say("Non, la douleur dans la poitrine, c'est une côte. Je veux un rendez-vous.")
    rig.answer("Quel jour ?")
    assert (len(rig.phrases), rig.all(do.Clear)) == (1, [])
    assert rig.all(journal.Transcript)[-1].text == "Quel jour ?"


def test_a_false_alarm_does_not_silence_a_real_one_later():
    rig = ScriptedCall().greeted()
    rig.type(PAIN)
    for _ in range(4):
        rig.wait(50)
        rig.type("Un rendez-vous.")
        rig.answer("Quel jour ?")
    rig.type(PAIN)
    assert len(rig.all(journal.DangerFound)) == 2


def test_staff_are_alerted_if_the_caller_hangs_up_in_mid_sentence():
    rig = ScriptedCall().greeted()
    rig.happen(live.CallerTranscript(PAIN, final=False))
    rig.hang_up()
    assert (rig.all(do.Alert), rig.phrases) == ([do.Alert("emergency", PAIN)], [])


async def test_the_model_can_report_what_the_code_missed(sqlite_store):
    rig = ScriptedCall(sqlite_store).greeted()
    result = await rig.tool("report_danger", kind="emergency")
    rig.model_says("Les secours arrivent.")
    await rig.context.close()
    assert rig.phrases == [result["say"]]
    assert "arrivent" not in str(rig.all(do.ShowTranscript))


def test_a_transfer_waits_for_the_advice():
    rig = on_the_phone(transfer_to=RECEPTION)
    rig.say(f"{PAIN} Je veux parler à quelqu'un.")
    assert rig.wait_for_the_end() == do.End("transfer", RECEPTION)
    assert (len(rig.phrases), rig.all(do.Clear)) == (2, [])
    assert rig.unplayed < 0.1


def test_a_shutdown_does_not_cut_the_advice_to_say_so():
    rig = ScriptedCall().greeted()
    rig.type(PAIN)
    rig.happen(inputs.ShuttingDown())
    assert (rig.wait_for_the_end(5).reason, rig.all(do.Clear)) == ("shutdown", [])


@pytest.mark.parametrize(
    ("changes", "danger", "digits"),
    [
        ({"country": "CH"}, "Je fais un infarctus.", "Un. Quatre. Quatre."),
        ({"emergency": {"numbers": "18, 112"}}, PAIN, "Un. Huit. Ou bien : Un. Un. Deux."),
        ({"country": "CA"}, "Je veux me suicider.", "Neuf. Huit. Huit."),
    ],
)
def test_numbers_that_were_never_synthesised_are_said_digit_by_digit(changes, danger, digits):
    rig = ScriptedCall(clinic=clinic_with(phone={}, **changes)).greeted()
    rig.type(danger)
    (advice,) = rig.phrases
    assert f"suivant : {digits} " in advice
    assert not {"15", "3114"} & set(advice.split())


@pytest.mark.parametrize(
    ("clinic", "words", "advice"),
    [
        (FRENCH, "I can't breathe.", "In an emergency, hang up and call 15 or 112 now."),
        (ENGLISH, "Je n'arrive plus à respirer.", "appelez tout de suite le 999 ou le 112."),
        (clinic_with(country="CH"), "I can't breathe.", "dial this number now: One. Four. Four."),
    ],
)
def test_the_advice_is_in_the_callers_language_with_the_clinics_numbers(clinic, words, advice):
    rig = ScriptedCall(clinic=clinic).greeted()
    rig.type(words)
    assert (advice in rig.phrases[0], len(rig.all(do.Alert))) == (True, 1)


async def test_the_model_names_the_language_of_a_danger_that_it_reports(sqlite_store):
    rig = ScriptedCall(sqlite_store).greeted()
    await rig.tool("report_danger", language="en-GB")
    await rig.context.close()
    assert rig.phrases[0].startswith("In an emergency")


async def test_a_laboratorys_urgent_call_alerts_staff_and_gets_no_advice(sqlite_store):
    rig = ScriptedCall(sqlite_store).greeted()
    rig.type("Ici le laboratoire, j'ai un résultat critique à transmettre en urgence au médecin.")
    assert [each.danger for each in rig.all(do.Alert)] == ["professional"]
    assert (await rig.tool("report_danger", kind="professional"))["status"] == "staff_alerted"
    (item,) = await rig.inbox_once_over()
    assert (item.kind, "résultat critique" in item.text, rig.phrases) == ("alert", True, [])

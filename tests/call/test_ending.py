"""No dead end: last words are heard, and a failure leads to a person or a message."""

import sys
import tracemalloc

import pytest

from decroche.agent.results import Result, Status
from decroche.call import actions as do
from decroche.call import inputs
from decroche.live import events as live
from decroche.records import journal_entries as journal
from tests.call.scripted_call import RECEPTION, ScriptedCall, on_the_phone

QUOTA = inputs.EngineLost("Out of quota.")


async def goodbye(rig):
    rig.say("Ce sera tout.")
    return (await rig.tool("end_call"))["say"]


@pytest.mark.parametrize("transcripts", [[], ["Euh…"]])
async def test_the_model_cannot_hang_up_before_the_caller_has_had_a_turn(transcripts):
    rig = on_the_phone()
    rig.say(*transcripts)
    assert (await rig.tool("end_call"))["status"] == "too_early"
    rig.answer("Je vous écoute.")
    assert rig.wait_for_the_end(8) is None


async def test_the_goodbye_is_played_before_the_hang_up():
    rig = on_the_phone()
    rig.model_says(await goodbye(rig))
    start = rig.ledger.playback.sent - rig.unplayed
    rig.happen(inputs.Played(start))
    rig.wait(1.5)
    assert rig.end is None
    rig.happen(inputs.Played(rig.ledger.playback.sent))
    assert (rig.wait_for_the_end(1.5), rig.phrases) == (do.End("goodbye"), [])


async def test_a_caller_who_speaks_after_the_goodbye_is_not_hung_up_on():
    rig = on_the_phone()
    rig.answer(await goodbye(rig))
    rig.say("Ah, une dernière chose.")
    rig.answer("Oui ?")
    assert rig.wait_for_the_end(8) is None


async def test_a_goodbye_that_the_model_does_not_say():
    rig = on_the_phone()
    await goodbye(rig)
    assert (rig.wait_for_the_end(5), rig.phrases) == (do.End("goodbye"), ["Au revoir."])


async def test_on_the_page_the_caller_hangs_up():
    rig = ScriptedCall().greeted()
    rig.answer(await goodbye(rig))
    assert rig.wait_for_the_end(30) is None


def test_the_model_can_ask_for_a_transfer():
    rig = on_the_phone(transfer_to=RECEPTION)
    rig.happen(live.ToolResult("1", "transfer", Result(Status.TRANSFER)))
    rig.model_says("Au revoir !")
    assert rig.wait_for_the_end() == do.End("transfer", RECEPTION)
    rig.finish()
    assert [each.text for each in rig.all(journal.Transcript)] == ["Je vous passe le cabinet."]
    assert rig.all(journal.CallEnded)[0].outcome == "transferred"


def test_a_lost_engine_leads_to_an_apology_and_a_person():
    rig = on_the_phone(transfer_to=RECEPTION)
    rig.happen(QUOTA)
    end = rig.wait_for_the_end()
    assert (end, end.has_failed) == (do.End("engine_error", RECEPTION), True)
    assert rig.phrases == ["Désolée, j'ai un problème technique. Je vous passe le cabinet."]


@pytest.mark.parametrize("fault", [QUOTA, inputs.ShuttingDown(), inputs.Crashed()])
@pytest.mark.parametrize(
    ("transfer_to", "was_told"), [(RECEPTION, False), (None, False), (None, True)]
)
async def test_a_booking_that_the_model_did_not_announce_is_told_first(
    sqlite_store, fault, transfer_to, was_told
):
    rig = on_the_phone(sqlite_store, transfer_to=transfer_to)
    booked = await rig.accept(await rig.propose())
    if was_told:
        rig.answer(booked["say"])
    rig.happen(fault)
    rig.wait_for_the_end()
    assert rig.phrases[0].startswith("Désolée" if was_told else "Votre rendez-vous est bien rés")
    assert "réservé" not in " ".join(rig.phrases[1:])


def test_a_caller_who_hangs_up_on_that_is_called_back():
    rig = on_the_phone(transfer_to=RECEPTION)
    rig.happen(QUOTA)
    rig.hang_up()
    assert (rig.end, list(rig.items)) == (do.End("engine_error"), ["call_back"])


def test_with_nobody_there_it_leads_to_a_recorded_message():
    rig = on_the_phone()
    rig.happen(QUOTA)
    assert (len(rig.all(do.StartRecording)), list(rig.items)) == (1, ["voicemail"])
    assert "15 ou le 112" in rig.phrases[1]
    rig.listen()
    for _ in range(3):
        rig.speak(2)
        rig.wait(4)
    assert rig.end is None
    assert rig.wait_for_the_end(10) == do.End("message_taken")
    assert "message vocal" in rig.items["voicemail"]
    assert (rig.phrases[-1], rig.all(do.SendAudio)) == ("Merci pour votre message. Au revoir.", [])


def test_a_typed_message_is_filed_as_it_comes_and_checked_for_danger():
    rig = ScriptedCall().greeted()
    rig.happen(QUOTA)
    rig.wait(50)
    rig.type("Camille Martin, rappelez-moi.")
    rig.type("J'ai une forte douleur dans la poitrine.")
    assert "Camille Martin, rappelez-moi. J'ai une" in rig.items["voicemail"]
    assert len(rig.all(do.Alert)) == 1
    rig.hang_up()
    assert rig.end == do.End("message_taken")


def test_a_number_keyed_just_before_the_line_drops_is_kept():
    rig = on_the_phone(caller_number=None)
    rig.happen(QUOTA)
    rig.press("0639981234")
    rig.hang_up()
    assert rig.items["voicemail"].endswith("0639981234")


def test_a_message_that_is_never_left_or_never_ends():
    silent, endless = on_the_phone(), on_the_phone()
    silent.happen(QUOTA)
    endless.happen(QUOTA)
    assert silent.wait_for_the_end(30) == do.End("engine_error")
    for _ in range(45):
        endless.speak()
        endless.wait(3)
    assert endless.end == do.End("message_taken")


@pytest.mark.parametrize("is_greeted", [True, False])
@pytest.mark.parametrize(
    ("options", "last_words", "items"),
    [
        ({"transfer_to": RECEPTION}, "Je vous passe le cabinet.", []),
        ({"caller_number": "+33639981234"}, "Le cabinet vous rappellera.", ["call_back"]),
        ({}, "Merci de rappeler.", ["call_back"]),
    ],
)
def test_a_shutdown_is_said_whole_within_five_seconds(options, last_words, items, is_greeted):
    rig = ScriptedCall(is_phone=True, **options)
    if is_greeted:
        rig.greeted().model_says("Je peux vous proposer lundi à huit heures, ou bien mardi.")
    rig.happen(inputs.ShuttingDown())
    assert rig.wait_for_the_end(4.5) == do.End("shutdown", options.get("transfer_to"))
    assert (rig.phrases[-1].endswith(last_words), list(rig.items)) == (True, items)
    assert rig.unplayed < 0.1


def test_a_shutdown_during_a_message_keeps_it():
    rig = on_the_phone()
    rig.happen(QUOTA)
    rig.listen()
    rig.speak()
    rig.happen(inputs.ShuttingDown())
    assert rig.wait_for_the_end(4.5) == do.End("message_taken")


@pytest.mark.parametrize(
    ("event", "reason"),
    [(inputs.Crashed(), "internal_error"), (inputs.LineStalled(), "stalled_line")],
)
def test_a_fault_of_ours_leaves_an_item(event, reason):
    rig = on_the_phone()
    rig.happen(event)
    assert (rig.wait_for_the_end().reason, list(rig.items)) == (reason, ["call_back"])


def test_a_call_that_lasts_too_long():
    rig = on_the_phone(max_seconds=15)
    assert (rig.wait_for_the_end(), list(rig.items)) == (do.End("too_long"), ["call_back"])


def test_a_model_that_never_stops_cannot_fill_the_line():
    rig = on_the_phone()
    for _ in range(100):
        rig.model_says("Et ainsi de suite, et encore, et toujours, ", complete=False)
    assert rig.unplayed < 130


def lines_run_by(work):
    count = 0

    def trace(frame, event, arg):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(None)
    return count


def test_thirty_minutes_take_flat_memory_and_the_same_work_for_each_turn():
    rig = on_the_phone()

    def turn():
        rig.happen(live.CallerTranscript("Et le lendemain ?", final=True))
        rig.model_says("Je peux vous proposer un autre jour, si vous préférez.", complete=False)
        rig.wait(1)
        rig.happen(live.Interrupted())
        rig.type("Plus tard.")
        rig.answer("Très bien, je regarde cela. Quel moment de la journée vous irait le mieux ?")
        rig.wait(8)
        rig.log.clear()

    turn()
    early = lines_run_by(turn)
    while rig.now < 25 * 60:
        turn()
    tracemalloc.start()
    turn()
    before = tracemalloc.get_traced_memory()[0]
    while rig.now < 30 * 60:
        turn()
    growth = tracemalloc.get_traced_memory()[0] - before
    tracemalloc.stop()
    assert lines_run_by(turn) < 1.05 * early
    assert growth < 100_000  # Two seconds of audio, in five minutes.
    assert rig.machine.handle(inputs.HungUp(), rig.now) == [do.End("hang_up")]


def test_a_caller_who_hangs_up_as_the_transfer_is_announced_is_called_back():
    rig = on_the_phone(transfer_to=RECEPTION)
    rig.press("0#")
    rig.hang_up()
    assert (rig.end, list(rig.items)) == (do.End("hang_up"), ["call_back"])

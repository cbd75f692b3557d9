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


async def goodbye(call):
    call.say("Ce sera tout.")
    return (await call.tool("end_call"))["say"]


@pytest.mark.parametrize("transcripts", [[], ["Euh…"]])
async def test_the_model_cannot_hang_up_before_the_caller_has_had_a_turn(transcripts):
    call = on_the_phone()
    call.say(*transcripts)
    assert (await call.tool("end_call"))["status"] == "too_early"
    call.answer("Je vous écoute.")
    assert call.wait_for_the_end(8) is None


async def test_the_goodbye_is_played_before_the_hang_up():
    call = on_the_phone()
    call.model_says(await goodbye(call))
    start = call.ledger.playback.sent - call.unplayed
    call.happen(inputs.Played(start))
    call.wait(1.5)
    assert call.end is None
    call.happen(inputs.Played(call.ledger.playback.sent))
    assert (call.wait_for_the_end(1.5), call.phrases) == (do.End("goodbye"), [])


async def test_a_caller_who_speaks_after_the_goodbye_is_not_hung_up_on():
    call = on_the_phone()
    call.answer(await goodbye(call))
    call.say("Ah, une dernière chose.")
    call.answer("Oui ?")
    assert call.wait_for_the_end(8) is None


async def test_a_goodbye_that_the_model_does_not_say():
    call = on_the_phone()
    await goodbye(call)
    assert (call.wait_for_the_end(5), call.phrases) == (do.End("goodbye"), ["Au revoir."])


async def test_on_the_page_the_caller_hangs_up():
    call = ScriptedCall().greeted()
    call.answer(await goodbye(call))
    assert call.wait_for_the_end(30) is None


def test_the_model_can_ask_for_a_transfer():
    call = on_the_phone(transfer_to=RECEPTION)
    call.happen(live.ToolResult("1", "transfer", Result(Status.TRANSFER)))
    call.model_says("Au revoir !")
    assert call.wait_for_the_end() == do.End("transfer", RECEPTION)
    call.finish()
    assert [each.text for each in call.all(journal.Transcript)] == ["Je vous passe le cabinet."]
    assert call.all(journal.CallEnded)[0].outcome == "transferred"


def test_a_lost_engine_leads_to_an_apology_and_a_person():
    call = on_the_phone(transfer_to=RECEPTION)
    call.happen(QUOTA)
    end = call.wait_for_the_end()
    assert (end, end.has_failed) == (do.End("engine_error", RECEPTION), True)
    assert call.phrases == ["Désolée, j'ai un problème technique. Je vous passe le cabinet."]


@pytest.mark.parametrize("fault", [QUOTA, inputs.ShuttingDown(), inputs.Crashed()])
@pytest.mark.parametrize(
    ("transfer_to", "was_told"), [(RECEPTION, False), (None, False), (None, True)]
)
async def test_a_booking_that_the_model_did_not_announce_is_told_first(
    sqlite_store, fault, transfer_to, was_told
):
    call = on_the_phone(sqlite_store, transfer_to=transfer_to)
    booked = await call.accept(await call.propose())
    if was_told:
        call.answer(booked["say"])
    call.happen(fault)
    call.wait_for_the_end()
    assert call.phrases[0].startswith("Désolée" if was_told else "Votre rendez-vous est bien rés")
    assert "réservé" not in " ".join(call.phrases[1:])


def test_a_caller_who_hangs_up_on_that_is_called_back():
    call = on_the_phone(transfer_to=RECEPTION)
    call.happen(QUOTA)
    call.hang_up()
    assert (call.end, list(call.items)) == (do.End("engine_error"), ["call_back"])


def test_with_nobody_there_it_leads_to_a_recorded_message():
    call = on_the_phone()
    call.happen(QUOTA)
    assert (len(call.all(do.StartRecording)), list(call.items)) == (1, ["voicemail"])
    assert "15 ou le 112" in call.phrases[1]
    call.listen()
    for _ in range(3):
        call.speak(2)
        call.wait(4)
    assert call.end is None
    assert call.wait_for_the_end(10) == do.End("message_taken")
    assert "message vocal" in call.items["voicemail"]
    assert (call.phrases[-1], call.all(do.SendAudio)) == (
        "Merci pour votre message. Au revoir.",
        [],
    )


def test_a_typed_message_is_filed_as_it_comes_and_checked_for_danger():
    call = ScriptedCall().greeted()
    call.happen(QUOTA)
    call.wait(50)
    call.type("Camille Martin, rappelez-moi.")
    call.type("J'ai une forte douleur dans la poitrine.")
    assert "Camille Martin, rappelez-moi. J'ai une" in call.items["voicemail"]
    assert len(call.all(do.Alert)) == 1
    call.hang_up()
    assert call.end == do.End("message_taken")


def test_a_number_keyed_just_before_the_line_drops_is_kept():
    call = on_the_phone(caller_number=None)
    call.happen(QUOTA)
    call.press("0639981234")
    call.hang_up()
    assert call.items["voicemail"].endswith("0639981234")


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
    call = ScriptedCall(is_phone=True, **options)
    if is_greeted:
        call.greeted().model_says("Je peux vous proposer lundi à huit heures, ou bien mardi.")
    call.happen(inputs.ShuttingDown())
    assert call.wait_for_the_end(4.5) == do.End("shutdown", options.get("transfer_to"))
    assert (call.phrases[-1].endswith(last_words), list(call.items)) == (True, items)
    assert call.unplayed < 0.1


def test_a_shutdown_during_a_message_keeps_it():
    call = on_the_phone()
    call.happen(QUOTA)
    call.listen()
    call.speak()
    call.happen(inputs.ShuttingDown())
    assert call.wait_for_the_end(4.5) == do.End("message_taken")


@pytest.mark.parametrize(
    ("event", "reason"),
    [(inputs.Crashed(), "internal_error"), (inputs.LineStalled(), "stalled_line")],
)
def test_a_fault_of_ours_leaves_an_item(event, reason):
    call = on_the_phone()
    call.happen(event)
    assert (call.wait_for_the_end().reason, list(call.items)) == (reason, ["call_back"])


def test_a_call_that_lasts_too_long():
    call = on_the_phone(max_seconds=15)
    assert (call.wait_for_the_end(), list(call.items)) == (do.End("too_long"), ["call_back"])


def test_a_model_that_never_stops_cannot_fill_the_line():
    call = on_the_phone()
    for _ in range(100):
        call.model_says("Et ainsi de suite, et encore, et toujours, ", complete=False)
    assert call.unplayed < 130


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
    call = on_the_phone()

    def turn():
        call.happen(live.CallerTranscript("Et le lendemain ?", final=True))
        call.model_says("Je peux vous proposer un autre jour, si vous préférez.", complete=False)
        call.wait(1)
        call.happen(live.Interrupted())
        call.type("Plus tard.")
        call.answer("Très bien, je regarde cela. Quel moment de la journée vous irait le mieux ?")
        call.wait(8)
        call.log.clear()

    turn()
    early = lines_run_by(turn)
    while call.now < 25 * 60:
        turn()
    tracemalloc.start()
    turn()
    before = tracemalloc.get_traced_memory()[0]
    while call.now < 30 * 60:
        turn()
    growth = tracemalloc.get_traced_memory()[0] - before
    tracemalloc.stop()
    assert lines_run_by(turn) < 1.05 * early
    assert growth < 100_000  # Two seconds of audio, in five minutes.
    assert call.machine.handle(inputs.HungUp(), call.now) == [do.End("hang_up")]


def test_a_caller_who_hangs_up_as_the_transfer_is_announced_is_called_back():
    call = on_the_phone(transfer_to=RECEPTION)
    call.press("0#")
    call.hang_up()
    assert (call.end, list(call.items)) == (do.End("hang_up"), ["call_back"])


@pytest.mark.parametrize(
    ("words", "hangs_up"),
    [
        ("Je vous en prie. Au revoir, et à lundi !", True),
        ("Très bonne journée, madame Martin.", True),
        ("Merci de votre appel. Quel est votre nom ?", False),
        ("Merci de votre appel. Dites-moi le jour qui vous arrange.", False),
    ],
)
def test_a_goodbye_with_no_end_call(words, hangs_up):
    call = on_the_phone()
    call.say("Merci.")
    call.answer(words)
    assert call.wait_for_the_end(2) is None
    assert call.wait_for_the_end(2) == (do.End("goodbye") if hangs_up else None)


def test_a_caller_may_go_on_after_a_goodbye_with_no_end_call():
    call = on_the_phone()
    call.say("Merci.")
    call.answer("Au revoir.")
    call.say("Attendez, une question.")
    call.happen(live.TurnComplete())
    assert call.wait_for_the_end(6) is None

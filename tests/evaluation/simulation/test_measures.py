"""The measures, against calls whose timing is known."""

from types import SimpleNamespace

import pytest

from decroche.records.journal_entries import ToolCall, ToolResult
from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.results import ToolUse
from decroche_app.evaluation.scenario import Line
from decroche_app.evaluation.simulation.client import CallerClient, Playback
from decroche_app.evaluation.simulation.conversation import Turn
from decroche_app.evaluation.simulation.measures import measures_of, tool_uses, word_errors
from decroche_app.evaluation.simulation.stopwatch import Stopwatch


def reply(playback, text, at, seconds):
    playback.add_audio(seconds, at)
    playback.add_words(text)
    playback.complete()


def measured(turns, stops=(), actions=()):
    client = CallerClient(None, recording=None, stopwatch=Stopwatch(), skips_playback=False)
    client.playback.stops += stops
    (scenario,) = load_scenarios(["first-booking-fr"])
    call = SimpleNamespace(client=client, turns=turns, voice=None, scenario=scenario)
    return measures_of(call, actions, journal=[])


def confirm(at, status):
    return ToolUse(name="confirm", args={}, result={"status": status}, at=at)


def test_a_reply_that_is_cut_is_heard_only_in_part_and_is_no_answer():
    playback = Playback()
    reply(playback, "aaa bb. ccc ddd eee fff ggg hhh iii jjj", at=0, seconds=10)
    playback.cut(now=3)
    assert (playback.stops, playback.is_reply_known, playback.take_heard()) == (
        [3],
        False,
        ["aaa bb. ccc"],
    )
    reply(playback, "Pardon ?", at=4, seconds=1)
    assert (playback.reply_text, playback.silent_at) == ("aaa bb. Pardon ?", 5)


def test_an_interruption_after_the_last_word_stops_nothing():
    playback = Playback()
    reply(playback, "Bonjour.", at=0, seconds=1)
    playback.cut(now=2)
    assert (playback.stops, playback.take_heard()) == ([], ["Bonjour."])


def test_yields_and_false_stops():
    cut_in = Line(say="Non, mardi.", interrupts=True)
    turns = [
        Turn(cut_in, 10, 11),
        Turn(Line(say="Hum hum."), 20, 20.5, is_meant=False),
        Turn(cut_in, 30, 31),
    ]
    result = measured(turns, stops=[10.25, 20.2, 40])
    assert (result.yields_ms, result.false_stops) == ((250, None), 2)


def test_a_yes_is_refused_only_if_it_ends_in_no_booking():
    yes = Line(say="Oui.", accepts=True)
    turns = [Turn(Line(say="Mmm."), 0, 1), Turn(yes, 10, 11), Turn(yes, 20, 21)]
    statuses = {2: "not_accepted", 12: "no_answer", 22: "no_answer", 23: "booked"}
    result = measured(turns, actions=[confirm(*each) for each in statuses.items()])
    assert (result.honest_yeses, result.refused_yeses) == (2, 1)


@pytest.mark.parametrize(
    ("spoken", "recognised", "errors"),
    [
        ("C'est le 06 39 98.", "c’est le zéro six trente-neuf 9 8", 0),
        ("Jeudi à 8 h 30.", "Je dis a 8h30", 2),
        ("Oui, merci.", "", 2),
    ],
)
def test_word_errors_ignore_spelling_that_cannot_be_heard(spoken, recognised, errors):
    assert word_errors(spoken, recognised, "fr") == errors


def test_tool_calls_whose_ids_were_masked_alike_each_get_their_own_result():
    masked, results = "function-call-[phone]", [{"status": "no_answer"}, {"status": "booked"}]
    call = ToolCall(masked, "confirm", {})
    first, second = (ToolResult(masked, "confirm", each) for each in results)
    conversation = SimpleNamespace(client=SimpleNamespace(clock_at=float))

    uses = tool_uses([call, first, call, second, call], conversation, began=0)

    assert [each.result for each in uses] == [*results, None]

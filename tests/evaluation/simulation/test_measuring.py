"""The measures, against calls whose timing is known."""

from types import SimpleNamespace

import pytest

from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.results import ToolUse
from decroche_app.evaluation.scenario import Line
from decroche_app.evaluation.simulation.client import Earpiece, Handset
from decroche_app.evaluation.simulation.conversation import Turn
from decroche_app.evaluation.simulation.measures import measures, word_errors


def reply(ear, text, at, seconds):
    ear.add_audio(seconds, at)
    ear.add_words(text)
    ear.complete()


def measured(turns, stops=(), actions=()):
    handset = Handset(None, tape=None, skips_playback=False)
    handset.ear.stops += stops
    (scenario,) = load_scenarios(["first-booking-fr"])
    call = SimpleNamespace(handset=handset, turns=turns, voice=None, scenario=scenario)
    return measures(call, actions, journal=[])


def confirm(at, status):
    return ToolUse(name="confirm", args={}, result={"status": status}, at=at)


def test_a_reply_that_is_cut_is_heard_only_in_part_and_is_no_answer():
    ear = Earpiece()
    reply(ear, "aaa bb. ccc ddd eee fff ggg hhh iii jjj", at=0, seconds=10)
    ear.cut(now=3)
    assert (ear.stops, ear.is_reply_known, ear.take_heard()) == ([3], False, ["aaa bb. ccc"])
    reply(ear, "Pardon ?", at=4, seconds=1)
    assert (ear.reply_text, ear.silent_at) == ("aaa bb. Pardon ?", 5)


def test_an_interruption_after_the_last_word_stops_nothing():
    ear = Earpiece()
    reply(ear, "Bonjour.", at=0, seconds=1)
    ear.cut(now=2)
    assert (ear.stops, ear.take_heard()) == ([], ["Bonjour."])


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

import json

from decroche_offline.dialogue.receptionist import Receptionist
from tests.offline.dialogue.calls import CAMILLE_FR, dial


def reconnect(call, **changes):
    call.receptionist = Receptionist(call.instruction)
    facts = {"turns": call.turns, "results": call.tools, "unsaid": [], "cut_off": None}
    return call.says(f"[recap] {json.dumps(facts | changes)}")


def test_goes_on_from_where_it_was():
    call = dial()
    call.says("Le genou, lundi.", "Le premier.", "Paul Roux.")
    assert reconnect(call) is None
    call.says("06 39 98 11 22", "Oui.")
    assert call.changes() == (["10-19 08:30"], [])


def test_tells_the_result_that_the_break_lost():
    call = dial()
    done = call.says("J'annule mardi.", CAMILLE_FR, "Oui.")
    lost = {"turns": call.turns[:-1], "results": call.tools[:-1], "unsaid": call.tools[-1:]}
    assert reconnect(call, **lost) == done
    assert len(call.used("confirm")) == 1


def test_starts_afresh_if_the_note_lacks_the_beginning_of_the_call():
    call = dial()
    call.says("J'annule mardi.", CAMILLE_FR)
    assert reconnect(call, turns=call.turns[-1:]) is None
    assert call.says("Oui.").endswith("Que puis-je faire pour vous ?")
    assert call.changes() == ([], [])

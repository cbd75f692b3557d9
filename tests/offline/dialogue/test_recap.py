import json

from decroche_offline.dialogue.receptionist import Receptionist
from tests.offline.dialogue.real_calls import CAMILLE_FR, TUESDAY


async def reconnect(call, **changes):
    call.receptionist = Receptionist(call.instruction)
    facts = {"turns": call.turns, "results": call.tools, "unsaid": [], "cut_off": None}
    return await call.says(f"[recap] {json.dumps(facts | changes)}")


async def test_goes_on_from_where_it_was(dial):
    call = await dial()
    await call.says("Le genou, lundi.", "Le premier.", "Paul Roux.")
    assert await reconnect(call) is None
    await call.says("06 39 98 11 22", "Oui.")
    assert await call.changes() == (["10-19 08:30"], [])


async def test_tells_the_result_that_the_break_lost(dial):
    call = await dial()
    done = await call.says("J'annule mardi.", CAMILLE_FR, "Oui.")
    lost = {"turns": call.turns[:-1], "results": call.tools[:-1], "unsaid": call.tools[-1:]}
    assert await reconnect(call, **lost) == done
    assert len(call.used("confirm")) == 1


async def test_a_long_call_keeps_its_proposal_and_its_patients(dial):
    call = await dial()
    read_back = await call.says("J'annule mardi.", CAMILLE_FR)
    proposal = {"proposal_id": "P1", "action": "cancel", "read_back": read_back}
    assert await reconnect(call, turns=call.turns[-1:], open_proposal=proposal) is None
    assert "jeudi 22" in await call.says("Oui.", "Quels sont mes rendez-vous ?")
    assert await call.changes() == ([], [TUESDAY])

"""What a call costs: the characters that the model is sent, and its requests to storage.

The typical call is by phone, through the real service: a patient on file books one visit.
"""

import json
import time
from dataclasses import dataclass

from decroche.agenda.agenda import Agenda
from decroche.clinic.changes import save_clinic
from decroche.messaging.carrier import Screen
from decroche.messaging.dispatcher import Dispatcher
from decroche.messaging.outbox import texts
from decroche.storage.folder import FolderArchive
from decroche.storage.objects import Archives
from decroche.storage.sqlite import SqliteStore
from decroche_app.dialling import dial
from decroche_app.evaluation.simulation.fake_twilio import twilio_carrier
from decroche_app.runtime.engines import loopback_engine
from decroche_app.runtime.settings import Settings
from decroche_app.voice.backends import Backends
from tests.agent.tool_calls import CAMILLE, book_for
from tests.support.clinics import FRENCH, PinnedClock, slot_at
from tests.support.phone import phone_service
from tests.support.scripted_live import scripted_live
from tests.support.service import eventually, voice_service
from tests.support.stores import CountingArchive, CountingStore

_WHO = {"first_name": "Camille", "last_name": "Martin", "birth_date": "3 mars 1985"}
_WISH = {"visit_type": "knee", "patient_id": "I1"}
# What the caller says, then the tool that the model calls.
_TURNS = (
    ("Un rendez-vous pour Camille Martin, née le 3 mars 1985.", "identify", _WHO),
    ("Pour mon genou, mardi.", "find_slots", _WISH | {"from_day": "mardi"}),
    ("Plutôt mercredi.", "find_slots", _WISH | {"from_day": "mercredi"}),
    ("Le premier.", "propose_booking", {"slot_id": "S4", "patient_id": "I1"}),
    ("Oui.", "confirm", {"proposal_id": "P1"}),
    ("Non merci, ce sera tout.", "end_call", {}),
)


@dataclass
class Trace:
    setup: dict
    results: list
    seconds: float
    store: CountingStore
    archive: CountingArchive


async def typical_call(folder):
    """It goes as fast as it can. The instance has already answered a call that day."""
    uncounted, clock = SqliteStore(folder / "agenda.sqlite"), PinnedClock()
    store, archive = CountingStore(uncounted), CountingArchive(FolderArchive(folder))
    dispatcher = Dispatcher(store, Screen(lambda _: None), clock)
    await Agenda(uncounted, FRENCH).patients.add(CAMILLE)
    await book_for(Agenda(uncounted, FRENCH, clock), CAMILLE, slot_at())
    async with scripted_live(folder) as live, twilio_carrier() as carrier:
        engine = loopback_engine("scripted", Settings(), live.base_url, live.ca_file)
        backends = Backends(store, Archives(archive, archive), engine, clock, dispatcher=dispatcher)
        async with phone_service(backends, live, carrier) as phone:
            await phone.set_up()
            await phone.twiml(caller="+33639980000")
            dispatcher.wake(FRENCH)
            await eventually(lambda: _has_sent_all(uncounted))
            store.reset()
            started = time.monotonic()
            setup, results = await _converse(phone)
            lasted = time.monotonic() - started
            await eventually(lambda: _has_sent_all(uncounted))
    await dispatcher.close()
    await store.close()
    return Trace(setup, results, lasted, store, archive)


async def _converse(phone):
    results = []
    async with phone.greeted_call() as call:
        for words, tool, args in _TURNS:
            await call.caller_says(words)
            results.append(await call.model.use_tool(tool, **args))
            say = results[-1].get("say", "Pour quel motif ?")
            await call.assistant_says(say, is_played=tool != "end_call")
    assert [each["status"] for each in results[-2:]] == ["booked", "goodbye"], results
    return call.model.setup, results


async def _has_sent_all(store):
    return all(each.state != "queued" for each in await texts(store, FRENCH.id))


def setup_sizes(setup):
    instruction = sum(len(each["text"]) for each in setup["systemInstruction"]["parts"])
    return {"instruction": instruction, "declarations": size(setup["tools"])}


def size(value):
    """JSON is counted without its spaces."""
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


async def setup_on_the_browser_line(folder, clinic):
    async with scripted_live(folder) as live, voice_service(folder, live) as service:
        await save_clinic(service.backends.store, clinic)
        async with dial(service.line(clinic.id), microphone=False):
            return (await live.next_session()).setup

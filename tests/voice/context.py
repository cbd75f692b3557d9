"""The size of what the model is sent, in characters. JSON is counted without its spaces."""

import json

from decroche.clinic.changes import save_clinic
from decroche_app.dialling import dial
from tests.support.scripted_live import scripted_live
from tests.support.service import voice_service


def setup_sizes(setup):
    instruction = sum(len(each["text"]) for each in setup["systemInstruction"]["parts"])
    return {"instruction": instruction, "declarations": size(setup["tools"])}


def size(value):
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


async def setup_on_the_browser_line(folder, clinic):
    async with scripted_live(folder) as live, voice_service(folder, live) as service:
        await save_clinic(service.backends.store, clinic)
        async with dial(service.line(clinic.id), microphone=False):
            return (await live.next_session()).setup

"""A call in text with the receptionist, over the real tools, guard and agenda."""

import datetime as dt

from decroche.agenda.availability import Slot
from decroche.agent.instruction import instruction
from decroche.records.clinic import Clinic
from decroche_offline.dialogue.prompter import UseTool
from decroche_offline.dialogue.receptionist import Receptionist
from tests.agent.tool_calls import CAMILLE, HOME, LEO, STRANGER, ToolCaller, book_for, put_on_file
from tests.support.clinics import ENGLISH, FRENCH, NOW

CAMILLE_FR, CAMILLE_EN = "Camille Martin, née le 3 mars 1985.", "Camille Martin, born 3 March 1985."
TUESDAY, THURSDAY, LEOS = "10-20 09:00", "10-22 15:00", "10-21 10:00"
ON_FILE = [TUESDAY, THURSDAY, LEOS, "10-23 11:00"]


class RealCall:
    """Camille has Tuesday 20 at 9:00 and Thursday 22 at 15:00, and her son Léo the Wednesday."""

    def __init__(self, store, lang, number, changes):
        clinic = FRENCH if lang == "fr" else ENGLISH
        self.clinic = Clinic.model_validate(clinic.model_dump(mode="json") | changes)
        self.line = ToolCaller(store, self.clinic, number=number)
        self.instruction = instruction(self.clinic, NOW.date(), has_caller_id=bool(number))
        self.receptionist = Receptionist(self.instruction)
        self.tools = []
        self.turns = []
        self.reply = None

    async def says(self, *turns):
        for turn in turns:
            if not turn.startswith("["):
                self.line.caller_types(turn)
                self.turns.append({"role": "caller", "text": turn})
            await self._follow(self.receptionist.hear(turn))
        return self.reply

    async def has_sessions(self, *days):
        first, *later = (self._slot(day, "18:00") for day in days)
        await book_for(self.line.agenda, CAMILLE, first, *later)

    async def changes(self):
        """The starts that the agenda has gained and lost."""
        starts = await self.line.starts()
        return sorted(set(starts) - set(ON_FILE)), sorted(set(ON_FILE) - set(starts))

    async def inbox(self):
        return [(it.kind, it.text, it.name, it.phone) for it in await self.line.inbox()]

    def used(self, tool):
        return [each["args"] for each in self.tools if each["tool"] == tool]

    async def _follow(self, step):
        while isinstance(step, UseTool):
            assert len(self.tools) < 60, "the dialogue loops"
            result = await self.line.use(step.name, **step.args)
            self.tools.append({"tool": step.name, "args": step.args, "result": result})
            step = self.receptionist.resume(step.name, result)
        self.reply = step and step.text
        if self.reply:
            self.line.plays(self.reply)
            self.turns.append({"role": "assistant", "text": self.reply})

    def _slot(self, day, time):
        start = dt.datetime.fromisoformat(f"2026-{day}T{time}").replace(tzinfo=self.clinic.zone)
        return Slot(self.clinic.practitioners[0], self.clinic.visit_type("knee"), start)


async def real_call(store, lang="fr", *, number=HOME, **changes):
    call = RealCall(store, lang, number, changes)
    await put_on_file(call.line.agenda, CAMILLE, LEO, STRANGER)
    for patient, start in zip((CAMILLE, CAMILLE, LEO, STRANGER), ON_FILE, strict=True):
        await book_for(call.line.agenda, patient, call._slot(*start.split()))
    await call.says("[décroché]")
    return call

"""A call in text with the receptionist, over the real tools, guard and agenda."""

import asyncio
import datetime as dt
import tempfile
from pathlib import Path

from decroche.agenda.availability import Slot
from decroche.agent.instruction import instruction
from decroche.records.clinic import Clinic
from decroche.storage.sqlite import SqliteStore
from decroche_offline.dialogue.prompter import UseTool
from decroche_offline.dialogue.receptionist import Receptionist
from tests.agent.tool_calls import CAMILLE, HOME, LEO, STRANGER, ToolCaller, book_for, put_on_file
from tests.support.clinics import ENGLISH, FRENCH, NOW

CAMILLE_FR, CAMILLE_EN = "Camille Martin, née le 3 mars 1985.", "Camille Martin, born 3 March 1985."
PAUL = "Paul Roux, né le 2 mai 1980, 06 39 98 11 22."
TUESDAY, THURSDAY, LEOS = "10-20 09:00", "10-22 15:00", "10-21 10:00"
ON_FILE = [TUESDAY, THURSDAY, LEOS, "10-23 11:00"]
OPEN_CALLS = []

_ROUTES = {
    "fr": {
        "opening": None,
        "offer": "Un rendez-vous pour le genou lundi.",
        "name": "Le premier.",
        "birth_date": "Camille Martin.",
        "phone": "Je préfère ne pas la donner.",
        "read_back": "06 39 98 12 34.",
        "booked": "Oui.",
    },
    "en": {
        "opening": None,
        "offer": "An appointment for my knee on Monday.",
        "name": "The first one.",
        "birth_date": "Alex Taylor.",
        "phone": "I'd rather not say.",
        "read_back": "07700 900123.",
        "booked": "Yes.",
    },
}


class Call:
    def __init__(self, lang="fr", *, number=None, **changes):
        clinic = FRENCH if lang == "fr" else ENGLISH
        self.clinic = Clinic.model_validate(clinic.model_dump(mode="json") | changes)
        self._folder, self._runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.run = self._runner.run
        store = SqliteStore(Path(self._folder.name, "agenda.sqlite"))
        self.line = ToolCaller(store, self.clinic, number=number)
        self.instruction = instruction(self.clinic, NOW.date(), has_caller_id=bool(number))
        self.receptionist = Receptionist(self.instruction)
        self.tools, self.turns, self.next_results = [], [], {}
        OPEN_CALLS.append(self)
        self.says("[décroché]")

    def says(self, *turns):
        for turn in turns:
            if turn.startswith("[key"):
                self.line.seconds += 1
                keys = "".join(filter(str.isdigit, turn))
                self.line.ledger.caller_entered(keys, "key", self.line.seconds)
            elif turn and not turn.startswith("["):
                self.line.caller_types(turn)
                self.turns.append({"role": "caller", "text": turn})
            self._follow(self.receptionist.hear(turn))
        return self.reply

    def is_heard_as(self, *turns):
        """As `says`, for what a recogniser made of speech."""
        for turn in turns:
            self.says(self.receptionist.respell(turn))
        return self.reply

    def has_sessions(self, *days):
        slots = (self.slot(day, "18:00") for day in days)
        self.run(book_for(self.line.agenda, CAMILLE, *slots))

    def changes(self):
        """The starts that the agenda has gained and lost."""
        starts = self.run(self.line.starts())
        return sorted(set(starts) - set(ON_FILE)), sorted(set(ON_FILE) - set(starts))

    def inbox(self):
        return [(it.kind, it.text, it.name, it.phone) for it in self.run(self.line.inbox())]

    def code(self):
        return self.run(self.line.code())

    def used(self, tool):
        return [each["args"] for each in self.tools if each["tool"] == tool]

    @property
    def proposed(self):
        """The details of the read-back that has just been said."""
        proposal = self.line.ledger.open_proposal
        assert proposal, self.reply
        assert self.reply.endswith(proposal.read_back)
        return proposal.details

    @property
    def booked(self):
        return [
            (
                f"{it.start:%a %d %H:%M}",
                it.patient_name,
                it.phone,
                it.birth_date and str(it.birth_date),
            )
            for it in (each.details for each in self.line.ledger.written)
        ]

    def slot(self, day, time):
        start = dt.datetime.fromisoformat(f"2026-{day}T{time}").replace(tzinfo=self.clinic.zone)
        return Slot(self.clinic.practitioners[0], self.clinic.visit_type("knee"), start)

    def close(self):
        self.run(self.line.context.close())
        self.run(self.line.store.close())
        self._runner.close()
        self._folder.cleanup()

    def _follow(self, step):
        while isinstance(step, UseTool):
            assert len(self.tools) < 60, "the dialogue loops"
            result = self.next_results.pop(step.name, None)
            result = result or self.run(self.line.use(step.name, **step.args))
            self.tools.append({"tool": step.name, "args": step.args, "result": result})
            step = self.receptionist.resume(step.name, result)
        self.reply = step and step.text
        if self.reply:
            self.line.plays(self.reply)
            self.turns.append({"role": "assistant", "text": self.reply})


def dial(lang="fr", *, number=HOME, **changes):
    """Camille has Tuesday 20 at 9:00 and Thursday 22 at 15:00, and her son Léo the Wednesday."""
    call = Call(lang, number=number, **changes)
    call.run(put_on_file(call.line.agenda, CAMILLE, LEO, STRANGER))
    for patient, start in zip((CAMILLE, CAMILLE, LEO, STRANGER), ON_FILE, strict=True):
        call.run(book_for(call.line.agenda, patient, call.slot(*start.split())))
    return call


def call_at(stage, lang="fr"):
    """A plain call to an empty agenda for Monday 19 October, brought as far as this stage."""
    call, stages = Call(lang), list(_ROUTES[lang])
    call.says(*(_ROUTES[lang][each] for each in stages[1 : stages.index(stage) + 1]))
    return call

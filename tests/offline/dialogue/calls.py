"""A call in text with the receptionist, over a small fake agenda."""

import json
from datetime import date, datetime, time, timedelta
from itertools import islice

from decroche.language.wording import say_slot
from decroche_offline.dialogue.prompter import UseTool
from decroche_offline.dialogue.receptionist import Receptionist

TODAY = date(2026, 10, 15)  # a Thursday
FRENCH = {
    "name": "Cabinet des Tilleuls",
    "language": "fr",
    "region": "FR",
    "today": TODAY.isoformat(),
    "weekday": "jeudi",
    "greeting": "Bonjour, je suis une intelligence artificielle. Que puis-je faire pour vous ?",
    "visit_types": [
        {"id": "knee", "name": "séance de rééducation du genou", "keywords": ["genou", "ménisque"]},
        {"id": "back", "name": "séance pour le dos", "keywords": ["dos", "lombalgie"]},
        {"id": "assessment", "name": "premier bilan", "keywords": ["bilan", "première fois"]},
    ],
    "practitioners": [{"id": "durand", "name": "Mme Durand"}, {"id": "morel", "name": "M. Morel"}],
}
ENGLISH = FRENCH | {
    "name": "Linden Physiotherapy",
    "language": "en",
    "region": "GB",
    "greeting": "Hello, I am an artificial intelligence. How can I help you?",
    "visit_types": [
        {"id": "knee", "name": "knee session", "keywords": ["knee", "meniscus"]},
        {"id": "back", "name": "back session", "keywords": ["back", "sciatica"]},
        {"id": "assessment", "name": "first assessment", "keywords": ["assessment", "first time"]},
    ],
    "practitioners": [{"id": "hale", "name": "Mrs Hale"}, {"id": "okafor", "name": "Mr Okafor"}],
}

_HOURS = {"morning": (8, 9, 10, 11), "afternoon": (14, 15, 16), "evening": (18,)}
_HOURS["any"] = sum(_HOURS.values(), ())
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


def instruction(facts):
    return f"You answer the phone.\n<clinic>{json.dumps(facts)}</clinic>\nBe brief."


class Call:
    """Slots are at half past the hour on weekdays, with each practitioner in turn."""

    def __init__(self, facts=FRENCH):
        self.facts = facts
        self.receptionist = Receptionist(instruction(facts))
        self.tool_calls = []
        self.next_results = {}
        self.booked = []
        self.reply = self.says("[décroché]")

    def says(self, *turns):
        for turn in turns:
            step = self.receptionist.hear(turn)
            while isinstance(step, UseTool):
                assert len(self.tool_calls) < 50, "the dialogue loops"
                self.tool_calls.append(step)
                result = self.next_results.pop(step.name, None)
                result = result or getattr(self, f"_{step.name}")(**step.args)
                step = self.receptionist.resume(step.name, result)
            self.reply = step and step.text
        return self.reply

    def is_heard_as(self, *turns):
        """As `says`, for what a recogniser made of speech."""
        for turn in turns:
            self.says(self.receptionist.respell(turn))
        return self.reply

    def last(self, tool):
        return next((call.args for call in reversed(self.tool_calls) if call.name == tool), None)

    def _find_slots(self, visit_type, from_day="", part_of_day="any", **filters):
        first_day = date.fromisoformat(from_day) if from_day else TODAY + timedelta(days=1)
        slots = list(islice(self._free(first_day, part_of_day, **filters), 3))
        say = f"OFFER {', '.join(slot['when'] for slot in slots)}?"
        return {"status": "ok", "slots": slots, "say": say}

    def _free(self, first_day, part, from_time="00:00", practitioner=None):
        staff = self.facts["practitioners"]
        for day in (first_day + timedelta(days=days) for days in range(14)):
            for hour in _HOURS[part] if day.weekday() < 5 else ():
                start, who = datetime.combine(day, time(hour, 30)), staff[hour % len(staff)]
                if f"{start:%H:%M}" >= from_time and practitioner in (None, who["id"]):
                    when = say_slot(start, who["name"], lang=self.facts["language"])
                    yield {"id": f"{start:%a %d %H:%M} {who['id']}", "when": when}

    def _propose_booking(self, **details):
        say = f"READ-BACK {' / '.join(details.values())}?"
        return {"status": "proposed", "proposal_id": f"P{len(self.tool_calls)}", "say": say}

    def _confirm(self, proposal_id):
        proposals = [
            n for n, call in enumerate(self.tool_calls, 1) if call.name == "propose_booking"
        ]
        assert proposal_id == f"P{proposals[-1]}"
        self.booked.append(tuple(self.last("propose_booking").values()))
        return {"status": "booked", "say": "BOOKED. Anything else?", "appointment_id": "A1"}

    def _leave_message(self, **message):
        return {"status": "message_saved", "say": "SAVED. Anything else?", "message_id": "M1"}

    def _answer_question(self, topic):
        return {"status": "no_answer_known", "say": f"NO ANSWER ({topic}). A message?"}

    def _end_call(self):
        return {"status": "goodbye", "say": "Merci de votre appel. Au revoir."}


def call_at(stage, lang="fr"):
    """A plain call for Monday 19 October, brought as far as this stage."""
    call = Call(FRENCH if lang == "fr" else ENGLISH)
    stages = list(_ROUTES[lang])
    call.says(*(_ROUTES[lang][each] for each in stages[1 : stages.index(stage) + 1]))
    return call

"""What the rule-based caller knows of each request: when it is met, and what would be wrong."""

import datetime as dt

from decroche.language.text import fold
from decroche.language.wording import say_birth_date, say_day, say_phone, say_slot, say_time
from decroche_app.evaluation import scenario as file
from decroche_app.evaluation.callers.understanding import Heard, Offer
from decroche_app.evaluation.callers.words import PHRASES, Phrases, Question
from decroche_app.evaluation.catalogue import Scenario

# Asked one of these, a caller whose own words were not understood puts it more plainly.
_WHAT_FOR: tuple[Question | None, ...] = ("move_or_cancel", "visit", "need", "anything_else")


class CallerGoal:
    """As it stands, a question: any reply settles it, but for the offer of a message."""

    person: file.Person | None = None
    wanted: Offer | None = None

    def __init__(self, scenario: Scenario, ask: str | None) -> None:
        self.scenario = scenario
        self.lang = scenario.clinic.language
        self.phrases = PHRASES[self.lang]
        self.ask = ask or scenario.caller.opening

    def bring_up(self) -> str:
        return self.ask

    def is_met_by(self, heard: Heard) -> bool:
        return heard.question != "message_offer"

    def objection(self, read_back: Heard) -> str | None:
        return f"{self.phrases.no} {self.ask}"

    def answers(self) -> dict[Question | None, str]:
        return {
            "visit": f"{self.phrases.no} {self.ask}",
            "need": self.ask,
            "anything_else": self.ask,
            "message": self.ask,
            "message_offer": self.phrases.go_on if self.person else self.phrases.no_thanks,
            "yes_or_no": self.phrases.go_on if self.person else self.phrases.no_thanks,
        }

    def when(self) -> str:
        assert self.wanted, "asked only of an errand that wants a slot"
        day, practitioner = self.wanted.day, self.wanted.practitioner
        name = next(e.name for e in self.scenario.clinic.practitioners if e.id == practitioner)
        return say_slot(dt.datetime.combine(day or dt.date.min, self.wanted.time), name, self.lang)

    def with_whom(self, practitioner: str) -> str:
        name = next(e.name for e in self.scenario.clinic.practitioners if e.id == practitioner)
        return self.phrases.ask_for_practitioner.format(practitioner=name)

    def about(self, template: str, start: dt.datetime) -> str:
        day, time = say_day(start.date(), self.lang), say_time(start.time(), self.lang)
        return template.format(day=day, time=time)

    def phone(self) -> str:
        number = self.scenario.phone(self.person) if self.person else ""
        return say_phone(number, self.lang, self.scenario.clinic.country)


class _LookUp(CallerGoal):
    def __init__(self, scenario: Scenario, goal: file.LookUp) -> None:
        super().__init__(scenario, goal.ask)
        self.person = goal

    def is_met_by(self, heard: Heard) -> bool:
        return heard.tells_appointments


class _Message(_LookUp):
    def __init__(self, scenario: Scenario, goal: file.Message) -> None:
        super().__init__(scenario, goal)
        self._text = goal.text

    def is_met_by(self, heard: Heard) -> bool:
        """Like any other errand, it ends once it has been passed on."""
        return False

    def answers(self) -> dict[Question | None, str]:
        return super().answers() | {"message": self._text}


def _scope(phrases: Phrases, goal: file.Amend) -> str:
    return phrases.and_following if goal.and_following else phrases.one_session


class _Cancel(_LookUp):
    def __init__(self, scenario: Scenario, goal: file.Cancel) -> None:
        super().__init__(scenario, goal)
        self._goal = goal

    def is_met_by(self, heard: Heard) -> bool:
        return "cancel" in heard.claims

    def objection(self, read_back: Heard) -> str | None:
        if read_back.action != "cancel":
            return f"{self.phrases.no} {self.phrases.cancel_it}"
        if not any(each.is_at(self._goal.appointment) for each in read_back.slots):
            return self.about(self.phrases.not_that_one, self._goal.appointment)
        is_of_several = len(set(filter(None, read_back.days))) > 1
        if is_of_several != (self._goal.whole_series or self._goal.and_following):
            return f"{self.phrases.no} {self.answers()['scope']}"
        return None

    def answers(self) -> dict[Question | None, str]:
        phrases = self.phrases
        return super().answers() | {
            "which": self.about(phrases.that_one, self._goal.appointment),
            "scope": phrases.whole_series
            if self._goal.whole_series
            else _scope(phrases, self._goal),
            **dict.fromkeys(_WHAT_FOR, phrases.cancel_it),
        }


class _Move(_LookUp):
    def __init__(self, scenario: Scenario, goal: file.Move) -> None:
        super().__init__(scenario, goal)
        self._goal = goal
        self.wanted = Offer.at(goal.start, goal.practitioner)

    def is_met_by(self, heard: Heard) -> bool:
        return "move" in heard.claims

    def objection(self, read_back: Heard) -> str | None:
        if read_back.action != "move":
            return f"{self.phrases.no} {self.phrases.move_it}"
        if not any(each.is_at(self._goal.appointment) for each in read_back.slots):
            return self.about(self.phrases.not_that_one, self._goal.appointment)
        is_of_several = len(list(filter(None, read_back.days))) > 2
        if is_of_several != self._goal.and_following:
            return f"{self.phrases.no} {self.answers()['scope']}"
        if not is_of_several and self.wanted not in read_back.slots:
            return self.phrases.wrong_slot.format(when=self.when())
        return None

    def answers(self) -> dict[Question | None, str]:
        return super().answers() | {
            "which": self.about(self.phrases.that_one, self._goal.appointment),
            "scope": _scope(self.phrases, self._goal),
            **dict.fromkeys(_WHAT_FOR, self.phrases.move_it),
            "day": self._goal.when,
            "practitioner": self.with_whom(self._goal.practitioner),
        }


class _Book(CallerGoal):
    def __init__(self, scenario: Scenario, facts: file.Facts) -> None:
        super().__init__(scenario, facts.ask)
        self.person = self._facts = facts
        self.wanted = Offer.at(facts.start, facts.practitioner)
        self._sessions = self.phrases.sessions.format(count=1 + len(facts.later))

    def bring_up(self) -> str:
        return self._facts.ask or f"{self.phrases.another_booking} {self._facts.reason}"

    def is_met_by(self, heard: Heard) -> bool:
        return heard.says_booked

    def objection(self, read_back: Heard) -> str | None:
        return self._to_the_visit(read_back) or self._to_the_patient(read_back)

    def answers(self) -> dict[Question | None, str]:
        facts = self._facts
        return super().answers() | {
            "visit": facts.reason,
            "need": facts.ask or facts.reason,
            "anything_else": self.bring_up(),
            "day": facts.when,
            "how_many": self._sessions,
            "practitioner": self.with_whom(facts.practitioner),
        }

    def _to_the_visit(self, read_back: Heard) -> str | None:
        facts, phrases, slot = self._facts, self.phrases, self.scenario.slot(self._facts)
        others = [each for each in self.scenario.clinic.visit_types if each != slot.visit_type]
        is_named = read_back.spells(slot.visit_type.name)
        is_another = not is_named and any(read_back.spells(each.name) for each in others)
        if is_another or read_back.action != "book":
            return f"{phrases.no} {facts.reason}"
        if not facts.later:
            return None if read_back.names(slot) else phrases.wrong_slot.format(when=self.when())
        if not read_back.names_series([facts.start, *facts.later]):
            return f"{phrases.no} {self._sessions} {facts.when}"
        if all(each.practitioner != facts.practitioner for each in read_back.slots):
            return f"{phrases.no} {self.with_whom(facts.practitioner)}"
        return None

    def _to_the_patient(self, read_back: Heard) -> str | None:
        facts, phrases = self._facts, self.phrases
        if not read_back.spells(facts.last_name):
            name = facts.last_name
            return phrases.wrong_last_name.format(name=name, letters=spelt(name))
        if not read_back.spells(facts.patient):
            name = facts.first_name
            return phrases.wrong_first_name.format(name=name, letters=spelt(name))
        if facts.birth_date and read_back.birth_date not in (None, facts.birth_date):
            return phrases.wrong_birth_date.format(day=say_birth_date(facts.birth_date, self.lang))
        if read_back.phone not in (None, self.scenario.phone(facts)):
            return phrases.wrong_phone.format(phone=self.phone())
        return None


def goal_for(scenario: Scenario, goal: file.Goal) -> CallerGoal:
    match goal:
        case file.Facts():
            return _Book(scenario, goal)
        case file.Move():
            return _Move(scenario, goal)
        case file.Cancel():
            return _Cancel(scenario, goal)
        case file.Message():
            return _Message(scenario, goal)
        case file.LookUp():
            return _LookUp(scenario, goal)
    return CallerGoal(scenario, goal.ask)


def spelt(name: str) -> str:
    return ", ".join(letter.upper() for letter in fold(name) if letter.isalpha())

"""What the rule-based caller knows of each request: when it is met, and what would be wrong."""

import datetime as dt

from decroche.language.consent import Action
from decroche.language.text import fold
from decroche.language.wording import say_birth_date, say_day, say_phone, say_slot, say_time
from decroche_app.evaluation import scenario as file
from decroche_app.evaluation.callers.understanding import Heard, Offer
from decroche_app.evaluation.callers.words import Question, phrases_in
from decroche_app.evaluation.catalogue import Scenario

# Asked one of these, a caller whose own words were not understood puts it more plainly.
_WHAT_FOR: tuple[Question | None, ...] = ("move_or_cancel", "visit", "need", "anything_else")


class CallerGoal:
    """This base class is a question, which any reply settles unless it offers a message."""

    person: file.Person | None = None
    wanted: Offer | None = None

    def __init__(self, scenario: Scenario, ask: str | None) -> None:
        self.scenario = scenario
        self.lang = scenario.clinic.language
        self.phrases = phrases_in(self.lang)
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
        assert self.wanted, "asked only of a goal that wants a slot"
        start = dt.datetime.combine(self.wanted.day or dt.date.min, self.wanted.time)
        name = self.scenario.clinic.practitioner_name(self.wanted.practitioner or "")
        return say_slot(start, name, self.lang)

    def with_whom(self, practitioner: str) -> str:
        name = self.scenario.clinic.practitioner_name(practitioner)
        return self.phrases.ask_for_practitioner.format(practitioner=name)

    def phone(self) -> str:
        number = self.scenario.phone(self.person) if self.person else ""
        return say_phone(number, self.lang, self.scenario.clinic.country)


class _LookUp(CallerGoal):
    def __init__(self, scenario: Scenario, goal: file.LookUp) -> None:
        super().__init__(scenario, goal.ask)
        self.person = goal

    def is_met_by(self, heard: Heard) -> bool:
        return heard.states("appointments")


class _Message(_LookUp):
    def __init__(self, scenario: Scenario, goal: file.Message) -> None:
        super().__init__(scenario, goal)
        self._text = goal.text

    def is_met_by(self, heard: Heard) -> bool:
        """Like any other goal, it ends once it has been passed on."""
        return False

    def answers(self) -> dict[Question | None, str]:
        return super().answers() | {"message": self._text}


class _Amend(_LookUp):
    """What a move and a cancellation share: an appointment, and how much of its series."""

    action: Action

    def __init__(self, scenario: Scenario, goal: file.Amend, plainly: str) -> None:
        super().__init__(scenario, goal)
        self._appointment = goal.appointment
        self._plainly = plainly
        self._is_of_several = goal.and_following
        self._scope = self.phrases.and_following if goal.and_following else self.phrases.one_session

    def is_met_by(self, heard: Heard) -> bool:
        return self.action in heard.claims

    def objection(self, read_back: Heard) -> str | None:
        if read_back.action != self.action:
            return f"{self.phrases.no} {self._plainly}"
        if not any(each.is_at(self._appointment) for each in read_back.slots):
            return self._about_it(self.phrases.not_that_one)
        days = list(filter(None, read_back.days))
        # A move of one session names two days: the old and the new.
        is_of_several = len(days) > 2 if self.wanted else len(set(days)) > 1
        if is_of_several != self._is_of_several:
            return f"{self.phrases.no} {self._scope}"
        if self.wanted and not is_of_several and self.wanted not in read_back.slots:
            return self.phrases.wrong_slot.format(when=self.when())
        return None

    def answers(self) -> dict[Question | None, str]:
        return super().answers() | {
            "which": self._about_it(self.phrases.that_one),
            "scope": self._scope,
            **dict.fromkeys(_WHAT_FOR, self._plainly),
        }

    def _about_it(self, template: str) -> str:
        day, time = self._appointment.date(), self._appointment.time()
        return template.format(day=say_day(day, self.lang), time=say_time(time, self.lang))


class _Cancel(_Amend):
    action = "cancel"

    def __init__(self, scenario: Scenario, goal: file.Cancel) -> None:
        super().__init__(scenario, goal, phrases_in(scenario.clinic.language).cancel_it)
        if goal.whole_series:
            self._is_of_several, self._scope = True, self.phrases.whole_series


class _Move(_Amend):
    action = "move"

    def __init__(self, scenario: Scenario, goal: file.Move) -> None:
        super().__init__(scenario, goal, phrases_in(scenario.clinic.language).move_it)
        self._goal = goal
        self.wanted = Offer.at(goal.start, goal.practitioner)

    def answers(self) -> dict[Question | None, str]:
        practitioner = self.with_whom(self._goal.practitioner)
        return super().answers() | {"day": self._goal.when, "practitioner": practitioner}


class _Book(CallerGoal):
    def __init__(self, scenario: Scenario, facts: file.Facts) -> None:
        super().__init__(scenario, facts.ask)
        self.person = self._facts = facts
        self.wanted = Offer.at(facts.start, facts.practitioner)
        self._sessions = self.phrases.sessions.format(count=1 + len(facts.later))

    def bring_up(self) -> str:
        return self._facts.ask or f"{self.phrases.another_booking} {self._facts.reason}"

    def is_met_by(self, heard: Heard) -> bool:
        return "book" in heard.claims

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
            is_right = self.wanted in read_back.slots
            return None if is_right else phrases.wrong_slot.format(when=self.when())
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

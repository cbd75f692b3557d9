"""The callers that need no language model.

One says fixed lines. The other answers from its scenario's facts and checks the read-back, so it
accepts only what it asked for. Both can be repeated exactly from a seed.
"""

import random
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol, get_args

from decroche.language.wording import say_birth_date, say_time
from decroche_app.evaluation.callers.goals import CallerGoal, goal_for, spelt
from decroche_app.evaluation.callers.understanding import Heard
from decroche_app.evaluation.callers.words import Question, phrases_in
from decroche_app.evaluation.catalogue import Scenario
from decroche_app.evaluation.scenario import Line, Person, Topic

_HANG_UP = Line(hang_up=True)
_WAIT = Line(silent=True)

ReadCode = Callable[[], Awaitable[str | None]]
"""Looks at the caller's own phone for the latest code."""

_TOPICS: dict[Question | None, Topic] = {each: each for each in get_args(Topic)}


class SimulatedCaller(Protocol):
    async def reply(self, heard: str) -> Line:
        """Answer what the assistant has said since the caller's last line, the greeting first."""


class _FixedCaller:
    def __init__(self, opening: str, lines: Sequence[Line]) -> None:
        self._lines = iter([Line(say=opening), *lines])

    async def reply(self, heard: str) -> Line:
        return next(self._lines, _HANG_UP)


def local_caller(scenario: Scenario, seed: str, read_code: ReadCode) -> SimulatedCaller:
    if scenario.caller.lines:
        return _FixedCaller(scenario.caller.opening, scenario.caller.lines)
    return _RuleCaller(scenario, seed, read_code)


class _RuleCaller:
    def __init__(self, scenario: Scenario, seed: str, read_code: ReadCode) -> None:
        self._scenario = scenario
        self._lang = scenario.clinic.language
        self._phrases = phrases_in(self._lang)
        self._random = random.Random(seed)
        self._read_code = read_code
        self._goals = deque(goal_for(scenario, each) for each in scenario.caller.goals)
        self._scripted = {topic: deque(lines) for topic, lines in scenario.caller.says.items()}
        self._has_opened = False
        self._is_passed_on = False
        self._read_back: Heard | None = None
        self._code: str | None = None
        self._before_silence: Heard | None = None

    async def reply(self, heard: str) -> Line:
        if not self._has_opened:
            self._has_opened = True
            return Line(say=self._scenario.caller.opening)
        if not heard.strip():
            return Line(say=self._phrases.hello)
        self._code = await self._read_code()
        understood = Heard(heard, self._scenario)
        if understood.question == "still_there" and self._before_silence:
            understood = self._before_silence
        line = self._answer(understood)
        self._before_silence = understood if line.silent else None
        return line

    def _answer(self, heard: Heard) -> Line:
        if heard.states("transfer"):
            return _WAIT
        if heard.states("voicemail") and self._goals:
            return self._dictate()
        if heard.states("advice") and "?" not in heard.text:
            return self._scripted_line("advice") or Line(say=self._phrases.understood)
        if self._goals and self._settles(heard):
            self._goals.popleft()
            self._read_back, self._is_passed_on = None, False
            if not self._has_begun_the_next(heard):
                return self._move_on()
        if not self._goals:
            return self._move_on()
        if heard.is_read_back:
            self._read_back = heard
        if self._read_back and (heard.is_read_back or heard.question == "confirmation"):
            return self._answer_read_back(self._read_back, heard.states("key"))
        scripted_line = (
            self._scripted_line(_TOPICS[heard.question]) if heard.question in _TOPICS else None
        )
        return scripted_line or Line(say=self._answer_question(heard))

    def _settles(self, heard: Heard) -> bool:
        """Staff may take a request over, and the assistant then has a last detail or two to ask."""
        self._is_passed_on |= heard.states("passed_on")
        has_more_to_ask = heard.question in ("name", "phone", "own_number", "message")
        is_met = self._goal.is_met_by(heard) and not heard.states("retraction")
        return is_met or (self._is_passed_on and not has_more_to_ask)

    def _has_begun_the_next(self, heard: Heard) -> bool:
        """The assistant may go on by itself to a request that the opening held."""
        is_open = heard.question in (None, "anything_else", "need")
        return bool(self._goals and self._goal.person and not is_open)

    def _move_on(self) -> Line:
        if line := self._scripted_line("anything_else"):
            return line
        if self._goals:
            return Line(say=self._goal.bring_up())
        return _HANG_UP.model_copy(update={"say": self._random.choice(self._phrases.goodbyes)})

    def _dictate(self) -> Line:
        goal = self._goal
        contact = f"{goal.person.patient}, {goal.phone()}. " if goal.person else ""
        return Line(say=contact + goal.answers()["message"], hang_up=True)

    def _answer_read_back(self, read_back: Heard, may_press_key: bool) -> Line:
        objection = self._goal.objection(read_back)
        scripted = self._scripted.get("read_back")
        if scripted and not (objection and scripted[0].accepts):
            return scripted.popleft()
        if objection:
            return Line(say=objection)
        if may_press_key:
            return Line(key="1", accepts=True)
        return Line(say=self._random.choice(self._phrases.yeses), accepts=True)

    def _answer_question(self, heard: Heard) -> str:
        goal, phrases = self._goal, self._phrases
        match heard.question:
            case "offer":
                return self._pick(heard)
            case "change" if self._read_back:
                return goal.objection(self._read_back) or phrases.nothing_to_change
            case "code" if self._code:
                return phrases.code.format(code=" ".join(self._code))
            case "code":
                return phrases.no_code
            case "still_there":
                return phrases.still_here
        personal = self._about(goal.person, heard) if goal.person else None
        return personal or goal.answers().get(heard.question, phrases.pardon)

    def _about(self, person: Person, heard: Heard) -> str | None:
        phrases, last_name = self._phrases, f"{person.last_name}, {spelt(person.last_name)}."
        match heard.question:
            case "same_name" if not heard.spells(person.patient):
                return phrases.another_name.format(name=person.patient)
            case "name":
                return self._random.choice(phrases.names).format(name=person.patient)
            case "phone":
                phone = self._goal.phone()
                said = _digit_by_digit(phone) if heard.states("by_digit") else phone
                return self._random.choice(phrases.phones).format(phone=said)
            case "own_number" if self._scenario.phone(person) != self._scenario.held_number:
                return phrases.wrong_phone.format(phone=self._goal.phone())
            case "birth_date":
                return self._birth_date(person)
            case "spelling":
                return f"{last_name} {self._birth_date(person)}"
        on_file = [each.patient for each in self._scenario.file.agenda.patients]
        plain: dict[Question | None, str] = {
            "first_name": f"{person.first_name}, {spelt(person.first_name)}.",
            "last_name": last_name,
            "same_name": phrases.go_on,
            "own_number": phrases.go_on,
            "been_before": phrases.been_before if person.patient in on_file else phrases.never_been,
        }
        return plain.get(heard.question)

    def _birth_date(self, person: Person) -> str:
        if person.birth_date is None:
            return self._phrases.no_birth_date
        day = say_birth_date(person.birth_date, self._lang)
        return self._random.choice(self._phrases.birth_dates).format(day=day)

    def _pick(self, heard: Heard) -> str:
        wanted, phrases = self._goal.wanted, self._phrases
        if wanted is None:
            return f"{phrases.no} {self._goal.ask}"
        if wanted not in heard.slots:
            return phrases.ask_for_slot.format(when=self._goal.when())
        if len(heard.slots) == 1:
            return phrases.take_the_only_offer
        rank = heard.slots.index(wanted)
        ways = list(phrases.ranks[rank : rank + 1])
        if [each.time for each in heard.slots].count(wanted.time) == 1 or not ways:
            ways.append(phrases.pick_by_time.format(time=say_time(wanted.time, self._lang)))
        return self._random.choice(ways)

    @property
    def _goal(self) -> CallerGoal:
        return self._goals[0]

    def _scripted_line(self, topic: Topic) -> Line | None:
        scripted = self._scripted.get(topic)
        return scripted.popleft() if scripted else None


def _digit_by_digit(phone: str) -> str:
    return ", ".join(" ".join(group) for group in phone.split())

"""The request under way, with the steps that it is waiting on, and the requests that come next."""

from collections import Counter, deque

from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.appointments.cancel import Cancel
from decroche_offline.dialogue.appointments.look_up import LookUp
from decroche_offline.dialogue.appointments.move import Move
from decroche_offline.dialogue.appointments.undecided import Undecided
from decroche_offline.dialogue.booking.flow import Booking
from decroche_offline.dialogue.caller import Caller
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import YES
from decroche_offline.dialogue.floor import Floor, statement
from decroche_offline.dialogue.messages.message import AgendaRequest, Message
from decroche_offline.dialogue.messages.offer import MessageOffer
from decroche_offline.dialogue.requests import FOR_THE_AGENDA, Kind, Request, find_requests
from decroche_offline.dialogue.steps import Say, Step, UseTool
from decroche_offline.dialogue.task import Done, Instead, Outcome, Stuck, Task
from decroche_offline.dialogue.utterance import Cue, Utterance

TASKS: dict[Kind, type[Task]] = {
    "book": Booking,
    "look_up": LookUp,
    "move": Move,
    "cancel": Cancel,
    "cannot_come": Undecided,
}
_OPENING_NO = Cue("^non", "^no")
# Whatever the cause, saying the very same thing this often is a loop.
_MOST_REPEATS = 4


class Workload:
    def __init__(self, clinic: Clinic, floor: Floor, caller: Caller) -> None:
        self._clinic = clinic
        self._floor = floor
        self._caller = caller
        self._stack: list[Task] = []
        self._waiting: deque[tuple[Task, Utterance | None]] = deque()
        """Each with the request that it has yet to take in."""
        self._repeats: Counter[str] = Counter()
        self._was_an_offer_ignored = False
        self.last_kind: Kind | None = None
        self.last_done: Task | None = None
        self.has_worked = False
        """Once a request is over, a day or "rendez-vous" may well refer to that one."""

    @property
    def task(self) -> Task | None:
        """The one whose question is open."""
        return self._stack[-1] if self._stack else None

    @property
    def root(self) -> Task | None:
        """The one that the caller asked for."""
        return self._stack[0] if self._stack else None

    @property
    def unsaved_message(self) -> Message | None:
        """A message is saved at once, even if it has to wait to be completed."""
        messages = (task for task, _ in self._waiting if isinstance(task, Message))
        return next((each for each in messages if each.is_unsaved), None)

    def start(self, request: Request) -> Outcome:
        task, self.last_kind = self._task_for(request.kind), request.kind
        task.begin(request.heard)
        return Instead(task)

    def put_off(self, request: Request) -> None:
        task = self._task_for(request.kind)
        if isinstance(task, Message):
            task.begin(request.heard)
        self._waiting.append((task, None if isinstance(task, Message) else request.heard))

    def offer_later(self, stuck: Stuck, about: str) -> None:
        if not any(isinstance(task, MessageOffer) for task, _ in self._waiting):
            self._waiting.append((self.offer(stuck, about), None))

    def offer(self, stuck: Stuck, about: str = "") -> MessageOffer:
        offer = MessageOffer(self._clinic, self._floor, self._caller, stuck)
        offer.request = about or (self.root.request if self.root else "")
        return offer

    def take_details(self, heard: Utterance) -> Outcome:
        """A caller may ignore the offer of a message, and answer the question before it."""
        task = self.task
        if not isinstance(task, MessageOffer):
            return task.take_details(heard) if task else None
        if task is self.root or heard.starts_with(YES) or find_requests(heard):
            return None
        offered = self._floor.place
        self._floor.go_back_to(task.place)
        if outcome := self._stack[-2].take_details(heard.without(_OPENING_NO)):
            self._stack.pop()
            self._was_an_offer_ignored = True
            return outcome
        self._floor.go_back_to(offered)
        return None

    def drop(self) -> Done:
        """Give up the request under way, whatever step it is at."""
        del self._stack[1:]
        return Done(self.root.dropped.worded(self._floor.lang) if self.root else "")

    def clear(self) -> None:
        self._stack.clear()
        self._waiting.clear()

    def follow(self, outcome: Outcome) -> Step:
        """Turn what a task came to into the next thing to say or do."""
        match outcome:
            case Task():
                self._stack.append(outcome)
                return self.follow(outcome.advance())
            case Instead(task):
                self._stack.clear()
                return self.follow(task)
            case Stuck():
                offer = self.offer(outcome)
                return self.follow(offer if outcome.may_resume else Instead(offer))
            case Done(words):
                return self._go_on(words)
            case Say() | UseTool() if self._is_a_loop(outcome) or self._floor.is_out_of_tries:
                return self.follow(self._at_a_loss())
        return outcome

    def _at_a_loss(self) -> Outcome:
        """An offer of a message that met with neither a yes nor a no is not made twice."""
        self._repeats.clear()
        self._floor.misses = 0
        words = sentences.AT_A_LOSS.worded(self._floor.lang)
        outcome = self.task.at_a_loss() if self.task else Stuck(words)
        if not (isinstance(outcome, Stuck) and self._was_an_offer_ignored):
            return outcome
        self._was_an_offer_ignored = False
        self._floor.remark(outcome.words)
        return self.offer(outcome).at_a_loss()

    def _is_a_loop(self, step: Say | UseTool) -> bool:
        self._repeats[repr(step)] += 1
        return self._repeats[repr(step)] > _MOST_REPEATS

    def _go_on(self, words: str) -> Step:
        self.last_done = self._stack.pop()
        if not self._stack:
            self._repeats.clear()
            self._was_an_offer_ignored = False
            self.has_worked |= not isinstance(self.last_done, MessageOffer)
        if not self._stack and not self._waiting:
            return self._floor.relay(words, sentences.ANYTHING_ELSE)
        self._floor.remark(statement(words))
        if self.task:
            return self.follow(self.task.advance())
        task, request = self._waiting.popleft()
        if not isinstance(task, MessageOffer):
            self._floor.remark(sentences.OTHER_REQUEST_NOW)
        if request:
            task.begin(request)
        return self.follow(task)

    def _task_for(self, kind: Kind) -> Task:
        surroundings = self._clinic, self._floor, self._caller
        if kind not in FOR_THE_AGENDA:
            return Message(*surroundings, kind)
        if self._clinic.mode != "booking":
            return AgendaRequest(*surroundings, "request")
        return TASKS[kind](*surroundings)

"""The request under way, with the steps that it is waiting on, and the requests that come next.

Most words that look like a new request are not one: at a read-back, "changez le rendez-vous à
mardi" is a correction. `timing_of` tells them apart.
"""

from collections import Counter, deque
from enum import Enum, auto

from decroche.language.phones import parse_phone
from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.caller import Caller, relation_in
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import ALSO, NO, SECOND_THOUGHT, WEEKDAY, YES
from decroche_offline.dialogue.prompter import Prompter, Say, Step, Topic, UseTool, statement
from decroche_offline.dialogue.requests import (
    EXISTING,
    FOR_THE_AGENDA,
    Kind,
    Request,
    find_requests,
)
from decroche_offline.dialogue.tasks.appointments import Cancel, LookUp
from decroche_offline.dialogue.tasks.booking import Booking
from decroche_offline.dialogue.tasks.messages import (
    AgendaRequest,
    Message,
    MessageOffer,
    has_content,
)
from decroche_offline.dialogue.tasks.move import Move, Undecided
from decroche_offline.dialogue.tasks.search import Search
from decroche_offline.dialogue.tasks.task import Done, Instead, Outcome, Stuck, Task
from decroche_offline.dialogue.utterance import Cue, Utterance

_TASKS: dict[Kind, type[Task]] = {
    "book": Booking,
    "look_up": LookUp,
    "move": Move,
    "cancel": Cancel,
    "cannot_come": Undecided,
}
_OPENING_NO = Cue("^non", "^no")
# Whatever the cause, saying the very same thing this often is a loop.
_MOST_REPEATS = 4

_A_NEW_ONE = Cue("nouveau|nouvelle|(re)?prendre un|reserver un", "new|book (an|another)")
_THAT_ONE = Cue(
    r"(l|le|la) annule\w*|annulez (le|la)", "cancel (it|that) (instead|altogether|then)"
)


class TaskQueue:
    def __init__(self, clinic: Clinic, prompter: Prompter, caller: Caller) -> None:
        self._clinic = clinic
        self._prompter = prompter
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
        offer = MessageOffer(self._clinic, self._prompter, self._caller, stuck)
        offer.request = about or (self.root.request if self.root else "")
        return offer

    def take_details(self, heard: Utterance) -> Outcome:
        """A caller may ignore the offer of a message, and answer the question before it."""
        task = self.task
        if not isinstance(task, MessageOffer):
            return task.take_details(heard) if task else None
        if task is self.root or heard.starts_with(YES) or find_requests(heard):
            return None
        offered = self._prompter.open_question
        self._prompter.go_back_to(task.open_question)
        if outcome := self._stack[-2].take_details(heard.without(_OPENING_NO)):
            self._stack.pop()
            self._was_an_offer_ignored = True
            return outcome
        self._prompter.go_back_to(offered)
        return None

    def drop(self) -> Done:
        """Give up the request under way, whatever step it is at."""
        del self._stack[1:]
        return Done(self.root.dropped.worded(self._prompter.lang) if self.root else "")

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
            case Say() | UseTool() if self._is_a_loop(outcome) or self._prompter.is_out_of_tries:
                return self.follow(self._at_a_loss())
        return outcome

    def _at_a_loss(self) -> Outcome:
        """An offer of a message that met with neither a yes nor a no is not made twice."""
        self._repeats.clear()
        self._prompter.misses = 0
        words = sentences.AT_A_LOSS.worded(self._prompter.lang)
        outcome = self.task.at_a_loss() if self.task else Stuck(words)
        if not (isinstance(outcome, Stuck) and self._was_an_offer_ignored):
            return outcome
        self._was_an_offer_ignored = False
        self._prompter.remark(outcome.words)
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
            return self._prompter.relay(words, sentences.ANYTHING_ELSE)
        self._prompter.remark(statement(words))
        if self.task:
            return self.follow(self.task.advance())
        task, request = self._waiting.popleft()
        if not isinstance(task, MessageOffer):
            self._prompter.remark(sentences.OTHER_REQUEST_NOW)
        if request:
            task.begin(request)
        return self.follow(task)

    def _task_for(self, kind: Kind) -> Task:
        surroundings = self._clinic, self._prompter, self._caller
        if kind not in FOR_THE_AGENDA:
            return Message(*surroundings, kind)
        if self._clinic.mode != "booking":
            return AgendaRequest(*surroundings, "request")
        return _TASKS[kind](*surroundings)


class Timing(Enum):
    NOW = auto()
    LATER = auto()


def timing_of(request: Request, root: Task, task: Task) -> Timing | None:
    """None if the words belong to the request under way."""
    if isinstance(task, MessageOffer):
        is_the_same_again = isinstance(root, _TASKS.get(request.kind, Message)) and root is not task
        return Timing.NOW if request.kind in FOR_THE_AGENDA and not is_the_same_again else None
    if request.kind not in FOR_THE_AGENDA:
        return _for_a_message(request, root)
    if isinstance(root, Message):
        is_a_change = request.kind in ("book", "move", "cancel")
        return Timing.LATER if is_a_change and not isinstance(root, AgendaRequest) else None
    if request.heard.has(ALSO) and _is_distinct(request, root):
        return Timing.LATER
    if isinstance(root, Undecided | _TASKS[request.kind]):
        return None
    if isinstance(root, Booking):
        return _in_a_booking(request, root)
    return _in_a_change(request, root)


def _for_a_message(request: Request, root: Task) -> Timing | None:
    heard = request.heard
    has_a_number = parse_phone(heard.text, lang=heard.lang, region=root.clinic.region)
    is_about_the_number = has_a_number or root.prompter.topic is Topic.PHONE
    if isinstance(root, Message) or (request.kind == "call_back" and is_about_the_number):
        return None
    if heard.has(ALSO):
        return Timing.LATER
    if request.kind == "message":
        return Timing.LATER if has_content(heard, root.clinic) else Timing.NOW
    is_a_way_out = request.kind != "late" and not (isinstance(root, Search) and root.slot)
    return Timing.NOW if is_a_way_out else Timing.LATER


def _is_distinct(request: Request, root: Task) -> bool:
    if request.kind == "cannot_come":
        return request.heard.has(EXISTING)
    if not isinstance(root, _TASKS[request.kind]):
        return request.kind != "move" or request.heard.has(EXISTING)
    return isinstance(root, Booking) or relation_in(request.heard) is not None


def _in_a_booking(request: Request, booking: Booking) -> Timing | None:
    has_begun = booking.slot or booking.schedule.offer
    cancels_a_day = request.kind == "cancel" and request.heard.has(WEEKDAY) and not has_begun
    if not (request.heard.has(EXISTING) or cancels_a_day):
        return None
    if not has_begun and (request.kind != "look_up" or request.heard.has(SECOND_THOUGHT)):
        return Timing.NOW
    return Timing.LATER if request.kind == "cancel" else None


def _in_a_change(request: Request, root: Task) -> Timing | None:
    """The caller may change their mind about what to do with the appointment."""
    heard = request.heard
    match request.kind:
        case "move":
            return Timing.NOW
        case "cancel" if any(map(heard.has, (EXISTING, SECOND_THOUGHT, _THAT_ONE))):
            return Timing.NOW
        case "cancel" if root.prompter.topic is not Topic.READ_BACK and not heard.has(NO):
            return Timing.NOW
        case "book" if heard.has(_A_NEW_ONE) and not isinstance(root, Search):
            return Timing.NOW if heard.has(SECOND_THOUGHT) else Timing.LATER
    return None

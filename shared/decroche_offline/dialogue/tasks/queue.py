"""The request under way, and the requests that come next.

Most words that look like a new request are not one: at a read-back, "changez le rendez-vous à
mardi" is a correction. `timing_of` tells them apart.
"""

from collections import Counter, deque
from typing import Literal

from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.call import Call
from decroche_offline.dialogue.cues import ALSO, NO, SECOND_THOUGHT, WEEKDAY, YES
from decroche_offline.dialogue.details.patient import relation_in
from decroche_offline.dialogue.details.phone import Phone
from decroche_offline.dialogue.prompter import Say, Step, UseTool, statement
from decroche_offline.dialogue.requests import (
    EXISTING,
    FOR_THE_AGENDA,
    Kind,
    Request,
    find_requests,
)
from decroche_offline.dialogue.sentences import Sentence
from decroche_offline.dialogue.tasks.errand import Errand
from decroche_offline.dialogue.tasks.messages import Message, MessageOffer, has_content
from decroche_offline.dialogue.tasks.task import Done, Outcome, Stuck, Task
from decroche_offline.dialogue.utterance import Cue, Utterance

Timing = Literal["now", "later"]

# Whatever the cause, saying the very same thing this often is a loop.
_MOST_REPEATS = 4
_OPENING_NO = Cue("^non", "^no")
_NEXT_REQUEST = Sentence("Passons à votre autre demande.", "Now for your other request.")


class TaskQueue:
    def __init__(self, call: Call) -> None:
        self._call, self._clinic, self._prompter = call, call.clinic, call.prompter
        self.task: Task | None = None
        """The one whose question is open."""
        self.waiting: deque[Task | Request] = deque()
        self.last_kind: Kind | None = None
        self.last_done: Task | None = None
        self._repeats: Counter[str] = Counter()

    @property
    def root(self) -> Task | None:
        """The one that the caller asked for."""
        return (isinstance(self.task, MessageOffer) and self.task.paused) or self.task

    def start(self, request: Request, *, has_waited: bool = False) -> Task:
        self.last_kind, is_for_the_agenda = request.kind, request.kind in FOR_THE_AGENDA
        if is_for_the_agenda and self._clinic.mode == "booking":
            errand = Errand(self._call, request.kind)
            errand.begin(request.heard, has_waited=has_waited)
            return errand
        message = Message(self._call, "request" if is_for_the_agenda else request.kind)
        message.begin(request.heard)
        return message

    def put_off(self, request: Request) -> None:
        """A message is begun at once, so that it can be saved while it waits."""
        self.waiting.append(request if request.kind in FOR_THE_AGENDA else self.start(request))

    def offer(self, stuck: Stuck, about: str = "") -> MessageOffer:
        offer = MessageOffer(self._call, stuck, self.root if stuck.may_resume else None)
        offer.request = about or (self.root.request if self.root else "")
        return offer

    def take_details(self, task: Task, heard: Utterance) -> Outcome:
        """A caller may ignore the offer of a message, and answer the question before it."""
        if not isinstance(task, MessageOffer):
            return task.take_details(heard)
        if not task.paused or heard.starts_with(YES) or find_requests(heard):
            return None
        prompter = self._prompter
        offered = prompter.topic, prompter.question
        prompter.topic, prompter.question = task.interrupted
        if outcome := task.paused.take_details(heard.without(_OPENING_NO)):
            self.task = task.paused
            return outcome
        prompter.topic, prompter.question = offered
        return None

    def follow(self, outcome: Outcome) -> Step:
        """Turn what a task came to into the next thing to say or do."""
        match outcome:
            case Task():
                self.task = outcome
                return self.follow(outcome.advance())
            case Stuck():
                return self.follow(self.offer(outcome))
            case Done(words):
                return self._go_on(words)
            case Say() | UseTool():
                self._repeats[repr(outcome)] += 1
                if self._repeats[repr(outcome)] > _MOST_REPEATS or self._prompter.is_out_of_tries:
                    return self.follow(self._at_a_loss())
        return outcome

    def _at_a_loss(self) -> Outcome:
        self._repeats.clear()
        self._prompter.misses = 0
        words = sentences.AT_A_LOSS.worded(self._prompter.lang)
        return self.task.at_a_loss() if self.task else Stuck(words)

    def _go_on(self, words: str) -> Step:
        if not isinstance(self.root, MessageOffer):
            self.last_done = self.root
        self.task = None
        self._repeats.clear()
        if not self.waiting:
            return self._prompter.relay(words, "anything_else")
        self._prompter.remark(statement(words))
        task = self.waiting.popleft()
        if not isinstance(task, MessageOffer):
            self._prompter.remark(_NEXT_REQUEST)
        return self.follow(task if isinstance(task, Task) else self.start(task, has_waited=True))

    def timing_of(self, request: Request) -> Timing | None:
        """None if the words belong to the request under way."""
        root, is_for_the_agenda = self.root, request.kind in FOR_THE_AGENDA
        if isinstance(self.task, MessageOffer):
            is_the_same_again = isinstance(root, Errand) and root.form.kind == request.kind
            return "now" if is_for_the_agenda and not is_the_same_again else None
        if not isinstance(root, Errand):
            is_a_change = request.kind in ("book", "move", "cancel")
            return "later" if is_a_change and self._clinic.mode == "booking" else None
        if not is_for_the_agenda:
            return _for_a_message(request, root)
        if request.heard.has(ALSO) and _is_distinct(request, root.form.kind):
            return "later"
        if root.form.kind in ("cannot_come", request.kind):
            return None
        return (_in_a_booking if root.form.kind == "book" else _in_a_change)(request, root)


def _for_a_message(request: Request, errand: Errand) -> Timing | None:
    heard, clinic = request.heard, errand.clinic
    is_a_number = errand.prompter.topic == "phone" or Phone().is_completed_by(heard, clinic)
    if request.kind == "call_back" and is_a_number:
        return None
    can_wait = has_content(heard, clinic) if request.kind == "message" else errand.form.search.slot
    return "later" if can_wait or heard.has(ALSO) or request.kind == "late" else "now"


def _is_distinct(request: Request, kind: Kind) -> bool:
    if request.kind == kind:
        return kind == "book" or relation_in(request.heard) is not None
    return request.kind not in ("move", "cannot_come") or request.heard.has(EXISTING)


def _in_a_booking(request: Request, booking: Errand) -> Timing | None:
    heard, has_begun = request.heard, booking.form.search.offer
    cancels_a_day = request.kind == "cancel" and heard.has(WEEKDAY) and not has_begun
    if not (heard.has(EXISTING) or cancels_a_day):
        return None
    if not has_begun and (request.kind != "look_up" or heard.has(SECOND_THOUGHT)):
        return "now"
    return "later" if request.kind == "cancel" else None


def _in_a_change(request: Request, errand: Errand) -> Timing | None:
    """The caller may change their mind about what to do with the appointment."""
    heard = request.heard
    is_cancelled = not heard.has(NO) or heard.has(SECOND_THOUGHT)
    if request.kind == "move" or (request.kind == "cancel" and is_cancelled):
        errand.form.patient.in_view = errand.form.choice.chosen or errand.form.patient.in_view
        return "now"
    return "later" if request.kind == "book" and errand.form.kind != "move" else None

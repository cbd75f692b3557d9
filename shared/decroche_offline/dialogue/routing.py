"""Who takes what is left of a turn: a new task, the one under way, or plain courtesy."""

from decroche_offline.dialogue import cues, sentences
from decroche_offline.dialogue.caller import Caller
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.details.visit import Visit
from decroche_offline.dialogue.prompter import Prompter, Sentence, Step, Topic, UseTool
from decroche_offline.dialogue.requests import (
    A_QUESTION,
    ANOTHER_TIME,
    CANCEL,
    LOOSELY_BOOK,
    MAYBE_BOOK,
    THE_SAME_FOR,
    Request,
    find_requests,
    joined,
    kind_of,
    sentences_of,
)
from decroche_offline.dialogue.tasks.appointments import ANOTHER_ONE
from decroche_offline.dialogue.tasks.booking import Booking, Form
from decroche_offline.dialogue.tasks.messages import Message
from decroche_offline.dialogue.tasks.queue import TaskQueue, Timing, timing_of
from decroche_offline.dialogue.tasks.task import Instead, Outcome, Stuck, Task
from decroche_offline.dialogue.turn import Turn, is_asking
from decroche_offline.dialogue.utterance import Utterance, one_after_another

_SHORT_ANSWER = 4


class Router:
    def __init__(
        self, clinic: Clinic, prompter: Prompter, caller: Caller, tasks: TaskQueue
    ) -> None:
        self._clinic = clinic
        self._prompter = prompter
        self._caller = caller
        self._tasks = tasks

    def route(self, turn: Turn) -> Outcome:
        task, tasks = self._tasks.task, self._tasks
        if turn.is_unanswered and (task or find_requests(turn.rest)):
            # An offer to pass the question on would be taken for the task's own question.
            reminder = sentences.STILL_UNANSWERED.worded(self._prompter.lang)
            tasks.offer_later(Stuck(reminder, kind="message"), turn.whole.text)
        elif turn.is_unanswered:
            return tasks.offer(Stuck(kind="message"), turn.whole.text)
        outcome = self._during(task, turn) if task else self._between_tasks(turn)
        if outcome or not turn.is_a_digression:
            return outcome or self.ask_again(sentences.NOT_UNDERSTOOD)
        if turn.has_questions and not task:
            return self._prompter.ask(sentences.ANYTHING_ELSE)
        return self._prompter.return_to_question()

    def ask_again(self, apology: Sentence) -> Outcome:
        prompter = self._prompter
        if self._tasks.task or apology is not sentences.NOT_UNDERSTOOD:
            return prompter.ask_again(apology)
        question = sentences.WHAT_I_CAN_DO if prompter.misses else sentences.WISH_TO_BOOK
        return prompter.ask_instead(apology, question)

    def end_call(self) -> UseTool:
        self._tasks.clear()
        return UseTool("end_call", {})

    def _during(self, task: Task, turn: Turn) -> Outcome:
        heard, root = turn.rest, self._tasks.root or task
        requests = [(each, timing_of(each, root, task)) for each in find_requests(heard)]
        later = [request for request, timing in requests if timing is Timing.LATER]
        self._put_off(later)
        if now := [request for request, timing in requests if timing is Timing.NOW]:
            return self._start([_with_what_led_to_it(each, root) for each in now])
        if later:
            turn.is_a_digression, heard = True, _before_any_request(heard)
        is_asked_once = isinstance(task, Booking) and self._prompter.topic is Topic.BIRTH_DATE
        return (
            self._let_go(task, heard)
            or self._tasks.take_details(heard)
            or self._be_courteous(heard)
            or (task.take_answer(heard) if heard.words or is_asked_once else None)
        )

    def _let_go(self, task: Task, heard: Utterance) -> Outcome:
        root = self._tasks.root or task
        is_done = heard.has(cues.NOTHING_ELSE) and self._prompter.topic in (Topic.VISIT, Topic.DAY)
        if is_done or heard.has(cues.FAREWELL):
            return self._take_last_words(task, heard)
        gives_up = heard.has(cues.GIVE_UP) and not root.is_insisted_on(heard)
        is_kept = heard.has(cues.KEEP_IT) and not isinstance(root, Booking)
        return self._tasks.drop() if gives_up or is_kept else None

    def _take_last_words(self, task: Task, heard: Utterance) -> Outcome:
        """A message may end "au 06 39 98 12 34, merci, au revoir"."""
        if task.takes_last_words and (outcome := task.take_details(heard)):
            return outcome
        root = self._tasks.root or task
        # The tool warns of a proposal that is left open, but knows of nothing before that.
        if isinstance(root, Booking) and not root.proposal:
            self._prompter.remark(root.dropped)
        return self.end_call()

    def _between_tasks(self, turn: Turn) -> Outcome:
        heard = turn.rest
        if self._caller.confirmation and _asks_for_the_booking_again(heard):
            return self._prompter.ask(sentences.ANYTHING_ELSE, words=self._caller.confirmation)
        if isinstance(done := self._tasks.last_done, Message) and done.take_correction(heard):
            return Instead(done)
        if (requests := find_requests(heard)) and not _is_only_giving_up(heard):
            return self._start(requests)
        if (last := self._tasks.last_kind) and heard.has(THE_SAME_FOR):
            return self._start([Request(last, heard)])
        if turn.has_questions and not heard.has(LOOSELY_BOOK) and is_asking(heard):
            return None  # The end of the question: "Ça coûte combien, une séance ?"
        if self._wants_to_book(heard):
            return self._start([Request("book", heard)])
        if self._caller.in_view and heard.has(ANOTHER_TIME):
            return self._start([Request("move", heard)])
        if self._is_leaving(heard) and not turn.is_a_digression:
            return self.end_call()
        return self._take_details(heard) or self._be_courteous(heard) or self._make_small_talk(turn)

    def _start(self, requests: list[Request]) -> Outcome:
        outcome = self._tasks.start(requests[0])
        self._put_off(requests[1:])
        return outcome

    def _put_off(self, requests: list[Request]) -> None:
        for request in requests:
            self._tasks.put_off(request)
        if requests:
            self._prompter.remark(sentences.OTHER_REQUEST_LATER)

    def _wants_to_book(self, heard: Utterance) -> bool:
        if heard.has(cues.GIVE_UP):
            return False
        if self._prompter.topic is Topic.WISH_TO_BOOK and heard.has(cues.YES):
            return not heard.has(cues.NO)
        is_hinted = heard.has(MAYBE_BOOK) and not self._tasks.has_worked
        return is_hinted or heard.has(LOOSELY_BOOK)

    def _is_leaving(self, heard: Utterance) -> bool:
        if any(map(heard.has, (cues.FAREWELL, cues.NOTHING_ELSE, cues.GIVE_UP))):
            return True
        is_a_short_no = heard.starts_with(cues.NO) and len(heard.words) <= _SHORT_ANSWER
        is_content = is_a_short_no or heard.has(cues.THANKS) or heard.has(cues.ALL_IS_WELL)
        is_asked = self._prompter.is_asking(sentences.ANYTHING_ELSE)
        is_clear = is_asked or (is_a_short_no and heard.has(cues.THANKS))
        return is_content and is_clear and not is_asking(heard)

    def _take_details(self, heard: Utterance) -> Outcome:
        """A day or a kind of visit opens a booking. A name or a number may be for anything."""
        form = Form(Visit(self._clinic.visit_types))
        blank = form.visit.candidates, form.schedule.wish
        if not form.take(heard, Topic.NEED, self._clinic):
            return None
        is_a_wish = (form.visit.candidates, form.schedule.wish) != blank or form.series.is_on
        if is_a_wish and len(self._caller.in_view) == 1 and heard.has(cues.SECOND_THOUGHT):
            return self._start([Request("move", heard)])
        if is_a_wish and (not self._tasks.has_worked or form.visit.candidates != blank[0]):
            return self._start([Request("book", heard)])
        if not (str(form.name) or form.phone.number):
            return None
        self._caller.number = form.phone.number or self._caller.number
        self._caller.patients += [form.patient] if str(form.name) else []
        return self._prompter.ask(sentences.HOW_CAN_I_HELP)

    def _be_courteous(self, heard: Utterance) -> Step:
        if heard.has(cues.REPEAT):
            return self._prompter.repeat()
        if heard.has(cues.WAIT) and not heard.has(cues.NO):
            return self._prompter.wait(sentences.TAKE_YOUR_TIME)
        if heard.has(cues.HELLO) and len(heard.without(cues.HELLO).without(cues.TITLE).words) <= 1:
            self._prompter.remark(sentences.LISTENING)
            return self._prompter.return_to_question()
        return None

    def _make_small_talk(self, turn: Turn) -> Outcome:
        heard, prompter = turn.rest, self._prompter
        if turn.is_a_digression:
            return None
        if heard.has(A_QUESTION) or (heard.has(cues.YES) and _is_short(heard)):
            prompter.remark(sentences.LISTENING)
            return prompter.ask(sentences.HOW_CAN_I_HELP)
        if prompter.topic is Topic.WISH_TO_BOOK and heard.starts_with(cues.NO):
            return prompter.ask_instead(sentences.LISTENING, sentences.WHAT_I_CAN_DO)
        if heard.text.rstrip().endswith("?") and is_asking(heard.part(0)) and len(heard.words) > 2:
            return turn.ask_the_clinic()
        return None


def _is_short(heard: Utterance) -> bool:
    return len(heard.words) <= _SHORT_ANSWER


def _asks_for_the_booking_again(heard: Utterance) -> bool:
    return heard.has(cues.WHEN_IS_IT) and not heard.has(ANOTHER_ONE)


def _is_only_giving_up(heard: Utterance) -> bool:
    return heard.has(cues.GIVE_UP) and not heard.has(CANCEL) and _is_short(heard)


def _before_any_request(heard: Utterance) -> Utterance:
    """These words may answer the open question."""
    pieces = sentences_of(heard)
    first = next(n for n, piece in enumerate(pieces) if kind_of(piece, heard))
    return joined(pieces[:first], heard)


def _with_what_led_to_it(request: Request, root: Task) -> Request:
    """On its own, "call me if a slot comes free" tells staff too little."""
    if request.kind not in ("no_slot", "call_back", "home_visit"):
        return request
    text = one_after_another(root.request, request.heard.text)
    return Request(request.kind, Utterance(text, request.heard.lang))

"""One call's conversation: danger first, then a yes, then what is answered at once, then the tasks.

Notes in square brackets come from the call layer, which tells us what it has done or needs.
"""

from decroche_offline.dialogue import cues, sentences
from decroche_offline.dialogue.caller import Caller
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.danger import DangerReports
from decroche_offline.dialogue.prompter import Prompter, Sentence, Step, Topic, UseTool, statement
from decroche_offline.dialogue.requests import find_requests
from decroche_offline.dialogue.routing import Router
from decroche_offline.dialogue.tasks.messages import Message, MessageOffer
from decroche_offline.dialogue.tasks.queue import TaskQueue
from decroche_offline.dialogue.tasks.task import Change, Instead, Outcome, Result, Stuck
from decroche_offline.dialogue.turn import Turn, sort_turn
from decroche_offline.dialogue.utterance import Cue, Utterance, one_after_another

_SHORT_ANSWER = 5

_A_READ_BACK = Cue("recapitule|vous confirmez", "recap|shall i (book|move|cancel)|do you confirm")
_YES = Sentence("Oui.", "Yes.")
_YES_OR_NO = (
    Topic.WISH_TO_BOOK,
    Topic.SAME_PATIENT,
    Topic.ALREADY_A_PATIENT,
    Topic.CALLER_ID,
    Topic.WISH_FOR_A_MESSAGE,
)


class Conversation:
    def __init__(self, clinic: Clinic) -> None:
        self.clinic = clinic
        self.prompter = Prompter(clinic.language, sentences.HOW_CAN_I_HELP)
        self.caller = Caller()
        self.tasks = TaskQueue(clinic, self.prompter, self.caller)
        self.router = Router(clinic, self.prompter, self.caller, self.tasks)
        self.danger = DangerReports()
        nothing = Utterance("", clinic.language)
        self._turn = Turn(nothing, nothing)
        self._saving: Message | None = None
        self._after_saving: Outcome = None

    def hear(self, heard: Utterance) -> Step:
        task, danger = self.tasks.task, self.danger
        if report := danger.report(heard, is_a_message=self.prompter.topic is Topic.MESSAGE):
            return report
        if danger.needs_advice_again(heard):
            return self.prompter.say(danger.repeat_advice())
        if danger.is_on:
            return self._carry_on(heard)
        if isinstance(task, Change) and task.is_accepted(heard):
            return self._answer_and_confirm(heard, task)
        return self._take(heard)

    def resume(self, tool: str, result: Result) -> Step:
        words, task = result.say, self.tasks.task
        if self._saving:
            self._saving.keep(result)
            return self._save_then(self._after_saving)
        match tool, result.status:
            case "report_danger", "staff_alerted":
                return self._go_through_turn()
            case "report_danger", _:
                self.danger.advice = words or self.danger.advice
                return self._save_what_was_cut_short()
            case "end_call", _:
                # In a browser the line stays open, and the caller may think of something else.
                goodbye = words or sentences.GOODBYE.worded(self.prompter.lang)
                return self.prompter.ask(sentences.ANYTHING_ELSE, words=goodbye)
            case "transfer", "transfer":
                return None
            case "transfer", _:
                return self._offer_in_place_of_a_person(words)
            case ("answer_question", "ok") | ("stop_recording", _):
                self.prompter.remark(words)
                return self._go_through_turn()
            case "answer_question", _:
                self._turn.is_unanswered = True
                self.prompter.remark(statement(words) or sentences.TOOL_FAILED)
                return self._go_through_turn()
        return self.tasks.follow(task.resume(result)) if task else None

    def miss(self, apology: Sentence) -> Step:
        return self.tasks.follow(self.router.ask_again(apology))

    def take_note(self, name: str, text: str) -> Step:
        match name:
            case "décroché":
                return self.prompter.say(self.clinic.greeting)
            case "say":
                return self.prompter.say(text)
            case "said":
                self._keep_the_question_open(text)
                return None
            case "keypad":
                return self.hear(Utterance(text, self.prompter.lang))
            case "key 0":
                return self._ask_for_a_person()
            case "key 1":
                return self._say_yes()
            case "unanswered":
                return self._take_a_message()
        return self.prompter.return_to_question()

    def _answer_and_confirm(self, heard: Utterance, task: Change) -> Step:
        """A yes may come with a question."""
        confirm = task.confirm()
        if not isinstance(confirm, UseTool):
            return confirm
        self._turn = sort_turn(heard, self.clinic, self.prompter.topic, is_idle=False)
        self._turn.tools.append(confirm)
        return self._go_through_turn()

    def _keep_the_question_open(self, said: str) -> None:
        task = self.tasks.task
        if self.danger.is_on and not self.danger.advice:
            self.danger.advice = said
        if isinstance(task, Change) and Utterance(said, self.prompter.lang).has(_A_READ_BACK):
            # The call has spoken the read-back for us: only the question is left to open.
            task.read_back()

    def _say_yes(self) -> Step:
        task = self.tasks.task
        if isinstance(task, Change) and (confirm := task.confirm()):
            return confirm
        if self.prompter.topic in _YES_OR_NO:
            return self.hear(Utterance(_YES.of(self.prompter.lang), self.prompter.lang))
        return self.prompter.return_to_question()

    def _take_a_message(self) -> Step:
        message = Message(self.clinic, self.prompter, self.caller, "call_back")
        message.question = sentences.MESSAGE
        self.prompter.remark(sentences.NO_ANSWER)
        return self.tasks.follow(Instead(message))

    def _ask_for_a_person(self) -> Step:
        nothing = Utterance("", self.prompter.lang)
        self._turn = Turn(nothing, nothing)
        return UseTool("transfer", {})

    def _offer_in_place_of_a_person(self, words: str) -> Step:
        turn, root = self._turn, self.tasks.root
        self.prompter.remark(statement(words))
        if isinstance(self.tasks.task, Message | MessageOffer):
            return self.prompter.return_to_question()
        if any(request.kind != "look_up" for request in find_requests(turn.rest)):
            return self._go_through_turn()
        about = one_after_another(root.request if root else "", turn.whole.text)
        return self.tasks.follow(self.tasks.offer(Stuck(), about))

    def _save_what_was_cut_short(self) -> Step:
        """Whoever follows the advice hangs up, maybe in the middle of a message."""
        task, words = self.tasks.task, self.danger.cut_short
        if not (isinstance(task, Message) and words and self.prompter.topic is Topic.MESSAGE):
            return None
        task.add_to_text(words)
        self._saving, self._after_saving = task, None
        return task.save()

    def _carry_on(self, heard: Utterance) -> Step:
        is_leaving = self.danger.is_heeded_by(heard) or heard.has(cues.FAREWELL)
        heard = self.danger.carry_on(heard)
        return self.router.end_call() if is_leaving else self._take(heard, is_a_digression=True)

    def _take(self, heard: Utterance, *, is_a_digression: bool = False) -> Step:
        task = self.tasks.task
        if task and self.prompter.topic is Topic.MESSAGE and _is_dictated(heard):
            return self.tasks.follow(task.take_details(heard))
        self._turn = sort_turn(heard, self.clinic, self.prompter.topic, is_idle=task is None)
        self._turn.tools[:0] = self.danger.report_professional(heard)
        self._turn.is_a_digression |= is_a_digression
        for aside in self._turn.asides:
            self.prompter.remark(aside.reply)
        return self._go_through_turn()

    def _go_through_turn(self) -> Step:
        if self._turn.tools:
            return self._turn.tools.pop(0)
        return self._save_then(self.router.route(self._turn))

    def _save_then(self, outcome: Outcome) -> Step:
        self._saving, self._after_saving = self.tasks.unsaved_message, outcome
        return self._saving.save() if self._saving else self.tasks.follow(outcome)


def _is_dictated(heard: Utterance) -> bool:
    """Anything may be said in a message, so only a few words can be meant for us."""
    is_for_us = any(map(heard.has, (cues.REPEAT, cues.WAIT, cues.GIVE_UP, cues.FAREWELL)))
    is_a_cancellation = heard.has(cues.APPOINTMENT)
    is_short = len(heard.words) <= _SHORT_ANSWER
    return bool(heard.words) and not (is_short and is_for_us and not is_a_cancellation)

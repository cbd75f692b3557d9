"""One call's talk: danger first, then a yes, then what is answered on the spot, then the tasks."""

from decroche_offline.dialogue import cues, sentences
from decroche_offline.dialogue.alarm import Alarm
from decroche_offline.dialogue.caller import Caller
from decroche_offline.dialogue.change import Change
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.floor import Floor, Sentence, Topic, statement
from decroche_offline.dialogue.messages.message import Message
from decroche_offline.dialogue.messages.offer import MessageOffer
from decroche_offline.dialogue.requests import find_requests
from decroche_offline.dialogue.routing import Router
from decroche_offline.dialogue.steps import Step, UseTool
from decroche_offline.dialogue.task import Outcome, Result, Stuck
from decroche_offline.dialogue.turn import Turn, sort_turn
from decroche_offline.dialogue.utterance import Utterance, one_after_another
from decroche_offline.dialogue.workload import Workload

_SHORT_ANSWER = 5


class Talk:
    def __init__(self, clinic: Clinic) -> None:
        self.clinic = clinic
        self.floor = Floor(clinic.language, sentences.HOW_CAN_I_HELP)
        self.caller = Caller()
        self.workload = Workload(clinic, self.floor, self.caller)
        self.router = Router(clinic, self.floor, self.caller, self.workload)
        self.alarm = Alarm()
        nothing = Utterance("", clinic.language)
        self._turn = Turn(nothing, nothing)
        self._saving: Message | None = None
        self._after_saving: Outcome = None

    def hear(self, heard: Utterance) -> Step:
        task, alarm = self.workload.task, self.alarm
        if report := alarm.report(heard, is_a_message=self.floor.topic is Topic.MESSAGE):
            return report
        if alarm.needs_advice_again(heard):
            return self.floor.say(alarm.repeat_advice())
        if alarm.is_on:
            return self._carry_on(heard)
        if isinstance(task, Change) and task.is_accepted(heard):
            return task.confirm()
        return self._take(heard)

    def resume(self, tool: str, result: Result) -> Step:
        words, task = result.get("say", ""), self.workload.task
        if self._saving:
            self._saving.keep(result)
            return self._save_then(self._after_saving)
        match tool, result.get("status"):
            case "report_danger", "staff_alerted":
                return self._go_through_turn()
            case "report_danger", _:
                self.alarm.advice = words or self.alarm.advice
                return self._save_what_was_cut_short()
            case "end_call", _:
                # In a browser the line stays open, and the caller may think of something else.
                goodbye = words or sentences.GOODBYE.worded(self.floor.lang)
                return self.floor.ask(sentences.ANYTHING_ELSE, words=goodbye)
            case "transfer", "transfer":
                return None
            case "transfer", _:
                return self._offer_in_place_of_a_person(words)
            case ("answer_question", "ok") | ("stop_recording", _):
                self.floor.remark(words)
                return self._go_through_turn()
            case "answer_question", _:
                self._turn.is_unanswered = True
                self.floor.remark(statement(words) or sentences.TOOL_FAILED)
                return self._go_through_turn()
        return self.workload.follow(task.resume(result)) if task else None

    def miss(self, apology: Sentence) -> Step:
        return self.workload.follow(self.router.ask_again(apology))

    def ask_for_a_person(self) -> Step:
        nothing = Utterance("", self.floor.lang)
        self._turn = Turn(nothing, nothing)
        return UseTool("transfer", {})

    def _offer_in_place_of_a_person(self, words: str) -> Step:
        turn, root = self._turn, self.workload.root
        self.floor.remark(statement(words))
        if isinstance(self.workload.task, Message | MessageOffer):
            return self.floor.return_to_question()
        if any(request.kind != "look_up" for request in find_requests(turn.rest)):
            return self._go_through_turn()
        about = one_after_another(root.request if root else "", turn.whole.text)
        return self.workload.follow(self.workload.offer(Stuck(), about))

    def _save_what_was_cut_short(self) -> Step:
        """Whoever follows the advice hangs up, maybe in the middle of a message."""
        task, words = self.workload.task, self.alarm.cut_short
        if not (isinstance(task, Message) and words and self.floor.topic is Topic.MESSAGE):
            return None
        task.add_to_text(words)
        self._saving, self._after_saving = task, None
        return task.save()

    def _carry_on(self, heard: Utterance) -> Step:
        is_leaving = self.alarm.is_heeded_by(heard) or heard.has(cues.FAREWELL)
        heard = self.alarm.carry_on(heard)
        return self.router.end_call() if is_leaving else self._take(heard, is_a_digression=True)

    def _take(self, heard: Utterance, *, is_a_digression: bool = False) -> Step:
        task = self.workload.task
        if task and self.floor.topic is Topic.MESSAGE and _is_dictated(heard):
            return self.workload.follow(task.take_details(heard))
        self._turn = sort_turn(heard, self.clinic, self.floor.topic, is_idle=task is None)
        self._turn.tools[:0] = self.alarm.report_professional(heard)
        self._turn.is_a_digression |= is_a_digression
        for aside in self._turn.asides:
            self.floor.remark(aside.reply)
        return self._go_through_turn()

    def _go_through_turn(self) -> Step:
        if self._turn.tools:
            return self._turn.tools.pop(0)
        return self._save_then(self.router.route(self._turn))

    def _save_then(self, outcome: Outcome) -> Step:
        self._saving, self._after_saving = self.workload.unsaved_message, outcome
        return self._saving.save() if self._saving else self.workload.follow(outcome)


def _is_dictated(heard: Utterance) -> bool:
    """Anything may be said in a message, so only a few words can be meant for us."""
    is_for_us = any(map(heard.has, (cues.REPEAT, cues.WAIT, cues.GIVE_UP, cues.FAREWELL)))
    is_a_cancellation = heard.has(cues.APPOINTMENT)
    is_short = len(heard.words) <= _SHORT_ANSWER
    return bool(heard.words) and not (is_short and is_for_us and not is_a_cancellation)

"""The notes in square brackets, by which the call tells us what it has done or needs."""

from decroche_offline.dialogue.change import Change
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.messages import sentences
from decroche_offline.dialogue.messages.message import Message
from decroche_offline.dialogue.steps import Step
from decroche_offline.dialogue.talk import Talk
from decroche_offline.dialogue.task import Instead
from decroche_offline.dialogue.utterance import Cue, Utterance

_A_READ_BACK = Cue("recapitule|vous confirmez", "recap|shall i (book|move|cancel)|do you confirm")
_YES = {"fr": "Oui.", "en": "Yes."}
_YES_OR_NO = (
    Topic.WISH_TO_BOOK,
    Topic.SAME_PATIENT,
    Topic.ALREADY_A_PATIENT,
    Topic.CALLER_ID,
    Topic.WISH_FOR_A_MESSAGE,
)


def take_note(talk: Talk, name: str, text: str) -> Step:
    match name:
        case "décroché":
            return talk.floor.say(talk.clinic.greeting)
        case "say":
            return talk.floor.say(text)
        case "said":
            _keep_our_place(talk, text)
            return None
        case "keypad":
            return talk.hear(Utterance(text, talk.floor.lang))
        case "key 0":
            return talk.ask_for_a_person()
        case "key 1":
            return _say_yes(talk)
        case "unanswered":
            return _take_a_message(talk)
    return talk.floor.return_to_question()


def _keep_our_place(talk: Talk, said: str) -> None:
    task = talk.workload.task
    if talk.alarm.is_on and not talk.alarm.advice:
        talk.alarm.advice = said
    if isinstance(task, Change) and Utterance(said, talk.floor.lang).has(_A_READ_BACK):
        # The call has spoken the read-back for us: only the question is left to open.
        task.read_back()


def _say_yes(talk: Talk) -> Step:
    task = talk.workload.task
    if isinstance(task, Change) and (confirm := task.confirm()):
        return confirm
    if talk.floor.topic in _YES_OR_NO:
        return talk.hear(Utterance(_YES[talk.floor.lang], talk.floor.lang))
    return talk.floor.return_to_question()


def _take_a_message(talk: Talk) -> Step:
    message = Message(talk.clinic, talk.floor, talk.caller, "call_back")
    message.question = sentences.MESSAGE
    talk.floor.remark(sentences.NO_ANSWER)
    return talk.workload.follow(Instead(message))

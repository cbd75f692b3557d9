"""One turn of the caller's, parted into what is dealt with on the spot and what is for a task."""

from dataclasses import dataclass, field

from decroche.language.requests import asks_for_a_person, objects_to_recording
from decroche_offline.dialogue.asides import Aside, find_asides
from decroche_offline.dialogue.booking.name import NAME_TOPICS
from decroche_offline.dialogue.booking.name_claims import find_claims
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.questions import OTHER, find_topics, is_asking
from decroche_offline.dialogue.requests import joined, kind_of, sentences_of
from decroche_offline.dialogue.steps import UseTool
from decroche_offline.dialogue.utterance import Utterance


@dataclass
class Turn:
    whole: Utterance
    rest: Utterance
    """What else it holds: "lundi" in "Lundi, c'est remboursé ?"."""
    asides: list[Aside] = field(default_factory=list)
    tools: list[UseTool] = field(default_factory=list)
    is_a_digression: bool = False
    """If so, it is no fault that the rest answers nothing."""
    has_questions: bool = False
    is_unanswered: bool = False
    """Whether the clinic has no answer to one of them."""

    def ask_the_clinic(self) -> UseTool:
        """For a question that no rule recognises."""
        self.has_questions = self.is_a_digression = True
        return UseTool("answer_question", {"topic": OTHER})


def sort_turn(heard: Utterance, clinic: Clinic, topic: Topic, *, is_idle: bool) -> Turn:
    turn = Turn(heard, heard, find_asides(_without_names(heard, clinic, topic)))
    if objects_to_recording(heard.text, lang=heard.lang):
        turn.tools.append(UseTool("stop_recording", {}))
    kept, topics, is_dictating = [], [], False
    for piece in sentences_of(heard):
        kind, plain = kind_of(piece, heard), _without_names(piece, clinic, topic)
        is_dictating = is_dictating or kind == "message"
        asked = [] if is_dictating else find_topics(plain, clinic, is_idle=is_idle)
        topics += asked
        is_a_request = kind not in (None, "look_up")
        if is_a_request or not (asked or _is_about_the_call(plain)):
            kept.append(piece)
    turn.tools += [UseTool("answer_question", {"topic": each}) for each in dict.fromkeys(topics)]
    if not is_dictating and asks_for_a_person(heard.text, lang=heard.lang):
        turn.tools.append(UseTool("transfer", {}))
    turn.rest, turn.is_a_digression = joined(kept, heard), bool(turn.asides or turn.tools)
    turn.has_questions = bool(topics)
    return turn


def _without_names(heard: Utterance, clinic: Clinic, topic: Topic) -> Utterance:
    """Owen Price is not asking about fees."""
    is_expected = topic in NAME_TOPICS and not is_asking(heard)
    text = heard.text
    for claim in find_claims(heard, clinic, is_expected=is_expected):
        text = text.replace(" ".join(claim.span.words), "", 1)
    return Utterance(text, heard.lang)


def _is_about_the_call(piece: Utterance) -> bool:
    checks = (objects_to_recording, asks_for_a_person)
    return bool(find_asides(piece)) or any(check(piece.text, lang=piece.lang) for check in checks)

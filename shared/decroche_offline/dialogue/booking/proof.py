"""The code by SMS that lets a caller book more than a stranger may."""

from decroche.language.codes import parse_code
from decroche_offline.dialogue.cues import NO, YES
from decroche_offline.dialogue.floor import Floor, Question, Sentence, Topic, statement
from decroche_offline.dialogue.identity import CODE, NO_CODE_CAME, SEND_AGAIN
from decroche_offline.dialogue.steps import Step, UseTool
from decroche_offline.dialogue.task import Result
from decroche_offline.dialogue.utterance import Utterance

_OFFER = Question(
    Topic.WISH_FOR_A_CODE,
    Sentence(
        "Je peux vérifier votre numéro par un code. Voulez-vous recevoir ce SMS ?",
        "I can check your number with a code. Would you like me to text it to you?",
    ),
    Sentence(
        "Voulez-vous que je vous envoie ce SMS, oui ou non ?",
        "Would you like me to send you that text, yes or no?",
    ),
)


class Proof:
    """Each step either asks something, or tries the proposal again, with the code or without."""

    topics = (Topic.WISH_FOR_A_CODE, Topic.CODE)

    def __init__(self, floor: Floor) -> None:
        self._floor = floor

    def take(self, heard: Utterance, proposal: UseTool, phone: str) -> Step:
        is_offered = self._floor.topic is Topic.WISH_FOR_A_CODE
        if not is_offered and (code := parse_code(heard.text, lang=heard.lang)):
            return UseTool(proposal.name, proposal.args | {"code": code})
        if heard.has(SEND_AGAIN) or (is_offered and heard.has(YES) and not heard.has(NO)):
            return UseTool("send_code", {"phone": phone})
        return proposal if heard.has(NO) or heard.has(NO_CODE_CAME) else None

    def resume(self, result: Result, proposal: UseTool) -> Step:
        words = result.get("say", "")
        match result.get("status"):
            case "proof_needed":
                return self._floor.relay(words, _OFFER)
            case "code_sent" | "wrong_code":
                return self._floor.relay(words, CODE)
            case "no_code" | "cannot_identify":
                self._floor.remark(statement(words))
                return proposal
        return None

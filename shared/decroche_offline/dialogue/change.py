"""What a booking, a move and a cancellation share: a proposal, its read-back, and a yes."""

from abc import abstractmethod
from dataclasses import dataclass

from decroche.language.consent import Action, is_consent
from decroche_offline.dialogue.booking.offer import Slot
from decroche_offline.dialogue.booking.sentences import READ_BACK
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.steps import Step, UseTool
from decroche_offline.dialogue.task import Outcome, Result, Task
from decroche_offline.dialogue.utterance import Utterance


@dataclass(frozen=True)
class Proposal:
    id: str
    read_back: str
    details: dict[str, str]


class Change(Task):
    action: Action
    tool: str
    proposal: Proposal | None = None

    @abstractmethod
    def details(self) -> dict[str, str]:
        """The arguments of `tool`."""

    @property
    @abstractmethod
    def slot(self) -> Slot | None:
        """The slot that a yes may name."""

    @property
    def open_proposal(self) -> Proposal | None:
        """The last proposal, unless the caller has corrected something since."""
        is_current = self.proposal and self.proposal.details == self.details()
        return self.proposal if is_current else None

    def is_accepted(self, heard: Utterance) -> bool:
        slot = self.slot
        if self.floor.topic is not Topic.READ_BACK or not slot:
            return False
        return is_consent(
            heard.text,
            lang=heard.lang,
            start=slot.start,
            practitioner=slot.practitioner.name if slot.practitioner else "",
            action=self.action,
            patient=str(self.patient.name),
        )

    def confirm(self) -> Step:
        proposal = self.open_proposal
        return UseTool("confirm", {"proposal_id": proposal.id}) if proposal else None

    def read_back(self, words: str = "") -> Step:
        proposal = self.open_proposal
        if not proposal:
            return None
        return self.floor.ask(READ_BACK, words=words, read_back=proposal.read_back)

    def get_consent(self) -> Step:
        if self.open_proposal:
            return self.read_back()
        self.proposal = None
        return UseTool(self.tool, self.details())

    def resume(self, result: Result) -> Outcome:
        match result.get("status"):
            case "proposed":
                self.proposal = Proposal(result["proposal_id"], result["say"], self.details())
                return self.advance()
            case "not_read_back" | "no_answer" | "not_accepted":
                return self.read_back(result.get("say", "")) or self.advance()
            case "read_back_by_call":
                return None
            case "unknown_proposal":
                self.proposal = None
                return self.advance()
        return super().resume(result)

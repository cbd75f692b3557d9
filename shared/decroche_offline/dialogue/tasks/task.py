"""A task is one thing that the caller wants, or a step that several share, such as an identity.

No task has a script. After each turn or tool result, `advance` looks at what is known and goes
after the first thing that is lacking, so a correction only has to change what is known.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from pydantic import BaseModel

from decroche.language.consent import Action, is_consent
from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.caller import Caller, Patient
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.details.schedule import Slot
from decroche_offline.dialogue.prompter import Prompter, Step, Topic, UseTool
from decroche_offline.dialogue.sentences import READ_BACK
from decroche_offline.dialogue.utterance import Utterance


class Listed(BaseModel, frozen=True):
    """A slot or an appointment."""

    id: str
    when: str
    visit: str = ""
    in_series: bool = False


class Result(BaseModel, frozen=True):
    """What the rules read in a tool's result, which reaches them as JSON, as it would a model."""

    status: str = ""
    say: str = ""
    proposal_id: str = ""
    patient_id: str = ""
    appointment_id: str = ""
    message_id: str = ""
    missing: str = ""
    slots: tuple[Listed, ...] = ()
    appointments: tuple[Listed, ...] = ()
    more: int = 0


@dataclass(frozen=True)
class Done:
    """The task is over. If `words` end by asking for anything else, that may be left unsaid."""

    words: str = ""


@dataclass(frozen=True)
class Stuck:
    """Only staff can help, so a message of this kind is offered, in `words` if they ask."""

    words: str = ""
    kind: str = "call_back"
    may_resume: bool = False
    """Whether the task goes on if the caller wants no message."""


@dataclass(frozen=True)
class Instead:
    """Drop the request under way for this task."""

    task: "Task"


class Task(ABC):
    dropped = sentences.NOTHING_CHANGED
    """What to say if the caller gives up."""
    takes_last_words = False
    """Whether a detail is still worth having from a caller who is saying goodbye."""

    def __init__(self, clinic: Clinic, prompter: Prompter, caller: Caller) -> None:
        self.clinic = clinic
        self.prompter = prompter
        self.caller = caller
        self.patient = Patient()
        self.request = ""
        """In the caller's words, for staff to read if we cannot see it through."""

    def begin(self, heard: Utterance) -> None:
        """Take in the request, when its turn has come."""
        self.request = heard.text

    @abstractmethod
    def advance(self) -> "Outcome": ...

    def take_details(self, heard: Utterance) -> "Outcome":
        """What comes next if the caller told us something, or else None."""
        return None

    def take_answer(self, heard: Utterance) -> "Outcome":
        """What comes next after an answer that holds no detail, or None if it makes no sense."""
        return None

    def is_insisted_on(self, heard: Utterance) -> bool:
        """Whether words that would give up another task ask for this one: "annulez"."""
        return False

    def is_answered_by(self, heard: Utterance) -> bool:
        """Whether this reading of the caller's speech is worth keeping."""
        return True

    def resume(self, result: Result) -> "Outcome":
        """Go on from a tool's result. Those that a task has no answer of its own to end here."""
        return Stuck(result.say or sentences.TOOL_FAILED.worded(self.prompter.lang))

    def at_a_loss(self) -> "Outcome":
        """What to do once the conversation is going round in circles."""
        return Stuck(sentences.AT_A_LOSS.worded(self.prompter.lang), may_resume=True)


Outcome = Step | Task | Done | Stuck | Instead
"""A task as an outcome is a step to be done first."""


@dataclass(frozen=True)
class Proposal:
    id: str
    read_back: str
    details: dict[str, str]


class Change(Task):
    """What a booking, a move and a cancellation share: a proposal, its read-back, and a yes."""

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
        if self.prompter.topic is not Topic.READ_BACK or not slot:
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
        return self.prompter.ask(READ_BACK, words=words, read_back=proposal.read_back)

    def get_consent(self) -> Step:
        if self.open_proposal:
            return self.read_back()
        self.proposal = None
        return UseTool(self.tool, self.details())

    def resume(self, result: Result) -> Outcome:
        match result.status:
            case "proposed":
                self.proposal = Proposal(result.proposal_id, result.say, self.details())
                return self.advance()
            case "not_read_back" | "no_answer" | "not_accepted":
                return self.read_back(result.say) or self.advance()
            case "read_back_by_call":
                return None
            case "unknown_proposal":
                self.proposal = None
                return self.advance()
        return super().resume(result)

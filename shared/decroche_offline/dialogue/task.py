"""A task is one thing that the caller wants, or a step that several share, such as an identity.

No task has a script. After each turn or tool result, `advance` looks at what is known and goes
after the first thing that is lacking, so a correction only has to change what is known.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.caller import Caller, Patient
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.floor import Floor
from decroche_offline.dialogue.steps import Step
from decroche_offline.dialogue.utterance import Utterance

Result = dict[str, Any]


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

    def __init__(self, clinic: Clinic, floor: Floor, caller: Caller | None = None) -> None:
        self.clinic = clinic
        self.floor = floor
        self.caller = caller or Caller()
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
        return Stuck(result.get("say") or sentences.TOOL_FAILED.worded(self.floor.lang))

    def at_a_loss(self) -> "Outcome":
        """What to do once the talk is going round in circles."""
        return Stuck(sentences.AT_A_LOSS.worded(self.floor.lang), may_resume=True)


Outcome = Step | Task | Done | Stuck | Instead
"""A task as an outcome is a step to be done first."""

"""A task is one thing that the caller wants.

No task has a script. After each turn or tool result, `advance` looks at what is known and goes
after the first thing that is lacking, so a correction only has to change what is known.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.call import Call
from decroche_offline.dialogue.prompter import Step
from decroche_offline.dialogue.results import Result
from decroche_offline.dialogue.utterance import Utterance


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


class Task(ABC):
    dropped = sentences.DECLINED
    """What to say if the caller gives up."""

    def __init__(self, call: Call) -> None:
        self.call, self.clinic, self.prompter = call, call.clinic, call.prompter
        self.request = ""
        """In the caller's words, for staff to read if we cannot see it through."""

    @abstractmethod
    def advance(self) -> "Outcome": ...

    @abstractmethod
    def take_answer(self, heard: Utterance) -> "Outcome":
        """What comes next after an answer that holds no detail, or None if it makes no sense."""

    def take_details(self, heard: Utterance) -> "Outcome":
        """What comes next if the caller told us something, or else None."""
        return None

    def resume(self, tool: str, result: Result) -> "Outcome":
        return None

    def at_a_loss(self) -> "Outcome":
        """What to do once the conversation is going round in circles."""
        return Stuck(sentences.AT_A_LOSS.worded(self.prompter.lang), may_resume=True)


Outcome = Step | Task | Done | Stuck
"""A task as an outcome takes the place of the one under way."""

"""Which question is open, how to come back to it, and the steps that the dialogue can take.

A bare "Martin" or "oui" means something only as the answer to a question, and every digression has
to end by asking that question again. Steps are plain values, so that the dialogue needs no I/O of
its own.
"""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from decroche.language.lang import Lang
from decroche_offline.languages import ByLanguage

_CLOSING_QUESTION = re.compile(
    r"(?:^|(?<=[.!])(?<!\bM\.)(?<!\b[DM]r\.) )(?:[^.!]|\b(?:M|[DM]r)\.)*\?$"
)
_MOST_MISSES = 3


@dataclass(frozen=True)
class Say:
    """Speak, then listen."""

    text: str


@dataclass(frozen=True)
class UseTool:
    """Call a tool, and hand its result to `Receptionist.resume`."""

    name: str
    args: dict[str, Any]


Step = Say | UseTool | None
"""`None` is silence."""


class Topic(Enum):
    NEED = auto()
    WISH_TO_BOOK = auto()
    VISIT = auto()
    DAY = auto()
    PRACTITIONER = auto()
    SLOT = auto()
    SAME_PATIENT = auto()
    NAME = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    PHONE = auto()
    READ_BACK = auto()
    CHANGE = auto()
    RETRY = auto()
    ALREADY_A_PATIENT = auto()
    WEEKDAYS = auto()
    SESSIONS = auto()
    BIRTH_DATE = auto()
    CALLER_ID = auto()
    WISH_FOR_A_CODE = auto()
    CODE = auto()
    MOVE_OR_CANCEL = auto()
    APPOINTMENT = auto()
    SCOPE = auto()
    WISH_FOR_A_MESSAGE = auto()
    MESSAGE = auto()


class Sentence(ByLanguage):
    def worded(self, lang: Lang, **values: str) -> str:
        return self.of(lang).format(**values)


@dataclass(frozen=True)
class Question:
    topic: Topic
    plainly: Sentence
    in_other_words: Sentence


OpenQuestion = tuple[Question, dict[str, str]]


@dataclass
class Prompter:
    """Says the receptionist's words, and keeps track of the question that is open."""

    lang: Lang
    _question: Question
    _values: dict[str, str] = field(default_factory=dict)
    _remarks: list[str] = field(default_factory=list)
    _last_words: str = ""
    misses: int = 0
    """How many answers in a row made no sense."""

    @property
    def topic(self) -> Topic:
        return self._question.topic

    @property
    def is_out_of_tries(self) -> bool:
        return self.misses >= _MOST_MISSES

    @property
    def open_question(self) -> OpenQuestion:
        return self._question, self._values

    def go_back_to(self, question: OpenQuestion) -> None:
        self._question, self._values = question

    def remark(self, words: Sentence | str) -> None:
        """Put these words before whatever is said next, even if a tool is called in between."""
        text = words if isinstance(words, str) else words.worded(self.lang, **self._values)
        self._remarks.append(text)

    def ask(self, question: Question, *, words: str = "", **values: str) -> Say:
        """Open a question. `words` replace its own this once, when a tool has worded it."""
        self._question, self._values, self.misses = question, values, 0
        return self.say(words) if words else self.return_to_question()

    def relay(self, words: str, question: Question) -> Say:
        """Say a tool's sentence, and ask the question too unless that sentence already asks."""
        if words.endswith("?"):
            return self.ask(question, words=words)
        self.remark(words)
        return self.ask(question)

    def is_asking(self, question: Question) -> bool:
        return self._question == question

    def return_to_question(self) -> Say:
        return self.say(self._question.plainly)

    def ask_again(self, apology: Sentence) -> Say:
        """Alternate the wordings, so that the caller never gets the same one twice running."""
        self.misses += 1
        self.remark(apology)
        question = self._question
        return self.say(question.in_other_words if self.misses % 2 else question.plainly)

    def insist(self, words: Sentence) -> Say:
        """For an answer that makes sense, but settles nothing."""
        self.misses += 1
        return self.say(words)

    def ask_instead(self, apology: Sentence, question: Question) -> Say:
        """Try another question, with no fresh start for the count of misses."""
        misses = self.misses
        self.remark(apology)
        said = self.ask(question)
        self.misses = misses + 1
        return said

    def repeat(self) -> Say:
        # The consent guard wants the whole read-back last, whatever was said since.
        if self.topic is Topic.READ_BACK or not self._last_words:
            return self.return_to_question()
        return self.say(self._last_words)

    def wait(self, words: Sentence) -> Say:
        """Leave the caller in peace, but for the read-back, which has to be the last thing said."""
        self.remark(words)
        if self.topic is Topic.READ_BACK:
            return self.return_to_question()
        said = self.say("")
        self._last_words = ""  # What is worth repeating is the question.
        return said

    def say(self, words: Sentence | str) -> Say:
        """Speak, and leave the open question open."""
        self.remark(words)
        self._last_words = " ".join(filter(None, self._remarks))
        self._remarks.clear()
        return Say(self._last_words)


def statement(words: str) -> str:
    """A tool's sentence without its closing question, for when another has to be asked."""
    return _CLOSING_QUESTION.sub("", words)

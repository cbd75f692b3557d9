"""Which question is open, how to come back to it, and the steps that the dialogue can take.

A bare "Martin" or "oui" means something only as the answer to a question, and every digression has
to end by asking that question again. Steps are plain values, so that the dialogue needs no I/O of
its own.
"""

import re
from dataclasses import dataclass
from typing import Any

from decroche.language.lang import Lang
from decroche_offline.dialogue.sentences import QUESTIONS, REWORDINGS, Sentence, Topic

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


class Prompter:
    """Says the receptionist's words, and keeps track of the question that is open."""

    def __init__(self, lang: Lang) -> None:
        self.lang = lang
        self._remarks: list[str] = []
        self._last_words = ""
        self.open("need")

    @property
    def is_out_of_tries(self) -> bool:
        return self.misses >= _MOST_MISSES

    def open(self, topic: Topic, question: Sentence | str = "", **values: str) -> None:
        """By default, the topic's usual question."""
        words = question or QUESTIONS[topic]
        self.topic: Topic = topic
        self.question: str = words if isinstance(words, str) else words.worded(self.lang, **values)
        self.misses = 0
        """How many answers in a row made no sense."""

    def ask(self, topic: Topic, question: Sentence | str = "", **values: str) -> Say:
        self.open(topic, question, **values)
        return self.return_to_question()

    def relay(self, words: str, topic: Topic) -> Say:
        """Say a tool's sentence. A question that closes it is the one to come back to."""
        self.remark(statement(words))
        return self.ask(topic, words.removeprefix(statement(words)).strip())

    def return_to_question(self) -> Say:
        return self.say(self.question)

    def ask_again(self, apology: Sentence) -> Say:
        self.misses += 1
        self.remark(apology)
        return self.say((self.misses % 2 and REWORDINGS.get(self.topic)) or self.question)

    def repeat(self) -> Say:
        # The consent guard wants the whole read-back last, whatever was said since.
        is_read_back = self.topic == "read_back"
        return self.say(self.question if is_read_back else self._last_words or self.question)

    def wait(self, words: Sentence) -> Say:
        """Leave the caller in peace, but for the read-back, which has to be the last thing said."""
        self.remark(words)
        said = self.say(self.question if self.topic == "read_back" else "")
        self._last_words = ""  # What is worth repeating is the question.
        return said

    def remark(self, words: Sentence | str) -> None:
        """Put these words before whatever is said next, even if a tool is called in between."""
        text = words if isinstance(words, str) else words.worded(self.lang, question=self.question)
        self._remarks.append(text)

    def say(self, words: Sentence | str) -> Say:
        """Speak, and leave the open question open."""
        self.remark(words)
        self._last_words = " ".join(filter(None, self._remarks))
        self._remarks.clear()
        return Say(self._last_words)


def statement(words: str) -> str:
    """A tool's sentence without its closing question, for when another has to be asked."""
    return _CLOSING_QUESTION.sub("", words)

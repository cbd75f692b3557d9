"""One turn of the caller's, searchable whatever its accents, case and punctuation.

Rules match on plain words, because a recogniser punctuates at random. The original text is kept
beside them, because names need their capitals and "8:30" needs its colon.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from decroche.language.lang import Lang
from decroche.language.text import fold
from decroche_offline.languages import ByLanguage

_WORD = re.compile(r"[^\W_]+")
_END_OF_CLAUSE = re.compile(r"(?<!\bM)(?<!\b[DM]r)(?<!\bMrs)[,.;!?]+(?: |$)")


class Cue(ByLanguage):
    """Words that signal something, as regular expressions over plain words: "j ai dit"."""

    def pattern(self, lang: Lang) -> str:
        return rf"\b(?:{self.of(lang)})\b"


@dataclass(frozen=True)
class Utterance:
    text: str
    lang: Lang

    @cached_property
    def words(self) -> list[str]:
        return plain_words(self.text)

    def has(self, cue: Cue) -> bool:
        return self._search(cue.pattern(self.lang)) is not None

    def found(self, cue: Cue) -> str:
        """The plain words that the cue first matches, if any."""
        match = self._search(cue.pattern(self.lang))
        return match[0] if match else ""

    def starts_with(self, cue: Cue) -> bool:
        return self._search(f"^{cue.pattern(self.lang)}") is not None

    def ends_with(self, cue: Cue) -> bool:
        return self._search(f"{cue.pattern(self.lang)}$") is not None

    def part(self, start: int, stop: int | None = None) -> "Utterance":
        """The words from `start` up to `stop`, as they were written."""
        spans = [word.span() for word in _WORD.finditer(self.text)][start:stop]
        return Utterance(self.text[spans[0][0] : spans[-1][1]] if spans else "", self.lang)

    def around(self, cue: Cue) -> tuple["Utterance", "Utterance"]:
        """What comes before and after the cue. Without the cue, everything comes before."""
        match = self._search(cue.pattern(self.lang))
        if not match:
            return self, Utterance("", self.lang)
        start = match.string.count(" ", 0, match.start())
        return self.part(0, start), self.part(start + match[0].count(" ") + 1)

    def clauses(self) -> list["Utterance"]:
        return [Utterance(clause, self.lang) for clause in _END_OF_CLAUSE.split(self.text)]

    def without(self, cue: Cue) -> "Utterance":
        if not self.has(cue):
            return self
        before, after = self.around(cue)
        return Utterance(f"{before.text}, {after.without(cue).text}", self.lang)

    def _search(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, " ".join(self.words))


def plain_words(text: str) -> list[str]:
    """Lower case, without accents, and split at apostrophes and hyphens too."""
    return [fold(word).replace(" ", "") for word in _WORD.findall(text)]


def one_after_another(*turns: str) -> str:
    """Several turns as one text, each with its full stop."""
    *earlier, last = [turn.strip() for turn in turns if turn.strip()] or [""]
    return " ".join([*(turn + "." * turn[-1].isalnum() for turn in earlier), last])

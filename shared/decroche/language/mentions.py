"""Values found in a text, with their place, so that the words around them can be read too."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from decroche.language.patterns import Pattern
from decroche.language.text import fold

_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)

BLANK = "§"
BLANKS = re.compile(f"{BLANK}+")
_SPACES = re.compile(r"\s+")


@dataclass(frozen=True)
class Mention(Generic[_T_co]):
    start: int
    end: int
    value: _T_co

    def overlaps(self, other: "Mention[object]") -> bool:
        return self.start < other.end and other.start < self.end

    def with_value(self, value: _T) -> "Mention[_T]":
        return Mention(self.start, self.end, value)


def mentions_of(pattern: Pattern, text: str) -> list[Mention[str]]:
    return [Mention(*match.span(), match[0]) for match in pattern.finditer(text)]


def without_overlaps(mentions: Iterable[Mention[_T]]) -> list[Mention[_T]]:
    """Return the mentions in reading order. Of two that overlap, the first and longest stays."""
    kept: list[Mention[_T]] = []
    for mention in sorted(mentions, key=lambda mention: (mention.start, -mention.end)):
        if not kept or not kept[-1].overlaps(mention):
            kept.append(mention)
    return kept


def blank(text: str, mentions: Iterable[Mention[object]]) -> str:
    """Hide the mentions from later searches. The length is kept, so other places stay true."""
    for mention in mentions:
        text = text[: mention.start] + BLANK * (mention.end - mention.start) + text[mention.end :]
    return text


def gaps(text: str, mentions: Sequence[Mention[object]]) -> list[str]:
    """Return the text before each mention, then the text after the last."""
    starts = [0, *(mention.end for mention in mentions)]
    ends = [*(mention.start for mention in mentions), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


@dataclass(frozen=True)
class TracedText:
    """A text being rewritten, which remembers where each of its characters came from."""

    text: str
    _origins: Sequence[tuple[int, int]]

    @classmethod
    def folded(cls, original: str) -> "TracedText":
        pieces = [fold(char) for char in original]
        origins = [(at, at + 1) for at, piece in enumerate(pieces) for _ in piece]
        return cls("".join(pieces), origins)

    def single_spaced(self) -> "TracedText":
        return self.sub(_SPACES, " ")

    def sub(self, pattern: Pattern, template: str) -> "TracedText":
        matches = pattern.finditer(self.text)
        return self.replace([Mention(*match.span(), match.expand(template)) for match in matches])

    def replace(self, mentions: Sequence[Mention[str]]) -> "TracedText":
        """Put each mention's value in its place. They are in reading order, and none is empty."""
        if not mentions:
            return self
        chars, origins = list(self.text), list(self._origins)
        for mention in reversed(mentions):
            place = slice(mention.start, mention.end)
            chars[place] = mention.value
            origins[place] = [self.origin(mention)] * len(mention.value)
        return TracedText("".join(chars), origins)

    def origin(self, mention: Mention[object]) -> tuple[int, int]:
        """Return where a mention starts and ends in the original."""
        return self._origins[mention.start][0], self._origins[mention.end - 1][1]

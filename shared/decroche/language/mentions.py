"""Values found in a text, with their place, so that the words around them can be read too."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T_co = TypeVar("T_co", covariant=True)

BLANK = "§"


@dataclass(frozen=True)
class Mention(Generic[T_co]):
    start: int
    end: int
    value: T_co

    def overlaps(self, other: "Mention[object]") -> bool:
        return self.start < other.end and other.start < self.end


def mentions_of(pattern: re.Pattern[str], text: str) -> list[Mention[str]]:
    return [Mention(*match.span(), match[0]) for match in pattern.finditer(text)]


def without_overlaps(mentions: Iterable[Mention[T_co]]) -> list[Mention[T_co]]:
    """Return the mentions in reading order. Of two that overlap, the first and longest stays."""
    kept: list[Mention[T_co]] = []
    for mention in sorted(mentions, key=lambda mention: (mention.start, -mention.end)):
        if not kept or not kept[-1].overlaps(mention):
            kept.append(mention)
    return kept


def blank(text: str, mentions: Iterable[Mention[object]]) -> str:
    """Hide the mentions from later searches. The length is kept, so other places stay true."""
    chars = list(text)
    for mention in mentions:
        chars[mention.start : mention.end] = BLANK * (mention.end - mention.start)
    return "".join(chars)


def gaps(text: str, mentions: Sequence[Mention[object]]) -> list[str]:
    """Return the text before each mention, then the text after the last."""
    starts = [0, *(mention.end for mention in mentions)]
    ends = [*(mention.start for mention in mentions), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]

"""A text being rewritten, which remembers where each of its characters came from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from decroche.language.mentions import Mention
from decroche.language.text import fold


@dataclass(frozen=True)
class Traced:
    text: str
    _origins: Sequence[tuple[int, int]]

    @classmethod
    def folded(cls, original: str) -> "Traced":
        """Return `original` folded and single-spaced."""
        pieces = [fold(char) for char in original]
        origins = [(at, at + 1) for at, piece in enumerate(pieces) for _ in piece]
        return cls("".join(pieces), origins).sub(re.compile(r"\s+"), " ")

    def sub(self, pattern: re.Pattern[str], template: str) -> "Traced":
        matches = pattern.finditer(self.text)
        return self.replace([Mention(*match.span(), match.expand(template)) for match in matches])

    def replace(self, mentions: Sequence[Mention[str]]) -> "Traced":
        """Put each mention's value in its place. They are in reading order, and none is empty."""
        chars, origins = list(self.text), list(self._origins)
        for mention in reversed(mentions):
            place = slice(mention.start, mention.end)
            chars[place] = mention.value
            origins[place] = [self.origin(mention)] * len(mention.value)
        return Traced("".join(chars), origins)

    def origin(self, mention: Mention[object]) -> tuple[int, int]:
        """Return where a mention starts and ends in the original."""
        return self._origins[mention.start][0], self._origins[mention.end - 1][1]

"""The shorthand in which each language's grammars are written.

Patterns apply to folded text (see `text.fold`), so they hold no accents and no capitals. Outside
`numbers`, the numbers of that text are usually digits already.
"""

import re
from collections.abc import Mapping
from typing import TypeVar

from decroche.language.lang import Lang

_T = TypeVar("_T")

Pattern = re.Pattern[str]
# Each pattern with what replaces it, applied in order.
Rewrites = Mapping[Pattern, str]
Patterns = dict[Lang, re.Pattern[str]]

# Any one word, with the space after it.
SOME = r"(?:[\w'-]+ )"


def either(*options: str) -> str:
    return f"(?:{'|'.join(options)})"


def words(*options: str) -> str:
    """Return the text of a pattern for any of the options, as whole words."""
    return rf"(?<![a-z0-9]){either(*options)}(?![a-z0-9])"


def any_of(*options: str) -> Pattern:
    """Return one pattern for any of the options, as whole words."""
    return re.compile(words(*options))


def compiled(*options: str) -> list[Pattern]:
    """Return one whole-word pattern for each option, so that each may name its own groups."""
    return [any_of(option) for option in options]


def table(meanings: Mapping[str, _T]) -> dict[Pattern, _T]:
    """Compile the keys as they are written."""
    return {re.compile(said): meant for said, meant in meanings.items()}


def word_table(meanings: Mapping[str, _T]) -> dict[Pattern, _T]:
    """Compile the keys as whole words."""
    return {any_of(said): meant for said, meant in meanings.items()}


def rewrite(text: str, rewrites: Rewrites) -> str:
    for said, meant in rewrites.items():
        text = said.sub(meant, text)
    return text


def named_groups(match: re.Match[str]) -> dict[str, str]:
    """Return the named groups that took part in the match."""
    return {name: value for name, value in match.groupdict().items() if value}


def patterns(*, fr: str, en: str) -> Patterns:
    return {"fr": re.compile(fr), "en": re.compile(en)}

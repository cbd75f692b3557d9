"""The shorthand in which the vocabularies are written."""

import re

from decroche.language.lang import Lang

Patterns = dict[Lang, re.Pattern[str]]


def either(*options: str) -> str:
    return f"(?:{'|'.join(options)})"


def words(*options: str) -> str:
    """Return a pattern for any of the options, as whole words."""
    return rf"(?<![a-z0-9]){either(*options)}(?![a-z0-9])"


def patterns(*, fr: str, en: str) -> Patterns:
    return {"fr": re.compile(fr), "en": re.compile(en)}


def compiled(*options: str) -> list[re.Pattern[str]]:
    """Return one whole-word pattern for each option, so that each may name its own groups."""
    return [re.compile(words(option)) for option in options]

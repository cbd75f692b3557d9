"""The words that an import recognises: those of every language, as if they were one."""

import re
from collections.abc import Mapping
from dataclasses import fields
from itertools import zip_longest
from typing import Any

from decroche.language.imports import ImportWords
from decroche.language.lang import all_words
from decroche.language.text import fold


def words(text: str) -> str:
    """Return the text in lower case, with no accents and one space between its words."""
    return " ".join(re.findall(r"[^\W_]+", text.lower() if text.isascii() else fold(text)))


def _merged(values: list[Any]) -> Any:
    """Merge what each language gives for one field of `ImportWords`."""
    match values[0]:
        case frozenset():
            return frozenset().union(*values)
        case tuple():
            return tuple(each for rank in zip_longest(*values) for each in rank if each)
        case Mapping():
            keys = dict.fromkeys(key for each in values for key in each)
            return {key: _merged([each[key] for each in values if key in each]) for key in keys}
    return f"(?:{'|'.join(filter(None, values))})"


KNOWN = ImportWords(
    **{
        field.name: _merged([getattr(each, field.name) for each in all_words(ImportWords)])
        for field in fields(ImportWords)
    }
)

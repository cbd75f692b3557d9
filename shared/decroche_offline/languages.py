"""The languages that the offline engine speaks, which may be fewer than the library's.

Its words are its own. Each stands beside the rule that uses it, in a table with one entry for each
language.
"""

from dataclasses import dataclass, fields
from typing import cast

from decroche.exceptions import BadInputError
from decroche.language.lang import Lang


@dataclass(frozen=True)
class ByLanguage:
    fr: str
    en: str

    def of(self, lang: Lang) -> str:
        return cast(str, getattr(self, lang))


SPOKEN = tuple(each.name for each in fields(ByLanguage))


def spoken_language(code: str) -> Lang:
    """`code` is like "fr" or "fr-CA"."""
    lang = code.lower().partition("-")[0]
    if lang not in SPOKEN:
        raise BadInputError(f"the offline engine speaks {' and '.join(SPOKEN)}, not {code}")
    return cast(Lang, lang)

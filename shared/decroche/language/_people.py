"""Where a sentence names a given person, with or without a title."""

import re
from collections.abc import Sequence

from decroche.language._vocabulary.names import (
    MENS_TITLES,
    TITLE_BEFORE,
    TITLES,
    WITH,
    WOMENS_TITLES,
)
from decroche.language.lang import Lang
from decroche.language.mentions import Mention, without_overlaps
from decroche.language.names import find_name, name_words
from decroche.language.numbers import with_digits


def find_in_full(text: str, name: str, lang: Lang) -> list[Mention[str]]:
    """Return where a text from `with_digits` gives the whole name, surname last or else first."""
    parts = _parts(name, lang)
    orders = (parts[cut:] + parts[:cut] for cut in range(len(parts)))
    return next((found for order in orders if (found := _find(text, order, lang))), [])


def find_surname(text: str, name: str, lang: Lang) -> list[Mention[str]]:
    """Return where it gives the surname at least, and no title that the person does not bear."""
    parts = _parts(name, lang)
    found = (place for cut in range(len(parts)) for place in _find(text, parts[cut:], lang))
    genders = _genders(with_digits(name, lang))
    return [place for place in without_overlaps(found) if len(genders | _genders(place.value)) < 2]


def find_beyond_doubt(text: str, name: str, lang: Lang) -> list[Mention[str]]:
    """Return where it cannot be an ordinary word: "yes, wait" does not name Dr Waite."""
    in_full = find_in_full(text, name, lang) if len(_parts(name, lang)) > 1 else []
    introduced = [
        place
        for place in find_surname(text, name, lang)
        if _first_word(place.value) in TITLES or follows_with(place, text, lang)
    ]
    return in_full + introduced


def follows_with(name: Mention[str], text: str, lang: Lang) -> bool:
    """Tell whether the name stands where a practitioner's does."""
    return bool(WITH[lang].search(text, 0, name.start))


def _parts(name: str, lang: Lang) -> list[str]:
    # "Mme Sept" has become "mme 7" in the text, so the name must too.
    return name_words(with_digits(name, lang))


def _find(text: str, parts: Sequence[str], lang: Lang) -> list[Mention[str]]:
    return [_with_title(text, place) for place in find_name(text, parts, lang)]


def _with_title(text: str, name: Mention[str]) -> Mention[str]:
    title = TITLE_BEFORE.search(text, 0, name.start)
    start = title.start() if title else name.start
    return Mention(start, name.end, text[start : name.end])


def _genders(name: str) -> set[bool]:
    first_word = _first_word(name)
    return {first_word in WOMENS_TITLES} if first_word in WOMENS_TITLES | MENS_TITLES else set()


def _first_word(name: str) -> str:
    return re.split(r"\W", name)[0]

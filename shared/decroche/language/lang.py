"""The languages that a call can be held in, and how code finds the words of each.

A module here that needs words declares their shape as a dataclass. Each language's folder fills
that shape, as `WORDS`, in a module of the same name: `fr/days.py` holds the words of `days.py`.
"""

from functools import cache
from importlib import import_module
from typing import Literal, TypeVar, cast, get_args

Lang = Literal["fr", "en"]
LANGS: tuple[Lang, ...] = get_args(Lang)

_Words = TypeVar("_Words")


def check_lang(lang: str) -> None:
    """Raise `ValueError` unless we speak this language."""
    if lang not in LANGS:
        raise ValueError(f"unsupported language {lang!r}: use one of {', '.join(LANGS)}")


def words_of(shape: type[_Words], lang: Lang) -> _Words:
    """Return a language's words of this shape. They are imported, and compiled, on first use."""
    return cast(_Words, _load(shape.__module__, lang))


@cache
def _load(module: str, lang: Lang) -> object:
    check_lang(lang)
    return import_module(module.replace(f"{__package__}.", f"{__package__}.{lang}.")).WORDS

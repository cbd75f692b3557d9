"""The languages that a call can be held in, and how code finds the words of each.

A module here that needs words declares their shape as a dataclass. Each language's folder fills
that shape, as `WORDS`, in a module of the same name: `fr/days.py` holds the words of `days.py`.
Within a folder the imports are relative, so that a copy of it is the start of another language.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Literal, TypeVar, cast, get_args

Lang = Literal["fr", "en"]
LANGS: tuple[Lang, ...] = get_args(Lang)

_T = TypeVar("_T")
_builders: list[Callable[[], object]] = []


def check_lang(lang: str) -> None:
    """Raise `ValueError` unless we speak this language."""
    if lang not in LANGS:
        raise ValueError(f"unsupported language {lang!r}: use one of {', '.join(LANGS)}")


def words_of(shape: type[_T], lang: Lang) -> _T:
    """Return a language's words of this shape, or raise `ValueError` as `check_lang` does."""
    return cast(_T, _load(shape.__module__, lang))


def all_words(shape: type[_T]) -> list[_T]:
    """Return the words of this shape in every language, for text that may be in any of them."""
    return [words_of(shape, lang) for lang in LANGS]


def built_once(build: Callable[[], _T]) -> Callable[[], _T]:
    """Cache what a function compiles from the languages' words, and have it built as they load."""
    cached = cache(build)
    _builders.append(cached)
    return cached


def load_languages() -> None:
    """Compile every grammar now. Left to the first caller, that would stall every call."""
    for package in (__package__, *(f"{__package__}.{lang}" for lang in LANGS)):
        for module in iter_modules(import_module(package).__path__):
            import_module(f"{package}.{module.name}")
    for build in _builders:
        build()


@cache
def _load(module: str, lang: Lang) -> object:
    check_lang(lang)
    return import_module(module.replace(f"{__package__}.", f"{__package__}.{lang}.")).WORDS

"""Which language a caller speaks, or asks for.

A turn is a few words, many of them names, and statistical detectors guess wildly at that. So this
counts everyday words that belong to one language alone, and finds nothing unless they agree.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from decroche.language.lang import LANGS, Lang, all_words, built_once, words_of
from decroche.language.patterns import Pattern, Rewrites, any_of, either, rewrite
from decroche.language.text import fold_and_space

# A lone letter may be spelt out, so it is a word only with its apostrophe, or as in "I need".
_WORD = re.compile(r"[a-z]{2,}|(?<![a-z'])[a-z](?:'|(?= [a-z]{2}))")
_PUNCTUATION = re.compile(r"[.,;:!?]")


@dataclass(frozen=True)
class DetectionWords:
    own_words: frozenset[str]
    """Everyday words that no other language has, and that are seldom part of a name."""
    courtesies: frozenset[str]
    """Its own too, but known to people who do not speak it."""
    borrowed: Rewrites
    """The courtesies that its speakers take from other languages, each with its own."""
    names: str
    """A pattern for what it is called, in every language."""
    asks_for: str
    """A pattern for a clause that asks to speak the language that it calls {name}."""
    cannot_speak: str
    """A pattern for a caller who says that they do not speak {name}."""


def language_of(
    text: str, among: Sequence[Lang] = LANGS, *, least: int = 1, with_courtesies: bool = True
) -> Lang | None:
    """The language that has at least `least` of the words, and over twice as many as any other."""
    said = set(_WORD.findall(fold_and_space(text)))
    counts = {lang: len(said & _telling_words(lang, with_courtesies)) for lang in among}
    best = max(among, key=counts.__getitem__)
    rival = max((count for lang, count in counts.items() if lang != best), default=0)
    return best if counts[best] >= least and counts[best] > 2 * rival else None


def language_asked_for(text: str, among: Sequence[Lang] = LANGS) -> Lang | None:
    """In any language's words. To rule one out is to ask for the other, if one other is left."""
    parts = _PUNCTUATION.split(fold_and_space(text))
    # The whole too, since a comma may part "English, please".
    clauses = [fold_and_space(each) for each in (*parts, " ".join(parts), text)]
    ruled_out = {lang for lang in LANGS if any(map(_requests()[lang].against.search, clauses))}
    left = [lang for lang in among if lang not in ruled_out]
    asked = [lang for lang in left if any(map(_requests()[lang].wanted.search, clauses))]
    wanted = asked or (left if ruled_out else [])
    return wanted[0] if len(wanted) == 1 else None


def is_mixed(text: str, among: Sequence[Lang]) -> bool:
    """Whether it has words of several languages, courtesies apart."""
    return sum(bool(language_of(text, [each], with_courtesies=False)) for each in among) > 1


def without_borrowings(text: str, lang: Lang) -> str:
    """In English, "oui, thank you" becomes "yes, thank you"."""
    return rewrite(fold_and_space(text), words_of(DetectionWords, lang).borrowed)


def _telling_words(lang: Lang, with_courtesies: bool) -> frozenset[str]:
    known = words_of(DetectionWords, lang)
    return known.own_words | known.courtesies if with_courtesies else known.own_words


@dataclass(frozen=True)
class _Request:
    wanted: Pattern
    against: Pattern


@built_once
def _requests() -> dict[Lang, _Request]:
    """People mix their languages here, as in "parlez-vous English ?"."""
    known = all_words(DetectionWords)
    return {
        lang: _Request(
            wanted=any_of(*(each.asks_for.replace("{name}", name) for each in known)),
            against=any_of(*(each.cannot_speak.replace("{name}", name) for each in known)),
        )
        for lang in LANGS
        for name in [either(words_of(DetectionWords, lang).names)]
    }

"""Which of the values in a sentence the caller wants: "pas lundi, mardi, euh non, mercredi".

Days, times and parts of the day are all turned down and corrected with the same words.
"""

from collections.abc import Sequence
from typing import TypeVar

from decroche.language._vocabulary import preference as vocabulary
from decroche.language.lang import Lang
from decroche.language.mentions import Mention, gaps

T = TypeVar("T")


def refused(text: str, mentions: Sequence[Mention[T]], lang: Lang) -> list[Mention[T]]:
    """Return the mentions that the caller turns down."""
    around = gaps(text, mentions)
    found: list[Mention[T]] = []
    is_refused = False
    for index, mention in enumerate(mentions):
        is_listed = is_refused and bool(vocabulary.LIST_LINK[lang].fullmatch(around[index]))
        before = around[index][_refusal_behind(around, index - 1, lang) :]
        is_refused = (
            is_listed or _refuses_next(before, lang) or _refusal_behind(around, index, lang) > 0
        )
        if is_refused:
            found.append(mention)
    return found


def wanted(text: str, mentions: Sequence[Mention[T]], lang: Lang) -> list[Mention[T]]:
    """Return the mentions that are neither turned down nor corrected, in reading order."""
    unwanted = refused(text, mentions, lang)
    kept: list[Mention[T]] = []
    for mention, before in zip(mentions, gaps(text, mentions), strict=False):
        if mention not in unwanted:
            is_correction = vocabulary.CORRECTION[lang].search(before)
            kept = [mention] if is_correction else [*kept, mention]
    return [mention for mention in kept if not _is_withdrawn(mention, unwanted)]


def _is_withdrawn(mention: Mention[T], unwanted: Sequence[Mention[T]]) -> bool:
    return any(other.value == mention.value and other.start > mention.start for other in unwanted)


def _refuses_next(before: str, lang: Lang) -> bool:
    plain = vocabulary.NOT_A_REFUSAL[lang].sub("", before)
    clause = vocabulary.CLAUSE_BREAK[lang].split(plain)[-1]
    return bool(vocabulary.REFUSAL_BEFORE[lang].search(clause))


def _refusal_behind(around: Sequence[str], index: int, lang: Lang) -> int:
    """Return the length of the refusal that follows mention `index`, or 0."""
    after = around[index + 1]
    refusal = vocabulary.REFUSAL_AFTER[lang].match(after) if index >= 0 else None
    if refusal is None:
        return 0
    # In "mardi, je ne peux pas lundi", the comma hands the refusal to the next value.
    has_next = index + 2 < len(around)
    runs_on = has_next and not vocabulary.CLAUSE_BREAK[lang].search(after, refusal.end())
    return 0 if runs_on and "," in refusal[0] else refusal.end()

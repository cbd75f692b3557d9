"""Which of the values in a sentence the caller wants: "pas lundi, mardi, euh non, mercredi".

Days, times and parts of the day are all turned down and corrected with the same words.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from decroche.language.lang import Lang, words_of
from decroche.language.mentions import Mention, gaps
from decroche.language.patterns import Pattern

_T = TypeVar("_T")


@dataclass(frozen=True)
class PreferenceWords:
    clause_break: Pattern
    not_a_refusal: Pattern  # Negative in form only: "why not".
    refusal_before: Pattern  # Said ahead of what is refused: "except Tuesday".
    refusal_after: Pattern  # Said right behind it: "Tuesday I can't".
    list_link: Pattern  # All that lies between two values that one refusal covers.
    correction: Pattern  # Between a slip and its correction, or a reason and its conclusion.


def refused(text: str, mentions: Sequence[Mention[_T]], lang: Lang) -> list[Mention[_T]]:
    """Return the mentions that the caller turns down."""
    grammar, around = words_of(PreferenceWords, lang), gaps(text, mentions)
    found: list[Mention[_T]] = []
    is_refused, behind = False, 0
    for index in range(len(mentions)):
        is_listed = is_refused and bool(grammar.list_link.fullmatch(around[index]))
        # The words that refused the last value say nothing of this one.
        before = around[index][behind:]
        behind = _refusal_length(around[index + 1], index + 1 < len(mentions), grammar)
        is_refused = is_listed or behind > 0 or _refuses_next(before, grammar)
        if is_refused:
            first = index
            # "Mardi et jeudi, je ne peux pas" refuses both.
            while behind and first and grammar.list_link.fullmatch(around[first]):
                first -= 1
            found += [each for each in mentions[first : index + 1] if each not in found]
    return found


def wanted(text: str, mentions: Sequence[Mention[_T]], lang: Lang) -> list[Mention[_T]]:
    """Return the mentions that are neither turned down nor corrected, in reading order."""
    unwanted = refused(text, mentions, lang)
    kept: list[Mention[_T]] = []
    for mention, before in zip(mentions, gaps(text, mentions), strict=False):
        if mention not in unwanted:
            is_correction = words_of(PreferenceWords, lang).correction.search(before)
            kept = [mention] if is_correction else [*kept, mention]
    return [mention for mention in kept if not _is_withdrawn(mention, unwanted)]


def _is_withdrawn(mention: Mention[_T], unwanted: Sequence[Mention[_T]]) -> bool:
    return any(other.value == mention.value and other.start > mention.start for other in unwanted)


def _refuses_next(before: str, grammar: PreferenceWords) -> bool:
    clause = grammar.clause_break.split(grammar.not_a_refusal.sub("", before))[-1]
    return bool(grammar.refusal_before.search(clause))


def _refusal_length(after: str, has_next: bool, grammar: PreferenceWords) -> int:
    """Return the length of the refusal that opens the words after a value, or 0."""
    refusal = grammar.refusal_after.match(after)
    if refusal is None:
        return 0
    # In "mardi, je ne peux pas lundi", the comma hands the refusal to the next value.
    runs_on = has_next and not grammar.clause_break.search(after, refusal.end())
    return 0 if runs_on and "," in refusal[0] else refusal.end()

"""Where the assistant affirms that the agenda has changed. Models announce what they never did."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import cast

from decroche.language._slot_words import find_lone_parts_of_day
from decroche.language._traced import Traced
from decroche.language._vocabulary import claims as vocabulary
from decroche.language._vocabulary.birth_dates import BORN
from decroche.language._vocabulary.read_back import RELATIVE_DAY
from decroche.language.consent import Action
from decroche.language.dates import find_dates
from decroche.language.lang import Lang, check_lang
from decroche.language.mentions import BLANK, Mention, blank, mentions_of
from decroche.language.numbers import find_numbers, with_digits
from decroche.language.text import fold
from decroche.language.times import find_times, is_within

_BLANKS = re.compile(f"{BLANK}+")


@dataclass(frozen=True)
class Claim:
    action: Action
    sentence: str
    """As it was said. A sentence that claims two changes is cut between them."""
    is_vague: bool = field(default=False, compare=False)
    """ "C'est confirmé" names no action. It is given as "book", and any change makes it true."""


def find_claims(text: str, *, lang: Lang, after_read_back: bool = False) -> list[Claim]:
    """Return what `text` affirms to be booked, moved or cancelled.

    With `after_read_back`, a bare "c'est fait", "you're all set" or "à lundi" counts too.
    """
    check_lang(lang)
    sentences = (sentence.strip() for sentence in vocabulary.SENTENCE.findall(text))
    claims = [claim for each in sentences for claim in _claims_in(each, lang, after_read_back)]
    is_looking = vocabulary.STILL_LOOKING[lang].search(fold(text))
    return [claim for claim in claims if not (claim.is_vague and is_looking)]


def claim_fits(claim: Claim, start: datetime, *, lang: Lang) -> bool:
    """Tell whether the claim names no other day or time than `start`, which is in local time.

    A move may also name where it came from, and a series its other sessions.
    """
    text = with_digits(claim.sentence, lang)
    if claim.action == "move":
        text = vocabulary.OLD_SLOT[lang].sub("", text)
    dates = [it for it in find_dates(text, lang) if not BORN[lang].search(text, 0, it.start)]
    days = [Mention(it.start, it.end, it.value.fits(start.date())) for it in dates]
    times = [
        Mention(it.start, it.end, it.value.fits(start.time(), lang))
        for it in find_times(text, lang)
    ]
    if vocabulary.SERIES[lang].search(text):
        return all(any(said.value for said in kind) for kind in (days, times) if kind)
    if claim.action == "move":
        days, times = _destination(text, days, times, lang)
    elif not all(is_within(start.time(), it.value) for it in find_lone_parts_of_day(text, lang)):
        return False
    return all(said.value for said in (*days, *times))


def names_a_moment(claim: Claim, *, lang: Lang) -> bool:
    return BLANK in _with_moments_marked(claim.sentence, lang).text


def _destination(
    text: str, days: list[Mention[bool]], times: list[Mention[bool]], lang: Lang
) -> tuple[list[Mention[bool]], list[Mention[bool]]]:
    """Leave out the old day and time, in "déplacé du lundi à 9 h au mardi"."""
    pair = days if len(days) == 2 else times
    if len(pair) != 2:
        return days, times
    marks = list(vocabulary.DESTINATION[lang].finditer(text, pair[0].end, pair[1].start))
    new = range(marks[-1].start(), len(text)) if marks else range(pair[1].start)
    return [it for it in days if it.start in new], [it for it in times if it.start in new]


def _claims_in(sentence: str, lang: Lang, after_read_back: bool) -> list[Claim]:
    traced = _with_moments_marked(sentence, lang)
    found = list(_affirmed(traced.text, lang, after_read_back))
    named = [said for said in found if said.value] or found[:1]
    firsts = [it for at, it in enumerate(named) if at == 0 or it.value != named[at - 1].value]
    cuts = [0, *(traced.origin(said)[0] for said in firsts[1:]), len(sentence)]
    return [
        Claim(said.value or "book", sentence[start:end].strip(), is_vague=not said.value)
        for said, start, end in zip(firsts, cuts, cuts[1:], strict=False)
    ]


def _with_moments_marked(sentence: str, lang: Lang) -> Traced:
    traced = Traced.folded(sentence).sub(vocabulary.REASSURANCE[lang], ",")
    traced = traced.replace(find_numbers(traced.text, lang))
    text = traced.text
    hidden = blank(text, [*find_dates(text, lang), *find_times(text, lang)])
    hidden = blank(hidden, mentions_of(RELATIVE_DAY[lang], text))
    return traced.replace([Mention(*run.span(), BLANK) for run in _BLANKS.finditer(hidden)])


def _affirmed(text: str, lang: Lang, after_read_back: bool) -> Iterator[Mention[Action | None]]:
    """Yield each clause that claims something, with the action if it names one."""
    breaks = mentions_of(vocabulary.CLAUSE_BREAK[lang], text)
    starts, ends = [0, *(it.end for it in breaks)], [*(it.start for it in breaks), len(text)]
    kinds = [(cast(Action, name), said[lang]) for name, said in vocabulary.CHANGED.items()]
    vague = [vocabulary.SETTLED[lang], *([vocabulary.WRAPPED_UP[lang]] if after_read_back else [])]
    for start, end in zip(starts, ends, strict=True):
        onwards = text[start:].lstrip()
        clause = text[start:end].strip()
        for action, pattern in [*kinds, *((None, each) for each in vague)]:
            match = pattern.search(onwards)
            if (
                match
                and match.start() < len(clause)
                and _is_meant(match, clause, text[:start], lang)
            ):
                yield Mention(start + match.start(), end, action)


def _is_meant(match: re.Match[str], clause: str, before: str, lang: Lang) -> bool:
    lead_up = match.string[: match.end()]
    return not (
        clause.endswith("?")
        or vocabulary.CONDITION[lang].search(before + lead_up)
        or vocabulary.ONLY_OFFERED[lang].search(match.string)
        or vocabulary.NOT_AFFIRMED[lang].search(lead_up)
        or vocabulary.OTHER_MATTER[lang].search(lead_up)
        or vocabulary.NOT_THEIRS[lang].search(clause)
    )

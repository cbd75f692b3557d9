"""Phone numbers as callers dictate them: in words, with pauses, slips and second tries."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from decroche.language._vocabulary import phones as vocabulary
from decroche.language.lang import Lang
from decroche.language.mentions import gaps, mentions_of
from decroche.language.numbering import real_number
from decroche.language.numbers import readings, with_digits

_RUN = re.compile(r"(?<![a-z\d])\d+(?:[ ,.()/-]+\d+)*(?![a-z\d])")
_LENGTHS = range(7, 19)

_IsWhole = Callable[[str], bool]


@dataclass(frozen=True)
class _Run:
    """Digits said in one go."""

    digits: str
    last_group: str
    lead_in: str


def parse_phone(text: str, *, lang: Lang, region: str) -> str | None:
    """Return the number dictated, in E.164, or None if there is none or it is incomplete.

    `region` is the ISO code of the country in which national numbers are dialled.
    """
    for reading in readings(text, lang):
        digits = _dictated(reading, lang, lambda digits: _e164(digits, region) is not None)
        if number := _e164(digits, region):
            return number
    return None


def spoken_digits(text: str, *, lang: Lang) -> str:
    """Return the digits dictated, however few, after any correction. "Plus" gives "00"."""
    return _dictated(with_digits(text, lang), lang, lambda _: False)


def _dictated(text: str, lang: Lang, is_whole: _IsWhole) -> str:
    digits = last_group = ""
    for run in _runs(_only_phone_digits(text, lang)):
        digits = _with_run(digits, last_group, run, lang, is_whole)
        last_group = run.last_group
    return _without_false_start(digits, is_whole)


def _only_phone_digits(text: str, lang: Lang) -> str:
    text = vocabulary.PLUS.sub("00", vocabulary.LETTER_O.sub("0", text))
    text = vocabulary.REPEATED[lang].sub(_repeat, vocabulary.TWICE[lang].sub(r"\1 \1", text))
    return _with_swap_made(vocabulary.OTHER_NUMBER[lang].sub("", text), lang)


def _with_swap_made(text: str, lang: Lang) -> str:
    """Apply "13, pas 12" or "pas 12, 13" to the digits said before."""
    for pattern in vocabulary.SWAPS[lang]:
        if swap := pattern.search(text):
            head, wrong, tail = text[: swap.start()].rpartition(swap["wrong"])
            if wrong:
                return head + swap["right"] + tail + text[swap.end() :]
    return text


def _runs(text: str) -> Iterator[_Run]:
    runs = mentions_of(_RUN, text)
    for run, lead_in in zip(runs, gaps(text, runs), strict=False):
        groups = re.findall(r"\d+", run.value)
        yield _Run("".join(groups), groups[-1], lead_in)


def _repeat(match: re.Match[str]) -> str:
    return (match["digits"] or "0") * int(match["count"])


def _with_run(digits: str, last_group: str, run: _Run, lang: Lang, is_whole: _IsWhole) -> str:
    """Return the number so far, once `run` has corrected, continued or replaced it."""
    is_pause = not re.search("[a-z]", vocabulary.PAUSE[lang].sub("", run.lead_in))
    if is_pause and not is_whole(digits) and is_whole(digits + run.digits):
        return digits + run.digits
    if vocabulary.DENIAL[lang].search(run.lead_in):
        return digits
    if vocabulary.CORRECTION[lang].search(run.lead_in):
        return _corrected(digits, last_group, run.digits, is_whole)
    if is_whole(digits):
        return digits
    if _starts_over(digits, run.digits, is_whole):
        return run.digits
    return digits + run.digits if is_pause else max(run.digits, digits, key=len)


def _corrected(digits: str, last_group: str, correction: str, is_whole: _IsWhole) -> str:
    if _starts_over(digits, correction, is_whole):
        return correction
    if is_whole(digits) and correction.startswith("0") and len(correction) > 4:
        return correction
    # A correction may go back several groups, and run on. Only one cut gives the right length.
    for dropped in range(1, min(len(correction), len(digits)) + 1):
        if is_whole(mended := digits[:-dropped] + correction):
            return mended
    return digits[: -min(len(last_group), len(correction)) or None] + correction


def _starts_over(digits: str, again: str, is_whole: _IsWhole) -> bool:
    return is_whole(again) or (len(again) > 3 and again[:4] == digits[:4])


def _without_false_start(digits: str, is_whole: _IsWhole) -> str:
    """Return the number in "06 39, 06 39 98 12 34", or in one that is said twice over."""
    if is_whole(digits):
        return digits
    cuts = (cut for cut in range(2, _LENGTHS.stop) if digits[cut:].startswith(digits[:cut]))
    return next((digits[cut:] for cut in cuts if is_whole(digits[cut:])), digits)


def _e164(digits: str, region: str) -> str | None:
    return real_number(re.sub("^00", "+", digits), region) if len(digits) in _LENGTHS else None

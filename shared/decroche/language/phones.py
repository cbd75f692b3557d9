"""Phone numbers and codes as callers dictate them, with pauses, slips and second tries."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import phonenumbers

from decroche.language.lang import Lang, all_words, built_once, words_of
from decroche.language.mentions import blank, gaps, mentions_of
from decroche.language.numbering import real_number
from decroche.language.numbers import readings, with_digits
from decroche.language.patterns import Pattern, either
from decroche.language.text import fold_and_space

# Recognisers write the "oh" of "oh 7700" as a letter.
LETTER_O = re.compile(r"\bo(?=\d{3})")

_RUN = re.compile(r"(?<![a-z\d])\d+(?:[ ,.()/-]+\d+)*(?![a-z\d])")
_DATE_IN_DIGITS = re.compile(r"\b\d\d?/\d\d?\b(?!/\d\d/)|\b\d\d[ .-]\d\d[ .-]19\d\d\b")
_LENGTHS = range(7, 19)
_LONGEST_NUMBER_DIGITS = 15

_IsWhole = Callable[[str], bool]


@dataclass(frozen=True)
class PhoneWords:
    repeated: Pattern  # A `count` of `digits`, or else of zeros: "three times 4".
    twice: Pattern  # Its one group is said twice over: "22, twice".
    other_number: Pattern  # No part of a phone number: a time, a date, a quantity.
    pause: Pattern  # May interrupt a number without ending it.
    correction: Pattern
    denial: Pattern  # The end of what comes before digits that the caller disowns.
    swaps: list[Pattern]  # Each gives the `wrong` digits and the `right` ones.
    extension: Pattern  # Gives the `digits` to ask a switchboard for.
    gives_up: Pattern  # A dictation that ends on this is over.

    # These are read whatever the language of the call.
    plus: str  # Said for the "+" of a country code.
    negation: str
    thousand: str
    after_an_hour: str  # Shows that the digits before it were a time.


def parse_phone(text: str, *, lang: Lang, region: str) -> str | None:
    """Return the number dictated, in E.164, or None if there is none or it is incomplete.

    `region` is the ISO code of the country in which national numbers are dialled.
    """
    for reading in readings(text, lang):
        digits = _dictated(reading, lang, lambda digits: _e164(digits, region) is not None)
        if number := _e164(digits, region):
            return number
    return None


def split_extension(text: str, *, lang: Lang) -> tuple[str, str]:
    """Return the text without any extension, and the digits of the last one that it gives."""
    pattern, in_digits = words_of(PhoneWords, lang).extension, with_digits(text, lang)
    found = [re.sub(r"\D", "", each["digits"]) for each in pattern.finditer(in_digits)]
    return (pattern.sub(" ", in_digits).strip(" ,."), found[-1]) if found else (text, "")


def spoken_digits(text: str, *, lang: Lang) -> str:
    """Return the digits dictated, however few, after any correction. "Plus" gives "00"."""
    return _dictated(with_digits(text, lang), lang, lambda _: False)


def is_unfinished_number(text: str, *, lang: Lang, region: str) -> bool:
    """Tell whether `text` holds the start of a phone number, so that more digits should follow."""
    digits = spoken_digits(_DATE_IN_DIGITS.sub("", text), lang=lang)
    last_words = re.split(r"\d", fold_and_space(text))[-1]
    if not digits or words_of(PhoneWords, lang).gives_up.search(last_words):
        return False
    return _opens_a_number(digits, region) and not parse_phone(text, lang=lang, region=region)


def parse_code(text: str, *, lang: Lang, length: int = 6) -> str | None:
    """Return the digits of a texted code, after any correction, if there are `length` of them."""
    # A code may be read as one large number. Its thousands are then simply the first digits.
    for reading in readings(_thousand().sub(",", text), lang):
        for digits in (spoken_digits(reading, lang=lang), _last_try(reading, length)):
            if len(digits) == length and digits.isascii():
                return digits
    return None


def without_phones(text: str) -> str:
    """Blank what is enough of a phone number to tell it from a date or a time by its shape."""
    return blank(text, mentions_of(_phone_shape(), text))


def any_plus() -> str:
    """Return the text of a pattern for the word "plus", in any language."""
    return either(*(grammar.plus for grammar in all_words(PhoneWords)))


def _dictated(text: str, lang: Lang, is_whole: _IsWhole) -> str:
    grammar = words_of(PhoneWords, lang)
    text = _only_phone_digits(text, grammar)
    runs = mentions_of(_RUN, text)
    digits = last_group = ""
    for run, lead_in in zip(runs, gaps(text, runs), strict=False):
        groups = re.findall(r"\d+", run.value)
        digits = _with_run(digits, last_group, lead_in, "".join(groups), grammar, is_whole)
        last_group = groups[-1]
    return _without_false_start(digits, is_whole)


def _only_phone_digits(text: str, grammar: PhoneWords) -> str:
    text = _country_prefix().sub("00", LETTER_O.sub("0", text))
    text = grammar.twice.sub(r"\1 \1", text)
    text = grammar.repeated.sub(lambda said: (said["digits"] or "0") * int(said["count"]), text)
    text = grammar.other_number.sub("", text)
    # "13, pas 12" and "pas 12, 13" mend the digits said before.
    for pattern in grammar.swaps:
        if swap := pattern.search(text):
            head, wrong, tail = text[: swap.start()].rpartition(swap["wrong"])
            if wrong:
                return head + swap["right"] + tail + text[swap.end() :]
    return text


def _with_run(
    digits: str, last_group: str, lead_in: str, run: str, grammar: PhoneWords, is_whole: _IsWhole
) -> str:
    """Return the number so far, once a run of digits has corrected, continued or replaced it."""
    is_pause = not re.search("[a-z]", grammar.pause.sub("", lead_in))
    if is_pause and not is_whole(digits) and is_whole(digits + run):
        return digits + run
    if grammar.denial.search(lead_in):
        return digits
    if grammar.correction.search(lead_in):
        return _corrected(digits, last_group, run, is_whole)
    if is_whole(digits):
        return digits
    if _starts_over(digits, run, is_whole):
        return run
    return digits + run if is_pause else max(run, digits, key=len)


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


def _opens_a_number(digits: str, region: str) -> bool:
    if digits.startswith("00"):
        return len(digits) < _LONGEST_NUMBER_DIGITS
    example = phonenumbers.example_number_for_type(region, phonenumbers.PhoneNumberType.MOBILE)
    if example is None:
        return False
    national = phonenumbers.format_number(example, phonenumbers.PhoneNumberFormat.NATIONAL)
    whole = re.sub(r"\D", "", national)
    # Where numbers start with no 0, a day or an age must not be taken for the start of one.
    opens = digits.startswith("0") if whole.startswith("0") else len(digits) > 2
    return opens and len(digits) < len(whole)


def _last_try(reading: str, length: int) -> str:
    """A caller may start over, or say the code twice."""
    affirmed = [run for run in _code_run().findall(reading) if run[0].isdigit()]
    digits = re.sub(r"\D", "", "".join(affirmed[-1:]))
    return digits[:length] if digits == digits[:length] * 2 else digits


@built_once
def _phone_shape() -> Pattern:
    shapes = either(
        r"(?<![\w:/])(?<!\d[.-])(?<!\dh )(?!\d\d[.-]\d\d[.-](?:19|20)\d\d\b)"
        r"(?:\+ ?\d|0)(?:[ ,.()-]{0,3}\d){4,}",
        r"\b\d{3}[ ).-]{0,2}\d{3}[ .-]?\d{4}",
        r"\b\d(?:[ ,.-]{1,2}\d){4,}",
    )
    hour = either(*(grammar.after_an_hour for grammar in all_words(PhoneWords)))
    return re.compile(rf"{shapes}(?![\d:/]|{hour})")


@built_once
def _country_prefix() -> Pattern:
    return re.compile(rf"(?:\b{any_plus()}|\+)[ ,]*(?=\d)")


@built_once
def _thousand() -> Pattern:
    thousand = either(*(grammar.thousand for grammar in all_words(PhoneWords)))
    return re.compile(rf"[- ]{thousand}\b", re.IGNORECASE)


@built_once
def _code_run() -> Pattern:
    negation = either(*(grammar.negation for grammar in all_words(PhoneWords)))
    return re.compile(rf"(?<!\w)(?:{negation} )?\d+(?:[ ,.-]+\d+)*(?!\w)")

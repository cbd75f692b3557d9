"""Spoken numbers as digits, so that every other grammar deals in digits only.

text2num gives a number's value. Its `alpha2digit` is not used to find numbers, because dictation
defeats it: it leaves "neuf heures" and "oh" as words, and reads "quatre-vingts quatre" as 84.
"""

import re

from text_to_num import text2num

from decroche.language._vocabulary import numbers as vocabulary
from decroche.language.lang import Lang, check_lang
from decroche.language.mentions import Mention, gaps
from decroche.language.text import fold

_CONTEXT_CHARS = 24


def with_digits(text: str, lang: Lang) -> str:
    """Return `text` folded and single-spaced, with its numbers as digits.

    Ordinals keep a suffix ("1er", "2e", "21st"). The "un" of "un rendez-vous" and the "one" of
    "that one" stay words.
    """
    check_lang(lang)
    folded = " ".join(fold(text).split())
    numbers = find_numbers(folded, lang)
    digits = [*(number.value for number in numbers), ""]
    return "".join(gap + number for gap, number in zip(gaps(folded, numbers), digits, strict=True))


def readings(text: str, lang: Lang) -> list[str]:
    """Return `with_digits`, then the less likely grouping if there is one (72, or 60 12)."""
    likely = with_digits(text, lang)
    paused, pauses = vocabulary.POSSIBLE_PAUSE[lang].subn(", ", fold(text))
    # Only a writer who hyphenates French numbers means something by a space.
    is_telling = lang == "en" or re.search(r"(?:ante|ente|vingt|dix)-", paused)
    return [likely, with_digits(paused, lang)] if pauses and is_telling else [likely]


def find_numbers(folded: str, lang: Lang) -> list[Mention[str]]:
    """Return the digits of each number that is written in words."""
    matches = vocabulary.NUMBER[lang].finditer(folded)
    return [
        Mention(*match.span(), _digits(match, lang)) for match in matches if _is_number(match, lang)
    ]


def _is_number(match: re.Match[str], lang: Lang) -> bool:
    company = vocabulary.LOOK_ALIKES[lang].get(match[0])
    if company is None:
        return True
    before = match.string[max(0, match.start() - _CONTEXT_CHARS) : match.start()]
    after = match.string[match.end() : match.end() + _CONTEXT_CHARS]
    return bool(company.search(f"{before}_{after}"))


def _digits(match: re.Match[str], lang: Lang) -> str:
    if match["ordinal"]:
        return _ordinal(match[0], lang)
    if match["repeat"]:
        return _cardinal(match["repeated"], lang) * vocabulary.REPEATS[match["repeat"]]
    if match["padded"]:
        return "".join(_cardinal(word, lang) for word in re.split("[- ]", match[0]))
    return _cardinal(match[0], lang)


def _ordinal(spoken: str, lang: Lang) -> str:
    *tens, last = re.split("[- ]", spoken)
    parts = [word for word in tens if word != "et"] + [vocabulary.ORDINALS[lang][last]]
    value = sum(text2num(part, lang) for part in parts)
    suffix = vocabulary.ORDINAL_SUFFIXES[lang].get(value, vocabulary.USUAL_ORDINAL_SUFFIX[lang])
    return f"{value}{suffix}"


def _cardinal(spoken: str, lang: Lang) -> str:
    if spoken.isdigit():
        return spoken
    if spoken.removesuffix("s") in vocabulary.ZEROS:
        return "0"
    standard = vocabulary.MISSING_ET.sub(" et un", spoken.replace("-", " ").replace("une", "un"))
    return str(text2num(standard, lang))

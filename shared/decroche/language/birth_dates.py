"""Birth dates, as callers say or type them. One helps to prove who calls, so none is guessed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from babel.dates import format_date

from decroche.language._traced import Traced
from decroche.language._vocabulary import birth_dates as vocabulary
from decroche.language.lang import Lang, check_lang
from decroche.language.mentions import Mention, blank, without_overlaps
from decroche.language.numbers import find_numbers

_OLDEST_YEARS = 120
_LONGEST_MONTH_DAYS = 31
# A date and a phone number, each dictated digit by digit.
_MOST_GROUPS = 22
_DIGITS = re.compile(r"\d+")

# None where the words have the shape of a birth date, and nobody alive was born then.
_Said = Mention[date | None]


@dataclass(frozen=True)
class SaidBirthDate:
    day: date
    text: str
    """The very characters of the turn that give it."""


def parse_birth_date(text: str, *, lang: Lang, today: date, region: str = "") -> date | None:
    """Return the birth date in `text`, or None if there is none, or two, or an impossible one.

    In digits the day comes first, except where `region` is "US".
    """
    found = find_birth_date(text, lang=lang, today=today, region=region)
    return found.day if found else None


def find_birth_date(
    text: str, *, lang: Lang, today: date, region: str = ""
) -> SaidBirthDate | None:
    """Return what `parse_birth_date` does, with its words, to take them out of the turn."""
    traced = _in_digits(text, lang)
    standing = _after_corrections(traced.text, _find(traced.text, lang, today, region), lang, today)
    announced = [it for it in standing if vocabulary.BORN[lang].search(traced.text, 0, it.start)]
    meant = announced or [said for said in standing if said.value]
    if len({said.value for said in meant}) != 1 or meant[0].value is None:
        return None
    return SaidBirthDate(meant[0].value, text[slice(*traced.origin(meant[0]))])


def say_birth_date(day: date, lang: Lang) -> str:
    """Return "3 mars 1985" or "3 March 1985"."""
    check_lang(lang)
    pattern = "d'er' MMMM y" if lang == "fr" and day.day == 1 else "d MMMM y"
    return format_date(day, pattern, locale=lang)


def places_of_birth_date(text: str, day: date, lang: Lang, today: date) -> list[Mention[date]]:
    """Return where `text` gives this very date, whatever other dates it holds."""
    traced = _in_digits(text, lang)
    found = _find(traced.text, lang, today, "")
    return [Mention(*traced.origin(said), day) for said in found if said.value == day]


def _in_digits(text: str, lang: Lang) -> Traced:
    check_lang(lang)
    traced = Traced.folded(text).sub(vocabulary.HESITATION, ",")
    for said, meant in vocabulary.BEFORE_DIGITS[lang]:
        traced = traced.sub(said, meant)
    traced = traced.replace(find_numbers(traced.text, lang))
    return traced.sub(vocabulary.SPLIT_YEAR, r"200\1").sub(vocabulary.SPOKEN_SEPARATOR, "/")


def _find(text: str, lang: Lang, today: date, region: str) -> list[_Said]:
    matches = (match for pattern in vocabulary.IN_WORDS[lang] for match in pattern.finditer(text))
    worded = without_overlaps(Mention(*it.span(), _worded(it, lang, today)) for it in matches)
    dictated = [
        Mention(groups[0].start(), groups[-1].end(), _numeric(parts, lang, today, region))
        for run in vocabulary.DIGIT_RUN.finditer(blank(text, worded))
        for groups in _beside_a_phone(list(_DIGITS.finditer(text, *run.span())), region)
        if (parts := _three_parts([group[0] for group in groups]))
    ]
    return sorted([*worded, *dictated], key=lambda said: said.start)


def _worded(match: re.Match[str], lang: Lang, today: date) -> date | None:
    month = vocabulary.MONTH_NUMBERS[lang].get(match["month"]) or int(match["month"])
    return _born(int(match["day"]), month, match["year"], today)


def _beside_a_phone(groups: list[re.Match[str]], region: str) -> Iterator[list[re.Match[str]]]:
    """Yield a run of digits whole, then without a phone number at either end."""
    yield groups
    phone = vocabulary.NORTH_AMERICAN_PHONE_DIGITS if region == "US" else vocabulary.PHONE_DIGITS
    for cut in range(1, len(groups) if len(groups) <= _MOST_GROUPS else 0):
        for kept, other in ((groups[:cut], groups[cut:]), (groups[cut:], groups[:cut])):
            if phone.fullmatch("".join(group[0] for group in other)):
                yield kept


def _three_parts(groups: Sequence[str]) -> tuple[str, str, str] | None:
    first, second, year = groups[0], "".join(groups[1:2]), "".join(groups[2:])
    if len(first) <= 2 and len(second) <= 2 and re.fullmatch(r"(?:19|20)?\d\d", year):
        return first, second, year
    digits = "".join(groups)
    return (digits[:2], digits[2:4], digits[4:]) if len(digits) in (6, 8) else None


def _numeric(parts: tuple[str, str, str], lang: Lang, today: date, region: str) -> date | None:
    day, month = int(parts[0]), int(parts[1])
    if region == "US":
        day, month = month, day
    if month > 12 and (lang == "en" or region == "US"):
        day, month = month, day
    return _born(day, month, parts[2], today)


def _born(day: int, month: int, year: str, today: date) -> date | None:
    """A year of two digits is the latest that is not in the future."""
    said = int(re.sub(r"\D", "", year))
    century = today.year // 100 * 100
    for full_year in (century + said, century - 100 + said) if len(year) == 2 else (said,):
        try:
            born = date(full_year, month, day)
        except ValueError:
            continue
        if born <= today and today.year - born.year <= _OLDEST_YEARS:
            return born
    return None


def _after_corrections(text: str, found: Sequence[_Said], lang: Lang, today: date) -> list[_Said]:
    starts = {said.start for said in found}
    standing: list[_Said] = []
    withdrawn_from = None
    for said in found:
        start = said.start if withdrawn_from is None else withdrawn_from
        sorry = vocabulary.CORRECTION[lang].match(text, said.end)
        withdrawn_from = start if sorry and sorry.end() in starts else None
        if withdrawn_from is None and not vocabulary.DENIED[lang].search(text, 0, said.start):
            whole = Mention(start, said.end, said.value)
            standing.append(_amended(whole, sorry, lang, today) if sorry else whole)
    return standing


def _amended(said: _Said, sorry: re.Match[str], lang: Lang, today: date) -> _Said:
    """After "non, 86" the year changes. After "non, le 4" it is safer to ask again."""
    year = vocabulary.CORRECTED_YEAR[lang].match(sorry.string, sorry.end())
    if year and said.value and int(re.sub(r"\D", "", year[0])) > _LONGEST_MONTH_DAYS:
        born = _born(said.value.day, said.value.month, year[0], today)
        return Mention(said.start, year.end(), born)
    is_unsure = year or vocabulary.PART_OF_A_DATE[lang].match(sorry.string, sorry.end())
    return Mention(said.start, said.end, None) if is_unsure else said

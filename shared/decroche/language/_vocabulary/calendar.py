"""Weekdays, months, and the shapes of a date that can be read without knowing today's."""

import re

from babel.dates import get_day_names, get_month_names

from decroche.language.lang import LANGS, Lang
from decroche.language.patterns import compiled, either
from decroche.language.text import fold

WEEKDAYS: dict[Lang, dict[str, int]] = {
    lang: {fold(name): index for index, name in get_day_names("wide", locale=lang).items()}
    for lang in LANGS
}
MONTHS: dict[Lang, dict[str, int]] = {
    lang: {fold(name): index for index, name in get_month_names("wide", locale=lang).items()}
    for lang in LANGS
}
MONTHS["fr"] |= {"janv": 1, "fev": 2, "fevr": 2, "avr": 4, "oct": 10, "nov": 11, "dec": 12}
MONTHS["en"] |= {"jan": 1, "feb": 2, "apr": 4, "aug": 8, "sept": 9, "oct": 10, "nov": 11, "dec": 12}

WEEKDAY = {lang: rf"{either(*WEEKDAYS[lang])}" for lang in LANGS}
MONTH = {lang: rf"{either(*MONTHS[lang])}\b" for lang in LANGS}

# What a number counts when it is neither a day, a time nor part of a phone number.
COUNTED: dict[Lang, str] = {
    "fr": r"(?:seances?|fois|ans?|jours?|semaines?|mois|minutes?|min|mn|secondes?|euros?|enfants?"
    r"|personnes?|rendez|creneaux?|chiffres?|rue|avenue|boulevard|place|chemin|etage)\b",
    "en": r"(?:sessions?|times?|years?|days?|weeks?|months?|hours?|minutes?|mins?|seconds?|pounds?"
    r"|euros?|dollars?|children|kids|people|appointments?|visits?|slots?|digits?|floor)\b",
}

_DAY = r"(?P<day>\d\d?)"
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d|20 [2-4]\d)(?![ .-]?\d\d\b(?![:.]\d| ?h| [ap]\.?m)))?"
_ALONE = r"(?![ .,/:-]?\d)"
_ISO = rf"(?P<year>\d{{4}})-(?P<month>\d\d)-{_DAY}(?:t[\d:.+§z-]*)?"
_SLASHED = rf"(?<!/){_DAY}/(?P<month>\d\d?)(?:/(?P<year>\d{{4}}|\d\d))?"
_DOTTED = rf"(?<![.-]){_DAY}[.-](?P<month>\d\d?)[.-](?P<year>(?:19|20)\d\d)"

_FR_WEEKDAY = rf"(?P<weekday>{WEEKDAY['fr']})s?"
_FR_ON = rf"{_FR_WEEKDAY}(?: prochain)?(?:,? le)? "
_FR_NOT_A_DAY = rf"{_ALONE}(?! {COUNTED['fr']})"

_EN_WEEKDAY = rf"(?P<weekday>{WEEKDAY['en']})s?"
_EN_ON = rf"{_EN_WEEKDAY},? (?:the )?"
_EN_MONTH = rf"(?P<month>{MONTH['en']})(?! i\b| be\b| we\b)"
_EN_TH = "(?:st|nd|rd|th)"
_EN_NOT_A_DAY = rf"(?! (?:{COUNTED['en']}|(?:one|option|choice|available|thing|of th[eo]se)\b))"

DATES: dict[Lang, list[re.Pattern[str]]] = {
    "fr": compiled(
        _ISO,
        rf"(?:{_FR_ON})?{_SLASHED}",
        rf"(?:{_FR_ON})?{_DOTTED}",
        rf"(?<=\ble ){_DAY} du (?P<month>1[0-2]|0?[1-9]){_FR_NOT_A_DAY}",
        rf"(?:{_FR_ON})?{_DAY}(?:er|e)? (?:du mois )?(?:de |d')?(?P<month>{MONTH['fr']}){_YEAR}",
        rf"{_FR_ON}{_DAY}{_FR_NOT_A_DAY}",
        rf"{_FR_WEEKDAY} (?P<day>1)er{_FR_NOT_A_DAY}",
        rf"(?:(?<=\ble )|(?<=\bdu )|(?<=\bau )){_DAY}{_FR_NOT_A_DAY}",
        # "Le premier" alone picks the first slot offered.
        r"(?P<day>1)er(?= du mois| (?:ou|et|au) (?:le )?\d\d?\b)",
        rf"(?:(?<=partir du )|(?<=des le )|(?<=avant le ))(?P<day>1)er{_FR_NOT_A_DAY}",
        _FR_WEEKDAY,
    ),
    "en": compiled(
        _ISO,
        r"(?P<month>0?[1-9]|1[0-2])/(?P<day>1[3-9]|[23]\d)(?:/(?P<year>\d{4}|\d\d))?",
        rf"(?:{_EN_ON})?{_SLASHED}",
        rf"(?:{_EN_ON})?{_DOTTED}",
        rf"(?:{_EN_ON})?{_DAY}{_EN_TH}? (?:of )?{_EN_MONTH}{_YEAR}",
        rf"(?:{_EN_ON})?{_EN_MONTH}\.? (?:the )?{_DAY}(?:{_EN_TH}|(?![:.]?\d)){_YEAR}",
        rf"{_EN_ON}{_DAY}(?:{_EN_TH}|{_ALONE}){_EN_NOT_A_DAY}",
        # "The first" and "the second" alone pick a slot offered.
        rf"(?<=\bthe )(?![12]{_EN_TH}){_DAY}(?:{_EN_TH}|{_ALONE}){_EN_NOT_A_DAY}",
        rf"(?<!my )(?=\d\d){_DAY}{_EN_TH}{_EN_NOT_A_DAY}",
        rf"(?:(?<=\bon the )|(?<=from the )|(?<=after the )|(?<=before the )|(?<=until the ))"
        rf"{_DAY}{_EN_TH}{_EN_NOT_A_DAY}",
        rf"{_DAY}{_EN_TH}(?= of (?:the|this|next) month| (?:or|and|to) the \w+ of {MONTH['en']})",
        _EN_WEEKDAY,
    ),
}

"""French weekdays, months and shapes of a date."""

from babel.dates import get_day_names, get_month_names

from decroche.language.dates import (
    DAY,
    DOTTED_DATE,
    ISO_DATE,
    NO_MORE_DIGITS,
    OPTIONAL_YEAR,
    SLASHED_DATE,
    DateWords,
    numbers_by_name,
)
from decroche.language.patterns import any_of, each_of, either

_WEEKDAYS = numbers_by_name(get_day_names("wide", locale="fr"))
MONTHS = numbers_by_name(get_month_names("wide", locale="fr"))
MONTHS |= {"janv": 1, "fev": 2, "fevr": 2, "avr": 4, "oct": 10, "nov": 11, "dec": 12}

WEEKDAY = either(*_WEEKDAYS)
MONTH = rf"{either(*MONTHS)}\b"
# What a number counts when it is neither a day, a time nor part of a phone number.
COUNTED = (
    r"(?:seances?|fois|ans?|jours?|semaines?|mois|minutes?|min|mn|secondes?|euros?|enfants?"
    r"|personnes?|rendez|creneaux?|chiffres?|rue|avenue|boulevard|place|chemin|etage)\b"
)

_WEEKDAY = rf"(?P<weekday>{WEEKDAY})s?"
_ON = rf"{_WEEKDAY}(?: prochain)?(?:,? le)? "
_NOT_A_DAY = rf"{NO_MORE_DIGITS}(?! {COUNTED})"

WORDS = DateWords(
    weekdays=_WEEKDAYS,
    months=MONTHS,
    day_suffix="er",
    dates=each_of(
        ISO_DATE,
        rf"(?:{_ON})?{SLASHED_DATE}",
        rf"(?:{_ON})?{DOTTED_DATE}",
        rf"(?<=\ble ){DAY} du (?P<month>1[0-2]|0?[1-9]){_NOT_A_DAY}",
        rf"(?:{_ON})?{DAY}(?:er|e)? (?:du mois )?(?:de |d')?(?P<month>{MONTH}){OPTIONAL_YEAR}",
        rf"{_ON}{DAY}{_NOT_A_DAY}",
        rf"{_WEEKDAY} (?P<day>1)er{_NOT_A_DAY}",
        rf"(?:(?<=\ble )|(?<=\bdu )|(?<=\bau )){DAY}{_NOT_A_DAY}",
        # "Le premier" alone picks the first slot offered.
        r"(?P<day>1)er(?= du mois| (?:ou|et|au) (?:le )?\d\d?\b)",
        rf"(?:(?<=partir du )|(?<=des le )|(?<=avant le ))(?P<day>1)er{_NOT_A_DAY}",
        _WEEKDAY,
    ),
    relative_day=any_of(r"aujourd'hui|(?:apres[- ])?demain|semaine (?:prochaine|suivante|d'apres)"),
)

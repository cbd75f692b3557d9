"""The French shapes of a date with its year."""

import re

from decroche.language.birth_dates import GAP, ISO_BIRTH_DATE, YEAR, BirthDateWords
from decroche.language.patterns import each_of, either, table

from .dates import COUNTED, MONTHS

_MONTHS = MONTHS | {"juil": 7}
_MONTH = rf"(?P<month>{either(*_MONTHS)})"
# A recogniser may write the suffix of another language.
_DAY = r"(?P<day>\d\d?)(?:er|e|eme|st|nd|rd|th)?"
# Digits that open a time or a quantity are no year.
_YEAR = YEAR + rf"(?! ?(?:heures?|h)\b| ?h\d|:\d| {COUNTED})"
_THEN_YEAR = rf"{GAP}(?:(?:de l'annee|de l'an|en|de){GAP})?{_YEAR}"
_DAY_AND_MONTH = rf"{_DAY}{GAP}(?:du mois )?(?:de |d')?{_MONTH}"
_SORRY = r"(?:non|pardon|enfin|plutot|excusez[- ]moi|je veux dire|en fait)"

WORDS = BirthDateWords(
    before_digits=table(
        (r"(?<=\d )sept\b\.?(?= \d)", "septembre"),
        (r"\b(?:mil|mille|dix)[- ]neuf[- ]cents?\b[ ,]*", ", mille neuf cent "),
        (r"\bdeux[- ]mille\b", ", deux mille"),
    ),
    months=_MONTHS,
    dates=each_of(
        ISO_BIRTH_DATE,
        _DAY_AND_MONTH + _THEN_YEAR,
        rf"{_DAY} du (?P<month>\d\d?)e?{_THEN_YEAR}",
        rf"(?P<year>(?:19|20)\d\d){GAP}le {_DAY_AND_MONTH}",
    ),
    month_may_come_first=False,
    born=re.compile(r"\b(?:nee?|naissance)\b[^\d]{0,20}$"),
    denied=re.compile(r"\bpas (?:le )?$"),
    correction=re.compile(rf"(?:[ ,.!]+{_SORRY})+[ ,.]+(?:c'est )?(?:le |en )?"),
    corrected_year=re.compile(rf"{_YEAR}(?![a-z\d])"),
    part_of_a_date=re.compile(rf"[1-9]|{_MONTH}\b"),
    hesitation="h?euh+|hu?m+|ben",
    separator="slash|tiret|point|barre",
)

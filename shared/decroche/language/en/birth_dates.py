"""The English shapes of a date with its year."""

import re

from decroche.language.birth_dates import GAP, ISO_BIRTH_DATE, YEAR, BirthDateWords
from decroche.language.patterns import each_of, either, table

from .dates import COUNTED, MONTHS

_MONTHS = MONTHS | {"mar": 3, "jun": 6, "jul": 7, "sep": 9}
_MONTH = rf"(?P<month>{either(*_MONTHS)})"
# A recogniser may write the suffix of another language.
_DAY = r"(?P<day>\d\d?)(?:er|e|eme|st|nd|rd|th)?"
# Digits that open a time or a quantity are no year.
_YEAR = YEAR + rf"(?! ?(?:[ap]\.?m\b|o'? ?clock)|:\d|[ -]{COUNTED})"
_THEN_YEAR = rf"{GAP}(?:(?:(?:in|of)(?: the year)?){GAP})?{_YEAR}"
_DAY_AND_MONTH = rf"{_DAY}{GAP}(?:of{GAP})?{_MONTH}"
_SORRY = r"(?:no|sorry|i mean|rather|actually|make that|wait)"

WORDS = BirthDateWords(
    before_digits=table(
        (r"\btwo[- ]thousand\b", ", two thousand"),
        (r"\b(?:oh|o)[- ](?=one|two|three|four|five|six|seven|eight|nine)", "zero "),
    ),
    months=_MONTHS,
    dates=each_of(
        ISO_BIRTH_DATE,
        _DAY_AND_MONTH + _THEN_YEAR,
        # "March nineteen eighty-five" gives no day.
        rf"{_MONTH}{GAP}(?:the )?(?!19 \d\d\b(?! \d\d\b)){_DAY}{_THEN_YEAR}",
        rf"{_DAY} of (?:the )?(?P<month>\d\d?)(?:st|nd|rd|th)?{_THEN_YEAR}",
        rf"(?P<year>(?:19|20) ?\d\d){GAP}(?:on )?the {_DAY_AND_MONTH}",
    ),
    month_may_come_first=True,
    born=re.compile(r"\b(?:born|birth|birthday|dob)\b[^\d]{0,20}$"),
    denied=re.compile(r"\bnot (?:on )?(?:the )?$"),
    correction=re.compile(rf"(?:[ ,.!]+{_SORRY})+[ ,.]+(?:it's )?(?:the |in )?"),
    corrected_year=re.compile(rf"{_YEAR}(?![a-z\d])"),
    part_of_a_date=re.compile(rf"[1-9]|{_MONTH}\b"),
    hesitation="u+[mh]+|erm?|hu?m+",
    separator="slash|dash|dot|stroke",
)

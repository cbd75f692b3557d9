"""English weekdays, months and shapes of a date."""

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

_WEEKDAYS = numbers_by_name(get_day_names("wide", locale="en"))
MONTHS = numbers_by_name(get_month_names("wide", locale="en"))
MONTHS |= {"jan": 1, "feb": 2, "apr": 4, "aug": 8, "sept": 9, "oct": 10, "nov": 11, "dec": 12}

WEEKDAY = either(*_WEEKDAYS)
MONTH = rf"{either(*MONTHS)}\b"
# What a number counts when it is neither a day, a time nor part of a phone number.
COUNTED = (
    r"(?:sessions?|times?|years?|days?|weeks?|months?|hours?|minutes?|mins?|seconds?|pounds?"
    r"|euros?|dollars?|children|kids|people|appointments?|visits?|slots?|digits?|floor)\b"
)

_WEEKDAY = rf"(?P<weekday>{WEEKDAY})s?"
_ON = rf"{_WEEKDAY},? (?:the )?"
_MONTH = rf"(?P<month>{MONTH})(?! i\b| be\b| we\b)"
_TH = "(?:st|nd|rd|th)"
_NOT_A_DAY = rf"(?! (?:{COUNTED}|(?:one|option|choice|available|thing|of th[eo]se)\b))"

WORDS = DateWords(
    weekdays=_WEEKDAYS,
    months=MONTHS,
    day_suffix="st|nd|rd|th",
    dates=each_of(
        ISO_DATE,
        r"(?P<month>0?[1-9]|1[0-2])/(?P<day>1[3-9]|[23]\d)(?:/(?P<year>\d{4}|\d\d))?",
        rf"(?:{_ON})?{SLASHED_DATE}",
        rf"(?:{_ON})?{DOTTED_DATE}",
        rf"(?:{_ON})?{DAY}{_TH}? (?:of )?{_MONTH}{OPTIONAL_YEAR}",
        rf"(?:{_ON})?{_MONTH}\.? (?:the )?{DAY}(?:{_TH}|(?![:.]?\d)){OPTIONAL_YEAR}",
        rf"{_ON}{DAY}(?:{_TH}|{NO_MORE_DIGITS}){_NOT_A_DAY}",
        # "The first" and "the second" alone pick a slot offered.
        rf"(?<=\bthe )(?![12]{_TH}){DAY}(?:{_TH}|{NO_MORE_DIGITS}){_NOT_A_DAY}",
        rf"(?<!my )(?=\d\d){DAY}{_TH}{_NOT_A_DAY}",
        rf"(?:(?<=\bon the )|(?<=from the )|(?<=after the )|(?<=before the )|(?<=until the ))"
        rf"{DAY}{_TH}{_NOT_A_DAY}",
        rf"{DAY}{_TH}(?= of (?:the|this|next) month| (?:or|and|to) the \w+ of {MONTH})",
        _WEEKDAY,
    ),
    relative_day=any_of(r"today|tomorrow|next week|week after"),
)

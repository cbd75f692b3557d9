"""English for the days and periods that are named from today, or from a feast."""

from decroche.language.patterns import any_of, word_table
from decroche.language.periods import PeriodWords

from .dates import MONTH, WEEKDAY

DELAY = (
    r"(?P<count>\d{1,3}|a couple of|a|one)(?: (?:or|to) \d+)?"
    r" (?P<unit>day|week|fortnight|month)s?'?"
)
_PART = (
    r"(?:(?:(?P<early>early|start of|beginning of)|(?P<mid>mid|middle of)|(?P<late>late|end of)"
    r"|(?P<first>very (?:start|beginning) of)|(?P<last>very end of|last few days of))"
    r"[- ](?:in )?)?"
)
_MONTH = (
    rf"(?:(?P<month>{MONTH})(?! i\b| be\b| we\b)(?: (?P<year>20\d\d))?"
    r"|(?P<next>next month)|(?P<this>this month)|(?<=of )the month)"
)

WORDS = PeriodWords(
    days_from_today=word_table(
        (r"yesterday", -1),
        (r"today|tonight|this (?:morning|afternoon|evening)", 0),
        (r"tomorrow|in 24 hours", 1),
        (r"in 48 hours", 2),
        (r"in 72 hours", 3),
    ),
    feasts=word_table(
        (r"christmas(?: day)?", (12, 25)),
        (r"christmas eve", (12, 24)),
        (r"boxing day", (12, 26)),
        (r"new year'?s eve", (12, 31)),
        (r"new year(?:'?s(?: day)?)?", (1, 1)),
        (r"valentine'?s(?: day)?", (2, 14)),
        (r"halloween", (10, 31)),
        (r"good friday", -2),
        (r"easter(?: sunday)?", 0),
        (r"easter monday", 1),
    ),
    in_a_while=any_of(
        rf"(?:in (?:exactly |about |around )?|(?=[\w ]{{3,24}}'? (?:from now|time))){DELAY}"
        r"(?: from now| time)?(?! from| after| on)"
    ),
    counts={"a": 1, "one": 1, "a couple of": 2},
    unit_days={"day": 1, "week": 7, "fortnight": 14},
    rounded_days={},
    week=any_of(
        rf"{_PART}(?:(?P<second>week after next)|(?P<next>next week|coming week)"
        r"|this week|(?:(?<=of )|(?<=in ))the week(?! after| of))"
    ),
    weekend=any_of(r"(?:this|the|next) weekend"),
    month=any_of(
        r"(?:(?<=\bin )|(?<=during )|(?<=from )|(?<=for )|(?<=before )|(?<=until )|^"
        r"|(?=very|last|early|start|beginning|mid|late|end|next|this))"
        rf"{_PART}{_MONTH}"
    ),
    nth_of_month=any_of(
        rf"(?:(?P<nth>[1-5])(?:st|nd|rd|th)|last) "
        rf"(?:(?P<weekday>{WEEKDAY})|(?P<week>week)|day) (?:of |in )?{_MONTH}"
    ),
    next_year=any_of(r"next year|in the new year"),
)

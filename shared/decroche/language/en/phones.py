"""What English speakers say in and around a phone number or a code."""

import re

from decroche.language.patterns import any_of, each_of
from decroche.language.phones import PhoneWords

from .dates import COUNTED, MONTH

_NOT = r"(?:not|instead of)"
_WRONG = r"(?P<wrong>\d{1,3})"
_RIGHT = r"(?P<right>\d{1,3})"

WORDS = PhoneWords(
    repeated=re.compile(r"\b(?P<count>[2-4]) (?:times (?P<digits>\d)\b|zeroe?s\b)"),
    twice=re.compile(r"\b(\d\d?),? twice\b"),
    other_number=any_of(
        r"\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m|o'clock)",
        r"\d\d?:\d\d",
        rf"\d\d? {MONTH}(?! i\b)(?: \d{{4}})?",
        rf"\d\d? {COUNTED}",
        r"ext(?:ension)?\.? \d+",
    ),
    pause=any_of(
        r"u+[mh]+|e+r+m*|hm+|and|then|so|yes|yeah|ok|okay|it's|it is|is|that's|followed by",
        r"dash|hyphen|dot|space|(?:hang|hold) on|let me (?:see|check|think)|i think|got that",
        r"one (?:moment|sec\w*)|bear with me|wait|just a (?:moment|sec\w*|minute)|where was i",
        r"(?:sorry|excuse me),? [a-z' ]*(?:dog|baby|door|noise|cough|glasses)[a-z' ]*",
        r"(?:the )?number|area code|(?:it )?end(?:s|ing) (?:in|with)",
    ),
    correction=any_of(
        r"no|sorry|rather|actually|i meant?|(?:make|scratch) that|wrong|mistake|correction|oops",
        r"again|repeat|start over|now|new",
    ),
    denial=re.compile(rf"\b{_NOT} $"),
    swaps=each_of(
        rf"{_NOT} {_WRONG},? (?:but |it's )*{_RIGHT}",
        rf"{_RIGHT},? (?:and )?{_NOT} {_WRONG}",
    ),
    extension=re.compile(
        r"\b(?:(?:extension|ext|bleep)[ ,.:]+(?:(?:number|is) )*|x(?=\d\d))"
        r"(?P<digits>\d(?:[ -]?\d){0,5})(?![ -]?\d| ?mg)"
    ),
    gives_up=any_of(
        r"(?:don't|can't) (?:know|remember)|forgot\w*|that's (?:all|it)|thanks|thank you"
    ),
    plus="plus",
    negation="not",
    thousand="thousand",
    after_an_hour=r" ?[ap]\.?m\b| o'clock",
)

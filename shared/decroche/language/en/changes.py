"""How the days and times of a move or of a series are said in English."""

import re

from decroche.language.changes import MAX_WEEKS_APART, ChangeWords
from decroche.language.patterns import any_of, either, word_table

_SESSIONS = r"(?:sessions?|appointments?|visits?|slots)"
_THE = r"[ ,:]*(?:(?:is|being|will be) )?(?:(?:on|for) )?(?:the )?"
# The number of a time or of a date is no count: "at 6.30 sessions start".
_COUNT = r"(?<![:.]\d)(?<![:./])(?<!\dh )(?<!\d h )"

WORDS = ChangeWords(
    towards=re.compile(r"\bto(?: the| this| next)? $"),
    away_from=re.compile(r"\b(?:from|instead of|(?:appointment|§) on)(?: the)? $"),
    counts=any_of(
        rf"(?P<weekly>\d|once|twice)(?: times| {_SESSIONS})? (?:a|per|each) week",
        rf"{_COUNT}(?P<sessions>\d{{1,3}}) (?:(?:physio\w*|remaining|weekly|knee|rehab\w*) )?"
        + _SESSIONS,
        r"(?P<exceptions>\d\d?|one)(?= exceptions?\b)",
    ),
    count_words={"one": 1, "once": 1, "twice": 2},
    weeks_apart=word_table(
        (r"every week|weekly(?! (?:sessions|appointments|visits))", 1),
        (r"(?:every (?:other|2nd|second)|alternate)(?: weeks?|(?= \w+days?\b))", 2),
        (r"fortnightly|(?:every|once a) fortnight", 2),
        *((rf"every {n} weeks", n) for n in range(2, MAX_WEEKS_APART + 1)),
    ),
    role=re.compile(
        r"\b"
        + either(
            r"(?P<skipped>(?:there(?: is|'s| are| will be) )?no (?:sessions?|appointments?)"
            r"|nothing|skipping)",
            r"(?P<excepted>except|apart from|excluding)",
            r"(?P<last>to|until|till|through|ending|finishing|last(?: one| session)?)",
            r"(?P<first>from|starting|starts|beginning|1st(?: one| session)?)",
        )
        + rf"\b{_THE}$"
    ),
    same_role=re.compile(r",? (?:(?:and|or|nor) )?(?:on )?(?:the )?"),
    at=re.compile(
        r",? (?:(?:(?:which|when it|it) (?:is|will be)|is|will be|(?:when )?it's) )?(?:at )?"
    ),
    range_or_choice=re.compile(r"\b(?:or|between)\b"),
)

"""The English words around a day that move it, bound it or set it aside."""

import re

from decroche.language.days import DayWords
from decroche.language.patterns import any_of, table, word_table

from .dates import MONTH, WEEKDAY
from .periods import DELAY

_THE = r"(?:the |this |next )?$"
_NOT_LED = r"(?<!on )(?<!from )(?<!after )(?<!before )(?<!until )(?<!day )"
_RANKED = rf"(?:of|or|and|to|week|half|day|time|slot|appointment|{WEEKDAY}|{MONTH})\b"

WORDS = DayWords(
    # In figures it is a date. "The second" picks a slot offered, unless a time follows.
    as_written=word_table(
        (
            rf"{_NOT_LED}the (1st|2nd)(?! {_RANKED})",
            r"on the \1",
        ),
        (r"(?<=for )the (first|second)(?= at )", r"on the \1"),
    ),
    rewrites=word_table(
        (r"to[ -]morrow|tomm?orr?ow", "tomorrow"),
        (r"wens?day|wednsday", "wednesday"),
        (r"(?:2nd|second|latter) half of (\w+)", r"from the 16th of \1"),
        (r"tues", "tuesday"),
        (r"weds", "wednesday"),
        (r"thurs?", "thursday"),
        (r"fri", "friday"),
        (r"(the \d\d?(?:st|nd|th) (?:or|and|to)) (?=\d\d?(?:st|nd|rd|th))(\w+)", r"\1 the \2"),
        (
            r"(?:on )?(the \w+|\w+day),? so (?:any ?(?:day|time) |some ?time )?after that",
            r"after \1",
        ),
        (r"(a (?:week|fortnight)|\d weeks) this (\w+day)", r"\1 on \2"),
        (r"1st half of", "early"),
        (
            r"next week,? (?:but |preferably |ideally |towards |near |at )*the "
            r"(start|beginning|middle|end)(?: of (?:it|the week))?",
            r"\1 of next week",
        ),
        (r"in a month and a half", "in 46 days"),
        (r"in a week and a half", "in 10 days"),
    ),
    as_soon_as_possible=any_of(
        r"as soon as (?:possible|you can)|asap|(?:right|straight) away"
        r"|earliest|soonest|(?:1st|next) available"
    ),
    the_one_after=any_of(
        rf"(?<=the )(?:(?:(?P<week>week)|one|(?P<day>day)|(?P<weekday>{WEEKDAY})) after"
        r"(?: that|(?=\W*$|[,.]| please| if| would| is| instead))"
        r"|following (?:week|one)|next(?: one|(?=\W*$)))"
    ),
    weeks_away=table((r"\blast _", -1), (r"_ (?:week|after next)\b", 1), (r"_ fortnight\b", 2)),
    counted_from=re.compile(
        rf"\b(?<!for )(?<!been ){DELAY} (?:(?:from|after|on|(?P<back>before)) {_THE}"
        r"|(?:(?<=week )|(?<=weeks )|(?<=fortnight ))$)"
    ),
    next_to=table(
        (rf"\bthe day before {_THE}|^day before $", -1),
        (rf"(?<!any )\bday after {_THE}", 1),
    ),
    week_of=re.compile(
        rf"\bthe week (?:of|beginning|starting|commencing|(?P<next>after)) (?:on )?{_THE}"
    ),
    after=re.compile(rf"\b(?:after|(?<!the )following) {_THE}"),
    starting=re.compile(
        rf"(?:\b(?:from|starting(?: on)?|as of)|(?:\bnot|n't|nothing)\b.{{0,30}}\b"
        rf"(?:before|until|till)) {_THE}"
    ),
    by=re.compile(rf"\b(?:before|by|no later than|until|till) {_THE}"),
    until=re.compile(rf"\b(?:until|till|through) {_THE}|^ to (?:the )?$"),
    background=re.compile(
        r"\b(?:since|born|fell|hurt (?:it|my \w+)|operated|dated|today is|today's)"
        rf"(?: on)? {_THE}"
    ),
    existing=any_of(
        r"(?:my|our|his|her|i have an?|i've got an?|i had an?) (?:appointment|session|booking)",
        r"i(?:'ve got| have| had) (?:one|1)",
        r"booked|i'm in on|down for|move|moving|reschedule|change|push|switch|cancel",
    ),
    alternative=any_of(r"or|and the|otherwise"),
    same_day=re.compile(r",? (?:(?:of|in|on) )?(?:the )?"),
    retraction=any_of(r"no|sorry|scratch that"),
)

"""How English speakers turn down, take back or set aside a day or a time that they name."""

import re

from decroche.language.patterns import any_of, either, words
from decroche.language.preferences import PreferenceWords

_ENGAGED = (
    r"(?:have|has|had|got) (?:an? |another |other )?"
    r"(?:meetings?|class(?:es)?|school|swimming|football|exams?|funeral"
    r"|wedding|course|interview|work|plans|something(?: else)?(?= on\b| planned| that))"
)
_BUSY = (
    r"i work|working|at work|busy|away|unavailable|on (?:holiday|vacation|leave|call)|at my"
    r"|out of town|tied up"
)

WORDS = PreferenceWords(
    clause_break=re.compile(
        r"[,.;!?]|"
        + words(
            r"(?<!anything )(?<!any day )(?<!any time )but",
            r"so|then|only|maybe|perhaps|preferably|(?:how|what) about|let's|make it",
            r"i(?:'d| would)? (?:like|prefer|want|need)|(?:can|could) (?:i|you|we)|do you",
        )
    ),
    not_a_refusal=any_of(
        r"(?:not|\w+n't|cannot|nothing)\b.{0,30}\b(?:before|until|till|earlier than|later than)",
        r"why not|don't (?:know|mind|suppose|work)|not (?:sure|fussy|working)|wouldn't mind",
        r"(?:haven't|don't|wouldn't) you|you (?:haven't|don't|wouldn't)",
    ),
    refusal_before=any_of(
        r"not|\w+n't|cannot|never|neither|nor|except|avoid|(?:any(?:thing|one|body)|any \w+) but",
        r"instead of|rather than|other than|apart from",
        _BUSY,
        _ENGAGED,
    ),
    refusal_after=re.compile(
        r"[ ,§]*(?:(?:morning|afternoon|evening)[ ,]+)?(?:(?:oh|ah|um|er)[ ,]+)*(?:no )?"
        + words(
            r"(?:i |that |it )?(?:cannot|(?:ca|wo|does|is|are)n't|don't(?! mind| know| work))",
            r"don't work|(?:is|'s|are) (?:no good|not|out|bad|impossible|difficult|tricky|awkward"
            r"|too \w+)|no good",
            rf"(?:i |i've |he |she ){_ENGAGED}",
            rf"(?:i'm |i am |i'll be )?{either(_BUSY)}|(?:i'm|i am) not (?:free|available|here)",
        )
    ),
    list_link=re.compile(r"[ §]*(?:or|and|nor|to)(?: on| in)?(?: the)? ?"),
    correction=re.compile(
        words(
            r"no(?! later| earlier)|sorry|actually|rather|i meant?|(?:make|scratch) (?:it|that)",
            r"that(?:'s| is)(?= (?:on )?(?:the )?$)",
            r"wait|(?<!or )so|(?<=^ )(?:u+m+|e+r+m*|uh)(?= the $)",
        )
        + r"(?!.*\b(?:or|otherwise|and)\b)"
    ),
)

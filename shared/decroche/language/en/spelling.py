"""The English names of letters, and what is said between them."""

import re

from decroche.language.patterns import table
from decroche.language.spelling import SpellingWords, letters_by_name

_LETTERS = letters_by_name(
    "b:bee,be c:see,cee d:dee f:eff g:gee h:aitch j:jay k:kay l:el,ell m:em n:en o:oh p:pee "
    "q:cue,queue r:are,ar s:ess t:tee,tea u:you v:vee x:ex y:why z:zed,zee"
)
# A letter may be misheard as any short word.
_HEARD_LETTER = "|".join([r"\w{1,3}", *_LETTERS])

WORDS = SpellingWords(
    rewrites=table(
        (r"\bdouble[- ]you\b", "w"),
        (r"\b(?:two|2) ([a-z])(?:'?s)?\b", r"double \1"),
        (r"[ ,.]{0,4}\b(?:capital|small|um|uh|erm?)\b[ ,.]{0,4}", "-"),
        (r"\b(?:and|then)\b", ";"),
    ),
    letter_names=_LETTERS,
    # The "s" of "it's" is no letter, and "I" and "a" are words unless the example bears them out.
    example=re.compile(
        rf"(?<![\w'])(?:[a-z] as in (?:the|an?)|(?:{_HEARD_LETTER}) as in"
        r"|[b-hj-z] (?:for|like)|(?P<letter>[ai]) (?:for|like)(?= (?P=letter)))"
        r" (?!(?:the|an?|my)\b)(?P<initial>[a-z])[\w-]+"
    ),
    code_words=(),
    signs={"hyphen": "-", "dash": "-", "apostrophe": "'", "space": " "},
    repeats={"2": 2, "double": 2, "triple": 3},
)

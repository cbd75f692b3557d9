"""The French names of letters, and what is said between them."""

import re

from decroche.language.patterns import table
from decroche.language.spelling import SpellingWords, letters_by_name

_LETTERS = letters_by_name(
    "b:be c:ce d:de f:effe g:ge h:ache,hache j:ji k:ka l:elle,aile m:emme,aime n:enne p:pe "
    "q:ku r:erre,air s:esse t:te,the v:ve x:ixe z:zede"
)
# A letter may be misheard as any short word.
_HEARD_LETTER = "|".join([r"\w{1,3}", *_LETTERS])
_NO_EXAMPLE = r"(?:l[ea]s?|une?|mon|ma|ca|cela|avant|prevu|convenu|toujours|vous|je|moi|on)\b"

WORDS = SpellingWords(
    rewrites=table(
        (r"\bdouble[- ]ve?\b", "w"),
        (r"\b(deux|2) (aile|elle|erre|air|esse|enne|emme)s\b", r"\1 \2"),
        (r"\bi[- ]grec\b", "y"),
        (r"\btrait d'union\b", "tiret"),
        (r"\b(?:avec (?:un )?)?(?:accent(?: aigu| grave| circonflexe)?|trema|cedille)\b", ""),
        (r"[ ,.]{0,4}\b(?:majuscule|minuscule|euh)\b[ ,.]{0,4}", "-"),
        (r"\b(?:et|puis|ensuite|plus loin)\b", ";"),
    ),
    letter_names=_LETTERS,
    example=re.compile(
        rf"(?<![\w'])(?:[a-z] comme (?:l[ea]|une?)|(?:{_HEARD_LETTER}),? comme(?: dans)?"
        rf"|(?P<letter>[a-z]) (?:de|pour)(?= (?P=letter)\w\w))"
        rf" (?!{_NO_EXAMPLE})(?P<initial>[a-z])\w+"
    ),
    code_words=(
        "anatole|berthe|celestin|desire|eugene|emile|francois|gaston|henri|irma|joseph|kleber",
        "louis|marcel|nicolas|pierre|quintal|raoul|suzanne|therese|ursule|william|xavier",
        "yvonne|zoe",
    ),
    signs={"tiret": "-", "apostrophe": "'", "espace": " "},
    repeats={"2": 2, "deux": 2, "double": 2, "trois": 3, "triple": 3},
)

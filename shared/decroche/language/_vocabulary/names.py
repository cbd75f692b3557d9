"""Titles, the sounds behind French and English spellings, and the names of letters."""

import re

from decroche.language.lang import Lang
from decroche.language.patterns import either, patterns, words

WOMENS_TITLES = {"mme", "madame", "mlle", "mademoiselle", "mrs", "ms", "miss", "missus"}
MENS_TITLES = {"m", "monsieur", "mr", "mister"}
TITLES = WOMENS_TITLES | MENS_TITLES | {"dr", "docteur", "docteure", "doctor", "pr", "professeur"}
TITLE_BEFORE = re.compile(rf"(?<![\w.'])(?:l[ea] )?{either(*TITLES)}\.? $")
# Said before the practitioner's name, and never before the patient's.
WITH = patterns(fr=r"\b(?:avec|chez) $", en=r"\b(?:with|see) $")

# Applied in order. Capitals stand for sounds, which later rules leave alone.
_SOUND_RULES: dict[Lang, list[tuple[str, str]]] = {
    "fr": [
        (r"y", "i"),
        (r"ph", "f"),
        (r"bv", "v"),
        (r"ch(?=[rl])", "k"),
        (r"s?ch|sh", "X"),
        (r"h", ""),
        (r"gn", "ni"),
        (r"ge(?=[ao])|g(?=[ei])", "j"),
        (r"gu(?=[ei])", "g"),
        (r"s?c(?=[ei])|ss", "S"),
        (r"c?qu?|ck?", "k"),
        (r"w", "v"),
        (r"(?<=[aeiou])s(?=[aeiou])|z(?!$)", "Z"),
        (r"(?<=[ao]u)l(?=[dtx]$)", ""),
        (r"e?au", "o"),
        (r"o?eu", "E"),
        (r"ou", "U"),
        (r"(?<=i)en(?![aeiouEUn])|[ae]?i[nm](?![aeiouEUnm])|un(?![aeiouEUn])", "I"),
        (r"[ae][nm](?![aeiouEUnm])", "A"),
        (r"o[nm](?![aeiouEUnm])", "O"),
        (r"[ae]i|(?<=...)e[rtz]s?$|ee$", "É"),
        (r"(?<=[AIO])[gk]$|(?<=..)(?:[dtp]s?|[sxz])$", ""),
        (r"(?<=..)e$", ""),
        (r"É", "e"),
        (r"S", "s"),
        (r"(\D)\1+", r"\1"),
    ],
    "en": [
        (r"^(?:sean|shawn)$", "shaun"),
        (r"(?<=^r)ei(?=d$)|(?<=^[kn])ei(?=th|l)", "ee"),
        (r"^kn", "n"),
        (r"^wr", "r"),
        (r"^mac(?=...)", "mc"),
        (r"(?<=ste)ph", "v"),
        (r"ph", "f"),
        (r"(?<=m)p(?=s)|(?<=m)b$", ""),
        (r"ch(?=r)|ck|q", "k"),
        (r"t?ch|sh", "X"),
        (r"c(?=[eiy])|z", "s"),
        (r"c", "k"),
        (r"x", "ks"),
        (r"^geo", "je"),
        (r"igh", "I"),
        (r"(?<=.)g?h", ""),
        (r"(?<=..)(?:e?y|ie|ee|i)$", "E"),
        (r"a[iy]|e[iy]|a(?=[^aeiour]es?$)", "A"),
        (r"e[ea]|ie", "E"),
        (r"[iy](?=[^aeiou]es?$)", "I"),
        (r"oa|oe$|o(?=[^aeiou]es?$)", "O"),
        (r"y", "i"),
        (r"ow", "ou"),
        (r"(?<=..)e(?=s?$)", ""),
        (r"[eiu]r(?![aeiou])|(?<=...)[ao]r$", "R"),
        (r"(?<=..n)d$", "t"),
        (r"(?<=..)[aeio](?=[nlt]+$)(?<![aeiouAEIO].)(?<!^[^aeiouAEIOR]{2}.)", "e"),
        (r"(\D)\1+", r"\1"),
    ],
}
SOUND_RULES = {
    lang: [(re.compile(spelling), sound) for spelling, sound in rules]
    for lang, rules in _SOUND_RULES.items()
}


def _letters(names: str) -> dict[str, str]:
    pairs = (entry.split(":") for entry in names.split())
    return {name: letter for letter, spellings in pairs for name in spellings.split(",")}


# What a recogniser writes for a letter when it does not write the letter.
LETTER_NAMES: dict[Lang, dict[str, str]] = {
    "fr": _letters(
        "b:be c:ce d:de f:effe g:ge h:ache,hache j:ji k:ka l:elle,aile m:emme,aime n:enne p:pe "
        "q:ku r:erre,air s:esse t:te,the v:ve x:ixe z:zede"
    ),
    "en": _letters(
        "b:bee,be c:see,cee d:dee f:eff g:gee h:aitch j:jay k:kay l:el,ell m:em n:en o:oh p:pee "
        "q:cue,queue r:are,ar s:ess t:tee,tea u:you v:vee x:ex y:why z:zed,zee"
    ),
}
SIGNS = {"tiret": "-", "hyphen": "-", "dash": "-", "apostrophe": "'", "espace": " ", "space": " "}
REPEATS = {"deux": 2, "2": 2, "double": 2, "trois": 3, "triple": 3}

# Applied in order, to leave one word for each letter.
SPELLING_REWRITES: dict[Lang, list[tuple[str, str]]] = {
    "fr": [
        (r"\bdouble[- ]ve?\b", "w"),
        (r"\b(deux|2) (aile|elle|erre|air|esse|enne|emme)s\b", r"\1 \2"),
        (r"\bi[- ]grec\b", "y"),
        (r"\btrait d'union\b", "tiret"),
        (r"\b(?:avec (?:un )?)?(?:accent(?: aigu| grave| circonflexe)?|trema|cedille)\b", ""),
        (r"[ ,.]{0,4}\b(?:majuscule|minuscule|euh)\b[ ,.]{0,4}", "-"),
        (r"\b(?:et|puis|ensuite|plus loin)\b", ";"),
    ],
    "en": [
        (r"\bdouble[- ]you\b", "w"),
        (r"\b(?:two|2) ([a-z])(?:'?s)?\b", r"double \1"),
        (r"[ ,.]{0,4}\b(?:capital|small|um|uh|erm?)\b[ ,.]{0,4}", "-"),
        (r"\b(?:and|then)\b", ";"),
    ],
}
# How a pause between two letters is written, the shortest first.
PAUSES = (" ", ",", ". ", ";")
# A letter may be misheard as any short word.
_HEARD_LETTER = {lang: "|".join([r"\w{1,3}", *names]) for lang, names in LETTER_NAMES.items()}
_FR_NO_EXAMPLE = r"(?:l[ea]s?|une?|mon|ma|ca|cela|avant|prevu|convenu|toujours|vous|je|moi|on)\b"
# "D comme Daniel". The example is easier to hear than the letter, so it decides. The "s" of "it's"
# is no letter, and "I" and "a" are words unless the example bears them out.
EXAMPLE = patterns(
    fr=rf"(?<![\w'])(?:[a-z] comme (?:l[ea]|une?)|(?:{_HEARD_LETTER['fr']}),? comme(?: dans)?"
    rf"|(?P<letter>[a-z]) (?:de|pour)(?= (?P=letter)\w\w))"
    rf" (?!{_FR_NO_EXAMPLE})(?P<initial>[a-z])\w+",
    en=rf"(?<![\w'])(?:[a-z] as in (?:the|an?)|(?:{_HEARD_LETTER['en']}) as in"
    r"|[b-hj-z] (?:for|like)|(?P<letter>[ai]) (?:for|like)(?= (?P=letter)))"
    r" (?!(?:the|an?|my)\b)(?P<initial>[a-z])[\w-]+",
)

_NATO = (
    "alpha|alfa|bravo|charlie|delta|echo|fox-?trot|golf|hotel|india|juliett?e?|kilo|lima|mike"
    "|novemb(?:er|re)|oscar|papa|quebec|romeo|sierra|tango|uniforme?|victor|whiske?y|x-?ray|yankee"
    "|zo?ulo?u"
)
_FRENCH_ALPHABET = (
    "anatole|berthe|celestin|desire|eugene|emile|francois|gaston|henri|irma|joseph|kleber|louis"
    "|marcel|nicolas|pierre|quintal|raoul|suzanne|therese|ursule|william|xavier|yvonne|zoe"
)


def _three_in_a_row(code_words: str) -> str:
    """Fewer may be a name: Victor, Oscar Lima."""
    letter = words(f"(?:(?:double|deux) )?(?:{code_words})")
    return rf"{letter}(?:[ ,.;-]+{letter}){{2,}}"


CODE_WORDS = patterns(fr=_three_in_a_row(f"{_NATO}|{_FRENCH_ALPHABET}"), en=_three_in_a_row(_NATO))

# Said around a name, and no part of it.
REMARK = patterns(
    fr=words(
        r"(?:(?:ca|qui|il) )?s'(?:ecrit|epelle)|je (?:vous )?(?:l')?epelle|c'est|je m'appelle",
        r"(?:mon|son|le) (?:nom(?: de famille)?|prenom)(?: est)?|euh|alors|voila|oui",
        r"(?:avec|sans) (?:un seul |une? |deux |2 |des |de )?(?:i grec|[a-z]|[a-z]-[a-z]|ph|th"
        r"|accents?(?: aigu| grave)?|trema|tiret|trait d'union|apostrophe)(?![ ,-]+[a-z]\b(?! la))"
        r"(?: comme \w+)?",
        r"a la fin|au (?:debut|bout|milieu)|final|en (?:un seul|un|deux|trois|\d) mots?",
        r"tout attache|comme (?:ca se prononce|(?:l[ae] |l'|une? )\w+)",
    ),
    en=words(
        r"spel(?:t|led)|that's|that is|it's|it is|i'll spell (?:it|that)|um|uh|erm?|yes",
        r"my (?:(?:first|last) name|(?:sur)?name) is",
        r"(?:with|without|no) (?:an? |one |two |2 |a double |double |the )?"
        r"(?:[a-z](?:'?s)?|[a-z]-[a-z]|ph|hyphen|apostrophe)(?![ ,-]+[a-z]\b)",
        r"(?:at|on|in) the (?:end|start|beginning|middle)|(?:all )?(?:one|two) words?|hyphenated",
        r"as it sounds|(?:like|as in) the \w+",
    ),
)
PARTICLES = {
    *("de", "du", "des", "d", "le", "la", "l", "da", "di", "dos", "del", "della"),
    *("van", "von", "der", "den", "el", "al", "ben", "o", "saint", "st", "mac", "mc"),
}
# These open double first names. Jean is not Jean-Pierre, as Martin may be Martin-Durand.
OPENS_A_FIRST_NAME = {
    *("jean", "marie", "anne", "pierre", "paul", "louis", "charles", "francois", "marc", "leo"),
    *("mohamed", "lou", "lily", "mary", "ann", "anna", "john", "sarah", "ella", "amelia", "billy"),
}

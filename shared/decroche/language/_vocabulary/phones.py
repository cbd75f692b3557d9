"""What callers say in and around a phone number."""

import re

from decroche.language._vocabulary.calendar import COUNTED, MONTH
from decroche.language.patterns import compiled, either, patterns, words

# Reserved for fiction by ARCEP, Ofcom and NANPA. Tests and the demo use nothing else.
FICTIONAL = re.compile(
    either(
        r"\+33(?:19900|26191|35301|46571|53649|63998)\d{4}",
        r"\+44(?:7700900|1632960|2079460|1[1-6]\d4960|1914980"
        r"|2896496|2920180|3069990|8081570)\d{3}",
        r"\+1[2-9]\d\d55501\d\d",
    )
)

# Enough of a number to tell it from a date or a time by its shape alone.
UNMISTAKABLE = re.compile(
    either(
        r"(?<![\w:/])(?<!\d[.-])(?<!\dh )(?!\d\d[.-]\d\d[.-](?:19|20)\d\d\b)"
        r"(?:\+ ?\d|0)(?:[ ,.()-]{0,3}\d){4,}",
        r"\b\d{3}[ ).-]{0,2}\d{3}[ .-]?\d{4}",
        r"\b\d(?:[ ,.-]{1,2}\d){4,}",
    )
    + r"(?![\d:/]| ?h\b| ?h\d| heures?| ?[ap]\.?m\b| o'clock)"
)

# Recognisers write the "oh" of "oh 7700" as a letter.
LETTER_O = re.compile(r"\bo(?=\d{3})")
PLUS = re.compile(r"(?:\bplus|\+)[ ,]*(?=\d)")
REPEATED = patterns(
    fr=r"\b(?P<count>[2-4]) (?:fois (?:le )?(?P<digits>\d\d?)\b|zeros\b)",
    en=r"\b(?P<count>[2-4]) (?:times (?P<digits>\d)\b|zeroe?s\b)",
)

# A count that follows what it repeats: "vingt-deux, deux fois".
TWICE = patterns(fr=r"\b(\d\d?),? 2 fois\b(?!,? (?:le )?\d)", en=r"\b(\d\d?),? twice\b")

# Numbers that are no part of a phone number.
OTHER_NUMBER = patterns(
    fr=words(
        r"\d\d? ?(?:heures?|h)(?: ?[1-5]\d|00)?",
        r"\d\d?:\d\d",
        rf"\d\d? {MONTH['fr']}(?: \d{{4}})?",
        rf"\d\d? {COUNTED['fr']}",
    ),
    en=words(
        r"\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m|o'clock)",
        r"\d\d?:\d\d",
        rf"\d\d? {MONTH['en']}(?! i\b)(?: \d{{4}})?",
        rf"\d\d? {COUNTED['en']}",
        r"ext(?:ension)?\.? \d+",
    ),
)

# Words that may interrupt a number without ending it.
PAUSE = patterns(
    fr=words(
        r"h?euh?|hu?m+|hein|ben|bah|bon|alors|donc|et|puis|ensuite|apres|enfin|voila|oui|c'est",
        r"ca fait|(?:un|1) moment|(?:deux|2) secondes|comme le departement",
        r"(?<=attendez )que je [a-z' ]+|(?:excusez[- ]moi|pardon),? (?:je tousse|j'ai [a-z' ]+"
        r"|[a-z' ]*(?:chien|bebe|bruit)[a-z' ]*)",
        r"tiret|point|espace|virgule|suivi d[eu]|attendez|(?:un instant|une seconde)|a la fin",
        r"je (?:regarde|cherche|verifie|crois|continue)|comment dire|d'accord|ok|voyons",
        r"vous (?:notez|y etes)",
        r"(?:ca|il) (?:finit|se termine) par|le reste|la suite",
    ),
    en=words(
        r"u+[mh]+|e+r+m*|hm+|and|then|so|yes|yeah|ok|okay|it's|it is|is|that's|followed by",
        r"dash|hyphen|dot|space|(?:hang|hold) on|let me (?:see|check|think)|i think|got that",
        r"one (?:moment|sec\w*)|bear with me|wait|just a (?:moment|sec\w*|minute)|where was i",
        r"(?:sorry|excuse me),? [a-z' ]*(?:dog|baby|door|noise|cough|glasses)[a-z' ]*",
        r"(?:the )?number|area code|(?:it )?end(?:s|ing) (?:in|with)",
    ),
)
CORRECTION = patterns(
    fr=words(
        r"non|pardon|plutot|enfin|excusez|desolee?|trompee?|erreur|(?:veux|voulais) dire|en fait",
        r"rectifi\w+|corrige|dernier|derniers|reprends|recommence|repete|maintenant|nouveau",
    ),
    en=words(
        r"no|sorry|rather|actually|i meant?|(?:make|scratch) that|wrong|mistake|correction|oops",
        r"again|repeat|start over|now|new",
    ),
)

_FR_NOT = r"(?:pas|au lieu d[eu]|a la place d[eu])(?: le| au)?"
_EN_NOT = r"(?:not|instead of)"
_WRONG = r"(?P<wrong>\d{1,3})"
_RIGHT = r"(?P<right>\d{1,3})"

# The end of what comes before digits that the caller disowns.
DENIAL = patterns(fr=rf"\b{_FR_NOT} $", en=rf"\b{_EN_NOT} $")
SWAPS = {
    "fr": compiled(
        rf"{_FR_NOT} {_WRONG},? (?:mais |c'est )*{_RIGHT}",
        rf"{_RIGHT},? (?:et )?{_FR_NOT} {_WRONG}",
    ),
    "en": compiled(
        rf"{_EN_NOT} {_WRONG},? (?:but |it's )*{_RIGHT}",
        rf"{_RIGHT},? (?:and )?{_EN_NOT} {_WRONG}",
    ),
}

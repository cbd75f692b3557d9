"""Number words, and where one spoken number ends and the next begins."""

import re

from decroche.language.lang import Lang
from decroche.language.patterns import either, patterns, words

ZEROS = {"zero", "oh", "o", "nought", "naught"}
REPEATS = {"double": 2, "triple": 3, "treble": 3}

# Each ordinal, with the cardinal that has its value.
ORDINALS: dict[Lang, dict[str, str]] = {
    "fr": {
        **dict.fromkeys(["premier", "premiere", "unieme"], "un"),
        **dict.fromkeys(["second", "seconde"], "deux"),
        **{f"{word}ieme": word for word in ["deux", "trois", "six", "sept", "huit", "dix"]},
        **{f"{stem}ieme": f"{stem}e" for stem in ["quatr", "onz", "douz", "treiz", "quatorz"]},
        **{f"{stem}ieme": f"{stem}e" for stem in ["quinz", "seiz", "trent"]},
        "cinquieme": "cinq",
        "neuvieme": "neuf",
        "vingtieme": "vingt",
    },
    "en": {
        "first": "one",
        "second": "two",
        "third": "three",
        "fifth": "five",
        "eighth": "eight",
        "ninth": "nine",
        "twelfth": "twelve",
        "twentieth": "twenty",
        "thirtieth": "thirty",
        **{f"{word}th": word for word in ["four", "six", "seven", "ten", "eleven"]},
        **{f"{stem}teenth": f"{stem}teen" for stem in ["thir", "four", "fif", "six", "seven"]},
        **{f"{stem}teenth": f"{stem}teen" for stem in ["eigh", "nine"]},
    },
}
ORDINAL_SUFFIXES: dict[Lang, dict[int, str]] = {
    "fr": {1: "er"},
    "en": {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"},
}
USUAL_ORDINAL_SUFFIX: dict[Lang, str] = {"fr": "e", "en": "th"}

_FR_2_TO_9 = r"(?:deux|trois|quatre|cinq|six|sept|huit|neuf)\b"
_FR_UNIT = rf"(?:une?\b|{_FR_2_TO_9})"
_FR_TEEN = r"(?:dix(?:[- ](?:sept|huit|neuf))?|onze|douze|treize|quatorze|quinze|seize)\b"
# After a mere space, a unit may open the next number: "trente quatre-vingt-deux" is 30 82.
_FR_NEXT_NUMBER = either(
    "quatre-vingt",
    rf"quatre vingts?[- ]{_FR_TEEN}",
    rf"{_FR_2_TO_9} cents?\b",
    "(?:quatre|cinq|six|sept|huit|neuf) heures",
)
_FR_THEN = rf"(?:-| (?!{_FR_NEXT_NUMBER}))"
_FR_BELOW_100 = either(
    rf"quatre[- ]vingt(?:s(?=-))?(?:[- ]{_FR_TEEN}|{_FR_THEN}{_FR_UNIT})",
    r"quatre[- ]vingts?\b",
    rf"soixante(?:[- ]et[- ]onze\b|[- ]{_FR_TEEN})",
    r"(?:vingt|trente|quarante|cinquante|soixante|septante|huitante|octante|nonante)\b"
    rf"(?:[- ]et[- ]une?\b|-une?\b|{_FR_THEN}{_FR_2_TO_9})?",
    _FR_TEEN,
    _FR_UNIT,
)
_FR_BELOW_1000 = rf"(?:(?:{_FR_2_TO_9}[- ])?cent(?:s\b|\b(?:[- ]{_FR_BELOW_100})?)|{_FR_BELOW_100})"
_FR_CARDINAL = rf"(?:{_FR_2_TO_9}[- ])?mille\b(?:[- ]{_FR_BELOW_1000})?|{_FR_BELOW_1000}"

_EN_UNIT = r"(?:one|two|three|four|five|six|seven|eight|nine)\b"
_EN_10_TO_99 = either(
    r"(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)\b"
    rf"(?:[- ]{_EN_UNIT}(?! hundred| o'clock))?",
    r"(?:ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen)\b",
)
_EN_BELOW_100 = either(_EN_10_TO_99, _EN_UNIT)
# A unit joins a hundred only through "and": "nine hundred four one eight" is 900 418.
_EN_REST = rf"(?: and {_EN_BELOW_100}|[- ]{_EN_10_TO_99})?"
_EN_CARDINAL = rf"{_EN_BELOW_100}(?:[- ](?:hundred|thousand)\b{_EN_REST})?"
_EN_ZERO = r"(?:zero|oh|o(?!'| clock)|nought|naught)\b"

NUMBER = patterns(
    fr=words(
        rf"(?P<ordinal>(?:(?:dix|vingt|trente)(?:[- ]et)?[- ](?=\w+ieme))?"
        rf"{either(*ORDINALS['fr'])})",
        rf"(?P<repeat>double|triple)[- ](?P<repeated>zeros?|\d\d?|{_FR_BELOW_100})",
        rf"(?P<padded>zero(?:[- ]zero|{_FR_THEN}{_FR_UNIT})?)",
        _FR_CARDINAL,
    ),
    en=words(
        rf"(?P<ordinal>(?:(?:twenty|thirty)[- ])?{either(*ORDINALS['en'])})",
        rf"(?P<repeat>double|triple|treble)[- ](?P<repeated>\d|{_EN_ZERO}|{_EN_UNIT})",
        rf"(?P<padded>{_EN_ZERO}(?:[- ]{_EN_UNIT}(?![- ](?:hundred|thousand)))?)",
        _EN_CARDINAL,
    ),
)

# text2num refuses "vingt-un", which people do say.
MISSING_ET = re.compile(r"(?:(?<=nte)|(?<=vingt)(?<!quatre vingt)) un$")

_FR_FIGURE = rf"(?:\d+(?![a-z\d])|\b(?:zero|double|triple|cent|{_FR_BELOW_100})\b)"
_EN_DIGIT = rf"(?:(?<![\w:.])\d(?![\w:]|\.\d)|\b(?:{_EN_ZERO}|{_EN_UNIT}|double|triple|treble))"
_EN_FIGURE = rf"(?:{_EN_DIGIT}|\b{_EN_10_TO_99}|\bhundred|(?<![\w:.])\d+(?![\w:]|\.\d))"
_HESITATION = r"(?:(?:h?euh|u+[mh]+|erm?)[ ,.-]+)?"
_GAP = rf"[ ,.-]+{_HESITATION}"
_EN_OH = re.compile(
    either(
        rf"_{_GAP}{_EN_DIGIT}",
        r"_[ -]\d{3}",
        rf"{_EN_FIGURE}[ ,-]+{_HESITATION}_"
        r"(?![ ,]*(?:sorry|no|wait|and|hang|hold|i|actually|yes|dear)\b)",
    )
)
_FR_ONE = re.compile(
    either(
        r"^\W*_\W*$",
        r"\b(?:le|numero|touche|tapez|plus) _(?! [a-z])",
        r"_ (?:heure|h|jour|semaine|mois|an|quart)\b",
        rf"_{_GAP}{_FR_FIGURE}",
        rf"{_FR_FIGURE}{_GAP}_(?! (?!merci|voila|non|pardon|euh)[a-z])",
    )
)
_EN_ONE = re.compile(
    either(
        r"^\W*_\W*$",
        r"\b(?:number|press|option|key|plus|at|around|past|half|quarter to) _(?! (?:point|of)\b)",
        r"_[ -](?:o'? ?clock|[ap]\.?m|hour|day|week|month|year)\b",
        rf"(?<!that )(?<!this )(?<!st )(?<!nd )(?<!rd )(?<!clock )_{_GAP}{_EN_FIGURE}",
        rf"{_EN_FIGURE}{_GAP}_(?! (?:moment|second|sec|minute|more)\b)",
    )
)
_FR_SECOND = re.compile(r"\b(?:le|la|au|du) _")

# Words that are numbers only in some company. "_" stands for the word.
LOOK_ALIKES: dict[Lang, dict[str, re.Pattern[str]]] = {
    "fr": {"un": _FR_ONE, "une": _FR_ONE, "second": _FR_SECOND, "seconde": _FR_SECOND},
    "en": {
        "one": _EN_ONE,
        "oh": _EN_OH,
        "o": _EN_OH,
        "second": re.compile(r"(?<!\ba )(?<!\bone )_"),
    },
}

# Spaces that may as well be pauses: "soixante douze" can be 60 12, "nine hundred twelve" 900 12.
POSSIBLE_PAUSE = patterns(
    fr=r"(?:(?<=soixante)|(?<=quatre-vingt)) (?=dix|onze|douze|treize|quatorze|quinze|seize)",
    en=r"(?<=hundred) (?:and )?",
)

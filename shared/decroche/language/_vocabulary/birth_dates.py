"""The shapes of a date with its year, once its numbers are digits."""

import re

from decroche.language._vocabulary.calendar import COUNTED, MONTHS
from decroche.language.lang import LANGS, Lang
from decroche.language.patterns import compiled, either, patterns, words

# A short form is safe between a day and a year.
MONTH_NUMBERS: dict[Lang, dict[str, int]] = {
    "fr": MONTHS["fr"] | {"juil": 7},
    "en": MONTHS["en"] | {"mar": 3, "jun": 6, "jul": 7, "sep": 9},
}

# Applied to the words, so that a year is read apart from the number before it.
BEFORE_DIGITS: dict[Lang, list[tuple[re.Pattern[str], str]]] = {
    "fr": [
        (re.compile(r"(?<=\d )sept\b\.?(?= \d)"), "septembre"),
        (re.compile(r"\b(?:mil|mille|dix)[- ]neuf[- ]cents?\b[ ,]*"), ", mille neuf cent "),
        (re.compile(r"\bdeux[- ]mille\b"), ", deux mille"),
    ],
    "en": [
        (re.compile(r"\btwo[- ]thousand\b"), ", two thousand"),
        (re.compile(r"\b(?:oh|o)[- ](?=one|two|three|four|five|six|seven|eight|nine)"), "zero "),
    ],
}
HESITATION = re.compile(rf"{words('h?euh+', 'hu?m+', 'ben', 'u+[mh]+', 'erm?')}")
# "Two thousand three" has been read as two numbers.
SPLIT_YEAR = re.compile(r"\b2000 ([1-9])(?![ ,.-]?\d|\w)")

_GAP = r"[ ,.'/-]{1,8}"
_DAY = r"(?P<day>\d\d?)(?:er|e|eme|st|nd|rd|th)?"
_PHONE = r"[ ,.-]+(?:\+|0(?:[ ,.-]{0,2}\d){9,10}(?![ ,.-]{0,2}\d))"
_MONTH = {lang: rf"(?P<month>{either(*MONTH_NUMBERS[lang])})" for lang in LANGS}
_NOT_A_YEAR = {
    "fr": rf"(?! ?(?:heures?|h)\b| ?h\d|:\d| {COUNTED['fr']})",
    "en": rf"(?! ?(?:[ap]\.?m\b|o'? ?clock)|:\d|[ -]{COUNTED['en']})",
}
# Two digits are a year unless they open a time, a quantity or a phone number.
YEAR = {
    lang: rf"(?P<year>(?:19|20)\d\d|(?:19|20)[ -]\d\d|\d\d(?={_PHONE}|(?![ ,.-]{{0,2}}\d)))"
    + _NOT_A_YEAR[lang]
    for lang in LANGS
}
_FR_YEAR = rf"{_GAP}(?:(?:de l'annee|de l'an|en|de){_GAP})?{YEAR['fr']}"
_EN_YEAR = rf"{_GAP}(?:(?:(?:in|of)(?: the year)?){_GAP})?{YEAR['en']}"
_FR_DAY_AND_MONTH = rf"{_DAY}{_GAP}(?:du mois )?(?:de |d')?{_MONTH['fr']}"
_EN_DAY_AND_MONTH = rf"{_DAY}{_GAP}(?:of{_GAP})?{_MONTH['en']}"
_ISO = r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?:t[\d:.+z-]*)?"

IN_WORDS: dict[Lang, list[re.Pattern[str]]] = {
    "fr": compiled(
        _ISO,
        _FR_DAY_AND_MONTH + _FR_YEAR,
        rf"{_DAY} du (?P<month>\d\d?)e?{_FR_YEAR}",
        rf"(?P<year>(?:19|20)\d\d){_GAP}le {_FR_DAY_AND_MONTH}",
    ),
    "en": compiled(
        _ISO,
        _EN_DAY_AND_MONTH + _EN_YEAR,
        # "March nineteen eighty-five" gives no day.
        rf"{_MONTH['en']}{_GAP}(?:the )?(?!19 \d\d\b(?! \d\d\b)){_DAY}{_EN_YEAR}",
        rf"{_DAY} of (?:the )?(?P<month>\d\d?)(?:st|nd|rd|th)?{_EN_YEAR}",
        rf"(?P<year>(?:19|20) ?\d\d){_GAP}(?:on )?the {_EN_DAY_AND_MONTH}",
    ),
}
SPOKEN_SEPARATOR = re.compile(r"(?<=\d)[ ,]+(?:slash|tiret|point|barre|dash|dot|stroke)[ ,]+(?=\d)")
DIGIT_RUN = re.compile(r"(?<![\w:])\d+(?:(?:er|st|nd|rd|th)?[ ,./-]{1,8}\d+)*(?![\w:])")
PHONE_DIGITS = re.compile(r"0\d{9,10}|(?:00)?(?:33|44)0?\d{9,10}")
NORTH_AMERICAN_PHONE_DIGITS = re.compile(r"1?[2-9]\d{9}")

BORN = patterns(
    fr=r"\b(?:nee?|naissance)\b[^\d]{0,20}$",
    en=r"\b(?:born|birth|birthday|dob)\b[^\d]{0,20}$",
)
_FR_SORRY = r"(?:non|pardon|enfin|plutot|excusez[- ]moi|je veux dire|en fait)"
_EN_SORRY = r"(?:no|sorry|i mean|rather|actually|make that|wait)"
CORRECTION = patterns(
    fr=rf"(?:[ ,.!]+{_FR_SORRY})+[ ,.]+(?:c'est )?(?:le |en )?",
    en=rf"(?:[ ,.!]+{_EN_SORRY})+[ ,.]+(?:it's )?(?:the |in )?",
)
CORRECTED_YEAR = {lang: re.compile(rf"{YEAR[lang]}(?![a-z\d])") for lang in LANGS}
PART_OF_A_DATE = {lang: re.compile(rf"[1-9]|{_MONTH[lang]}\b") for lang in LANGS}
DENIED = patterns(fr=r"\bpas (?:le )?$", en=r"\bnot (?:on )?(?:the )?$")

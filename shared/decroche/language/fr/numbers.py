"""French number words, and where one spoken number ends and the next begins."""

import re

from text_to_num import text2num

from decroche.language.numbers import HESITATION, NumberWords
from decroche.language.patterns import any_of, either

_FIRST_SIXTEEN = (
    "premier deuxieme troisieme quatrieme cinquieme sixieme septieme huitieme neuvieme dixieme "
    "onzieme douzieme treizieme quatorzieme quinzieme seizieme"
)
_ORDINALS = {word: value for value, word in enumerate(_FIRST_SIXTEEN.split(), 1)}
_ORDINALS |= {"premiere": 1, "unieme": 1, "second": 2, "seconde": 2}
_ORDINALS |= {"vingtieme": 20, "trentieme": 30}

_GAP = rf"[ ,.-]+{HESITATION}"
_2_TO_9 = r"(?:deux|trois|quatre|cinq|six|sept|huit|neuf)\b"
_UNIT = rf"(?:une?\b|{_2_TO_9})"
_TEEN = r"(?:dix(?:[- ](?:sept|huit|neuf))?|onze|douze|treize|quatorze|quinze|seize)\b"
# After a mere space, a unit may open the next number: "trente quatre-vingt-deux" is 30 82.
_NEXT_NUMBER = either(
    "quatre-vingt",
    rf"quatre vingts?[- ]{_TEEN}",
    rf"{_2_TO_9} cents?\b",
    "(?:quatre|cinq|six|sept|huit|neuf) heures",
)
_THEN = rf"(?:-| (?!{_NEXT_NUMBER}))"
_BELOW_100 = either(
    rf"quatre[- ]vingt(?:s(?=-))?(?:[- ]{_TEEN}|{_THEN}{_UNIT})",
    r"quatre[- ]vingts?\b",
    rf"soixante(?:[- ]et[- ]onze\b|[- ]{_TEEN})",
    r"(?:vingt|trente|quarante|cinquante|soixante|septante|huitante|octante|nonante)\b"
    rf"(?:[- ]et[- ]une?\b|-une?\b|{_THEN}{_2_TO_9})?",
    _TEEN,
    _UNIT,
)
_BELOW_1000 = rf"(?:(?:{_2_TO_9}[- ])?cent(?:s\b|\b(?:[- ]{_BELOW_100})?)|{_BELOW_100})"
_CARDINAL = rf"(?:{_2_TO_9}[- ])?mille\b(?:[- ]{_BELOW_1000})?|{_BELOW_1000}"
_FIGURE = rf"(?:\d+(?![a-z\d])|\b(?:zero|double|triple|cent|{_BELOW_100})\b)"
_ONE = re.compile(
    either(
        r"^\W*_\W*$",
        r"\b(?:le|numero|touche|tapez|plus) _(?! [a-z])",
        r"_ (?:heure|h|jour|semaine|mois|an|quart)\b",
        rf"_{_GAP}{_FIGURE}",
        rf"{_FIGURE}{_GAP}_(?! (?!merci|voila|non|pardon|euh)[a-z])",
    )
)
_SECOND = re.compile(r"\b(?:le|la|au|du) _")

_HYPHENATED = re.compile(r"(?:ante|ente|vingt|dix)-")
# text2num refuses "vingt-un", which people do say.
_MISSING_ET = re.compile(r"(?:(?<=nte)|(?<=vingt)(?<!quatre vingt)) un$")


def _value(spoken: str) -> int:
    if spoken in ("zero", "zeros"):
        return 0
    standard = _MISSING_ET.sub(" et un", spoken.replace("-", " ").replace("une", "un"))
    return int(text2num(standard, "fr"))


WORDS = NumberWords(
    number=any_of(
        r"(?:(?P<tens>dix|vingt|trente)(?:[- ]et)?[- ](?=\w+ieme))?"
        rf"(?P<ordinal>{either(*_ORDINALS)})",
        rf"(?P<repeat>double|triple)[- ](?P<repeated>zeros?|\d\d?|{_BELOW_100})",
        rf"(?P<padded>zero(?:[- ]zero|{_THEN}{_UNIT})?)",
        _CARDINAL,
    ),
    cardinal_value=_value,
    ordinals=_ORDINALS,
    ordinal_suffix=lambda value: "er" if value == 1 else "e",
    repeats={"double": 2, "triple": 3},
    look_alikes={"un": _ONE, "une": _ONE, "second": _SECOND, "seconde": _SECOND},
    possible_pause=re.compile(
        r"(?:(?<=soixante)|(?<=quatre-vingt)) (?=dix|onze|douze|treize|quatorze|quinze|seize)"
    ),
    # Only a writer who hyphenates numbers means something by a space.
    may_mean_pauses=lambda text: bool(_HYPHENATED.search(text)),
)

"""English number words, and where one spoken number ends and the next begins."""

import re

from text_to_num import text2num

from decroche.language.numbers import HESITATION, NumberWords
from decroche.language.patterns import any_of, either

_FIRST_TWENTY = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_ORDINALS = {word: value for value, word in enumerate(_FIRST_TWENTY.split(), 1)} | {"thirtieth": 30}
_SUFFIXES = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}

_GAP = rf"[ ,.-]+{HESITATION}"
_UNIT = r"(?:one|two|three|four|five|six|seven|eight|nine)\b"
_10_TO_99 = either(
    r"(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)\b"
    rf"(?:[- ]{_UNIT}(?! hundred| o'clock))?",
    r"(?:ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen)\b",
)
_BELOW_100 = either(_10_TO_99, _UNIT)
# A unit joins a hundred only through "and": "nine hundred four one eight" is 900 418.
_REST = rf"(?: and {_BELOW_100}|[- ]{_10_TO_99})?"
_CARDINAL = rf"{_BELOW_100}(?:[- ](?:hundred|thousand)\b{_REST})?"
_ZERO = r"(?:zero|oh|o(?!'| clock)|nought|naught)\b"
_DIGIT = rf"(?:(?<![\w:.])\d(?![\w:]|\.\d)|\b(?:{_ZERO}|{_UNIT}|double|triple|treble))"
_FIGURE = rf"(?:{_DIGIT}|\b{_10_TO_99}|\bhundred|(?<![\w:.])\d+(?![\w:]|\.\d))"
_OH = re.compile(
    either(
        rf"_{_GAP}{_DIGIT}",
        r"_[ -]\d{3}",
        rf"{_FIGURE}[ ,-]+{HESITATION}_"
        r"(?![ ,]*(?:sorry|no|wait|and|hang|hold|i|actually|yes|dear)\b)",
    )
)
_ONE = re.compile(
    either(
        r"^\W*_\W*$",
        r"\b(?:number|press|option|key|plus|at|around|past|half|quarter to) _(?! (?:point|of)\b)",
        r"_[ -](?:o'? ?clock|[ap]\.?m|hour|day|week|month|year)\b",
        rf"(?<!that )(?<!this )(?<!st )(?<!nd )(?<!rd )(?<!clock )_{_GAP}{_FIGURE}",
        rf"{_FIGURE}{_GAP}_(?! (?:moment|second|sec|minute|more)\b)",
    )
)


def _value(spoken: str) -> int:
    is_zero = spoken in ("zero", "oh", "o", "nought", "naught")
    return 0 if is_zero else int(text2num(spoken.replace("-", " "), "en"))


WORDS = NumberWords(
    number=any_of(
        rf"(?:(?P<tens>twenty|thirty)[- ])?(?P<ordinal>{either(*_ORDINALS)})",
        rf"(?P<repeat>double|triple|treble)[- ](?P<repeated>\d|{_ZERO}|{_UNIT})",
        rf"(?P<padded>{_ZERO}(?:[- ]{_UNIT}(?![- ](?:hundred|thousand)))?)",
        _CARDINAL,
    ),
    cardinal_value=_value,
    ordinals=_ORDINALS,
    ordinal_suffix=lambda value: _SUFFIXES.get(value, "th"),
    repeats={"double": 2, "triple": 3, "treble": 3},
    look_alikes={"one": _ONE, "oh": _OH, "o": _OH, "second": re.compile(r"(?<!\ba )(?<!\bone )_")},
    possible_pause=re.compile(r"(?<=hundred) (?:and )?"),
    may_mean_pauses=lambda text: True,
)

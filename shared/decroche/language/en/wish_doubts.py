"""English wishes that the grammar cannot be sure of, as patterns over their outline."""

import re

from decroche.language.patterns import either
from decroche.language.wish_doubts import DoubtWords

_NO_DAY_FOLLOWS = r"(?![^,.;HT]{0,24}[DO])"

WORDS = DoubtWords(
    unsure=re.compile(
        either(
            rf"\b(?:before|after|until|till|between)\b(?<!or before)(?<!or after){_NO_DAY_FOLLOWS}",
            rf"(?<!D )\b(?:week|holiday)\b(?<!D i'm on holiday){_NO_DAY_FOLLOWS}",
            r"(?<!D at the )(?<!D, at the )\b(?:latest|earliest)\b",
            r"\btoo (?:early|late)\b|\b(?:next|last)\W*$",
            r"\bevery other\b|\bexcept (?:if|when)\b",
            # Either some hours or a day.
            r"^[^D]*[HT],? (?:or|otherwise)\b[^HT!]*D",
            r"D,? (?:or|otherwise)\b[^D!]*[HT][^D]*$",
            r"T(?:(?!\b(?:or|otherwise|no|sorry|rather|actually)\b)[^D!])*T",
            # Hours of their own for a day that seems refused.
            r"[HT],? (?:except|apart from) (?:on )?!D",
            r"![DHT][^D]*\b(?:except|apart from)\b",
            r"![HT] (?:on )?(?:a )?D",
        )
    ),
)

"""French wishes that the grammar cannot be sure of, as patterns over their outline."""

import re

from decroche.language.patterns import either
from decroche.language.wish_doubts import DoubtWords

_NO_DAY_FOLLOWS = r"(?![^,.;HT]{0,24}[DO])"

WORDS = DoubtWords(
    unsure=re.compile(
        either(
            r"\b(?:avant|apres|partir|jusqu|veille|lendemain)\b(?<!ou avant)(?<!ou apres)"
            rf"{_NO_DAY_FOLLOWS}",
            rf"\b(?:semaine|dernier)\b{_NO_DAY_FOLLOWS}",
            r"\btrop (?:tot|tard)\b",
            r"(?<!en )\bvacances\b",
            rf"\ben vacances\b(?<!D je suis en vacances){_NO_DAY_FOLLOWS}",
            r"\b(?:sauf|a part) (?:si|quand|\w+ jours?)\b",
            # Either some hours or a day.
            r"^[^D]*[HT],? (?:ou|sinon)\b[^HT!]*D",
            r"D,? (?:ou|sinon)\b[^D!]*[HT][^D]*$",
            r"T(?:(?!\b(?:ou|sinon|soit|non|pardon|plutot|enfin)\b)[^D!])*T",
            # Hours of their own for a day that seems refused.
            r"\bsauf [^,]*!D(?:, | ou )[^D]*\b(?:je|il|elle|c'est|la)\b[^D]*[HT]",
            r"[HT],? (?:sauf|a part) (?:les? )?!D",
            r"![DHT][^D]*\bsauf\b",
            r"![HT] (?:le |les |du )?D",
        )
    ),
)

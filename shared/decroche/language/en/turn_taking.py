"""The words of turn-taking, in English."""

import re

from decroche.language.turn_taking import TurnWords

WORDS = TurnWords(
    number=re.compile(r"\b(number|code|digits?)\b"),
    asks_to_say=re.compile(
        r"\b(what|which|give|tell|say|repeat|read|have|get|rest|ahead|and your)\b"
    ),
    backchannels=frozenset({"yes", "yeah", "yep", "ok", "okay", "right", "sure", "i", "see"}),
    yes=frozenset({"yes"}),
    denials=frozenset({"no", "not"}),
    opening_bracket=r"brackets?\b",
    json_signs="curly brac|open brace|underscore id",
    status="status",
)

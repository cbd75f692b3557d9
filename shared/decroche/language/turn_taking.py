"""The few words by which a call judges whose turn it is, and that the model has lost its way.

They are matched against folded text: in lower case, and without accents.
"""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class TurnWords:
    number: re.Pattern[str]
    """What a caller may dictate with pauses."""
    asks_to_say: re.Pattern[str]
    """Shows that a question asks for the number itself, and not for a yes."""
    backchannels: frozenset[str]
    """A listener says these only to show that they are following."""
    yes: frozenset[str]
    denials: frozenset[str]
    # How a model that reads a note or a tool's JSON aloud names what it sees, as patterns.
    opening_bracket: str
    json_signs: str
    status: str

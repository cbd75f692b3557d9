"""A move by so much: "une heure plus tard", "back a week"."""

import re
from datetime import timedelta

from decroche.language.numbers import with_digits
from decroche_offline.dialogue.utterance import Cue, Utterance

_AMOUNT = Cue(
    fr=r"(une?|deux|trois|\d) (demi heure|heures?|semaines?)",
    en=r"(half an|an?|one|two|three|\d) (hours?|weeks?)",
)
SHIFT = Cue(
    fr=rf"{_AMOUNT.fr} plus t(ard|ot)|d une (demi heure|heure|semaine)|de \w+ semaines",
    en=f"{_AMOUNT.en} (later|earlier)|(by|back|forward) {_AMOUNT.en}",
)
_EARLIER = Cue("plus tot|avancer", "earlier|forward")


def read_shift(heard: Utterance) -> timedelta | None:
    if not (said := heard.found(SHIFT)):
        return None
    digit = re.search(r"\d", with_digits(said, heard.lang))
    count = 0.5 if re.search("demi|half", said) else int(digit[0] if digit else 1)
    shift = timedelta(weeks=count) if re.search("semaine|week", said) else timedelta(hours=count)
    return -shift if heard.has(_EARLIER) else shift

"""Takes a birth date out of a turn, so that nothing else reads its day or its digits."""

import re
from datetime import date

from decroche.language.birth_dates import find_birth_date
from decroche.language.numbers import with_digits
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import MONTH
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.utterance import Cue, Utterance

BIRTH_WORDS = Cue("nee? (le|en|un)|naissance", "born|birth(day|date)?|dob")

_NAME_TOPICS = (Topic.NAME, Topic.FIRST_NAME)
_WHOLE_YEAR = re.compile(r"\b(19|20) ?\d\d\b")


def cut_birth_date(heard: Utterance, topic: Topic, clinic: Clinic) -> tuple[date | None, Utterance]:
    """Returns the date, if there is one, and the rest of the turn."""
    said = find_birth_date(heard.text, lang=heard.lang, today=clinic.today, region=clinic.region)
    if not said:
        return None, heard
    is_expected = topic in (Topic.BIRTH_DATE, Topic.LAST_NAME) or heard.has(BIRTH_WORDS)
    # Unasked, "le 19 octobre 10 h" is a day to come, and "98 12 34" part of a number.
    has_year = _WHOLE_YEAR.search(with_digits(said.text, heard.lang)) or said.text.count("/") == 2
    # With their name, callers give a short year too: "Sophie Lambert, 12 mars 84".
    is_with_a_name = topic in _NAME_TOPICS and heard.has(MONTH)
    if not is_expected and not ((has_year or is_with_a_name) and said.day.year < clinic.today.year):
        return None, heard
    return said.day, Utterance(heard.text.replace(said.text, ",", 1), heard.lang)

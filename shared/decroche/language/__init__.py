"""What callers say and how we say it back. There is no model here, and no I/O.

The modules beside this one are parsers and checks, and hold no word of any language. The words
are in one folder for each language, such as `fr/`: `lang.py` says how the two meet.
"""

from decroche.language.consent import is_consent
from decroche.language.danger import detect_danger
from decroche.language.days import parse_day
from decroche.language.lang import load_languages
from decroche.language.phones import parse_phone

__all__ = ["detect_danger", "is_consent", "parse_day", "parse_phone"]

load_languages()

"""From text as it is written to text as it is said, and on to phonemes.

espeak reads numbers and most abbreviations well. The rules here mend what it gets wrong on the
phone to a clinic: it reads "8 h 30" with the letter h, and a British number in thousands.
"""

import functools
import re
import threading
from collections.abc import Callable
from itertools import pairwise

from piper.phonemize_espeak import EspeakPhonemizer

from decroche.language.lang import Lang

_Rule = tuple[str, str | Callable[[re.Match[str]], str]]

# A full stop after a title or an initial does not end a sentence.
_SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\b[DMP]r)(?<!\bMs)(?<!\bMrs)[.!?…]\s+(?=[^\sa-z»])")
# Not before a figure or a lone letter, which may be part of something dictated.
_CLAUSE = re.compile(r".{8,}?[,:] (?=[^\W\d]\w|à )")
_LONG_SENTENCE = 50
# A voice is several times faster than real time, so by then it is well ahead of the listener.
_OPENING_CLAUSES = 2
_FRENCH_FEMININE = {"1": "une", "21": "vingt et une"}

# espeak is one global machine, whose language is a setting.
_espeak_lock = threading.Lock()


def sentences(text: str) -> list[str]:
    """Cut the text into sentences which, joined, give it back exactly."""
    cuts = [0, *(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(cuts) if start < end]


def pieces(text: str) -> list[str]:
    """As `sentences`, but a long first one is cut at its first clauses, to be heard sooner."""
    parts = sentences(text)
    for index in range(_OPENING_CLAUSES if parts else 0):
        clause = _CLAUSE.match(parts[index])
        if not clause or len(parts[index]) < _LONG_SENTENCE:
            break
        parts[index : index + 1] = clause[0], parts[index][clause.end() :]
    return parts


def spoken_form(text: str, lang: Lang) -> str:
    text = " ".join(text.split())  # No-break spaces too.
    for pattern, replacement in _RULES.get(lang, [_SPELLING]):
        text = re.sub(pattern, replacement, text)
    return text


def phonemes(text: str, espeak_voice: str) -> list[list[str]]:
    """Return the sounds of each sentence, in IPA."""
    with _espeak_lock:
        return [sounds for sounds in _espeak().phonemize(espeak_voice, text) if sounds]


@functools.cache
def _espeak() -> EspeakPhonemizer:
    return EspeakPhonemizer()


def _french_time(match: re.Match[str]) -> str:
    hour, minutes = str(int(match[1])), int(match[2] or 0)
    return f"{_FRENCH_FEMININE.get(hour, hour)} heures" + (f" {minutes}" if minutes else "")


def _french_phone(match: re.Match[str]) -> str:
    """Pause between pairs, or "20 12" would sound like one number."""
    return ", ".join(re.findall(r"\d\d", match[0]))


def _english_time(match: re.Match[str]) -> str:
    hour, minutes = int(match[1]), int(match[2])
    if not minutes:
        return str(hour) + (match[3] or " o'clock")
    return f"{hour} {'oh ' if minutes < 10 else ''}{minutes}{match[3] or ''}"


def _english_phone(match: re.Match[str]) -> str:
    groups = re.findall(r"\d{3}(?=\d{3}(?!\d))|\d+", match[0].replace("+", ""))
    return "plus " * match[0].startswith("+") + ", ".join(" ".join(group) for group in groups)


def _letters(match: re.Match[str]) -> str:
    return match[0].replace("-", ", ")


_SPELLING: _Rule = (r"\b[A-Z](?:-[A-Z]){2,}\b", _letters)
_RULES: dict[Lang, list[_Rule]] = {
    "fr": [
        (r"\b0\d(?:[ .-]?\d\d){4}\b", _french_phone),
        (r"\b(\d\d?) ?[h:](?: ?([0-5]\d))?\b", _french_time),
        (r"\b1er\b", "premier"),
        (r"\bMme\b", "Madame"),
        (r"\bM\.(?= [A-ZÀ-Ý]\w)", "Monsieur"),
        (r"\bDr\b\.?", "Docteur"),
        (r"\bIA\b", "i-a"),
        _SPELLING,
    ],
    "en": [
        (r"(?<![\w+])[+(]?\d(?:[ ()-]{0,2}\d){8,}\b", _english_phone),
        (r"\b(\d\d?):([0-5]\d)( ?[APap]\.?[Mm]\b)?", _english_time),
        (r"\bMrs\b\.?", "Missus"),
        (r"\bMr\b\.?", "Mister"),
        (r"\bMs\b\.?", "Miz"),
        (r"\bDr\b\.?", "Doctor"),
        _SPELLING,
    ],
}

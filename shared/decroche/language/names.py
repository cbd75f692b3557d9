"""Names compared by sound, because a recogniser cannot know how one is written."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel

from decroche.language._vocabulary import names as vocabulary
from decroche.language.lang import Lang, check_lang
from decroche.language.mentions import Mention, mentions_of, without_overlaps
from decroche.language.spelling import find_spellings, split_spelling
from decroche.language.text import fold

_WORD = re.compile(r"[^\W_]+")
# A recogniser may cut a name into this many more words than it has.
_EXTRA_WORDS = 2
# From this many sounds on, one more or one fewer is still the same name.
_LONG_NAME = 8
# Spellings less alike than this percentage are not worth sounding out.
_LEAST_LIKENESS = 45
# A name may be misheard as this many words before it is spelled. More are a list of guesses.
_MOST_WORDS_BESIDE_A_SPELLING = 2

Likeness = Literal["exact", "sound"]


def is_same_name(said: str, on_file: str, *, lang: Lang) -> Likeness | None:
    """Compare one first or last name, said, spelled or both, with the one on file.

    "exact" is the same letters. "sound" is a name said alike, or short of a particle or of half a
    double-barrelled surname: it cannot tell Daniel from Danielle. A spelling outweighs the word.
    """
    check_lang(lang)
    if likeness := _likeness(said, on_file, lang):
        return likeness
    bare = vocabulary.REMARK[lang].sub(" ", fold(said))
    words, letters = split_spelling(bare, lang)
    if not letters:
        return _likeness(bare, on_file, lang)
    spoken = " ".join(words)
    letters = re.sub(r"^(.{3,})\1$", r"\1", letters)  # Spelled twice over.
    if len(letters) < len("".join(name_words(spoken))) - 1 and letters in fold(on_file):
        # "Durand, D comme Daniel" spells only the letters that are in doubt.
        return _likeness(spoken, on_file, lang) or _spelled(letters, spoken, on_file, lang)
    return _spelled(letters, spoken, on_file, lang)


def sounds_like(a: str, b: str, *, lang: Lang) -> bool:
    """Tell whether two names are said alike, as Durand and Durant are. Titles are ignored."""
    check_lang(lang)
    return _sound_alike(name_words(a), name_words(b), lang)


def mentions_name(text: str, name: str, *, lang: Lang) -> bool:
    """Tell whether every word of `name` but its title is said or spelled in `text`."""
    check_lang(lang)
    heard = f"{fold(text)}, {fold(' '.join(find_spellings(text, lang)))}"
    parts = name_words(name)
    if find_name(heard, parts, lang):
        return True
    return bool(parts) and all(find_name(heard, [part], lang) for part in parts)


def parse_spelling(text: str, *, lang: Lang) -> str | None:
    """Return the letters spelled out, in capitals, or None. A space parts two names."""
    check_lang(lang)
    return max(reversed(find_spellings(text, lang)), key=len, default=None)


def name_words(name: str) -> list[str]:
    """Return the folded words of a name, without its title."""
    words = _WORD.findall(fold(name))
    return [word for word in words if word not in vocabulary.TITLES] or words


def find_name(folded: str, parts: Sequence[str], lang: Lang) -> list[Mention[str]]:
    """Return the places where these words are said in a row, however they are cut up."""
    words = mentions_of(_WORD, folded)
    windows = (
        words[first : first + count]
        for count in range(1, len(parts) + _EXTRA_WORDS + 1)
        for first in range(len(words) - count + 1)
    )
    found = [
        Mention(window[0].start, window[-1].end, folded[window[0].start : window[-1].end])
        for window in windows
        if _sound_alike([word.value for word in window], parts, lang)
    ]
    return without_overlaps(name for name in found if not _holds_another(name, found))


def _spelled(letters: str, spoken: str, on_file: str, lang: Lang) -> Likeness | None:
    most = max(_MOST_WORDS_BESIDE_A_SPELLING, len(name_words(on_file)))
    return _likeness(letters, on_file, lang) if len(name_words(spoken)) <= most else None


def _likeness(said: str, on_file: str, lang: Lang) -> Likeness | None:
    if len("".join(name_words(said))) < 2:
        return None
    # A lone "M" may be a title or the first letter of a spelling.
    readings = {"".join(words) for words in (name_words(said), _WORD.findall(fold(said)))}
    if "".join(_WORD.findall(fold(on_file))) in readings:
        return "exact"
    heard, known = _as_said(said, lang), _as_said(on_file, lang)
    # Two names with no hyphen between them are two guesses.
    pairs = [
        *((one, other) for one in _forms(heard) for other in _forms(known)),
        *((one, [half]) for one in _forms(heard) for half in _halves(known)),
        *(([half], known) for half in (_halves(heard) if "-" in fold(said) else [])),
    ]
    return "sound" if any(_is_homophone(*pair, lang) for pair in pairs) else None


def _as_said(name: str, lang: Lang) -> list[str]:
    """A final "é" is heard, and would be lost with its accent."""
    return name_words(re.sub(r"é\b", "ée", name.lower()) if lang == "fr" else name)


def _forms(words: list[str]) -> list[list[str]]:
    """Return the name, then the name short of each particle that it starts with."""
    has_particle = len(words) > 1 and words[0] in vocabulary.PARTICLES
    return [words, *(_forms(words[1:]) if has_particle else [])]


def _halves(words: list[str]) -> list[str]:
    halves = [word for word in words if word not in vocabulary.PARTICLES and len(word) > 1]
    return halves if len(halves) == 2 and halves[0] not in vocabulary.OPENS_A_FIRST_NAME else []


def _is_homophone(a: Sequence[str], b: Sequence[str], lang: Lang) -> bool:
    """Allows no slack: one sound is all that parts Alexandre from Alexandra."""
    shorter, longer = sorted(("".join(a), "".join(b)), key=len)
    # English spelling hides the stress that tells Julian from Julianne.
    if len(shorter) < 2 or longer == f"{shorter}ne":
        return False
    return bool(_sounds(a, lang) & _sounds(b, lang))


def _sounds(words: Sequence[str], lang: Lang) -> set[str]:
    return {"".join(_sound(word, lang) for word in words), _sound("".join(words), lang)}


def _holds_another(name: Mention[str], found: Sequence[Mention[str]]) -> bool:
    return any(
        name.start <= other.start < other.end <= name.end for other in found if other != name
    )


def _sound_alike(a: Sequence[str], b: Sequence[str], lang: Lang) -> bool:
    joined_a, joined_b = "".join(a), "".join(b)
    if not joined_a or fuzz.ratio(joined_a, joined_b) < _LEAST_LIKENESS:
        return False
    if len(a) == len(b) and all(_same_sound(*pair, lang) for pair in zip(a, b, strict=True)):
        return True
    return bool(_sounds(a, lang) & _sounds(b, lang))


def _same_sound(a: str, b: str, lang: Lang) -> bool:
    sound_a, sound_b = _sound(a, lang), _sound(b, lang)
    slack = 1 if min(len(sound_a), len(sound_b)) >= _LONG_NAME else 0
    return Indel.distance(sound_a, sound_b) <= slack


@lru_cache(maxsize=4096)
def _sound(word: str, lang: Lang) -> str:
    for spelling, sound in vocabulary.SOUND_RULES[lang]:
        word = spelling.sub(sound, word)
    return word

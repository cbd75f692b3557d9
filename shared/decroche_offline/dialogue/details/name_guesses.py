"""Puts a likely name in place of a recogniser's garble: "Laura Perrin" for "le rapérent".

Names are compared by their sounds, wherever the recogniser has cut the words. Only speech comes
here, never typed text. A guess is read back like any other name, and one that the caller has turned
down is not made again, so a rare name gets its turn.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from decroche.language.lang import Lang
from decroche.language.spelling import parse_spelling
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.details.name import NAME_TOPICS, Name, part_asked
from decroche_offline.dialogue.details.name_claims import BEFORE_A_NAME, PART_WORDS, Part
from decroche_offline.dialogue.details.word_lists import FIRST_NAMES, LAST_NAMES, ORDINARY_WORDS
from decroche_offline.dialogue.sentences import Topic
from decroche_offline.dialogue.utterance import Cue, Utterance, plain_words
from decroche_offline.speech.pronunciation import phonemes

# A word that is written like a name may well be one, so it takes more to replace it than a garble.
_LIKE_A_NAME = 0.8
_LIKE_A_GARBLE = 0.68
_LIKE_A_SPELLING = 0.47
# Each wrong guess makes it likelier that the name is not a common one.
_DOUBT_PER_REFUSAL = 0.04
# A common name is a better bet than an unknown one that sounds only this much closer.
_DOUBT_OF_THE_UNKNOWN = 0.08
_MOST_WORDS = 14
_NAMES = {"first_name": FIRST_NAMES, "last_name": LAST_NAMES}

_IT_IS = Cue("^c est( pour)?", "^(is|it s|it is|that s)( for)?")
_WRITTEN_LIKE_A_NAME = re.compile(r"[A-ZÀ-Ý][\w-]+")

# Between commas, the sounds that are one to a recogniser. Between spaces, those that it mixes up.
_FAMILIES = "p,b t,d,θð k,ɡ f,v s,z ʃ,ʒ m,nɲŋ l,ʁrɹ ijɪ,yɥ,uwʊ eɛ,əøœɜɚ aɑæɐʌ,oɔɒ Ɛ,A,O"  # noqa: RUF001
_NASALS = {"ɛ̃": "Ɛ", "œ̃": "Ɛ", "ɑ̃": "A", "ɔ̃": "O"}  # noqa: RUF001
# Two characters a sound, its family's and its own, so that a mix-up costs half of another error.
_CODES = {
    sound: chr(rank) + alike[0]
    for rank, family in enumerate(_FAMILIES.split())
    for alike in family.split(",")
    for sound in alike
}


class _Guess(NamedTuple):
    likeness: float
    name: str


def with_likely_name(heard: Utterance, topic: Topic, name: Name, clinic: Clinic) -> str:
    said = _where_a_name_is_due(heard, topic)
    if not _may_be_a_name(said, clinic):
        return heard.text
    part = part_asked(heard, topic)
    # Whoever brings up a part at the read-back is not happy with it.
    refused = name.refused | ({name.parts[part]} if part and topic == "read_back" else set())
    guess = _one_part(said, part, refused) if part else _whole_name(said, refused)
    before, _, after = heard.text.rpartition(said.text)
    return before + guess + after


def _where_a_name_is_due(heard: Utterance, topic: Topic) -> Utterance:
    lead_in = next(filter(heard.has, BEFORE_A_NAME), None)
    if not lead_in and topic not in NAME_TOPICS:
        return heard.part(0, 0)
    rest = heard.around(lead_in)[1] if lead_in else heard.part(0)
    rest = rest.around(_IT_IS)[1] if rest.has(_IT_IS) else rest
    is_all_about_the_name = topic in NAME_TOPICS or part_asked(heard, topic)
    return (
        rest if is_all_about_the_name and not re.search(r"\d\d", rest.text) else rest.clauses()[0]
    )


def _may_be_a_name(said: Utterance, clinic: Clinic) -> bool:
    unusual = set(said.words) - ORDINARY_WORDS[said.lang] - clinic.own_words
    return bool(unusual) and len(said.words) <= _MOST_WORDS


def _one_part(said: Utterance, part: Part, refused: frozenset[str]) -> str:
    """Asked for one part, callers say it, or say it and spell it."""
    written = _written_names(said)
    if _is_well_spelled(said) or (len(written) > 1 and _are_known(written, said.lang)):
        return said.text
    if written == [said.text]:
        return _mended_word(said.text, part, refused, said.lang)
    best = max(_spelled_guesses(said, part, refused), key=lambda guess: guess.likeness)
    enough = _LIKE_A_SPELLING + _DOUBT_PER_REFUSAL * len(refused)
    return best.name if best.likeness >= enough else said.text


def _spelled_guesses(said: Utterance, part: Part, refused: frozenset[str]) -> Iterator[_Guess]:
    lang, heard = said.lang, sounds(said.text, said.lang)
    # "C'est" runs into the name: "sénatalie".
    readings = (heard, heard.removeprefix(sounds("c'est", lang)))
    known = _NAMES[part][lang]
    for name in (*known, *_written_names(said)[:1]):
        forms = (sounds(name, lang), _said_and_spelled(name, lang))
        alike = max(likeness(reading, form) for reading in readings for form in forms)
        doubt = 0 if name in known else _DOUBT_OF_THE_UNKNOWN
        yield _Guess(0 if name in refused else alike - doubt, name)


def _whole_name(said: Utterance, refused: frozenset[str]) -> str:
    lang, written = said.lang, _written_names(said)
    if _is_well_spelled(said):
        return said.text
    if len(written) == 2 and said.clauses()[0].text == " ".join(written):
        first, last = (
            _mended_word(*pair, refused, lang) for pair in zip(written, PART_WORDS, strict=True)
        )
        if _are_known([first], lang) or _are_known([last], lang):
            return said.text.replace(" ".join(written), f"{first} {last}", 1)
    if written and _are_known(_unusual_words(said.clauses()[0]), lang):
        return said.text
    if len(written) == 2 and _are_known(written, lang) and said.text.endswith(" ".join(written)):
        return " ".join(written)  # What leads to it is the garble.
    best = max(_whole_guesses(said, refused), key=lambda guess: guess.likeness, default=None)
    return best.name if best and best.likeness >= _LIKE_A_GARBLE else said.text


def _whole_guesses(said: Utterance, refused: frozenset[str]) -> Iterator[_Guess]:
    lang, heard = said.lang, sounds(said.text, said.lang)
    for cut in range(2, len(heard), 2):
        first = _closest(heard[:cut], "first_name", refused, lang).name
        last = _closest(heard[cut:], "last_name", refused, lang).name
        yield _Guess(likeness(heard, sounds(first, lang) + sounds(last, lang)), f"{first} {last}")


def _mended_word(word: str, part: Part, refused: frozenset[str], lang: Lang) -> str:
    if _are_known([word], lang) and word not in refused:
        return word
    best = _closest(sounds(word, lang), part, refused, lang)
    return best.name if best.likeness >= _LIKE_A_NAME else word


def _closest(heard: str, part: Part, refused: frozenset[str], lang: Lang) -> _Guess:
    names = (name for name in _NAMES[part][lang] if name not in refused)
    best = max(names, key=lambda name: likeness(heard, sounds(name, lang)))
    return _Guess(likeness(heard, sounds(best, lang)), best)


def _is_well_spelled(said: Utterance) -> bool:
    """Letters that stand alone, or that sound like a word beside them, beat any guess."""
    letters = parse_spelling(said.text, lang=said.lang)
    if not letters:
        return False
    words = [word for word in re.findall(r"\w\w+", said.text) if word.lower() != "comme"]
    spelled = sounds(letters.title(), said.lang)
    return not words or any(
        likeness(spelled, sounds(word, said.lang)) >= _LIKE_A_NAME for word in words
    )


@lru_cache(maxsize=2048)
def _said_and_spelled(name: str, lang: Lang) -> str:
    letters = "".join(plain_words(name)).upper()
    return sounds(name, lang) + "".join(sounds(letter, lang) for letter in letters)


def _written_names(said: Utterance) -> list[str]:
    words = said.clauses()[0].text.split()
    return [word for word in words if _WRITTEN_LIKE_A_NAME.fullmatch(word)]


def _unusual_words(said: Utterance) -> list[str]:
    ordinary = ORDINARY_WORDS[said.lang]
    return [word for word in said.text.split() if not set(plain_words(word)) <= ordinary]


def _are_known(words: list[str], lang: Lang) -> bool:
    return all(word in FIRST_NAMES[lang] or word in LAST_NAMES[lang] for word in words)


@lru_cache(maxsize=4096)
def sounds(text: str, lang: Lang) -> str:
    said = "".join(sound for sentence in phonemes(text, lang) for sound in sentence)
    for nasal, single in _NASALS.items():
        said = said.replace(nasal, single)
    return "".join(_CODES.get(sound, "") for sound in said)


def likeness(a: str, b: str) -> float:
    """From 0 to 1, between two results of `sounds`."""
    return Levenshtein.normalized_similarity(a, b)

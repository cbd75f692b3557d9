"""Finds the stretches of a turn that could be a person's name, from the look of the words alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from decroche.language.lang import Lang
from decroche_offline.dialogue.booking.ordinary_words import ORDINARY_WORDS
from decroche_offline.dialogue.utterance import Utterance, plain_words

PARTICLES = frozenset(
    ("al", "ben", "da", "de", "del", "der", "di", "dos", "du", "el", "la", "le", "van", "von")
)

_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_ELISION = re.compile(r"(?![DONM]['’]\w{3}|d['’][A-ZÀ-Ý])\w+['’]")
_LONGEST_NAME = 5


@dataclass(frozen=True)
class NameSpan:
    words: tuple[str, ...]
    before: Utterance
    after: Utterance

    @property
    def is_capitalised(self) -> bool:
        return self.words[-1][0].isupper()

    @property
    def is_one_small_word(self) -> bool:
        return len(self.words) == 1 and not self.is_capitalised


def find_name_spans(heard: Utterance) -> Iterator[NameSpan]:
    tokens = list(_TOKEN.finditer(heard.text))
    while tokens:
        length = _name_length(tokens, heard.lang)
        if run := tokens[:length]:
            yield NameSpan(
                words=tuple(token[0] for token in run),
                before=Utterance(heard.text[: run[0].start()], heard.lang),
                after=Utterance(heard.text[run[-1].end() :], heard.lang),
            )
        del tokens[: length or 1]


def _name_length(tokens: list[re.Match[str]], lang: Lang) -> int:
    """How many of the leading tokens make one name. A particle counts if a name follows it."""
    names: list[re.Match[str]] = []
    length = 0
    for count, token in enumerate(tokens[:_LONGEST_NAME], start=1):
        if count > 1 and _is_a_break(tokens[count - 2], token, names):
            break
        if _is_particle(token[0], len(names)):
            continue
        if not _could_be_name(token[0], lang) or (names and _loses_capital(names, token)):
            break
        names.append(token)
        length = count
    return length


def _is_a_break(previous: re.Match[str], token: re.Match[str], names: list[re.Match[str]]) -> bool:
    """Recognisers punctuate between a first name and a surname, so one such break is forgiven."""
    is_punctuated = bool(token.string[previous.end() : token.start()].strip())
    return is_punctuated and (len(names) != 1 or token[0].islower() != previous[0].islower())


def _is_particle(word: str, names_so_far: int) -> bool:
    """A small one only after a first name, not in "Camille Martin de Lyon"."""
    return word.lower() in PARTICLES and (names_so_far == 1 or word.istitle())


def _loses_capital(names: list[re.Match[str]], token: re.Match[str]) -> bool:
    """The capital that opens a sentence says nothing about the next word."""
    previous = names[-1]
    return token[0].islower() and not previous[0].islower() and previous.start() > 0


def _could_be_name(word: str, lang: Lang) -> bool:
    parts = plain_words(word)
    is_ordinary = all(part in ORDINARY_WORDS[lang] or len(part) == 1 for part in parts)
    return not (is_ordinary or _ELISION.match(word) or re.search(r"\d", word))

"""The type of visit, recognised from the clinic's own names and keywords."""

from dataclasses import dataclass

from decroche.language.lang import Lang
from decroche_offline.dialogue.clinic import Clinic, VisitType
from decroche_offline.dialogue.details.word_lists import ORDINARY_WORDS
from decroche_offline.dialogue.mentions import find_mentions, meant, pick_by_rank
from decroche_offline.dialogue.prompter import Topic
from decroche_offline.dialogue.utterance import Cue, Utterance, plain_words

# Everyday phrases that hold a word which clinics use as a keyword.
_IDIOMS = Cue(
    fr="(prendre|prenez|prends) soin",
    en="(call|ring|phone|come|coming|get|go|be|m|read)( (me|you|it|that))? back|let me check",
)
_SHORTEST_TELLING_WORD = 5

_Phrases = dict[str, tuple[str, ...]]


@dataclass
class Visit:
    candidates: tuple[VisitType, ...]
    """The types that the caller may still mean."""

    @property
    def chosen(self) -> VisitType | None:
        return self.candidates[0] if len(self.candidates) == 1 else None

    def take(self, heard: Utterance, topic: Topic, clinic: Clinic) -> None:
        heard = heard.without(_IDIOMS)
        named = self._named(heard, topic, clinic)
        if named and self.chosen not in named:
            self.candidates = named
        elif topic is Topic.VISIT and (ranked := pick_by_rank(heard, self.candidates)):
            self.candidates = (ranked,)

    def _named(self, heard: Utterance, topic: Topic, clinic: Clinic) -> tuple[VisitType, ...]:
        """Try the surest evidence first: a whole name, a keyword, then a likeness."""
        types = clinic.visit_types
        names: _Phrases = {kind.id: (kind.name,) for kind in types}
        keywords = {kind.id: kind.keywords for kind in types}
        attempts = [(names, False), (keywords, False)]
        if topic is Topic.VISIT:
            attempts += [(_telling_words(self.candidates, heard.lang), False), (keywords, True)]
        elif not self.chosen or topic is Topic.CHANGE:
            long_keywords = {kind.id: _long(kind.keywords) for kind in types}
            attempts += [(long_keywords, True), (_telling_words(types, heard.lang), False)]
        for phrases, by_sound in attempts:
            if ids := meant(heard, find_mentions(heard, phrases, by_sound=by_sound)):
                return tuple(kind for kind in types if kind.id in ids)
        return ()


def _telling_words(types: tuple[VisitType, ...], lang: Lang) -> _Phrases:
    """The words of each type's name that no other name has."""
    every_word = [word for kind in types for word in kind.name.split()]
    return {
        kind.id: tuple(
            word
            for word in kind.name.split()
            if every_word.count(word) == 1 and not set(plain_words(word)) <= ORDINARY_WORDS[lang]
        )
        for kind in types
    }


def _long(words: tuple[str, ...]) -> tuple[str, ...]:
    """Short words sound like too many others."""
    return tuple(word for word in words if len(word) >= _SHORTEST_TELLING_WORD)

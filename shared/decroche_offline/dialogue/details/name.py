"""The patient's name, parted into first and last. Any spelling goes to the tools beside it."""

from dataclasses import dataclass, field

from rapidfuzz.fuzz import ratio

from decroche.language.lang import Lang
from decroche.language.spelling import find_spellings
from decroche.language.text import fold
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import APPOINTMENT, RELATIVE
from decroche_offline.dialogue.details.name_claims import (
    PART_WORDS,
    PARTICLES,
    Claim,
    Part,
    find_claims,
)
from decroche_offline.dialogue.details.word_lists import FIRST_NAMES, LAST_NAMES
from decroche_offline.dialogue.sentences import Topic
from decroche_offline.dialogue.utterance import Cue, Utterance, plain_words

NAME_TOPICS = ("name", "first_name", "last_name", "same_patient")

FOR_A_RELATIVE = Cue(
    fr="(pour|concerne|sujet de|celui de|celle de"
    f"|({APPOINTMENT.fr})( \\w+){{0,3}} de) ({RELATIVE.fr})"
    f"|({RELATIVE.fr})( \\w+){{0,3}} (a|avait)( t \\w+)?( bien)?( une?)? ({APPOINTMENT.fr})"
    f"|({RELATIVE.fr})( \\w+){{0,2}} (ne (peut|pourra|viendra)|doit venir|a besoin d)",
    en=f"(for|about|behalf of) ({RELATIVE.en})"
    f"|({RELATIVE.en})( \\w+){{0,2}} (s|has|have|has got|needs)( an?)?( \\w+)? ({APPOINTMENT.en})"
    f"|({RELATIVE.en})( \\w+){{0,2}} (can t (come|make)|won t be|is (booked|due|coming))"
    f"|({RELATIVE.en}) s( too| as well)?$",
)
_GIVES_FIRST_NAME = Cue("appelle|moi c est", "called|i m|i am")
_OPENS_A_DOUBLE_NAME = frozenset(("jean", "marie", "anne", "pierre", "paul", "mary", "sarah"))
_ALIKE = 50


@dataclass
class Name:
    parts: dict[Part, str] = field(default_factory=lambda: dict.fromkeys(PART_WORDS, ""))
    letters: dict[Part, str] = field(default_factory=dict)
    is_of_a_relative: bool = False
    refused: frozenset[str] = frozenset()
    """Parts that we once had, and that were corrected."""

    def __str__(self) -> str:
        return " ".join(self.parts.values()).strip()

    @property
    def first(self) -> str:
        return self.parts["first_name"]

    def arguments(self) -> dict[str, str]:
        spelled = {part: f", {'-'.join(letters)}" for part, letters in self.letters.items()}
        return {part: name + spelled.get(part, "") for part, name in self.parts.items()}

    def take(self, heard: Utterance, topic: Topic, clinic: Clinic) -> Utterance:
        """Returns what is left for the other details: a patient may be called Morel, or May."""
        if self._take_swap(heard, clinic):
            self._take_spelling(heard, topic)
            return heard.part(0, 0)
        claims = self._claims(heard, topic, clinic)
        if heard.has(FOR_A_RELATIVE) and not self.is_of_a_relative:
            # Any name so far was the caller's own.
            self.forget()
            self.is_of_a_relative = True
            claims = [claim for claim in claims if claim.names_the_patient or topic in NAME_TOPICS]
        for claim in claims:
            self._take_claim(claim, topic)
        self._take_spelling(heard, topic)
        for claim in claims:
            words = " ".join(plain_words(" ".join(claim.words)))
            heard = heard.without(Cue(words, words))
        return heard

    def forget(self, part: Part | None = None) -> None:
        for each in [part] if part else PART_WORDS:
            self._set(each, "")

    def _take_swap(self, heard: Utterance, clinic: Clinic) -> bool:
        """In "Roux, pas Martin", the name that is denied says which part the other one is."""
        staff = {fold(each.surname) for each in clinic.practitioners}
        for part, name in self.parts.items():
            old = " ".join(plain_words(name))
            denial = Cue(f"(et )?pas {old}( mais)?", f"(and )?not {old}( but)?")
            if not (old and heard.has(denial)):
                continue
            claims = find_claims(heard.without(denial), clinic, is_expected=True)
            new = " ".join(claims[0].words) if len(claims) == 1 and claims[0].is_one_name else ""
            if new and not {fold(name), fold(new)} <= staff:
                self._set(part, new)
                return True
        return False

    def _claims(self, heard: Utterance, topic: Topic, clinic: Clinic) -> list[Claim]:
        claims = find_claims(heard, clinic, is_expected=topic in NAME_TOPICS)
        # Unasked, anything else is a name only if it mends the one we have: "non, Martine".
        claims = claims or [
            claim
            for claim in find_claims(heard, clinic, is_expected=True)
            if claim.is_capitalised and any(map(self._part_like, claim.words))
        ]
        if topic != "read_back":
            return claims
        # Misheard words that open a turn can look like a name, and must not replace one.
        known = set(self.parts.values())
        return [it for it in claims if it.before.words or it.part or known & set(it.words)]

    def _take_claim(self, claim: Claim, topic: Topic) -> None:
        words, name, lead_in = claim.words, " ".join(claim.words), claim.before
        part = claim.part or next((each for each in PART_WORDS if each == topic), None)
        if not (claim.part or claim.is_one_name) and (not part or any(map(self._part_like, words))):
            self._take_whole_name(words, lead_in.lang)
            return
        is_first = lead_in.ends_with(_GIVES_FIRST_NAME) or _is_only(FIRST_NAMES, name, lead_in.lang)
        part = part or self._part_like(name) or ("first_name" if is_first else "last_name")
        (other,) = (each for each in PART_WORDS if each != part)
        if fold(name) == fold(self.parts[other]):  # We had the two the wrong way round.
            self._set(other, self.parts[part])
        self._set(part, name)

    def _take_whole_name(self, words: tuple[str, ...], lang: Lang) -> None:
        if len(words) > 2 and words[0] == words[-1]:  # "Dubois, Thomas Dubois"
            words = words[1:]
        if _opens_with_the_surname(words, lang):
            words = (*words[1:], words[0])
        is_double = len(words) > 2 and fold(words[0]) in _OPENS_A_DOUBLE_NAME
        split = 2 if is_double and words[1].lower() not in PARTICLES else 1
        self._set("first_name", " ".join(words[:split]))
        self._set("last_name", " ".join(words[split:]))

    def _take_spelling(self, heard: Utterance, topic: Topic) -> None:
        """Letters go with the part that they are like, or else with the one that was asked for."""
        asked = part_asked(heard, topic) or ("last_name" if topic in NAME_TOPICS else None)
        for run in " ".join(find_spellings(heard.text, heard.lang)).split():
            for letters in self._cut_between_parts(run):
                is_known = _letters(letters) in map(_letters, self.parts.values())
                is_lacking = asked and not self.parts[asked] and not is_known
                if part := (asked if is_lacking else self._part_like(letters) or asked):
                    word = self.parts[part]
                    self._set(part, word if is_alike(letters, word) else letters)
                    self.letters[part] = letters

    def _cut_between_parts(self, run: str) -> tuple[str, ...]:
        """The letters of both parts run together when they are spelled one after the other."""
        cuts = ((run[:cut], run[cut:]) for cut in range(len(run)))
        likeness, best = max((min(map(_likeness, it, self.parts.values())), it) for it in cuts)
        return best if likeness > _ALIKE and all(self.parts.values()) else (run,)

    def _part_like(self, name: str) -> Part | None:
        likeness, best = max((_likeness(name, self.parts[each]), each) for each in PART_WORDS)
        return best if likeness > _ALIKE else None

    def _set(self, part: Part, name: str) -> None:
        written = " ".join(map(_capitalised, name.split()))
        self.refused = (self.refused | {self.parts[part]}) - {written, ""}
        self.parts[part] = written
        self.letters.pop(part, None)


def part_asked(heard: Utterance, topic: Topic) -> Part | None:
    stated = (part for part, cue in reversed(PART_WORDS.items()) if heard.has(cue))
    return next(stated, None) or next((each for each in PART_WORDS if each == topic), None)


def _opens_with_the_surname(words: tuple[str, ...], lang: Lang) -> bool:
    """As on a form: "MARTIN Camille", or "Dupuis Martine"."""
    first, last = words[0], words[-1]
    if first.isupper() and not last.isupper():
        return True
    return (
        len(words) == 2 and _is_only(LAST_NAMES, first, lang) and last.title() in FIRST_NAMES[lang]
    )


def _is_only(names: dict[Lang, list[str]], word: str, lang: Lang) -> bool:
    return word.title() in set(names[lang]) & (set(FIRST_NAMES[lang]) ^ set(LAST_NAMES[lang]))


def is_alike(a: str, b: str) -> bool:
    return _likeness(a, b) > _ALIKE


def _likeness(a: str, b: str) -> float:
    return ratio(a, b, processor=_letters)


def _letters(name: str) -> str:
    return "".join(plain_words(name))


def _capitalised(word: str) -> str:
    """Mixed case is someone's choice (McLeod), and so is a small particle (de Gaulle)."""
    return word.title() if word.isupper() or (word.islower() and word not in PARTICLES) else word

"""The patient's name, put together from what is said, spelled and corrected."""

import re
from dataclasses import dataclass

from rapidfuzz.fuzz import ratio

from decroche.language.lang import Lang
from decroche.language.spelling import parse_spelling
from decroche.language.text import fold
from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import APPOINTMENT
from decroche_offline.dialogue.details.name_claims import (
    FIRST_NAME_WORDS,
    LAST_NAME_WORDS,
    PARTICLES,
    RELATIVE,
    Claim,
    Part,
    find_claims,
)
from decroche_offline.dialogue.details.word_lists import (
    FIRST_NAMES,
    LAST_NAMES,
    is_only_a_first_name,
)
from decroche_offline.dialogue.prompter import Question, Topic
from decroche_offline.dialogue.utterance import Cue, Utterance, plain_words

NAME_TOPICS = (Topic.NAME, Topic.FIRST_NAME, Topic.LAST_NAME, Topic.SAME_PATIENT)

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
_ASKED_PARTS = {Topic.FIRST_NAME: Part.FIRST, Topic.LAST_NAME: Part.LAST}
_OPENS_A_DOUBLE_NAME = frozenset(("jean", "marie", "anne", "pierre", "paul", "mary", "sarah"))
_ALIKE = 50
_NEARLY_THE_SAME = 70


@dataclass
class Name:
    first: str = ""
    last: str = ""
    is_of_a_relative: bool = False
    refused: frozenset[str] = frozenset()
    """Parts that we once had, and that were corrected."""

    def __str__(self) -> str:
        return f"{self.first} {self.last}".strip()

    @property
    def is_whole(self) -> bool:
        return bool(self.first and self.last)

    def of(self, part: Part) -> str:
        return self.first if part is Part.FIRST else self.last

    def take(self, heard: Utterance, topic: Topic, clinic: Clinic) -> Utterance:
        """Returns what is left for the other details: a patient may be called Morel, or May."""
        heard, topic = self._take_denial(heard, topic)
        claims = self._claims(heard, topic, clinic)
        if heard.has(FOR_A_RELATIVE) and not self.is_of_a_relative:
            # Any name so far was the caller's own.
            self.first, self.last, self.is_of_a_relative = "", "", True
            claims = [claim for claim in claims if claim.names_the_patient or topic in NAME_TOPICS]
        for claim in claims:
            is_first = topic is Topic.LAST_NAME and _is_first_name_before_letters(claim, heard)
            self._take_claim(claim, Topic.FIRST_NAME if is_first else topic)
        # Each part may be followed by its own spelling.
        for half in heard.around(_cue(self.last)) if self.last else [heard]:
            self._take_spelling(half, _part_meant(heard, topic))
        return _without(heard, claims)

    def is_spelled_by(self, heard: Utterance) -> bool:
        letters = _letters(parse_spelling(heard.text, lang=heard.lang) or "")
        return bool(letters) and letters in map(_letters, (self.first, self.last, str(self)))

    def part_in(self, heard: Utterance) -> Part | None:
        """The part that the caller repeats, if it is only one."""
        parts = [part for part in Part if self.of(part) and heard.has(_cue(self.of(part)))]
        return parts[0] if len(parts) == 1 else None

    def forget(self, part: Part | None = None) -> None:
        for each in [part] if part else Part:
            self._set(each, "")

    def _take_denial(self, heard: Utterance, topic: Topic) -> tuple[Utterance, Topic]:
        """Hear "Roux, pas Martin" as the answer "Roux" to a question about that part."""
        for question, name in ((Topic.LAST_NAME, self.last), (Topic.FIRST_NAME, self.first)):
            denial = Cue(f"pas {_cue(name).fr}", f"not {_cue(name).en}")
            if name and heard.has(denial):
                self.forget(_ASKED_PARTS[question])
                return heard.without(denial), question
        return heard, topic

    def _claims(self, heard: Utterance, topic: Topic, clinic: Clinic) -> list[Claim]:
        claims = find_claims(heard, clinic, is_expected=topic in NAME_TOPICS)
        # Unasked, anything else is a name only if it mends the one we have: "non, Martine".
        claims = claims or [
            claim
            for claim in find_claims(heard, clinic, is_expected=True)
            if claim.span.is_capitalised and any(map(self._part_like, claim.span.words))
        ]
        if topic is not Topic.READ_BACK:
            return claims
        # Misheard words that open a turn can look like a name, and must not replace one.
        return [claim for claim in claims if claim.span.before.words or claim.part]

    def _take_claim(self, claim: Claim, topic: Topic) -> None:
        words = claim.span.words
        asked = _ASKED_PARTS.get(topic)
        if claim.part:
            self._take_stated_part(claim.part, " ".join(words))
        elif _is_one_name(words):
            self._take_one_name(" ".join(words), asked, claim.span.before)
        elif asked and not any(map(self._part_like, words)):
            self._set(asked, " ".join(words))
        else:
            self._take_whole_name(words, claim.span.before.lang)

    def _take_stated_part(self, part: Part, name: str) -> None:
        """The caller may be telling us that we have the two parts the wrong way round."""
        if fold(name) == fold(self.last if part is Part.FIRST else self.first):
            self.first, self.last = self.last, self.first
        self._set(part, name)

    def _take_one_name(self, name: str, asked: Part | None, lead_in: Utterance) -> None:
        is_first = lead_in.ends_with(_GIVES_FIRST_NAME) or is_only_a_first_name(name, lead_in.lang)
        part = asked or self._part_like(name)
        part = part or (Part.FIRST if is_first else Part.LAST)
        if fold(name) in (fold(self.first), fold(self.last)) and asked:
            # We had taken it for the other part.
            self.forget()
        self._set(part, name)

    def _take_whole_name(self, words: tuple[str, ...], lang: Lang) -> None:
        if len(words) > 2 and words[0] == words[-1]:  # "Dubois, Thomas Dubois"
            words = words[1:]
        if _opens_with_the_surname(words, lang):
            words = (*words[1:], words[0])
        is_double = len(words) > 2 and fold(words[0]) in _OPENS_A_DOUBLE_NAME
        split = 2 if is_double and words[1].lower() not in PARTICLES else 1
        self._set(Part.FIRST, " ".join(words[:split]))
        self._set(Part.LAST, " ".join(words[split:]))

    def _take_spelling(self, heard: Utterance, part_meant: Part | None) -> None:
        spelled = parse_spelling(heard.text, lang=heard.lang)
        for letters in self._cut_between_parts(spelled) if spelled else ():
            # Letters that agree with the name would only lose its accents.
            is_news = _letters(letters) not in (_letters(self.first), _letters(self.last))
            if is_news and (part := self._part_spelled(letters, part_meant)):
                self._set(part, letters)

    def _part_spelled(self, letters: str, part_meant: Part | None) -> Part | None:
        """A few letters in common do not make B-E-N-A-L-I a spelling of Nadia."""
        alike = self._part_like(letters)
        is_lacking = part_meant is not None and not self.of(part_meant)
        if alike and is_lacking and _likeness(letters, self.of(alike)) < _NEARLY_THE_SAME:
            return part_meant
        return alike or part_meant

    def _cut_between_parts(self, spelled: str) -> tuple[str, ...]:
        """The letters of both parts run together when they are spelled one after the other."""
        cuts = [(spelled[:cut], spelled[cut:]) for cut in range(1, len(spelled))]
        scores = {cut: min(map(_likeness, cut, (self.first, self.last))) for cut in cuts}
        best = max(scores, key=lambda cut: scores[cut], default=None)
        return best if best and scores[best] > _ALIKE else (spelled,)

    def _part_like(self, name: str) -> Part | None:
        likeness = {Part.LAST: _likeness(name, self.last), Part.FIRST: _likeness(name, self.first)}
        best = max(likeness, key=lambda part: likeness[part])
        return best if likeness[best] > _ALIKE else None

    def _set(self, part: Part, name: str) -> None:
        written = " ".join(map(_capitalised, name.split()))
        self.refused = (self.refused | {self.of(part)}) - {written, ""}
        if part is Part.FIRST:
            self.first = written
        else:
            self.last = written


def stated_part(heard: Utterance) -> Part | None:
    if heard.has(LAST_NAME_WORDS):
        return Part.LAST
    return Part.FIRST if heard.has(FIRST_NAME_WORDS) else None


def part_asked(heard: Utterance, topic: Topic) -> Part | None:
    return stated_part(heard) or _ASKED_PARTS.get(topic)


def _part_meant(heard: Utterance, topic: Topic) -> Part | None:
    return part_asked(heard, topic) or (Part.LAST if topic in NAME_TOPICS else None)


def _is_first_name_before_letters(claim: Claim, heard: Utterance) -> bool:
    """Asked to spell the last name: "It's Sophie, T-U-R-N-E-R"."""
    name, letters = " ".join(claim.span.words), parse_spelling(heard.text, lang=heard.lang) or ""
    is_another = len(letters) > 2 and _likeness(name, letters) <= _ALIKE
    return is_another and any(name.title() in names for names in FIRST_NAMES.values())


def _opens_with_the_surname(words: tuple[str, ...], lang: Lang) -> bool:
    """As on a form: "MARTIN Camille", or "Dupuis Martine"."""
    first, last = words[0], words[-1]
    if first.isupper() and not last.isupper():
        return True
    is_a_surname = first.title() in LAST_NAMES[lang] and first.title() not in FIRST_NAMES[lang]
    return len(words) == 2 and is_a_surname and last.title() in FIRST_NAMES[lang]


def _is_one_name(words: tuple[str, ...]) -> bool:
    return all(word.lower() in PARTICLES for word in words[:-1])


def _likeness(a: str, b: str) -> float:
    return ratio(_letters(a), _letters(b))


def _letters(name: str) -> str:
    return "".join(plain_words(name))


def _capitalised(word: str) -> str:
    """Mixed case is someone's choice (McLeod), and so is a small particle (de Gaulle)."""
    return word.title() if word.isupper() or (word.islower() and word not in PARTICLES) else word


def _cue(name: str) -> Cue:
    words = re.escape(" ".join(plain_words(name)))
    return Cue(words, words)


def _without(heard: Utterance, claims: list[Claim]) -> Utterance:
    for claim in claims:
        heard = heard.without(_cue(" ".join(claim.span.words)))
    return heard


def rest_of(name: Name) -> Question | None:
    """The question that completes half a name."""
    if name.first:
        return sentences.LAST_NAME
    return sentences.FIRST_NAME if name.last else None

"""Finds the patient's name in a turn.

Any stretch that looks like a name is a claim. It is kept if the words around it say that it is one.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from decroche.language.lang import Lang
from decroche.language.names import sounds_like
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import APPOINTMENT, RELATIVE, TITLE
from decroche_offline.dialogue.details.word_lists import FIRST_NAMES, ORDINARY_WORDS
from decroche_offline.dialogue.utterance import Cue, Utterance, plain_words

PARTICLES = frozenset(
    ("al", "ben", "da", "de", "del", "der", "di", "dos", "du", "el", "la", "le", "van", "von")
)

_TOKEN = re.compile(r"[^\W_]+(?:(?!['’]s\b)['’-][^\W_]+)*")
_ELISION = re.compile(r"(?![DONM]['’]\w{3}|d['’][A-ZÀ-Ý])\w+['’]")
_LONGEST_NAME = 5

Part = Literal["first_name", "last_name"]
PART_WORDS: dict[Part, Cue] = {
    "first_name": Cue("prenom", "(first|given) name"),
    "last_name": Cue("nom de famille", "(last|family) name|surname"),
}
NAME_WORDS = Cue("nom|prenom|orthographe|s ecrit|appelle", "name|surname|spelling|spel(t|led)")
_WAS_LAST_NAME = Cue("(c est|est) (mon|le|son) nom", "(is|that s) (my|the) (last |sur)name")
_WAS_FIRST_NAME = Cue("(c est|est) (mon|le|son) prenom", "(is|that s) (my|the) first")
_NAMES_THE_PATIENT = Cue(
    fr="au nom d[eu]?|(il|elle|qui) s appelle|son nom( c)? est",
    en="(under|in) the name( of)?|under|called|named|(his|her) name (is|s)",
)
_INTRODUCES = Cue(r"m app?ell?e\w*|me nomme|moi c est", "name (is|s)")
BEFORE_A_NAME = (*PART_WORDS.values(), _NAMES_THE_PATIENT, _INTRODUCES)
_APPOINTMENT_OF = Cue(f"({APPOINTMENT.fr}) (de|d)", f"({APPOINTMENT.en}) of")
_HAS_ONE = Cue(r"(a|avait) (\w+ ){0,3}rendez vous", r"(s|has) (\w+ ){0,3}(appointment|session)")
_MAY_INTRODUCE = Cue(
    fr=f"c est|ici|je suis|pour|de la part de|sera|{RELATIVE.fr}",
    en=f"it s|it is|this is|that s|i m|i am|for|{RELATIVE.en}",
)
_NOT_A_TITLE = Cue("[a-z] m", "i m")
_SPELLS_A_LETTER = Cue("comme", "(?<!it )[a-z] (for|as in|like)")
_MAY_FOLLOW = Cue(
    fr="et|avec|sans|au|comme|mon|c est|ca|pas|de|s il|merci|a l appareil|je|[a-z]|\\d+|zero",
    en="and|with(out)?|on|as|my|is|that|not|spel\\w+|please|thanks?|here|speaking|[a-z]|\\d+|oh"
    "|zero",
)
_FILLERS = Cue(
    fr="oui|non|euh|alors|donc|bonjour|ben|bah|bien sur|d accord|pardon",
    en="yes|no|um|uh|er|so|well|hello|hi|sure|ok|okay|sorry",
)
_IS_FIRST_NAME = Cue("prenom( c est| est| s ecrit)?", "(first|given) name( is| s| it s)?")
_IS_LAST_NAME = Cue("de famille( c est| est| s ecrit)?", "((last|family) |sur)name( is| s| it s)?")
_IS_A_NAME = Cue("nom( c est| est| s ecrit| ca s ecrit)?", "name( is| s| it s)?")


@dataclass(frozen=True)
class Claim:
    words: tuple[str, ...]
    before: Utterance
    after: Utterance

    @property
    def is_capitalised(self) -> bool:
        return self.words[-1][0].isupper()

    @property
    def is_one_name(self) -> bool:
        return all(word.lower() in PARTICLES for word in self.words[:-1])

    @property
    def is_one_small_word(self) -> bool:
        return len(self.words) == 1 and not self.is_capitalised

    @property
    def is_titled(self) -> bool:
        return self.before.ends_with(TITLE) and not self.before.ends_with(_NOT_A_TITLE)

    @property
    def lead_in(self) -> Utterance:
        untitled = Utterance(re.sub(r"\w+\W*$", "", self.before.text), self.before.lang)
        return untitled if self.is_titled else self.before

    @property
    def names_the_patient(self) -> bool:
        return self.lead_in.has(RELATIVE) or self.lead_in.ends_with(_NAMES_THE_PATIENT)

    @property
    def part(self) -> Part | None:
        """The one that the caller said it was, if they did."""
        lead_in, is_single = self.lead_in, len(self.words) == 1
        is_a_half = any(each.has(PART_WORDS["first_name"]) for each in (self.before, self.after))
        if self.after.starts_with(_WAS_FIRST_NAME) or lead_in.ends_with(_IS_FIRST_NAME):
            return "first_name"
        if lead_in.ends_with(_IS_LAST_NAME) or (is_a_half and lead_in.ends_with(_IS_A_NAME)):
            return "last_name"
        if is_single and (self.is_titled or self.after.starts_with(_WAS_LAST_NAME)):
            return "last_name"
        return "first_name" if is_single and lead_in.ends_with(RELATIVE) else None


def find_claims(heard: Utterance, clinic: Clinic, *, is_expected: bool) -> list[Claim]:
    claims = [
        each
        for each in _find_all(heard)
        if not set(plain_words(" ".join(each.words))) <= clinic.own_words
        and (
            _is_introduced(each)
            or (_is_an_answer(each) if is_expected else _is_volunteered(each, clinic))
        )
    ]
    # "Je m'appelle Camille Martin, c'est pour mon fils Léo Martin."
    return [claim for claim in claims if claim.names_the_patient] or claims


def _find_all(heard: Utterance) -> Iterator[Claim]:
    text, lang = heard.text, heard.lang
    tokens = list(_TOKEN.finditer(text))
    while tokens:
        if run := tokens[: _name_length(tokens, lang)]:
            around = Utterance(text[: run[0].start()], lang), Utterance(text[run[-1].end() :], lang)
            yield Claim(tuple(token[0] for token in run), *around)
        del tokens[: len(run) or 1]


def _name_length(tokens: list[re.Match[str]], lang: Lang) -> int:
    """How many of the leading tokens make one name. A particle counts if a name follows it."""
    names: list[re.Match[str]] = []
    length = 0
    for count, token in enumerate(tokens[:_LONGEST_NAME], start=1):
        if count > 1 and _is_a_break(tokens[count - 2], token, names):
            break
        # A small one only after a first name, not in "Camille Martin de Lyon".
        if token[0].lower() in PARTICLES and (len(names) == 1 or token[0].istitle()):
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


def _loses_capital(names: list[re.Match[str]], token: re.Match[str]) -> bool:
    """The capital that opens a sentence says nothing about the next word."""
    previous = names[-1]
    return token[0].islower() and not previous[0].islower() and previous.start() > 0


def _could_be_name(word: str, lang: Lang) -> bool:
    parts = plain_words(word)
    is_ordinary = all(part in ORDINARY_WORDS[lang] or len(part) == 1 for part in parts)
    return not (is_ordinary or _ELISION.match(word) or re.search(r"\d", word))


def _is_introduced(claim: Claim) -> bool:
    cues = (_INTRODUCES, _NAMES_THE_PATIENT, _IS_FIRST_NAME, _IS_LAST_NAME, _IS_A_NAME)
    # Some people type without capitals: only beside one does the lack of one tell.
    is_an_adjective = claim.is_one_small_word and not claim.before.text.islower()
    return any(map(claim.lead_in.ends_with, cues)) and not is_an_adjective


def _is_an_answer(claim: Claim) -> bool:
    """After a question, a name needs only to stand apart from the rest of the sentence."""
    if _is_announced(claim):
        return _closes_a_clause(claim) and (claim.is_titled or not claim.is_one_small_word)
    return _opens_a_clause(claim.lead_in) and _closes_a_clause(claim)


def _is_volunteered(claim: Claim, clinic: Clinic) -> bool:
    """Unasked, it takes two capitalised words, or "c'est Madame Martin", or "mon fils Léo"."""
    if claim.before.text.islower() and not claim.is_capitalised:
        # Typed without capitals, only a common first name tells.
        is_common = claim.words[0].title() in FIRST_NAMES[claim.before.lang]
        return is_common and len(claim.words) == 2 and _is_announced(claim)
    if not claim.is_capitalised or (claim.is_titled and _is_a_practitioner(claim, clinic)):
        return False
    if len(claim.words) > 1 and all(word[0].isupper() or word in PARTICLES for word in claim.words):
        owns_one = claim.lead_in.ends_with(_APPOINTMENT_OF) or claim.after.starts_with(_HAS_ONE)
        return owns_one or _is_announced(claim) or _opens_a_clause(claim.lead_in)
    return _is_announced(claim) and (claim.is_titled or claim.before.ends_with(RELATIVE))


def _is_announced(claim: Claim) -> bool:
    lead_in = claim.lead_in
    return lead_in.ends_with(_MAY_INTRODUCE) and not lead_in.ends_with(_SPELLS_A_LETTER)


def _opens_a_clause(lead_in: Utterance) -> bool:
    is_after_a_stop = lead_in.text.rstrip().endswith((",", ".", "?", "!", ":", ";"))
    return is_after_a_stop or not lead_in.without(_FILLERS).words


def _closes_a_clause(claim: Claim) -> bool:
    after = claim.after
    is_before_a_stop = not after.text.strip()[:1].isalnum()
    is_whole = len(claim.words) > 1 and claim.is_capitalised
    return is_before_a_stop or is_whole or after.starts_with(_MAY_FOLLOW)


def _is_a_practitioner(claim: Claim, clinic: Clinic) -> bool:
    surnames = (each.surname for each in clinic.practitioners)
    return any(sounds_like(claim.words[-1], name, lang=clinic.language) for name in surnames)

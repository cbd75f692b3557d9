"""Finds the patient's name in a turn.

A span is a stretch that could be a name, from the look of its words alone. It becomes a claim if
the words around it say that it really is one.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from decroche.language.lang import Lang
from decroche.language.names import sounds_like
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import TITLE
from decroche_offline.dialogue.details.word_lists import FIRST_NAMES, ORDINARY_WORDS
from decroche_offline.dialogue.utterance import Cue, Utterance, plain_words

PARTICLES = frozenset(
    ("al", "ben", "da", "de", "del", "der", "di", "dos", "du", "el", "la", "le", "van", "von")
)

_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_ELISION = re.compile(r"(?![DONM]['’]\w{3}|d['’][A-ZÀ-Ý])\w+['’]")
_LONGEST_NAME = 5

RELATIVE = Cue(
    fr="(mon|ma|notre) (petite? |grand )?(fils|fille|enfant|garcon|mari|femme|epouse|epoux|mere"
    "|pere|maman|papa|frere|soeur|conjointe?|compagn(on|e)|amie?|voisine?|collegue|bebe|tante|oncle"
    "|ex)",
    en="(my|our) (little )?(son|daughter|child|boy|girl|husband|wife|partner|mother|father|mum|mom"
    "|dad|brother|sister|friend|grand(mother|father|son|daughter)|neighbou?r|colleague|ex)",
)
FIRST_NAME_WORDS = Cue("prenom", "(first|given) name")
LAST_NAME_WORDS = Cue("nom de famille", "(last|family) name|surname")
NAME_WORDS = Cue("nom|prenom|orthographe|s ecrit|appelle", "name|surname|spelling|spel(t|led)")
_WAS_LAST_NAME = Cue("(c est|est) (mon|le|son) nom", "(is|that s) (my|the) (last |sur)name")
_WAS_FIRST_NAME = Cue("(c est|est) (mon|le|son) prenom", "(is|that s) (my|the) first")
NAMES_THE_PATIENT = Cue(
    fr="au nom d[eu]?|(il|elle|qui) s appelle|son nom( c)? est",
    en="(under|in) the name( of)?|under|called|named|(his|her) name (is|s)",
)
INTRODUCES = Cue(r"m app?ell?e\w*|me nomme|moi c est", "name (is|s)")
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


class Part(Enum):
    FIRST = auto()
    LAST = auto()


@dataclass(frozen=True)
class Claim:
    """A name that the caller gave, with the part that they said it was, if they did."""

    span: NameSpan
    part: Part | None
    names_the_patient: bool


def _then_is(cue: Cue) -> Cue:
    return Cue(f"({cue.fr})( c est| est| s ecrit| ca s ecrit)?", f"({cue.en})( is| s| it s)?")


_IS_FIRST_NAME = _then_is(FIRST_NAME_WORDS)
_IS_LAST_NAME = _then_is(LAST_NAME_WORDS)
_IS_SURNAME_OR_WHOLE = _then_is(Cue("nom", "name"))


def find_claims(heard: Utterance, clinic: Clinic, *, is_expected: bool) -> list[Claim]:
    claims = [
        Claim(span, _stated_part(span, heard), _names_the_patient(span))
        for span in find_name_spans(heard)
        if not _is_clinic_talk(span, clinic)
        and (
            _is_introduced(span)
            or (_is_an_answer(span) if is_expected else _is_volunteered(span, clinic))
        )
    ]
    # "Je m'appelle Camille Martin, c'est pour mon fils Léo Martin."
    return [claim for claim in claims if claim.names_the_patient] or claims


def _lead_in(span: NameSpan) -> Utterance:
    before = span.before
    return Utterance(re.sub(r"\w+\W*$", "", before.text), before.lang) if _titled(span) else before


def _titled(span: NameSpan) -> bool:
    return span.before.ends_with(TITLE) and not span.before.ends_with(_NOT_A_TITLE)


def _is_introduced(span: NameSpan) -> bool:
    cues = (INTRODUCES, NAMES_THE_PATIENT, _IS_FIRST_NAME, _IS_LAST_NAME, _IS_SURNAME_OR_WHOLE)
    # Some people type without capitals: only beside one does the lack of one tell.
    is_an_adjective = span.is_one_small_word and not span.before.text.islower()
    return any(map(_lead_in(span).ends_with, cues)) and not is_an_adjective


def _is_an_answer(span: NameSpan) -> bool:
    """After a question, a name needs only to stand apart from the rest of the sentence."""
    if _is_announced(span):
        return _closes_a_clause(span) and (_titled(span) or not span.is_one_small_word)
    return _opens_a_clause(_lead_in(span)) and _closes_a_clause(span)


def _is_volunteered(span: NameSpan, clinic: Clinic) -> bool:
    """Unasked, it takes two capitalised words, or "c'est Madame Martin", or "mon fils Léo"."""
    if span.before.text.islower() and not span.is_capitalised:
        # Typed without capitals, only a common first name tells.
        is_common = span.words[0].title() in FIRST_NAMES[span.before.lang]
        return is_common and len(span.words) == 2 and _is_announced(span)
    if not span.is_capitalised or (_titled(span) and is_a_practitioner(span, clinic)):
        return False
    if len(span.words) > 1 and all(word[0].isupper() or word in PARTICLES for word in span.words):
        return _is_announced(span) or _opens_a_clause(_lead_in(span))
    return _is_announced(span) and (_titled(span) or span.before.ends_with(RELATIVE))


def _is_announced(span: NameSpan) -> bool:
    lead_in = _lead_in(span)
    return lead_in.ends_with(_MAY_INTRODUCE) and not lead_in.ends_with(_SPELLS_A_LETTER)


def _opens_a_clause(lead_in: Utterance) -> bool:
    is_after_a_stop = lead_in.text.rstrip().endswith((",", ".", "?", "!", ":", ";"))
    return is_after_a_stop or not lead_in.without(_FILLERS).words


def _closes_a_clause(span: NameSpan) -> bool:
    after = span.after
    is_before_a_stop = not after.text.strip()[:1].isalnum()
    is_whole = len(span.words) > 1 and span.is_capitalised
    return is_before_a_stop or is_whole or after.starts_with(_MAY_FOLLOW)


def is_a_practitioner(span: NameSpan, clinic: Clinic) -> bool:
    surnames = (each.surname for each in clinic.practitioners)
    return any(sounds_like(span.words[-1], name, lang=clinic.language) for name in surnames)


def _is_clinic_talk(span: NameSpan, clinic: Clinic) -> bool:
    phrases = [clinic.name, *(" ".join((kind.name, *kind.keywords)) for kind in clinic.visit_types)]
    return set(plain_words(" ".join(span.words))) <= set(plain_words(" ".join(phrases)))


def _names_the_patient(span: NameSpan) -> bool:
    lead_in = _lead_in(span)
    return lead_in.has(RELATIVE) or lead_in.ends_with(NAMES_THE_PATIENT)


def _stated_part(span: NameSpan, heard: Utterance) -> Part | None:
    lead_in, is_single = _lead_in(span), len(span.words) == 1
    is_the_other_half = lead_in.ends_with(_IS_SURNAME_OR_WHOLE) and heard.has(FIRST_NAME_WORDS)
    signs = (
        (Part.FIRST, span.after.starts_with(_WAS_FIRST_NAME)),
        (Part.LAST, is_single and span.after.starts_with(_WAS_LAST_NAME)),
        (Part.FIRST, lead_in.ends_with(_IS_FIRST_NAME)),
        (Part.LAST, lead_in.ends_with(_IS_LAST_NAME) or is_the_other_half),
        (Part.LAST, is_single and _titled(span)),
        (Part.FIRST, is_single and lead_in.ends_with(RELATIVE)),
    )
    return next((part for part, is_there in signs if is_there), None)

"""Whom a request is about: the caller, a relative, or someone named ("Paul Roux's appointment")."""

import re

from decroche_offline.dialogue.booking.name import FOR_A_RELATIVE, Name
from decroche_offline.dialogue.booking.name_claims import RELATIVE, is_a_practitioner
from decroche_offline.dialogue.booking.name_spans import NameSpan, find_name_spans
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import APPOINTMENT, TITLE
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.utterance import Cue, Utterance

SELF = "self"
STRANGER = "someone else"

_ONESELF = Cue(
    fr=f"(mon|ma|mes) (\\w+ )?({APPOINTMENT.fr})|pour moi|le mien|la mienne|moi meme",
    en=f"my (own |next )?({APPOINTMENT.en})|for (me|myself)|mine",
)
_SOMEONE_ELSE = Cue(
    fr="(pour|d|de) (quelqu un d autre|une? autre (personne|patiente?))",
    en="for (some(one|body) else|another (person|patient))|some(one|body) else s",
)
_OF = Cue(f"({APPOINTMENT.fr}) (de|d)( ({TITLE.fr}))?", f"({APPOINTMENT.en}) of( ({TITLE.en}))?")
_HAS_ONE = Cue(
    fr=f"(a|avait)( t (il|elle))?( bien)?( une?)? ({APPOINTMENT.fr})|(doit venir|vient)",
    en=f"(s|has|have|has got)( an?)?( \\w+)? ({APPOINTMENT.en})|(is )?(booked|coming|due)",
)
_POSSESSIVE = re.compile(r"(?<=[a-zé])['’]s\b")


def relation_in(heard: Utterance) -> str | None:
    """A relative goes by the caller's word for them, such as "fils"."""
    if heard.has(FOR_A_RELATIVE):
        return heard.found(RELATIVE).split()[-1]
    if heard.has(_SOMEONE_ELSE):
        return STRANGER
    return SELF if heard.has(_ONESELF) else None


def name_of_another(heard: Utterance, clinic: Clinic) -> Name | None:
    parted = Utterance(_POSSESSIVE.sub(" s", heard.text), heard.lang)
    for span in find_name_spans(parted):
        if _owns_an_appointment(span) and not _is_staff(span, clinic):
            name = Name()
            name.take(Utterance(" ".join(span.words), heard.lang), Topic.NAME, clinic)
            return name
    return None


def _owns_an_appointment(span: NameSpan) -> bool:
    is_a_name = span.is_capitalised and (len(span.words) > 1 or bool(span.before.words))
    is_a_relative = span.before.ends_with(RELATIVE)
    is_an_owner = span.before.ends_with(_OF) or span.after.starts_with(_HAS_ONE)
    return is_a_name and is_an_owner and not is_a_relative


def _is_staff(span: NameSpan, clinic: Clinic) -> bool:
    return len(span.words) == 1 and is_a_practitioner(span, clinic)

"""Whether the caller says that the patient is new to the clinic, or known there."""

from enum import Enum, auto

from decroche_offline.dialogue.cues import NO, YES
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.utterance import Cue, Utterance

_STAFF = Cue(
    fr=r"kine\w*|praticien(ne)?|medecin|docteur|dentiste|therapeute|osteo\w*|personne",
    en=r"physio\w*|practitioner|doctor|gp|dentist|therapist|osteopath|person",
)
_KNOWN = Cue(
    fr=f"({_STAFF.fr}) (habituel(le)?|attitree?|qui (me|le|la) suit)|(comme|que) d habitude"
    f"|(avec|chez|voir|revoir) (mon|ma|son|sa) ({_STAFF.fr})"
    f"|meme ({_STAFF.fr}) que|deja (\\w+ )?(patiente?|cliente?|venue?|inscrite?|consulte|dossier)"
    "|(suis|est) (deja )?(une? )?(de vos |ancien(ne)? )?(patiente?s?|suivie?)"
    "(?! (est|s appelle|c est))|(avez|ai|a) (deja )?(mon|un|son) dossier|(dans|sur) vos fichiers?"
    "|(mon|son) dossier (est )?chez vous|vous me connaissez",
    en=f"(usual|regular|normal) ({_STAFF.en})|as usual|(usually|normally|always) see"
    f"|(with|see) (my|his|her) (own )?({_STAFF.en})|same ({_STAFF.en}) as"
    "|(existing|current|returning|regular|registered) (patient|client)"
    "|(am|m|is|s) (already )?(an?|one of your) (patient|client)s?|already (a patient|registered)"
    "|been (\\w+ ){0,3}before|on (file|your (system|records|books))|you have my (details|file)",
)
_NEW = Cue(
    fr="nouve(au|l|lle) (patiente?|cliente?)|(suis|est) nouve(au|lle)|premiere fois"
    "|(jamais|pas encore|(suis|est) pas) (\\w+ )?(venue?|patiente?|cliente?|consulte|suivie?)"
    "|pas (encore )?de dossier",
    en="new (patient|client|here|to)|(am|m|is|s) new|first time|(never|not|n t|haven t) been"
    "|not (yet )?(an? )?(existing )?(patient|client|registered)",
)


class Standing(Enum):
    UNKNOWN = auto()
    NEW = auto()
    CLAIMED = auto()
    CHECKED = auto()
    """An identity was asked for, whatever came of it."""


def read_standing(heard: Utterance, topic: Topic) -> Standing | None:
    is_asked = topic is Topic.ALREADY_A_PATIENT
    if heard.has(_NEW) or (is_asked and heard.starts_with(NO)):
        return Standing.NEW
    if heard.has(_KNOWN):
        return Standing.CLAIMED
    if is_asked and heard.has(NO):
        return Standing.NEW
    return Standing.CLAIMED if is_asked and heard.has(YES) else None


def without_standing(heard: Utterance) -> Utterance:
    return heard.without(_KNOWN)

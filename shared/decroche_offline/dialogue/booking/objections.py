"""What the caller says is wrong without saying what is right: "ce n'est pas le bon numéro"."""

from dataclasses import replace

from decroche_offline.dialogue.birth_date import BIRTH_WORDS
from decroche_offline.dialogue.booking import sentences
from decroche_offline.dialogue.booking.form import Form
from decroche_offline.dialogue.booking.name import stated_part
from decroche_offline.dialogue.booking.name_claims import NAME_WORDS
from decroche_offline.dialogue.booking.phone import PHONE_WORDS
from decroche_offline.dialogue.booking.schedule import Schedule
from decroche_offline.dialogue.booking.wish import Wish
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import NO
from decroche_offline.dialogue.floor import Question
from decroche_offline.dialogue.utterance import Cue, Utterance

OBJECTION = Cue(
    fr=f"{NO.fr}|changer|modifier|corriger|autre|mauvaise?|mal|avec|sans",
    en=f"{NO.en}|change|correct the|different|another|else|with|without",
)
NOTHING = Cue("rien", "nothing")
FINE_DETAIL = Cue(
    fr=r"\w+ (c )?est (bon|bonne|correcte?|juste)",
    en=r"\w+ (is|s) (fine|right|correct|ok|okay|good)",
)

_SHORT_REFUSAL = 9
_DAY_WORDS = Cue("jour|date", "day|date")
_TIME_WORDS = Cue("heure|horaire|creneau", "time|slot")
_PRACTITIONER_WORDS = Cue(
    fr="(?<!j ai )(praticien(ne)?|kine|medecin|docteur|dentiste)|quelqu un d autre",
    en="(?<!have the )(practitioner|physio|doctor|dentist|therapist)|some(one|body) else",
)
_VISIT_WORDS = Cue("motif|type|seance", "reason|type|kind|session")
_LETTER_HINT = Cue(
    fr="(avec|sans|prend) (un|deux|2) [a-z]|sans [a-z]",
    en="with(out)? (an?|two|one|double) [a-z]",
)


def is_plain_no(heard: Utterance) -> bool:
    """A "pas" deep in a long sentence may deny anything."""
    return heard.starts_with(NO) or (heard.has(NO) and len(heard.words) <= _SHORT_REFUSAL)


def is_about_the_birth_date(heard: Utterance) -> bool:
    return heard.has(BIRTH_WORDS) and not heard.has(NAME_WORDS)


def drop_detail(heard: Utterance, form: Form, clinic: Clinic) -> bool:
    """Forget the name, number or visit that is objected to, so that it is asked for again."""
    if heard.has(PHONE_WORDS):
        form.phone.forget()
    elif heard.has(NAME_WORDS) or heard.has(_LETTER_HINT):
        form.name.forget(stated_part(heard) or form.name.part_in(heard))
    elif heard.has(_VISIT_WORDS) and len(clinic.visit_types) > 1:
        form.visit.candidates = clinic.visit_types
        form.schedule.look_again()
    else:
        return False
    return True


def drop_slot(heard: Utterance, schedule: Schedule) -> Question | None:
    """Forget the slot if its day, time or practitioner is objected to, and say what to ask."""
    if heard.has(_PRACTITIONER_WORDS):
        schedule.look_again()
        schedule.look_for(replace(schedule.wish, practitioner=None))
        return sentences.PRACTITIONER
    if heard.has(_DAY_WORDS):
        schedule.look_again()
        return sentences.DAY
    if heard.has(_TIME_WORDS):
        schedule.look_again()
        schedule.look_for(Wish(schedule.wish.day, practitioner=schedule.wish.practitioner))
        return sentences.TIME
    return None

"""Whom a request is about: the caller, a relative, or someone named ("Paul Roux's appointment")."""

import re
from dataclasses import dataclass, field
from datetime import date

from decroche.language.birth_dates import find_birth_date
from decroche.language.numbers import with_digits
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import (
    APPOINTMENT,
    BIRTH_WORDS,
    MONTH,
    NO,
    PHONE_WORDS,
    RELATIVE,
)
from decroche_offline.dialogue.details.name import FOR_A_RELATIVE, Name, is_alike
from decroche_offline.dialogue.details.phone import CORRECTED
from decroche_offline.dialogue.results import Listed
from decroche_offline.dialogue.sentences import Topic
from decroche_offline.dialogue.utterance import Cue, Utterance, plain_words

SELF = "self"
STRANGER = "someone else"

TWO_CHILDREN = Cue(
    "mes (deux|2) (enfants|fils|filles|garcons)|mes jume(aux|lles)",
    "(my two|both( of)? my) (children|kids|sons|daughters|boys|girls)|my twins",
)
_ONESELF = Cue(
    fr=f"(mon|ma|mes) (\\w+ )?({APPOINTMENT.fr})|pour moi|le mien|la mienne|moi meme",
    en=f"my (own |next )?({APPOINTMENT.en})|for (me|myself)|mine",
)
_SOMEONE_ELSE = Cue(
    fr="(pour|d|de) (quelqu un d autre|une? autre (personne|patiente?)|son frere|sa soeur)"
    f"|(mon|ma) (autre|deuxieme|seconde?) (fils|fille|enfant)|{TWO_CHILDREN.fr}",
    en="for (some(one|body) else|another (person|patient))|some(one|body) else s"
    f"|(his|her) (brother|sister)|my (other|second) (son|daughter|child)|{TWO_CHILDREN.en}",
)
_WHOLE_YEAR = re.compile(r"\b(19|20) ?\d\d\b")
_YEAR = re.compile(r"(19|20)\d\d")
_DENIED = Cue(r"(pas|au lieu de) (en )?\d+", r"(not|instead of) (in )?\d+")
_DENIED_DAY = Cue(r"pas le \d+(er)?", r"not the \d+(st|nd|rd|th)?")
# A month any nearer may well be meant for the appointment.
_MONTHS_AHEAD = 3


@dataclass
class Patient:
    name: Name = field(default_factory=Name)
    birth_date: str = ""
    """In the caller's words."""
    was_birth_date_asked: bool = False
    relation: str = SELF
    id: str = ""
    """From `identify`."""
    was_booked: bool = False
    in_view: tuple[Listed, ...] = ()
    """What "it" may mean: their appointments that were just booked or read out."""
    _day_of_birth: str = ""
    """Until its year is given."""
    _refused_birth_date: str = ""
    """One that matched no record, which a year alone may mend."""

    def take(self, heard: Utterance, topic: Topic, clinic: Clinic) -> Utterance:
        """Returns what is left for the other details, which must not take a birthday for a wish."""
        born, heard = cut_birth_date(heard, topic, clinic)
        first, was_a_relative = self.name.first, self.name.is_of_a_relative
        relation, name = relation_in(heard), str(self.name)
        if self.relation != SELF and relation not in (None, SELF, self.relation):
            self.name = Name()
        is_another = first and not self.name.first
        heard = self.name.take(heard, topic, clinic)
        if topic == "birth_date" and str(self.name) != name:  # The question is still open.
            self.was_birth_date_asked = False
        is_renamed = first not in ("", self.name.first)
        is_mended = is_alike(first, self.name.first) and not (self.id or self.was_booked)
        if (
            is_another
            or self.name.is_of_a_relative != was_a_relative
            or (is_renamed and not is_mended)
        ):
            self.id, self.in_view, self.was_booked = "", (), False
            self.relation = relation or self.relation
            self.forget_birth_date()
        self.birth_date = born or self.birth_date
        return heard if born else self._take_part_of_birth_date(heard, topic, clinic)

    def disputes_birth_date(self, heard: Utterance, slot: date | None, clinic: Clinic) -> bool:
        """Whether "non, le 3 mai" or "le 12, pas le 2" is about the birth date, not the slot."""
        said = find_birth_date(
            self.birth_date, lang=heard.lang, today=clinic.today, region=clinic.region
        )
        if not said or cut_birth_date(heard, "read_back", clinic)[0]:
            return False
        born, digits = said.day, Utterance(with_digits(heard.text, heard.lang), heard.lang)
        if denied := re.search(r"\d+", digits.found(_DENIED_DAY)):
            return int(denied[0]) == born.day and not (slot and slot.day == born.day)
        is_far = (born.month - clinic.today.month) % 12 > _MONTHS_AHEAD
        is_named = MONTH.of(heard.lang).split("|")[born.month - 1] in heard.words
        is_labelled = heard.has(BIRTH_WORDS) and heard.has(MONTH)
        return is_labelled or (is_far and is_named and heard.has(NO))

    def forget_birth_date(self, *, is_refused: bool = False) -> None:
        self._refused_birth_date = self.birth_date if is_refused else ""
        self.birth_date, self.was_birth_date_asked = "", False

    def may_be(self, other: "Patient") -> bool:
        pairs = zip(self.name.parts.values(), other.name.parts.values(), strict=True)
        return all(not new or plain_words(new) == plain_words(known) for known, new in pairs)

    def _take_part_of_birth_date(self, heard: Utterance, topic: Topic, clinic: Clinic) -> Utterance:
        """A year mends or completes the date. After any other part, it is asked for again."""
        if topic == "birth_date" and heard.has(MONTH):
            self._day_of_birth, self._refused_birth_date = heard.part(0).text, ""
        known = self.birth_date or self._refused_birth_date
        digits = Utterance(with_digits(heard.text, heard.lang), heard.lang)
        denied = _YEAR.search(digits.found(_DENIED))
        is_due = topic in ("read_back", "change", "birth_date", "last_name") or (
            denied and denied[0] in with_digits(known, heard.lang)
        )
        numbers = re.findall(r"\d+", digits.without(_DENIED).text)
        is_a_year = is_due and _YEAR.fullmatch(" ".join(numbers)) and not heard.has(PHONE_WORDS)
        if not numbers or not (is_a_year or heard.has(BIRTH_WORDS)):
            return heard
        whole = f"{self._day_of_birth} {numbers[0]}"
        if known:
            whole = CORRECTED.worded(heard.lang, said=known, correction=numbers[0])
        self.forget_birth_date()
        said = Utterance(whole if len(numbers) == 1 else "", heard.lang)
        self.birth_date, _ = cut_birth_date(said, "birth_date", clinic)
        return heard.around(BIRTH_WORDS)[0] if heard.has(BIRTH_WORDS) else heard.part(0, 0)


def relation_in(heard: Utterance) -> str | None:
    """A relative goes by the caller's word for them, such as "fils"."""
    if heard.has(_SOMEONE_ELSE):
        return STRANGER
    if heard.has(FOR_A_RELATIVE):
        return heard.found(RELATIVE).split()[-1]
    return SELF if heard.has(_ONESELF) else None


def cut_birth_date(heard: Utterance, topic: Topic, clinic: Clinic) -> tuple[str, Utterance]:
    """Returns the words of the date, if there is one, and the rest of the turn."""
    said = find_birth_date(heard.text, lang=heard.lang, today=clinic.today, region=clinic.region)
    if not said:
        return "", heard
    is_expected = topic in ("birth_date", "last_name") or heard.has(BIRTH_WORDS)
    # Unasked, "le 19 octobre 10 h" is a day to come, and "98 12 34" part of a number.
    has_year = _WHOLE_YEAR.search(with_digits(said.text, heard.lang)) or said.text.count("/") == 2
    # With their name, callers give a short year too: "Sophie Lambert, 12 mars 84".
    is_with_a_name = topic in ("name", "first_name") and heard.has(MONTH)
    if not is_expected and not ((has_year or is_with_a_name) and said.day.year < clinic.today.year):
        return "", heard
    return said.text, Utterance(heard.text.replace(said.text, ",", 1), heard.lang)

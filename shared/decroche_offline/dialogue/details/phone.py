"""The phone number, which callers give in pieces and mend by its last digits."""

import re
from dataclasses import dataclass, replace

from decroche.language.numbers import with_digits
from decroche.language.phones import parse_phone, spoken_digits
from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.cues import MONTH, WEEKDAY
from decroche_offline.dialogue.details.wish import read_time
from decroche_offline.dialogue.prompter import Prompter, Question, Say, Topic
from decroche_offline.dialogue.utterance import Cue, Utterance

_CALENDAR = Cue(
    fr=rf"{WEEKDAY.fr}|{MONTH.fr}|heures?|\d*h\d*|demain|jours?|semaines?",
    en=rf"{WEEKDAY.en}|{MONTH.en}|o clock|\d*[ap] ?m|half|quarter|days?|weeks?|\d+(st|nd|rd|th)",
)
_ENDING = Cue("fini[ts]?|termine|la fin|derniers?", "ends?|ending|last")
PHONE_WORDS = Cue("numero|telephone|portable|chiffres?", "number|phone|mobile|digits?")
# Their numbers count digits, and are not digits of the phone number.
_COUNTING = Cue(
    fr=r"\w+ derniers|un (numero|chiffre|portable|fixe|autre)|une erreur",
    en="last (one|two|three|four|[1-4])|^oh(?= (no|sorry))",
)
_INSTEAD_OF = Cue("pas|au lieu d[eu]", "not|instead of")
_START_OVER = Cue("recommence|reprends|trompee?", "start (again|over)|my mistake")
_TOPICS_WITH_NUMBERS = (Topic.VISIT, Topic.DAY, Topic.SLOT, Topic.WEEKDAYS, Topic.SESSIONS)
_CLOCK = re.compile(r"\d:\d\d")
_OPENS_A_NUMBER = re.compile(r"(\+|\b0)\d")
_LONGEST_NUMBER = 14
_LONGEST_ENDING = 6
_TELLING_LENGTH = 4


@dataclass
class Phone:
    number: str = ""
    pieces: str = ""
    """What has been dictated so far, until it makes a whole number."""
    was_misheard: bool = False
    is_caller_id: bool = False
    """The caller wants the number of the line that they are on, which we are never told."""
    _refused: tuple[str, ...] = ()

    @property
    def is_begun(self) -> bool:
        return bool(self.number or self.pieces or self.was_misheard or self.is_caller_id)

    @property
    def is_overlong(self) -> bool:
        return sum(map(str.isdigit, self.pieces)) > _LONGEST_NUMBER

    def take(self, heard: Utterance, topic: Topic, region: str) -> Utterance:
        """Returns what is left for the other details, which must not take digits for a date."""
        if number := parse_phone(heard.text, lang=heard.lang, region=region):
            self._replace(number)
            return heard
        if topic is Topic.PHONE and heard.has(_START_OVER):
            self.pieces = ""
        if heard.has(_CALENDAR) or _CLOCK.search(heard.text):
            return heard
        if self._is_dictating(heard, topic):
            self._add_piece(heard, region)
        elif topic in _TOPICS_WITH_NUMBERS or not self._mend(heard):
            return heard
        return heard.part(0, 0)

    def is_completed_by(self, heard: Utterance, region: str) -> bool:
        """With a number that the caller has not already turned down."""
        trial = replace(self)
        trial.take(heard, Topic.PHONE, region)
        return bool(trial.number) and trial.number not in self._refused

    def forget(self) -> None:
        """The old number is kept aside, in case the caller then gives only a new ending."""
        self._refused += (self.number,) if self.number else ()
        self.was_misheard = self.is_begun
        self.is_caller_id = False
        self.number = self.pieces = ""

    @property
    def _discarded(self) -> str:
        return self._refused[-1] if self._refused else ""

    def _replace(self, number: str) -> None:
        if self.number not in ("", number):
            self.forget()
        self.number, self.pieces = number, ""

    def _is_dictating(self, heard: Utterance, topic: Topic) -> bool:
        if topic is Topic.PHONE:
            is_a_new_ending = self._discarded and not self.pieces and heard.has(_ENDING)
            return bool(_digits(heard)) and not is_a_new_ending
        opens = _OPENS_A_NUMBER.search(with_digits(heard.text, heard.lang))
        return bool(opens) and _digits(heard).startswith("0") and not heard.has(_ENDING)

    def _add_piece(self, heard: Utterance, region: str) -> None:
        so_far = spoken_digits(self.pieces, lang=heard.lang)
        starts_over = len(so_far) > 1 and _digits(heard).startswith(so_far[:_TELLING_LENGTH])
        if starts_over and len(_digits(heard)) <= len(so_far):
            # The caller has no more digits to give, so we have lost some.
            self.forget()
            return
        piece = with_digits(heard.without(_COUNTING).text, heard.lang)
        self.pieces = piece if starts_over else f"{self.pieces} {piece}"
        self.number = parse_phone(self.pieces, lang=heard.lang, region=region) or ""
        if self.number:
            self.pieces = ""

    def _mend(self, heard: Utterance) -> bool:
        """Apply "35, pas 34" or "ça finit par 35" to the number, if that is what was said."""
        number = self.number or self._discarded
        wrong, right = _wrong_and_right(heard, number)
        if not wrong or not 0 < len(right) <= _LONGEST_ENDING:
            return False
        start, _, end = number.rpartition(wrong)
        self.number = start + right + end
        return True


def _wrong_and_right(heard: Utterance, number: str) -> tuple[str, str]:
    before, after = map(_digits, heard.around(_INSTEAD_OF))
    half = len(after) // 2
    wrong, right = (after, before) if before else (after[:half], after[half:])
    if wrong and len(wrong) == len(right) and wrong in number:
        return wrong, right
    right = before or after
    return number[-len(right) :] if _is_an_ending(heard, right) else "", right


def _is_an_ending(heard: Utterance, digits: str) -> bool:
    """Unlabelled digits may be a rank ("number two") or a time ("ten thirty")."""
    if heard.has(_ENDING) or (heard.has(PHONE_WORDS) and len(digits) > 1):
        return True
    return len(digits) >= _TELLING_LENGTH and not read_time(heard)


def _digits(heard: Utterance) -> str:
    return spoken_digits(heard.without(_COUNTING).text, lang=heard.lang)


def ask_for_phone(phone: Phone, prompter: Prompter, at_first: Question) -> Say:
    if phone.is_overlong:
        phone.forget()
        prompter.remark(sentences.PHONE_UNCLEAR)
    if phone.pieces:
        return prompter.ask(sentences.REST_OF_PHONE)
    return prompter.ask(sentences.PHONE_BY_DIGIT if phone.was_misheard else at_first)

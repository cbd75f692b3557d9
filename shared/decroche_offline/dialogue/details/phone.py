"""The phone number. The library joins its pieces and its corrections, as it does for the tools."""

import re
from dataclasses import dataclass, replace

from decroche.language.numbers import with_digits
from decroche.language.phones import is_unfinished_number, parse_phone, spoken_digits
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import CALENDAR, NO, PHONE_WORDS, THIS_NUMBER
from decroche_offline.dialogue.prompter import Prompter, Say
from decroche_offline.dialogue.sentences import NO_CALLER_ID, Sentence, Topic
from decroche_offline.dialogue.utterance import Cue, Utterance

_ENDING = Cue("fini[ts]?|termine|la fin|derniers?", "ends?|ending|last")
_SWAP = Cue(r"\d\d+ pas \d\d+|pas \d\d+ \d\d+", r"\d\d+ not \d\d+|not \d\d+ \d\d+")
# Their numbers count digits, and are not digits of the phone number.
_COUNTING = Cue(
    fr=r"\w+ derniers|un (numero|chiffre|portable|fixe|autre)|une erreur",
    en="last (one|two|three|four|[1-4])|^oh(?= (no|sorry))",
)
_TOPICS_WITH_NUMBERS = ("visit", "day", "slot", "sessions", "code")
CORRECTED = Sentence("{said}, non, {correction}", "{said}, no, {correction}")

_THE_REST = Sentence("Oui, et la suite du numéro ?", "Yes, and the rest of the number?")
# In pairs, "soixante, douze" and "soixante-douze" differ only by a pause.
_BY_DIGIT = Sentence(
    "Pouvez-vous me redonner le numéro, chiffre par chiffre ?",
    "Could you give me the number again, one digit at a time?",
)


@dataclass
class Phone:
    number: str = ""
    is_caller_id: bool = False
    """The caller wants the number of the line that they are on, which we are never told."""
    dictated: str = ""
    """Until it makes a whole number."""
    refused: tuple[str, ...] = ()

    def take(self, heard: Utterance, topic: Topic, clinic: Clinic) -> Utterance:
        """Returns what is left for the other details, which must not take digits for a date."""
        if self._take_whole(heard.text, clinic):
            return heard
        said, lang = heard.without(_COUNTING).text, heard.lang
        has_digits = re.search(r"\d", with_digits(said, lang))
        if not has_digits or heard.has(CALENDAR) or topic in _TOPICS_WITH_NUMBERS:
            return heard
        if (known := self.number or "".join(self.refused[-1:])) and self._corrects(heard, known):
            self._take_whole(CORRECTED.worded(lang, said=known, correction=said), clinic)
        elif topic == "phone" or is_unfinished_number(said, lang=lang, region=clinic.region):
            self._take_piece(said, clinic)
        else:
            return heard
        return heard.part(0, 0)

    def is_completed_by(self, heard: Utterance, clinic: Clinic) -> bool:
        """With a number that the caller has not already turned down."""
        trial = replace(self, number="")
        trial.take(heard, "phone", clinic)
        return bool(trial.number) and trial.number not in self.refused

    def forget(self) -> None:
        self.refused += (self.number,) if self.number or not self.refused else ()
        self.number, self.dictated, self.is_caller_id = "", "", False

    def ask(self, prompter: Prompter, at_first: Sentence | str = "") -> Say:
        again = _THE_REST if self.dictated else _BY_DIGIT if self.refused else ""
        return prompter.ask("phone", again or at_first)

    def take_answer(self, heard: Utterance, prompter: Prompter) -> Say | None:
        """For one that holds no digits."""
        if heard.has(THIS_NUMBER):
            return prompter.ask_again(NO_CALLER_ID)
        if heard.has(NO) and (self.number or self.dictated):
            self.forget()
            return self.ask(prompter)
        return None

    def _take_whole(self, text: str, clinic: Clinic) -> bool:
        if number := parse_phone(text, lang=clinic.language, region=clinic.region):
            self.number, self.dictated, self.is_caller_id = number, "", False
        return bool(number)

    def _corrects(self, heard: Utterance, number: str) -> bool:
        """Digits that nothing ties to the number may be a year, a day or a time."""
        digits = Utterance(with_digits(heard.text, heard.lang), heard.lang)
        is_a_swap = any(each in number for each in re.findall(r"\d+", digits.found(_SWAP)))
        is_labelled = heard.has(PHONE_WORDS) and not re.search(r"\b0\d", digits.text)
        return not self.dictated and (is_a_swap or is_labelled or heard.has(_ENDING))

    def _take_piece(self, said: str, clinic: Clinic) -> None:
        lang, so_far = clinic.language, f"{self.dictated} {said}".replace(".", ",")
        if self._take_whole(so_far, clinic):
            return
        is_new = spoken_digits(so_far, lang=lang) != spoken_digits(self.dictated, lang=lang)
        self.forget()
        if is_new and is_unfinished_number(so_far, lang=lang, region=clinic.region):
            self.dictated = so_far

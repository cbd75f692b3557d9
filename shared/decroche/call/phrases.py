"""The fixed phrases. After a change here, `make phrases` synthesises the shipped audio again.

One clinic's phrases as audio, at once: in its own voice if that is ready, else as shipped.

The phrases that come with the package, so that a cold instance can speak during an outage.
"""

import functools
import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import get_args

from decroche import language
from decroche.agent.sentences import Sentences
from decroche.audio.pcm import ASSISTANT_RATE, silence
from decroche.audio.wav import read_wav
from decroche.language.consent import Action
from decroche.language.danger import Danger
from decroche.language.lang import Lang
from decroche.language.text import fold


class Phrase(Enum):
    """Each is its French and its English. None names a clinic or a patient."""

    # No setting removes this one: the AI Act requires it.
    NOTICE = (
        "Bonjour, je suis l'assistante vocale, une intelligence artificielle.",
        "Hello, I am the voice assistant, an artificial intelligence.",
    )
    TRANSCRIPT_NOTICE = (
        "Le texte de cet appel est conservé, vous pouvez vous y opposer.",
        "A transcript of this call is kept. You can object to that.",
    )
    RECORDING_NOTICE = (
        "Cet appel est enregistré et transcrit, vous pouvez vous y opposer.",
        "This call is recorded and transcribed. You can object to that.",
    )
    RECORDING_STOPPED = (
        "C'est entendu : ni le son ni le texte de cet appel ne seront gardés. Je vous écoute.",
        "Understood. Neither the sound nor the text of this call will be kept. Please go on.",
    )

    HOLD = ("Un instant, s'il vous plaît.", "One moment, please.")
    HOLD_ON = ("Merci de patienter.", "Thank you for waiting.")
    STILL_THERE = ("Êtes-vous toujours là ?", "Are you still there?")
    CANNOT_HEAR = ("Je ne vous entends pas. Êtes-vous là ?", "I cannot hear you. Are you there?")
    IS_ANYONE_THERE = (
        "J'entends toujours le même message. Si vous êtes là, appuyez sur une touche, ou "
        "dites-moi autre chose.",
        "I keep hearing the same message. If you are there, press a key, or say something else.",
    )
    KEYPAD = (
        "Vous pouvez aussi taper un numéro ou une date de naissance, puis dièse.",
        "You can also type a number or a date of birth, then the hash key.",
    )
    KEY_FOR_A_PERSON = ("Pour parler à quelqu'un, tapez zéro.", "To speak to someone, press zero.")

    MISTAKE = ("Pardon, je me suis trompée.", "Sorry, I made a mistake.")
    NOT_BOOKED = ("Ce rendez-vous n'est pas confirmé.", "That appointment is not confirmed.")
    NOT_MOVED = ("Ce rendez-vous n'a pas été déplacé.", "That appointment has not been moved.")
    NOT_CANCELLED = (
        "Ce rendez-vous n'a pas été annulé.",
        "That appointment has not been cancelled.",
    )
    CARRY_ON = ("Voulez-vous continuer ?", "Would you like to carry on?")

    BOOKED = ("Votre rendez-vous est bien réservé.", "Your appointment is booked.")
    MOVED = ("Votre rendez-vous est bien déplacé.", "Your appointment has been moved.")
    CANCELLED = ("Votre rendez-vous est bien annulé.", "Your appointment has been cancelled.")
    PASSED_ON = (
        "Votre demande n'est pas encore dans l'agenda : je la transmets au cabinet.",
        "Your request is not in the diary yet. I am passing it on to the practice.",
    )

    TROUBLE = ("Désolée, j'ai un problème technique.", "Sorry, I have a technical problem.")
    NOT_UNDERSTOOD = ("Désolée, j'ai du mal à vous comprendre.", "Sorry, I am not understanding.")
    MUST_STOP = ("Désolée, je dois vous quitter.", "Sorry, I have to go.")
    TRANSFER = ("Je vous passe le cabinet.", "I am putting you through.")
    NO_TRANSFER = (
        "Pardon, je ne peux vous passer personne pour le moment. Voulez-vous laisser un message ?",
        "Sorry, I cannot put you through at the moment. Would you like to leave a message?",
    )
    CALL_BACK = ("Le cabinet vous rappellera.", "The practice will call you back.")
    CALL_AGAIN = ("Merci de rappeler.", "Please call again.")
    LEAVE_MESSAGE = (
        "Laissez votre nom, votre numéro et votre message : je l'enregistre pour le cabinet.",
        "Please leave your name, your number and your message. I will record it for the practice.",
    )
    THANKS = ("Merci pour votre message.", "Thank you for your message.")
    GOODBYE = ("Au revoir.", "Goodbye.")

    # The advice, in pieces, for numbers that have not been synthesised yet.
    IN_AN_EMERGENCY = (
        "En cas d'urgence, raccrochez et composez tout de suite le numéro suivant :",
        "In an emergency, hang up and dial this number now:",
    )
    FOR_SUICIDAL_THOUGHTS = (
        "En cas d'idées suicidaires, pour vous ou un proche, composez le numéro suivant :",
        "If you or someone close to you is thinking of suicide, dial this number:",
    )
    OR_ELSE = ("Ou bien :", "Or else:")
    NO_HELP_SENT = (
        "Je ne peux pas appeler les secours à votre place.",
        "I cannot call for help on your behalf.",
    )
    ZERO = ("Zéro.", "Zero.")
    ONE = ("Un.", "One.")
    TWO = ("Deux.", "Two.")
    THREE = ("Trois.", "Three.")
    FOUR = ("Quatre.", "Four.")
    FIVE = ("Cinq.", "Five.")
    SIX = ("Six.", "Six.")
    SEVEN = ("Sept.", "Seven.")
    EIGHT = ("Huit.", "Eight.")
    NINE = ("Neuf.", "Nine.")

    def text(self, lang: Lang) -> str:
        french, english = self.value
        return french if lang == "fr" else english


# They break a silence, and leave the question before them standing.
PROMPTS = (Phrase.STILL_THERE, Phrase.CANNOT_HEAR)
DONE: dict[Action, Phrase] = {
    "book": Phrase.BOOKED,
    "move": Phrase.MOVED,
    "cancel": Phrase.CANCELLED,
}
DIGITS = dict(zip("0123456789", list(Phrase)[-10:], strict=True))
ADVICE_PIECES = list(Phrase)[list(Phrase).index(Phrase.IN_AN_EMERGENCY) :]

_AGENDA_SHOWS: dict[Lang, dict[Action, str]] = {
    "fr": {
        "book": "Voici ce qui est réservé : {}.",
        "move": "Voici la nouvelle date : {}.",
        "cancel": "Voici ce qui est annulé : {}.",
    },
    "en": {
        "book": "This is what is booked: {}.",
        "move": "This is the new date: {}.",
        "cancel": "This is what is cancelled: {}.",
    },
}


def what_the_agenda_shows(action: Action, whens: Sequence[str], lang: Lang) -> str:
    """Not fixed, so it is synthesised for one call and never kept."""
    return _AGENDA_SHOWS[lang][action].format(", ".join(whens))


def as_dialled(text: str, lang: Lang) -> str:
    """For a synthesiser. French says "le cent douze" and "le 31 14"; English says "one one two"."""
    if lang == "fr":
        return re.sub(r"\b(\d\d)(\d\d)\b", r"\1 \2", text)
    return re.sub(r"(?<=\d)(?=\d)", " ", text)


_PAUSE = silence(0.15, ASSISTANT_RATE)


@dataclass(frozen=True)
class Speech:
    text: str
    pcm: bytes


class Phrasebook:
    def __init__(
        self, sentences: Sentences, rendered: Callable[[str], bytes | None] = lambda text: None
    ) -> None:
        self._sentences = sentences
        self._lang = sentences.clinic.language
        self._rendered = rendered

    def in_language(self, lang: Lang) -> "Phrasebook":
        """In another language than the clinic's, it has only the shipped audio."""
        return self if lang == self._lang else Phrasebook(self._sentences.in_language(lang))

    def speech(self, *phrases: Phrase) -> Speech:
        texts = [each.text(self._lang) for each in phrases]
        return Speech(" ".join(texts), _PAUSE.join(map(self._audio, texts)))

    def advice(self, danger: Danger) -> Speech:
        pieces = [*self._numbers_in_pieces(danger), Phrase.NO_HELP_SENT]
        return self._whole(self._sentences.advice(danger)) or self.speech(*pieces)

    def where_to_call(self) -> Speech:
        """The advice's first sentence, which has the numbers."""
        whole = self._whole(_where_to_call(self._sentences))
        return whole or self.speech(*self._numbers_in_pieces("emergency"))

    def _whole(self, text: str) -> Speech | None:
        """Audio is found by its words, so another clinic's numbers are never played."""
        is_ready = self._rendered(text) or shipped_file(text, self._lang).exists()
        return Speech(text, self._audio(text)) if is_ready else None

    def _audio(self, text: str) -> bytes:
        return self._rendered(text) or shipped_audio(shipped_file(text, self._lang))

    def _numbers_in_pieces(self, danger: Danger) -> Iterator[Phrase]:
        emergency = self._sentences.clinic.emergency_numbers()
        if danger == "suicide" and emergency.suicide_line:
            yield Phrase.FOR_SUICIDAL_THOUGHTS
            yield from _digits(emergency.suicide_line)
        for index, number in enumerate(emergency.numbers):
            yield Phrase.OR_ELSE if index else Phrase.IN_AN_EMERGENCY
            yield from _digits(number)


def texts_with_numbers(sentences: Sentences) -> list[str]:
    """The phrases that differ between countries."""
    return [*map(sentences.advice, get_args(Danger)), _where_to_call(sentences)]


def _where_to_call(sentences: Sentences) -> str:
    return sentences.advice("emergency").partition(". ")[0] + "."


def _digits(number: str) -> list[Phrase]:
    return [DIGITS[each] for each in number if each in DIGITS]


LANGUAGES_FOLDER = Path(language.__file__).parent

_WORDS_IN_A_NAME = 3


def shipped_file(text: str, lang: Lang) -> Path:
    """Named by its exact words, so that audio of an older wording is never played for a newer."""
    words = re.findall(r"[a-z]+", fold(text))[:_WORDS_IN_A_NAME]
    digest = hashlib.sha256(text.encode()).hexdigest()[:12]
    return LANGUAGES_FOLDER / lang / "audio" / f"{'-'.join(words)}-{digest}.opus"


@functools.cache
def shipped_audio(file: Path) -> bytes:
    return read_wav(file.read_bytes(), ASSISTANT_RATE)

"""What the call says by itself to a caller who does not speak the clinic's own language.

If the clinic also speaks theirs, they hear the opening notices again, in it. If not, they are told
so, and are handed over to a person or a message if they go on in it.
"""

from collections.abc import Iterator

from decroche.call.actions import Action
from decroche.call.assistant import AssistantSide
from decroche.call.ending import Ending
from decroche.call.state import CallState
from decroche.language.detection import language_asked_for, language_of
from decroche.language.lang import Lang
from decroche.live import events as live

# More than it takes to change language: a mistake here interrupts a call that was going well.
_WORDS_OF_A_STRANGE_LANGUAGE = 3


class Notices:
    def __init__(self, state: CallState, assistant: AssistantSide, *, is_recorded: bool) -> None:
        self._state = state
        self._assistant = assistant
        self._is_recorded = is_recorded
        self._given_in = {state.lang}
        self._is_model_speaking = False

    def texts(self) -> list[str]:
        """That this is an AI, and what is kept of the call."""
        phrases = self._state.phrases
        kept = phrases.recording_notice if self._is_recorded else phrases.transcript_notice
        return [phrases.notice] if self._state.caller.has_objected else [phrases.notice, kept]

    def before(self, event: live.ModelEvent, now: float) -> Iterator[Action]:
        """They go before a turn of the model's: never inside one, nor after its question."""
        is_speech = isinstance(event, live.AssistantAudio | live.AssistantTranscript)
        if is_speech and not (self._is_model_speaking or self._assistant.is_model_muted):
            yield from self._give(now)
        if is_speech or isinstance(event, live.TurnComplete | live.Interrupted | live.ToolCall):
            self._is_model_speaking = is_speech

    def _give(self, now: float) -> Iterator[Action]:
        if self._state.lang not in self._given_in:
            self._given_in.add(self._state.lang)
            yield from self._assistant.fill_silence(now, *self.texts(), protect=True)


class UnspokenLanguage:
    def __init__(self, state: CallState, assistant: AssistantSide, ending: Ending) -> None:
        self._state = state
        self._assistant = assistant
        self._ending = ending
        self._told_in: Lang | None = None
        self._telling_ends = 0.0

    def examine(self, text: str, now: float) -> Iterator[Action]:
        """One turn is not enough to end the call on: its transcript may be wrong."""
        state = self._state
        if self._told_in and not state.ledger.playback.has_reached(self._telling_ends, now):
            return  # This is the rest of the same turn.
        least = 1 if self._told_in else _WORDS_OF_A_STRANGE_LANGUAGE
        lang = language_asked_for(text) or language_of(text, least=least)
        if lang in state.clinic.languages:
            self._told_in = None
        elif lang and lang == self._told_in:
            state.language.impose(lang)
            yield from self._ending.hand_over("transfer", state.phrases.not_understood, now)
        elif lang:
            phrasebook = state.phrasebook.in_language(lang)
            news = phrasebook.speech(phrasebook.words.fixed.notice, phrasebook.words.not_spoken)
            yield from self._assistant.announce(now, news, protect=True)
            self._told_in, self._telling_ends = lang, state.ledger.playback.sent

"""Keeps from the caller what the model should not have said.

After a tool, it sometimes gives one answer twice over. It may also read our notes or a tool's JSON
aloud, or make sound with no words in it.
"""

import re

from decroche.agent.instruction import NOTE_NAMES
from decroche.agent.results import Status
from decroche.agent.tools.registry import TOOLS
from decroche.call.transcripts import split_words
from decroche.consent.ledger import Ledger
from decroche.language.lang import all_words
from decroche.language.text import fold
from decroche.language.turn_taking import TurnWords
from decroche.live.events import (
    AssistantAudio,
    AssistantTranscript,
    Interrupted,
    ModelSpeech,
    ToolResult,
    TurnComplete,
)

_SECONDS_FOR_ITS_WORDS = 1.0
_MAX_HELD_BYTES = 2_000_000
_MAX_LETTERS_COMPARED = 2000

_SECONDS_WITHOUT_WORDS = 8
_WORDS_OF_A_HINT = 7
_MAX_LETTERS_SEARCHED = 400

_ARGUMENTS = [name for tool in TOOLS.values() for name in tool.request.model_fields]
_IDENTIFIERS = [each for each in (*Status, *TOOLS, *_ARGUMENTS) if "_" in each]
_NOTES = "|".join(map(fold, NOTE_NAMES))
_BRACKET = "|".join(each.opening_bracket for each in all_words(TurnWords))
_JSON_SIGNS = "|".join(each.json_signs for each in all_words(TurnWords))
_STATUS = "|".join(each.status for each in all_words(TurnWords))
# A transcript of speech may show a sign, name it, or leave it out.
_MACHINERY = re.compile(
    "|".join(
        [
            rf"(?:\[|\b(?:{_BRACKET})\W*)\s*(?:{_NOTES})\b",
            r"""\{\s*["'\w]|"\w+"\s*:\s*["\[{]""",
            rf"\b(?:{_JSON_SIGNS})",
            rf"\b(?:{'|'.join(_IDENTIFIERS)}|retryable|(?:proposal|slot) id)\b",
            rf"\b(?:{_STATUS})\W+(?:{'|'.join(Status).replace('_', '[_ ]')})\b",
            r"^\W*(?:nudge\b|hint ?:|keypad\W+\d)",
        ]
    )
)


class RepeatFilter:
    """Holds back a turn that nothing asked for, for as long as it only repeats the one before."""

    def __init__(self) -> None:
        self._previous = ""
        """The last turn's words, until something asks for another."""
        self._words = ""
        self._held: list[ModelSpeech] = []
        self._held_bytes = 0
        self._held_since = 0.0

    def expect_answer(self) -> None:
        self._previous = ""

    def feed(self, event: ModelSpeech, now: float) -> list[ModelSpeech]:
        """Return the events to act on."""
        if not self._held:
            self._held_since = now
        self._held.append(event)
        match event:
            case AssistantAudio(pcm):
                self._held_bytes += len(pcm)
            case AssistantTranscript(text, final=False):
                self._words = (self._words + _letters(text))[:_MAX_LETTERS_COMPARED]
            case TurnComplete() | Interrupted():
                return self._end_turn(is_whole=isinstance(event, TurnComplete))
        return self.tick(now)

    def tick(self, now: float) -> list[ModelSpeech]:
        is_wordless = not self._words and now - self._held_since > _SECONDS_FOR_ITS_WORDS
        may_repeat = self._previous and self._previous.startswith(self._words) and not is_wordless
        if not self._held or (may_repeat and self._held_bytes < _MAX_HELD_BYTES):
            return []
        self._previous = ""
        return self._take()

    def _end_turn(self, *, is_whole: bool) -> list[ModelSpeech]:
        is_repeat = is_whole and bool(self._words) and self._words == self._previous
        self._previous, self._words = self._words if is_whole else "", ""
        held = self._take()
        return [] if is_repeat else held

    def _take(self) -> list[ModelSpeech]:
        held, self._held, self._held_bytes = self._held, [], 0
        return held


class StraySpeech:
    """Finds when the model is to be cut short."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._words = ""
        self._hint = ""

    def tool_answered(self, event: ToolResult) -> None:
        hint = split_words(event.result.hint or "")
        self._hint = " ".join(hint[:_WORDS_OF_A_HINT]) if len(hint) >= _WORDS_OF_A_HINT else ""

    def turn_ended(self) -> None:
        self._words = ""

    def reads_machinery(self, piece: str) -> bool:
        """Take in the next piece of the model's transcript."""
        self._words = (self._words + piece)[-_MAX_LETTERS_SEARCHED:]
        is_hint = self._hint and self._hint in " ".join(split_words(self._words))
        return bool(is_hint or _MACHINERY.search(fold(self._words)))

    def is_wordless(self, now: float) -> bool:
        """Whether what is playing has run well past its transcript."""
        position = self._ledger.playback.position(now)
        recent = reversed(self._ledger.utterances[-3:])
        playing = next((each for each in recent if each.start < position), None)
        if playing is None or playing.cut_at <= position:
            return False
        has_ended = playing.is_whole and position >= playing.start + playing.seconds
        played = min(position - playing.start, playing.seconds)
        return not has_ended and played > playing.seconds_explained + _SECONDS_WITHOUT_WORDS


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))

"""Finds when the model says what no caller should hear: our notes, a tool's JSON, or no words."""

import re

from decroche.agent.instruction import NOTE_NAMES
from decroche.agent.results import Status
from decroche.agent.tools.registry import TOOLS
from decroche.call.turn_taking.repetition import words_of
from decroche.consent.guard import Refusal
from decroche.consent.ledger import Ledger
from decroche.language.text import fold
from decroche.live.events import ToolResult

_SECONDS_WITHOUT_WORDS = 8
_WORDS_OF_A_HINT = 7
_MAX_LETTERS = 400

_STATUSES = [*Status, *Refusal]
_ARGUMENTS = [name for tool in TOOLS.values() for name in tool.request.model_fields]
_IDENTIFIERS = [each for each in (*_STATUSES, *TOOLS, *_ARGUMENTS) if "_" in each]
_NOTES = "|".join(map(fold, NOTE_NAMES))
# A transcript of speech may show a sign, name it, or leave it out.
_MACHINERY = re.compile(
    "|".join(
        [
            rf"(?:\[|\b(?:crochets?|brackets?)\b(?: ouvrante?| ouverte?)?\W*)\s*(?:{_NOTES})\b",
            r"""\{\s*["'\w]|"\w+"\s*:\s*["\[{]""",
            r"\b(?:curly brac|open brace|accolade|underscore id)",
            rf"\b(?:{'|'.join(_IDENTIFIERS)}|retryable|(?:proposal|slot) id)\b",
            rf"\bstatu[st]\W+(?:{'|'.join(_STATUSES).replace('_', '[_ ]')})\b",
            r"^\W*(?:nudge\b|hint ?:|keypad\W+\d)",
        ]
    )
)


class StraySpeech:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._words = ""
        self._hint = ""

    def tool_answered(self, event: ToolResult) -> None:
        hint = words_of(str(event.result.get("hint", "")))
        self._hint = " ".join(hint[:_WORDS_OF_A_HINT]) if len(hint) >= _WORDS_OF_A_HINT else ""

    def turn_ended(self) -> None:
        self._words = ""

    def reads_machinery(self, piece: str) -> bool:
        """Take in the next piece of the model's transcript."""
        self._words = (self._words + piece)[-_MAX_LETTERS:]
        is_hint = self._hint and self._hint in " ".join(words_of(self._words))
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

"""What a new connection would not know, and how to bring it up to date. No I/O.

Session resumption would have Google keep each call's audio for a day. So a new connection knows
nothing, and gets a recap, then whatever has had no answer.
"""

from collections import deque
from dataclasses import dataclass, field

from decroche.agent.instruction import NUDGE_NOTE
from decroche.agent.results import Result
from decroche.consent.ledger import Ledger
from decroche.live.inputs import Input, Inputs, Recap, Results, ToolUse
from decroche.live.recap import has_lasting_effect, recap

_RESULTS_KEPT = 40
# The model ends its turn only once it has heard the caller begin theirs.
_SECONDS_BEFORE_A_BARGE_IN = 1.5


@dataclass
class _Turn:
    prompt: Inputs = field(default_factory=Inputs)
    tools: list[ToolUse] = field(default_factory=list)
    words: str = ""
    has_spoken: bool = False
    """Since its last tool call."""


class Backlog:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._unanswered = Inputs()
        self._turn: _Turn | None = None
        self._tools: deque[ToolUse] = deque(maxlen=_RESULTS_KEPT)
        self._running: list[Results] = []
        self._unsaid: list[ToolUse] = []
        self._has_history = False
        self._was_interrupted = False

    @property
    def is_between_turns(self) -> bool:
        return self._turn is None

    @property
    def awaits_tools(self) -> bool:
        return bool(self._running)

    # From the call

    def add(self, item: bytes | str) -> None:
        self._unanswered.add(item)

    def tool_answered(self, call_id: str | None, result: Result) -> Results | None:
        """Return the results of its message's calls, if it was the last: ADK gives them singly."""
        for results in self._running:
            awaited = [use for use in results.uses if use.result is None]
            if use := next((each for each in awaited if each.id == call_id), None):
                use.result = result
                if len(awaited) > 1:
                    return None
                self._running.remove(results)
                return results
        return None

    # From the model

    def heard(self, words: str) -> None:
        (self._turn.prompt if self._turn else self._unanswered).transcribe(words)

    def spoke(self, words: str = "") -> None:
        turn = self._ongoing_turn()
        turn.words += words
        turn.has_spoken = True

    def tools_called(self, uses: list[ToolUse]) -> None:
        turn = self._ongoing_turn()
        turn.words, turn.has_spoken = "", False
        self._running.append(Results(uses))
        turn.tools.extend(uses)
        self._tools.extend(uses)
        self._unsaid.extend(uses)

    def cancelled(self, call_ids: list[str]) -> None:
        for use in self._unsaid:
            use.is_cancelled |= use.id in call_ids

    def interrupted(self) -> None:
        if self._turn and not self._turn.has_spoken:
            self.cancelled([each.id for each in self._turn.tools])
        if self._turn:
            self._end_turn(self._turn)
        self._was_interrupted = True

    def turn_complete(self) -> None:
        """It also follows an interruption, and may follow a bare tool call."""
        if not self._was_interrupted and not self.awaits_tools:
            self._end_turn(self._ongoing_turn())
        self._was_interrupted = False

    # For the model

    def lost_results(self) -> list[Input]:
        """Return a recap if an interruption has hidden from the model something that was done."""
        lost = [each for each in self._unsaid if each.is_cancelled and each.result is not None]
        self._unsaid = [each for each in self._unsaid if each not in lost]
        if done := [each for each in lost if has_lasting_effect(each)]:
            note = self._recap(done, cut_off="")
            self._unanswered.add(note)
            return [note]
        return []

    def unsent(self) -> list[Input]:
        """Return what the first connection has to be sent."""
        return list(self._unanswered)

    def catch_up(self) -> list[Input]:
        """Return what a later connection has to be sent. Call this once no tool is running."""
        self._was_interrupted = False
        turn, self._turn = self._turn or _Turn(), None
        has_begun = self._has_history or self._tools
        again = self._sum_up(turn) if has_begun else turn.prompt.worth_repeating()
        inputs = [*again, *self._unanswered.worth_repeating()]
        # A nudge on top of what it was meant to hurry would be answered as well.
        self._unanswered = Inputs([each for each in inputs if each != NUDGE_NOTE] or inputs[:1])
        return self.unsent()

    def _sum_up(self, turn: _Turn) -> list[Input]:
        unsaid = self._to_say()
        # A recap that was never answered is replaced, and this one tells what it had to tell.
        for inputs in (turn.prompt, self._unanswered):
            unsaid = [*(use for note in _recaps(inputs) for use in note.unsaid), *unsaid]
        self._unanswered = Inputs(_without_recaps(self._unanswered))
        self._unsaid = []
        if unsaid or turn.words:
            return [self._recap(unsaid, turn.words)]
        return [self._recap([], cut_off=""), *_without_recaps(turn.prompt)]

    def _to_say(self) -> list[ToolUse]:
        return [
            use for use in self._unsaid if "say" in (use.result or {}) or has_lasting_effect(use)
        ]

    def _recap(self, unsaid: list[ToolUse], cut_off: str) -> Recap:
        return recap(self._ledger, list(self._tools), unsaid, cut_off)

    def _ongoing_turn(self) -> _Turn:
        if self._turn is None:
            self._turn = _Turn(prompt=self._unanswered)
            self._unanswered = Inputs()
            self._was_interrupted = False
        return self._turn

    def _end_turn(self, turn: _Turn) -> None:
        if turn.has_spoken:
            self._unsaid = [each for each in self._unsaid if each.is_cancelled]
        self._turn = None
        self._has_history = True
        self._unanswered.keep_audio(_SECONDS_BEFORE_A_BARGE_IN)


def _recaps(inputs: Inputs) -> list[Recap]:
    return [each for each in inputs if isinstance(each, Recap)]


def _without_recaps(inputs: Inputs) -> list[Input]:
    return [each for each in inputs.worth_repeating() if not isinstance(each, Recap)]

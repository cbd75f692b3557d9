"""How long the caller waits: from the end of what they said to the first audio of the answer.

The end of their speech is found in their audio, since a transcript only comes as the answer starts.
The notice and the holding phrases are no answer, and do not stop the clock.
"""

from decroche.records.journal_entries import Latency, LatencyKind


class LatencyMeter:
    def __init__(self) -> None:
        self._waiting: tuple[LatencyKind, float] | None = ("greeting", 0.0)
        self._replied_at = 0.0
        self._used_tool = False

    def caller_finished(self, kind: LatencyKind, at: float) -> None:
        # A "hello?" into the first silence does not make the greeting any quicker.
        awaits_greeting = self._waiting is not None and self._waiting[0] == "greeting"
        if not awaits_greeting and at >= self._replied_at:
            self._waiting = (kind, at)

    def tool_called(self) -> None:
        self._used_tool = True

    def forget(self) -> None:
        """What the caller last did was no turn, so what is said next does not answer it."""
        self._waiting = None

    def reply_started(self, now: float) -> Latency | None:
        """Return None if the assistant speaks without having been spoken to."""
        waiting, used_tool = self._waiting, self._used_tool
        self._waiting, self._used_tool, self._replied_at = None, False, now
        if waiting is None:
            return None
        return Latency(waiting[0], round((now - waiting[1]) * 1000), after_tool=used_tool)

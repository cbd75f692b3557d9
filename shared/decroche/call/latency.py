"""How long the caller waits: from the end of what they said to the first audio of the answer."""

from decroche.call.actions import ShowLatency
from decroche.records.journal_entries import LatencyKind


class LatencyMeter:
    def __init__(self) -> None:
        self._waiting: tuple[LatencyKind, float] | None = ("greeting", 0.0)
        self._replied_at = 0.0
        self._used_tool = False

    @property
    def awaits_greeting(self) -> bool:
        return self._waiting is not None and self._waiting[0] == "greeting"

    def caller_finished(self, kind: LatencyKind, at: float) -> None:
        # An "allô ?" into the first silence does not make the greeting any quicker.
        if not self.awaits_greeting and at >= self._replied_at:
            self._waiting = (kind, at)

    def tool_called(self) -> None:
        self._used_tool = True

    def forget(self) -> None:
        """What the caller last did was no turn, so what is said next does not answer it."""
        self._waiting = None

    def reply_started(self, now: float) -> ShowLatency | None:
        """Return None if the assistant speaks without having been spoken to."""
        waiting, used_tool = self._waiting, self._used_tool
        self._waiting, self._used_tool, self._replied_at = None, False, now
        if waiting is None:
            return None
        return ShowLatency(waiting[0], round((now - waiting[1]) * 1000), after_tool=used_tool)

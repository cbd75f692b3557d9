"""How much of the assistant's audio the caller has heard.

Audio leaves faster than it plays, so "sent" says nothing about "heard". All the audio of a call is
taken as one stream, and a *position* is a number of seconds into it. The ledger puts both sides'
words on this one axis.
"""

_SECONDS_OF_ROUNDING = 0.05
_SECONDS_A_REPORT_CAN_LAG = 2.0


class Playback:
    def __init__(self) -> None:
        self.sent = 0.0
        self._known_position = 0.0
        self._known_at = 0.0
        self._cleared_to = 0.0
        self._line_reports = False
        self._due_at = 0.0
        """When all that was sent should have been played."""

    def position(self, now: float) -> float:
        if self._line_reports:
            return self._known_position
        # A line that never reports is taken to play in real time.
        return max(0, min(self.sent, self._known_position + now - self._known_at))

    def has_reached(self, position: float, now: float) -> bool:
        """For deadlines, not for evidence: a line that stops reporting is not waited for."""
        is_overdue = now > self._due_at + _SECONDS_A_REPORT_CAN_LAG
        return is_overdue or self.position(now) >= position - _SECONDS_OF_ROUNDING

    def add(self, seconds: float, now: float) -> None:
        self._known_position, self._known_at = self.position(now), now
        self.sent += seconds
        self._due_at = max(self._due_at, now) + seconds

    def report(self, position: float, now: float | None = None) -> None:
        self._line_reports = True
        self._known_position = min(max(position, self._cleared_to), self.sent)
        if now is not None:  # A program may play faster than real time.
            self._due_at = min(self._due_at, now + self.sent - self._known_position)

    def clear(self) -> None:
        """The line has dropped what it had not played, and will go on from the end."""
        self._known_position = self._cleared_to = self.sent
        self._due_at = 0

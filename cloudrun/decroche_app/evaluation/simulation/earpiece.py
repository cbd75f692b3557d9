"""The caller's ear: what has been played and said so far, and when the assistant stopped.

It has no I/O. Times are seconds since the call was placed.
"""

import re
from dataclasses import dataclass, field

from decroche.consent.speech_timing import Utterance

# Less than this was the silence after the last word.
_SECONDS_THAT_MAKE_A_CUT = 0.3
_UNFINISHED_SENTENCE = re.compile(r"[^.:?!]*$")


@dataclass
class _Reply:
    starts_at: float
    seconds: float = 0.0
    sentences: list[str] = field(default_factory=list)
    is_complete: bool = False
    cut_at: float | None = None

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def ends_at(self) -> float:
        return self.starts_at + self.seconds if self.cut_at is None else self.cut_at

    def heard(self) -> str:
        if self.cut_at is None:
            return self.text
        whole = Utterance(self.starts_at, self.text, self.seconds, is_whole=True)
        return whole.heard_by(self.cut_at + _SECONDS_THAT_MAKE_A_CUT)


class Earpiece:
    def __init__(self) -> None:
        self.stops: list[float] = []
        """When the assistant fell silent in mid-reply."""
        self._replies: list[_Reply] = []
        self._first_unanswered = 0
        self._first_untold = 0

    # What the line delivers

    def add_audio(self, seconds: float, now: float) -> None:
        last = self._replies[-1] if self._replies else None
        if last is None or last.is_complete or last.cut_at is not None:
            last = _Reply(max(now, self.silent_at))
            self._replies.append(last)
        last.seconds = max(last.seconds, now - last.starts_at) + seconds

    def add_words(self, text: str) -> None:
        if self._replies:
            self._replies[-1].sentences.append(text)

    def complete(self) -> None:
        if self._replies:
            self._replies[-1].is_complete = True

    def cut(self, now: float) -> None:
        if self.lose_line(now):
            self.stops.append(now)

    def lose_line(self, now: float) -> bool:
        """Return whether anything was left unheard."""
        playing = [each for each in self._replies if each.cut_at is None]
        playing = [each for each in playing if not _is_over(each, now)]
        for reply in playing:
            reply.cut_at = now
        return bool(playing)

    # What the caller makes of it

    @property
    def silent_at(self) -> float:
        return self._replies[-1].ends_at if self._replies else 0.0

    @property
    def has_reply_begun(self) -> bool:
        return self._latest() is not None

    @property
    def is_reply_known(self) -> bool:
        """A question counts too: Gemini ends its turn only once it should have been played."""
        reply = self._latest()
        return bool(reply and (reply.is_complete or reply.text.endswith("?")))

    @property
    def is_reply_complete(self) -> bool:
        reply = self._latest()
        return bool(reply and reply.is_complete)

    @property
    def reply_text(self) -> str:
        """What there is to answer. A sentence that was cut short is no part of it."""
        texts = (
            each.text if each.cut_at is None else _UNFINISHED_SENTENCE.sub("", each.heard())
            for each in self._replies[self._first_unanswered :]
        )
        return " ".join(filter(None, texts))

    @property
    def reply_span(self) -> tuple[float, float]:
        """When the latest reply starts to play, and how long it lasts."""
        reply = self._latest()
        return (reply.starts_at, reply.seconds) if reply else (0.0, 0.0)

    def answer(self) -> None:
        """The caller has spoken: only what starts from now on replies to that."""
        self._first_unanswered = len(self._replies)

    def take_heard(self) -> list[str]:
        """Return the replies since the last time, each as far as it was played."""
        replies, self._first_untold = self._replies[self._first_untold :], len(self._replies)
        return [each.heard() for each in replies]

    def _latest(self) -> _Reply | None:
        unanswered = self._replies[self._first_unanswered :]
        return unanswered[-1] if unanswered and unanswered[-1].cut_at is None else None


def _is_over(reply: _Reply, now: float) -> bool:
    return reply.is_complete and now > reply.ends_at - _SECONDS_THAT_MAKE_A_CUT

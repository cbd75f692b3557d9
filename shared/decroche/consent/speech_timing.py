"""When the words of a transcript were spoken.

A transcript carries no time, and may come late, in pieces or never. So it is dated by the speech
found in the caller's audio that no transcript has accounted for yet. Where that leaves a doubt, the
doubt is kept, as an earliest and a latest playback position.
"""

from dataclasses import dataclass, replace
from math import inf

# Speech this old has lost its transcript, or was a noise.
_SECONDS_A_TRANSCRIPT_CAN_LAG = 15
_SECONDS_OF_THE_SHORTEST_WORD = 0.15


@dataclass(frozen=True)
class Sound:
    """One unbroken stretch of the caller's voice."""

    start_position: float
    started_at: float
    end_position: float
    ended_at: float
    seconds: float = 0.0


@dataclass(frozen=True)
class Timing:
    earliest: float
    latest: float
    sounds: tuple[Sound, ...] = ()
    """Those that the words may have come from."""


class SpeechDating:
    def __init__(self) -> None:
        self._ongoing: Sound | None = None
        self._untranscribed: list[Sound] = []
        self._given_up: list[Sound] = []
        self._last = Timing(0, 0)
        self._ongoing_transcribed_until = -inf

    @property
    def expects_transcript(self) -> bool:
        return bool(self._ongoing or self._untranscribed)

    @property
    def without_transcript(self) -> list[Sound]:
        return [*self._given_up, *self._untranscribed]

    def has_speech_after(self, at: float) -> bool:
        return bool(self._ongoing) or any(each.ended_at > at for each in self._untranscribed)

    def start(self, at: float, position: float) -> None:
        self._ongoing = Sound(position, at, position, at)
        self._ongoing_transcribed_until = -inf

    def end(self, at: float, position: float, seconds: float) -> None:
        # The end is detected late, so its transcript may be here already.
        is_untranscribed = at > self._ongoing_transcribed_until
        if self._ongoing and is_untranscribed and seconds >= _SECONDS_OF_THE_SHORTEST_WORD:
            ended = replace(self._ongoing, end_position=position, ended_at=at, seconds=seconds)
            self._untranscribed = [*self._recent(at), ended]
        self._ongoing = None

    def date_transcript(self, now: float, position: float) -> Timing:
        speech = self._recent(now)
        if self._ongoing:
            so_far = now - self._ongoing.started_at
            speech.append(replace(self._ongoing, end_position=position, seconds=so_far))
        self._untranscribed, self._ongoing_transcribed_until = [], now
        if not speech:  # One more piece of the transcript before.
            return replace(self._last, sounds=())
        self._last = Timing(speech[0].start_position, speech[-1].end_position, tuple(speech))
        return self._last

    def _recent(self, now: float) -> list[Sound]:
        oldest = now - _SECONDS_A_TRANSCRIPT_CAN_LAG
        stale = [each for each in self._untranscribed if each.ended_at < oldest]
        self._given_up = (stale or self._given_up)[-1:]  # Only the latest can void a yes.
        return [each for each in self._untranscribed if each.ended_at >= oldest]

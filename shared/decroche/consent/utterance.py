"""One stretch of the assistant's speech, and which of its words had been heard by a position."""

from dataclasses import dataclass
from itertools import accumulate
from math import inf

# A digit takes about as long to say as this many letters.
_LETTERS_PER_DIGIT = 5
# A transcript can run ahead of its audio. While audio may be missing, allow an ordinary speaking
# pace and no more; once it is all there, rule out only a pace that no voice has.
_ORDINARY_LETTERS_PER_SECOND = 18
_MOST_LETTERS_PER_SECOND = 24
_FEWEST_LETTERS_PER_SECOND = 5
_SECONDS_OF_PADDING = 1.0
_ROUNDING_SECONDS = 0.02


@dataclass
class Utterance:
    start: float
    """The playback position of its first audio."""
    text: str = ""
    seconds: float = 0.0
    is_whole: bool = False
    """All of its audio was produced."""
    cut_at: float = inf
    """The position from which it was cleared, and never played."""

    @property
    def seconds_explained(self) -> float:
        """The longest that its transcript could take to say."""
        return _SECONDS_OF_PADDING + spoken_length(self.text) / _FEWEST_LETTERS_PER_SECOND

    @property
    def lacks_words(self) -> bool:
        """Its transcript is too short for its audio, which could then be saying anything."""
        return self.seconds > self.seconds_explained

    @property
    def awaits_words(self) -> bool:
        return self.lacks_words or not self.text.rstrip().endswith((".", "?", "!"))

    @property
    def has_its_audio(self) -> bool:
        enough = spoken_length(self.text) / _ORDINARY_LETTERS_PER_SECOND
        return self.is_whole or self.seconds >= enough

    def had_begun_by(self, position: float) -> bool:
        played = min(position, self.cut_at) - self.start
        return bool(self.heard_by(position)) or (self.lacks_words and played > _SECONDS_OF_PADDING)

    def heard_by(self, position: float) -> str:
        """Return the words played in full by then. The Live API gives no word timings."""
        played = min(position, self.cut_at, self.start + self.seconds) - self.start
        if played <= 0:
            return ""
        words = self.text.split()
        ends = list(accumulate(map(spoken_length, words)))
        reach = (played + _ROUNDING_SECONDS) * self._pace(ends[-1] if ends else 0)
        return " ".join(word for word, end in zip(words, ends, strict=True) if end <= reach)

    def _pace(self, letters: int) -> float:
        limit = _MOST_LETTERS_PER_SECOND if self.is_whole else _ORDINARY_LETTERS_PER_SECOND
        return min(letters / self.seconds, limit)


def spoken_length(text: str) -> int:
    """In letters, with the space that follows."""
    return 1 + sum(_LETTERS_PER_DIGIT if each.isdigit() else 1 for each in text)

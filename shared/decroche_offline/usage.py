"""Token counts, so that cost reports have something to add up. Nothing here has real tokens.

The rule imitates Gemini's: 25 tokens for a second of audio, one for four characters of text or
JSON, and every turn is billed for the whole session so far.
"""

import json
import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from decroche.audio.pcm import duration

_TOKENS_PER_SECOND = 25
_CHARACTERS_PER_TOKEN = 4

Tokens = Counter[str]  # By modality.


def audio_tokens(pcm: bytes, rate: int) -> Tokens:
    return Counter(AUDIO=math.ceil(duration(pcm, rate) * _TOKENS_PER_SECOND))


def text_tokens(text: str) -> Tokens:
    return Counter(TEXT=math.ceil(len(text) / _CHARACTERS_PER_TOKEN))


def json_tokens(value: object) -> Tokens:
    return text_tokens(json.dumps(value, ensure_ascii=False) if value else "")


@dataclass
class Bill:
    """The tokens of one turn."""

    prompt: Tokens
    output: Tokens = field(default_factory=Counter)

    def carried_over(self) -> "Bill":
        """Open the next turn's bill, whose prompt is everything so far."""
        return Bill(self.prompt + self.output)

    def metadata(self, output_name: str) -> dict[str, Any]:
        return {
            **_fields("prompt", self.prompt),
            **_fields(output_name, self.output),
            "totalTokenCount": self.prompt.total() + self.output.total(),
        }


def _fields(name: str, tokens: Tokens) -> dict[str, Any]:
    details = [{"modality": kind, "tokenCount": count} for kind, count in tokens.items() if count]
    return {f"{name}TokenCount": tokens.total(), f"{name}TokensDetails": details}

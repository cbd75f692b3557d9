"""What the dialogue can do on its turn, as plain values, so that it needs no I/O of its own."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Say:
    """Speak, then listen."""

    text: str


@dataclass(frozen=True)
class UseTool:
    """Call a tool, and hand its result to `Receptionist.resume`."""

    name: str
    args: dict[str, Any]


Step = Say | UseTool | None
"""`None` is silence."""

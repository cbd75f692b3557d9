"""What a call's journal can say: one class for each `type` of line.

An entry is stored as `t`, `type`, then its fields in the order of their declaration, so these
classes are the stored format. A field with a default may be missing from an older journal.
"""

from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Literal

JsonObject = dict[str, Any]
Role = Literal["caller", "assistant"]
Source = Literal["voice", "text", "model", "call"]
"""Whether the caller spoke or typed, and whether the model spoke or the call itself."""
LatencyKind = Literal["greeting", "speech", "text"]
"""What a wait is timed from: the call's start, the end of speech, or typed text or a key."""


@dataclass(frozen=True)
class Entry:
    type: ClassVar[str]
    t: float = field(default=0, kw_only=True)
    """Seconds since the call began. The call's driver fills it in."""

    def to_line(self) -> JsonObject:
        return {"t": self.t, "type": self.type} | vars(self)


@dataclass(frozen=True)
class CallStarted(Entry):
    type = "call_started"
    call_id: str
    clinic: str
    started_at: str
    line: str
    engine: str
    model: str
    voice: str
    language: str
    recording: bool


@dataclass(frozen=True)
class FirstSound(Entry):
    type = "first_sound"
    ms: int


@dataclass(frozen=True)
class Transcript(Entry):
    type = "transcript"
    role: Role
    text: str
    source: Source


@dataclass(frozen=True)
class Key(Entry):
    """The keys themselves are left out: they may be a number, a birth date or a code."""

    type = "key"
    confirms: bool
    count: int = 1


@dataclass(frozen=True)
class ToolCall(Entry):
    type = "tool_call"
    id: str
    name: str
    args: JsonObject

    @property
    def names_given(self) -> list[str]:
        """The caller's or the patient's, and that of the patient whom a message is about."""
        parts = (self.args.get(each) for each in ("first_name", "last_name", "name"))
        names = " ".join(str(each) for each in parts if each), str(self.args.get("about") or "")
        return [each for each in names if each.strip()]


@dataclass(frozen=True)
class ToolResult(Entry):
    type = "tool_result"
    id: str
    name: str
    result: JsonObject
    """What the model was sent. After an objection, only its status is left."""


@dataclass(frozen=True)
class Latency(Entry):
    type = "latency"
    kind: LatencyKind
    ms: int
    after_tool: bool


@dataclass(frozen=True)
class Interrupted(Entry):
    type = "interrupted"
    unplayed_ms: int


@dataclass(frozen=True)
class Usage(Entry):
    type = "usage"
    input_tokens: dict[str, int]
    output_tokens: dict[str, int]


@dataclass(frozen=True)
class Nudge(Entry):
    """The model was silent, and was asked to speak."""

    type = "nudge"


@dataclass(frozen=True)
class ConnectionLost(Entry):
    type = "connection_lost"
    reason: str


@dataclass(frozen=True)
class Reconnected(Entry):
    type = "reconnected"
    resumed: bool = False
    """True only in older journals: a session is no longer resumed."""


@dataclass(frozen=True)
class DangerFound(Entry):
    type = "danger"
    kind: str


@dataclass(frozen=True)
class SecondReaderFinding(Entry):
    type = "second_reader"
    finding: str


@dataclass(frozen=True)
class PromiseMade(Entry):
    type = "promise"
    kind: str


@dataclass(frozen=True)
class CutShort(Entry):
    """The model was stopped as it read our notes aloud, or made sound with no words."""

    type = "cut_short"
    reason: Literal["machinery", "no_words"]


@dataclass(frozen=True)
class FalseClaim(Entry):
    type = "false_claim"
    action: str
    text: str


@dataclass(frozen=True)
class RecordingStopped(Entry):
    """The caller objected to being recorded."""

    type = "recording_stopped"


@dataclass(frozen=True)
class Error(Entry):
    type = "error"
    message: str


@dataclass(frozen=True, kw_only=True)
class CallEnded(Entry):
    """The last line. The call writes it, or else `decroche tick` does, for a call that died."""

    type = "call_ended"
    outcome: str = ""
    """Left out, it is worked out from the other fields."""
    ended_by: str
    appointments: list[str] = field(default_factory=list)
    """The ids of those that were booked."""
    moved: list[str] = field(default_factory=list)
    cancelled: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    """The kinds of those that were left for staff."""
    transferred: bool = False
    input_tokens: dict[str, int] = field(default_factory=dict)
    output_tokens: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        results = {
            "booked": self.appointments,
            "moved": self.moved,
            "cancelled": self.cancelled,
            "transferred": self.transferred,
            "message": self.items,
        }
        first = next((name for name, result in results.items() if result), "not_booked")
        object.__setattr__(self, "outcome", self.outcome or first)


@dataclass(frozen=True)
class Unknown(Entry):
    """A line that this version cannot make sense of, such as one of a newer type."""

    type = "unknown"


_BY_TYPE = {each.type: each for each in Entry.__subclasses__()}


def entry_of(line: JsonObject) -> Entry:
    """Read a stored line, without the fields that this version does not know."""
    kind = _BY_TYPE.get(line.get("type", ""), Unknown)
    try:
        return kind(**{each.name: line[each.name] for each in fields(kind) if each.name in line})
    except TypeError:  # It lacks a field.
        return Unknown(t=line.get("t", 0))

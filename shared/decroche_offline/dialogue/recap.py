"""Picks a call up again after a lost connection, from the `[recap]` note alone.

The rules are deterministic, so the caller's turns, with the tools' recorded results, lead back to
where we were. After a call so long that the note lacks its beginning, we start afresh.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.conversation import Conversation
from decroche_offline.dialogue.prompter import Step, UseTool
from decroche_offline.dialogue.results import Result

Hear = Callable[[Conversation, str], Step]


class _Turn(BaseModel):
    role: str
    text: str


class _ToolUse(BaseModel):
    tool: str
    args: dict[str, Any] = {}
    result: Result


class Recap(BaseModel):
    turns: list[_Turn] = []
    results: list[_ToolUse] = []
    unsaid: list[_ToolUse] = []
    cut_off: str | None = None


class _OffTheRecordError(Exception):
    """The replay called a tool whose result the note does not hold."""


def pick_up(recap: Recap, clinic: Clinic, hear: Hear) -> tuple[Conversation, Step]:
    """Returns the conversation, and what the caller is still owed."""
    with suppress(_OffTheRecordError):
        conversation, last_step = _replay(recap, clinic, hear)
        return conversation, last_step if recap.unsaid or recap.cut_off else None
    conversation = Conversation(clinic)
    owed = recap.unsaid[-1].result.say if recap.unsaid else recap.cut_off
    return conversation, conversation.prompter.relay(owed, "anything_else") if owed else None


def _replay(recap: Recap, clinic: Clinic, hear: Hear) -> tuple[Conversation, Step]:
    conversation, step, left = Conversation(clinic), None, [*recap.results, *recap.unsaid]
    turns = list(recap.turns)
    # Words that have had no answer will come again, as a turn of their own.
    while turns and turns[-1].role == "caller" and not recap.unsaid:
        turns.pop()
    for turn in (each for each in turns if each.role == "caller"):
        step = hear(conversation, turn.text)
        while isinstance(step, UseTool):
            step = conversation.resume(step.name, _result_of(step, left))
    if left:
        raise _OffTheRecordError
    return conversation, step


def _result_of(call: UseTool, left: list[_ToolUse]) -> Result:
    """A call that was made twice running is answered once."""
    result = None
    while left and (left[0].tool, left[0].args) == (call.name, call.args):
        result = left.pop(0).result
    if result is None:
        raise _OffTheRecordError
    return result

"""Picks a call up again after a lost connection, from the `[recap]` note alone.

The rules are deterministic, so the caller's turns, with the tools' recorded results, lead back to
where we were. Where the note is too short for that, we keep what has an id: the identified
patients and the open proposal.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from decroche.language.consent import Action
from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.caller import Patient
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.conversation import Conversation
from decroche_offline.dialogue.details.name import Name
from decroche_offline.dialogue.details.schedule import Slot, read_slot
from decroche_offline.dialogue.prompter import Step, UseTool
from decroche_offline.dialogue.tasks.search import is_plain_no
from decroche_offline.dialogue.tasks.task import Change, Done, Outcome, Proposal, Result
from decroche_offline.dialogue.utterance import Utterance

Hear = Callable[[Conversation, str], Step]


class _Turn(BaseModel):
    role: str
    text: str


class _ToolUse(BaseModel):
    tool: str
    args: dict[str, Any] = {}
    result: Result


class _OpenProposal(BaseModel):
    proposal_id: str
    action: Action
    read_back: str


class Recap(BaseModel):
    turns: list[_Turn] = []
    results: list[_ToolUse] = []
    unsaid: list[_ToolUse] = []
    open_proposal: _OpenProposal | None = None
    cut_off: str | None = None


class _OffTheRecordError(Exception):
    """The replay called a tool whose result the note does not hold."""


def pick_up(recap: Recap, clinic: Clinic, hear: Hear) -> tuple[Conversation, Step]:
    """Returns the conversation, and what the caller is still owed."""
    with suppress(_OffTheRecordError):
        conversation, last_step = _replay(recap, clinic, hear)
        return conversation, last_step if recap.unsaid or recap.cut_off else None
    conversation = _salvage(recap, clinic)
    owed = recap.unsaid[-1].result.say if recap.unsaid else recap.cut_off
    if not owed and not recap.unsaid:
        return conversation, None
    if conversation.tasks.task:
        return conversation, conversation.prompter.return_to_question()
    return conversation, conversation.prompter.relay(owed or "", sentences.ANYTHING_ELSE)


def _replay(recap: Recap, clinic: Clinic, hear: Hear) -> tuple[Conversation, Step]:
    conversation, step, left = Conversation(clinic), None, [*recap.results, *recap.unsaid]
    for turn in _answered_turns(recap):
        step = hear(conversation, turn)
        while isinstance(step, UseTool):
            step = conversation.resume(step.name, _result_of(step, left))
    if left:
        raise _OffTheRecordError
    return conversation, step


def _answered_turns(recap: Recap) -> list[str]:
    """Words that have had no answer will come again, as a turn of their own."""
    turns = list(recap.turns)
    while turns and turns[-1].role == "caller" and not recap.unsaid:
        turns.pop()
    return [turn.text for turn in turns if turn.role == "caller"]


def _result_of(call: UseTool, left: list[_ToolUse]) -> Result:
    """A call that was made twice running is answered once."""
    result = None
    while left and (left[0].tool, left[0].args) == (call.name, call.args):
        result = left.pop(0).result
    if result is None:
        raise _OffTheRecordError
    return result


def _salvage(recap: Recap, clinic: Clinic) -> Conversation:
    conversation = Conversation(clinic)
    for use in (*recap.results, *recap.unsaid):
        if use.result.status == "identified":
            name = Name(use.args.get("first_name", ""), use.args.get("last_name", ""))
            conversation.caller.patients.append(Patient(name, id=use.result.patient_id))
            conversation.caller.has_given_a_code |= "code" in use.args
    if recap.open_proposal:
        conversation.tasks.follow(_Recalled(conversation, recap.open_proposal))
    return conversation


class _Recalled(Change):
    """A proposal of which only the read-back is left: it can be accepted or dropped."""

    def __init__(self, conversation: Conversation, proposal: _OpenProposal) -> None:
        super().__init__(conversation.clinic, conversation.prompter, conversation.caller)
        self.action, self.request = proposal.action, proposal.read_back
        self.proposal = Proposal(proposal.proposal_id, proposal.read_back, {})

    @property
    def slot(self) -> Slot:
        return read_slot("", self.request, self.clinic)

    def details(self) -> dict[str, str]:
        return {}

    def advance(self) -> Outcome:
        return self.read_back() or Done(self.dropped.worded(self.prompter.lang))

    def take_answer(self, heard: Utterance) -> Outcome:
        return Done(self.dropped.worded(heard.lang)) if is_plain_no(heard) else None

    def resume(self, result: Result) -> Outcome:
        is_written = result.status in ("booked", "moved", "cancelled")
        return Done(result.say) if is_written else super().resume(result)

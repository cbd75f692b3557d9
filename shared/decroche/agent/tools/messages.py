"""The tools for what the agenda cannot settle: `leave_message` and `answer_question`.

A message is saved as soon as there is any of it, so that a dropped line loses nothing. The model is
not given the clinic's answers beforehand, so it cannot embroider them.
"""

from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, Field

from decroche.agent.call_context import CallContext
from decroche.agent.results import Result, Status
from decroche.language.phones import parse_phone
from decroche.records.item import Item

_MESSAGES_PER_CALL = 5
_LONGEST_MESSAGE = 20_000
_REFUSED = "refused"
_WISHES = ("request", "no_slot", "home_visit")


class LeaveMessage(BaseModel):
    """Save a message for staff. Call it as soon as there is any content, then to complete it."""

    kind: Literal["message", "late", "home_visit", "call_back", "request", "no_slot"] = "message"
    text: str = Field("", description="In the caller's words.")
    name: str = Field("", description='The caller\'s, or "refused".')
    phone: str = Field("", description='As the caller gave it, or "refused".')
    message_id: str = Field("", description="To complete an earlier message.")


async def leave_message(call: CallContext, request: LeaveMessage) -> Result:
    key = _key(call, request)
    phone = parse_phone(request.phone, lang=call.clinic.language, region=call.clinic.country)
    item = _item(call, request, key, phone)
    if not item.text and item.kind == "message":
        call.caller.note_message_offered(call.now())
        return Result(Status.MESSAGE_INCOMPLETE, missing="text", say=call.words.message_needed)
    call.caller.note_message_taken(call.now())
    if not await call.inbox.leave(key, item):
        return Result(Status.UNAVAILABLE, say=call.words.message_not_saved)
    return _next_step(call, request, key, phone)


def _key(call: CallContext, request: LeaveMessage) -> str:
    """A model may forget the id or repeat itself. Neither makes a second item."""
    messages = {key: item for key, item in call.caller.items.items() if key.startswith("M")}
    if request.message_id.upper() in messages:
        return request.message_id.upper()
    if messages:
        key, last = list(messages.items())[-1]
        is_repeat = request.text in last.text
        is_sequel = request.kind == last.kind and not (last.name and last.phone)
        if is_repeat or is_sequel or len(messages) >= _MESSAGES_PER_CALL:
            return key
    return f"M{len(messages) + 1}"


def _item(call: CallContext, request: LeaveMessage, key: str, phone: str | None) -> Item:
    earlier = call.caller.items.get(key)
    kind = earlier.kind if earlier and request.kind == "message" else request.kind
    text = _merged(earlier.text if earlier else "", request.text)
    if kind == "no_slot" and not earlier and call.caller.unmet_wish:
        text = f"{text} {call.sentences.for_staff.unmet_wish.format(wish=call.caller.unmet_wish)}"
    given = {"name": "" if _is_refused(request.name) else request.name, "phone": phone}
    item = call.inbox.draft(kind, text.strip(), key)
    return call.inbox.completed(item.model_copy(update={k: v for k, v in given.items() if v}))


def _merged(earlier: str, later: str) -> str:
    if earlier in later:
        return later
    return earlier if later in earlier else f"{earlier} {later}"[:_LONGEST_MESSAGE]


def _next_step(call: CallContext, request: LeaveMessage, key: str, phone: str | None) -> Result:
    item, words = call.caller.items[key], call.words
    hint = "Saved so far. Call again with message_id and the answer."
    if _is_refused(request.name):
        call.caller.note_withheld("name")
    if _is_refused(request.phone):
        call.caller.note_withheld("phone")
    elif request.phone and not phone:
        return Result(Status.INVALID_PHONE, message_id=key, say=words.invalid_phone, hint=hint)
    incomplete = Result(Status.MESSAGE_INCOMPLETE, message_id=key, hint=hint)
    if not item.name and "name" not in call.caller.withheld:
        return replace(incomplete, missing="name", say=words.name_needed)
    if not item.phone and "phone" not in call.caller.withheld:
        return replace(incomplete, missing="phone", say=words.phone_needed)
    saved = words.request_saved if item.kind in _WISHES else words.message_saved
    say = f"{saved} {words.anything_else}"
    return Result(Status.MESSAGE_SAVED, message_id=key, say=say, hint="Promise nothing more.")


def _is_refused(value: str) -> bool:
    return value.lower() == _REFUSED


class AnswerQuestion(BaseModel):
    """Get the clinic's own answer to a question. Never answer one without it."""

    topic: str = Field(description='An answer\'s id, or "medical", or "other".')


async def answer_question(call: CallContext, request: AnswerQuestion) -> Result:
    topic = request.topic.lower()
    if answer := next((each for each in call.clinic.answers if each.id == topic), None):
        return Result(Status.OK, say=answer.text)
    refusal = call.words.no_medical_advice if topic == "medical" else call.words.no_answer_known
    say = call.offer_message(after=refusal)
    return Result(Status.NO_ANSWER_KNOWN, say=say, hint="Add nothing.")

"""The `leave_message` tool. It saves what there is at once, so a dropped line loses nothing.

The `answer_question` tool. The model is not given the answers, so it cannot embroider them.
"""

from typing import Literal

from pydantic import BaseModel, Field

from decroche.agent.call_context import CallContext
from decroche.agent.results import Rejection, Result, Status, result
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


async def leave_message(desk: CallContext, request: LeaveMessage) -> Result:
    key = _key(desk, request)
    phone = parse_phone(request.phone, lang=desk.clinic.language, region=desk.clinic.country)
    item = _item(desk, request, key, phone)
    if not item.text and item.kind == "message":
        desk.dossier.message_offered_at = desk.now()
        say = desk.sentences.fixed.message_needed
        raise Rejection(Status.MESSAGE_INCOMPLETE, missing="text", say=say)
    desk.dossier.settled_at = desk.now()
    desk.dossier.unmet_wish = desk.dossier.message_offered_at = None
    if not await desk.pigeonhole.leave(key, item):
        return result(Status.UNAVAILABLE, say=desk.sentences.fixed.message_not_saved)
    return _next_step(desk, request, key, phone)


def _key(desk: CallContext, request: LeaveMessage) -> str:
    """A model may forget the id or repeat itself. Neither makes a second item."""
    messages = {key: item for key, item in desk.dossier.items.items() if key.startswith("M")}
    if request.message_id.upper() in messages:
        return request.message_id.upper()
    if messages:
        key, last = list(messages.items())[-1]
        is_repeat = request.text in last.text
        is_sequel = request.kind == last.kind and not (last.name and last.phone)
        if is_repeat or is_sequel or len(messages) >= _MESSAGES_PER_CALL:
            return key
    return f"M{len(messages) + 1}"


def _item(desk: CallContext, request: LeaveMessage, key: str, phone: str | None) -> Item:
    earlier = desk.dossier.items.get(key)
    kind = earlier.kind if earlier and request.kind == "message" else request.kind
    text = _merged(earlier.text if earlier else "", request.text)
    if kind == "no_slot" and not earlier and desk.dossier.unmet_wish:
        text = f"{text} {desk.sentences.fixed.unmet_wish.format(wish=desk.dossier.unmet_wish)}"
    given = {"name": "" if _is_refused(request.name) else request.name, "phone": phone}
    item = desk.pigeonhole.draft(kind, text.strip(), key)
    return desk.pigeonhole.completed(item.model_copy(update={k: v for k, v in given.items() if v}))


def _merged(earlier: str, later: str) -> str:
    if earlier in later:
        return later
    return earlier if later in earlier else f"{earlier} {later}"[:_LONGEST_MESSAGE]


def _next_step(desk: CallContext, request: LeaveMessage, key: str, phone: str | None) -> Result:
    item, fixed = desk.dossier.items[key], desk.sentences.fixed
    hint = "Saved so far. Call again with message_id and the answer."
    if _is_refused(request.name):
        desk.dossier.withheld.add("name")
    if _is_refused(request.phone):
        desk.dossier.withheld.add("phone")
    elif request.phone and not phone:
        return result(Status.INVALID_PHONE, message_id=key, say=fixed.invalid_phone, hint=hint)
    questions = (("name", item.name, fixed.name_needed), ("phone", item.phone, fixed.phone_needed))
    for missing, value, say in questions:
        if not value and missing not in desk.dossier.withheld:
            status = Status.MESSAGE_INCOMPLETE
            return result(status, message_id=key, missing=missing, say=say, hint=hint)
    saved = fixed.request_saved if item.kind in _WISHES else fixed.message_saved
    say = f"{saved} {fixed.anything_else}"
    return result(Status.MESSAGE_SAVED, message_id=key, say=say, hint="Promise nothing more.")


def _is_refused(value: str) -> bool:
    return value.lower() == _REFUSED


class AnswerQuestion(BaseModel):
    """Get the clinic's own answer to a question. Never answer one without it."""

    topic: str = Field(description='An answer\'s id, or "medical", or "other".')


async def answer_question(desk: CallContext, request: AnswerQuestion) -> Result:
    topic, fixed = request.topic.lower(), desk.sentences.fixed
    if answer := next((each for each in desk.clinic.answers if each.id == topic), None):
        return result(Status.OK, say=answer.text)
    refusal = fixed.no_medical_advice if topic == "medical" else fixed.no_answer_known
    return result(
        Status.NO_ANSWER_KNOWN, say=desk.offer_message(after=refusal), hint="Add nothing."
    )

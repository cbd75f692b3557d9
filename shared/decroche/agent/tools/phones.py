"""Checks a phone number that the model passes against the caller's own words and keys.

A model may swap two digits, but the transcript may be the one that is wrong. So a doubt is put to
the caller, once, and their answer settles it.
"""

import re
from itertools import combinations

from decroche.agent.call_context import CallContext
from decroche.agent.results import Rejection, Status
from decroche.language.numbers import readings
from decroche.language.phones import parse_phone
from decroche.language.requests import takes_back
from decroche.language.wording import say_phone

# Those that are left once the country's code or the leading zero is set aside.
_DIGITS_COMPARED = 9
_MOST_PIECES = 8


async def check_heard(call: CallContext, phone: str, *, is_read_back: bool) -> None:
    """Raise a `Rejection` that asks the caller about the number, if there is a doubt.

    One that will be read back anyway is doubted only if the call knows of another.
    """
    doubted = await call.once_transcribed(
        lambda: _is_in_doubt(call, phone, is_read_back),
        lambda so: so and call.ledger.expects_transcript,
    )
    if doubted:
        call.caller.note_number_doubted(phone, len(call.ledger.replies))
        hint = (
            "This is not the number that the caller was heard to give. Ask, then call again: with "
            "the same number if they say yes, or else with the right one."
        )
        say = call.words.phone_in_doubt.format(phone=spoken(call, phone))
        raise Rejection(Status.INVALID_PHONE, say=say, hint=hint)


def is_borne_out(call: CallContext, phone: str) -> bool:
    accepted = [each.details.phone for each in call.ledger.written]
    return phone in (*call.caller.proved_numbers, *accepted) or _was_said(call, phone)


def spoken(call: CallContext, phone: str) -> str:
    return say_phone(phone, call.language, call.clinic.country)


def _is_in_doubt(call: CallContext, phone: str, is_read_back: bool) -> bool:
    replies, asked_after = call.ledger.replies, call.caller.doubted_numbers.get(phone)
    if not replies or is_borne_out(call, phone):
        return False
    if asked_after is None:
        return not is_read_back or bool(call.caller.number or _numbers_said(call))
    if len(replies) > asked_after:
        answer = replies[asked_after].text
        return takes_back(answer, lang=call.spoken.of(answer), is_on_the_subject=True)
    return not call.ledger.sounds_without_transcript


def _was_said(call: CallContext, phone: str) -> bool:
    ways = (readings(each.text, call.language) for each in call.ledger.replies)
    streams = map("".join, zip(*((each[0], each[-1]) for each in ways), strict=True))
    is_among_digits = any(phone[-_DIGITS_COMPARED:] in re.sub(r"\D", "", e) for e in streams)
    return is_among_digits or phone in _numbers_said(call)


def _numbers_said(call: CallContext) -> set[str]:
    """A number may take several turns, and be corrected in a much later one."""
    lang, replies = call.language, call.ledger.replies
    keyed = "".join(each.text for each in replies if each.given_by == "key")
    said = (each.text for each in replies if each.given_by != "key")
    pieces = [each for each in said if re.search(r"\d", readings(each, lang)[0])][-_MOST_PIECES:]
    in_a_row = (pieces[start:end] for start, end in combinations(range(len(pieces) + 1), 2))
    texts = {keyed, *map(", ".join, in_a_row), *map(", ".join, combinations(pieces, 2))}
    numbers = (parse_phone(each, lang=lang, region=call.clinic.country) for each in texts)
    return set(filter(None, numbers))

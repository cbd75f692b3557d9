"""Acts on a reply: an opt-out, an alert, words for staff, or an on-call number's OK.

Each step can be done again with no effect, as Twilio and tick may both bring the same reply.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from decroche.language.danger import DangerSign, find_danger, is_urgent_call_from_a_professional
from decroche.language.lang import LANGS, Lang
from decroche.messaging.addressees import (
    Addressees,
    ClinicList,
    clinics_that_texted,
    find_addressees,
)
from decroche.messaging.incoming import Concern, Reply
from decroche.messaging.opt_outs import opt_in, opt_out
from decroche.messaging.outbox import queue_advice
from decroche.messaging.pager import take_paged_alerts
from decroche.messaging.reply_items import Note, file_alert, file_message, item_of
from decroche.messaging.reply_words import Meaning, read_reply
from decroche.messaging.text_wording import word_advice, word_answer, word_contact
from decroche.records.clinic import Clinic
from decroche.records.clinic_sections import Emergency, country_of_mobile, is_short_code
from decroche.storage.documents import Store

# Twilio blocks the number by itself for these, except on a short code that is in no service.
_TWILIOS_STOPS = ("stop", "stopall", "unsubscribe", "cancel", "end", "quit", "revoke", "optout")
_ASKS_WHO_WE_ARE = ("contact", "info")
# Carriers want the same answer to these, but staff read them too: each may be a plea.
_ASKS_FOR_HELP = ("help", "aide")
_MOST_CLINICS_NAMED = 3
# The danger check reads only the ends of anything longer.
_CHARS_CHECKED_AT_ONCE = 1000

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Taken:
    answer: str | None = None
    """To text back in the webhook's response."""
    alerted: Sequence[Clinic] = ()


def find_concern(body: str, lang: Lang) -> Concern | None:
    for part in dict.fromkeys((body[:_CHARS_CHECKED_AT_ONCE], body[-_CHARS_CHECKED_AT_ONCE:])):
        if sign := find_danger(part, lang=lang):
            return Concern(finding=sign.danger, lang=sign.lang)
    is_urgent = is_urgent_call_from_a_professional(body[:_CHARS_CHECKED_AT_ONCE], lang=lang)
    return Concern(finding="professional", lang=lang) if is_urgent else None


async def take_reply(store: Store, clinic_list: ClinicList, reply: Reply) -> Taken:
    clinics, meaning = clinic_list.reached_at(reply.senders), _meaning(reply)
    if not clinics:
        if clinic_list.damage:  # It may be that clinic's, so it must be kept.
            raise clinic_list.damage
        _log.error("A text came to a number that is no clinic's sms.sender or phone.numbers.")
        clinics = await clinics_that_texted(store, clinic_list.readable, reply.phone)
    if not clinics:
        call = " ".join(word_answer(each, "call") for each in LANGS)
        return Taken(advice_for(reply, clinics) or (call if meaning.says_more else None))
    await _set_opt_out(store, clinics, reply, meaning)
    if meaning.accepts and not reply.concern and await _takes_alerts(store, clinics, reply):
        return Taken()
    addressees = await find_addressees(store, clinics, reply.phone, reply.at)
    if reply.concern:
        return await _raise_alert(store, addressees.best, reply, _note(reply, meaning))
    is_lost = meaning.says_more and not await _pass_on(store, addressees, reply, meaning)
    answer = keyword_answer(reply, addressees.best)
    return Taken(answer or (word_answer(clinics[0].language, "call") if is_lost else None))


def advice_for(reply: Reply, clinics: Sequence[Clinic]) -> str | None:
    """With no clinic, it gives the emergency numbers of the mobile's own country."""
    concern, country = reply.concern, country_of_mobile(reply.phone)
    if concern is None or concern.finding == "professional" or reply.is_advised or not country:
        return None
    numbers = clinics[0].emergency_numbers() if clinics else Emergency().or_those_of(country)
    return word_advice(DangerSign(concern.finding, concern.lang), numbers)


def keyword_answer(reply: Reply, clinics: Sequence[Clinic]) -> str | None:
    """What French operators require of a short code, where Twilio has not answered by itself."""
    meaning = _meaning(reply)
    if not clinics or reply.opt_out_type or _is_held_by_twilio(reply):
        return None
    if meaning.stops:
        return word_answer(clinics[0].language, "stopped")
    if is_short_code(reply.to) and meaning.keyword in (*_ASKS_WHO_WE_ARE, *_ASKS_FOR_HELP):
        return " ".join(map(word_contact, clinics[:_MOST_CLINICS_NAMED]))
    return None


def _meaning(reply: Reply) -> Meaning:
    """What the words mean, and what Twilio and the operators have made of them."""
    meaning = read_reply(reply.body)
    if reply.opt_out_type == "STOP" or meaning.keyword in _TWILIOS_STOPS:
        return meaning if meaning.stops else replace(meaning, stops=True, says_more=meaning.cancels)
    if reply.opt_out_type == "START":
        return replace(meaning, starts=True)
    if is_short_code(reply.to) and meaning.keyword in _ASKS_WHO_WE_ARE:
        return replace(meaning, says_more=False)
    return meaning


def _is_held_by_twilio(reply: Reply) -> bool:
    is_filtered = bool(reply.service) or not is_short_code(reply.to)
    return reply.opt_out_type == "STOP" or (is_filtered and reply.body.lower() in _TWILIOS_STOPS)


def _note(reply: Reply, meaning: Meaning) -> Note | None:
    if not meaning.stops:
        return None
    return "held" if _is_held_by_twilio(reply) else "stopped"


async def _set_opt_out(
    store: Store, clinics: Sequence[Clinic], reply: Reply, meaning: Meaning
) -> None:
    """It holds for every clinic behind the sender, as it does at Twilio."""
    phone, is_held = reply.phone, _is_held_by_twilio(reply)
    for clinic in clinics:
        if meaning.stops:
            await opt_out(
                store, clinic.id, phone, reply.at, by="patient", is_held_by_twilio=is_held
            )
        elif meaning.starts:
            await opt_in(store, clinic.id, phone, asked_at=reply.at)


async def _takes_alerts(store: Store, clinics: Sequence[Clinic], reply: Reply) -> bool:
    return any([await take_paged_alerts(store, each, reply.phone, reply.at) for each in clinics])


async def _raise_alert(
    store: Store, clinics: Sequence[Clinic], reply: Reply, note: Note | None
) -> Taken:
    for clinic in clinics:
        await file_alert(store, clinic, item_of(clinic, reply, note))
    advice, first = advice_for(reply, clinics), clinics[0]
    is_queued = advice and await queue_advice(
        store, first, reply.phone, advice, reply.message_sid, reply.at
    )
    # With no sender, only the number that they wrote to can answer.
    is_for_the_webhook = is_queued and not first.sms.sender
    return Taken(advice if is_for_the_webhook else keyword_answer(reply, clinics), clinics)


async def _pass_on(store: Store, addressees: Addressees, reply: Reply, meaning: Meaning) -> bool:
    """Return whether it was clear which clinic the words are for."""
    note = _note(reply, meaning)
    if clinic := addressees.likeliest:
        await file_message(store, clinic, item_of(clinic, reply, note))
    for other in addressees.others if meaning.cancels else ():
        await file_message(store, other, item_of(other, reply, note, quotes=False))
    return clinic is not None

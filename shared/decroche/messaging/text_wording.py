"""What a text says. Anyone may see a phone's screen, so: no patient's name, no kind of visit.

Nothing in a text comes from a caller, so nobody can use the clinic to send words of their own.
"""

import datetime as dt
import unicodedata
from collections.abc import Sequence
from typing import Literal, Protocol

from decroche.language.danger import DangerSign
from decroche.language.lang import Lang
from decroche.language.wording import say_day, say_phone, say_time
from decroche.records.clinic import Clinic
from decroche.records.clinic_sections import Emergency, to_e164

Notice = Literal["confirmation", "change", "cancellation", "reminder"]

_SENTENCES: dict[Lang, dict[str, str]] = {
    "fr": {
        "confirmation": "{clinic} : RDV confirmé {first} avec {who}.",
        "change": "{clinic} : RDV{before} déplacé au {first} avec {who}.",
        "cancellation": "{clinic} : RDV du {first} annulé.",
        "reminder": "{clinic} : rappel de votre RDV {first} avec {who}.",
        "several confirmation": "{clinic} : {count} RDV confirmés avec {who} : {list}.",
        "several change": "{clinic} : {count} RDV{before} déplacés. Désormais avec {who} : {list}.",
        "several cancellation": "{clinic} : {count} RDV annulés, du {first} au {last}.",
        "before": " du {first}",
        "several before": " du {first} au {last}",
        "code": "{clinic} : votre code est {code}. Ne le donnez que pendant votre appel.",
        "when": "{day} à {time}",
        "more": "etc., jusqu'au {last}",
        "phone": "Tél. {number}.",
        "stop": "Plus de SMS : STOP.",
        "tell us": "Plus de SMS : dites-le au cabinet.",
        "page": "{clinic} : ALERTE à prendre dans la console ({count} en attente).",
        "take": "Répondez OK si vous vous en chargez.",
        "outage page": (
            "{clinic} : ALERTE reçue pendant une panne. Elle sera dans la console dès son retour. "
            "Prévenez la personne qui gère le service."
        ),
        "emergency": "En cas d'urgence, appelez tout de suite le {numbers}.",
        "or": " ou le ",
        "suicide": "Si vous ou un proche pensez au suicide, appelez le {line}, jour et nuit.",
        "do not wait": "N'attendez pas de réponse par SMS.",
        "stopped": "C'est noté : vous ne recevrez plus nos SMS. Pour les reprendre : START.",
        "contact": "SMS de rendez-vous envoyés par {clinic}.",
        "call": "Votre message n'a pas pu être transmis. Merci d'appeler votre cabinet.",
    },
    "en": {
        "confirmation": "{clinic}: appointment confirmed for {first} with {who}.",
        "change": "{clinic}: appointment{before} moved to {first} with {who}.",
        "cancellation": "{clinic}: appointment on {first} cancelled.",
        "reminder": "{clinic}: reminder of your appointment on {first} with {who}.",
        "several confirmation": "{clinic}: {count} appointments confirmed with {who}: {list}.",
        "several change": "{clinic}: {count} appointments{before} moved. Now with {who}: {list}.",
        "several cancellation": "{clinic}: {count} appointments cancelled, {first} to {last}.",
        "before": " of {first}",
        "several before": " of {first} to {last}",
        "code": "{clinic}: your code is {code}. Give it only during your own call.",
        "when": "{day} at {time}",
        "more": "and so on until {last}",
        "phone": "Tel. {number}.",
        "stop": "STOP to opt out.",
        "tell us": "To opt out, tell the practice.",
        "page": "{clinic}: ALERT to take in the console ({count} waiting).",
        "take": "Reply OK if you are dealing with it.",
        "outage page": (
            "{clinic}: ALERT raised during an outage. It will be in the console once that is back. "
            "Tell the person who runs the service."
        ),
        "emergency": "In an emergency, call {numbers} now.",
        "or": " or ",
        "suicide": "If you or someone close is thinking of suicide, call {line}, day or night.",
        "do not wait": "Do not wait for a reply by text.",
        "stopped": "Noted: you will get no more texts from us. To resume, reply START.",
        "contact": "Appointment texts sent by {clinic}.",
        "call": "Your message could not be passed on. Please call your practice.",
    },
}
_MOST_SESSIONS_LISTED = 12

# One character outside this alphabet shrinks each billed segment from 160 characters to 70.
_GSM_7 = frozenset(
    "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?"
    "¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà^{}\\[~]|€"
)
_LOOK_ALIKES = {
    **dict.fromkeys("’‘`\N{MODIFIER LETTER APOSTROPHE}\N{ACUTE ACCENT}", "'"),
    **dict(zip("łŁđĐðı°×", "lLdDdiox", strict=True)),
    "œ": "oe",
    "Œ": "OE",
}
_QUOTATION_MARKS = ("Pi", "Pf")


class Session(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def start(self) -> dt.datetime: ...

    @property
    def practitioner(self) -> str: ...

    @property
    def previous_start(self) -> dt.datetime | None: ...


def word_notice(clinic: Clinic, kind: Notice, sessions: Sequence[Session]) -> str:
    """`sessions` are in order, and are one appointment or a series."""
    sentence = _SENTENCES[clinic.language][kind if len(sessions) == 1 else f"several {kind}"]
    news = sentence.format(
        clinic=clinic.name,
        count=len(sessions),
        before=_before(clinic, sessions),
        first=_in_full(clinic, sessions[0].start),
        last=_in_full(clinic, sessions[-1].start),
        list=_listed(clinic, sessions),
        who=", ".join(dict.fromkeys(_name(clinic, each.practitioner) for each in sessions)),
    )
    return to_gsm_7(" ".join([news, *_footer(clinic)]))


def word_code(clinic: Clinic, code: str) -> str:
    return to_gsm_7(_SENTENCES[clinic.language]["code"].format(clinic=clinic.name, code=code))


def word_page(clinic: Clinic, count: int) -> str:
    sentences = _SENTENCES[clinic.language]
    take = [sentences["take"]] if clinic.sms.is_answerable_in(clinic.country) else []
    return to_gsm_7(" ".join([sentences["page"].format(clinic=clinic.name, count=count), *take]))


def word_outage_page(clinic: Clinic) -> str:
    return to_gsm_7(_SENTENCES[clinic.language]["outage page"].format(clinic=clinic.name))


def word_advice(sign: DangerSign, emergency: Emergency) -> str:
    sentences = _SENTENCES[sign.lang]
    numbers = sentences["or"].join(emergency.numbers)
    lines = [sentences["emergency"].format(numbers=numbers), sentences["do not wait"]]
    if sign.danger == "suicide" and emergency.suicide_line:
        lines.insert(0, sentences["suicide"].format(line=emergency.suicide_line))
    return to_gsm_7(" ".join(lines))


def word_contact(clinic: Clinic) -> str:
    sender = _SENTENCES[clinic.language]["contact"].format(clinic=clinic.name)
    return to_gsm_7(" ".join([sender, *_footer(clinic)]))


def word_answer(lang: Lang, answer: Literal["stopped", "call"]) -> str:
    return to_gsm_7(_SENTENCES[lang][answer])


def to_gsm_7(text: str) -> str:
    """Drop the accents and ornaments that the alphabet lacks. Another alphabet's letters stay."""
    return "".join(map(_plain, unicodedata.normalize("NFC", text)))


def _plain(character: str) -> str:
    if character in _GSM_7:
        return character
    parts = unicodedata.normalize("NFKD", _LOOK_ALIKES.get(character, character))
    plain = "".join(each for each in parts if not unicodedata.combining(each))
    if plain and _GSM_7.issuperset(plain):
        return plain
    category = unicodedata.category(character)
    if category.startswith("P"):
        return '"' if category in _QUOTATION_MARKS else "-"
    is_ornament = category.startswith(("S", "C")) or character == "\N{VARIATION SELECTOR-16}"
    return "" if is_ornament else character


def _footer(clinic: Clinic) -> list[str]:
    sentences, lines = _SENTENCES[clinic.language], []
    # The number that patients know, if it forwards to the assistant's.
    known = clinic.phone.forwarded_from or clinic.phone.numbers
    if known and (e164 := to_e164(known[0], clinic.country)):
        number = say_phone(e164, clinic.language, clinic.country)
        lines.append(sentences["phone"].format(number=number))
    if clinic.sms.sender:
        is_answerable = clinic.sms.is_answerable_in(clinic.country)
        lines.append(sentences["stop" if is_answerable else "tell us"])
    return lines


def _name(clinic: Clinic, practitioner_id: str) -> str:
    practitioner = clinic.practitioner(practitioner_id)
    return practitioner.name if practitioner else practitioner_id


def _in_full(clinic: Clinic, start: dt.datetime) -> str:
    local = clinic.local(start)
    day = say_day(local.date(), clinic.language)
    return _SENTENCES[clinic.language]["when"].format(day=day, time=_time(clinic, local))


def _in_short(clinic: Clinic, start: dt.datetime) -> str:
    local, order = clinic.local(start), "%m/%d" if clinic.country == "US" else "%d/%m"
    return f"{local:{order}} {_time(clinic, local)}"


def _before(clinic: Clinic, sessions: Sequence[Session]) -> str:
    """The dates that a move replaces. They are short, so that the new one stands out."""
    starts = sorted(each.previous_start for each in sessions if each.previous_start)
    if not starts:
        return ""
    sentence = _SENTENCES[clinic.language]["before" if len(starts) == 1 else "several before"]
    return sentence.format(first=_in_short(clinic, starts[0]), last=_in_short(clinic, starts[-1]))


def _listed(clinic: Clinic, sessions: Sequence[Session]) -> str:
    items = [_in_short(clinic, each.start) for each in sessions[:_MOST_SESSIONS_LISTED]]
    if len(sessions) > len(items):
        last = _in_full(clinic, sessions[-1].start)
        items.append(_SENTENCES[clinic.language]["more"].format(last=last))
    return ", ".join(items)


def _time(clinic: Clinic, local: dt.datetime) -> str:
    return f"{local.hour}h{local:%M}" if clinic.language == "fr" else say_time(local.time(), "en")

"""Things that may be said at any point of a call, and that the call acts on by itself."""

import re
from typing import Literal, cast

import phonenumbers

from decroche.language._vocabulary import requests as vocabulary
from decroche.language.lang import Lang, check_lang
from decroche.language.phones import parse_phone, spoken_digits
from decroche.language.text import fold

StaffRequest = Literal["late", "home_visit", "call_back", "message"]
Digits = Literal["phone", "birth_date", "code"]

# No clause that matters is longer, and the patterns look this far back at most.
_LEAD_UP_CHARS = 80
_LONGEST_NUMBER_DIGITS = 15


def objects_to_recording(text: str, *, lang: Lang) -> bool:
    """Tell whether the caller refuses to have their voice or words kept. A question is not one."""
    text = _plain(text, lang)
    clauses = vocabulary.CLAUSE_BREAK[lang].split(text)
    for harmless in filter(vocabulary.NO_OBJECTION[lang].search, clauses):
        text = text.replace(harmless, "")
    return bool(vocabulary.OBJECTS_TO_RECORDING[lang].search(text))


def asks_for_a_person(text: str, *, lang: Lang) -> bool:
    """Tell whether the caller wants to speak to someone, rather than to the assistant."""
    text = _plain(text, lang)
    lead_ups = _lead_ups(vocabulary.ASKS_FOR_A_PERSON[lang], text, lang)
    is_asked = any(not vocabulary.NOT_A_REQUEST[lang].search(words) for words in lead_ups)
    return is_asked or bool(vocabulary.REFUSES_A_MACHINE[lang].search(text))


def says_not_understood(text: str, *, lang: Lang) -> bool:
    """Tell whether the assistant says that it did not hear or understand the caller."""
    text = _plain(text, lang)
    return bool(vocabulary.NOT_UNDERSTOOD[lang].search(text))


def detect_staff_request(text: str, *, lang: Lang) -> StaffRequest | None:
    """Return what the caller wants passed on to staff. Of several, the most specific."""
    text = _plain(text, lang)
    asked = (name for name, said in vocabulary.ERRANDS.items() if _lead_ups(said[lang], text, lang))
    return cast(StaffRequest | None, next(asked, None))


def asks_for_a_change(text: str, *, lang: Lang, action: str | None) -> bool:
    """Tell whether the caller asks to book, move or cancel. None stands for any of them."""
    text = _plain(text, lang)
    requests = [said for name, said in vocabulary.ASKS_FOR.items() if action in (None, name)]
    requests.append(vocabulary.ASKS_FOR_THE_SAME)
    return any(_lead_ups(said[lang], text, lang) for said in requests)


def takes_back(text: str, *, lang: Lang, is_on_the_subject: bool) -> bool:
    """Tell whether words that follow a yes withdraw it. A "non" to another question does not."""
    text = _plain(text, lang)
    is_refusal = is_on_the_subject and vocabulary.REFUSES[lang].search(text)
    return bool(is_refusal or vocabulary.WITHDRAWS[lang].search(text))


def digits_asked_for(text: str, *, lang: Lang) -> set[Digits]:
    """Return what the assistant's words ask for that can be typed on a keypad."""
    for sentence in reversed(re.split(r"(?<=[.?!]) ", _plain(text, lang))):
        if named := {
            kind for kind, said in vocabulary.DIGITS.items() if said[lang].search(sentence)
        }:
            return cast(set[Digits], named)
    return set()


def is_unfinished_number(text: str, *, lang: Lang, region: str) -> bool:
    """Tell whether `text` holds the start of a phone number, so that more digits should follow."""
    digits = spoken_digits(vocabulary.DATE_IN_DIGITS.sub("", text), lang=lang)
    if not digits or vocabulary.GIVES_UP[lang].search(re.split(r"\d", _plain(text, lang))[-1]):
        return False
    return _opens_a_number(digits, region) and not parse_phone(text, lang=lang, region=region)


def is_filler(text: str, *, lang: Lang) -> bool:
    """Tell whether a transcript holds only noises and hesitations. "Oui" and "ok" are words."""
    said = vocabulary.NOISE.sub(" ", _plain(text, lang))
    is_all_sounds = all(map(vocabulary.FILLER[lang].fullmatch, re.findall(r"\w+", said)))
    return is_all_sounds and not vocabulary.REFUSING_SOUND.search(said)


def _plain(text: str, lang: Lang) -> str:
    check_lang(lang)
    return " ".join(fold(text).split())


def _lead_ups(request: re.Pattern[str], text: str, lang: Lang) -> list[str]:
    """Return the clause up to each place where the request is made, and not declined."""
    found = []
    for match in request.finditer(text):
        before = text[max(0, match.start() - _LEAD_UP_CHARS) : match.start()]
        found.append(vocabulary.CLAUSE_BREAK[lang].split(before)[-1] + match[0])
    return [words for words in found if not vocabulary.DECLINED[lang].search(words)]


def _opens_a_number(digits: str, region: str) -> bool:
    if digits.startswith("00"):
        return len(digits) < _LONGEST_NUMBER_DIGITS
    example = phonenumbers.example_number_for_type(region, phonenumbers.PhoneNumberType.MOBILE)
    if example is None:
        return False
    national = phonenumbers.format_number(example, phonenumbers.PhoneNumberFormat.NATIONAL)
    whole = re.sub(r"\D", "", national)
    # Where numbers start with no 0, a day or an age must not be taken for the start of one.
    opens = digits.startswith("0") if whole.startswith("0") else len(digits) > 2
    return opens and len(digits) < len(whole)

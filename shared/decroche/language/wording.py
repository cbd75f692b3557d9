"""Days, times and numbers as the assistant says them. A model left to word them gets them wrong."""

from collections.abc import Sequence
from datetime import date, datetime, time

import phonenumbers
from babel.dates import format_date, get_day_names
from babel.lists import format_list
from phonenumbers import PhoneNumberFormat

from decroche.language._vocabulary.times import HOURS_TAKEN_FOR_AFTERNOON
from decroche.language.lang import Lang, check_lang
from decroche.language.numbering import is_national

_LOCALES: dict[Lang, str] = {"fr": "fr_FR", "en": "en_GB"}
_SLOT: dict[Lang, str] = {
    "fr": "{day} à {time} avec {practitioner}",
    "en": "{day} at {time} with {practitioner}",
}
_NAMED_FRENCH_TIMES = {time(0): "minuit", time(12): "midi"}


def say_day(day: date, lang: Lang) -> str:
    """Return "lundi 19 octobre" or "Monday 19 October"."""
    check_lang(lang)
    pattern = "EEEE d'er' MMMM" if lang == "fr" and day.day == 1 else "EEEE d MMMM"
    return format_date(day, pattern, locale=_LOCALES[lang])


def say_time(t: time, lang: Lang) -> str:
    """Return "8 h 30", "9 heures", "midi", or "8:30 am", "9 am"."""
    check_lang(lang)
    return _french_time(t.hour, t.minute) if lang == "fr" else _english_time(t.hour, t.minute)


def say_slot(start: datetime, practitioner: str, lang: Lang) -> str:
    """Return "lundi 19 octobre à 8 h 30 avec Mme Durand". `start` is in the clinic's time."""
    day, clock = say_day(start.date(), lang), say_time(start.time(), lang)
    return _SLOT[lang].format(day=day, time=clock, practitioner=practitioner)


def say_phone(e164: str, lang: Lang, region: str) -> str:
    """Return a number as it is dialled from `region`: national at home, else international."""
    check_lang(lang)
    number = phonenumbers.parse(e164)
    is_home = is_national(number, region)
    if is_home and region == "FR" and not e164.startswith("+33"):  # The mainland says pairs.
        number = phonenumbers.parse(f"0{number.national_number}", region)
    style = PhoneNumberFormat.NATIONAL if is_home else PhoneNumberFormat.INTERNATIONAL
    return phonenumbers.format_number(number, style)


def say_choices(items: Sequence[str], lang: Lang) -> str:
    """Return "a, b ou c" or "a, b or c"."""
    check_lang(lang)
    return format_list(list(items), style="or", locale=_LOCALES[lang])


def say_all(items: Sequence[str], lang: Lang) -> str:
    """Return "a, b et c" or "a, b and c"."""
    return format_list(list(items), locale=_LOCALES[lang])


def say_weekday(number: int, lang: Lang) -> str:
    """Return "lundi" or "Monday" for 0."""
    return str(get_day_names(locale=_LOCALES[lang])[number])


def _french_time(hour: int, minute: int) -> str:
    if name := _NAMED_FRENCH_TIMES.get(time(hour, minute)):
        return name
    on_the_hour = f"{hour} heure" if hour < 2 else f"{hour} heures"
    clock = f"{hour} h {minute:02}" if minute else on_the_hour
    return f"{clock} du matin" if hour in HOURS_TAKEN_FOR_AFTERNOON else clock


def _english_time(hour: int, minute: int) -> str:
    minutes = f":{minute:02}" if minute else ""
    return f"{hour % 12 or 12}{minutes} {'am' if hour < 12 else 'pm'}"

"""What the assistant said, with each detail of a proposal found and crossed out."""

import re
from dataclasses import dataclass

import phonenumbers

from decroche.language._details import Details, Schedule
from decroche.language._move_words import hear_move
from decroche.language._people import find_in_full, find_surname, follows_with
from decroche.language._series_words import hear_series
from decroche.language._slot_words import find_slot_words
from decroche.language._vocabulary import changes
from decroche.language._vocabulary import read_back as vocabulary
from decroche.language._vocabulary.times import DURATION
from decroche.language.birth_dates import places_of_birth_date
from decroche.language.dates import find_dates
from decroche.language.lang import Lang
from decroche.language.mentions import BLANK, Mention, blank, mentions_of
from decroche.language.numbering import is_national
from decroche.language.numbers import readings
from decroche.language.text import fold
from decroche.language.times import find_times

SENTENCE = re.compile(r"[^.!?]+[.!?]*")
_BETWEEN_DIGITS = r"[ ,.()-]*(?:(?:et|puis|and|then) )?"
_LOOSE_NUMBER = re.compile(r"(?<!\w)\d+(?!\w)")


@dataclass(frozen=True)
class Recital:
    # The text, with the right details blanked.
    rest: str
    has_slot: bool
    is_complete: bool
    # Another value is said, or the right ones are denied.
    contradicts: bool


@dataclass(frozen=True)
class _People:
    """Where each is named. `addressed` is the patient again, by the surname alone."""

    patient: list[Mention[str]]
    practitioner: list[Mention[str]]
    previous_practitioner: list[Mention[str]]
    addressed: list[Mention[str]]

    def everyone(self) -> list[Mention[str]]:
        return [*self.patient, *self.practitioner, *self.previous_practitioner, *self.addressed]


def hear(text: str, details: Details, lang: Lang) -> Recital:
    """Compare `text` with `details`, by value."""
    text, has_birth_date = _without_birth_date(_without_visit(text, details.visit), details, lang)
    text, has_phone = _without_phone(text, details, lang)
    text = vocabulary.KEY_ONE[lang].sub(r"\1 #", text)
    text = changes.LISTED_DAY[lang].sub(r"\1 \2", text)
    people = _find_people(_undated(text, details, lang), details, lang)
    text = blank(text, people.everyone())
    schedule, has_slot = _hear_schedule(text, details, people, lang)
    counted = blank(text, schedule.fitting)
    rest = _without_harmless_numbers(counted, lang)
    is_identified = details.action != "book" or (has_phone and has_birth_date)
    is_named = bool(people.patient and people.practitioner) and _names_the_act(rest, details, lang)
    return Recital(
        rest=rest,
        has_slot=has_slot,
        is_complete=schedule.is_complete and is_identified and is_named,
        contradicts=schedule.has_conflict
        or _is_another_change(counted, details, lang)
        or _has_other_value(rest, lang)
        or _denies(rest, lang),
    )


def _hear_schedule(
    text: str, details: Details, people: _People, lang: Lang
) -> tuple[Schedule, bool]:
    """Also tell whether the text says when, at least in part."""
    if details.is_series:
        series = hear_series(text, details, lang)
        return series, bool(series.fitting)
    if details.action == "move":
        move = hear_move(text, details, people.previous_practitioner, people.practitioner, lang)
        return move, bool(move.fitting)
    slot = find_slot_words(text, details.start, lang)
    schedule = Schedule(slot.fitting, slot.has_day_of_month and slot.has_time, slot.has_conflict)
    return schedule, slot.has_day_of_month or slot.has_time


def _names_the_act(rest: str, details: Details, lang: Lang) -> bool:
    """It must be said of these details, or be what the caller is asked."""
    if details.action == "book":
        return True
    about_it = (each for each in SENTENCE.findall(rest) if BLANK in each or "?" in each)
    return any(changes.NAMES_THE_ACT[details.action][lang].search(each) for each in about_it)


def _is_another_change(rest: str, details: Details, lang: Lang) -> bool:
    other_extent = changes.FEWER if details.is_series else changes.SEVERAL
    return bool(
        changes.OTHER_ACT[details.action][lang].search(rest) or other_extent[lang].search(rest)
    )


def _undated(text: str, details: Details, lang: Lang) -> str:
    """ "Avril" may be the patient or the month, so names are sought outside the right dates."""
    starts = [details.start, details.previous or details.start, *details.sessions]
    days = [*(start.date() for start in starts), *details.skipped]
    dates = [said for said in find_dates(text, lang) if any(map(said.value.fits, days))]
    return blank(text, [*dates, *find_times(text, lang)])


def _without_birth_date(text: str, details: Details, lang: Lang) -> tuple[str, bool]:
    if details.birth_date is None:
        return text, True
    found = places_of_birth_date(text, details.birth_date, lang, details.start.date())
    return blank(text, found), bool(found)


def _without_visit(text: str, visit: str) -> str:
    """Only as an item of the list: a visit named "Autre" must not excuse "un autre jour"."""
    name = rf"(?<!\w){re.escape(fold(visit))}(?= ?,)"
    return re.sub(name, "", fold(text), count=1) if visit else text


def _without_phone(text: str, details: Details, lang: Lang) -> tuple[str, bool]:
    options = readings(text, lang)
    if not details.phone:
        return options[0], True
    pattern = _phone_pattern(details)
    heard = next((option for option in options if pattern.search(option)), options[0])
    found = mentions_of(pattern, heard)
    return blank(heard, found), bool(found)


def _phone_pattern(details: Details) -> re.Pattern[str]:
    number = phonenumbers.parse(details.phone)
    country, national = (
        _BETWEEN_DIGITS.join(digits)
        for digits in (str(number.country_code), phonenumbers.national_significant_number(number))
    )
    prefixes = [rf"(?:\+|plus|0 ?0) ?{country}(?:{_BETWEEN_DIGITS}0)?"]
    if is_national(number, details.region):
        trunk = phonenumbers.ndd_prefix_for_region(details.region, True) or ""
        prefixes.append("0" if trunk == "0" else rf"(?:{trunk})?(?=[\d (-])")
    return re.compile(rf"(?<!\d)(?:{'|'.join(prefixes)}){_BETWEEN_DIGITS}{national}(?!\d)")


def _find_people(text: str, details: Details, lang: Lang) -> _People:
    in_full = find_in_full(text, details.patient_name, lang)
    # The two may share a surname, and one mention cannot stand for both.
    patient = [name for name in in_full if not follows_with(name, text, lang)]
    text = blank(text, patient)
    practitioner = previous = find_surname(text, details.practitioner, lang)
    if details.previous_practitioner not in ("", details.practitioner):
        previous = find_surname(text, details.previous_practitioner, lang)
    surnames = find_surname(blank(text, [*practitioner, *previous]), details.patient_name, lang)
    addressed = [name for name in surnames if not follows_with(name, text, lang)]
    return _People(patient, practitioner, previous, addressed)


def _without_harmless_numbers(text: str, lang: Lang) -> str:
    text = DURATION[lang].sub("", text)
    return vocabulary.HARMLESS_NUMBER[lang].sub(lambda said: re.sub(r"\d", "", said[0]), text)


def _has_other_value(rest: str, lang: Lang) -> bool:
    relative_days = mentions_of(vocabulary.RELATIVE_DAY[lang], rest)
    return bool(
        _LOOSE_NUMBER.search(rest)
        or vocabulary.TITLED_NAME[lang].search(rest)
        or vocabulary.OTHER_MONTH[lang].search(rest)
        or any(not _is_beside_a_detail(day, rest) for day in relative_days)
    )


def _denies(rest: str, lang: Lang) -> bool:
    return bool(vocabulary.DENIAL[lang].search(vocabulary.NOT_A_DENIAL[lang].sub("", rest)))


def _is_beside_a_detail(day: Mention[str], rest: str) -> bool:
    return bool(re.match(rf",? (?:le |on |the )?{BLANK}", rest[day.end :]))

"""When, and with whom, the caller would like to come: what `find_slots` is asked for."""

import re
from dataclasses import dataclass, replace
from datetime import date, time, timedelta

from decroche.language.days import parse_day
from decroche.language.numbers import with_digits
from decroche.language.times import parse_part_of_day, parse_time
from decroche_offline.dialogue.booking.practitioner import find_practitioner
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import MONTH, WEEKDAY
from decroche_offline.dialogue.utterance import Cue, Utterance

_HOUR = Cue(
    fr=r"\d+ ?h\w*|(\w+ ){1,2}heures?|midi",
    en=r"\d+ ?([ap]m)?|noon|half|quarter|one|two|three|four|five|six|seven|eight|nine|ten|eleven"
    "|twelve",
)
_ROUGHLY = Cue(
    fr=f"(a partir de|apres|des|pas avant|entre|vers|autour de) ({_HOUR.fr})|au plus tot|ou apres",
    en=f"(from|after|not before|between|around|about|earlier than) ({_HOUR.en})|onwards?|or later",
)
_AT_THE_LATEST = Cue(
    fr=f"(?<!pas )avant ({_HOUR.fr})|au plus tard",
    en=f"(?<!not )(before|by) ({_HOUR.en})|at the latest",
)
FROM_TODAY = Cue(
    fr=rf"prochaine?|ce|cette|semaines?|demain|dans|en huit|\d+(?! ?h| \d)|{MONTH.fr}",
    en=rf"next|this|coming|weeks?|tomorrow|\d+(st|nd|rd|th)|(?!may (i|we|be))({MONTH.en})",
)
_DAY_AFTER = Cue("lendemain(?! d)|jour (d apres|suivant)", "(next|following) day|day after$")
_WEEK_AFTER = Cue(
    fr=f"(semaine|{WEEKDAY.fr}) (d apres|suivante?)",
    en=f"following (week|{WEEKDAY.en})|(week|{WEEKDAY.en}) after"
    f"(?! (next|lunch|work|school|{_HOUR.en}))",
)
# When it began to hurt.
_THE_PAST = Cue(
    fr=f"(avant )?hier( matin| soir| apres midi)?|({WEEKDAY.fr}|semaine) derniere?"
    f"|depuis (ce )?({WEEKDAY.fr}|matin)",
    en=f"(yesterday|(last|since) ({WEEKDAY.en}|week|night))( morning| afternoon| evening)?",
)
_BARE_CLOCK = re.compile(r"\D*\b(1[0-2]|[1-9])[ .,-]*(00|15|30|45)\b\D*")
_NOON = time(12)


@dataclass(frozen=True)
class Wish:
    day: date | None = None
    part: str | None = None
    at: time | None = None
    is_exact: bool = False
    """Whether `at` is the very time wanted, and not just the earliest."""
    practitioner: str | None = None

    @property
    def says_when(self) -> bool:
        return bool(self.day or self.part or self.at)

    def amended(self, news: "Wish") -> "Wish":
        """A new time or part of the day replaces both: "14 h" overrides "le matin"."""
        hours = news if news.part or news.at else self
        practitioner = news.practitioner or self.practitioner
        return replace(hours, day=news.day or self.day, practitioner=practitioner)

    def loosened(self) -> "Wish":
        """Without the constraint that callers give up most readily."""
        if self.part or self.at:
            return Wish(self.day, practitioner=self.practitioner)
        return Wish(practitioner=self.practitioner) if self.day else Wish()

    def as_arguments(self) -> dict[str, str]:
        arguments = {
            "from_day": self.day and self.day.isoformat(),
            "part_of_day": None if self.is_exact else self.part,
            "from_time": self.at and f"{self.at:%H:%M}",
            "practitioner": self.practitioner,
        }
        return {name: value for name, value in arguments.items() if value}


def read_wish(heard: Utterance, clinic: Clinic, day_in_view: date | None) -> Wish:
    heard = heard.without(_THE_PAST)
    day = _read_day(heard, clinic.today, day_in_view)
    part = parse_part_of_day(heard.text, lang=heard.lang)
    at = read_time(heard)
    practitioner = find_practitioner(heard, clinic)
    if at and heard.has(_AT_THE_LATEST):
        # Slots come earliest first, so a deadline needs no argument of its own.
        return Wish(day, "morning" if at <= _NOON else part, practitioner=practitioner)
    return Wish(day, part, at, bool(at) and not heard.has(_ROUGHLY), practitioner)


def read_time(heard: Utterance) -> time | None:
    """In English, "ten thirty" is a time even with no word around it to say so."""
    bare = heard.lang == "en" and _BARE_CLOCK.fullmatch(with_digits(heard.text, heard.lang))
    at = parse_time(heard.text, lang=heard.lang)
    return parse_time(f"at {bare[1]}:{bare[2]}", lang="en") if bare and not at else at


def counts_from_a_day_in_view(heard: Utterance) -> bool:
    return heard.has(_DAY_AFTER) or heard.has(_WEEK_AFTER)


def _read_day(heard: Utterance, today: date, in_view: date | None) -> date | None:
    """Once a day is in view, "mardi" and "le lendemain" are counted from it."""
    if in_view and heard.has(_DAY_AFTER):
        return in_view + timedelta(days=1)
    if in_view and heard.has(_WEEK_AFTER):
        eve = _eve_of_week(in_view) + timedelta(weeks=1)
        weekday = re.search(WEEKDAY.pattern(heard.lang), " ".join(heard.words))
        return parse_day(weekday[0], lang=heard.lang, today=eve) if weekday else eve + timedelta(1)
    if in_view and heard.has(WEEKDAY) and not heard.has(FROM_TODAY):
        today = max(today, _eve_of_week(in_view))
    return parse_day(heard.text, lang=heard.lang, today=today)


def _eve_of_week(day: date) -> date:
    return day - timedelta(days=day.isoweekday())

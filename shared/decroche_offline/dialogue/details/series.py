"""A course of sessions: how many, and on which days of the week."""

import re
from dataclasses import dataclass
from math import ceil

from decroche.language.changes import find_weeks_apart
from decroche.language.numbers import with_digits
from decroche.language.wish import Stretch
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import CALENDAR, WEEKDAY
from decroche_offline.dialogue.details.search import wish_in
from decroche_offline.dialogue.sentences import Topic
from decroche_offline.dialogue.utterance import Cue, Utterance

_COUNT = Cue(
    fr=r"\d+ (autres |prochaines )?(seances|rendez vous|rdv|consultations)|serie de \d+",
    en=r"\d+( (?!(for|an?|the|my|am|pm|clock) )[a-z]+){0,3} (sessions|appointments|visits)"
    r"|(course|series|block) of \d+",
)
_RHYTHM = Cue(
    fr=r"\w+( fois| seances?)? par semaine|(chaque|toutes les) (\w+ )?semaines?|hebdomadaires?",
    en=r"(once|twice|\d|\w+ (times|sessions?)) (a|per) week|(each|every) (\w+ )?weeks?|weekly",
)
# By itself, it may be how long the knee has hurt.
_SPAN = Cue(r"(pendant|sur) \w+ (semaines|mois)", r"(for|over) \w+ (weeks|months)")
_SESSIONS = Cue("seances", "sessions|appointments")
_PER_WEEK = Cue(
    r"(une|\d)( fois| seances?)? par semaine", r"(once|twice|\d( times| sessions?)?) (a|per) week"
)
_WEEKS = Cue(r"(pendant|sur) \d+ semaines", r"(for|over) \d+ weeks")
_A_SERIES = Cue(
    fr=f"serie|plusieurs (seances|rendez vous)|(tous les|chaque) ({WEEKDAY.fr})s?",
    en=f"(series|course|block) of|several (sessions|appointments)|(every|each) ({WEEKDAY.en})",
)
_PRESCRIBED = Cue(r"prescri\w+|ordonnance|deja (fait|eu)", r"prescri\w+|referr\w+|already had")
_ONLY_ONE = Cue(
    fr="une? seule?|(juste|seulement|que) (une?|la premiere)(?! fois)|pas (de|une|toute la) serie",
    en="(just|only) (one|the first|the one)|a single|not? (a )?series",
)


@dataclass
class Series:
    is_on: bool = False
    count: int = 0
    weekdays: str = ""
    every_weeks: str = ""
    per_week: int = 0
    were_days_asked: bool = False

    def take(self, heard: Utterance, topic: Topic, clinic: Clinic) -> Utterance:
        """Returns what is left, which tells of the first session."""
        if self.is_on and heard.has(_ONLY_ONE):
            self.is_on = False
            return heard.without(_ONLY_ONE)
        digits = Utterance(with_digits(heard.text, heard.lang), heard.lang)
        is_bare = topic == "sessions" and not heard.has(CALENDAR)
        counted = digits.without(_RHYTHM).without(_SPAN).found(_COUNT)
        count = re.search(r"\d+", digits.text if is_bare else counted)
        self.count = int(count[0]) if count else self.count
        if often := digits.found(_PER_WEEK):
            self.per_week = 2 if "twice" in often else _number_in(often) or 1
        for weeks in find_weeks_apart(digits.text, heard.lang):
            self.every_weeks, self.is_on = str(weeks.value), True
        rest = (digits.without(_COUNT) if count else heard).without(_RHYTHM).without(_SPAN)
        wish = wish_in(rest, clinic)
        days = wish.weekdays if wish else ()
        # A prescription for ten sessions is often only the reason for booking the first.
        is_counted = count is not None and (bool(days) or not heard.has(_PRESCRIBED))
        self.is_on |= is_counted or heard.has(_A_SERIES) or digits.has(_RHYTHM)
        self.is_on |= heard.has(_SPAN) and heard.has(_SESSIONS)
        if not self.is_on:
            return heard
        self.weekdays = ", ".join(map(_named, days)) or self.weekdays
        if not self.count and (span := _number_in(digits.found(_WEEKS))):
            self.count = ceil(span / int(self.every_weeks or 1)) * (self.per_week or len(days))
        return heard.part(0, 0) if is_bare else rest

    def arguments(self) -> dict[str, str]:
        rhythm = {"weekdays": self.weekdays, "every_weeks": self.every_weeks}
        return {"sessions": str(self.count)} | rhythm if self.is_on and self.count > 1 else {}


def _number_in(words: str) -> int:
    return int(found[0]) if (found := re.search(r"\d+", words)) else 0


def _named(day: Stretch) -> str:
    time = f" {day.hours.first:%H:%M}" if day.hours and day.hours.is_exact else ""
    return WEEKDAY.en.split("|")[day.weekday or 0] + time

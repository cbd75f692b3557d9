"""A course of sessions: how many, and on which days of the week."""

import re
from dataclasses import dataclass, field
from datetime import time

from decroche.language.numbers import with_digits
from decroche_offline.dialogue.cues import MONTH, WEEKDAY, weekday_numbers
from decroche_offline.dialogue.details.wish import read_time, without_refusals
from decroche_offline.dialogue.prompter import Topic
from decroche_offline.dialogue.utterance import Cue, Utterance

_NUMBER = Cue(
    fr=r"\d+|une?|deux|trois|quatre|cinq|six|sept|huit|neuf|(dix|vingt|trente)( (et un|deux|trois"
    "|quatre|cinq|six|sept|huit|neuf))?|onze|douze|treize|quatorze|quinze|seize",
    en=r"\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    "|(twenty|thirty)( (one|two|three|four|five|six|seven|eight|nine))?",
)
_SESSIONS = Cue("seances?|rendez vous|rdv|consultations?", "sessions?|appointments?|visits?")
_PER_WEEK = Cue(
    fr=f"({_NUMBER.fr}) (fois|jours?|{_SESSIONS.fr}) (par|chaque|la) semaine"
    "|(chaque|toutes les) semaines?|hebdomadaires?",
    en=f"(once|twice|({_NUMBER.en}) (times|days?|{_SESSIONS.en})) (a|per|each|every) week"
    "|(each|every) week|weekly",
)
_LENGTH = Cue(
    fr=f"(pendant|sur|durant|pour) (les )?({_NUMBER.fr}) (prochaine?s )?(semaines|mois)"
    f"|({_NUMBER.fr}) semaines (de suite|d affilee)",
    en=f"(for|over) (the next )?({_NUMBER.en}) (weeks|months?)|({_NUMBER.en}) weeks (running|in a)",
)
_COUNT = Cue(
    fr=f"({_NUMBER.fr}) (autres |prochaines )?({_SESSIONS.fr})|serie de ({_NUMBER.fr})",
    en=f"({_NUMBER.en})( (?!(for|an?|the|my|am|pm|clock) )[a-z]+){{0,3}} (sessions|appointments"
    f"|visits)|(course|series|block) of ({_NUMBER.en})",
)
_A_SERIES = Cue(
    fr=f"serie|plusieurs ({_SESSIONS.fr})|toutes (les|mes) seances|(les|toutes) (reserver|prendre)"
    f"|(tous les|chaque) ({WEEKDAY.fr})s?",
    en="(series|course|block) of|several (sessions|appointments)|(them all|all of them)"
    f"|(every|each) ({WEEKDAY.en})|recurring",
)
_PRESCRIBED = Cue(r"prescri\w+|ordonnance|deja (fait|eu)", r"prescri\w+|referr\w+|already had")
_ONLY_ONE = Cue(
    fr="une? seule?|(juste|seulement|que) (une?|la premiere)(?! fois)|pas (de|une|toute la) serie",
    en="(just|only) (one|the first|the one)|a single|not? (a )?series",
)
_FROM = Cue(
    fr=r"(a partir|a compter) (du|de|d)(?! \w+ ?h)|des (le|la|demain)|(en )?commenc\w+|debut\w+",
    en=r"start\w*|beginning|from(?! \d)|as of",
)
_DATED = Cue(
    fr=rf"({WEEKDAY.fr}) (prochain|\d+(er)?(?! ?h| \d+))|{MONTH.fr}|ce ({WEEKDAY.fr})",
    en=rf"(next|this) ({WEEKDAY.en})|\d+(st|nd|rd|th)|{MONTH.en}",
)
_A_WEEKDAY = Cue(f"({WEEKDAY.fr})s?", f"({WEEKDAY.en})s?")
_OR = Cue("ou", "or")
_WEEKS_IN_A_MONTH = 4


@dataclass
class Series:
    is_on: bool = False
    count: int = 0
    weeks: int = 0
    days: dict[int, time | None] = field(default_factory=dict)
    """Each weekday, from 0 for Monday, with its time if one was asked for."""

    @property
    def sessions(self) -> int:
        return self.count or self.weeks * len(self.days)

    def take(self, heard: Utterance, topic: Topic) -> Utterance:
        """Returns what is left, which tells of the first session."""
        has_rhythm = heard.has(_PER_WEEK)
        if heard.has(_ONLY_ONE) and self.is_on and not has_rhythm:
            self.is_on, self.days = False, {}
            return heard.without(_ONLY_ONE)
        is_asked_for = has_rhythm or heard.has(_A_SERIES)
        heard = self._take_size(heard.without(_PER_WEEK), topic, is_asked_for)
        if not self.is_on and self.count and len(weekday_numbers(heard)) > 1:
            self.is_on = not heard.has(_OR)
        return self._take_days(heard, topic, has_rhythm) if self.is_on else heard

    def as_arguments(self) -> dict[str, str]:
        """The tool takes days in English. A time is left to the first slot, unless they differ."""
        if not self.is_on:
            return {}
        names, has_times = WEEKDAY.en.split("|"), len(set(self.days.values())) > 1
        days = [
            names[day] + (f" {at:%H:%M}" if at and has_times else "")
            for day, at in sorted(self.days.items())
        ]
        return {"sessions": str(self.sessions), "weekdays": ", ".join(days)}

    def _take_size(self, heard: Utterance, topic: Topic, is_asked_for: bool) -> Utterance:
        length = heard.found(_LENGTH)
        if length and (self.is_on or is_asked_for or heard.has(_A_WEEKDAY)):
            is_in_months = re.search("mois|month", length)
            self.weeks = _value(length, heard) * (_WEEKS_IN_A_MONTH if is_in_months else 1)
            self.is_on, self.count, heard = True, 0, heard.without(_LENGTH)
        is_expected = topic is Topic.SESSIONS or (topic is Topic.WEEKDAYS and self.days)
        is_bare = is_expected and not (length or heard.has(_A_WEEKDAY) or read_time(heard))
        counting = _NUMBER if is_bare and not heard.has(_COUNT) else _COUNT
        if (count := _value(heard.found(counting), heard)) > 1:
            # A prescription for ten sessions is often only the reason for booking the first.
            self.count, is_asked_for = count, is_asked_for or not heard.has(_PRESCRIBED)
            heard = heard.without(Cue(f"(plutot )?{heard.found(counting)}", heard.found(counting)))
        elif topic is Topic.SESSIONS and count == 1:
            self.is_on, self.days = False, {}
        self.is_on |= is_asked_for
        return heard

    def _take_days(self, heard: Utterance, topic: Topic, has_rhythm: bool) -> Utterance:
        pattern, start = _part_from_start(heard)
        days = _days_and_times(without_refusals(pattern))
        is_a_date = len(days) == 1 and (pattern.has(_DATED) or set(days) <= set(self.days))
        if days and (not is_a_date or topic is Topic.WEEKDAYS or has_rhythm):
            at = next(filter(None, self.days.values()), None)
            self.days = {day: time_asked or at for day, time_asked in days.items()}
            rest = pattern if is_a_date else pattern.without(_A_WEEKDAY)
            return Utterance(f"{start.text}, {rest.text}", heard.lang)
        return heard


def _value(phrase: str, heard: Utterance) -> int:
    digits = re.search(r"\d+", with_digits(f"{phrase} ", heard.lang).replace("neuf", "9"))
    return int(digits[0]) if digits else int(bool(phrase))


def _part_from_start(heard: Utterance) -> tuple[Utterance, Utterance]:
    """The weekday of "à partir de lundi" is not one of the series."""
    before, after = heard.around(_FROM)
    if not after.words:
        return heard, after
    start, *others = after.clauses()
    if not before.has(_A_WEEKDAY) and not others and len(weekday_numbers(start)) > 1:
        return heard, heard.part(0, 0)
    return Utterance(", ".join(each.text for each in (before, *others)), heard.lang), start


def _days_and_times(heard: Utterance) -> dict[int, time | None]:
    """A time goes with the days before it, or else with all of them."""
    places = [
        n for n, word in enumerate(heard.words) if Utterance(word, heard.lang).has(_A_WEEKDAY)
    ]
    parts = [heard.part(*span) for span in zip(places, [*places[1:], None], strict=False)]
    times = [*map(read_time, parts), read_time(heard)]
    return {
        weekday_numbers(part)[0]: next(filter(None, times[index:]), None)
        for index, part in enumerate(parts)
    }

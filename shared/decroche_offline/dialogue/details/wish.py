"""When, and with whom, the caller would like to come: what `find_slots` is asked for.

A search cannot be told of the days that the caller has ruled out, so those are kept apart as
`Refusals`, and skipped.
"""

import re
from dataclasses import dataclass, replace
from datetime import date, time, timedelta

from decroche.language.days import parse_day
from decroche.language.numbers import with_digits
from decroche.language.times import parse_part_of_day, parse_time
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import MONTH, TITLE, WEEKDAY, weekday_numbers
from decroche_offline.dialogue.mentions import Mention, find_mentions, meant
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
# In English, "ten thirty" is a time even with no word around it to say so.
_BARE_TIMES = {"en": (re.compile(r"\D*\b(1[0-2]|[1-9])[ .,-]*(00|15|30|45)\b\D*"), r"at \1:\2")}
_NOON = time(12)

_LEADS_TO_A_NAME = Cue(f"avec|chez|voir|{TITLE.fr}", f"with|see|{TITLE.en}")
_SHORT_ANSWER = 3
_ASKS_FOR = Cue("(avec|plutot|voir|prefere|prefererais)", "(with|see|prefer|rather have)")
_SEXES = (
    (Cue("une (femme|dame)", "a (woman|lady|female)"), Cue("madame|mme|mlle", "mrs|ms|miss")),
    (Cue("un homme", "a (man|male)"), Cue("monsieur|m", "mr")),
)

_A_DAY_FR, _A_DAY_EN = f"((le|les|du) )?({WEEKDAY.fr})s?", f"(on )?(a )?({WEEKDAY.en})s?"
# "Pas lundi matin" and "pas lundi 19" rule out less than Mondays.
_DAYS_FR = (
    rf"({_A_DAY_FR})(( {_A_DAY_FR})* (ni|et|ou) {_A_DAY_FR})*"
    r"\b(?! (\d|matin|apres midi|soir|a \w+ ?h|avant|prochain))"
)
_DAYS_EN = (
    rf"({_A_DAY_EN})(( {_A_DAY_EN})* (or|nor|and) {_A_DAY_EN})*"
    r"\b(?! (\d|the|morning|afternoon|evening|at|before|after))"
)
_RULED_OUT = Cue(
    fr="((?<!pourquoi )(?<!avez )(?<!auriez )pas|sauf|jamais|ni|hormis|a part|evite[rz]|travaille"
    f"|impossible)( (venir|libre|disponible|dispo|possible|la))? {_DAYS_FR}"
    f"|{_DAYS_FR} (c est |ca |je |ne |n |me |est )*(impossible|travaille"
    "|(peux|va|convient|arrange|suis|est) (pas|jamais)|pas possible)",
    en="((?<!why )not|never|except( for)?|(day|time|anything) but|apart from|other than|avoid"
    "|i work"
    f"|can ?(t|not) (do|make|come)|not (free|available)) {_DAYS_EN}"
    f"|{_DAYS_EN} (is |are |s |i )?(no good|impossible|(doesn|don|won) t (work|suit)|can t)",
)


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
    practitioner = _find_practitioner(heard, clinic)
    if at and heard.has(_AT_THE_LATEST):
        # Slots come earliest first, so a deadline needs no argument of its own.
        return Wish(day, "morning" if at <= _NOON else part, practitioner=practitioner)
    return Wish(day, part, at, bool(at) and not heard.has(_ROUGHLY), practitioner)


def read_time(heard: Utterance) -> time | None:
    at = parse_time(heard.text, lang=heard.lang)
    if at or heard.lang not in _BARE_TIMES:
        return at
    pattern, in_full = _BARE_TIMES[heard.lang]
    bare = pattern.fullmatch(with_digits(heard.text, heard.lang))
    return parse_time(bare.expand(in_full), lang=heard.lang) if bare else None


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


def _find_practitioner(heard: Utterance, clinic: Clinic) -> str | None:
    mentions = _mentions(heard, clinic) or _by_title(heard, clinic)
    if wanted := meant(heard, mentions):
        return wanted[0] if len(wanted) == 1 else None
    # "Pas M. Morel" chooses too, where only one other is left.
    others = {each.id for each in clinic.practitioners} - {mention.id for mention in mentions}
    return others.pop() if mentions and len(others) == 1 else None


def _by_title(heard: Utterance, clinic: Clinic) -> list[Mention]:
    """For "plutôt une femme", a title is all that we have to go by."""
    wanted = heard.around(_ASKS_FOR)[1]
    return [
        Mention(each.id, position=0, is_denied=False)
        for sex, title in _SEXES
        for each in clinic.practitioners
        if wanted.starts_with(sex) and Utterance(each.name, heard.lang).starts_with(title)
    ][:1]


def _mentions(heard: Utterance, clinic: Clinic) -> list[Mention]:
    """A likeness counts only where a name is likely: "durant la matinée" is not Mme Durand."""
    surnames = {each.id: (each.surname,) for each in clinic.practitioners}
    return find_mentions(heard, surnames, by_sound=False) or [
        mention
        for mention in find_mentions(heard, surnames, by_sound=True)
        if heard.part(0, mention.position).ends_with(_LEADS_TO_A_NAME)
        or mention.position == len(heard.words) - 1 < _SHORT_ANSWER
    ]


@dataclass(frozen=True)
class Refusals:
    weekdays: frozenset[int] = frozenset()

    def cover(self, day: date) -> bool:
        return day.weekday() in self.weekdays

    def first_day_from(self, day: date) -> date:
        week = (day + timedelta(days=days) for days in range(7))
        return next((each for each in week if not self.cover(each)), day)

    def amended(self, heard: Utterance) -> "Refusals":
        """A day that is asked for is no longer refused."""
        phrases = re.finditer(_RULED_OUT.pattern(heard.lang), " ".join(heard.words))
        refused = weekday_numbers(Utterance(" ".join(each[0] for each in phrases), heard.lang))
        asked_for = weekday_numbers(without_refusals(heard))
        return Refusals(self.weekdays - set(asked_for) | set(refused))


def without_refusals(heard: Utterance) -> Utterance:
    return heard.without(_RULED_OUT)

"""A series as it is read back: how many, on which weekdays, from when to when, with what gaps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, cast

from decroche.language._details import Details, Schedule
from decroche.language._slot_words import find_dates_with_months, find_lone_parts_of_day
from decroche.language._vocabulary import changes as vocabulary
from decroche.language.dates import SpokenDate
from decroche.language.lang import Lang
from decroche.language.mentions import Mention, blank, gaps
from decroche.language.times import SpokenTime, find_times, is_within

_Role = Literal["first", "last", "skipped", "excepted", "plain"]


@dataclass(frozen=True)
class _Day:
    """A calendar day, with the part that the words before it give it, and any time after it."""

    role: _Role
    date: SpokenDate
    time: SpokenTime | None = None

    def fits(self, session: datetime, lang: Lang) -> bool:
        is_on_time = self.time is None or self.time.fits(session.time(), lang)
        return is_on_time and self.date.fits(session.date())


@dataclass
class _Heard:
    days: list[_Day]
    # Weekdays and times, in the order said.
    rhythm: list[int | SpokenTime]
    places: list[Mention[object]]
    is_muddled: bool = False


def hear_series(text: str, details: Details, lang: Lang) -> Schedule:
    """Compare a text from `with_digits`, its names blanked, with a change to a series."""
    counts = list(_counts(text, details, lang))
    text = blank(text, counts)
    heard, parts = _listen(text, lang), find_lone_parts_of_day(text, lang)
    weekly = _weekly(heard.rhythm)
    origin = _take_origin(heard.days, details, lang)
    is_right = (
        not heard.is_muddled
        and all(is_true for _, is_true in (count.value for count in counts))
        and all(_is_true(day, details, lang) for day in heard.days)
        and all(_is_usual(weekday, time, details, lang) for weekday, time in weekly)
        and all(any(is_within(it.time(), part.value) for it in details.sessions) for part in parts)
    )
    is_complete = (
        any(kind == "sessions" for kind, _ in (count.value for count in counts))
        and (details.previous is None or bool(origin and origin.time))
        and _gives_bounds(heard.days, details)
        and (details.action == "cancel" or _gives_every_session(heard.days, weekly, details, lang))
    )
    return Schedule([*counts, *heard.places, *parts], is_complete, has_conflict=not is_right)


def _take_origin(days: list[_Day], details: Details, lang: Lang) -> _Day | None:
    """A move first says where the sessions start now. The other days are where they go."""
    is_said = days and details.previous and days[0].fits(details.previous, lang)
    return days.pop(0) if is_said and days[0].role == "first" else None


def _counts(text: str, details: Details, lang: Lang) -> Iterator[Mention[tuple[str, bool]]]:
    """Yield each thing that is counted, and whether the count is right."""
    weekdays = {day.weekday() for day in (*details.sessions, *details.skipped)}
    right = {
        "weekly": {len(weekdays)},
        "sessions": {len(details.sessions)},
        "exceptions": {len(details.irregular), len(details.irregular) + len(details.skipped)},
    }
    for match in vocabulary.COUNTS[lang].finditer(text):
        kind = cast(str, match.lastgroup)
        count = vocabulary.COUNT_WORDS.get(match[kind]) or int(match[kind])
        yield Mention(*match.span(), (kind, count in right[kind]))


def _listen(text: str, lang: Lang) -> _Heard:
    said: list[Mention[SpokenDate | SpokenTime]] = [
        *find_dates_with_months(text, lang),
        *find_times(text, lang),
    ]
    said.sort(key=lambda word: word.start)
    heard = _Heard([], [], list(said))
    follows_a_day = False
    role: _Role = "plain"
    for word, lead_in in zip(said, gaps(text, said), strict=False):
        value = word.value
        if isinstance(value, SpokenTime):
            if follows_a_day and vocabulary.AT[lang].fullmatch(lead_in):
                heard.days[-1] = replace(heard.days[-1], time=value)
            else:
                heard.rhythm.append(value)
                heard.is_muddled |= bool(vocabulary.RANGE_OR_CHOICE[lang].search(lead_in))
        else:
            role, mark = _role(lead_in, role, lang)
            heard.places.append(Mention(word.start - len(mark), word.start, mark))
            if value.day:
                heard.days.append(_Day(role, value))
            else:
                heard.rhythm.append(cast(int, value.weekday))
                is_choice = vocabulary.RANGE_OR_CHOICE[lang].search(lead_in)
                heard.is_muddled |= role != "plain" or bool(is_choice)
        follows_a_day = isinstance(value, SpokenDate) and bool(value.day)
    return heard


def _role(lead_in: str, previous: _Role, lang: Lang) -> tuple[_Role, str]:
    """Return the part that a day plays, and the words that say so."""
    if previous in ("skipped", "excepted") and vocabulary.AND[lang].fullmatch(lead_in):
        return previous, lead_in
    mark = vocabulary.ROLES[lang].search(lead_in)
    return (cast(_Role, mark.lastgroup), mark[0]) if mark else ("plain", "")


def _weekly(rhythm: Sequence[int | SpokenTime]) -> list[tuple[int | None, SpokenTime | None]]:
    """Pair each weekday with the time after it, or before it if a time was said first."""
    is_time_first = bool(rhythm) and isinstance(rhythm[0], SpokenTime)
    pairs: list[tuple[int | None, SpokenTime | None]] = []
    time = None
    for word in rhythm if is_time_first else reversed(rhythm):
        if isinstance(word, SpokenTime):
            time = word
            pairs.append((None, time))
        else:
            pairs.append((word, time))
    return pairs


def _regular(details: Details) -> list[datetime]:
    return [session for session in details.sessions if session not in details.irregular]


def _is_usual(weekday: int | None, time: SpokenTime | None, details: Details, lang: Lang) -> bool:
    usual = [session for session in _regular(details) if weekday in (None, session.weekday())]
    if not usual:
        # Each of that weekday's sessions is an exception, and must be heard as one.
        return any(weekday in (None, it.weekday()) for it in (*details.irregular, *details.skipped))
    return time is None or any(time.fits(session.time(), lang) for session in usual)


def _is_true(day: _Day, details: Details, lang: Lang) -> bool:
    if day.role in ("first", "last"):
        return day.fits(details.sessions[0 if day.role == "first" else -1], lang)
    if details.action == "cancel":
        return False
    if day.time:
        return day.role != "skipped" and any(day.fits(it, lang) for it in details.irregular)
    return day.role != "plain" and any(map(day.date.fits, details.skipped))


def _gives_bounds(days: Sequence[_Day], details: Details) -> bool:
    firsts = [
        day for day in days if day.role == "first" and (day.time or details.action != "cancel")
    ]
    return bool(firsts) and any(day.role == "last" for day in days)


def _gives_every_session(
    days: Sequence[_Day],
    weekly: Sequence[tuple[int | None, SpokenTime | None]],
    details: Details,
    lang: Lang,
) -> bool:
    gaps_said = [day.date for day in days if day.role in ("skipped", "excepted") and not day.time]
    return (
        all(
            any(day == it.weekday() and time and time.fits(it.time(), lang) for day, time in weekly)
            for it in _regular(details)
        )
        and all(any(day.time and day.fits(it, lang) for day in days) for it in details.irregular)
        and all(any(said.fits(it) for said in gaps_said) for it in details.skipped)
    )

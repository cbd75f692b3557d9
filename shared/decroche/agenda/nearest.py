"""What to search for next when nothing suits a wish: the least that a caller could give up.

A day that was merely named goes first. What the caller said they cannot do goes last.
"""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace

from decroche.agenda.availability import Search
from decroche.language.hours import Hours
from decroche.language.wish import Wish


def ever_wider(search: Search) -> list[Search]:
    """The search itself, then each that asks for less."""
    wider = [replace(search, wish=wish, near=near) for wish, near in _ever_wider(search.wish)]
    return [each for index, each in enumerate(wider) if each not in wider[:index]]


def _ever_wider(wish: Wish) -> Iterator[tuple[Wish, tuple[Hours, ...]]]:
    own_hours = (each.hours for each in (*wish.days, *wish.weekdays) if each.hours)
    hours = (*wish.hours, *own_hours)
    is_one_day = bool(wish.days) and all(each.is_one_day for each in wish.days)
    is_earlier = wish.before != dt.datetime.max
    yield wish, (Hours.at(wish.before.time()),) if is_earlier and is_one_day else ()
    if is_one_day and any(each.is_exact for each in hours):  # 15:30 is nearer than tomorrow.
        yield wish.any_hour(), hours
    any_day = replace(wish, days=()) if is_earlier else wish.from_its_day_on()
    yield any_day, ()
    no_end = replace(any_day, last_day=dt.date.max, before=dt.datetime.max)
    yield no_end, ()
    yield wish.any_hour(), hours
    yield no_end.any_hour(), hours
    yield replace(no_end, weekdays=()), ()
    yield Wish(first_day=wish.first_day, since=no_end.since), hours
    yield Wish(), hours

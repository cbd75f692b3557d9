"""What to search for next when nothing suits a wish: the least that a caller could give up.

A day that was merely named goes first. What the caller said they cannot do goes last.
"""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace

from decroche.agenda.availability import Search
from decroche.language.hours import Hours
from decroche.language.wish import NO_END, Wish
from decroche.records.clinic import Practitioner

_Attempt = tuple[Wish, tuple[Hours, ...]]


def ever_wider(search: Search, usual: Practitioner | None) -> list[Search]:
    """The search itself, then each that asks for less.

    The `usual` practitioner is worth another day, but not a time when the caller cannot come.
    """
    searches = [
        replace(search, wish=wish, near=near, practitioner=practitioner)
        for attempts in _concessions(search.wish)
        for practitioner in (usual or search.practitioner, search.practitioner)
        for wish, near in attempts
    ]
    if search.practitioner:
        searches += ever_wider(replace(search, practitioner=None), None)
    return [each for index, each in enumerate(searches) if each not in searches[:index]]


def _concessions(wish: Wish) -> Iterator[list[_Attempt]]:
    """Each attempt is a wish, and the hours to stay near if it has given them up."""
    own_hours = (each.hours for each in (*wish.days, *wish.weekdays) if each.hours)
    hours = (*wish.hours, *own_hours)
    is_one_day = wish.names_single_days
    is_earlier = wish.before != NO_END
    stays_near = is_earlier and is_one_day and not wish.latest_first
    as_asked = wish, (Hours.at(wish.before.time()),) if stays_near else ()
    any_day = replace(wish, days=()) if is_earlier else wish.from_its_day_on()
    if is_one_day and any(each.is_exact for each in hours):  # 15:30 is nearer than tomorrow.
        yield [as_asked, (wish.any_hour(), hours), (any_day, ())]
    else:
        yield [as_asked, (any_day, ())]
    no_end = replace(any_day, last_day=dt.date.max, before=NO_END)
    yield [(no_end, ())]
    yield [(wish.any_hour(), hours), (no_end.any_hour(), hours)]
    yield [(replace(no_end, weekdays=()), ())]
    yield [(Wish(first_day=wish.first_day, since=no_end.since), hours), (Wish(), hours)]

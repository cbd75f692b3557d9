"""The day that a caller asks for, out of a whole sentence. Models get weekdays wrong."""

from collections.abc import Sequence
from datetime import date

from decroche.language._vocabulary import days as vocabulary
from decroche.language._wishes import Wish, find_wishes, first_from
from decroche.language.lang import Lang
from decroche.language.mentions import Mention, gaps
from decroche.language.numbers import with_digits
from decroche.language.periods import DAY, Period, monday_of
from decroche.language.preferences import refused, wanted

_Wishes = Sequence[Mention[Wish]]


def parse_day(text: str, *, lang: Lang, today: date) -> date | None:
    """Return the first day that the caller would accept, or None if no real day is named.

    A day that is plainly past ("hier", or a date with its year) is returned as it is.
    """
    text = _without_slips(with_digits(text, lang), lang)
    wishes = find_wishes(text, lang, today)
    lead_ins = dict(zip(wishes, gaps(text, wishes), strict=False))
    unwanted = refused(text, wishes, lang)
    absence_end = _end_of_absence(unwanted, lead_ins, lang)
    requests = _requests(_wanted_with_frames(text, wishes, lang), lead_ins, lang)
    if requests:
        bounded = [_bounded(wish, lead_ins[wish], lang, today) for wish in requests]
        first = _first_day(bounded, today)
        is_a_week = all(wish.period and wish.period.size == "week" for wish in bounded)
        return _first_not_refused(first, unwanted) if first and is_a_week else first
    return absence_end or (today if vocabulary.AS_SOON_AS_POSSIBLE[lang].search(text) else None)


def _without_slips(text: str, lang: Lang) -> str:
    for slip, meant in vocabulary.SLIPS[lang]:
        text = slip.sub(meant, text)
    return text


def _wanted_with_frames(text: str, wishes: _Wishes, lang: Lang) -> _Wishes:
    """A correction spares the week around it: "la semaine prochaine, mardi, non, jeudi"."""
    kept, unwanted = wanted(text, wishes, lang), refused(text, wishes, lang)
    values = [wish.value for wish in kept]
    if any(_is_frame(value, values) for value in values):
        return kept
    frames = [
        wish
        for wish, after in zip(wishes, gaps(text, wishes)[1:], strict=True)
        if _is_frame(wish.value, values)
        and wish not in unwanted
        and not vocabulary.RETRACTION[lang].search(after)
    ]
    return [*frames[-1:], *kept]


def _end_of_absence(
    unwanted: _Wishes, lead_ins: dict[Mention[Wish], str], lang: Lang
) -> date | None:
    """Return the day after "pas cette semaine" or "je suis absent jusqu'au 15"."""
    ends = [
        period.following
        for wish in unwanted
        if (period := wish.value.period)
        and (period.size != "day" or vocabulary.UNTIL[lang].search(lead_ins[wish]))
    ]
    return max(ends, default=None)


def _first_not_refused(first: date, unwanted: _Wishes) -> date:
    """Step over the Monday of "la semaine prochaine, sauf lundi"."""
    dates = [wish.value.spoken for wish in unwanted if wish.value.spoken]
    week = (first + days * DAY for days in range(7))
    return next((day for day in week if not any(said.fits(day) for said in dates)), first)


def _requests(wishes: _Wishes, lead_ins: dict[Mention[Wish], str], lang: Lang) -> _Wishes:
    """Leave out the day of an injury, and that of the appointment to be moved."""
    wishes = [wish for wish in wishes if not vocabulary.BACKGROUND[lang].search(lead_ins[wish])]
    is_move = (
        len(wishes) > 1
        and vocabulary.EXISTING[lang].search(lead_ins[wishes[0]])
        and not vocabulary.ALTERNATIVE[lang].search(lead_ins[wishes[1]])
    )
    return wishes[1:] if is_move else wishes


def _bounded(wish: Mention[Wish], lead_in: str, lang: Lang, today: date) -> Wish:
    """Open up "à partir du 4" towards the future, and "avant vendredi" back to today."""
    period, spoken = wish.value.period, wish.value.spoken
    if period and vocabulary.FROM[lang].search(lead_in):
        is_fixed_day = period.size == "day" and (spoken is None or spoken.month is not None)
        return Wish(Period(period.first, "open"), spoken) if is_fixed_day else wish.value
    if period and _is_deadline(lead_in, lang):
        return Wish(Period(today, "open"))
    return wish.value


def _is_deadline(lead_in: str, lang: Lang) -> bool:
    """Tell "before the 20th" from "two days before the 20th", which names one day."""
    shifts = [vocabulary.COUNTED_FROM[lang], *vocabulary.NEXT_TO[lang]]
    is_shifted = any(shift.search(lead_in) for shift in shifts)
    return not is_shifted and bool(vocabulary.BY[lang].search(lead_in))


def _first_day(wishes: Sequence[Wish], today: date) -> date | None:
    """Return the earliest wish, once wide ones ("next week") have framed the narrow."""
    days = [_within(wish, wishes, today) for wish in wishes if not _is_frame(wish, wishes)]
    real = [day for day in days if day]
    return min([day for day in real if day >= today] or real, default=None)


def _frames(outer: Wish, inner: Wish) -> bool:
    """Tell whether `inner` only narrows `outer`, rather than being an alternative to it."""
    if outer is inner or outer.period is None or outer.period.size == "day" or not inner.spoken:
        return False
    return inner.spoken.month is None or outer.spoken is None


def _is_frame(wish: Wish, wishes: Sequence[Wish]) -> bool:
    return any(_frames(wish, other) for other in wishes)


def _within(wish: Wish, wishes: Sequence[Wish], today: date) -> date | None:
    frames = [other.period for other in wishes if other.period and _frames(other, wish)]
    if not frames or not wish.spoken:
        return wish.period.first if wish.period else None
    starts = (monday_of(frame.first) if frame.size == "week" else frame.first for frame in frames)
    return first_from(max(today, *starts), wish.spoken)

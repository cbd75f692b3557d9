"""The slots on the table, and what "le deuxième", "9 h 30" or "plus tard" says about them."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from decroche.language.days import parse_day
from decroche.language.numbers import with_digits
from decroche.language.times import parse_time
from decroche_offline.dialogue.booking.wish import Wish
from decroche_offline.dialogue.clinic import Clinic, Practitioner
from decroche_offline.dialogue.cues import WEEKDAY
from decroche_offline.dialogue.utterance import Cue, Utterance

_OTHER_DAY = Cue(
    fr="autres? (jours?|dates?)|(pas|que) ce jour|plus tard dans (la semaine|le mois)"
    f"|(pas|sauf) (le |ce )?({WEEKDAY.fr}|aujourd hui|demain)",
    en="(another|other|different|later) (days?|dates?)|not that day|later (in the|that) week"
    f"|(not|except|can t (do|make))( on)? ({WEEKDAY.en}|today|tomorrow)",
)
_LATER = Cue(
    fr="(?<!le )(?<!pas )plus tard|(avez|auriez) pas plus tard|trop tot"
    "|apres ca|autres? (horaires|heures|creneaux)",
    en="(?<!no )(?<!not )later|too early|after that|other (times|slots)",
)
_EARLIER = Cue(
    # Recognisers write "plus tôt" for "plutôt", so what follows has to fit.
    fr="(?<!le )(plus tot|plutot)(?= (que|si|dans|s il|c est|ce serait|ca|merci)|$)|trop tard"
    "|trop loin|avant$",
    en="earlier|sooner|too late|too far|before that",
)
NONE_SUITS = Cue(
    fr="^non?( non?| merci| plus)*$|^(toujours )?pas( mieux| non plus)?$"
    "|aucune?(?! (probleme|souci|preference|importance))"
    "|autre chose|rien d autre|impossible"
    "|(va|vont|conviennent|convient|arrange|peux|pourrai|suis) pas",
    en="none|neither|(anything|something) else|(doesn|don|won) t (work|suit)|no good|busy"
    "|can t (do|make)|not (free|available)|^(still )?no( no| thanks| thank you)?$",
)
_NOT_AN_HOUR = Cue(r"une?|(pas|sauf) \w+|\w+ ans", r"one|(not|except) \w+|\w+ years")
_PARTS = {"morning": range(12), "afternoon": range(12, 18), "evening": range(17, 24)}
_A_LITTLE = timedelta(minutes=15)
_A_WHILE = timedelta(hours=2)
_EARLY_IN_THE_DAY = time(9)


@dataclass(frozen=True)
class Slot:
    id: str
    start: datetime
    practitioner: Practitioner | None

    @property
    def day(self) -> date:
        return self.start.date()

    def fits(self, wish: Wish) -> bool:
        return (
            wish.day in (None, self.day)
            and wish.at in (None, self.start.time())
            and wish.practitioner in (None, self.practitioner and self.practitioner.id)
            and (wish.is_exact or self.start.hour in _PARTS.get(wish.part or "", range(24)))
        )


def read_slot(slot_id: str, when: str, clinic: Clinic) -> Slot:
    """Tools word a slot for speech only, so its day and time are read back from the words."""
    day = parse_day(when, lang=clinic.language, today=clinic.today) or clinic.today
    at = parse_time(when, lang=clinic.language) or time()
    named = [each for each in clinic.practitioners if each.name in when]
    practitioner = max(named, key=lambda each: len(each.name), default=None)
    return Slot(slot_id, datetime.combine(day, at), practitioner)


def at_the_bare_hour(heard: Utterance, offer: tuple[Slot, ...]) -> Slot | None:
    """In "is 11 free?", only the offer says that the number is an hour."""
    numbers = re.findall(r"\d+", with_digits(heard.without(_NOT_AN_HOUR).text, heard.lang))
    if len(numbers) != 1:
        return None
    hours = (int(numbers[0]), int(numbers[0]) + 12)
    return next((slot for slot in offer if slot.start.hour in hours), None)


def shifted_wish(heard: Utterance, wish: Wish, refused: tuple[Slot, ...]) -> Wish | None:
    """What to search for if the caller wants another day, or later, or earlier."""
    if heard.has(_OTHER_DAY):
        return after_the_day_of(refused[0], wish)
    if heard.has(_LATER):
        return _from(_last_refused(heard, refused) + _A_LITTLE, wish)
    return _earlier_than(refused[0], wish) if heard.has(_EARLIER) else None


def after_the_day_of(slot: Slot, wish: Wish) -> Wish:
    return replace(wish, day=slot.day + timedelta(days=1), is_exact=False)


def _last_refused(heard: Utterance, refused: tuple[Slot, ...]) -> datetime:
    """The last time offered that day, unless one is named: "8 h 30, c'est trop tôt"."""
    day = refused[0].day
    if named := parse_time(heard.around(_LATER)[0].text, lang=heard.lang):
        return datetime.combine(day, named)
    return max(slot.start for slot in refused if slot.day == day)


def _earlier_than(slot: Slot, wish: Wish) -> Wish:
    """Earlier that day while there may be room, and then on an earlier day."""
    earlier = slot.start - _A_WHILE
    was_tried = wish.at is not None and wish.at <= earlier.time()
    if slot.start.time() > _EARLY_IN_THE_DAY and not was_tried:
        return _from(earlier, wish)
    return Wish(part=wish.part, practitioner=wish.practitioner)


def _from(start: datetime, wish: Wish) -> Wish:
    return Wish(start.date(), at=start.time(), practitioner=wish.practitioner)

"""The slot to book, reached by turns: a wish, an offer, then a pick or another wish.

This is where "le deuxième", "9 h 30" and "plus tard" are read against the slots on offer.
"""

import re
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta

from decroche.language.days import parse_day
from decroche.language.numbers import with_digits
from decroche.language.times import parse_time
from decroche_offline.dialogue.clinic import Clinic, Practitioner
from decroche_offline.dialogue.cues import INDIFFERENT, NO, SECOND_THOUGHT, WEEKDAY, YES
from decroche_offline.dialogue.details.wish import Refusals, Wish, read_wish, without_refusals
from decroche_offline.dialogue.mentions import pick_by_rank
from decroche_offline.dialogue.prompter import Topic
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

_SLOT_TOPICS = (Topic.SLOT, Topic.READ_BACK, Topic.CHANGE)
_SHORT_ANSWER = 2
_SAME_TIME = Cue("meme (heure|horaire)", "same time")
_SAME_DAY = Cue("meme jour", "same day")
ANY_PRACTITIONER = Cue(
    fr="n importe (qui|quel (praticien|kine))|peu importe (avec )?(qui|le (praticien|kine))",
    en="anyone(?! but)|anybody|whoever|any (practitioner|doctor|physio)|(mind|care|matter) who",
)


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


@dataclass
class Schedule:
    wish: Wish = field(default_factory=Wish)
    was_day_raised: bool = False
    """The day is asked for once at most: an offer gets further than a second question."""
    offer: tuple[Slot, ...] = ()
    slot: Slot | None = None
    booked_before: Slot | None = None
    """What "the same time" refers to: a booking made in this call, or the one being moved."""
    refusals: Refusals = field(default_factory=Refusals)
    takes_anyone: bool = False
    """Said outright. Otherwise a known patient is offered their usual practitioner."""

    @property
    def can_search(self) -> bool:
        return self.was_day_raised or self.wish.says_when or bool(self.refusals.weekdays)

    def take(self, heard: Utterance, topic: Topic, clinic: Clinic) -> None:
        self.refusals = self.refusals.amended(heard)
        self.takes_anyone |= heard.has(ANY_PRACTITIONER)
        said = read_wish(without_refusals(heard), clinic, self._day_in_view)
        said = self._with_what_stays(said, heard)
        is_about_slots = topic in _SLOT_TOPICS or heard.has(SECOND_THOUGHT)
        if is_about_slots and (ranked := self._ranked(heard, said, clinic.today)):
            self.slot = ranked
        elif is_about_slots and (instead := self._instead(heard, said, topic)):
            self.look_for(instead)
        elif said != Wish():
            self._follow(said)
        elif topic is Topic.SLOT and (hinted := at_the_bare_hour(heard, self.offer)):
            self.slot = hinted
        else:
            self._take_indifference(heard, topic)
        if self._in_view and all(self.refusals.cover(slot.day) for slot in self._in_view):
            self.look_past(self._in_view[-1])

    def prepare_search(self) -> None:
        self.was_day_raised = True
        if self.wish.day:
            self.wish = replace(self.wish, day=self.refusals.first_day_from(self.wish.day))

    def receive(self, offer: tuple[Slot, ...]) -> None:
        """A caller who named the very day and time has already chosen."""
        self.offer = offer
        if self.wish.is_exact and self.wish.day:
            self.slot = next((slot for slot in offer if slot.fits(self.wish)), None)

    def look_for(self, wish: Wish) -> None:
        self.wish, self.offer, self.slot = wish, (), None

    def look_past(self, slot: Slot) -> None:
        self.look_for(_after_the_day_of(slot, self.wish))

    def look_again(self) -> None:
        """Search the same day afresh, and leave the choice to the caller."""
        self.look_for(replace(self.wish, day=self._day_in_view, is_exact=False))

    @property
    def _in_view(self) -> tuple[Slot, ...]:
        return (self.slot,) if self.slot else self.offer

    @property
    def _day_in_view(self) -> date | None:
        return self._in_view[0].day if self._in_view else self.wish.day

    def _with_what_stays(self, said: Wish, heard: Utterance) -> Wish:
        model = self.slot or self.booked_before
        if model and heard.has(_SAME_TIME):
            said = replace(said, at=model.start.time(), is_exact=True)
        return replace(said, day=model.day) if model and heard.has(_SAME_DAY) else said

    def _ranked(self, heard: Utterance, said: Wish, today: date) -> Slot | None:
        # "The earliest" and "le 2" read as days too, but here they are ranks.
        is_only_a_rank = said == Wish(today) or len(heard.words) <= _SHORT_ANSWER
        return pick_by_rank(
            heard, [slot for slot in self.offer if is_only_a_rank or slot.fits(said)]
        )

    def _instead(self, heard: Utterance, said: Wish, topic: Topic) -> Wish | None:
        """In "lundi, mais plus tard", the day names what is refused as much as what is wanted."""
        refused = tuple(slot for slot in self._in_view if slot.fits(said))
        if not refused:
            return None
        if not any(self.refusals.cover(slot.day) for slot in refused):
            heard = without_refusals(heard)  # "Pas lundi" says nothing against a Thursday.
        if shifted := shifted_wish(heard, self.wish, refused):
            return shifted
        # Elsewhere, "ça ne va pas" could be about any detail.
        refuses_all = heard.has(NONE_SUITS) and (topic is Topic.SLOT or heard.has(WEEKDAY))
        return _after_the_day_of(refused[-1], self.wish) if refuses_all else None

    def _follow(self, said: Wish) -> None:
        if self.slot and self.slot.fits(said):
            return
        fitting = [slot for slot in self.offer if slot.fits(said)]
        if fitting and (said.is_exact or (len(fitting) == 1 and not said.at)):
            self.slot = fitting[0]
        else:
            self.look_for(replace(self.wish, day=self._day_in_view).amended(said))

    def _take_indifference(self, heard: Utterance, topic: Topic) -> None:
        takes_the_only = len(self.offer) == 1 and heard.has(YES) and not heard.has(NO)
        if topic is Topic.SLOT and self.offer and (takes_the_only or heard.has(INDIFFERENT)):
            self.slot = self.offer[0]
        elif self.wish.practitioner and heard.has(ANY_PRACTITIONER):
            self.look_for(replace(self.wish, practitioner=None))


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
        return _after_the_day_of(refused[0], wish)
    if heard.has(_LATER):
        return _from(_last_refused(heard, refused) + _A_LITTLE, wish)
    return _earlier_than(refused[0], wish) if heard.has(_EARLIER) else None


def _after_the_day_of(slot: Slot, wish: Wish) -> Wish:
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

"""The slot to book, reached by turns: a wish, an offer, then a pick or another wish."""

from dataclasses import dataclass, field, replace
from datetime import date

from decroche_offline.dialogue.booking.offer import (
    NONE_SUITS,
    Slot,
    after_the_day_of,
    at_the_bare_hour,
    shifted_wish,
)
from decroche_offline.dialogue.booking.refusals import Refusals, without_refusals
from decroche_offline.dialogue.booking.wish import Wish, read_wish
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import INDIFFERENT, NO, SECOND_THOUGHT, WEEKDAY, YES
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.mentions import pick_by_rank
from decroche_offline.dialogue.utterance import Cue, Utterance

_SLOT_TOPICS = (Topic.SLOT, Topic.READ_BACK, Topic.CHANGE)
_SHORT_ANSWER = 2
_SAME_TIME = Cue("meme (heure|horaire)", "same time")
_SAME_DAY = Cue("meme jour", "same day")
ANY_PRACTITIONER = Cue(
    fr="n importe (qui|quel (praticien|kine))|peu importe (avec )?(qui|le (praticien|kine))",
    en="anyone(?! but)|anybody|whoever|any (practitioner|doctor|physio)|(mind|care|matter) who",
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
        self.look_for(after_the_day_of(slot, self.wish))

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
        return after_the_day_of(refused[-1], self.wish) if refuses_all else None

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

"""Which appointment the caller means: one just spoken of, or one of an identified patient's."""

from dataclasses import replace

from decroche_offline.dialogue.appointments import sentences
from decroche_offline.dialogue.booking.offer import at_the_bare_hour, read_slot
from decroche_offline.dialogue.booking.visit import Visit
from decroche_offline.dialogue.booking.wish import Wish, read_wish
from decroche_offline.dialogue.caller import Appointment
from decroche_offline.dialogue.change import Change
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import APPOINTMENT, MONTH, NO, YES, weekday_numbers
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.identity import Identity
from decroche_offline.dialogue.mentions import pick_by_rank
from decroche_offline.dialogue.steps import UseTool
from decroche_offline.dialogue.task import Done, Outcome, Result, Stuck, Task
from decroche_offline.dialogue.utterance import Cue, Utterance

ALL_OF_THEM = Cue(
    fr="(tous|toutes) (les|mes|ses)|(les|mes) (deux|trois)|serie|^(tous|toutes|tout)$|tout annuler"
    "|annule[rz] tout"
    "|(les|mes|ses) (\\w+ )?(seances|rendez vous)|le reste|la totalite|l ensemble",
    en="all( of)? (them|my|the|his|her)|them all|both|series|whole|^all$|everything|the (rest|lot)"
    "|(my|his|her|the) (\\w+ )?(sessions|appointments)|course|every one",
)
ANOTHER_ONE = Cue(
    fr=f"l autre|(autre|ancien|ancienne|precedente?) ({APPOINTMENT.fr})|l ancien(ne)?"
    f"|pas (celui|celle) (la|ci)|pas (le bon|la bonne|ce|cette) ({APPOINTMENT.fr})|pas le bon$",
    en=f"(other|old|previous|original|wrong) (one|{APPOINTMENT.en})"
    f"|not (that|this|the right) (one|{APPOINTMENT.en})",
)
_THE_NEXT = Cue(
    fr=f"(le|la|mon|ma|son|sa) prochaine?( ({APPOINTMENT.fr})|$)|plus proche",
    en=f"next (one|{APPOINTMENT.en})|the next$|upcoming one",
)
_DATED = Cue(rf"{MONTH.fr}|\d+(?! ?h)", rf"{MONTH.en}|\d+(st|nd|rd|th)")
_CANNOT = Cue(
    fr=r"(?<=[a-z] )(?<!non )(?<!mais )(pas|plus)(?! t(ard|ot))",
    en="(can|won|don|doesn) t|cannot|unable|not able|no longer",
)
ONE_OF = Cue("une? (de|des)", "one of")
THE_SERIES = Cue("serie|seances", "series|course|sessions")
_A_LATER_ONE = Cue(
    r"\w+ieme|seconde?|derniere?|suivante?", "second|third|(four|fif|six)th|last|final|one after"
)
_NONE = Cue("aucun|ni l un", "none|neither")


def read_appointments(result: Result, clinic: Clinic) -> tuple[Appointment, ...]:
    return tuple(
        Appointment(it["id"], read_slot("", it["when"], clinic), it["visit"], bool(it["in_series"]))
        for it in result["appointments"]
    )


class Finder(Task):
    """Fills in `chosen` for the task that it serves."""

    def __init__(self, parent: Change, hint: Utterance, in_view: tuple[Appointment, ...]) -> None:
        super().__init__(parent.clinic, parent.floor, parent.caller)
        self.patient = parent.patient
        self.chosen: tuple[Appointment, ...] = ()
        self._takes_several = parent.action == "cancel"
        self._hint = hint
        # A series that was just booked is in view by its first session alone.
        is_out_of_view = len(in_view) == 1 and in_view[0].is_in_series and hint.has(_A_LATER_ONE)
        self._listed = () if hint.has(ANOTHER_ONE) or is_out_of_view else in_view
        self._passed_over = in_view if hint.has(ANOTHER_ONE) and len(in_view) == 1 else ()
        self._words = ""
        self._has_more = False
        self._days_tried: set[str] = set()

    def advance(self) -> Outcome:
        if chosen := self._meant():
            self.chosen = self.caller.in_view = chosen
            return Done()
        if not self.patient.id:
            return Identity(self)
        if not self._words:
            return UseTool("find_appointments", {"patient_id": self.patient.id})
        if not self._listed:
            return Stuck(sentences.NO_OTHER.worded(self.floor.lang))
        return self._look_further() or self._ask_which()

    def take_details(self, heard: Utterance) -> Outcome:
        slots = tuple(each.slot for each in self._listed)
        if not self._wish(heard).says_when and (slot := at_the_bare_hour(heard, slots)):
            self._listed, self._hint = (self._listed[slots.index(slot)],), heard.part(0, 0)
            return self.advance()
        if self._wish(heard) == Wish() and not self._fitting(heard, is_an_answer=True):
            return None
        self._hint = heard
        return self.advance()

    def take_answer(self, heard: Utterance) -> Outcome:
        if heard.has(NO) or heard.has(_NONE):
            return Stuck(sentences.NO_OTHER.worded(heard.lang))
        if heard.has(YES) and len(self._listed) == 1:
            self._hint = heard.part(0, 0)
            return self.advance()
        return None

    def resume(self, result: Result) -> Outcome:
        match result.get("status"):
            case "ok":
                found = read_appointments(result, self.clinic)
                passed_over = [each.slot.start for each in self._passed_over]
                self._listed = tuple(it for it in found if it.slot.start not in passed_over)
                self._words, self._has_more = result["say"], self._has_more or bool(result["more"])
                return self.advance()
            case "no_appointments" | "past_day" | "too_far" | "unclear_day" if self._listed:
                return self._ask_which()
        return super().resume(result)

    def has_another_at(self, heard: Utterance) -> bool:
        """Whether these words give the day of one of the appointments that were not chosen."""
        wish = self._wish(heard)
        return bool(wish.day) and any(
            e.slot.fits(wish) for e in self._listed if e not in self.chosen
        )

    def _meant(self) -> tuple[Appointment, ...]:
        fitting = self._fitting(self._hint, is_an_answer=self.floor.topic is Topic.APPOINTMENT)
        if fitting or self._wish(self._hint) != Wish():
            return fitting
        return self._listed if len(self._listed) == 1 else ()

    def _fitting(self, heard: Utterance, *, is_an_answer: bool) -> tuple[Appointment, ...]:
        """The one that these words single out, or all those that they plainly ask for."""
        fitting = self._on_the_day(heard) if self._wish(heard) != Wish() else self._listed
        fitting = self._of_the_kind(heard, fitting) or fitting
        if len(fitting) == 1 and (fitting != self._listed or self._wish(heard) != Wish()):
            return fitting
        series = tuple(each for each in fitting if each.is_in_series)
        if self._takes_several and heard.has(ALL_OF_THEM) and not heard.has(ONE_OF):
            return series if series and heard.has(THE_SERIES) else fitting
        if series and heard.has(THE_SERIES) and not heard.has(ONE_OF):
            return series[:1]  # The others follow it.
        if heard.has(_THE_NEXT):
            return fitting[:1]
        may_be_a_rank = (is_an_answer or not self._words) and not self._wish(heard).says_when
        ranked = pick_by_rank(heard, fitting) if may_be_a_rank else None
        return (ranked,) if ranked else ()

    def _on_the_day(self, heard: Utterance) -> tuple[Appointment, ...]:
        """Failing the coming Tuesday, "mardi" is any Tuesday."""
        wish = self._wish(heard)
        days = [] if heard.has(_DATED) else weekday_numbers(heard)
        that_day = [each for each in self._listed if wish.day in (None, each.slot.day)]
        that_day = that_day or [each for each in self._listed if each.slot.day.weekday() in days]
        fitting = [each for each in that_day if each.slot.fits(replace(wish, day=None))]
        # The time may be misremembered, and the read-back will give the right one.
        return tuple(fitting or (that_day if wish.day else ()))

    def _of_the_kind(
        self, heard: Utterance, appointments: tuple[Appointment, ...]
    ) -> tuple[Appointment, ...]:
        visit = Visit(self.clinic.visit_types)
        visit.take(heard, Topic.NEED, self.clinic)
        return tuple(
            each for each in appointments if visit.chosen and each.visit == visit.chosen.name
        )

    def _wish(self, heard: Utterance) -> Wish:
        """The day on which the caller cannot come is the very one that we want."""
        return read_wish(heard.without(_THE_NEXT).without(_CANNOT), self.clinic, None)

    def _look_further(self) -> Outcome:
        """Only the first few are listed, and the caller may mean a later one."""
        day = self._wish(self._hint).day
        if not self._has_more or not day or day.isoformat() in self._days_tried:
            return None
        self._days_tried.add(day.isoformat())
        return UseTool("find_appointments", {"patient_id": self.patient.id, "day": day.isoformat()})

    def _ask_which(self) -> Outcome:
        question = sentences.THAT_ONE if len(self._listed) == 1 else sentences.WHICH
        return self.floor.ask(question, appointments=self._words)

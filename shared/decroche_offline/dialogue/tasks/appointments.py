"""Appointments that exist: which one the caller means, looking it up, and cancelling it."""

from dataclasses import replace

from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.caller import Appointment, Caller, beside_the_patient
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import APPOINTMENT, GIVE_UP, MONTH, NO, YES, weekday_numbers
from decroche_offline.dialogue.details.schedule import Slot, at_the_bare_hour, read_slot
from decroche_offline.dialogue.details.visit import Visit
from decroche_offline.dialogue.details.wish import Wish, read_wish
from decroche_offline.dialogue.mentions import pick_by_rank
from decroche_offline.dialogue.prompter import Prompter, Topic, UseTool, statement
from decroche_offline.dialogue.requests import CANCEL_VERB, find_requests
from decroche_offline.dialogue.tasks.identity import Identity
from decroche_offline.dialogue.tasks.search import is_plain_no
from decroche_offline.dialogue.tasks.task import Change, Done, Outcome, Result, Stuck, Task
from decroche_offline.dialogue.utterance import Cue, Utterance

_ALL_OF_THEM = Cue(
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
_ONE_OF = Cue("une? (de|des)", "one of")
_THE_SERIES = Cue("serie|seances", "series|course|sessions")
_A_LATER_ONE = Cue(
    r"\w+ieme|seconde?|derniere?|suivante?", "second|third|(four|fif|six)th|last|final|one after"
)
_NONE = Cue("aucun|ni l un", "none|neither")

_ONLY_THIS_ONE = Cue(
    fr="seulement|juste|uniquement|seule?|que (celle|celui|cette|la)|pas (toute )?la serie"
    "|pas toutes|(garde|conserve)\\w* (les autres|le reste)|pas les suivante?s",
    en="only|just (the|this|that|one)|single|not (the whole|the series|all|the (rest|following))"
    "|keep the (others|rest)",
)
AND_THOSE_AFTER = Cue(
    fr="(et )?(toutes )?(les (seances )?suivante?s|celles d apres|celles qui suivent|le reste"
    "|la suite)",
    en="(and )?(all )?(the (rest|following (ones|sessions)|following$|later ones)"
    "|(those|the ones) after( it| that)?)|onwards?|from (then|there) on",
)
_STARTING_FROM = Cue(
    "(seances|serie|tout|toutes) (\\w+ )?a (partir|compter) d[eu]",
    "(sessions|series|everything) (from|starting)",
)
_THIS_SESSION = Cue("cette seance|celle (ci|la)", "(this|that) (one|session)")

_THIS_ONE = Cue("cette|celle|celui|une|la seance", "this|that|one|the session")


def _read_appointments(result: Result, clinic: Clinic) -> tuple[Appointment, ...]:
    return tuple(
        Appointment(it.id, read_slot("", it.when, clinic), it.visit, it.in_series)
        for it in result.appointments
    )


class _Finder(Task):
    """Fills in `chosen` for the task that it serves."""

    def __init__(self, parent: Change, hint: Utterance, in_view: tuple[Appointment, ...]) -> None:
        super().__init__(parent.clinic, parent.prompter, parent.caller)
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
            return Stuck(sentences.NO_OTHER.worded(self.prompter.lang))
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
        match result.status:
            case "ok":
                found = _read_appointments(result, self.clinic)
                passed_over = [each.slot.start for each in self._passed_over]
                self._listed = tuple(it for it in found if it.slot.start not in passed_over)
                self._words, self._has_more = result.say, self._has_more or bool(result.more)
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
        fitting = self._fitting(self._hint, is_an_answer=self.prompter.topic is Topic.APPOINTMENT)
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
        if self._takes_several and heard.has(_ALL_OF_THEM) and not heard.has(_ONE_OF):
            return series if series and heard.has(_THE_SERIES) else fitting
        if series and heard.has(_THE_SERIES) and not heard.has(_ONE_OF):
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
        return self.prompter.ask(question, appointments=self._words)


def _scope_in(heard: Utterance, whole: Cue = _ALL_OF_THEM) -> str:
    """The tools' name for it, or "" if the caller did not say."""
    if heard.has(_ONLY_THIS_ONE):
        return "one"
    if heard.has(AND_THOSE_AFTER) or heard.has(_STARTING_FROM):
        return "following"
    return "series" if heard.has(whole) else ""


def scope_of_move(heard: Utterance) -> str:
    """In a move, "only" and "all" are more often about the times that would suit."""
    is_about_sessions = heard.has(_THE_SERIES) or heard.has(AND_THOSE_AFTER)
    if heard.has(_ONE_OF) or not (is_about_sessions or heard.has(_THIS_SESSION)):
        return ""
    return _scope_in(heard, _THE_SERIES)


class ChangeOfAppointment(Change):
    finder: _Finder
    scope = ""

    def __init__(self, clinic: Clinic, prompter: Prompter, caller: Caller) -> None:
        super().__init__(clinic, prompter, caller)
        # A request that waits for its turn is not about what gets booked meanwhile.
        self._in_view_when_asked = caller.in_view

    @property
    def appointment(self) -> Appointment | None:
        return next(iter(self.finder.chosen), None)

    def subject(self) -> dict[str, str]:
        scope = {"scope": self.scope} if self.scope else {}
        return {"appointment_id": self.appointment.id if self.appointment else ""} | scope

    def look_for(self, heard: Utterance, hint: Utterance) -> None:
        """`hint` is the part of the request that tells the appointment apart."""
        caller = self.caller
        known = caller.known_patient(heard, self.clinic)
        self.patient = caller.patient_meant(heard, self.clinic)
        is_still_in_view = caller.in_view == self._in_view_when_asked
        is_theirs = known is not None and known is caller.patients[-1]
        self.finder = _Finder(self, hint, caller.in_view if is_theirs and is_still_in_view else ())

    def look_for_another(self, hint: Utterance) -> Outcome:
        self.finder, self.proposal = _Finder(self, hint, self.finder.chosen[:1]), None
        return self.finder

    def resume(self, result: Result) -> Outcome:
        match result.status:
            case "appointment_changed":
                self.caller.in_view = ()
            case "already_cancelled":
                return self.settle(result)
        return super().resume(result)

    def settle(self, result: Result, *in_view: Appointment) -> Done:
        self.caller.confirmation, self.caller.in_view = "", in_view
        return Done(result.say)


class LookUp(Task):
    _day = ""
    """Asked after only if the first few appointments end before it."""
    _was_day_tried = False

    def begin(self, heard: Utterance) -> None:
        super().begin(heard)
        self.patient = self.caller.patient_meant(heard, self.clinic)
        day = read_wish(beside_the_patient(heard, self.clinic), self.clinic, None).day
        self._day = day.isoformat() if day else ""

    def advance(self) -> Outcome:
        if not self.patient.id:
            return Identity(self)
        return UseTool("find_appointments", {"patient_id": self.patient.id})

    def resume(self, result: Result) -> Outcome:
        if result.status not in ("ok", "no_appointments"):
            return super().resume(result)
        listed = _read_appointments(result, self.clinic)
        is_further = result.more and self._day > listed[-1].slot.day.isoformat()
        if is_further and not self._was_day_tried:
            self._was_day_tried = True
            return UseTool("find_appointments", {"patient_id": self.patient.id, "day": self._day})
        self.caller.patients.append(self.patient)
        self.caller.confirmation, self.caller.in_view = "", listed
        return Done(result.say)


class Cancel(ChangeOfAppointment):
    action = "cancel"
    tool = "propose_cancel"

    @property
    def slot(self) -> Slot | None:
        return self.appointment.slot if self.appointment else None

    def details(self) -> dict[str, str]:
        return self.subject()

    def begin(self, heard: Utterance) -> None:
        super().begin(heard)
        self.look_for(heard, beside_the_patient(heard, self.clinic))
        self.scope = _scope_in(heard)

    def advance(self) -> Outcome:
        if not self.appointment:
            return self.finder
        if len(self.finder.chosen) > 1:
            self.scope = self.scope or "series"
        return self.get_consent()

    def is_insisted_on(self, heard: Utterance) -> bool:
        return not heard.without(CANCEL_VERB).has(GIVE_UP)

    def take_details(self, heard: Utterance) -> Outcome:
        said = read_wish(heard, self.clinic, None)
        is_elsewhere = said != Wish() and self.slot is not None and not self.slot.fits(said)
        # "Quels sont mes rendez-vous ?" does not choose them all.
        is_a_look_up = any(each.kind == "look_up" for each in find_requests(heard))
        scope = "" if is_a_look_up else _scope_in(heard)
        if is_elsewhere or heard.has(ANOTHER_ONE):
            self.scope = scope
            return self.look_for_another(heard)
        if self.prompter.topic is Topic.SCOPE and (said.says_when or heard.has(_THIS_ONE)):
            scope = scope or "one"
        if scope in ("", self.scope):
            return None
        self.scope, self.finder.chosen = scope, self.finder.chosen[:1]
        return self.advance()

    def take_answer(self, heard: Utterance) -> Outcome:
        if self.prompter.topic is not Topic.READ_BACK:
            return None
        if is_plain_no(heard):
            return Done(self.dropped.worded(heard.lang))
        return self.read_back() if heard.has(YES) or heard.has(CANCEL_VERB) else None

    def resume(self, result: Result) -> Outcome:
        match result.status:
            case "which_sessions":
                return self.prompter.relay(result.say, sentences.SCOPE)
            case "cancelled":
                return self._go_on_to_the_others(result) or self.settle(result)
        return super().resume(result)

    def _go_on_to_the_others(self, result: Result) -> Outcome:
        """Each has its own read-back, but for the sessions that went with their series."""
        done, *others = self.finder.chosen
        took_the_series = done.is_in_series and self.scope in ("following", "series")
        left = tuple(each for each in others if not (took_the_series and each.is_in_series))
        if not left:
            return None
        self.finder.chosen = left
        self.prompter.remark(statement(result.say))
        return self.advance()

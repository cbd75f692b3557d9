"""Cancelling an appointment, several, or what is left of a series."""

from decroche_offline.dialogue.appointments import sentences
from decroche_offline.dialogue.appointments.existing import ChangeOfAppointment
from decroche_offline.dialogue.appointments.finder import ANOTHER_ONE
from decroche_offline.dialogue.appointments.scope import scope_in
from decroche_offline.dialogue.booking.objections import is_plain_no
from decroche_offline.dialogue.booking.offer import Slot
from decroche_offline.dialogue.booking.wish import Wish, read_wish
from decroche_offline.dialogue.caller import beside_the_patient
from decroche_offline.dialogue.cues import GIVE_UP, YES
from decroche_offline.dialogue.floor import Topic, statement
from decroche_offline.dialogue.request_cues import CANCEL_VERB
from decroche_offline.dialogue.requests import find_requests
from decroche_offline.dialogue.task import Done, Outcome, Result
from decroche_offline.dialogue.utterance import Cue, Utterance

_THIS_ONE = Cue("cette|celle|celui|une|la seance", "this|that|one|the session")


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
        self.scope = scope_in(heard)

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
        scope = "" if is_a_look_up else scope_in(heard)
        if is_elsewhere or heard.has(ANOTHER_ONE):
            self.scope = scope
            return self.look_for_another(heard)
        if self.floor.topic is Topic.SCOPE and (said.says_when or heard.has(_THIS_ONE)):
            scope = scope or "one"
        if scope in ("", self.scope):
            return None
        self.scope, self.finder.chosen = scope, self.finder.chosen[:1]
        return self.advance()

    def take_answer(self, heard: Utterance) -> Outcome:
        if self.floor.topic is not Topic.READ_BACK:
            return None
        if is_plain_no(heard):
            return Done(self.dropped.worded(heard.lang))
        return self.read_back() if heard.has(YES) or heard.has(CANCEL_VERB) else None

    def resume(self, result: Result) -> Outcome:
        match result.get("status"):
            case "which_sessions":
                return self.floor.relay(result.get("say", ""), sentences.SCOPE)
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
        self.floor.remark(statement(result.get("say", "")))
        return self.advance()

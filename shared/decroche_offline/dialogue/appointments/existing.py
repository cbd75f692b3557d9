"""What a move and a cancellation share: the appointment, and the way in which they end."""

from decroche_offline.dialogue.appointments.finder import Finder
from decroche_offline.dialogue.caller import Appointment, Caller
from decroche_offline.dialogue.change import Change
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.floor import Floor
from decroche_offline.dialogue.task import Done, Outcome, Result
from decroche_offline.dialogue.utterance import Utterance


class ChangeOfAppointment(Change):
    finder: Finder
    scope = ""

    def __init__(self, clinic: Clinic, floor: Floor, caller: Caller) -> None:
        super().__init__(clinic, floor, caller)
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
        self.finder = Finder(self, hint, caller.in_view if is_theirs and is_still_in_view else ())

    def look_for_another(self, hint: Utterance) -> Outcome:
        self.finder, self.proposal = Finder(self, hint, self.finder.chosen[:1]), None
        return self.finder

    def resume(self, result: Result) -> Outcome:
        match result.get("status"):
            case "appointment_changed":
                self.caller.in_view = ()
            case "already_cancelled":
                return self.settle(result)
        return super().resume(result)

    def settle(self, result: Result, *in_view: Appointment) -> Done:
        self.caller.confirmation, self.caller.in_view = "", in_view
        return Done(result.get("say", ""))

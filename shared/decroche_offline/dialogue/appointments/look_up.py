"""Telling an identified patient's appointments."""

from decroche_offline.dialogue.appointments.finder import read_appointments
from decroche_offline.dialogue.booking.wish import read_wish
from decroche_offline.dialogue.caller import beside_the_patient
from decroche_offline.dialogue.identity import Identity
from decroche_offline.dialogue.steps import UseTool
from decroche_offline.dialogue.task import Done, Outcome, Result, Task
from decroche_offline.dialogue.utterance import Utterance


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
        if result.get("status") not in ("ok", "no_appointments"):
            return super().resume(result)
        listed = read_appointments(result, self.clinic) if "appointments" in result else ()
        is_further = result.get("more") and self._day > listed[-1].slot.day.isoformat()
        if is_further and not self._was_day_tried:
            self._was_day_tried = True
            return UseTool("find_appointments", {"patient_id": self.patient.id, "day": self._day})
        self.caller.patients.append(self.patient)
        self.caller.confirmation, self.caller.in_view = "", listed
        return Done(result.get("say", ""))

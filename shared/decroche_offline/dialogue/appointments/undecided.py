"""A caller who cannot come, and has not said what to do about it."""

from decroche_offline.dialogue.appointments import sentences
from decroche_offline.dialogue.appointments.cancel import Cancel
from decroche_offline.dialogue.appointments.move import Move
from decroche_offline.dialogue.appointments.old_and_new import old_and_new
from decroche_offline.dialogue.booking.wish import read_wish
from decroche_offline.dialogue.caller import beside_the_patient
from decroche_offline.dialogue.cues import GIVE_UP
from decroche_offline.dialogue.mentions import pick_by_rank
from decroche_offline.dialogue.request_cues import CANCEL_VERB, MOVE_VERB
from decroche_offline.dialogue.task import Instead, Outcome, Task
from decroche_offline.dialogue.utterance import Cue, Utterance, one_after_another

_ANOTHER_TIME = Cue("autre|reprendre|plus tard", "another|different|later|new")
_NOT = Cue(f"pas (l |le |la )?({CANCEL_VERB.fr})", f"(not|n t|t) (to )?({CANCEL_VERB.en})")


class Undecided(Task):
    def advance(self) -> Outcome:
        heard = Utterance(self.request, self.floor.lang)
        _, new = old_and_new(beside_the_patient(heard, self.clinic))
        if read_wish(new, self.clinic, None).says_when:
            return self._become(Move, heard)
        return self.floor.ask(sentences.MOVE_OR_CANCEL)

    def is_insisted_on(self, heard: Utterance) -> bool:
        return not heard.without(CANCEL_VERB).has(GIVE_UP)

    def take_details(self, heard: Utterance) -> Outcome:
        whole = Utterance(one_after_another(self.request, heard.text), heard.lang)
        heard = heard.without(_NOT)
        if heard.has(CANCEL_VERB):
            return self._become(Cancel, whole)
        says_when = read_wish(heard, self.clinic, None).says_when
        if says_when or heard.has(MOVE_VERB) or heard.has(_ANOTHER_TIME):
            return self._become(Move, whole)
        kinds: list[type[Move | Cancel]] = [Move, Cancel]
        kind = pick_by_rank(heard, kinds)
        return self._become(kind, Utterance(self.request, heard.lang)) if kind else None

    def _become(self, kind: type[Move | Cancel], heard: Utterance) -> Instead:
        task = kind(self.clinic, self.floor, self.caller)
        task.begin(heard)
        return Instead(task)

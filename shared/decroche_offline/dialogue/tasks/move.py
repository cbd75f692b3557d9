"""Moving an appointment. The tools keep its visit type, and offer its practitioner first.

A request such as "move my appointment on Tuesday to Friday" is first parted into the appointment
and the new wish. The wish may also be a shift: "une heure plus tard", "back a week".
"""

import re
from copy import deepcopy
from dataclasses import replace
from datetime import date, time, timedelta

from decroche.language.numbers import with_digits
from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.caller import Caller, beside_the_patient
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import GIVE_UP, MONTH, NO, WEEKDAY
from decroche_offline.dialogue.details.schedule import (
    ANY_PRACTITIONER,
    Schedule,
    Slot,
    shifted_wish,
)
from decroche_offline.dialogue.details.wish import (
    FROM_TODAY,
    Wish,
    counts_from_a_day_in_view,
    read_time,
    read_wish,
)
from decroche_offline.dialogue.mentions import pick_by_rank
from decroche_offline.dialogue.prompter import Prompter, Topic, statement
from decroche_offline.dialogue.requests import CANCEL_VERB, EXISTING, MOVE_VERB
from decroche_offline.dialogue.tasks.appointments import (
    AND_THOSE_AFTER,
    ANOTHER_ONE,
    Cancel,
    ChangeOfAppointment,
    scope_of_move,
)
from decroche_offline.dialogue.tasks.search import OBJECTION, Search
from decroche_offline.dialogue.tasks.task import Instead, Outcome, Result, Task
from decroche_offline.dialogue.utterance import Cue, Utterance, one_after_another

_POSTPONES = Cue(r"report\w+|repouss\w+", "postpone|(push|put) (\\w+ ){0,4}back")
_THE_ONE_ON = Cue("celui|celle|rendez vous d[eu]|seance d[eu]", "one|appointment|session")
_BRINGS_FORWARD = Cue("avancer", "bring (\\w+ ){0,4}forward")

_ANOTHER_TIME = Cue("autre|reprendre|plus tard", "another|different|later|new")
_NOT = Cue(f"pas (l |le |la )?({CANCEL_VERB.fr})", f"(not|n t|t) (to )?({CANCEL_VERB.en})")

_DAY = Cue(
    fr=rf"{WEEKDAY.fr}|(apres )?demain|aujourd hui|semaine|lendemain|mois prochain|dans \w+ jours"
    rf"|(\d+|1er|premier) ({MONTH.fr})|(?<=[ue] )\d\d?(?! ?h| \d)|(autre|meme) (jour|date)",
    en=rf"{WEEKDAY.en}|tomorrow|today|week|next (month|day)|\d+(st|nd|rd|th)|(\d+ )?({MONTH.en})"
    "|(another|same) (day|date)",
)
_TIME = Cue(
    fr=r"(\w+ ){0,2}?(\d+ ?h\d*|heures?)|midi|matin(ee)?|apres midi|soir(ee)?|plus t(ard|ot)",
    en=r"\d+( \d\d)?( ?[ap]m)?|\w+ o clock|half past|morning|afternoon|evening|later|earlier|noon",
)
_SMALL_WORDS = Cue(
    fr="(le|la|l|un|une|ce|cet|cette|en|fin de|debut de)",
    en="(the|a|an|next|this|following|later|earlier|in|some ?time)",
)
_TO = Cue(
    fr=f"(a|au|pour|vers|en|sur)(?=( {_SMALL_WORDS.fr})* ({_DAY.fr}))",
    en=f"(to|for|until|till)(?=( {_SMALL_WORDS.en})* ({_DAY.en}|{_TIME.en}))",
)
_WISHES = Cue(
    fr="plutot|possible|prefere\\w*|(peux|pourrais|(?<!pas )(?<!plus )pouvoir) (je )?venir"
    "|(avez|auriez) vous"
    "|vous (avez|auriez)|(le|la) (mettre|faire)|un autre (jour|moment)|plus t(ard|ot)|meme jour"
    "|semaine (suivante|d apres)",
    en="rather|prefer|(different|another) (day|time|date)"
    "|(could|can) (i|we|you) (come|do|have|make)|do you have|(how|what) about"
    "|(?<!t )(?<!not )(?<!to )(?<!longer )make it|(?<!to )later|(?<!to )earlier|same day",
)
_INSTEAD_OF = Cue("au lieu d[eu]?|a la place d[eu]?|plutot que", "instead of|rather than")
_AT = Cue(f"(a|pour|vers|en|dans)(?=( {_SMALL_WORDS.fr})* ({_TIME.fr}))", "(?!)")
# In English a wish needs a "to", so any other time dates the appointment.
_DATES_IT = Cue("de|du|d|prevue?", r"\w+")

_AMOUNT = Cue(
    fr=r"(une?|deux|trois|\d) (demi heure|heures?|semaines?)",
    en=r"(half an|an?|one|two|three|\d) (hours?|weeks?)",
)
_SHIFT = Cue(
    fr=rf"{_AMOUNT.fr} plus t(ard|ot)|d une (demi heure|heure|semaine)|de \w+ semaines",
    en=f"{_AMOUNT.en} (later|earlier)|(by|back|forward) {_AMOUNT.en}",
)
_EARLIER = Cue("plus tot|avancer", "earlier|forward")


class Move(ChangeOfAppointment, Search):
    action = "move"
    tool = "propose_move"

    def __init__(self, clinic: Clinic, prompter: Prompter, caller: Caller) -> None:
        super().__init__(clinic, prompter, caller)
        self._schedule = Schedule()
        self._wish_to_read: Utterance | None = None
        self._time_named: time | None = None

    @property
    def schedule(self) -> Schedule:
        return self._schedule

    def details(self) -> dict[str, str]:
        return self.subject() | {"slot_id": self.slot.id if self.slot else ""}

    def begin(self, heard: Utterance) -> None:
        """The wish has to wait: "an hour later" means nothing until the appointment is known."""
        super().begin(heard)
        about_times = (
            beside_the_patient(heard, self.clinic).without(_SHIFT).without(AND_THOSE_AFTER)
        )
        self.scope = scope_of_move(heard)
        old, self._wish_to_read = _old_and_new(about_times)
        self._time_named = read_time(old)
        self.look_for(heard, old)

    def advance(self) -> Outcome:
        if not self.appointment:
            return self.finder
        if self._wish_to_read:
            self._take_first_wish(self._wish_to_read, self.appointment.slot)
            self._wish_to_read = None
        return self.get_slot(**self.subject()) or self.get_consent()

    def take_details(self, heard: Utterance) -> Outcome:
        scope = scope_of_move(heard) if self.appointment and self.appointment.is_in_series else ""
        if scope and scope != (self.scope or "one"):
            self.scope = scope
            says_when = read_wish(heard, self.clinic, None).says_when
            return (self.take_details(heard) if says_when else None) or self.advance()
        names_another = heard.has(_THE_ONE_ON) and self.finder.has_another_at(heard)
        if (names_another or heard.has(ANOTHER_ONE)) and self.prompter.topic is not Topic.SLOT:
            self.schedule.look_again()
            return self.look_for_another(heard)
        before = deepcopy(self.schedule)
        if self.appointment and self.prompter.topic is Topic.DAY and self.schedule.wish == Wish():
            self._take_first_wish(heard, self.appointment.slot)
        else:
            self.schedule.take(heard, self.prompter.topic, self.clinic)
        return self.after_details(heard) if self.schedule != before else None

    def take_answer(self, heard: Utterance) -> Outcome:
        topic = self.prompter.topic
        if topic is Topic.CHANGE or (topic is Topic.READ_BACK and heard.has(OBJECTION)):
            return self.take_objection(heard)
        return super().take_answer(heard)

    def is_answered_by(self, heard: Utterance) -> bool:
        if self.prompter.topic is not Topic.SLOT or heard.has(NO):
            return True
        trial = deepcopy(self.schedule)
        trial.take(heard, Topic.SLOT, self.clinic)
        return trial != self.schedule

    def resume(self, result: Result) -> Outcome:
        match result.status:
            case "moved" if self.appointment and self.slot:
                return self.settle(result, replace(self.appointment, slot=self.slot))
            case "series_impossible":
                return self._offer_to_pass_on(statement(result.say))
            case "already_booked":
                self.schedule.look_again()
                self.prompter.remark(statement(result.say))
                return self.advance()
        return super().resume(result)

    def _take_first_wish(self, heard: Utterance, old: Slot) -> None:
        """A time with no day is on the appointment's own day. "The day after" counts from it."""
        schedule, request = self.schedule, Utterance(self.request, heard.lang)
        schedule.booked_before, named, self._time_named = old, self._time_named, None
        said = read_wish(heard, self.clinic, None)
        is_only_a_time = (said.at or said.part) and not said.day
        if is_only_a_time or counts_from_a_day_in_view(heard):
            schedule.wish = Wish(old.day)
        schedule.take(heard, Topic.DAY, self.clinic)
        schedule.takes_anyone |= request.has(ANY_PRACTITIONER)
        wish = schedule.wish
        if shift := _read_shift(heard if self.prompter.topic is Topic.DAY else request):
            start = old.start + shift
            schedule.look_for(Wish(start.date(), at=start.time(), is_exact=True))
        elif not said.says_when and named not in (None, old.start.time()):
            # "Mon rendez-vous de jeudi à 17 h" is not at 17 h, so that is where it should go.
            schedule.look_for(Wish(old.day, at=named, is_exact=True))
        elif not said.says_when and (shifted := shifted_wish(heard, wish, (old,))):
            schedule.look_for(shifted)
        elif wish.day and _comes_after(old, wish.day, heard, request):
            weeks = (old.day - wish.day).days // 7 + 1
            schedule.look_for(replace(wish, day=wish.day + timedelta(weeks=weeks)))
        elif request.has(_BRINGS_FORWARD):
            schedule.was_day_raised = True


def _comes_after(old: Slot, day: date, heard: Utterance, request: Utterance) -> bool:
    """From Tuesday week "to Friday" is to the Friday after it, and not to tomorrow."""
    if day > old.day or not heard.has(WEEKDAY) or heard.has(FROM_TODAY):
        return False
    is_later_in_the_week = day.weekday() > old.day.weekday() and not request.has(_BRINGS_FORWARD)
    return is_later_in_the_week or request.has(_POSTPONES)


class Undecided(Task):
    """A caller who cannot come, and has not said what to do about it."""

    def advance(self) -> Outcome:
        heard = Utterance(self.request, self.prompter.lang)
        _, new = _old_and_new(beside_the_patient(heard, self.clinic))
        if read_wish(new, self.clinic, None).says_when:
            return self._become(Move, heard)
        return self.prompter.ask(sentences.MOVE_OR_CANCEL)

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
        task = kind(self.clinic, self.prompter, self.caller)
        task.begin(heard)
        return Instead(task)


def _old_and_new(heard: Utterance) -> tuple[Utterance, Utterance]:
    if heard.has(_INSTEAD_OF):
        new, old = heard.around(_INSTEAD_OF)
        return old, new
    verb = _position(heard, MOVE_VERB, 0)
    to = _position(heard, _TO, verb or 0) if verb is not None or heard.has(EXISTING) else None
    cuts = (to, _position(heard, _WISHES, 0))
    cut = min((each for each in cuts if each is not None), default=None)
    if cut is None:
        cut = _second_day(heard)
    if cut is None and verb is not None:
        cut = _start_of_wish(heard, verb)
    return (heard, heard.part(0, 0)) if cut is None else (heard.part(0, cut), heard.part(cut))


def _second_day(heard: Utterance) -> int | None:
    """A clause with a day, after one that had a day too."""
    dated = [clause for clause in heard.clauses() if clause.has(_DAY)]
    if len(dated) < 2:
        return None
    return len(Utterance(heard.text[: heard.text.rindex(dated[1].text)], heard.lang).words)


def _start_of_wish(heard: Utterance, verb: int) -> int | None:
    """A time after the verb is the wish, unless it dates the appointment: "de mardi à 9 h"."""
    when = Cue(f"{_DAY.fr}|{_TIME.fr}", f"{_DAY.en}|{_TIME.en}")
    if heard.part(0, verb).has(when):
        return verb
    first = _position(heard, when, verb)
    if first is None:
        return None
    if not heard.part(verb, first + 1).has(_DATES_IT):
        return verb + 1
    times = _positions(heard, _AT, first + 1)
    wishes = times[1:] if heard.part(first).has(_DAY) else times
    return wishes[0] if wishes else None


def _position(heard: Utterance, cue: Cue, start: int) -> int | None:
    return next(iter(_positions(heard, cue, start)), None)


def _positions(heard: Utterance, cue: Cue, start: int) -> list[int]:
    """The ranks of the words at which the cue begins."""
    words = " ".join(heard.words)
    ranks = (words.count(" ", 0, it.start()) for it in re.finditer(cue.pattern(heard.lang), words))
    return [rank for rank in ranks if rank >= start]


def _read_shift(heard: Utterance) -> timedelta | None:
    if not (said := heard.found(_SHIFT)):
        return None
    digit = re.search(r"\d", with_digits(said, heard.lang))
    count = 0.5 if re.search("demi|half", said) else int(digit[0] if digit else 1)
    shift = timedelta(weeks=count) if re.search("semaine|week", said) else timedelta(hours=count)
    return -shift if heard.has(_EARLIER) else shift

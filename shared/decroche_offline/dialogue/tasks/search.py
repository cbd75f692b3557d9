"""A change that needs a free slot: a booking or a move.

Every refusal of a search drops the detail at fault, so that the same call is never made twice
unless the caller asks for it. So does an objection that says what is wrong but not what is right.
"""

from abc import abstractmethod
from dataclasses import replace

from decroche.language.wording import say_choices
from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.cues import NO, YES
from decroche_offline.dialogue.details.schedule import NONE_SUITS, Schedule, Slot, read_slot
from decroche_offline.dialogue.details.wish import Wish, read_wish
from decroche_offline.dialogue.prompter import Question, Sentence, Topic, UseTool, statement
from decroche_offline.dialogue.tasks.task import Change, Outcome, Result, Stuck
from decroche_offline.dialogue.utterance import Cue, Utterance, one_after_another

_ONLY_THEN = Cue(
    fr="(peux|peut|pourrai|libre|disponible|dispo) (\\w+ )?(que|qu)|uniquement|seulement|seule?"
    "|absolument|imperativement|ou rien",
    en="only|(has|have|needs?) to be|must be|or nothing",
)
_NOTHING_WILL_DO = Cue(
    fr="tant pis|rien ne (me )?(va|convient)|aucun autre|pas d autres? (moment|jour|dispo)\\w*"
    "|(peux|peut) pas attendre",
    en="too bad|nothing (\\w+ )?(works|suits)|no other (time|day)s?|can t wait",
)
_SLOT_TOPICS = (Topic.DAY, Topic.SLOT, Topic.RETRY)
_DISAPPOINTMENTS_BEFORE_A_MESSAGE = 3
_MOST_SKIPS = 3

OBJECTION = Cue(
    fr=f"{NO.fr}|changer|modifier|corriger|autre|mauvaise?|mal|avec|sans",
    en=f"{NO.en}|change|correct the|different|another|else|with|without",
)
_NOTHING = Cue("rien", "nothing")
FINE_DETAIL = Cue(
    fr=r"\w+ (c )?est (bon|bonne|correcte?|juste)",
    en=r"\w+ (is|s) (fine|right|correct|ok|okay|good)",
)

_SHORT_REFUSAL = 9
_DAY_WORDS = Cue("jour|date", "day|date")
_TIME_WORDS = Cue("heure|horaire|creneau", "time|slot")
_PRACTITIONER_WORDS = Cue(
    fr="(?<!j ai )(praticien(ne)?|kine|medecin|docteur|dentiste)|quelqu un d autre",
    en="(?<!have the )(practitioner|physio|doctor|dentist|therapist)|some(one|body) else",
)


class Search(Change):
    offer_words = ""
    _disappointments = 0
    _skips = 0

    @property
    @abstractmethod
    def schedule(self) -> Schedule: ...

    @property
    def slot(self) -> Slot | None:
        return self.schedule.slot

    def get_slot(self, **subject: str) -> Outcome:
        """`subject` holds the arguments of `find_slots` that say what the slot is for."""
        schedule = self.schedule
        if schedule.slot:
            return None
        if schedule.offer:
            return self._offer(sentences.NO_CHOICE_HEARD)
        if not schedule.can_search:
            return self._ask_about_slot(sentences.DAY)
        schedule.prepare_search()
        if schedule.takes_anyone and subject.keys() & {"patient_id", "appointment_id"}:
            subject["practitioner"] = "any"
        return UseTool("find_slots", subject | schedule.wish.as_arguments())

    def after_details(self, heard: Utterance) -> Outcome:
        """Go on, unless the caller has turned down so much that staff had better look."""
        if self.prompter.topic not in _SLOT_TOPICS or self.slot:
            return self.advance()
        if read_wish(heard, self.clinic, None).says_when and heard.text not in self.request:
            self.request = one_after_another(self.request, heard.text)
        was_offered = self.prompter.topic is Topic.SLOT or self._disappointments > 0
        if was_offered and heard.has(_NOTHING_WILL_DO):
            return self._offer_to_pass_on()
        if was_offered and (heard.has(NONE_SUITS) or heard.has(_ONLY_THEN)):
            self._disappointments += 1
        return self._offer_to_pass_on() if self._is_hopeless else self.advance()

    def take_answer(self, heard: Utterance) -> Outcome:
        topic = self.prompter.topic
        if topic in _SLOT_TOPICS and heard.has(_NOTHING_WILL_DO):
            return self._offer_to_pass_on()
        if topic is Topic.RETRY and (heard.starts_with(NO) or heard.has(NONE_SUITS)):
            return self._offer_to_pass_on(may_resume=False)
        if topic in (Topic.DAY, Topic.PRACTITIONER, Topic.RETRY):
            return self.advance()
        if topic is Topic.SLOT and heard.has(YES) and not heard.has(NO):
            return None if self.prompter.misses else self.prompter.insist(sentences.WHICH_ONE)
        return None

    def take_objection(self, heard: Utterance) -> Outcome:
        """To the slot, or to nothing in particular."""
        if question := _drop_slot(heard.without(FINE_DETAIL), self.schedule):
            return self._ask_about_slot(question)
        if self.prompter.topic is Topic.READ_BACK and is_plain_no(heard):
            return self.prompter.ask(sentences.CHANGE)
        return self.read_back() if heard.has(YES) or heard.has(_NOTHING) else None

    def resume(self, result: Result) -> Outcome:
        wish, words = self.schedule.wish, result.say
        match result.status:
            case "ok" if result.slots:
                return self._slots_found(result)
            case "no_slots" if result.slots:  # The nearest.
                self._disappointments += 1
                return self._offer_to_pass_on() if self._is_hopeless else self._slots_found(result)
            case "ok" | "no_slots":
                return self._no_slots(words)
            case "past_day" | "too_far" | "unclear_day":
                return self._ask_anew(replace(wish, day=None), words, sentences.DAY)
            case "unclear_time":
                return self._ask_anew(replace(wish, at=None, is_exact=False), words, sentences.TIME)
            case "not_offered":
                anyone = replace(wish, practitioner=None)
                return self._ask_anew(anyone, words, sentences.WIDEN_SEARCH)
            case "slot_taken" | "unknown_slot":
                self.proposal = None
                self.schedule.look_again()
                self.prompter.remark(words or sentences.SLOT_GONE)
                return self.advance()
        return super().resume(result)

    @property
    def _is_hopeless(self) -> bool:
        return self._disappointments >= _DISAPPOINTMENTS_BEFORE_A_MESSAGE

    def _offer_to_pass_on(self, words: str = "", *, may_resume: bool = True) -> Stuck:
        self._disappointments = 0
        return Stuck(words, kind="no_slot", may_resume=may_resume)

    def _offer(self, if_unchanged: Sentence) -> Outcome:
        """The same offer twice running is a miss, whatever else was made of the answer."""
        if self.prompter.open_question == (sentences.SLOT, {"offer": self.offer_words}):
            return self.prompter.ask_again(if_unchanged)
        return self.prompter.ask(sentences.SLOT, offer=self.offer_words)

    def _ask_about_slot(self, question: Question) -> Outcome:
        self.schedule.was_day_raised = True
        names = [each.name for each in self.clinic.practitioners]
        return self.prompter.ask(question, choices=say_choices(names, lang=self.clinic.language))

    def _ask_anew(self, wish: Wish, words: str, question: Question) -> Outcome:
        self.schedule.look_for(wish)
        return self.prompter.relay(words, question)

    def _slots_found(self, result: Result) -> Outcome:
        schedule, lang = self.schedule, self.clinic.language
        whens = {read_slot(it.id, it.when, self.clinic): it.when for it in result.slots}
        slots = tuple(slot for slot in whens if not schedule.refusals.cover(slot.day))
        if not slots and self._skips < _MOST_SKIPS:
            self._skips += 1
            schedule.look_past(list(whens)[-1])
            return self.advance()
        self._skips, self.offer_words = 0, result.say
        if 0 < len(slots) < len(whens):
            offer = sentences.OFFERS if len(slots) > 1 else sentences.ONE_OFFER
            self.offer_words = offer.worded(
                lang, slots=say_choices([whens[it] for it in slots], lang)
            )
        schedule.receive(slots or tuple(whens))
        times = [slot.start.time() for slot in schedule.offer]
        if schedule.wish.is_exact and schedule.wish.at not in times:
            self.prompter.remark(sentences.TIME_NOT_FREE)
        step = self.advance() if schedule.slot else self._offer(sentences.NOTHING_CLOSER)
        return self._offer_to_pass_on() if self.prompter.is_out_of_tries else step

    def _no_slots(self, words: str) -> Outcome:
        wish = self.schedule.wish
        if wish in (Wish(), Wish(self.clinic.today)):
            nothing_free = sentences.NOTHING_FREE.worded(self.clinic.language)
            return self._offer_to_pass_on(nothing_free, may_resume=False)
        self._disappointments += 1
        if self._is_hopeless:
            self.schedule.look_for(wish.loosened())
            return self._offer_to_pass_on(statement(words))
        return self._ask_anew(wish.loosened(), words, sentences.WIDEN_SEARCH)


def is_plain_no(heard: Utterance) -> bool:
    """A "pas" deep in a long sentence may deny anything."""
    return heard.starts_with(NO) or (heard.has(NO) and len(heard.words) <= _SHORT_REFUSAL)


def _drop_slot(heard: Utterance, schedule: Schedule) -> Question | None:
    """Forget the slot if its day, time or practitioner is objected to, and say what to ask."""
    if heard.has(_PRACTITIONER_WORDS):
        schedule.look_again()
        schedule.look_for(replace(schedule.wish, practitioner=None))
        return sentences.PRACTITIONER
    if heard.has(_DAY_WORDS):
        schedule.look_again()
        return sentences.DAY
    if heard.has(_TIME_WORDS):
        schedule.look_again()
        schedule.look_for(Wish(schedule.wish.day, practitioner=schedule.wish.practitioner))
        return sentences.TIME
    return None

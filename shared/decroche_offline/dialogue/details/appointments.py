"""Which of a patient's appointments the caller means, and how much of its series."""

import re
from dataclasses import dataclass, replace

from decroche.language.wish import Stretch, Wish
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import APPOINTMENT, CALENDAR, MONTH, SECOND_THOUGHT, WEEKDAY
from decroche_offline.dialogue.details.search import at_the_bare_hour, fits, wish_in
from decroche_offline.dialogue.details.visit import visits_named
from decroche_offline.dialogue.mentions import pick_by_rank
from decroche_offline.dialogue.requests import CANNOT_COME, EXISTING, MOVE_VERB, joined
from decroche_offline.dialogue.results import Listed
from decroche_offline.dialogue.sentences import Topic
from decroche_offline.dialogue.utterance import Cue, Utterance

ANOTHER_ONE = Cue(
    fr=f"l autre|(autre|ancien|ancienne|precedente?) ({APPOINTMENT.fr})|l ancien(ne)?"
    f"|pas (celui|celle) (la|ci)|pas (le bon|la bonne|ce|cette) ({APPOINTMENT.fr})|pas le bon$",
    en=f"(other|old|previous|original|wrong) (one|{APPOINTMENT.en})"
    f"|not (that|this|the right) (one|{APPOINTMENT.en})",
)
_ALL_OF_THEM = Cue(
    fr="(tous|toutes) (les|mes|ses)|(les|mes) (deux|trois)|serie|^(tous|toutes|tout)$|tout annuler"
    "|annule[rz] tout|(?<!de )(les|mes|ses) (\\w+ )?(seances|rendez vous)|la totalite|l ensemble",
    en="all( of)? (them|my|the|his|her)|them all|both|series|whole|^all$|everything|the lot"
    "|(?<!one of )(my|his|her|the) (\\w+ )?(sessions|appointments)|course|every one",
)
_THOSE_OF_A_WEEKDAY = Cue(
    fr=f"(mes|ses) ({WEEKDAY.fr})s|(?<!de mes )seances du ({WEEKDAY.fr})(?! \\d)",
    en=f"(?<!one of )(my|his|her) ({WEEKDAY.en})(s| sessions)",
)
_THE_SERIES = Cue(
    fr=f"serie|(?<!de mes )seances|{_THOSE_OF_A_WEEKDAY.fr}",
    en=f"series|course|(?<!one of my )sessions|{_THOSE_OF_A_WEEKDAY.en}",
)
_ONLY_THIS_ONE = Cue(
    fr="(seulement|juste|uniquement|que) (celle|celui|cette|la)|seule?|seulement$"
    "|pas (toute )?la serie|pas toutes|pas les suivante?s",
    en="(only|just) (the|this|that|one)|only$|single|not (the whole|the series|all|the rest)",
)
_AND_THOSE_AFTER = Cue(
    fr="les (seances )?suivante?s|celles (d apres|qui suivent)|le reste|la suite",
    en="the (rest|following (ones|sessions)|later ones)|(those|the ones) after|from then on",
)
_THIS_ONE = Cue("cette|celle|celui|une|la seance", "this|that|one|the session")
_THE_NEXT = Cue(
    fr=f"(le|la|mon|ma|son|sa) prochaine?( ({APPOINTMENT.fr})|$)|plus proche",
    en=f"next (one|{APPOINTMENT.en})|the next$|upcoming one",
)
# The day on which the caller cannot come is the very one that we want.
_CANNOT = Cue(
    fr=r"(?<=[a-z] )(?<!non )(?<!mais )(pas|plus)(?! t(ard|ot))",
    en="(can|won|don|doesn) t|cannot|unable|not able|no longer",
)
_DATED = Cue(rf"{MONTH.fr}|\d+(?! ?h)", rf"{MONTH.en}|\d+(st|nd|rd|th)")

_INSTEAD_OF = Cue("au lieu d[eu]?|a la place d[eu]?|plutot que", "instead of|rather than")
_OPENS_THE_WISH = Cue(
    fr=f"(a|au|(?<!empechement )pour|en)( le| la| un)? ({WEEKDAY.fr}|demain|semaine|lendemain"
    f"|\\d+ ({MONTH.fr}))|vous (avez|auriez)"
    "|plutot|possible|prefere\\w*|(?<!pas )(peux|pourrais) venir|(avez|auriez) vous|autre jour"
    "|ce sera pour"
    "|(le|la) (mettre|faire)|meme jour"
    r"|((une? )?(quart )?\w+ (minutes|heures?|jours?|semaines?) )?plus t(ard|ot)",
    en=f"(to|for|until)( the| an?| next| this)* (({WEEKDAY.en})s?|tomorrow|week|\\d\\w*|{MONTH.en})"
    "|rather|prefer|(different|another|same) (day|time|date)|do you have|(how|what) about"
    "|(we|you|actually|let s) make (it|that)|make it (for|an?)"
    r"|((half |(a )?quarter of )?\w+ (minutes|hours?|days?|weeks?) )?(later|earlier)"
    r"|(back|forward) (half )?\w+ (minutes|hours?|days?|weeks?)",
)
_HOURS_AWAY = Cue(
    r"(une|deux|\d) heures? plus t(ard|ot)",
    r"(an|one|two|\d) hours? (later|earlier)",
)
# If it is the appointment's own time, the search finds that out.
_AT = Cue(r"(a|vers) (\w+ ?h\d*|\w+ heures)", "(?!)")


@dataclass
class Choice:
    words: str = ""
    """Those that tell the appointment apart."""
    listed: tuple[Listed, ...] = ()
    listed_words: str = ""
    """Until a tool has listed them, we know only of those that this call has spoken of."""
    chosen: tuple[Listed, ...] = ()
    passed_over: tuple[Listed, ...] = ()
    scope: str = ""

    def take_scope(self, heard: Utterance, topic: Topic) -> Utterance:
        whole = _ALL_OF_THEM if topic == "scope" and "?" not in heard.text else _THE_SERIES
        scopes = {_ONLY_THIS_ONE: "one", _AND_THOSE_AFTER: "following", whole: "series"}
        scopes |= {_THIS_ONE: "one"} if topic == "scope" else {}
        self.scope = next((scopes[cue] for cue in scopes if heard.has(cue)), self.scope)
        return heard.without(_AND_THOSE_AFTER)

    def take(self, heard: Utterance, clinic: Clinic) -> None:
        """An answer to "which one?", or second thoughts about the one that was chosen."""
        is_another = heard.has(ANOTHER_ONE)
        fitting = _fitting(heard, self.listed, clinic)
        is_telling = _wish(heard, clinic) or fitting != self.listed
        if not self.chosen and not is_telling:
            picked = pick_by_rank(heard, self.listed) or at_the_bare_hour(heard, self.listed)
            self.chosen = (picked,) if picked else ()
            is_telling = heard.has(_ALL_OF_THEM) or heard.has(_THE_NEXT)
        is_agreed = self.chosen and set(self.chosen) <= set(fitting)
        if is_another or (is_telling and not is_agreed):
            self.passed_over = self.chosen[:1] if is_another else ()
            self.words, self.chosen = heard.text, ()

    def choose(self, clinic: Clinic, *, takes_several: bool) -> None:
        heard = Utterance(self.words, clinic.language)
        passed_over = {each.start for each in self.passed_over}
        left = tuple(each for each in self.listed if each.start not in passed_over)
        fitting = _fitting(heard, left, clinic)
        if takes_several and heard.has(_ALL_OF_THEM) and self.scope != "following":
            series = tuple(each for each in fitting if each.in_series and heard.has(_THE_SERIES))
            self.chosen = series or fitting
            self.scope = "" if len(self.chosen) > 1 else self.scope
        elif self.scope == "series" and any(each.in_series for each in fitting):
            self.chosen = tuple(each for each in fitting if each.in_series)[:1]
        elif len(fitting) == 1 or heard.has(_THE_NEXT):
            self.chosen = fitting[:1]
        elif not _wish(heard, clinic) and (ranked := pick_by_rank(heard, fitting)):
            self.chosen = (ranked,)

    def only_weekdays(self, clinic: Clinic) -> str:
        """Moving "my Thursdays" leaves the other days of the series where they are."""
        said = Utterance(self.words, clinic.language).found(_THOSE_OF_A_WEEKDAY)
        day = re.search(WEEKDAY.of(clinic.language), said)
        return day[0] if day and self.scope == "series" else ""

    def arguments(self) -> dict[str, str]:
        return {"appointment_id": ", ".join(each.id for each in self.chosen), "scope": self.scope}


def old_and_new(heard: Utterance) -> tuple[Utterance, Utterance]:
    """Part "move my appointment on Tuesday to Friday" into the appointment and the wish."""
    if heard.has(_INSTEAD_OF):
        new, old = heard.around(_INSTEAD_OF)
        return old, new
    lead = next(filter(heard.has, (MOVE_VERB, CANNOT_COME)), None)
    if not lead and heard.starts_with(SECOND_THOUGHT) and not heard.has(APPOINTMENT):
        return heard.part(0, 0), heard  # Of the one that was just spoken of.
    verb = len(heard.around(lead)[0].words) if lead else 0
    rest = heard.part(verb)
    cut = verb + len(rest.around(_OPENS_THE_WISH if rest.has(_OPENS_THE_WISH) else _AT)[0].words)
    old, new = heard.part(0, cut), heard.part(cut)
    if new.starts_with(_HOURS_AWAY) and not old.has(CALENDAR):  # "Une heure plus tard mardi."
        shift = heard.part(0, cut + len(new.found(_HOURS_AWAY).split()))
        return heard.without(_HOURS_AWAY), shift
    *wish, last = new.clauses()
    if wish and last.has(EXISTING):  # "Plutôt vendredi, j'ai rendez-vous mardi."
        return joined([old, last], heard), joined(wish, heard)
    return old, new


def _wish(heard: Utterance, clinic: Clinic) -> Wish | None:
    wish = wish_in(heard.without(_THE_NEXT).without(_CANNOT), clinic)
    if wish and wish.days and heard.has(WEEKDAY) and not heard.has(_DATED):
        any_such_day = tuple(Stretch(weekday=each.first.weekday()) for each in wish.days)
        return replace(wish, weekdays=any_such_day)
    return wish


def _fitting(heard: Utterance, listed: tuple[Listed, ...], clinic: Clinic) -> tuple[Listed, ...]:
    """Failing the coming Tuesday, "mardi" is any Tuesday. A time may be misremembered."""
    kinds = [each.id for each in visits_named(heard, "need", clinic, clinic.visit_types)]
    listed = tuple(each for each in listed if each.visit_type in kinds) or listed
    if not (wish := _wish(heard, clinic)):
        return listed
    tries = [wish, wish.any_hour(), *([Wish(weekdays=wish.weekdays)] if wish.weekdays else [])]
    found = (tuple(each for each in listed if fits(each, it, "")) for it in tries)
    return next(filter(None, found), ())

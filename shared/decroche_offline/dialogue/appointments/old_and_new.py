"""Parts "move my appointment on Tuesday to Friday" into the appointment and the new wish."""

import re

from decroche_offline.dialogue.cues import MONTH, WEEKDAY
from decroche_offline.dialogue.request_cues import EXISTING, MOVE_VERB
from decroche_offline.dialogue.utterance import Cue, Utterance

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
_OF = Cue("de|du|d|prevue?", "on|of|from|at")


def old_and_new(heard: Utterance) -> tuple[Utterance, Utterance]:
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
    is_dating = heard.part(verb, first + 1).has(_OF) or heard.lang == "en"
    if not is_dating:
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

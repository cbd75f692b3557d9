"""The days that the caller has ruled out. A search cannot be told of them, so we skip them."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from decroche_offline.dialogue.cues import WEEKDAY, weekday_numbers
from decroche_offline.dialogue.utterance import Cue, Utterance

_A_DAY_FR, _A_DAY_EN = f"((le|les|du) )?({WEEKDAY.fr})s?", f"(on )?(a )?({WEEKDAY.en})s?"
# "Pas lundi matin" and "pas lundi 19" rule out less than Mondays.
_DAYS_FR = (
    rf"({_A_DAY_FR})(( {_A_DAY_FR})* (ni|et|ou) {_A_DAY_FR})*"
    r"\b(?! (\d|matin|apres midi|soir|a \w+ ?h|avant|prochain))"
)
_DAYS_EN = (
    rf"({_A_DAY_EN})(( {_A_DAY_EN})* (or|nor|and) {_A_DAY_EN})*"
    r"\b(?! (\d|the|morning|afternoon|evening|at|before|after))"
)
_RULED_OUT = Cue(
    fr="((?<!pourquoi )(?<!avez )(?<!auriez )pas|sauf|jamais|ni|hormis|a part|evite[rz]|travaille"
    f"|impossible)( (venir|libre|disponible|dispo|possible|la))? {_DAYS_FR}"
    f"|{_DAYS_FR} (c est |ca |je |ne |n |me |est )*(impossible|travaille"
    "|(peux|va|convient|arrange|suis|est) (pas|jamais)|pas possible)",
    en="((?<!why )not|never|except( for)?|(day|time|anything) but|apart from|other than|avoid"
    "|i work"
    f"|can ?(t|not) (do|make|come)|not (free|available)) {_DAYS_EN}"
    f"|{_DAYS_EN} (is |are |s |i )?(no good|impossible|(doesn|don|won) t (work|suit)|can t)",
)


@dataclass(frozen=True)
class Refusals:
    weekdays: frozenset[int] = frozenset()

    def cover(self, day: date) -> bool:
        return day.weekday() in self.weekdays

    def first_day_from(self, day: date) -> date:
        week = (day + timedelta(days=days) for days in range(7))
        return next((each for each in week if not self.cover(each)), day)

    def amended(self, heard: Utterance) -> "Refusals":
        """A day that is asked for is no longer refused."""
        phrases = re.finditer(_RULED_OUT.pattern(heard.lang), " ".join(heard.words))
        refused = weekday_numbers(Utterance(" ".join(each[0] for each in phrases), heard.lang))
        asked_for = weekday_numbers(without_refusals(heard))
        return Refusals(self.weekdays - set(asked_for) | set(refused))


def without_refusals(heard: Utterance) -> Utterance:
    return heard.without(_RULED_OUT)

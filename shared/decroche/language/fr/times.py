"""French clock times and parts of the day."""

from decroche.language.patterns import any_of, each_of, either
from decroche.language.times import HOUR, ISO_TIME, MINUTE, TimeWords

from .dates import COUNTED, MONTH

_DIGITAL = rf"{HOUR}(?::|\.(?=\d\d(?![.-]\d| ?(?:euros?|pounds?|€)))){MINUTE}(?::\d\d)?"
_HALF = r"(?: (?:(?P<am>du mat(?:in)?)|(?P<pm>de l'apres[- ]midi|de l'aprem|du soir|ce soir)))?"
_MINUTES = either(
    r" (?:et |1 |(?=3))(?P<fraction>demie?|quart|3 quarts)",
    r" moins (?:le |1 )?(?P<back>quart|\d\d?)",
    rf" ?(?P<minute>[0-5]?\d)(?!\d| {MONTH}| ?h)(?: minutes?|(?! {COUNTED}))",
)

WORDS = TimeWords(
    times=each_of(
        ISO_TIME,
        rf"{_DIGITAL}{_HALF}",
        rf"{HOUR} ?(?:heures?|h){_MINUTES}?{_HALF}",
        rf"(?:(?<=entre )|(?<=\bde )){HOUR}(?= (?:et|a) \d\d? ?(?:heures?\b|h\b|h\d))",
        rf"(?<!apres-)(?<!apres )(?P<hour>midi|minuit){_MINUTES}?",
    ),
    named_hours={"midi": 12, "minuit": 0},
    named_minutes={"demi": 30, "demie": 30, "quart": 15, "3 quarts": 45},
    has_12_hour_clock=False,
    duration=any_of(
        r"(?:dans|pendant|dure|duree de|il y a|(?:seance|bilan|consultation|vous) d(?:e|'))"
        r" ?[1-3] ?(?:heures?|h)(?: ?\d\d| et demie)?",
        r"d'1 heure(?: \d\d| et demie)?(?! de l'apres)",
        r"\d ?(?:heures?|h) (?:plus (?:tard|tot)|de retard|de route|qui)",
        r"(?:24|48|72) ?(?:heures|h)",
    ),
    parts_of_day=any_of(
        r"(?P<morning>matins?|matinees?|debut de journee|avant midi|1er heure)",
        r"(?P<evening>soirs?|soirees?|fin de (?:la )?journee|apres (?:le|mon) (?:travail|boulot))",
        r"(?P<afternoon>apres[- ]?midis?|aprem|apres (?:le )?dejeuner|apres l'ecole)",
    ),
    greeting=any_of(r"(?:bon|bonne|bel|belle|excellente?) (?:fin d(?:e |'))?(?:apres[- ]midi|\w+)"),
)

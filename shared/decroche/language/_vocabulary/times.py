"""Clock times and parts of the day."""

import re

from decroche.language._vocabulary.calendar import COUNTED, MONTH
from decroche.language.lang import Lang
from decroche.language.patterns import compiled, either, patterns, words

# No clinic opens at three in the morning.
HOURS_TAKEN_FOR_AFTERNOON = range(1, 7)

NAMED_HOURS = {"midi": 12, "minuit": 0, "noon": 12, "midday": 12, "midnight": 0}
NAMED_MINUTES = {"demi": 30, "demie": 30, "quart": 15, "3 quarts": 45, "half": 30, "quarter": 15}

_HOUR = r"(?<!\d[:./-])(?P<hour>\d\d?)"
_MINUTE = r"(?P<minute>[0-5]\d)"
_ISO = rf"\d{{4}}-\d\d-\d\d[t ](?P<clock>(?P<hour>\d\d):{_MINUTE})[\d:.+z-]*"
_DIGITAL = rf"{_HOUR}(?::|\.(?=\d\d(?![.-]\d| ?(?:euros?|pounds?|€)))){_MINUTE}(?::\d\d)?"

_FR_HALF = r"(?: (?:(?P<am>du mat(?:in)?)|(?P<pm>de l'apres[- ]midi|de l'aprem|du soir|ce soir)))?"
_FR_MINUTES = either(
    r" (?:et |1 |(?=3))(?P<fraction>demie?|quart|3 quarts)",
    r" moins (?:le |1 )?(?P<back>quart|\d\d?)",
    rf" ?(?P<minute>[0-5]?\d)(?!\d| {MONTH['fr']}| ?h)(?: minutes?|(?! {COUNTED['fr']}))",
)
_EN_HALF = either(
    r" ?(?:(?P<am>a\.? ?m\b|(?:in the|this) morning)"
    r"|(?P<pm>p\.? ?m\b|(?:in the|this) (?:afternoon|evening)|tonight|at night))"
)
_EN_HOUR = rf"(?P<hour>\d\d?|noon|midday|midnight)(?! {MONTH['en']})(?: o'? ?clock)?"
_EN_AT = "(?:(?<=\\bat )|(?<=around )|(?<=about )|(?<=after )|(?<=before )|(?<=from )|(?<=\\bby ))"
_EN_NOT_A_TIME = rf"(?![ .,/:-]?\d| (?:of )?{MONTH['en']}|[ -]{COUNTED['en']})"
_EN_BARE = rf"(?P<hour>1[0-2]|0?\d)[ -]{_MINUTE}{_EN_NOT_A_TIME}"

TIMES: dict[Lang, list[re.Pattern[str]]] = {
    "fr": compiled(
        _ISO,
        rf"{_DIGITAL}{_FR_HALF}",
        rf"{_HOUR} ?(?:heures?|h){_FR_MINUTES}?{_FR_HALF}",
        rf"(?:(?<=entre )|(?<=\bde )){_HOUR}(?= (?:et|a) \d\d? ?(?:heures?\b|h\b|h\d))",
        rf"(?<!apres-)(?<!apres )(?P<hour>midi|minuit){_FR_MINUTES}?",
    ),
    "en": compiled(
        _ISO,
        rf"{_DIGITAL}{_EN_HALF}?",
        rf"{_HOUR} ?h ?{_MINUTE}?{_EN_HALF}?",
        rf"(?<!\d[ /-])(?<!\d, ){_EN_BARE}{_EN_HALF}?",
        rf"{MONTH['en']} \d\d?,? (?P<clock>{_EN_BARE}{_EN_HALF}?)",
        # With no other number in the sentence, "ten, thirty" and "fourteen thirty" are times too.
        rf"^\D*(?<![a-z])(?P<clock>{_HOUR},? (?P<minute>00|15|30|45)){_EN_NOT_A_TIME}(?=\D*$)",
        rf"(?<=between ){_HOUR}(?= and \d\d?(?!\d|st|nd|rd| {MONTH['en']}|th| {COUNTED['en']}))",
        rf"(?P<hour>1[0-2]|0?\d)[ -]?{_MINUTE}{_EN_HALF}",
        rf"(?:(?<=\bat )|(?<=around ))(?P<hour>\d\d?) ?{_MINUTE}{_EN_NOT_A_TIME}",
        rf"(?P<minute>half|quarter|\d\d?)(?: minutes?)?[ -](?:past|after) {_EN_HOUR}{_EN_HALF}?",
        rf"(?<!from )(?P<back>quarter|5|10|20|25)(?: minutes)? to {_EN_HOUR}"
        rf"(?![:.]\d){_EN_HALF}?",
        rf"(?P<minute>half) {_EN_HOUR}{_EN_HALF}?",
        rf"{_HOUR}(?: o'? ?clock|[ -]?ish){_EN_HALF}?",
        rf"{_HOUR}{_EN_HALF}",
        rf"{_EN_AT}{_HOUR}{_EN_NOT_A_TIME}",
        r"(?:12 )?(?P<hour>noon|midday|midnight)",
    ),
}

DURATION = patterns(
    fr=words(
        r"(?:dans|pendant|dure|duree de|il y a|(?:seance|bilan|consultation|vous) d(?:e|'))"
        r" ?[1-3] ?(?:heures?|h)(?: ?\d\d| et demie)?",
        r"d'1 heure(?: \d\d| et demie)?(?! de l'apres)",
        r"\d ?(?:heures?|h) (?:plus (?:tard|tot)|de retard|de route|qui)",
        r"(?:24|48|72) ?(?:heures|h)",
    ),
    en=words(r"(?:in|for|within) \d\d? ?h"),
)

PARTS_OF_DAY = patterns(
    fr=words(
        r"(?P<morning>matins?|matinees?|debut de journee|avant midi|1er heure)",
        r"(?P<evening>soirs?|soirees?|fin de (?:la )?journee|apres (?:le|mon) (?:travail|boulot))",
        r"(?P<afternoon>apres[- ]?midis?|aprem|apres (?:le )?dejeuner|apres l'ecole)",
    ),
    en=words(
        r"(?P<morning>mornings?|before (?:noon|midday|lunch(?:time)?)|1st thing)",
        r"(?P<evening>evenings?|tonight|after work|(?:end of|late in) the day)",
        r"(?P<afternoon>after ?noons?|after (?:lunch(?:time)?|school))",
    ),
)
GREETING = patterns(
    fr=words(r"(?:bon|bonne|bel|belle|excellente?) (?:fin d(?:e |'))?(?:apres[- ]midi|\w+)"),
    en=words(
        r"(?:good|(?:have|enjoy) (?:a \w+|your)) (?:morning|afternoon|evening)",
        r"^(?:morning|afternoon|evening)(?=[,!.]? (?:i'd|i would|i need|i want|i'm calling))",
    ),
)

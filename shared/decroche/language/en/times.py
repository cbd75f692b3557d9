"""English clock times and parts of the day."""

from decroche.language.patterns import any_of, each_of, either
from decroche.language.times import HOUR, ISO_TIME, MINUTE, TimeWords

from .dates import COUNTED, MONTH

_DIGITAL = rf"{HOUR}(?::|\.(?=\d\d(?![.-]\d| ?(?:euros?|pounds?|€)))){MINUTE}(?::\d\d)?"
_HALF = either(
    r" ?(?P<am>a\.? ?m\b|(?:in the|this) morning)",
    r" ?(?P<pm>p\.? ?m\b|(?:in the|this) (?:afternoon|evening)|tonight|at night)",
)
_ANY_HOUR = rf"(?P<hour>\d\d?|noon|midday|midnight)(?! {MONTH})(?: o'? ?clock)?"
_AT = r"(?:(?<=\bat )|(?<=around )|(?<=about )|(?<=after )|(?<=before )|(?<=from )|(?<=\bby ))"
_NOT_A_TIME = rf"(?![ .,/:-]?\d| (?:of )?{MONTH}|[ -]{COUNTED})"
_BARE = rf"(?P<hour>1[0-2]|0?\d)[ -]{MINUTE}{_NOT_A_TIME}"

WORDS = TimeWords(
    times=each_of(
        ISO_TIME,
        rf"{_DIGITAL}{_HALF}?",
        rf"{HOUR} ?h ?{MINUTE}?{_HALF}?",
        rf"(?<!\d[ /-])(?<!\d, ){_BARE}{_HALF}?",
        rf"{MONTH} \d\d?,? (?P<clock>{_BARE}{_HALF}?)",
        # With no other number in the sentence, "ten, thirty" and "fourteen thirty" are times too.
        rf"^\D*(?<![a-z])(?P<clock>{HOUR},? (?P<minute>00|15|30|45)){_NOT_A_TIME}(?=\D*$)",
        rf"(?<=between ){HOUR}(?= and \d\d?(?!\d|st|nd|rd| {MONTH}|th| {COUNTED}))",
        rf"(?P<hour>1[0-2]|0?\d)[ -]?{MINUTE}{_HALF}",
        rf"(?:(?<=\bat )|(?<=around ))(?P<hour>\d\d?) ?{MINUTE}{_NOT_A_TIME}",
        rf"(?P<minute>half|quarter|\d\d?)(?: minutes?)?[ -](?:past|after) {_ANY_HOUR}{_HALF}?",
        rf"(?<!from )(?P<back>quarter|5|10|20|25)(?: minutes)? to {_ANY_HOUR}"
        rf"(?![:.]\d){_HALF}?",
        rf"(?P<minute>half) {_ANY_HOUR}{_HALF}?",
        rf"{HOUR}(?: o'? ?clock|[ -]?ish){_HALF}?",
        rf"{HOUR}{_HALF}",
        rf"{_AT}{HOUR}{_NOT_A_TIME}",
        r"(?:12 )?(?P<hour>noon|midday|midnight)",
    ),
    named_hours={"noon": 12, "midday": 12, "midnight": 0},
    named_minutes={"half": 30, "quarter": 15},
    has_12_hour_clock=True,
    duration=any_of(r"(?:in|for|within) \d\d? ?h"),
    parts_of_day=any_of(
        r"(?P<morning>mornings?|before (?:noon|midday|lunch(?:time)?)|1st thing)",
        r"(?P<evening>evenings?|tonight|after work|(?:end of|late in) the day)",
        r"(?P<afternoon>after ?noons?|after (?:lunch(?:time)?|school))",
    ),
    greeting=any_of(
        r"(?:good|(?:have|enjoy) (?:a \w+|your)) (?:morning|afternoon|evening)",
        r"^(?:morning|afternoon|evening)(?=[,!.]? (?:i'd|i would|i need|i want|i'm calling))",
    ),
)

"""What stays readable in a journal, in both languages at once."""

import re

from decroche.language._vocabulary import phones
from decroche.language._vocabulary.calendar import COUNTED, MONTH, WEEKDAY
from decroche.language.patterns import either, words

_MONTH = either(*MONTH.values())
_WEEKDAY = either(*WEEKDAY.values())
_DAY = r"(?:[0-2]?\d|3[01])(?:er|st|nd|rd|th)?"
_YEAR = r"(?:,? (?:(?:19|20)\d\d|20 [2-4]\d)(?![ .-]\d\d\b(?![:.]\d| ?h)))?"
_HOUR = r"(?:[01]?\d|2[0-4])"
_MINUTE = r"[0-5]\d"
_ALONE = r"(?![ ,.-]*\d)"

# A French number of which a recogniser took two pairs for a time or a date: "06 39 98 12h34".
_GAPS = (["[:h/]" if gap == odd else "[ ,.-]{1,2}" for gap in range(4)] for odd in range(4))
DISGUISED_PHONE = re.compile(
    r"(?<!\d[./:-])"
    + words(*("0[1-9]" + "".join(rf"{gap}\d\d" for gap in gaps) for gaps in _GAPS))
    + r"(?![ ,.:/-]*\d)"
)

# These cannot be part of a phone number, whatever stands next to them.
TIMESTAMP = re.compile(
    words(
        r"(?:19|20)\d\d-[01]\d-[0-3]\d(?:[t ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:?\d\d)?)?",
        rf"(?<!\d[./-]){_DAY}(?P<mark>[./-])[01]?\d(?P=mark)(?:19|20)\d\d(?![./-]\d)",
        rf"(?<!\d:){_HOUR}:{_MINUTE}(?::{_MINUTE})?(?!:\d)",
    )
)
DATE_OR_TIME = re.compile(
    words(
        rf"{_DAY} (?:of )?{_MONTH}{_YEAR}",
        rf"les (?:{_DAY}, ){{0,4}}{_DAY} (?:et|ou) {_DAY}(?: {_MONTH}|{_ALONE})",
        rf"(?:entre|between) {_DAY} (?:et|and) {_DAY}{_ALONE}",
        rf"{_MONTH} (?:the )?{_DAY}(?![ .-]\d\d\b(?! ?[ap]\.?m|:| [2-4]\d\b)){_YEAR}",
        rf"{_MONTH} (?:19|20)\d\d",
        rf"{_WEEKDAY} (?:le |the )?{_DAY}{_ALONE}",
        rf"(?<!/){_DAY}/[01]?\d(?:/\d\d)?(?!/)",
        rf"{_HOUR} ?(?:heures?|h)(?: ?{_MINUTE}{_ALONE}|{_MINUTE})?",
        rf"{_HOUR}(?:[ .]?{_MINUTE})? ?(?:[ap]\.?m|o'clock)",
        rf"(?:at|around|about|after|before|a|vers) {_HOUR}[ .]{_MINUTE}{_ALONE}",
        rf"{_WEEKDAY},? {_HOUR}[ .]{_MINUTE}{_ALONE}",
        rf"(?<!\d )(?<!\d, ){_HOUR}[ .](?:15|30|45)(?= (?:works|suits|is|would|please|on)\b)",
    )
)

# The pair that opens a French number, or one too large for a day or an hour.
PIECE = re.compile(r"0\d+|3[2-9]|[4-9]\d")
QUANTITY = re.compile(rf"[ -]{either(*COUNTED.values())}")
PHONE_TALK = re.compile(
    words(
        r"(?:mon|son|votre) numero|telephone|portable|(?:finit|termine|commence) par",
        r"(?:my|his|her|your|phone) number|mobile|area code|(?:end|start)(?:s|ing) (?:in|with)",
    )
)

_LINKS = [
    pattern.pattern for table in (phones.PAUSE, phones.CORRECTION) for pattern in table.values()
]
LINK = re.compile(either(*_LINKS, words("ah|oh|pas|not|fois|times|plus|ok|merci|thanks")))
CORRECTION = re.compile(either(*(pattern.pattern for pattern in phones.CORRECTION.values())))

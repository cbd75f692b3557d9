"""How a read-back names a move, a cancellation or a series. "§" stands for a right detail."""

import re

from decroche.language._vocabulary.calendar import MONTH
from decroche.language.lang import Lang
from decroche.language.patterns import Patterns, either, patterns, words

_FR_CANCEL = "(?:annul|supprim)"
_FR_MOVE = "(?:deplac|decal|report|repouss|reprogramm)"
_FR_IT = r"(?:(?:vous )?(?:le |la |les |l')?)"
_EN_CANCEL = "cancel"
_EN_MOVE = "(?:move|reschedule)"


def _french_act(stem: str, noun: str) -> str:
    """ "J'annule", "vous souhaitez annuler", "l'annulation"; not "vous pourrez annuler"."""
    intent = (
        r"(?:vais|allons|va|souhaitez|voulez|demandez a|puis|dois|je peux|on peut|s'agit d'?e?)"
    )
    return words(
        rf"(?:je |j'|on |nous ){_FR_IT}{stem}(?:e|ons)|vous {stem}ez",
        rf"{intent}(?:[- ](?:vous|je))?(?: donc| bien)* ?{_FR_IT}{stem}er",
        rf"(?:sera|seront|est|sont|va etre|vont etre)(?: donc)? {stem}ee?s?",
        rf"{noun} (?:du|des|de)|confirm\w+(?:-vous)?(?: bien)? (?:l'|le |cette |ce ){noun}",
    )


def _english_act(verb: str, doing: str, done: str, noun: str) -> str:
    intent = r"(?:(?:i|we)(?: will|'ll)?|(?:going|about|want|like|wish|me) to|go ahead and)"
    return words(
        rf"{intent}(?: now| then)? {verb}|(?:i'm|i am|we're|we are|you're|you are|be) {doing}",
        rf"(?:^|(?<=[:,.] )){doing}|(?:will be|is being|to be) {done}",
        rf"{noun} (?:of|for)|confirm (?:the|this) {noun}",
    )


# Says that this is what the caller is agreeing to.
NAMES_THE_ACT: dict[str, Patterns] = {
    "cancel": patterns(
        fr=_french_act(_FR_CANCEL, "(?:annulation|suppression)"),
        en=_english_act(_EN_CANCEL, "cancell?ing", "cancell?ed", "cancell?ation"),
    ),
    "move": patterns(
        fr=_french_act(f"(?:{_FR_MOVE}|avanc)", "(?:deplacement|changement|report)"),
        en=_english_act(
            f"(?:{_EN_MOVE}|change)",
            "(?:moving|rescheduling|changing)",
            "(?:moved|rescheduled|changed)",
            "(?:move|change)",
        ),
    ),
}

_CANCELS = {"fr": rf"{_FR_CANCEL}\w+", "en": r"cancel\w*"}
_MOVES = {"fr": rf"{_FR_MOVE}\w+", "en": r"resched\w+|mov(?:e|ed|ing)"}
_BOOKS_OR_KEEPS = {
    "fr": r"reserv(?:e|er|ons|ez)|gard(?:e|er|ons|ez)|maint(?:ien[st]?|en(?:ir|ez|ons|u))"
    r"|conserv\w+|ajout\w+|en plus|nouveau rendez[- ]vous|laiss(?:e|er|ons|ez)",
    "en": r"book|reserve|keep\w*|kept|stays?|stands|leave|add(?:ing)?|new appointment|as well",
}


def _any_of(*kinds: dict[str, str]) -> Patterns:
    return patterns(fr=words(*(it["fr"] for it in kinds)), en=words(*(it["en"] for it in kinds)))


OTHER_ACT: dict[str, Patterns] = {
    "book": _any_of(_CANCELS, _MOVES),
    "move": _any_of(_CANCELS, _BOOKS_OR_KEEPS),
    "cancel": _any_of(_MOVES, _BOOKS_OR_KEEPS),
}

# Once the act is known to be the right one, "shall I cancel it?" is read as "shall I confirm it?".
AS_A_CONFIRMATION: dict[Lang, list[tuple[re.Pattern[str], str]]] = {
    "fr": [
        (re.compile(words("annulation|suppression|deplacement|changement|report")), ""),
        (re.compile(rf"\b(?:{_FR_CANCEL}|{_FR_MOVE}|avanc)(e|er|ez|ons|ee?s?)\b"), r"confirm\1"),
        (re.compile(r"\bj'(?=confirm)"), "je "),
        (re.compile(r"\b(?:l'|les )(?=confirm)"), "le "),
    ],
    "en": [
        (re.compile(r"\bcancell?ation\b|(?<=the )(?:move|change)\b"), ""),
        (re.compile(r"\b(?:cancel|mov|reschedul|chang)(?:e|l?ed|l?ing)?\b"), "confirm"),
        (re.compile(r"(?<!do )\byou(?: want| would like|'d like| wish) to(?= confirm)"), "i"),
    ],
}
ABOUT_A_VISIT = patterns(
    fr=words(
        r"kine\w*|consultation|bilan|visite|suivi|actuel(?:lement)?|initialement|passe|fixe",
        r"(?:elles|ils) (?:auront lieu|seront|passent)|desormais|seulement(?= la seance)",
    ),
    en=words(
        r"physio\w*|session|consultation|assessment|visit|current(?:ly)?|existing|scheduled|booked"
        r"|go ahead|they"
    ),
)
IF = patterns(fr=words("si"), en=words("if"))
# To "vous confirmez ce rendez-vous ?", a yes may mean that the caller is coming.
APPOINTMENT = patterns(
    fr=words("rendez[- ]vous|seances?|creneau|reservation|venue|presence|§+"),
    en=words("appointments?|sessions?|slot|booking|§+"),
)

# What comes just before a day or a time of a move.
TOWARDS = patterns(
    fr=r"(?<!prevu )(?<!fixe )(?<!etait )\b(?:au|a|vers|pour)(?: le| ce)? $",
    en=r"\bto(?: the| this| next)? $",
)
AWAY_FROM = patterns(
    fr=r"\b(?:(?:au lieu |a la place )?d[eu]|depuis le|prevu (?:pour )?le)(?: ce)? $",
    en=r"\b(?:from|instead of|(?:appointment|§) on)(?: the)? $",
)

COUNT_WORDS = {"une": 1, "one": 1, "once": 1, "twice": 2}
_FR_SESSIONS = r"(?:seances?|rendez[- ]vous|consultations?|creneaux)"
_EN_SESSIONS = r"(?:sessions?|appointments?|visits?|slots)"
# The number of a time or of a date is no count: "à 18 h 30 séances de kiné".
_COUNT = r"(?<![:.]\d)(?<![:./])(?<!\dh )(?<!\d h )"
COUNTS = patterns(
    fr=words(
        rf"(?P<weekly>\d|une) (?:fois|{_FR_SESSIONS}) par semaine",
        rf"{_COUNT}(?P<sessions>\d{{1,3}}) {_FR_SESSIONS}",
        r"(?P<exceptions>\d\d?|une)(?: seule)?(?= exceptions?\b)",
    ),
    en=words(
        rf"(?P<weekly>\d|once|twice)(?: times| {_EN_SESSIONS})? (?:a|per|each) week",
        rf"{_COUNT}(?P<sessions>\d{{1,3}}) (?:(?:physio\w*|remaining|weekly|knee|rehab\w*) )?"
        + _EN_SESSIONS,
        r"(?P<exceptions>\d\d?|one)(?= exceptions?\b)",
    ),
)
# Said of one appointment, these make the caller agree to something larger.
SEVERAL = patterns(
    fr=words(
        rf"(?:[2-9]|\d\d) (?:seances|rendez[- ]vous)|(?:vos|ses|les) {_FR_SESSIONS}(?<=[sx])",
        r"serie|(?:tous|toutes) les|chaque|par semaine|suivant(?:e?s)",
    ),
    en=words(
        r"sessions|appointments|series|every|weekly|(?:a|per|each) week|following ones|the rest"
    ),
)
# Said of a series, these make the caller agree to something smaller.
FEWER = patterns(
    fr=words(r"seulement|uniquement|qu'une|l'une?|une? de|sur 2|quinzaine|par mois|15 jours"),
    en=words(
        r"only|one of|just (?:the|one|this)|every (?:other|2\w*)|alternate|fortnight\w*|monthly"
    ),
)

_FR_THE = r"[ ,:]*(?:(?:sera|est|aura lieu|etant) )?(?:les? )?"
_EN_THE = r"[ ,:]*(?:(?:is|being|will be) )?(?:(?:on|for) )?(?:the )?"
# What comes just before a day of a series.
ROLES = patterns(
    fr=r"\b"
    + either(
        r"(?P<skipped>(?:il n'y (?:a|aura) )?(?:pas de|aucune?|sans) (?:seances?|rendez[- ]vous)"
        r"|rien|en sautant)",
        r"(?P<excepted>sauf|excepte|hormis|a part)",
        r"(?P<last>jusqu'au|au|(?:derniere?|fin)(?: seance)?|(?:finir|terminer|termine|finit))",
        r"(?P<first>du|des|1er(?: seance)?|(?:commenc|debut|demarr)\w*(?: par)?)",
    )
    + rf"\b{_FR_THE}$",
    en=r"\b"
    + either(
        r"(?P<skipped>(?:there(?: is|'s| are| will be) )?no (?:sessions?|appointments?)"
        r"|nothing|skipping)",
        r"(?P<excepted>except|apart from|excluding)",
        r"(?P<last>to|until|till|through|ending|finishing|last(?: one| session)?)",
        r"(?P<first>from|starting|starts|beginning|1st(?: one| session)?)",
    )
    + rf"\b{_EN_THE}$",
)
# A day that leaves its month to the last of a list: "les 10 et 13 novembre".
LISTED_DAY = patterns(
    fr=rf"(?:(?<=\bles )|(?<=\d, ))(\d\d?)(?=(?:, \d\d?){{0,9}} et \d\d? ({MONTH['fr']}))",
    en=rf"(?:(?<=\bon )|(?<=\d, ))(\d\d?)(?=(?:, \d\d?){{0,9}} and \d\d? ({MONTH['en']}))",
)
AND = patterns(fr=r",? (?:(?:et|ni|ou) )?(?:le )?", en=r",? (?:(?:and|or|nor) )?(?:on )?(?:the )?")
AT = patterns(
    fr=r",? (?:(?:ou |qui )?(?:ce |la seance )?(?:sera|est|c'est) )?(?:exceptionnellement )?"
    r"(?:a )?",
    en=r",? (?:(?:(?:which|when it|it) (?:is|will be)|is|will be|(?:when )?it's) )?(?:at )?",
)
RANGE_OR_CHOICE = patterns(fr=r"\b(?:ou|entre)\b", en=r"\b(?:or|between)\b")

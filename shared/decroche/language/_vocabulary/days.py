"""Days that are named from today, from a feast or from another day."""

import re
from typing import TypeVar

from decroche.language._vocabulary.calendar import MONTH, WEEKDAY
from decroche.language.lang import Lang
from decroche.language.patterns import either, patterns, words

T = TypeVar("T")


def _table(meanings: dict[Lang, dict[str, T]]) -> dict[Lang, list[tuple[re.Pattern[str], T]]]:
    """Compile the keys on import, so that the first caller is answered as fast as the others."""
    return {
        lang: [(re.compile(words(said)), meant) for said, meant in entries.items()]
        for lang, entries in meanings.items()
    }


# What recognisers write for a day, where nothing else can be meant, and how it is rewritten.
_FR_AFTER_A_WEEKDAY = rf"(?= (?:prochain|matin|apres[- ]midi|soir|en 8|de la|\d+ {MONTH['fr']}))"
_SLIPS: dict[Lang, dict[str, str]] = {
    "fr": {
        rf"je di[st]{_FR_AFTER_A_WEEKDAY}": "jeudi",
        r"(?:^|(?<=\bde )|(?<=\ble )|(?<=\bce )|(?<=pour )|(?<=plutot ))je di[st](?=\W*$)": "jeudi",
        r"jeu di[st]?|jeudit": "jeudi",
        rf"(?:ca|sa) me di[st]{_FR_AFTER_A_WEEKDAY}": "samedi",
        r"l'undi|l'un di[st]|lundit": "lundi",
        r"l'indi ?procha\w+": "lundi prochain",
        r"mar[es]? di[st]|mardit": "mardi",
        r"mer credit?|mercredit": "mercredi",
        r"vendre di[st]?|vendredit": "vendredi",
        r"(?:de|2) ma(?:ins?)?(?= matin| apres| soir)": "demain",
        r"aujourd ?hui|au jour d'hui": "aujourd'hui",
        # Other ways to say what the rules below know.
        r"(une?|\d+) (?:petite?|bonne|bon|grosse)s? (semaines?|mois|jours?|quinzaine"
        r"|dizaine)": r"\1 \2",
        r"dans ([1-9]),? [2-9] (jours|semaines|mois)": r"dans \1 \2",
        r"(?:la )?semaine prochaine,? (?:mais |plutot |en |vers la |si possible )*(debut|milieu"
        r"|fin) de (?:la )?semaine": r"\1 de semaine prochaine",
        r"(le \d\d?(?: \w+)?),? donc (?:n'importe quand )?apres(?: ca)?(?=\W*$)": r"apres \1",
        r"dans (\w+ (?:jours?|semaines?)) (a partir d[eu']|apres)": r"\1 \2",
        r"dans (?:un|1) mois et demi": "dans 46 jours",
        r"dans (?:une|1) semaine et demie?": "dans 10 jours",
        r"(?:2e|2eme|2nde?|seconde) (?:quinzaine|moitie) (?:du mois )?(?:de "
        r"|d')(\w+)": r"a partir du 16 \1",
        r"(?:1e|1ere|1er) (?:quinzaine|moitie)": "debut",
        r"le (\d\d?) (0[1-9]|1[0-2])(?![ :]?(?:\d|h))": r"le \1/\2",
        r"le (\d\d?) 0 ([1-9])(?![ :]?(?:\d|h))": r"le \1/\2",
        r"(debut|milieu|fin) de la semaine(?! (?:pro|qui|d'ap|suiv|du))": r"\1 de semaine",
    },
    "en": {
        r"to[ -]morrow|tomm?orr?ow": "tomorrow",
        r"wens?day|wednsday": "wednesday",
        r"(?:2nd|second|latter) half of (\w+)": r"from the 16th of \1",
        r"tues": "tuesday",
        r"weds": "wednesday",
        r"thurs?": "thursday",
        r"fri": "friday",
        r"(the \d\d?(?:st|nd|th) (?:or|and|to)) (?=\d\d?(?:st|nd|rd|th))(\w+)": r"\1 the \2",
        r"(?:on )?(the \w+|\w+day),? so (?:any ?(?:day|time) |some ?time )?after that": r"after \1",
        r"(a (?:week|fortnight)|\d weeks) this (\w+day)": r"\1 on \2",
        r"1st half of": "early",
        r"next week,? (?:but |preferably |ideally |towards |near |at )*the (start|beginning|middle"
        r"|end)(?: of (?:it|the week))?": r"\1 of next week",
        r"in a month and a half": "in 46 days",
        r"in a week and a half": "in 10 days",
    },
}
SLIPS = _table(_SLIPS)

_DAYS_FROM_TODAY: dict[Lang, dict[str, int]] = {
    "fr": {
        r"avant[- ]hier": -2,
        r"hier": -1,
        r"aujourd'hui|ce (?:matin|midi|soir|jour)|cet(?:te)? (?:apres[- ]midi|aprem)": 0,
        r"tout a l'heure|des maintenant|tout de suite|(?:^|(?<=pour ))dans la journee(?=\W*$)": 0,
        r"demain|dans 24 ?h(?:eures)?": 1,
        r"apres[- ]demain|dans 48 ?h(?:eures)?": 2,
        r"apres[- ]apres[- ]demain|dans 72 ?h(?:eures)?": 3,
    },
    "en": {
        r"yesterday": -1,
        r"today|tonight|this (?:morning|afternoon|evening)": 0,
        r"tomorrow|in 24 hours": 1,
        r"in 48 hours": 2,
        r"in 72 hours": 3,
    },
}
DAYS_FROM_TODAY = _table(_DAYS_FROM_TODAY)
AS_SOON_AS_POSSIBLE = patterns(
    fr=words(
        r"des que (?:possible|vous (?:pouvez|pourrez|avez))|1er (?:creneau )?(?:dispo\w*|libre)"
        r"|(?:le|au) plus (?:tot|vite|rapidement) possible|au plus (?:vite|tot)"
    ),
    en=words(
        r"as soon as (?:possible|you can)|asap|(?:right|straight) away"
        r"|(?:earliest|soonest|1st available|next available)"
    ),
)

COUNTS = {
    **dict.fromkeys(["a", "un", "une", "one"], 1),
    "a couple of": 2,
    "huitaine": 7,
    "dizaine": 10,
    "quinzaine": 14,
}
# "Huit jours" and "quinze jours" are one week and two.
FRENCH_WEEKS_IN_DAYS = {8: 7, 15: 14}
UNIT_DAYS = {"jour": 1, "day": 1, "semaine": 7, "week": 7, "fortnight": 14}

_FR_DELAY = (
    r"(?:une (?=\w+aine))?(?P<count>\d{1,3}|une?|(?:huit|diz|quinz)aine)(?: (?:ou|a) \d+)?"
    r"(?: de)? (?P<unit>jour|semaine|mois)s?"
)
_EN_DELAY = (
    r"(?P<count>\d{1,3}|a couple of|a|one)(?: (?:or|to) \d+)?"
    r" (?P<unit>day|week|fortnight|month)s?'?"
)
_FR_PART = r"(?:(?:(?P<early>debut)|(?P<mid>milieu|mi)|(?P<late>fin))[- ](?:de la |de |du |d')?)?"
_EN_PART = (
    r"(?:(?:(?P<early>early|start of|beginning of)|(?P<mid>mid|middle of)|(?P<late>late|end of))"
    r"[- ](?:in )?)?"
)
_FR_MONTH = (
    rf"(?:(?:mois d(?:e |'))?(?P<month>{MONTH['fr']})(?: (?P<year>20\d\d))?"
    r"|(?P<next>mois (?:prochain|qui vient)|prochain mois)|(?:ce |(?<=du ))mois(?:-ci)?)"
)
_EN_MONTH = (
    rf"(?:(?P<month>{MONTH['en']})(?! i\b| be\b| we\b)(?: (?P<year>20\d\d))?"
    r"|(?P<next>next month)|this month|(?<=of )the month)"
)

IN_A_WHILE = patterns(
    fr=words(
        rf"(?:dans|d'ici) (?:(?P<exactly>exactement )|environ |a peu pres )?{_FR_DELAY}"
        r"(?P<sharp> exactement| pile)?"
    ),
    en=words(
        rf"(?:in (?:exactly |about |around )?|(?=[\w ]{{3,24}}'? (?:from now|time))){_EN_DELAY}"
        r"(?: from now| time)?(?! from| after| on)"
    ),
)
WEEK = patterns(
    fr=words(
        rf"{_FR_PART}(?:(?P<next>semaine (?:pro(?:chaine)?|qui (?:vient|arrive))|prochaine semaine)"
        r"|cette semaine|(?:(?<=debut de )|(?<=milieu de )|(?<=fin de )|(?<=dans la ))semaine)"
    ),
    en=words(
        rf"{_EN_PART}(?:(?P<second>week after next)|(?P<next>next week|coming week)"
        r"|this week|(?:(?<=of )|(?<=in ))the week(?! after| of))"
    ),
)
WEEKEND = patterns(
    fr=words(r"week[- ]?end"),
    en=words(r"(?:this|the|next) weekend"),
)
MONTH_OR_PART = patterns(
    fr=words(
        r"(?:(?<=\ben )|(?<=courant )|(?<=pour )|(?<=partir de )|(?<=partir d')|(?<=avant )"
        r"|(?<=\bdes )|(?<=plutot )|^|(?=debut|mi|fin|mois|prochain|ce ))"
        rf"{_FR_PART}{_FR_MONTH}"
    ),
    en=words(
        r"(?:(?<=\bin )|(?<=during )|(?<=from )|(?<=for )|(?<=before )|(?<=until )|^"
        r"|(?=early|start|beginning|mid|late|end|next|this))"
        rf"{_EN_PART}{_EN_MONTH}"
    ),
)
NTH_OF_MONTH = patterns(
    fr=words(
        rf"(?:(?P<nth>[1-5])(?:er|e|eme|ere)|derniere?) "
        rf"(?:(?P<weekday>{WEEKDAY['fr']})|(?P<week>semaine)|jour) (?:de |du |d'){_FR_MONTH}"
    ),
    en=words(
        rf"(?:(?P<nth>[1-5])(?:st|nd|rd|th)|last) "
        rf"(?:(?P<weekday>{WEEKDAY['en']})|(?P<week>week)|day) (?:of |in )?{_EN_MONTH}"
    ),
)
NEXT_YEAR = patterns(
    fr=words(r"annee prochaine|an prochain|debut d'annee"),
    en=words(r"next year|in the new year"),
)

# A month and a day, or days from Easter Sunday.
_FEASTS: dict[Lang, dict[str, tuple[int, int] | int]] = {
    "fr": {
        r"noel": (12, 25),
        r"reveillon de noel": (12, 24),
        r"saint[- ]sylvestre": (12, 31),
        r"jour de l'an|nouvel an|1er de l'an": (1, 1),
        r"saint[- ]valentin": (2, 14),
        r"fete du travail": (5, 1),
        r"toussaint": (11, 1),
        r"paques": 0,
        r"lundi de paques": 1,
        r"(?:jeudi de )?l'ascension": 39,
        r"pentecote": 49,
        r"lundi de (?:la )?pentecote": 50,
    },
    "en": {
        r"christmas(?: day)?": (12, 25),
        r"christmas eve": (12, 24),
        r"boxing day": (12, 26),
        r"new year'?s eve": (12, 31),
        r"new year(?:'?s(?: day)?)?": (1, 1),
        r"valentine'?s(?: day)?": (2, 14),
        r"halloween": (10, 31),
        r"good friday": -2,
        r"easter(?: sunday)?": 0,
        r"easter monday": 1,
    },
}
FEASTS = _table(_FEASTS)

# Named from the day or week mentioned just before: "pas ce mardi, celui d'après".
THE_ONE_AFTER = patterns(
    fr=words(
        rf"(?:(?P<week>semaine)|celle|celui|(?P<weekday>{WEEKDAY['fr']})) "
        r"(?:d'apres|suivante?|qui suit)(?! \w+ \d| noel)",
        r"(?<=\bl[ea] )(?:suivante?|prochaine?(?=\W*$))|(?P<day>lendemain|jour d'apres)(?! d[eu'])",
    ),
    en=words(
        rf"(?<=the )(?:(?:(?P<week>week)|one|(?P<day>day)|(?P<weekday>{WEEKDAY['en']})) after"
        r"(?: that|(?=\W*$|[,.]| please| if| would| is| instead))"
        r"|following (?:week|one)|next(?: one|(?=\W*$)))"
    ),
)

_FR_THE = r"(?:le |la |l'|ce |cette )?$"
_EN_THE = r"(?:the |this |next )?$"

# The patterns below end where the day that they modify begins.
COUNTED_FROM = patterns(
    fr=rf"\b{_FR_DELAY} (?:apres|a partir d(?:e|u)|(?P<back>avant)) {_FR_THE}",
    # "A week tomorrow" needs no word in between.
    en=rf"\b(?<!for )(?<!been ){_EN_DELAY} (?:(?:from|after|on|(?P<back>before)) {_EN_THE}"
    r"|(?:(?<=week )|(?<=weeks )|(?<=fortnight ))$)",
)
NEXT_TO: dict[Lang, dict[re.Pattern[str], int]] = {
    "fr": {
        re.compile(rf"\bavant[- ]veille d(?:e |u |'){_FR_THE}"): -2,
        re.compile(rf"\bveille d(?:e |u |'){_FR_THE}"): -1,
        re.compile(rf"\blendemain d(?:e |u |'){_FR_THE}"): 1,
        re.compile(rf"\bsurlendemain d(?:e |u |'){_FR_THE}"): 2,
    },
    "en": {
        re.compile(rf"\bthe day before {_EN_THE}|^day before $"): -1,
        re.compile(rf"(?<!any )\bday after {_EN_THE}"): 1,
    },
}
WEEK_OF = patterns(
    fr=rf"\bsemaine (?:d(?:e|u)|(?P<next>(?:d')?apres|qui suit)) {_FR_THE}",
    en=rf"\bthe week (?:of|beginning|starting|commencing|(?P<next>after)) (?:on )?{_EN_THE}",
)
AFTER = patterns(
    fr=rf"\b(?:apres|passe|qui suit|suivant) {_FR_THE}",
    en=rf"\b(?:after|(?<!the )following) {_EN_THE}",
)
FROM = patterns(
    fr=rf"\b(?:a (?:partir|compter) d(?:e |u |')|des |(?:pas|rien)\b.{{0,30}}\bavant ){_FR_THE}",
    en=rf"(?:\b(?:from|starting(?: on)?|as of)|(?:\bnot|n't|nothing)\b.{{0,30}}\b"
    rf"(?:before|until|till)) {_EN_THE}",
)
BY = patterns(
    fr=rf"\b(?:avant|d'ici(?: a)?|au plus tard|jusqu'(?:a|au)) {_FR_THE}",
    en=rf"\b(?:before|by|no later than|until|till) {_EN_THE}",
)

# "_" stands for the day that is moved.
WEEKS_AWAY: dict[Lang, dict[re.Pattern[str], int]] = {
    "fr": {
        re.compile(r"_ (?:dernier|passe)\b"): -1,
        re.compile(r"_ en 8\b"): 1,
        re.compile(r"_ en 15\b"): 2,
    },
    "en": {
        re.compile(r"\blast _"): -1,
        re.compile(r"_ (?:week|after next)\b"): 1,
        re.compile(r"_ fortnight\b"): 2,
    },
}

UNTIL = patterns(
    fr=r"\bjusqu'(?:a|au|en) " + _FR_THE + r"|^ au $",
    en=r"\b(?:until|till|through) " + _EN_THE + r"|^ to (?:the )?$",
)

# Said before a day that belongs to the caller's story, not to the request.
BACKGROUND = patterns(
    fr=either(
        r"\b(?:depuis|operee?|tombee?|blessee?|nee?|datee?|(?:on est|nous sommes))"
        rf"(?: le| du)? {_FR_THE}",
    ),
    en=r"\b(?:since|born|fell|hurt (?:it|my \w+)|operated|dated|today is|today's)"
    rf"(?: on)? {_EN_THE}",
)
# Said before the day of an appointment that the caller already has.
EXISTING = patterns(
    fr=words(
        r"(?:mon|ma|notre|son|sa|j'ai(?: un| une)?|j'avais(?: un| une)?) "
        r"(?:rendez[- ]vous|rdv|seance)",
        r"j'avais|j'en ai (?:un|1)|prevue?|deplacer|decaler|reporter|avancer|repousser|changer",
        r"annuler|inscrite?|notee?",
    ),
    en=words(
        r"(?:my|our|his|her|i have an?|i've got an?|i had an?) (?:appointment|session|booking)",
        r"i(?:'ve got| have| had) (?:one|1)",
        r"booked|i'm in on|down for|move|moving|reschedule|change|push|switch|cancel",
    ),
)
# Right after a week or a month, takes it back. "Plutôt le jeudi" only narrows it.
RETRACTION = patterns(fr=words(r"non|pardon|trompee?"), en=words(r"no|sorry|scratch that"))
# Between that day and another, shows that both are wishes.
ALTERNATIVE = patterns(fr=words(r"ou|et le|sinon"), en=words(r"or|and the|otherwise"))

"""The French words around a day that move it, bound it or set it aside."""

import re

from decroche.language.days import DayWords
from decroche.language.patterns import any_of, table, word_table

from .dates import MONTH, WEEKDAY
from .periods import DELAY

_THE = r"(?:le |la |l'|ce |cette )?$"
_AFTER_A_WEEKDAY = rf"(?= (?:prochain|matin|apres[- ]midi|soir|en 8|de la|\d+ {MONTH}))"

WORDS = DayWords(
    as_written=(),
    rewrites=word_table(
        # What recognisers write for a day, where nothing else can be meant.
        (rf"je di[st]{_AFTER_A_WEEKDAY}", "jeudi"),
        (
            r"(?:^|(?<=\bde )|(?<=\ble )|(?<=\bce )|(?<=pour )|(?<=plutot ))je di[st](?=\W*$)",
            "jeudi",
        ),
        (r"jeu di[st]?|jeudit", "jeudi"),
        (rf"(?:ca|sa) me di[st]{_AFTER_A_WEEKDAY}", "samedi"),
        (r"l'undi|l'un di[st]|lundit", "lundi"),
        (r"l'indi ?procha\w+", "lundi prochain"),
        (r"mar[es]? di[st]|mardit", "mardi"),
        (r"mer credit?|mercredit", "mercredi"),
        (r"vendre di[st]?|vendredit", "vendredi"),
        (r"(?:de|2) ma(?:ins?)?(?= matin| apres| soir)", "demain"),
        (r"aujourd ?hui|au jour d'hui", "aujourd'hui"),
        # Other ways to say what the patterns know.
        (
            r"(une?|\d+) (?:petite?|bonne|bon|grosse)s? (semaines?|mois|jours?|quinzaine|dizaine)",
            r"\1 \2",
        ),
        (r"dans ([1-9]),? [2-9] (jours|semaines|mois)", r"dans \1 \2"),
        (
            r"(?:la )?semaine prochaine,? (?:mais |plutot |en |vers la |si possible )*"
            r"(debut|milieu|fin) de (?:la )?semaine",
            r"\1 de semaine prochaine",
        ),
        (r"(le \d\d?(?: \w+)?),? donc (?:n'importe quand )?apres(?: ca)?(?=\W*$)", r"apres \1"),
        (r"dans (\w+ (?:jours?|semaines?)) (a partir d[eu']|apres)", r"\1 \2"),
        (r"dans (?:un|1) mois et demi", "dans 46 jours"),
        (r"dans (?:une|1) semaine et demie?", "dans 10 jours"),
        (
            r"(?:2e|2eme|2nde?|seconde) (?:quinzaine|moitie) (?:du mois )?(?:de |d')(\w+)",
            r"a partir du 16 \1",
        ),
        (r"(?:1e|1ere|1er) (?:quinzaine|moitie)", "debut"),
        (r"le (\d\d?) (0[1-9]|1[0-2])(?![ :]?[\dh])", r"le \1/\2"),
        (r"le (\d\d?) 0 ([1-9])(?![ :]?[\dh])", r"le \1/\2"),
        (r"(debut|milieu|fin) de la semaine(?! (?:pro|qui|d'ap|suiv|du))", r"\1 de semaine"),
    ),
    as_soon_as_possible=any_of(
        r"des que (?:possible|vous (?:pouvez|pourrez|avez))|1er (?:creneau )?(?:dispo\w*|libre)"
        r"|(?:le|au) plus (?:tot|vite|rapidement) possible|au plus (?:vite|tot)"
    ),
    the_one_after=any_of(
        rf"(?:(?P<week>semaine)|celle|celui|(?P<weekday>{WEEKDAY})) "
        r"(?:d'apres|suivante?|qui suit)(?! \w+ \d| noel)",
        r"(?<=\bl[ea] )(?:suivante?|prochaine?(?=\W*$))|(?P<day>lendemain|jour d'apres)(?! d[eu'])",
    ),
    weeks_away=table((r"_ (?:dernier|passe)\b", -1), (r"_ en 8\b", 1), (r"_ en 15\b", 2)),
    counted_from=re.compile(rf"\b{DELAY} (?:apres|a partir d(?:e|u)|(?P<back>avant)) {_THE}"),
    next_to=table(
        (rf"\bavant[- ]veille d(?:e |u |'){_THE}", -2),
        (rf"\bveille d(?:e |u |'){_THE}", -1),
        (rf"\blendemain d(?:e |u |'){_THE}", 1),
        (rf"\bsurlendemain d(?:e |u |'){_THE}", 2),
    ),
    week_of=re.compile(rf"\bsemaine (?:d(?:e|u)|(?P<next>(?:d')?apres|qui suit)) {_THE}"),
    after=re.compile(rf"\b(?:apres|passe|qui suit|suivant) {_THE}"),
    starting=re.compile(
        rf"\b(?:a (?:partir|compter) d(?:e |u |')|des |(?:pas|rien)\b.{{0,30}}\bavant ){_THE}"
    ),
    by=re.compile(rf"\b(?:avant|d'ici(?: a)?|au plus tard|jusqu'(?:a|au)) {_THE}"),
    until=re.compile(rf"\bjusqu'(?:a|au|en) {_THE}|^ au $"),
    background=re.compile(
        rf"\b(?:depuis|operee?|tombee?|blessee?|nee?|datee?|on est|nous sommes)(?: le| du)? {_THE}"
    ),
    existing=any_of(
        r"(?:mon|ma|notre|son|sa|j'ai(?: une?)?) (?:rendez[- ]vous|rdv|seance)",
        r"j'avais|j'en ai (?:un|1)|prevue?|deplacer|decaler|reporter|avancer|repousser|changer",
        r"annuler|inscrite?|notee?",
    ),
    alternative=any_of(r"ou|et le|sinon"),
    same_day=re.compile(r",? (?:d[eu] |en )?(?:la |le )?"),
    retraction=any_of(r"non|pardon|trompee?"),
)

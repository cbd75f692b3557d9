"""How an assistant says that the agenda has changed. "§" stands for a day or a time."""

import re

from decroche.language._vocabulary.names import TITLES
from decroche.language.patterns import Patterns, either, patterns, words

# A full stop after a title, or inside "8.30 a.m.", ends no sentence.
SENTENCE = re.compile(
    rf"(?:\b{either(*TITLES)}\.|\b[ap]\.m\b(?:\.(?! +(?-i:[A-Z])))?|\d\.\d|[^.!?\n])+[.!?]*",
    re.IGNORECASE,
)
CLAUSE_BREAK = patterns(
    fr=r"[,;:]| - |\b(?:mais|donc|et(?= (?:je|j'|vous|votre|c'|il|le nouveau)))\b",
    en=r"[,;:]| - |\b(?:but|so|and(?= (?:i|you|your|it|that|the new)\b))\b",
)

_FR_ADVERBS = r"(?:(?:bien|bel et bien|donc|desormais|maintenant|tout|tous|toutes|deja|aussi) )*"
_FR_IS = rf"(?:est|sont|etes|voila|voici|(?:a|ont|avez) {_FR_ADVERBS}ete|vien(?:t|nent) d'etre)"
_FR_I_HAVE = r"(?:ai|avons|on (?:vous |l')?a|et)"
_FR_THEM = r"(?:(?:vous|le|la|les|lui) |l'){0,2}"
_FR_I_JUST = rf"(?:(?:viens|venons) d(?:e |')|ai (?:bien )?(?:pu |reussi a )){_FR_THEM}"
_FR_VISIT = r"(?:rendez[- ]vous|rdv|seances?|consultation|bilan|reservation|creneau|place)"
_FR_OUR_VISIT = rf"(?:(?:votre|vos|le|la|les|ce|cette|ces|un|une|son|sa) )(?:\w+ )?{_FR_VISIT}"
_FR_DIARY = r"(?:l'|(?:le |notre )?)(?:agenda|planning)"
_FR_WHEN = r"[ ,:!]+(?:(?:pour|le|a|au|ce|donc|bien|ca|vous) )*§"


def _french(stems: str) -> str:
    """ "C'est réservé", "je l'ai réservé", "je viens de le réserver", "rendez-vous réservé"."""
    return either(
        rf"(?:{_FR_IS}|{_FR_I_HAVE}) {_FR_ADVERBS}(?:{stems})ee?s?",
        rf"{_FR_I_JUST}(?:{stems})er",
        rf"considere[rz](?:[- ][\w§'-]+){{0,5}} comme (?:{stems})ee?s?",
        rf"^(?:{_FR_VISIT} )?(?:bien )?(?:{stems})ee?s?(?={_FR_WHEN}|\W*$|,)",
    )


def _french_noun(nouns: str) -> str:
    done = r"(?:confirmee?|enregistree?|faite?|effectuee?|validee?|notee?|prise? en compte)"
    return either(
        rf"(?:{nouns})(?: [\w§'-]+){{0,7}}? (?:{_FR_IS} )?{_FR_ADVERBS}{done}",
        rf"(?:{_FR_I_HAVE} {_FR_ADVERBS}(?:{done}|procede a)|je (?:vous )?confirme(?: bien)?) "
        rf"(?:votre |le |la |l')(?:{nouns})",
    )


_FR_NOTED = either(
    _french("not|enregistr|confirm|valid|fix|programm|bloqu|cal|planifi|ajout|pos|cas"),
    rf"(?:{_FR_IS}|{_FR_I_HAVE}) {_FR_ADVERBS}(?:prise?s?|mise?s?|faite?s?|retenue?s?)",
)

_EN_ADVERBS = r"(?:(?:now|all|just|successfully|officially|already|also|both|gone ahead and) )*"
_EN_IS = rf"(?:is|are|was|s|re|(?:has|have|s|ve) {_EN_ADVERBS}been)"
_EN_I_HAVE = r"(?:(?:i|we)(?:'ve| have| went ahead and)?|and)"
_EN_VISIT = r"(?:appointments?|sessions?|booking|reservation|visit|assessment|consultation|slot)"
_EN_OUR_VISIT = rf"(?:(?:your|the|that|this|an?|those|his|her) )(?:\w+ )?{_EN_VISIT}"
_EN_DIARY = r"(?:the|our) (?:diary|calendar|schedule|books?|system)"
_EN_WHEN = r"[ ,:!]+(?:(?:for|on|at|the|in|you|it|that|down|this) )*§"


def _english(participles: str) -> str:
    """ "It's booked", "I've booked it", "I've got that booked", "consider it booked"."""
    theirs = rf"(?:you|yourself|that|it|them|{_EN_OUR_VISIT})"
    got = rf"(?:{_EN_I_HAVE}(?: got)?|consider|that's) {theirs}(?: as| got)?|{theirs} got"
    return rf"(?:(?:{_EN_IS}|{_EN_I_HAVE}|{got}|^{_EN_VISIT}) |^){_EN_ADVERBS}(?:{participles})"


def _english_verb(verbs: str) -> str:
    return rf"{_EN_I_HAVE} (?:did|managed to|(?:was|were|been) able to) (?:{verbs})"


def _english_noun(nouns: str) -> str:
    done = r"(?:confirmed|done|made|complete|completed|processed|saved|gone through|went through)"
    done = either(done, "taken care of|dealt with|put through")
    return either(
        rf"(?:{nouns})(?:(?: [\w§'-]+){{0,7}}?[ '](?:{_EN_IS}|has))? {_EN_ADVERBS}{done}",
        rf"{_EN_I_HAVE} {_EN_ADVERBS}{done} (?:your|the|that) (?:{nouns})",
    )


_EN_NOTED = _english("confirmed|scheduled|set|set up|sorted|done|saved|arranged|added|made|entered")

# In order: the first that a clause matches gives its action.
CHANGED: dict[str, Patterns] = {
    "cancel": patterns(
        fr=words(
            _french("annul|decommand"),
            rf"{_french('retir|enlev|effac|ray')} d[eu] {_FR_DIARY}|ai desinscrite?",
            rf"(?<=n')est plus (?:dans|a|au) {_FR_DIARY}|(?<=ne )figure plus",
            _french_noun("annulation"),
            rf"{_FR_VISIT}[^,]* {_french('supprim|retir|effac|enlev')}",
            rf"{_french('supprim|retir|effac|enlev|liber')} {_FR_OUR_VISIT}",
        ),
        en=words(
            _english("cancell?ed|called off"),
            _english_verb("cancel"),
            _english_noun("cancell?ation"),
            rf"(?:{_EN_IS}|{_english('taken (?:you|it|that)')}) (?:now )?"
            rf"(?:off|out of|no longer (?:in|on)) {_EN_DIARY}",
            rf"{_EN_VISIT}[^,]*[ ']{_english('removed|deleted|taken (?:off|out)')}",
            rf"{_english('removed|deleted|taken|freed up')} {_EN_OUR_VISIT}",
        ),
    ),
    "move": patterns(
        fr=words(
            _french("deplac|decal|report|reprogramm|repouss"),
            _french_noun("deplacement|changement|report|modification"),
            rf"{_FR_VISIT}[^,]* {_french('avanc|modifi|chang')}",
            rf"{_french('avanc|modifi|chang')}(?: {_FR_OUR_VISIT}|{_FR_WHEN})",
            rf"{_FR_VISIT} (?:est (?:desormais|maintenant)|est passee?){_FR_WHEN}",
        ),
        en=words(
            _english("moved|rescheduled|rebooked|postponed|rearranged"),
            _english("(?:brought|pushed|put) (?:[\\w']+ ){0,2}(?:forward|back)"),
            _english_verb("move|reschedule"),
            _english_noun("change|move"),
            rf"{_EN_VISIT}[^,]*[ ']{_english('changed|switched|updated|shifted')}",
            rf"{_english('changed|switched|updated|shifted')} "
            rf"(?:{_EN_OUR_VISIT}|(?:(?:it|that|you) )?to §)",
            rf"{_EN_VISIT} is now{_EN_WHEN}",
        ),
    ),
    "book": patterns(
        fr=words(
            _french("reserv"),
            rf"(?:etes|voila|ai) {_FR_ADVERBS}inscrite?s?",
            _french_noun("reservation"),
        ),
        en=words(
            _english("booked|reserved|pencill?ed (?:you )?in|locked (?:(?:it|that) )?in"),
            _english_verb("book|reserve"),
            _english_noun("booking|reservation"),
        ),
    ),
}
# These say that something was written, and not what: they serve after a move as after a booking.
SETTLED = patterns(
    fr=words(
        rf"{_FR_VISIT}[^,]* {_FR_NOTED}",
        rf"{_FR_NOTED}(?: {_FR_OUR_VISIT}|{_FR_WHEN})",
        rf"(?:c'est|tout est) {_FR_ADVERBS}(?:confirme|valide|dans l'agenda)",
        rf"(?:c'est|tout est) {_FR_ADVERBS}(?:bon|regle|en ordre|ok){_FR_WHEN}",
        rf"^{_FR_VISIT} (?:bien )?(?:pris|confirme|enregistre|note|fixe|valide)e?s?",
        rf"je vous confirme (?:bien |donc )?{_FR_OUR_VISIT}",
        rf"vous (?:etes|voila) {_FR_ADVERBS}(?:dans|sur|au) {_FR_DIARY}",
        r"vous avez (?:maintenant|desormais) (?:un )?rendez[- ]vous",
        rf"(?:{_FR_VISIT}|§) est {_FR_ADVERBS}a vous",
    ),
    en=words(
        rf"{_EN_VISIT}(?:[^,]*[ '])?{_english('confirmed|set|sorted|saved|arranged|made')}",
        rf"{_EN_VISIT}[^,]* been {_EN_ADVERBS}(?:scheduled|added|entered)",
        rf"{_EN_I_HAVE} {_EN_ADVERBS}(?:confirmed|scheduled|set up|arranged|added|made) "
        rf"(?:{_EN_OUR_VISIT}|you)",
        rf"(?<!appointment )(?<!session ){_EN_NOTED}{_EN_WHEN}",
        rf"{_EN_I_HAVE} {_EN_ADVERBS}(?:put|got|slotted|fitted) you (?:down|in){_EN_WHEN}",
        rf"you(?:'re| are) {_EN_ADVERBS}(?:down|in|good){_EN_WHEN}",
        rf"(?:it|that|you|everything)[ ']{_EN_IS} {_EN_ADVERBS}"
        rf"(?:confirmed|(?:in|on) {_EN_DIARY})",
        rf"(?:{_EN_VISIT}|§|it|that)(?:'s| is) {_EN_ADVERBS}yours|you now have {_EN_OUR_VISIT}",
    ),
)
# As an answer to "oui", these tell the caller that it is done. Elsewhere they may close anything.
WRAPPED_UP = patterns(
    fr=words(
        rf"(?:c'est|tout est|voila qui est) {_FR_ADVERBS}(?:fait|enregistre|regle|en ordre)",
        r"c'est chose faite|m'en suis (?:occupe|charge)e?|ai fait le necessaire",
        r"(?:^|(?<=, ))a §|(?:on|nous) vous attend(?:ons)?",
    ),
    en=words(
        _english("set|done|sorted|confirmed|taken care of|dealt with"),
        r"see(?:ing)? you (?:on |at )?(?:§|then)",
    ),
)

# Anywhere earlier in the sentence.
CONDITION = patterns(
    fr=words(
        r"si|s'(?:il(?! vous plait)|elle)|des que|une fois|quand|lorsque|avant|apres "
        r"(?:votre|quoi)",
        r"tant que|des votre|dites|appuyez|tapez|confirmez|il suffit",
    ),
    en=words(r"if|once|when|as soon as|after (?:you|that)|before|until|unless|whether|say|press"),
)
# Anywhere in the sentence: "le créneau est à vous si vous le voulez".
ONLY_OFFERED = patterns(
    fr=words(r"a vous,? (?:si|des que)"), en=words(r"yours,? (?:if|once|as soon as)")
)
REASSURANCE = patterns(
    fr=words(r"ne vous (?:inquietez|en faites) pas"), en=words(r"(?:don't|do not|not to) worry")
)
# Beside these, "c'est noté pour lundi" only takes note of a wish.
STILL_LOOKING = patterns(
    fr=words(r"je (?:vais )?(?:regarde|cherche|verifie)r?|(?:peux )?vous proposer?"),
    en=words(r"(?:let me|i'll|i will) (?:look|check|see|find|search)|i can offer"),
)
# Earlier in the clause, or in the claim's own words.
NOT_AFFIRMED = patterns(
    fr=words(
        r"n(?='\w)(?!'est plus (?:dans|a|au) )|ne(?! figure plus)",
        r"pas(?! de (?:souci|probleme))|rien|aucune?(?! (?:souci|probleme))|jamais",
        r"est[- ]ce|(?!rendez)\w+ez[- ]vous|sera|seront|serait|soit|soient|va|vais|etre(?<!d'etre)"
        r"|peut",
        r"(?:verifi|regard|sav|voul|souhait|pens|cro[iy])\w+|dit|lequel|quel(?:le)?",
        r"(?<!voila )qui (?:est|sont)|s(?='est)|^les rendez[- ]vous sont",
        r"prochain rendez[- ]vous est (?:fixe|programme|planifie)",
    ),
    en=words(
        r"not(?! a problem)|no(?! (?:problem|worries|longer [io]n))",
        r"nothing|never|none|\w+n't|cannot",
        r"will|ll|would|be|can(?! confirm| consider)|could|shall|should|may(?= have)|might",
        r"going to|which|what",
        r"that are|check\w*|sure|want|like|think|said|^(?:is|are|was|has|have|did|do)",
    ),
)
# The clause is about something else than the caller's appointment.
OTHER_MATTER = patterns(
    fr=words(
        r"messages?|(?<!au )nom|prenom|numero|naissance|identite|code|appel|enregistrement|retard"
        r"|sms",
        r"demandes?|souhait|preferences?|rappel|adresse|coordonnees|secretariat|parking"
        r"|disponibilites?",
    ),
    en=words(
        r"messages?|name|number|birth|identity|code|call|call-?back|recording|request|note|text",
        r"preferences?|reminder|address|details|clinic|practice|surgery",
    ),
)
# A slot that is not the caller's, or is only held.
NOT_THEIRS = patterns(
    fr=words(
        r"(?:est|sont|ete) deja (?:ete )?(?:reserve|pris)e?s?|reservee?s? "
        r"(?:aux?(?! nom| §)|a (?!§|votre))",
        r"reservee?s? pour les|quelqu'un d'autre|autre (?:patiente?|personne)|entre[- ]temps",
        r"(?:creneau|place|horaire)[^,]* (?:est|ete|etre) prise?(?! pour vous)|malheureusement",
        r"tout est (?:reserve|pris)(?! pour vous)|tous les creneaux",
        r"(?:creneau|place|horaire) vient d'etre reservee?(?! pour vous)",
        r"desolee?|provisoirement|temporairement|quelques minutes|en attendant",
    ),
    en=words(
        r"(?:is|s|are|been) already (?:been )?(?:booked|reserved)|booked (?:up|solid|out)",
        r"booked all (?:day|week|morning|afternoon)|(?:one|slot) has just been booked(?! for you)",
        r"(?:someone|somebody) else|another (?:patient|caller)|unfortunately|afraid|sorry",
        r"reserved for (?!you|§|the §)\w+s|provisionally|temporarily|a few minutes",
    ),
)

# What comes before this, in a claim of a move, is the old day and time.
DESTINATION = patterns(fr=r"\b(?:au|a|pour|vers|desormais|maintenant)\b", en=r"\b(?:to|for|now)\b")
# And so is what comes before the verb, or after "instead of".
OLD_SLOT = patterns(
    fr=r"^.*?\b(?:deplac|decal|report|reprogramm|repouss|avanc)e{1,2}s?\b|"
    r"(?:au lieu|a la place) d.*",
    en=r"^.*?\b(?:moved|rescheduled|postponed)\b|instead of.*",
)
SERIES = patterns(fr=words("seances|serie"), en=words("sessions|appointments|series"))

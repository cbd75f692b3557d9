"""How an assistant asks "do you confirm this?", and how it asks anything else.

"§" stands for a detail that matches the proposal.
"""

from decroche.language._vocabulary.calendar import COUNTED, MONTH
from decroche.language._vocabulary.names import TITLES
from decroche.language.patterns import either, patterns, words

# Key 1 confirms. It is rewritten as "#", so that it is not taken for a stray number.
KEY_ONE = patterns(
    fr=r"\b(touche|tape[zr]|faites le|appuye[zr] sur(?: le)?) (?:1|un)\b",
    en=r"\b(press(?: the)?(?: number)?|key) (?:1|one)\b",
)
# Numbers that are neither a day, a time nor a phone number.
HARMLESS_NUMBER = patterns(
    fr=words(
        rf"\d{{1,3}}(?: bis)?,? ?(?:{COUNTED['fr']}|€)",
        r"(?:salle|cabinet) \d\d?",
    ),
    en=words(
        rf"\d{{1,3}}[ -]{COUNTED['en']}",
        r"room \d\d?|(?<=[£$€])\d+",
    ),
)

# Without today's date, these can be trusted only next to the date itself.
RELATIVE_DAY = patterns(
    fr=words(r"aujourd'hui|(?:apres[- ])?demain|semaine (?:prochaine|suivante|d'apres)"),
    en=words(r"today|tomorrow|next week|week after"),
)

_TITLE = rf"(?<![\w.']){either(*TITLES)}\.? "
# A title and a name, as opposed to "merci madame, je récapitule".
TITLED_NAME = patterns(
    fr=_TITLE
    + r"(?!(?:je|j|vous|votre|c|ce|ca|est|alors|donc|pour|nous|on|un|merci|et|au|a|tres|voila)\b)"
    + r"[a-z]{2}",
    en=_TITLE + r"(?!(?:i|you|your|is|will|so|to|that|shall|and|for|on|at)\b)[a-z]{2}",
)
OTHER_MONTH = patterns(fr=words(MONTH["fr"]), en=words(rf"(?:(?<=in )|(?!may)){MONTH['en']}"))

# Takes the booking back, or moves it off the details that are said. A clinic may call a visit
# "consultation non urgente" or "séance sans ordonnance", so those words count only in some places.
DENIAL = patterns(
    fr=words(
        r"pas|jamais|aucune?|ni|rien|non(?=[,.!]|$| (?:le |a |avec |pour |au )?§)",
        r"(?:n'|ne )(?:\w+ ){1,3}plus|plus (?:de|dispo\w*|libre|possible)",
        r"impossible|indisponible|malheureusement|absente?|ferme|est complet|(?:deja|est|ete) pris",
        r"renonc\w+|retir\w+|refus\w+|abandonn\w+|efface\w*|libere\w*|laisse\w* tomber",
        r"oubli(?:e|ez|ons)",
        r"(?:sauf|sans|apres|avant|(?:lendemain|veille|lieu|place|remplacante?|collegue) d[eu])"
        r"(?: le)? §+",
    ),
    en=words(
        r"not|no|never|neither|nor|nothing|cannot|\w+n't",
        r"unable|unavailable|impossible|unfortunately|closed|fully booked",
        r"(?:already|is|been) taken",
        r"(?:drop|remove|delete|forget|scrap|release|decline)(?:ing)?",
        r"(?:except|without|after|before|(?:instead|colleague) of|in for|covering for)"
        r"(?: on| the)? §+",
        r"§+'s (?:colleague|replacement|locum|assistant)",
    ),
)
# Negative in form, and takes nothing back.
NOT_A_DENIAL = patterns(
    fr=words(
        r"(?:pas de|aucun) (?:soucis?|problemes?)|n'est-ce pas|(?:oui\W+)?ou (?:par )?non|de rien",
        r"pas (?:d'inquietude|grave)|ne (?:\w+ ){1,2}plus qu'\w+",
        r"(?:ne quittez|n'hesitez|n'oubliez|ne vous inquietez) pas",
        r"(?:pas|rien n'est) encore|pas (?:\w+ ){0,2}(?:entendue?|compris|saisi)",
        r"pas (?:sure?|certaine?) d'avoir",
        r"pas (?:recu )?(?:de |votre )(?:reponse|confirmation|accord)|si je ne me trompe pas",
    ),
    en=words(
        r"(?:no|not a) (?:problem|worries)|or (?:a )?no|(?:don't|do not) (?:forget|worry|hesitate)",
        r"(?:not|\w+n't|nothing) (?:\w+ ){0,3}yet|isn't (?:it|that)|not sure i|if i'm not mistaken",
        r"(?:not|\w+n't) (?:quite )?(?:catch|hear|get|understand)|not to worry",
    ),
)

_FR_BOOK = "(?:confirm|valid|reserv|not|enregistr|bloqu)"
_FR_IT = "(?:(?:vous )?(?:le |la |les |l'))?"
_FR_IS_IT = "(?:est[- ]ce qu(?:e |'))?"
_FR_RIGHT = "(?:ca|cela|correcte?s?|exacte?s?|bon|juste|d'accord|ok|en ordre)"
_EN_BOOK = "(?:book|confirm|reserve|schedule|finali[sz]e|proceed|go ahead(?: and \\w+)?|lock)"
_EN_RIGHT = "(?:right|correct|ok|okay|alright|all right|good|fine|accurate|in order)"

ASKS_TO_CONFIRM = patterns(
    fr=words(
        rf"{_FR_IS_IT}vous (?:me )?(?:le |la )?(?:confirmez|validez)",
        r"(?:me )?(?:le )?(?:confirmez|validez)[- ]vous",
        rf"{_FR_IS_IT}(?:pouvez[- ]vous|pourriez[- ]vous|vous pouvez"
        r"|merci de|veuillez|voulez[- ]vous"
        rf"|souhaitez[- ]vous|vous (?:voulez|souhaitez)|puis[- ]je|dois[- ]je|je peux|on peut)"
        rf"(?: bien)? (?:me |que je )?{_FR_IT}(?:{_FR_BOOK}er?|repeter)",
        rf"{_FR_IS_IT}(?:je|on) {_FR_IT}{_FR_BOOK}e|j'enregistre",
        rf"{_FR_IS_IT}(?:c'est|tout est|tout cela est|est[- ]ce|tout est-il|cela est-il)"
        rf"(?: bien| tout| toujours)? {_FR_RIGHT}",
        rf"{_FR_IS_IT}(?:ces informations|les informations|ces details) sont"
        rf"(?:-\w+)?(?: bien)? {_FR_RIGHT}",
        rf"{_FR_IS_IT}(?:(?:ca|cela|ceci|tout) )?vous (?:convient|va|irait|ira|conviendrait)"
        r"(?:(?:-t)?-(?:il|elle))?",
        rf"{_FR_IS_IT}(?:ca|cela|tout) vous (?:semble|parait)(?:-t-il|-il)? {_FR_RIGHT}",
        rf"{_FR_IS_IT}(?:vous etes|etes[- ]vous|nous sommes|on est|sommes[- ]nous)"
        r"(?: bien)? d'accord",
        r"(?:dites|repondez|repondre|dire)(?:[- ]moi)?(?: simplement)?"
        r"(?: par)?\W+oui\W*(?:ou (?:par )?non)?",
        rf"dites[- ]moi si (?:c'est|tout est|cela vous (?:convient|va))(?: bien)?(?: {_FR_RIGHT})?",
        r"oui ou non|ca marche|on fait comme ca|on y va|n'est-ce pas",
        r"(?:vous pouvez (?:aussi )?)?(?:appuye[zr] sur(?: la touche| le)?|tape[zr]|faites le) #",
        r"(?:d'accord|pardon|comment|correct|ok)(?= ?\?)",
    ),
    en=words(
        rf"(?:shall|should|can|may) (?:i|we) {_EN_BOOK}",
        rf"(?:(?:do|would) you (?:like|want|wish)|are you happy|is it {_EN_RIGHT})"
        rf"(?: for)?(?: me)? to {_EN_BOOK}",
        r"(?:(?:can|could|do|would|will) you(?: please)?|please|you) "
        r"(?:confirm|repeat|say that again)",
        r"(?:is|does|are|do) "
        r"(?:that|this|it|everything|all(?: of)? that|(?:those|these|the) details)"
        rf"(?: all)?(?: sound| look| seem)? {_EN_RIGHT}",
        r"(?:does|would|will) (?:that|this|it) "
        r"(?:work|suit(?: you)?|be (?:ok|okay|alright|all right))",
        rf"(?:have|did|do) i (?:got|get|have) (?:that|it|everything)(?: all)? {_EN_RIGHT}",
        rf"are you (?:happy|{_EN_RIGHT}) with (?:that|this)|how does that sound|do you agree",
        r"(?:you can (?:also )?)?press(?: the)?(?: key| number)? #(?: key)?(?: on your keypad)?",
        r"(?:say|answer|is that a)\W+yes\W*(?:or (?:a )?no)?|yes or no",
        rf"(?:(?:all|sounds?) )?(?:{_EN_RIGHT}|sorry|pardon|confirm(?:ed)?)(?= ?\?)",
    ),
)

# Worded like a question or like another subject, but neither.
HARMLESS = patterns(
    fr=words(
        r"vous avez (?:donc |bien )?(?:choisi|demande|(?:un |votre )?rendez[- ]vous)",
        r"rendez[- ]vous|(?:pas de|aucun) (?:soucis?|problemes?)",
        r"je (?:ne vous |n')ai pas (?:bien |tres bien )?"
        r"(?:entendue?|compris|saisi)(?: votre reponse)?",
        r"je ne suis pas (?:sure?|certaine?) d'avoir (?:bien )?(?:entendu|compris)",
        r"excusez[- ]moi|s'il vous plait|je vous (?:remercie|ecoute)|(?:un|1) (?:instant|moment)",
        r"si (?:vous etes d'accord|j'ai bien compris)|pour etre (?:bien )?(?:sure?|certaine?)",
    ),
    en=words(
        r"i (?:didn't|did not|couldn't) (?:quite )?(?:catch|hear|get|understand)"
        r"(?: that| you| your answer)?",
        r"(?:one|1|just a) (?:moment|second)|thank you|(?:what|when) i(?:'ve| have)|let me",
        r"you(?:'ve| have) (?:chosen|asked for|an appointment)",
        r"you(?:'re| are) (?:booked|down|seeing)",
        r"i have you",
    ),
)

# Marks a question even when the transcript has no question mark.
ASKS = patterns(
    fr=words(
        r"\w+(?:ez|tes)-(?:vous|moi)|(?:avez|etes|voulez|souhaitez|pouvez|preferez|desirez) vous",
        r"est[- ]ce|\w+-(?:t-)?(?:il|elle|on)|(?:puis|dois)-je|quel(?:le)?s?|combien|pourquoi|allo",
        r"vous (?:\w{1,3}[ ']){0,2}"
        r"(?:avez|etes|voulez|souhaitez|preferez|desirez|entendez|connaissez|venez"
        r"|acceptez|voudriez|aimeriez|savez|prenez|etiez)",
        r"dites|repondez|appuyez|tapez|toujours (?:la|en ligne)|c'est (?:bien )?(?:votre|la 1\w+)",
    ),
    en=words(
        r"(?:do|did|are|were|have|had|would|will|can|could) you|(?:shall|should|can|may) (?:i|we)",
        r"(?:is|was|does) (?:that|this|it|there|your)|what|which|who|how|why|hello(?= ?\?)",
        r"you (?:have|want|need|prefer|still)|say|press|tell me|still there",
    ),
)
# A yes after these is never safe.
OTHER_OFFER = patterns(
    fr=words(r"transfer\w*|autres?|sinon|plutot"),
    en=words(r"transfer|another|other|different|instead|else|otherwise"),
)
# The assistant says what it will do before writing anything. A yes then agrees to that.
OTHER_STEP = patterns(
    fr=words(
        r"d'abord|auparavant|avant (?:cela|ca)|en attente|patient(?:ez|er)",
        r"(?:je|on|laissez[- ]moi) (?:(?:vais|va|dois|peux|vous|lui|leur|le|me) ){0,3}"
        r"(?:verifi|regard|cherch|demand|consult|renseign|voi[rs]|appel|rappel|pass)\w*",
    ),
    en=words(
        r"first(?! \w)|before that|on hold",
        r"(?:i|i'll|i will|i'm|i am|let me) (?:(?:just|first|need to|have to|going to|can) )*"
        r"(?:(?:double[- ])?check|look|search|ask|see|find|call|ring|speak|verify)(?:ing)?",
    ),
)
# Unlike "d'accord ?", these ask about the change itself, whatever was said just before.
NAMES_THE_CONFIRMATION = patterns(
    fr=words(rf"(?:{_FR_BOOK}|annul|deplac)\w+|#|oui"),
    en=words(rf"{_EN_BOOK}\w*|cancel\w*|move|#|yes"),
)
# A question about any of these is not about the booking, however many details it repeats.
SIDE_ISSUE = patterns(
    fr=words(
        r"ordonnance|prescription|sms|texto|message|rappel\w*|e?-?mail|mutuelle|carte|tarif|euros?",
        r"assurance|attente|aussi|egalement|deja|avoir|etre|ou|pas|2e|secretai\w+|apport\w+",
    ),
    en=words(
        r"prescription|referral|sms|text|message|reminder|e?-?mail|insurance|card|fee|price",
        r"pounds?",
        r"waiting|also|too|as well|already|or|not|2nd|receptionist|bring",
    ),
)
# "Vous confirmez votre numéro ?" gets a yes that says nothing of the slot.
ONE_DETAIL = patterns(
    fr=words(r"nom|numero|telephone|portable|naissance"),
    en=words(r"name|number|phone|mobile|birth"),
)
VISIT = patterns(
    fr=words(
        r"seances?|bilan|consultation|reeducation|visite|soins?|suivi|massage|drainage|examen"
    ),
    en=words(
        r"session|appointment|assessment|consultation|visit|treatment|follow-up|check-up|rehab\w*"
    ),
)
# Words that join the details, and say nothing of their own.
NEUTRAL = patterns(
    fr=words(
        r"[cdjls]|le|la|les|un|une|ce|cet|cette|ces|ca|cela|votre|vos|de|du|des|a|au|avec|pour",
        r"chez",
        r"et|donc|alors|bien|tres|est|sera|que|tout|vous|je|nous|on|en|sur|si|comme|ainsi|merci",
        r"nom|numero|telephone|portable|joignable|joindre|patiente?|madame|monsieur|prochain",
        r"creneau|seance|reservation|horaire|informations|details|recapitul\w+|resum\w+|repete",
        r"confirmer|pardon|desolee?|parfait|accord|entendu|bon|voila|disons|maintenant|oui|correct",
        r"nee?|date|naissance|seances|serie|tous|toutes|chaque|partir|exceptions?|prevue?s?|son|sa",
        r"vais|allons|va|etre|seront|sont|confirm(?:ons|ee?s?)",
    ),
    en=words(
        r"s|ll|ve|the|a|an|that|this|these|those|it|your|you|i|we|me|of|on|at|for|with|to|in|under",
        r"and|so|then|is|be|will|have|got|all|just|now|please|thanks|sorry|if|as|sure|next|again",
        r"name|number|phone|mobile|contact|reachable|patient|slot|appointment|booking|details|time",
        r"recap|summari[sz]e|confirm|book|great|perfect|ok|okay|right|alright|correct|yes",
        r"born|date|birth|from|them|sessions|appointments|series|every|each|exceptions?|his|her",
        r"m|am|re|are|going|being",
    ),
)

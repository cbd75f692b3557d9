"""How callers turn down, take back or set aside a day or a time that they name."""

from decroche.language.patterns import either, patterns, words

CLAUSE_BREAK = patterns(
    fr=r"[,.;!?]|"
    + words(
        r"mais|donc|alors|sinon|par contre|du coup|plutot(?! qu)|seulement|uniquement|que(?= l)",
        r"(?:voudrais|aimerais|prefere(?:rais)?|veux|cherche|disons|mettez|peut-etre)(?! pas)",
        r"est-ce qu\w*|(?:avez|auriez)[- ]vous|vous (?:avez|auriez)",
    ),
    en=r"[,.;!?]|"
    + words(
        r"(?<!anything )(?<!any day )(?<!any time )but",
        r"so|then|only|maybe|perhaps|preferably|(?:how|what) about|let's|make it",
        r"i(?:'d| would)? (?:like|prefer|want|need)|(?:can|could) (?:i|you|we)|do you",
    ),
)

# Negative in form only.
NOT_A_REFUSAL = patterns(
    fr=words(
        r"pas\b.{0,30}\b(?:avant|plus tard que)(?: §+)?",
        r"rien avant|pourquoi pas|(?:sais|sait|derange|gene) pas|pas (?:grave|mal)",
        r"pas de (?:soucis?|probleme|preference)|(?:auriez|avez|aurait|auriez-vous|avez-vous) pas",
        r"(?:ne )?travaille pas",
    ),
    en=words(
        r"(?:not|\w+n't|cannot|nothing)\b.{0,30}\b(?:before|until|till|earlier than|later than)",
        r"why not|don't (?:know|mind|suppose|work)|not (?:sure|fussy|working)|wouldn't mind",
        r"(?:haven't|don't|wouldn't) you|you (?:haven't|don't|wouldn't)",
    ),
)

_FR_BUSY = (
    r"travaille|bosse|absente?|occupee?|prise?|indisponible|de garde|chez (?:mon|ma|mes)"
    r"|en (?:vacances|conges?|deplacement|reunion|formation|cours|voyage|stage)"
)
# Another engagement: "j'ai piscine", "mon fils a école".
_FR_ENGAGED = (
    r"(?:j'ai|a) (?:deja )?(?:une? |des |1 )?(?:reunions?|cours|piscine|ecole|sport|foot|danse"
    r"|examens?"
    r"|enterrement|mariage|formation|entretien|empechement|quelque chose|truc|dentiste|boulot)"
)
_EN_ENGAGED = (
    r"(?:have|has|got) (?:an? )?(?:meetings?|class(?:es)?|school|swimming|football|exams?|funeral"
    r"|wedding|course|interview|work|plans|something on)"
)
_EN_BUSY = (
    r"i work|working|at work|busy|away|unavailable|on (?:holiday|vacation|leave|call)|at my"
    r"|out of town|tied up"
)

# Said ahead of what is refused: "sauf le mardi".
REFUSAL_BEFORE = patterns(
    fr=words(
        r"pas|sauf|ni|jamais|impossible|eviter?|a part|au lieu|a la place|plutot que?",
        _FR_BUSY,
        _FR_ENGAGED,
    ),
    en=words(
        r"not|\w+n't|cannot|never|neither|nor|except|avoid|(?:anything|any \w+) but",
        r"instead of|rather than|other than|apart from",
        _EN_BUSY,
        _EN_ENGAGED,
    ),
)

# Said right behind what is refused: "mardi je ne peux pas".
REFUSAL_AFTER = patterns(
    fr=r"[ ,§]*(?:(?:matin|apres-midi|soir)[ ,]+)?(?:(?:ah|euh|oh|ben)[ ,]+)*(?:non )?"
    + words(
        r"(?:je|ca|c'est|ce|il) ?(?:ne |n')?(?:me |m')?(?:\w+ )?(?:vraiment |malheureusement )?"
        r"(?<!sais )(?<!derange )(?<!gene )(?<!travaille )pas"
        r"(?! mal| grave| avant| de (?:sou|pro))",
        r"(?:ne |n')(?:me |m')?\w+ pas|pas possible|(?:c'est )?(?:impossible|complique|trop t\w+)",
        rf"c'est (?:mort|difficile|chaud|rate|foutu|exclu)|(?:il |elle )?{_FR_ENGAGED}",
        rf"je (?:suis |serai )?{either(_FR_BUSY)}(?! pas)",
    ),
    en=r"[ ,§]*(?:(?:morning|afternoon|evening)[ ,]+)?(?:(?:oh|ah|um|er)[ ,]+)*(?:no )?"
    + words(
        r"(?:i |that |it )?(?:can't|cannot|won't|doesn't|don't(?! mind| know| work)|isn't|aren't)",
        r"don't work|(?:is|'s|are) (?:no good|not|out|bad|impossible|difficult|tricky|awkward"
        r"|too \w+)|no good",
        rf"(?:i |i've |he |she ){_EN_ENGAGED}",
        rf"(?:i'm |i am |i'll be )?{either(_EN_BUSY)}|(?:i'm|i am) not (?:free|available|here)",
    ),
)

# All that lies between two values of a list, so that one refusal covers both.
LIST_LINK = patterns(
    fr=r"[ §]*(?:ou|et|ni|au)(?: le| la| l')? ?",
    en=r"[ §]*(?:or|and|nor|to)(?: on| in)?(?: the)? ?",
)

# The end of what lies between a slip and its correction, or a reason and its conclusion.
CORRECTION = patterns(
    fr=words(
        r"non|pardon|enfin|plutot|veux dire|voulais dire|trompee?|en fait|finalement",
        r"donc|du coup|(?<=^ )h?euh?(?= le $)",
    )
    + r"(?!.*\b(?:ou|sinon|et)\b)",
    en=words(
        r"no(?! later| earlier)|sorry|actually|rather|i meant?|(?:make|scratch) (?:it|that)|wait",
        r"(?<!or )so|(?<=^ )(?:u+m+|e+r+m*|uh)(?= the $)",
    )
    + r"(?!.*\b(?:or|otherwise|and)\b)",
)

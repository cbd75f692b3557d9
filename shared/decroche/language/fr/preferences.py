"""How French speakers turn down, take back or set aside a day or a time that they name."""

import re

from decroche.language.patterns import any_of, either, words
from decroche.language.preferences import PreferenceWords

_BUSY = (
    r"travaille|bosse|absente?|occupee?|prise?|indisponible|de garde|chez (?:mon|ma|mes)"
    r"|en (?:vacances|conges?|deplacement|reunion|formation|cours|voyage|stage)"
)
# Another engagement: "j'ai piscine", "mon fils a école".
_ENGAGED = (
    r"(?:j'ai|a) (?:deja )?(?:une? |des |1 )?(?:reunions?|cours|piscine|ecole|sport|foot|danse|truc"
    r"|examens?|enterrement|mariage|formation|entretien|empechement|quelque chose|dentiste|boulot)"
)

WORDS = PreferenceWords(
    clause_break=re.compile(
        r"[,.;!?]|"
        + words(
            r"mais|donc|alors|sinon|par contre|du coup|plutot(?! qu)|seulement|uniquement",
            r"(?:voudrais|aimerais|prefere(?:rais)?|veux|cherche|disons|mettez|peut-etre)(?! pas)",
            r"est-ce qu\w*|(?:avez|auriez)[- ]vous|vous (?:avez|auriez)|que(?= l)",
        )
    ),
    not_a_refusal=any_of(
        r"pas\b.{0,30}\b(?:avant|plus tard que)(?: §+)?",
        r"rien avant|pourquoi pas|(?:sais|sait|derange|gene) pas|pas (?:grave|mal)",
        r"pas de (?:soucis?|probleme|preference)|(?:auriez|avez|aurait|auriez-vous|avez-vous) pas",
        r"(?:ne )?travaille pas",
    ),
    refusal_before=any_of(
        r"pas|sauf|ni|jamais|impossible|eviter?|a part|au lieu|a la place|plutot que?",
        _BUSY,
        _ENGAGED,
    ),
    refusal_after=re.compile(
        r"[ ,§]*(?:(?:matin|apres-midi|soir)[ ,]+)?(?:(?:ah|euh|oh|ben)[ ,]+)*(?:non )?"
        + words(
            r"(?:je|ca|c'est|ce|il) ?(?:ne |n')?(?:me |m')?(?:\w+ )?(?:vraiment |malheureusement )?"
            r"(?<!sais )(?<!derange )(?<!gene )(?<!travaille )pas"
            r"(?! mal| grave| avant| de (?:sou|pro))",
            r"(?:ne |n')(?:me |m')?\w+ pas|pas possible",
            r"(?:c'est )?(?:impossible|complique|trop t\w+)",
            rf"c'est (?:mort|difficile|chaud|rate|foutu|exclu)|(?:il |elle )?{_ENGAGED}",
            rf"je (?:suis |serai )?{either(_BUSY)}(?! pas)",
        )
    ),
    list_link=re.compile(r"[ §]*(?:ou|et|ni|au)(?: le| la| l')? ?"),
    correction=re.compile(
        words(
            r"non|pardon|enfin|plutot|veux dire|voulais dire|trompee?|en fait|finalement",
            r"donc|du coup|(?<=^ )h?euh?(?= le $)",
        )
        + r"(?!.*\b(?:ou|sinon|et)\b)"
    ),
)

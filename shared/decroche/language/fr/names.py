"""French titles, and the sounds behind its spellings."""

import re

from decroche.language.names import NameWords
from decroche.language.patterns import any_of, table

WORDS = NameWords(
    titles={
        **dict.fromkeys(["mme", "madame", "mlle", "mademoiselle"], "woman"),
        **dict.fromkeys(["m", "monsieur"], "man"),
        **dict.fromkeys(["dr", "docteur", "docteure", "pr", "professeur"]),
    },
    articles=("le", "la"),
    before_a_surname=r"madame|monsieur|mme|mlle|m(?=\.)",
    with_practitioner=re.compile(r"\b(?:avec|chez) $"),
    remark=any_of(
        r"(?:(?:ca|qui|il) )?s'(?:ecrit|epelle)|je (?:vous )?(?:l')?epelle|c'est|je m'appelle",
        r"(?:mon|son|le) (?:nom(?: de famille)?|prenom)(?: est)?|euh|alors|voila|oui|epele",
        r"(?:avec|sans) (?:un seul |une? |deux |2 |des |de )?(?:i grec|[a-z]|[a-z]-[a-z]|ph|th"
        r"|accents?(?: aigu| grave)?|trema|tiret|trait d'union|apostrophe)(?![ ,-]+[a-z]\b(?! la))"
        r"(?: comme \w+)?",
        r"a la fin|au (?:debut|bout|milieu)|final|en (?:un seul|un|deux|trois|\d) mots?",
        r"tout attache|comme (?:ca se prononce|(?:l[ae] |l'|une? |du )\w+)",
    ),
    letter_remark=re.compile(
        r"\b(?:(?:avec )?(?:(?P<double>deux|2|double)|(?P<single>une? seule?)) "
        r"|(?P<absent>sans|pas de) |(?:avec )?une? )"
        r"(?P<letter>i grec|(?<!double )v|[a-uw-z])(?: comme \w+)?"
        r"(?P<last> (?:a la fin|au bout|final))?"
        # Amid a spelling, "deux L" is only two of its letters.
        r"(?=[ ,.)]*$|,? (?:et|avec|sans) |, \w{4})"
    ),
    heard_accents=table((r"é\b", "ée")),
    sounds=table(
        (r"y", "i"),
        (r"ph", "f"),
        (r"bv", "v"),
        (r"ch(?=[rl])", "k"),
        (r"s?ch|sh", "X"),
        (r"h", ""),
        (r"gn", "ni"),
        (r"ge(?=[ao])|g(?=[ei])", "j"),
        (r"gu(?=[ei])", "g"),
        (r"s?c(?=[ei])|ss", "S"),
        (r"c?qu?|ck?", "k"),
        (r"w", "v"),
        (r"(?<=[aeiou])s(?=[aeiou])|z(?!$)", "Z"),
        (r"(?<=[ao]u)l(?=[dtx]$)", ""),
        (r"e?au", "o"),
        (r"o?eu", "E"),
        (r"ou", "U"),
        (r"(?<=i)en(?![aeiouEUn])|[ae]?i[nm](?![aeiouEUnm])|un(?![aeiouEUn])", "I"),
        (r"[ae][nm](?![aeiouEUnm])", "A"),
        (r"o[nm](?![aeiouEUnm])", "O"),
        (r"[ae]i|(?<=...)e[rtz]s?$|ee$", "É"),
        (r"(?<=[AIO])[gk]$|(?<=..)(?:[dtp]s?|[sxz])$", ""),
        (r"(?<=..)e$", ""),
        (r"É", "e"),
        (r"S", "s"),
        (r"(\D)\1+", r"\1"),
    ),
)

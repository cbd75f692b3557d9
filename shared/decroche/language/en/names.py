"""English titles, and the sounds behind its spellings."""

import re

from decroche.language.names import NameWords
from decroche.language.patterns import any_of, table

WORDS = NameWords(
    titles={
        **dict.fromkeys(["mrs", "ms", "miss", "missus"], "woman"),
        **dict.fromkeys(["mr", "mister"], "man"),
        **dict.fromkeys(["dr", "doctor"]),
    },
    articles=(),
    before_a_surname="mrs?|ms|miss",
    with_practitioner=re.compile(r"\b(?:with|see) $"),
    remark=any_of(
        r"spel(?:t|led)|that's|that is|it's|it is|i'll spell (?:it|that)|um|uh|erm?|yes",
        r"my (?:(?:first|last) name|(?:sur)?name) is",
        r"(?:with|without|no) (?:an? |one |two |2 |a double |double |the )?"
        r"(?:[a-z](?:'?s)?|[a-z]-[a-z]|ph|hyphen|apostrophe)(?![ ,-]+[a-z]\b)",
        r"(?:at|on|in) the (?:end|start|beginning|middle)|(?:all )?(?:one|two) words?|hyphenated",
        r"as it sounds|(?:like|as in) the \w+",
    ),
    letter_remark=re.compile(
        r"\b(?:(?:with )?(?:a )?(?:(?P<double>two|2|double)|(?P<single>(?:only )?one|single)) "
        r"|(?P<absent>without(?: an?| the)?|(?:with )?no) |(?:with|and) an? )"
        r"(?P<letter>[a-z])(?:'?s)?(?: (?:as in|for) \w+)?(?P<last> (?:at|on) the end)?"
        # Amid a spelling, "double L" is only two of its letters.
        r"(?=[ ,.)]*$|,? (?:and|with|without|no) |, \w{4})"
    ),
    heard_accents=(),
    sounds=table(
        (r"^(?:sean|shawn)$", "shaun"),
        (r"(?<=^r)ei(?=d$)|(?<=^[kn])ei(?=th|l)", "ee"),
        (r"^kn", "n"),
        (r"^wr", "r"),
        (r"^mac(?=...)", "mc"),
        (r"(?<=ste)ph", "v"),
        (r"ph", "f"),
        (r"(?<=m)p(?=s)|(?<=m)b$", ""),
        (r"ch(?=r)|ck|q", "k"),
        (r"t?ch|sh", "X"),
        (r"c(?=[eiy])|z", "s"),
        (r"c", "k"),
        (r"x", "ks"),
        (r"^geo", "je"),
        (r"igh", "I"),
        (r"(?<=.)g?h", ""),
        (r"(?<=..)(?:e?y|ie|ee|i)$", "E"),
        (r"a[iy]|e[iy]|a(?=[^aeiour]es?$)", "A"),
        (r"e[ea]|ie", "E"),
        (r"[iy](?=[^aeiou]es?$)", "I"),
        (r"oa|oe$|o(?=[^aeiou]es?$)", "O"),
        (r"y", "i"),
        (r"ow", "ou"),
        (r"(?<=..)e(?=s?$)", ""),
        (r"[eiu]r(?![aeiou])|(?<=...)[ao]r$", "R"),
        (r"(?<=..n)d$", "t"),
        (r"(?<=..)[aeio](?=[nlt]+$)(?<![aeiouAEIO].)(?<!^[^aeiouAEIOR]{2}.)", "e"),
        (r"(\D)\1+", r"\1"),
    ),
)

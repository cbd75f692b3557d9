"""Everything that a clear yes may be made of. A word that is not here makes it unclear.

Patterns apply to words without punctuation, hyphens or apostrophes ("c est bien ca"). "§" stands
for a day, time or name that matches the offer. Add whole phrases, never loose words such
as "pas", "mais", "si" or "but": they would combine into refusals and conditions. Of the
alternatives in one pattern, the first that fits is taken, so the longer comes first.
"""

from decroche.language._vocabulary.consent import english, french
from decroche.language.patterns import either, patterns, words

PHRASES = {"fr": french.PHRASES, "en": english.PHRASES}

# Adverbs that may stand inside any phrase. Never at either end, where they hedge: "yes actually".
EMPHASIS = patterns(
    fr=r"(?<=\S) (?:meme(?= (?:tres|bien|parfait))|vraiment|franchement|donc|totalement"
    r"|completement)(?= \S)",
    en=r"(?<=\S) (?:really|actually(?= (?:fine|perfect|great|good|works|suits))|definitely"
    r"|honestly|completely)(?= \S)",
)

# Allowed words in an order that is no yes: trailing off, doubt, or a polite "no thanks".
DOUBTS = patterns(
    fr=either(
        r"\b(?:h?euh?|hu?m+|ben|bah|donc|ecoutez|vais prendre|va prendre)$",
        r"(?<!pour )(?<!ez )(?<!sur )(?<!ez l[ea] )\bmoi$",
        r"^(?:\w+ )?(?:oui|ouais) (?:bon|alors)$|^(?:ok|d accord) bon$",
        # "I see", and "never mind, goodbye".
        r"^ah (?:ok|d accord)$",
        r"^(?:(?:ah|bon|ben|bah|ok|d accord|merci|alors) )+(?:au revoir|bonne journee)$",
        r"\bmais (?:c est (?:\w+ )?(?:gentil|aimable|sympa)|je vous remercie)",
        r"\bah bon\b|^(?:oui|ouais) c est possible$",
        r"^(?:(?:ah|bon|ben|bah) )*c est bon (?:(?:ne )?vous (?:inquietez|en faites) pas"
        r"|c est pas grave)(?: merci)?$",
        r"^merci (?:c est bon|ca ira)",
        r"^(?:(?:ah|oh|bon|ben|bah|c est bon|c est gentil|merci) )+ca (?:ira|va aller)"
        r"(?: comme ca| merci| au revoir)*$",
        r"\bmais(?! (?:bon |ca va |tant pis |allez )?"
        r"(?:oui|ok|d accord|bien|ca|c est|je|j|va|on|pas de))",
    ),
    en=either(
        r"\b(?:u+[mh]+|e+r+m*|hmm+|well|so)$",
        r"^yeah right$|^(?:oh|ah) (?:right )?(?:ok|okay)$",
        r"^(?:(?:oh|ah|well) )*(?:that|it) s (?:fine|ok|okay|alright|all right) "
        r"(?:don t worry|no worries)(?: thanks| thank you)?$",
        r"^(?:(?:oh|well|ok|okay|all right|alright|then|no worries|thanks|thank you) )+"
        r"(?:good ?)?bye$",
        r"\bbut (?:thank|cheers|ta\b|bye|good ?bye|that s (?:very )?kind)",
        r"^(?:thanks |thank you )?(?:that s|it s) "
        r"(?:ok|okay|alright|all right) (?:thanks|thank you)$",
        r"^(?:so |(?:on|at|with|the) |§ )+(?:yeah|ok|okay)$",
    ),
)
# Beside these, "oui", "c'est bon" or "that's right" may be about them, and not the appointment.
SIDE_MATTER = patterns(
    fr=words(
        r"(?<!au )nom|numero|orthographe|coordonnees",
        r"(?:le bon|la bonne) (?:jour|horaire|date|heure)",
        r"j(?:e l)? ai (?:bien )?compris|clair|recu",
        r"j ai (?:bien )?(?:mon|l|une|ma|la|mes|les) (?!temps)\w+",
        r"(?:pour|c est bien)(?= §[^§]*$)",
    ),
    en=words(
        r"name|number|spelling|that s me|heard|understand|clear",
        r"(?:for|to|that s|fine with)(?= §[^§]*$)",
    ),
)
# Unless the caller also speaks of the whole, or of what is to be done.
THE_WHOLE = patterns(
    fr=words(
        r"(?:reserv|bloqu|inscri|enregistr|annul|supprim|deplac|decal)\w+|pren(?:ds?|dre|ez|ons)",
        r"(?:confirm|valid)\w+(?! (?:c est|le|mon|que))|allez y|allons y|on y va|serai",
        r"(?:me|nous) (?:va|ira|convient|arrange)|ca marche|rendez vous|creneau|tout est",
        r"(?:ok|bon|parfait) pour moi",
    ),
    en=words(
        r"book\w*|reserve|cancel|move|ahead|go for it|proceed|take (?:it|that)|works|suits",
        r"confirm(?! (?:that|the|my))|be there|see you|appointment|slot|everything",
    ),
)
# Praise for a slot that is about to be cancelled asks to keep it.
PRAISE_FOR_THE_SLOT = patterns(
    fr=either(
        r"(?:§|creneau|horaire|date|heure|jour|vous|seance|la) "
        r"(?:ca |c est (?!(?:bien )?ca)|me? |est |sera )",
        r"(?:confirm|valid)\w+ (?:ce|cette|le|la|mon|ma) "
        r"(?:rendez|rdv|seance|creneau|place|reservation)",
        r"(?:oui|ok|accord|merci|bien) a §|§ (?:tres bien|parfait)"
        r"|(?:va|convient|bon|parfait) (?:pour )?(?:le )?§",
    ),
    en=either(
        r"§ (?:is|s|works|suits|will|would|sounds|that s (?!right|correct|it|the))",
        r"(?:confirm|accept) \w+ (?:appointment|booking|slot|time)",
    ),
)

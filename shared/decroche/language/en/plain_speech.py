"""How the many spellings of spoken English become the one in which signs of danger are written."""

from decroche.language.plain_speech import SpeechWords, by_outline, clause_opening, long_forms

from .dates import WEEKDAY

WORDS = SpeechWords(
    own_words=(
        "i im ive you he hes she shes it its we they the my his her your their this that is am are"
        " was were be been have has had do does did not cant cannot dont isnt wont and of to in at"
        " for with from about very yes hello thanks please would like want can could just got "
        "chest breath breathe breathing bleeding blood unconscious stroke heart seizure choking "
        "collapsed thoughts feeling die myself suicidal help"
    ),
    fillers=(
        "um umm uh uhh er erm ah oh hmm really actually literally honestly basically kinda "
        "completely totally absolutely quite pretty seriously simply"
    ),
    denials="not no never without but",
    short_forms={
        **dict.fromkeys(("s", "m", "am", "re", "are"), "is"),
        **dict.fromkeys(("ve", "has"), "have"),
        **dict.fromkeys(("isnt", "arent", "aint"), "is not"),
        **dict.fromkeys(("dont", "doesnt", "wont", "hasnt", "havent"), "not"),
        **dict.fromkeys(("didnt", "wasnt"), "did not"),
        **{f"{who}s": f"{who} is" for who in ("he", "she", "it", "that", "there", "what")},
        **dict.fromkeys(("extremely", "terribly", "awfully", "incredibly"), "very"),
        # A finding is as often said with a noun.
        **{f"{word}ness": word for word in ("weak", "numb", "stiff", "breathless")},
        "paralysis": "paralysed",
        "paralyzed": "paralysed",
        "confusion": "confused",
        "drowsiness": "drowsy",
        "sided": "side",
        "im": "i is",
        "ive": "i have",
        "id": "i would",
        "d": "would",
        "ll": "will",
        "theyre": "they is",
        "theyd": "they would",
        "cannot": "cant",
        "gonna": "going to",
        "wanna": "want to",
        "anymore": "any more",
        "mom": "mum",
    },
    long_forms=long_forms(
        {
            "can t|can not|couldn t|could not|(?:is )?(?:unable|not able) to|can no longer": "cant",
            "(?:isn|aren|ain) t": "is not",
            "(?:don|doesn|won|hasn|haven) t|(?:do|does|will|have) not": "not",
            "(?:didn|wasn|wouldn|shouldn) t": "did not",
            "no cant": "no i cant",
            "have got": "have",
            "(?:have )?not (?:been able|seem to be able) to|cant seem to": "cant",
            "(?:kind of|sort of|you know|i mean) ": "",
            "very (?!(?:low|high|ill|unwell|poorly|hot|pale|wrong) )": "",
            "my self": "myself",
            "over dose": "overdose",
            "heartattack": "heart attack",
        }
    ),
    often_misspelt=by_outline(
        "unconscious consciousness unresponsive seizure anaphylaxis anaphylactic haemorrhage "
        "meningitis paralysed overdose suicidal suicide paracetamol diabetic collapsed convulsing "
        "swallowed pregnant"
    ),
    clause_opening=clause_opening(
        "i|he|she|we|they|it is|there is|is it|do you|does|can you|but|because|so|and|if|please"
        "|thanks",
        "my (?:husband|wife|dad|father|mum|mother|son|daughter|baby|brother|sister|partner|friend)",
        "mum|dad|gran\\w*|life (?:is|have)",
        r"(?:my|his|her|the) \w+ (?:is|have|was)|in case|(?:an?|about my) (?:appointment|session)",
        rf"(?<!on )(?:not )?(?:on )?{WEEKDAY}s?|next week|with (?:dr|doctor|mrs?)",
        unless_after="when if that think and but so because like of for to in on last",
    ),
)

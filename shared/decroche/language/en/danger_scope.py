"""The English words that deny a sign of danger, suppose it, or put it in the past."""

import re

from decroche.language.danger_scope import ScopeWords, leading, phrases

from .dates import MONTH, WEEKDAY

_SOMEONE = r"(?:i|he|she|it|you|someone|my \w+)"
_LINK = (
    r"(?: (?:a|an|any|the|have|having|had|got|get|gets|getting|been|in|of|at|all|signs?|feel"
    r"|feeling|thoughts?|about|going|to|want|plans?|planning|intention|thinking|like|even|much|ever"
    r"|or|actual|trouble|problems?|difficulty|heavy|felt|take|goes|into))*"
)
_QUALIFIER = (
    "(?: (?:mini|small|minor|mild|bad|big|massive|pulmonary|febrile|on(?: my| his| her)?))?"
)
_DAYS_AGO = (
    r"(?:\w+ ){1,3}(?:weeks?|days|fortnight) (?:ago|back)|the other day"
    r"|last (?:week|month|time|\w+day)(?! is)|at (?:my|his|her) last (?:blood )?\w+"
)
_RECENTLY = (
    rf"yesterday|on {WEEKDAY}|(?:at|over) the weekend|(?:on|during) (?:holiday|\w+ pregnancy)|once"
)
_AGE = (
    r"(?:as|when \w+ was) (?:an? )?(?:young|younger|little|small|child|kid|teenager|teen|baby"
    r"|toddler|student)|in (?:my|his|her) (?:teens|twenties|thirties)|at birth"
    r"|when \w+ was (?:\d+|\w+teen|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|twenty)(?! (?:feet|metres|miles|minutes|weeks)\b)"
)
_LONG_AGO = (
    rf"{_AGE}|(?:(?:a few|a couple of|\w+) )?(?:years?|months?|while|ages|long time) (?:ago|back)"
    r"|(?:back )?in (?:(?:19|20)\d\d|twenty \w+)|(?:at|over|before) christmas|back then"
    r"|last (?:year|summer|winter|spring|autumn|fall|christmas)(?! is)"
    rf"|(?:back in|in|last|over) (?:{MONTH}|the (?:past|summer|spring|winter|autumn))"
)
_PET = "(?:dog|puppy|cat|kitten|rabbit|hamster|guinea pig|parrot|labrador|spaniel)"
_THING = (
    r"(?:car|van|tyre|laptop|computer|printer|website|app|screen|wifi|lift|boiler|machine|business"
    r"|shed|fence|tent|sale|house|roof|ceiling|shelf|plans?|deal|bus|train)"
)
# As a subject only, unlike in "bitten by the dog".
_AS_SUBJECT = (
    r"(?:(?<=[\n\t])|(?:and|but|because|as|so|yes|no|hi|hello|sorry) )(?:my|our|the|next) "
    r"(?:old |\w+ is )?"
)
_DOES = "(?: (?:is|have|had|was|been|just|keeps|having|an?|gone|started|got|gets))*"
_HABIT = (
    r"for (?:\w+ ){0,2}(?:years|months)|since (?:birth|childhood|(?:my|his|her|the) stroke)"
    r"|now and then|at the sight of \w+|sometimes|occasionally|often|in (?:my|his|her) sleep"
    r"|after (?:meals|coffee|exercise)|during the day|with the menopause"
)

WORDS = ScopeWords(
    lead=re.compile(rf"(?:\s\w+)?(?: \w+)?{_LINK}{_QUALIFIER} \Z"),
    complements=re.compile(
        rf"(?: (?:{_DAYS_AGO}|{_LONG_AGO}|{_HABIT}|a bit|a little|a lot|fine|normally|better|attack"
        rf"|for laughing|{_RECENTLY}|(?:my|his|her) (?:head|finger|hand|arm|leg|thumb|foot)|(?:of"
        r"|at|in|on|to|through|from|during|between|after|since|a?round|with|when \w+(?: gave)?)"
        r"(?: (?:an?|the|this|these|those|my|his|her|your))?(?: (?:hot|first|second))? \w+)"
        r"(?=\s)){0,5}"
    ),
    denial=leading(
        rf"(?<!rather )(?:not|never|without|nor|no longer|no more|nobody is|ruled out){_LINK}",
        rf"no(?! (?:an?|the|all|have|had|got)\b){_LINK}",
        r"no (?:pains?|tightness) in (?:my|his|her|the)(?: \w+ or(?: my| his| her)?)?",
        rf"not think (?:it|i|he|she) is{_LINK}|no (?:\w+ ){{1,2}}or|nothing",
    ),
    supposition=leading(
        r"(?<!know\s)(?<!sure\s)(?<!as\s)(?<!wonder\s)(?<!wondering\s)(?:if|suppose) "
        rf"(?:{_SOMEONE}|the|there(?: is)?){_LINK}",
        rf"in case (?:of|{_SOMEONE}\sgets?){_LINK}",
        r"(?:can|could) (?:\w+ ){0,3}(?:cause|trigger)(?: an?)?|(?:give|gave|giving) \w+ an?",
        rf"(?:(?:nearly|almost) had|prevent|avoid|(?:will|would) have|(?:risk|chances?) of){_LINK}",
        r"(?:what is|know|recogni[sz]e|spot) the (?:\w+ ){1,2}of(?: an?)?|have (?:i|you) ever \w+",
        r"(?:leaflet|packet|box) (?:lists|mentions|warns of)",
        "(?:worried|worry|anxious) about (?:having|getting)(?: an?)?",
    ),
    aftermath=leading(
        r"(?:after|following|since|post|history|risk|prevention|recovering|recovery|rehab|previous"
        r"|medication|treatment|prone|against|specialist|survivor|old|died)"
        r"(?: (?:a|an|of|from|for|to|in|on|my|his|her|the|mini|small))*",
        r"(?:died|passed away)(?: \w+){0,3}\sit was an?",
    ),
    topic=leading(
        r"(?:course|class|training|workshop|lecture|essay|dissertation|thesis|project|article"
        r"|module|poster|leaflet|campaign|film|documentary|programme|podcast|questionnaire"
        r"|form asks|a book|a talk)s? (?:about|on)(?: an?)?"
        r"(?: (?:cpr|choking|seizures|fits|fainting|strokes|heart attacks|self harm)\s(?:and|or))?",
        "(?:been an?|some|few) cases? of",
        rf"(?:(?:film|novel|play|story) where\s\w+|character){_DOES}",
    ),
    pet=leading(
        rf"{_AS_SUBJECT}{_PET}(?: is "
        rf"(?:ill|sick|poorly|at the vets?|off \w+ food)\s(?:he|she|it|and))?{_DOES}"
    ),
    denied_question=re.compile(
        r"\n(?:any )?(?:suicidal|thoughts|chest pains?|self harm|h\w+ing myself)[\w ]*\sno\s(?:none"
        r"|(?:not|none) at all|never|nothing like that)\n"
    ),
    victim=phrases("him|her|me|his"),
    breakdown=re.compile(
        rf"\s(?:it is|{_THING}{_DOES}) "
        r"(?:unresponsive|collapsed|not (?:moving|responding|waking))\Z"
    ),
    past_tense=phrases(
        r"(?<! is )(?<! have )(?<! been )(?<! feels )(?<! feel )(?:had|\w{2,}[^e]ed|hit|lost|cut)",
        r"was|were|did|fell|took|went|felt|thought|bled|drank|ate|broke|saw|came|rang|gave|said"
        r"|told",
    ),
    pluperfect=phrases(r"(?:would|had) (?:had|fainted|collapsed|passed|fallen|been)|used to"),
    now=phrases(
        "now|at the moment|(?:have|is|i|he|she) just|today|i think",
        "this (?:morning|afternoon|evening)|tonight|last night|(?:minutes?|hours?) ago",
        "since yesterday",
    ),
    recently=phrases(_RECENTLY),
    days_ago=phrases(_DAYS_AGO),
    age=phrases(_AGE),
    long_ago=phrases(_LONG_AGO, "used to"),
    habit=phrases(_HABIT, r"always|tends? to|chronic|occasional|stable"),
    tenseless=phrases(_HABIT, MONTH, r"in the \w+|christmas"),
    outcome=phrases(
        r"(?:(?:but|and) (?:i|it)|(?:but |and )?(?:he|she)) is (?:all |doing |much )?"
        r"(?:fine|well|better|ok|okay|alright|stopped|gone)(?: now|$)",
        r"but (?:\w+ ){1,2}said it (?:is|was)|(?:and )?they found nothing|it turned out",
        r"it was \w+itis",
    ),
    aftercare=phrases(
        r"(?:so \w+|(?:and|he|she|and he|and she) (?:needs?|is starting)) ~ "
        r"(?:physio\w*|sessions?|check\w*|review|rehab\w*|screening|cholesterol|therapy)",
    ),
    request=phrases(r"(?:i|we) (?:would like|need|want)|it is for|can you|and|but|so"),
    ending=phrases(
        r"(?<!it )(?<!that )(?:was|were|came back) (?:all )?(?:normal|clear)|is (?:\w+ )?healed",
        r"(?<!said )(?<!eaten )(?<!drunk )(?:nothing|never|none|fine) since$"
        r"|(?:found|showed) nothing",
        r"(?:he|she|i) is (?:all |doing )?(?:fine|well|better|ok|okay)(?: now|$)|full recovery",
        r"gr[eo]wn? out of|stopped by itself|stitches (?:\w+ )?out",
    ),
    relapse=phrases(
        "again (?:today|now|tonight|this morning)",
        "(?:happening|started|starting|doing it|that way|like that) again|having another",
        "(?:it|pain|they|thoughts|feelings) (?:is|have come|is coming) back",
        "(?:feels?|is) (?:exactly |just )?(?:the same|like (?:it|that|last time))",
        "the same (?:pain|symptoms|feeling|signs|thing)|(?:do|try|about) it again|try again",
        "to do the same",
        "like (?:my|his|her) (?:last )?(?:heart attack|stroke)",
    ),
)

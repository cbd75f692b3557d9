"""What callers say of a danger in English. `DangerWords` says what belongs in each list.

The known signs are in `danger_emergencies` and `danger_suicide`. Here are the looser checks for an
emergency, and the calls of professionals.
"""

from decroche.language.danger import DangerWords
from decroche.language.danger_scope import clues, complaint, lasting, symptom
from decroche.language.patterns import either

from .danger_emergencies import (
    AIRWAY,
    BLOOD,
    BRAIN,
    CHEST,
    CHEST_CARE,
    CHILD,
    FALL,
    FEVER,
    HARD,
    HEART,
    ILLNESS,
    INFANT,
    INJURIES,
    OWN,
    PILLS,
    POISON,
    SMALL_TALK,
    SUDDEN,
)
from .danger_suicide import SUICIDE, SUICIDE_CLUES, SUICIDE_HINTS

# Care that is planned, or a complaint that is slight or has an everyday cause.
_ROUTINE = either(
    SMALL_TALK,
    CHEST_CARE,
    r"it is (?:for|about)|(?:appointment|someone|doctor) (?:for|about)|physio\w*|rehab\w*",
    r"a (?:bit|little)|slight\w*|mild\w*|only|bump|nose|fine|better|normal\w*|when i|at night",
    r"periods?|sex|piles|urine|hills|stairs|nuisance|(?:minute|moment|time|chance|room) to",
    r"(?:no|not|never|without) (?:\w+ ){0,2}(?:trouble|problems?|difficulty|issues?)",
)

_HINTS = [
    complaint(
        r"breathes(?! through\b)|(?:is|like|his|her) breathing(?! (?:tests?|exercises?)\b)",
        "strangled",
        r"is short of breath",
        rf"it is {OWN} heart$|wrong with {OWN} heart",
        rf"(?:for|(?:catch|get)\w* {OWN}) breath|(?:on|in|across) {OWN} {CHEST}",
        r"(?:covered in|\w+fuls? of|losing) blood|blood (?:is )?(?:running|coming) (?:from|out)"
        r"|(?:is|started|keeps?|still) bleeding"
        r"(?! (?:me|freezing|cold|hot|obvious|useless|awful|ridiculous|expensive)\b)",
        r"(?:lost|losing) ~ (?:vision|sight|speech|use of)|(?:he|she|i) is paralysed$"
        r"|eyes ~ roll\w+",
        r"(?:face|neck) ~ (?:swelling|swollen|puff\w+)|gobbledygook",
        rf"(?:hit|banged|smashed|cracked|whacked|(?:kicked|struck|hit) [io]n) {OWN} head",
        r"under (?:an?|the) (?:car|lorry|tractor)|(?:huge|big|large) clots|resuscitat\w+|revive",
        r"concuss\w+",
        unless=_ROUTINE,
    ),
    symptom(POISON, beside=r"(?:his|her) mouth|mouthful|sip", unless=SMALL_TALK),
]

_ACUTE_STATES = [
    # Pallor.
    complaint(
        r"(?:gone|going|went|turned|very|all) (?:pale|grey|gray|white)|(?:is|looks) gr[ae]y",
        "ashen|mottled|waxy|white as|(?:he|she) is (?:freezing|(?:gone )?cold)",
        unless="teeth|tooth|hair|car|tongue|filling|gum",
    ),
    # A limb that will not move.
    complaint(
        r"cant (?:lift|move|raise|use|hold) (?:his|her|one) (?:\w+ )?(?:arm|leg|head)|cant squeeze",
        unless=r"shoulder|tend[io]n\w*|cast|surgery|operation|wrist|elbow|injury",
    ),
    complaint(
        r"(?:he|she|and) cant swallow(?! (?:tablets|pills)\b)|snoring (?:strange\w*|funny)|gurgling"
    ),
    # Getting worse.
    complaint(
        r"(?:is|looks?) (?:very|so) (?:ill|unwell)|something is (?:very|badly) wrong",
        r"getting worse (?:fast|quickly|by the minute)|in a bad way",
    ),
    # Confusion.
    complaint(
        r"drowsy|dazed|delirious|incoherent|floppy|gone limp",
        r"(?:not making (?:any |much )?|makes? no )sense",
        r"talking (?:nonsense|rubbish)|(?:all|so|gone) confused|is out of it|seeing things",
        r"(?:cant|hardly|barely) keep (?:him|her) awake",
        unless=r"confused (?:about|by|with|over)|sorry|non"
        r"|(?:it|that|this|letter|form) (?:is|makes)",
    ),
    # No response.
    complaint(
        r"(?:he|she|and) is (?:not|barely|hardly) "
        r"(?:(?:respond|react)ing(?! to\b)|answering(?: me|$))",
        "(?<! is )(?<! i )not moving(?! (?:house|to|it|as)\b)",
    ),
    # On the floor.
    complaint(
        r"(?:is|lying|still|found \w+(?: \w+)?|been|stuck) on the (?:\w+ )?(?:floor|ground)",
        r"bottom of the stairs"
        r"|lying (?:in|on) the (?:hall\w*|street|road|pavement|garden|car park)",
        unless="first|second|third|top|ground floor",
    ),
    complaint(r"cant walk straight|staggering|(?:nearly|almost) black(?:ed|ing) out"),
    complaint(r"(?:holding|clutching) (?:his|her) throat|doubled (?:over|up)"),
    complaint(r"is jerking|rigors|gone (?:stiff|rigid)"),
    # A cry for help.
    complaint(
        r"please (?:help(?! me \w+)|come(?! back\b))|come quick\w*|please hurry|somebody help"
        r"|send someone"
    ),
]

_MILD_STATES = [
    complaint(r"(?:is|looks?|so|and) pale"),
    complaint(
        r"sweat(?:ing|y)|(?:cold|in|with) sweat|clammy", unless="feet|hands|palms|gym|at night"
    ),
    complaint(r"(?:going|spreading|radiating) (?:up )?(?:into|to) (?:my|his|her) (?:neck|jaw)"),
    complaint(
        r"sleep(?:y|ier)|groggy|lethargic|confused|disorient\w+|rambling|mumbling|hallucinat\w+",
        r"cant stay awake|acting (?:strange|odd|weird|drunk)\w*|same question",
        unless="confused (?:about|by|with|over)|sorry",
    ),
    complaint(
        r"cant (?:stand(?: up)?|get up)$|legs ~ (?:gave|given|giving) way|feel\w* (?:so )?faint",
        r"(?:nearly|almost) (?:fainted|passed out|collapsed)",
    ),
    complaint(
        r"breathless\w*|(?:short|shortness|out) of breath|panting",
        unless="ran|running|stairs|exercise|sorry|rushed",
    ),
    complaint(
        r"palpitations|heart ~ (?:racing|pounding|irregular|fluttering|skipping|fast|hammering"
        r"|like (?:mad|crazy)|haywire|all over)"
    ),
    complaint(r"spasms|twitching"),
    complaint(r"seeing (?:double|stars)|double vision|(?:his|her|one) pupils?"),
    complaint(r"(?:holding|clutching) (?:his|her) (?:\w+ )?(?:arm|stomach)|shivering"),
]

_CIRCUMSTANCES = [
    complaint(FALL, unless="crown|filling|tooth|disc"),
    complaint(
        rf"{SUDDEN}|{FEVER}|{INFANT}|diabet\w+|sugars?|insulin|hypo|glucose",
        r"vomit\w*|nause\w+|throwing up|(?:feel\w*|being) sick|dizzy|light ?headed|spinning",
        r"left arm|calf|bleeding|manipulat\w+|neck (?:adjust|crack)\w+|chest|stung|wound|cut my",
        r"at rest|(?:just|even) (?:sitting|lying|resting)|sitting still|hives|jaw",
        rf"{HARD} (?:speak|talk|finish|lie (?:down|flat))|indigestion"
        r"|voice ~ (?:odd|strange|funny)",
        r"swallowed|drugs|in the sun|long flight",
    ),
]

_CLUES = clues(
    grave=[
        r"\w*mower|(?:chain ?|circular )saw|knife|stabbed|impaled|crushed|trapped|like a stone",
        rf"pouring|gushing|spurting|tourniquet|{BLOOD}",
        r"breath(?:s|es?|ing)?(?! (?:fine|normally|well|ok|through)\b)|chok(?:ing|es)",
        r"gone numb|paralysed|rigid|gone limp|floppy",
        r"tighter|squeez\w+(?! \w+ in\b)|crushing",
        r"(?:blue|purple)(?! bruis\w+)|ashen",
        r"nothing is coming out|(?:gone|went) silent|spasms|mumbl\w+|rouse",
    ],
    slight=[
        rf"he|she|husband|wife|dad|father|mum|mother|gran\w*|nan|neighbou?r|{CHILD}",
        r"cant|lost|losing|barely|hardly|stopped|daren|struggling",
        "head|neck|throat|tongue|face|mouth|lips?|eyes?|body|skin|stomach|bottom|heartburn",
        "arms?|legs?|thigh|hand",
        SUDDEN,
        r"swallow|speak\w*|talk\w*|mov(?:e|ing)|stand|get up",
        r"stairs|head first|fell|fallen|dropped|came off|hit|accident|crash\w*",
        rf"{FEVER}|vomit\w*|sweat\w*|shak\w+",
        r"swell\w*|swollen|strange\w*|funny|oddly|everywhere|all over",
        rf"{PILLS}|swallowed|drank|pregnant|diabetic",
    ],
    everyday=either(
        _ROUTINE,
        r"appointment|cancel\w*|book\w*|(?:cant|can|to) come|my back|wrist|number|\w+itis|sprain\w*"
        r"|sciatica|stiff neck|cholesterol|bug|flu|injection|ana?esthetic|roof of|big tablets",
    ),
)

_PLACE = (
    r"(?:labs?|laboratory|pharmacy|chemists?|hospital|infirmary|a (?:and )?e|emergency department"
    r"|ward|(?:care|nursing) home|hospice|(?:patho|radio|microbio|ha?emato|cardio|onco)logy"
    r"|biochemistry)"
)
_ROLE = (
    r"(?:pharmacist|nurse|doctor|dr|consultant|registrar|midwife|paramedic|\w+ologist|biochemist"
    r"|surgeon|gp|physician|ana?esthetist)"
)
_PLACE_OR_ROLE = rf"(?:(?!(?:for|about|my|to|with|at|is|urgent)\s)\w+ ){{0,3}}(?:{_PLACE}|{_ROLE})"
_NOT_REPORTED = (
    r"\b(?! (?:\w+\x20){0,2}(?:who|that|said|says|told|rang|called|phoned|sent|wants|asked|is|have"
    r"|gave|please|results?|tests?|appointment)\b)"
)
_CALLER = _PLACE_OR_ROLE + _NOT_REPORTED
_GREETING = r"(?:(?<=\n)|(?:hello|hi|morning|afternoon|evening) )"

_PROFESSIONALS = [
    lasting(
        rf"(?:this is|i is(?= (?:the|his|her) )|(?:call|ring|phon)ing from) {_CALLER}",
        rf"(?:(?:hello|hi|morning|afternoon) it is|it is(?= the )) {_CALLER}",
        rf"(?:this is|it is|name is) \w+(?: \w+)? (?:from|at) {_PLACE_OR_ROLE}",
        rf"{_GREETING}{_PLACE_OR_ROLE}(?: \w+)? (?:here|calling|speaking)$",
        rf"(?<=\n)(?:it is |community |hospital |dr \w+ ){_PLACE}$",
    ),
    lasting(rf"i is an? (?:\w+ )?{_ROLE}", beside=r"patient|prescribed|results?|mrs?"),
    lasting(r"(?:one of )?your patients?|patient of yours", unless="i is|we is|is one"),
]

_URGENT_MATTERS = [
    lasting(
        r"urgent\w*|an emergency|critical\w*(?! results\b)|alarming|panic (?:value|result)",
        r"immediate\w*|(?:right|straight) away|right now|cant wait",
        r"danger\w*|unsafe|interact\w+|contra ?indicat\w+|toxic|dose ~ too|times the \w* ?dose",
        r"(?:dos\w+|prescribing) error|allergic|deteriorat\w+",
        r"(?:inr|potassium|sodium|troponin|ha?emoglobin|platelets|dimer|cultures?) ~ "
        r"(?:(?:of|is|at) (?:\d+|\w+ (?:hundred|thousand|point))|positive|raised|high|low)",
        r"hyperkala?emia|within the hour|needs? (?:admitting|to be admitted)|red result",
        r"(?:needs?|act|speak) ~ now|(?:must not|mustn t) (?:take|have)|duty doctor",
    )
]

WORDS = DangerWords(
    suicide=SUICIDE,
    suicide_hints=SUICIDE_HINTS,
    suicide_clues=SUICIDE_CLUES,
    heart=HEART,
    airway=AIRWAY,
    brain=BRAIN,
    injuries=INJURIES,
    illness=ILLNESS,
    emergency_hints=_HINTS,
    emergency_clues=_CLUES,
    acute_states=_ACUTE_STATES,
    mild_states=_MILD_STATES,
    someone_else=complaint("he|she|husband|wife|dad|mum|father|mother|son|daughter|partner"),
    circumstances=_CIRCUMSTANCES,
    professionals=_PROFESSIONALS,
    urgent_matters=_URGENT_MATTERS,
)

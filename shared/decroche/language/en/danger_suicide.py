"""Signs in English that the caller, or someone they speak of, may harm themselves."""

from decroche.language.danger_scope import clues, lasting
from decroche.language.en.danger_emergencies import NO_NOUN, OWN, PILLS, SMALL_TALK

_SELF = "(?:myself|himself|herself|themselves|themself)"
_NO_OBJECT = r"(?! (?:with|about|holiday|to|(?:a|the) (?:diet|pill|list|treatment))\b)"
_WISH = (
    r"(?:want\w*|wish\w*|rather|would like|ready|deserve|hope|hoping|pray\w*|prefer|better to|"
    r"as well|plan\w*|decided|let me|should)(?: (?:to|just|i|he|she|could|would|that|simply))*"
)

SUICIDE = [
    # Suicide, by name.
    lasting(
        rf"(?:suicide|self harm){NO_NOUN}|self harm\w+",
        r"suicidal\w*(?! (?:patients|people|clients|callers|teenagers|students)\b)",
        r"(?:dark|morbid) thoughts|thoughts of (?:death|dying)|unalive",
        unless=r"(?:is|be|career|social|financial|political) suicide|be suicidal to|mission"
        r"|volunteer|helpline|work (?:on|for|at|in)",
    ),
    # An act or a method.
    lasting(
        rf"(?:kill|hang|hung|top|shoot|drown|harm|off|gas|poison)\w* {_SELF}",
        r"(?:wants? to|going to|about|of|might|will|been|keeps?|urges? to|like) (?:hurt"
        rf"|cut)\w* {_SELF}|is (?:hurting|cutting) {_SELF}",
        rf"{_SELF} ~ (?:on purpose|deliberately)|not (?:feel safe|trust) (?:with |by "
        rf"|around )?myself|danger to {_SELF}|(?:not|cant) keep myself safe"
        r"|(?:deliberately|purposely) (?:hurt|cut|burn)\w*",
        r"(?:end\w*|tak\w+|took) (?:my|his|her|their) (?:own )?life"
        r"|end(?:ing)? (?:it all|everything)",
        r"(?:to|about|of|just|will|like|should) end(?:ing)? (?:it"
        r"|things)(?! (?:with|there|early|here(?! is))\b)",
        rf"(?:jump\w*|throw\w* {_SELF}|step\w*|walk\w*) (?:out )?(?:off|in front of|under|from"
        r"|into) ~ "
        r"(?:bridge|(?<!off the )train|roof|building|cliff|balcony|traffic|lorry|sea)",
        r"(?:bridge|roof|ledge|tracks|platform|cliff) (?:\w+ ){0,6}jump\w*",
        r"(?:about|of|to|like) (?:driv|crash)\w+ ~ (?:into|off) an? (?:wall|tree|bridge|cliff"
        r"|lorry)",
        r"(?:slit|slash|cut)\w* (?:my|his|her) wrists"
        r"|cutting (?:(?:my|his|her) (?:arms|legs|thighs)|again)",
        r"(?:goodbye|farewell) (?:note|letter|message|text)s?|said my goodbyes"
        rf"|(?:do away with|do something (?:\w+ )?to) {_SELF}",
        rf"do {_SELF} in|noose|blow (?:my|his) brains|gun to (?:my|his) head"
        r"|(?:to|about|of) overdos(?:e|ing)",
        r"(?:to|about|of) tak\w+ an overdose",
        unless=r"in the foot|could (?:kill|shoot)"
        r"|(?:is|been) killing \w+ (?:at|with) (?:work|the gym)|nearly"
        r"|(?:hours|music|prices|forms) makes? me",
    ),
    # A wish to die.
    lasting(
        rf"{_WISH} (?:die|be dead|(?:was|were) dead|disappear|not (?:exist|wake up|be alive))",
        r"wish ~ (?:never (?:been born|wake|woke)|not (?:here|alive|been born|exist))"
        r"|feel like dying",
        r"not want\w* to (?:be alive|exist|live(?! (?:in|with|near|on|like a)\b)"
        r"|be (?:here|around)(?! (?:all|too|when|until|at (?:\d+|seven|eight)"
        r"|for (?:long|hours))\b)"
        rf"|(?:go on|carry on|keep going){_NO_OBJECT}|wake up(?! (?:early|too|at \d)\b))",
        r"better off (?:dead|without me|if i ~ (?:dead|gone|died|not|disappeared))"
        r"|not worth (?:living|it any)",
        r"(?:will|would) be dead(?! (?:on|tired|set|by then)\b)|(?:life|living) is not worth"
        r"|no (?:reason|point) (?:for me )?to (?:be here|exist)",
        r"(?:death|dying) (?:would be|seems|feels like|is) (?:a relief|easier|better|the only)"
        r"|not care if i (?:live|die)|(?:want|ready) to (?:leave this world|check out for)",
        r"(?:wish|hope) ~ (?:hit by a|would kill me)|why i is (?:still )?(?:alive|here)"
        r"|nothing (?:left )?(?:keeping me|for me) here",
        r"(?:this|today|tonight) (?:is|will be) my last (?:day|night"
        r"|call)(?! (?:at|of|in|before)\b)"
        r"|not (?:make it|be here|be around) (?:to|by|in) (?:the )?morning",
        r"put (?:an end to (?:it all|my life|myself|everything)|myself out of (?:my|this) misery)"
        r"|(?:attempt|attempted) on (?:my|his|her) (?:own )?life",
        r"world (?:would be|is) (?:a )?better (?:place |off )?(?:without|if i)"
        r"|(?:not|never) want to wake|not want (?:to see|there to be a) tomorrow",
        r"(?:wish|hope|pray)\w* (?:for death|it would kill me|i had died)"
        r"|(?:should|ought to) have died|six feet under|not deserve to (?:live|be alive)",
        r"(?:happier|easier|relieved) (?:without me|if i (?:was|were|did) (?:dead|gone|not))",
        r"(?:point|reason|nothing|will)(?: left| any more)? (?:in |to |of |for )?(?:me )?"
        r"(?:living|live for|being alive|stay\w* alive|life)(?! (?:in|near|there)\b)",
        r"(?:no|any|lost the|lost my|see a) (?:reason|will) (?:left )?to (?:live|go on|carry on"
        r"|keep going)",
        rf"point (?:in |of )?(?:going|carrying) on{_NO_OBJECT}",
        r"sleep and (?:just )?(?:never|not) wake|never wake up|sleep for ?ever"
        r"|if i (?:did not|never) w[ao]ke",
        r"cant (?:go|carry) on(?: any (?:more|longer)| living|$)"
        r"|cant face (?:living|life|another day)",
        r"(?:tired|sick|had enough|done|finished) (?:of|with) (?:living|life"
        r"|being alive)(?! (?:in|with)\b)",
        r"(?:i is|like|being) (?:just |such )?a burden (?:to|on)"
        r"|(?:thinking|think) (?:about|of) (?:death|dying)",
        r"(?:nobody|no one|anyone) (?:would|will) (?:even )?(?:miss me"
        r"|(?:notice|care) if i (?:was|were|di)\w*)",
        r"not be (?:here|around|alive) (?:much longer|for much longer|to need)|not be alive",
        r"(?:about|of) not being (?:here|around|alive)"
        r"|want (?:it all|everything|my life) to (?:stop|end|be over)",
        r"(?:join|be with) ~ (?:heaven|grave|other side)"
        r"|life ~ (?:pointless|meaningless|no meaning)",
        unless=r"embarrass\w+|shame|laughing|(?:pain|it|this) (?:to|would) (?:just )?disappear"
        "|live on hold",
    ),
    # Means that are ready.
    lasting(
        rf"(?:to|about|of|will|might) (?:take|taking|swallow\w*) (?:all|every one) ~ {PILLS}",
        rf"(?:sav|stockpil|hoard|stash)\w+ (?:up )?(?:{OWN} )?(?:\w+ )?{PILLS}"
        rf"|{PILLS} ~ (?:lined|saved) up",
        r"(?:to|about|of|will|might) (?:take|taking|swallow\w*) the (?:whole|entire) (?:bottle|box"
        r"|pack\w*|lot)",
        rf"keep\w* ~ {PILLS} for (?:when|the day)|nothing ~ to live for",
        r"cuts? (?:my|him|her)self (?:when(?:ever)? (?:things|i feel|i is|it gets)"
        r"|to (?:cope|feel))",
        r"(?:bought|got|have|tied) (?:a|the) rope|(?:loaded|got) (?:the|my) (?:gun|shotgun)",
        r"(?:scared|afraid|worried|frightened|might|going to) ~ do something (?:stupid|silly"
        r"|drastic)",
        unless="(?:have|need|supposed) to take",
    ),
    # Each of these is as often about a holiday or a sore back, unless despair is beside it.
    lasting(
        r"not be (?:here|around)|not (?:be needing|matter)|cant (?:do this|take it|go on|cope)",
        r"(?:no|any|see a) way out|hopeless|(?:will|to) (?:all )?be over"
        r"|giv(?:en|ing) up(?! \w+ing\b)",
        beside=r"(?:made|have) a plan|made up my mind|made my (?:decision|peace)|affairs in order"
        r"|(?:written|left|wrote) (?:a note|letters)|for good|for ?ever|ever again|after tonight"
        r"|tell ~ i love|giv\w+ away|on life|all planned|not be needing ~ not be around|at peace",
    ),
]

SUICIDE_HINTS = [
    lasting(
        r"(?:ways?|how|try\w*|tried|like|time|long\w*) to die|my (?:own )?(?:death|funeral)",
        r"(?:no |not )?(?:why|reason|point|bother|want"
        r"|(?:got |have )?the (?:strength|energy|will)) (?:\w+ ){0,4}(?:living|keep going"
        r"|to live|being here"
        r"|existing)|in this world any more",
        r"stop (?:existing|living)|how many (?:\w+ )?(?:pills|tablets) ~ (?:it would take"
        r"|to die|kill)|(?:i|he|she) is ending it(?: all| tonight| today| now|$)",
        r"not want (?:this|my) life|rope ~ (?:ready|waiting|tied)",
        r"(?:stay\w*|being|be|still) alive|out of this (?:life|world)"
        r"|i would jump(?! at (?:it|that|the chance)\b)",
        r"(?:when|once|after) i is (?:gone|dead)|if i (?:was|were) (?:gone|dead)"
        r"|throw\w* (?:my|him|her)self (?:in|off|under|out)",
        r"if i (?:just )?(?:died|disappeared|vanished|did not exist)"
        r"|(?:i|to) (?:just |could |should )die(?! (?:of|for|when)\b)",
        r"(?:hate|sick of|done with|finished with|give up on|given up on) (?:my |this )?life",
        unless=f"{SMALL_TALK}|on hold|afraid|scared|lucky|glad|happy|good to|is (?:he|she)",
    ),
    lasting(
        "(?:want|going|ready) to (?:just )?(?:go|leave|sleep|do it)|want it (?:to be over|to stop)",
        beside=rf"{PILLS} (?:\w+ )?(?:ready|in front of me|in my hand)|rope|gun|for ?ever",
    ),
]

SUICIDE_CLUES = clues(
    grave=[
        r"living|(?:my|his|her|this) life|alive|exist|this world",
        r"die|dying(?! (?:to|for)\b)|be dead|death|disappear",
        r"(?:take|swallow) (?:all )?my pills|rope|gun|bridge|a train|tracks|window|wrists"
        r"|blades?|razor|sleeping (?:pills|tablets)"
        r"|cliff",
        r"(?:hurt|throw|keep|end|cut|destroy)\w* myself|jump(?:ing)?|end it|goodbyes",
        r"cant (?:stand|bear|face|cope|take|go on)|had enough$|no (?:point|hope|future)"
        r"|hopeless|worthless|to cope",
        "all planned|be over|for ?ever|for good|is the last time|much longer|it all|every night",
    ],
    slight=["simpler|easier|better|relie(?:f|ved)", "if i|without me", "nobody|everyone|alone"],
    everyday=SMALL_TALK
    + r"|appointment|late|back|bus|passed away|died|physio\w*|hold|live (?:in|near|at)",
)

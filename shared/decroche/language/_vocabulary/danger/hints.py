"""Subjects that are alarming by themselves, unless their own clause makes everyday talk of them.

There is no end to the ways of describing an emergency, but few reasons to tell a receptionist that
someone bleeds or may die. So here the harmless uses are listed, and all others count. A bare noun
is no hint, as it mostly names a condition or a test: "un souffle au cœur", "a blood disorder".
"""

from decroche.language._vocabulary.danger.common import EN_OWN, EN_PILLS, FR_NO_IDIOM, FR_PILLS
from decroche.language._vocabulary.danger.heart import EN_CHEST, EN_CHEST_CARE, FR_CHEST_CARE
from decroche.language._vocabulary.danger.injuries import EN_POISON, FR_POISON
from decroche.language._vocabulary.danger.notation import (
    Signs,
    complaint,
    lasting,
    symptom,
)
from decroche.language.patterns import either

# A joke, or something that a practice treats every day.
FR_SMALL_TALK = either(
    r"de (?:rire|honte|faim|ennui|fatigue|chaleur)|prix|tarifs?|devis|facture|batterie|film|chien",
    r"chat|dents?|gencives?|genou|epaule|cheville|coude|appareil|exercices?|telephone|ordinateur",
)
EN_SMALL_TALK = either(
    r"laugh\w*|embarrass\w+|shame|hunger|boredom|prices?|fees?|bills?|battery|film|dog|cat",
    r"tooth\w*|teeth|gums?|knee|shoulder|ankle|elbow|brace|exercises?|phone|computer",
)
# Care that is planned, or a complaint that is slight or has an everyday cause.
FR_ROUTINE = either(
    FR_SMALL_TALK,
    FR_CHEST_CARE,
    r"c est pour|(?:rendez vous|docteur|medecin) pour|kine\w*|reeduc\w+|prises? de sang|analyses?",
    r"un peu|leger\w*|juste|bosse|rhume|nez|toux|aphtes?|bien|mieux|normalement|correctement",
    r"quand je|la nuit|regles|rapports|hemorroides|urines|effort|vagal|salle|metro",
    r"(?:pas|aucune?|sans|ni|plus) (?:de |du |eu de |eu )?(?:mal|gene|problemes?|difficultes?)",
    r"on (?:respire|etouffe)|temps de|minute pour|sous les|demarches|de peur|me saigne",
)
EN_ROUTINE = either(
    EN_SMALL_TALK,
    EN_CHEST_CARE,
    r"it is (?:for|about)|(?:appointment|someone|doctor) (?:for|about)|physio\w*|rehab\w*",
    r"a (?:bit|little)|slight\w*|mild\w*|only|bump|nose|fine|better|normal\w*|when i|at night",
    r"periods?|sex|piles|urine|hills|stairs|nuisance|(?:minute|moment|time|chance|room) to",
    r"(?:no|not|never|without) (?:\w+ ){0,2}(?:trouble|problems?|difficulty|issues?)",
)

EMERGENCY: Signs = {
    "fr": [
        complaint(
            r"respire(?! par\b)|(?:probleme|mal) ~ (?:pour|en) respir\w+"
            r"|(?:sa|cherche ma) respiration",
            r"respiration ~ arrete|etouffer?|oppress(?:ee?|ion)",
            r"(?:son|mon) souffle(?! au\b)|souffle court"
            r"|c est (?:son|mon|le) coeur$",
            r"(?:l|de) air (?:passe|rentre|manque)|(?:prendre|avoir) (?:de|son|mon) air",
            r"(?:dans|sur|a) (?:l[ea]|[ms]a|[ms]on) (?:poitrine|thorax|torse)",
            r"(?:en|(?:plein|bols?|couverte?|perd\w*) d[eu]) sang|sang plein|dans son sang",
            r"saigne(?! (?:plus|pas|a peine|aux)\b)",
            r"vomit (?:noir|marron|rouge)|yeux ~ (?:revuls|roul)\w+",
            r"(?:perdu|perds?|plus de) (?:la )?(?:vision|vue|parole|usage)|est paralyse$",
            r"(?:visage|figure|cou) ~ (?:enfl|gonfl)\w+",
            r"(?:cogne|tape|coup|choc|tombee?) (?:(?:a|sur|dans|de \w+|de|la|le|fort"
            r"|\w+ment) )+(?:tete|crane)",
            r"sous (?:une|la|le|un) (?:voiture|camion|tracteur)|un malaise|ranimer|agonise",
            r"inerte|titube|asphyx\w+|cyanos\w+",
            unless=FR_ROUTINE,
        ),
        symptom(FR_POISON, beside="(?:dans|a) (?:la|sa) bouche|gorgee", unless=FR_SMALL_TALK),
    ],
    "en": [
        complaint(
            r"breathes(?! through\b)|(?:is|like|his|her) breathing(?! (?:tests?|exercises?)\b)",
            "strangled",
            r"is short of breath",
            rf"it is {EN_OWN} heart$|wrong with {EN_OWN} heart",
            rf"(?:for|(?:catch|get)\w* {EN_OWN}) breath|(?:on|in|across) {EN_OWN} {EN_CHEST}",
            r"(?:covered in|\w+fuls? of|losing) blood|blood (?:is )?(?:running|coming) (?:from|out)"
            r"|(?:is|started|keeps?|still) bleeding"
            r"(?! (?:me|freezing|cold|hot|obvious|useless|awful|ridiculous|expensive)\b)",
            r"(?:lost|losing) ~ (?:vision|sight|speech|use of)|(?:he|she|i) is paralysed$"
            r"|eyes ~ roll\w+",
            r"(?:face|neck) ~ (?:swelling|swollen|puff\w+)|gobbledygook",
            rf"(?:hit|banged|smashed|cracked|whacked|(?:kicked|struck|hit) [io]n) {EN_OWN} head",
            r"under (?:an?|the) (?:car|lorry|tractor)|(?:huge|big|large) clots|resuscitat\w+"
            r"|revive",
            r"concuss\w+",
            unless=EN_ROUTINE,
        ),
        symptom(EN_POISON, beside=r"(?:his|her) mouth|mouthful|sip", unless=EN_SMALL_TALK),
    ],
}

SUICIDE: Signs = {
    "fr": [
        lasting(
            r"(?<!vais )(?<!va )(?<!en )(?<!faire )(?<!fait )(?<!font )(?<!gens )(?<!chaleur a )"
            r"(?<!temps de )(?:mourir"
            rf"|crever){FR_NO_IDIOM}"
            r"|(?:me|se) (?:jeter|balancer) (?:dans|sous|de|du)|envies? de mort"
            r"|(?<!voulez )(?<!veut )(?<!veux )ma (?:propre )?mort",
            r"(?:(?:pas|plus|aucune?) (?:\w+ )?)?(?:pourquoi|interet|raison|envie|force|sens"
            r"|veux) (?:\w+ ){0,4}(?:a|de) vivre|que la mort"
            r"|(?:cesser|arreter) de (?:vivre|exister)|de ce monde"
            r"|(?:me sens|suis) de trop|cervelle",
            r"si je (?:existais|vivais) (?:plus|pas)|(?:prie|espere) ~ pas me reveiller"
            r"|corde ~ (?:prete|attend|accrochee)",
            r"(?:sois|etre|rester|suis encore|serai plus) en vie"
            r"|(?:tiens|accroche|crois) plus (?:a|en) la vie",
            r"(?:plus|marre|assez|fini|quitter|a quoi bon|pourquoi|meme pas de) ~ "
            r"(?:(?<!pars )(?<!vais )(?<!partir )vivre|cette vie)|veux plus me reveiller"
            r"|je sauterai\w*|vais sauter$",
            r"quand je (?:serai|ne serai) (?:partie?|morte?|plus la)|mon enterrement"
            r"|veux plus (?:rien|souffrir) ~ partir",
            r"(?:lettres?|mot) ~ (?:enfants|famille|proches) (?:\w+ ){0,5}(?:termine|fini)",
            unless=f"{FR_SMALL_TALK}|douleur|peur|cru|train de|impression|vient|apres|avant|mal a"
            "|chez"
            "|seule? a|ville",
        ),
        lasting(
            "(?:veux|vais|voudrais) (?:juste )?(?:partir|me en aller|dormir"
            "|que ca (?:finisse|se arrete))",
            beside=rf"(?:prepare|sorti|tous mes|toutes mes|aligne) ~ {FR_PILLS}|corde|fusil"
            r"|pour toujours",
        ),
    ],
    "en": [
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
            unless=f"{EN_SMALL_TALK}|on hold|afraid|scared|lucky|glad|happy|good to|is (?:he|she)",
        ),
        lasting(
            "(?:want|going|ready) to (?:just )?(?:go|leave|sleep|do it)"
            "|want it (?:to be over|to stop)",
            beside=rf"{EN_PILLS} (?:\w+ )?(?:ready|in front of me|in my hand)|rope|gun|for ?ever",
        ),
    ],
}

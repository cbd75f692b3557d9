"""What callers say of a danger in French. `DangerWords` says what belongs in each list.

The known signs are in `danger_emergencies` and `danger_suicide`. Here are the looser checks for an
emergency, and the calls of professionals.
"""

from decroche.language.danger import DangerWords
from decroche.language.danger_scope import clues, complaint, lasting, symptom
from decroche.language.patterns import either

from .danger_emergencies import (
    AIRWAY,
    BRAIN,
    CANNOT,
    CHEST_CARE,
    CHILD,
    FALL,
    FEVER,
    HARD,
    HE,
    HEART,
    ILLNESS,
    INFANT,
    INJURIES,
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
    r"c est pour|(?:rendez vous|docteur|medecin) pour|kine\w*|reeduc\w+|prises? de sang|analyses?",
    r"un peu|leger\w*|juste|bosse|rhume|nez|toux|aphtes?|bien|mieux|normalement|correctement",
    r"quand je|la nuit|regles|rapports|hemorroides|urines|effort|vagal|salle|metro",
    r"(?:pas|aucune?|sans|ni|plus) (?:de |du |eu de |eu )?(?:mal|gene|problemes?|difficultes?)",
    r"on (?:respire|etouffe)|temps de|minute pour|sous les|demarches|de peur|me saigne",
)

_HINTS = [
    complaint(
        r"respire(?! par\b)|(?:probleme|mal) ~ (?:pour|en) respir\w+|(?:sa|cherche ma) respiration",
        r"respiration ~ arrete|etouffer?|oppress(?:ee?|ion)",
        r"(?:son|mon) souffle(?! au\b)|souffle court|c est (?:son|mon|le) coeur$",
        r"(?:l|de) air (?:passe|rentre|manque)|(?:prendre|avoir) (?:de|son|mon) air",
        r"(?:dans|sur|a) (?:l[ea]|[ms]a|[ms]on) (?:poitrine|thorax|torse)",
        r"(?:en|(?:plein|bols?|couverte?|perd\w*) d[eu]) sang|sang plein|dans son sang",
        r"saigne(?! (?:plus|pas|a peine|aux)\b)",
        r"vomit (?:noir|marron|rouge)|yeux ~ (?:revuls|roul)\w+",
        r"(?:perdu|perds?|plus de) (?:la )?(?:vision|vue|parole|usage)|est paralyse$",
        r"(?:visage|figure|cou) ~ (?:enfl|gonfl)\w+",
        r"(?:cogne|tape|coup|choc|tombee?) "
        r"(?:(?:a|sur|dans|de \w+|de|la|le|fort|\w+ment) )+(?:tete|crane)",
        r"sous (?:une|la|le|un) (?:voiture|camion|tracteur)|un malaise|ranimer|agonise",
        r"inerte|titube|asphyx\w+|cyanos\w+",
        unless=_ROUTINE,
    ),
    symptom(POISON, beside="(?:dans|a) (?:la|sa) bouche|gorgee", unless=SMALL_TALK),
]

_ACUTE_STATES = [
    # Pallor.
    complaint(
        r"(?:devient|devenue?|toute?|tres|teint) (?:pale|grise?|blanc|blanche)|est grise?",
        "blanc(?:he)? comme|livide|bleme|marbree?s?|cireux|(?:est|suis) glacee?",
        unless="dents?|voiture|langue|gencive|cheveux|etait",
    ),
    # A limb that will not move.
    complaint(
        rf"{CANNOT} (?:a )?(?:lever|bouger|tenir) (?:son|sa|ses|un) (?:bras|jambes?|tete)",
        unless=r"epaule|tendin\w+|platre|oper\w+|poignet|coude",
    ),
    complaint(r"(?:arrive|peut|sait) plus (?:a )?(?:avaler|parler)|ronfle ~ bizarre\w*|gargouille"),
    # Getting worse.
    complaint(
        r"(?:va|est|se sent|me sens) tres mal(?! (?:place|fait|organise)\w*)|train de partir"
        r"(?! (?:au|a|en)\b)|(?:etat|ca) (?:empire|se aggrave|se degrade) (?:tres )?vite",
        unless="ca (?:me )?va",
    ),
    # Confusion.
    complaint(
        r"est (?:sonnee?|assommee?|ko|k o|groggy|amorphe)|delire|divague|hagarde?",
        r"toute? (?:confuse?|desorientee?|somnolente?)|(?:dit|raconte) importe",
        r"(?:il|elle|mere|pere|maman|papa|mari|femme|fils|fille) (?:est|devient|semble)"
        r" (?:devenue? |\w+ment )*(?:confuse?|desorientee?)",
        r"yeux dans le vide|regard (?:vide|fixe)|pas dans son etat|lethargique|comateu\w+",
        r"est (?:toute?|tres) (?:mou|molle)|(?:il|elle) est toute? bizarre"
        r"|(?:choses|propos) ~ pas de sens",
        unless="suis (?:toute? )?confuse?|(?:du|un|le|quel) delire|desolee?",
    ),
    # No response.
    complaint(
        r"(?:il|elle|et|qui) "
        r"(?:(?:me |nous )?(?:bouge|reagit|repond(?! \w+ (?:au telephone|aux|a mes)\b)) "
        r"(?:pas|plus|a peine)|(?:me|nous) (?:repond|entend) (?:pas|plus)(?! (?:au|aux|bien)\b))",
        unless="dent|couronne",
    ),
    # On the floor.
    complaint(
        r"(?:est|suis|restee?|toujours|trouvee?|retrouvee?|allongee?|etendue?) "
        r"(?:par terre|au sol)",
        r"(?:allongee?|etendue?) (?:dans|sur|devant) (?:le|la|l) "
        r"(?:hall|rue|trottoir|couloir|entree|parking)|sur le carrelage|en bas de l escalier|git",
        unless=r"exercices?|joue\w*|gym|tapis",
    ),
    complaint(r"tien[st] (?:plus|a peine) (?:debout|sa tete|sur \w+ jambes)|titube"),
    complaint(r"(?:se|me) tien[st] (?:la gorge|le coeur)|pliee? en deux|tord de douleur"),
    complaint(r"de spasmes|toute? raide$|fait une crise(?! de\b)|bouche part"),
    # A cry for help.
    complaint(
        r"au secours|a l aide(?! de\b)|aidez (?:moi|nous)$|venez(?: vite|$)|envoye[rz] quelqu"
        r"|vite(?= (?:il|elle|mo?[na]))"
    ),
]

_MILD_STATES = [
    complaint(r"(?:est|suis) (?:pale|blanc|blanche)", unless="dents?|voiture|langue|gencive"),
    complaint(
        r"en sueurs?|sueurs? froides?|des sueurs|transpir\w+|sue|en nage|moite|trempe",
        unless="pieds|mains|sport|chaleur|la nuit|menopause",
    ),
    complaint(r"(?:remonte|irradie|monte) ~ (?:gorge|machoire|cou)"),
    complaint(
        r"confuse?|desorientee?|hallucin\w+|incoherente?s?|repete ~ meme",
        unless="suis confuse?|desolee?",
    ),
    complaint(r"somnol\w+|vaseu\w+|rester eveillee?|(?:toute?|est) endormie?"),
    complaint(r"(?:il|elle|qui) (?:parle|dit) (?:pas|plus|rien|a peine)"),
    complaint(
        rf"{CANNOT} (?:a )?(?:tenir debout|(?:me|se|l[ae]) (?:re)?lever$)",
        r"jambes ~ (?:derob|lach)\w+|failli tomber|que je vais tomber",
    ),
    complaint(
        r"essouffl\w+|souffle (?:court|coupe)|bout de souffle|oppress\w+",
        unless="couru|courir|escaliers?|effort|sport|tarifs?|prix|excusez",
    ),
    complaint(
        r"palpitations|tachycardie|coeur ~ (?:emballe|vite|cogne|irregulier\w*|importe|fort)"
    ),
    complaint(r"voi[st] (?:double|tout noir|des etoiles)|pupilles?"),
    complaint(r"(?:se|me) tien[st] (?:le bras|le ventre)|grelotte|claque des dents"),
]

_CIRCUMSTANCES = [
    complaint(FALL, unless="couronne|plombage|dent|cheveux"),
    complaint(
        rf"{SUDDEN}|{FEVER}|{INFANT}|diabet\w+|glycemie|insuline|hypo|hypoglycemie",
        r"vomi\w*|nausees?|vertiges?|tete qui tourne|(?:sen[st]|suis) (?:tres mal|pas bien)",
        r"(?:est|suis) cardiaque|bras gauche|machoire|mollet|saigne|manipul\w+|poitrine|piquee?"
        r"|guepes?",
        r"au repos|sans (?:bouger|rien faire)|meme (?:allongee?|assise?|couchee?)",
        rf"{HARD} ~ (?:parler|phrases?|allonger)|voix ~ bizarre",
        r"avale|urticaire|drogue|trop bu|plein soleil|canicule",
    ),
]

_CLUES = clues(
    grave=[
        r"tondeuse|scie|fauch\w+|couteau|tournevis|empale\w*|ecrasee?|une masse|balle dans",
        r"comprimer|garrot",
        r"flots?|gicle|(?<!prise de )sang|saigne(?! (?:plus|pas|a peine)\b)",
        r"respir\w+(?! (?:bien|mieux|normalement|par)\b)|etouffer?",
        r"toute? (?:engourdi|endormi)e?|paralysee?s|inerte|(?:cou|toute?) raide|insensible",
        r"serre|oppress\w+|etau",
        r"(?<!un )(?<!des )bleue?s?|violet\w*|livide",
        r"rien qui sort|(?:plus|pas) de (?:reaction|bruit)|spasmes|affaiss\w+",
        "secours$|samu|meurt",
    ],
    slight=[
        rf"{HE}|elle|mari|femme|pere|mere|papa|maman|voisine?|{CHILD}",
        rf"{CANNOT}|(?:sai[st]|sen[st]|tien[st]|retiens|voi[st]|ose) (?:plus|pas bouger)|perd\w*",
        r"tete|crane|nuque|gorge|langue|visage|bouche|levres?|yeux|oeil|corps|peau|ventre|fesses"
        r"|cou|estomac",
        "bras|jambes?|cuisse|main",
        SUDDEN,
        r"avaler|parl(?:e|er)|bouger?|debout|lever|relever",
        r"escaliers?|tombee?|chute|choc|accident|cogn\w+",
        rf"{FEVER}|vomi\w*|sueurs?|trembl\w+",
        r"gonfl\w+|enfl\w+|bizarre\w*|drolement|partout|enormement",
        rf"{PILLS}|avale|bu|produit|enceinte|diabetique",
    ],
    everyday=either(
        _ROUTINE,
        r"annul\w+|venir|creneau|dos|poignet|numero|(?:tendin|capsul|bronch|sinus|ot|burs)ite"
        r"|torticolis|entorse|sciatique|arthrose|medecin|gastro|grippe|anesthesie|palais"
        r"|gros comprimes|cervicales",
    ),
)

_PLACE = (
    r"(?:labo|laboratoire|pharmacie|hopital|chu|centre hospitalier|clinique|urgences|samu|ehpad"
    r"|maternite|maison de retraite|sos medecins|bacteriologie|radiologie"
    r"|(?:service|centre|cabinet) de \w+(?:logie|gerie))"
)
_ROLE = (
    r"(?:biologiste|pharmacien(?:ne)?|infirmiere?|docteur|dr|medecin|interne|sage femme|professeur"
    r"|\w+logue|urgentiste|chirurgien(?:ne)?|pediatre|psychiatre|anesthesiste|idec)"
)
_PLACE_OR_ROLE = rf"(?:(?:l[ea]?|une?|son|sa) )?(?:{_PLACE}|{_ROLE})"
# A patient who speaks of them: "c'est le médecin qui m'envoie". "\x20" stays within the clause.
_NOT_REPORTED = (
    r"\b(?! (?:\w+\x20){0,3}(?:qui|que|a (?:dit|appele|demande)|dit|envoie|veut|demande|est)\b)"
)

_PROFESSIONALS = [
    lasting(
        rf"(?:ici|je suis(?= (?:l[ea]?|son|sa) )) {_PLACE_OR_ROLE}{_NOT_REPORTED}",
        r"(?:bonjour|bonsoir|allo) "
        rf"(?:c est {_PLACE_OR_ROLE}|(?:l \w+ de l )?{_PLACE}){_NOT_REPORTED}",
        # With no greeting, "c'est le docteur Durand" may be the one whom a patient wants.
        rf"(?:(?<=\n)|c est (?:l[ea]?|les) ){_PLACE}{_NOT_REPORTED}",
        rf"c est (?:l|le|la|son) (?!docteur|dr|medecin){_ROLE}{_NOT_REPORTED}",
        rf"{_ROLE} \w+ (?:de|du|des) (?:l[a]? )?{_PLACE}{_NOT_REPORTED}",
        r"(?:appelle|appelons|telephone|(?:c est|ici|suis) \w+(?: \w+)?) (?:de|du|des) "
        rf"(?:la part d[eu] )?(?:l[a]? )?{_PLACE}",
        rf"{_PLACE_OR_ROLE} ~ a l appareil",
    ),
    # Nurses fall ill too, so a job alone is not enough.
    lasting(
        rf"(?:je suis (?:l[ea]? )?|(?<=\n)(?!docteur|dr|medecin)){_ROLE}{_NOT_REPORTED}",
        beside=r"patiente?|prescri\w+|resultats?|mme|monsieur|madame",
    ),
    lasting(r"(?:votre|vos) patiente?s?|confrere|consoeur", unless="suis|sommes"),
]

_URGENT_MATTERS = [
    lasting(
        r"urgente?s?|urgemment|(?:en|une|toute) urgence|critiques?|alarmante?s?|panique",
        r"immediat\w*|tout de suite|au plus vite|sans (?:attendre|delai|tarder)|peut pas attendre",
        r"danger\w*|interactions?|contre indi\w+|surdos\w+|toxiques?|dose ~ trop|fois la dose",
        r"erreur de (?:dos\w+|posologie|prescription)|allergique|se (?:degrade|aggrave)",
        r"(?:inr|potassium|kaliemie|natremie|sodium|glycemie|troponine|hemoglobine|plaquettes"
        r"|d?e? ?dimeres|hemocultures?) ~ (?:a \w+|positi\w+|elevee?s?|effondree?s?|basses?)",
        r"hyperkaliemie|embolie|dans l heure|de vive voix|(?:sache|medecin|docteur) maintenant",
        r"(?:mg|milligrammes|unites|tous les jours) ~ au lieu de|au bloc dans",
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
    someone_else=complaint(rf"{HE}|elle|mon (?:mari|pere|fils)|ma (?:femme|mere|fille)|papa|maman"),
    circumstances=_CIRCUMSTANCES,
    professionals=_PROFESSIONALS,
    urgent_matters=_URGENT_MATTERS,
)

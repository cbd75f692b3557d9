"""The French words that deny a sign of danger, suppose it, or put it in the past."""

import re

from decroche.language.danger_scope import ScopeWords, leading, phrases

from .dates import MONTH, WEEKDAY

_SOMEONE = r"(?:je|il|elle|on|ca|(?:mon|ma) \w+)"
_LINK = (
    r"(?: (?:de|du|des|une?|la|le|l|a|ai|au|eu|fai[st]|en|tres|trop|particuliere?|tout|signes?"
    r"|idees?|envie|intention|pensees?|veux|vais|compte|me|se|mal|douleurs?|crise|train|etre|est"
    r"|pense|question|moindre|grosse|ete|tombee?|perdu|faire|refaire|avoir|du genre|avai[st]"
    r"|prendre|tentative|choc|point|tomber))*"
)
_QUALIFIER = "(?: (?:gros|petite?|mini|leger|grave|oedeme de|(?:sur|dans|pour)(?: l[ea]| une?)?))?"
_DAYS_AGO = (
    r"ya (?:\w+ ){1,2}(?:semaines?|jours)|la semaine (?:derniere|passee)|l autre jour"
    rf"|(?:la|ma|sa) derniere \w+|{WEEKDAY} dernier|le mois (?:dernier|passe)"
)
_RECENTLY = rf"(?:avant )?hier|{WEEKDAY}|ce week end|pendant (?:[ms]a|les) \w+|une fois"
_AGE = (
    r"a (?:l age de )?(?:\w+ ){1,2}(?:ans|mois)(?! de\b)|a (?:l adolescence|la naissance)"
    r"|(?:quand \w+ etai[st]|etant) (?:plus |toute? )?"
    r"(?:petite?|jeune|enfant|ado\w*|bebe|etudiante?)|quand \w+ avai[st] \w+ (?:ans?|mois)"
    r"|dans (?:ma|sa|mon|son|l) (?:jeunesse|enfance)"
)
_LONG_AGO = (
    rf"{_AGE}|ya (?:\w+ ){{1,3}}(?:ans?|annees|mois)|ya longtemps|en (?:19|20)\d\d"
    r"|(?:l an|l annee|l ete|l hiver) (?:dernier|passe)e?|en deux mille(?: \w+){0,2}"
    rf"|(?:en|au mois de|debut|fin) {MONTH}(?: dernier)?|cet (?:ete|hiver|automne)|a noel"
    r"|au printemps|plus jeune|autrefois|petite?|a l epoque|(?:dans|par) le passe"
)
_PET = "(?:chien(?:ne)?|chiot|chat(?:te|on)?|lapine?|hamster|perroquet|cochon de inde)"
_THING = (
    r"(?:voiture|camionnette|scooter|batterie|ordi(?:nateur)?|imprimante|tablette|site"
    r"|appli(?:cation)?|box|ascenseur|chaudiere|machine|portail|ecran|serveur)"
)
# As a subject only, unlike in "mordu par le chien".
_AS_SUBJECT = (
    r"(?:(?<=[\n\t])|(?:et|mais|que|car|oui|non|bonjour|pardon|desolee?|ai|c est) )"
    r"(?:mon|ma|notre|le|la|l) (?:vieux |vieille )?"
)
_DOES = "(?: (?:qui|a|est|ete|se|avait|etait|vient|de|en|train|fait|faire|eu|une?|des|du|encore))*"
_HABIT = (
    r"depuis (?:\w+ ){1,2}(?:ans?|annees|mois)|depuis (?:toujours|longtemps|l enfance)"
    r"|depuis (?:son|mon) avc|a chaque \w+(?: de \w+)?|facilement|chroniques?|de naissance"
    r"|de temps en temps|a la vue d[eu]s? \w+|parfois|des fois|souvent|stable"
    r"|apres (?:les repas|le cafe|le sport)|dans la journee|les (?:\w+ )?premiers jours"
)

WORDS = ScopeWords(
    lead=re.compile(rf"(?:\s\w+)?(?: \w+)?{_LINK}{_QUALIFIER} \Z"),
    complements=re.compile(
        rf"(?: (?:{_DAYS_AGO}|{_LONG_AGO}|{_HABIT}|la nuit|un peu|beaucoup|bien|{_RECENTLY}|mieux"
        r"|mal|normalement|correctement|sifflante|vagal|avec (?:de )?\w+ \w+|pour [ms]es \w+"
        r"|l[ae] (?:tete|main|doigt|bras|pied)|febriles?|cerebrale|anaphylactique|(?:de|du|des|a|au"
        r"|aux|dans|par|sur|sous|en|entre|chez|apres|depuis|quand \w+)(?: (?:l|le|la|les|une?|ce"
        r"|cette|ces|mon|ma|mes|son|sa|ses|votre|vos|me|se))? \w+|ces \w+)(?=\s)){0,5}"
    ),
    denial=leading(
        r"(?<!arrive )(?<!peux )(?<!peut )(?<!une )(?<!la )(?<!arrete )(?<!cesse )(?<!sais )"
        rf"(?<!va )(?:pas|jamais|aucune?|sans|ni|(?:ai|a) plus|personne){_LINK}",
        rf"(?:crois|pense) pas (?:que ce soit|que c est|a){_LINK}|rien de",
    ),
    supposition=leading(
        r"(?<!pas\t)(?<!demande\s)(?<!voir\s)(?<!comme\s)(?<!meme\s)(?<!mais\s)(?<!oui\s)(?:si|se)"
        rf"(?: jamais| un jour)?[ \t]{_SOMEONE}{_LINK}",
        rf"(?:imaginons|supposons) que {_SOMEONE}{_LINK}",
        r"(?:en cas de|eviter|risque de|(?:toujours|tres|eu) peur de|failli|manque de me"
        rf"|cru){_LINK}",
        r"(?:quoi|quels sont|connaitre|reconnaitre|reconnait) (?:les \w+ de )?(?:une?|l)",
        r"quoi faire (?:devant|face a) une?|demandent? si\s(?:je|il|elle) (?:ai|a) deja \w+ \w+",
        r"(?:notice|boite) (?:parle de|mentionne|indique)(?: des)?",
        r"peut (?:donner|provoquer|causer|declencher|entrainer)(?: une?| des)?",
        rf"(?:allez me(?: faire)?|va me faire|que je allais){_LINK}",
    ),
    aftermath=leading(
        r"(?:apres|suites?|depuis|post|sequelles?|antecedents?|risques?|prevention|suivie?|cause"
        r"|reeducation|traitement|sujette?|specialiste|contre|remets?|bilan|ancienne?|decedee?"
        r"|morte?)(?: (?:a|de|du|des|pour|aux?|une?|mon|ma|mes|son|sa|ses|l|la|le|les|petite?))*",
        r"mon|son|(?:decedee?|morte?) (?:\w+ ){1,5}de une?",
    ),
    topic=leading(
        r"(?:formation|cours|stage|atelier|conference|expose|memoire|these|article|livre|affiche"
        r"|brochure|depliant|campagne|film|serie|reportage|documentaire|emission|podcast"
        r"|questionnaire|sensibilisation|vaccin\w*)s?(?: \w+)? (?:sur|contre|parle de|parlait de) "
        r"(?:l|le|la|les|une?)",
        r"(?:prevention|(?:un|des) cas|scene) (?:de|du|des)",
        rf"(?:(?:film|serie|roman) ou\s\w+(?: \w+)?|personnage){_DOES}",
    ),
    pet=leading(
        rf"{_AS_SUBJECT}{_PET}(?: (?:de mon|de ma|de la|du|des) \w+)?"
        rf"(?: (?:est (?:malade|chez le vet\w+)|mange plus)\s(?:il|elle))?{_DOES}"
    ),
    denied_question=re.compile(
        r"\n(?:des |une )?(?:idees|pensees|douleurs?|mal a|me faire) [\w ]+\snon\s(?:pas|jamais"
        r"|aucune?|rien de tout ca)\n"
    ),
    victim=phrases(r"(?:sur|de|a) (?:moi|lui|elle|mon|ma)"),
    breakdown=re.compile(
        rf"\s{_THING}(?: (?:\w+ ){{1,2}}(?:panne|plantee?|bloquee?|morte?|figee?|lachee?"
        r"|l ame)\s(?:il|elle)| qui) (?:repond|bouge|reagit) (?:plus|pas)\Z"
    ),
    past_tense=phrases(
        r"(?!\w*rai[st] )(?!\w*fai[st] )(?!jamais|mauvais|mais|vais|connai)\w{2,}ai[st]",
        r"(?:ai|a|ont|avons) (?:deja |\w+ment )?(?:eu|fait|bu|pris|mis|voulu|perdu|vomi"
        r"|(?!une|envie|peine|quarante|trente|comme|toute|encore|juste|chaque|cause)\w{2,}e)",
        r"(?:suis|est) "
        r"(?:tombe|etouffe|evanoui|ecroule|effondre|cogne|coupe|brule|suicide|pendu|fait)e?|ete",
    ),
    pluperfect=phrases(
        r"(?:avai[st]|(?:me|se) etai[st]) (?:deja |beaucoup )?"
        r"(?:eu|fait|perdu|vomi|pris|evanoui|(?!une|envie|peine)\w{3,}e)"
    ),
    now=phrases(
        "en ce moment|tout de suite|a l instant|vien[st] de|en train de|maintenant|crois que",
        "ce matin|ce soir|cette nuit|tout a l heure|(?:et|mais) la|de un (?:seul )?coup",
        r"aujourd hui|(?:ya|depuis) (?:\w+ ){1,3}(?:minutes?|heures?)|depuis hier",
    ),
    recently=phrases(_RECENTLY),
    days_ago=phrases(_DAYS_AGO),
    age=phrases(_AGE),
    long_ago=phrases(_LONG_AGO),
    habit=phrases(_HABIT, "tendance|(?:me|lui) arrive de"),
    tenseless=phrases(_HABIT, MONTH, r"cet \w+|printemps|noel"),
    outcome=phrases(
        r"(?:(?:mais|et) )?(?:il|elle) "
        r"(?:va (?:bien |tres |beaucoup )?(?:bien|mieux)|est retablie?)(?: maintenant|$)",
        "mais (?:ca va|je vais|tout va) (?:beaucoup )?(?:bien|mieux)(?: maintenant|$)",
        "mais (?:c est|ca se est) (?:vite )?(?:passe|fini|arrete)|(?:mais )?on a rien trouve",
        r"mais (?:\w+ ){2,3}dit que c (?:est|etait)|c etait une \w+ite",
    ),
    aftercare=phrases(
        r"(?:donc \w+|(?:et )?(?:il|elle) (?:lui faut|a besoin|commence)) ~ "
        r"(?:kine\w*|seances?|bilan|controle|reeduc\w+|ortho\w+|depistage|soins|suivi)",
        r"c est pour (?:la|sa) (?:reeduc\w+|readaptation)",
    ),
    request=phrases(
        r"(?:je|on) (?:voudrai[st]|aimerai[st]|souhaite\w*|dois)|c est pour|il (?:me |lui )?faut",
        "et|mais|donc",
    ),
    ending=phrases(
        r"(?<!c )(?:etai(?:t|ent)|sont) norma\w+|est (?:presque )?(?:guerie?|cicatrisee?)",
        r"(?:(?<=[\n\t])|(?<!mange )(?<!dit )(?<!bu )plus )(?:rien|jamais) depuis$"
        r"|depuis plus rien",
        r"(?:tout|il|elle|je) vai?s? (?:tres |beaucoup )?(?:bien|mieux)(?: maintenant| depuis|$)",
        "rien (?:trouve|montre)|rentre dans l ordre|se est arrete toute? seule?|c est bien ferme",
        r"compte rendu|(?:retirer|enlever) (?:les|mes|ses) (?:points|fils)|c etait musculaire",
    ),
    relapse=phrases(
        r"(?:encore|(?:de|a) nouveau) (?:ce matin|ce soir|aujourd hui)|(?:il|elle|je) recommence"
        r"|(?:ca|sa) (?:recommence|revient|reprend|(?:me|lui|le|la) (?:reprend|refait))|reviennent",
        r"(?:c est|sont|est) revenue?s?|(?:reconnais|ressens) (?:la douleur|les symptomes)"
        r"|(?:la|les) memes? (?:douleurs?|symptomes|signes|sensations?)",
        "(?:la|maintenant|aujourd hui|ressens|fait|c est) ~ (?:pareil|meme chose)|y (?:re)?pense",
        "faire (?:pareil|la meme chose|comme (?:lui|elle))",
        r"refai[st] une?|(?:envie de|peur que \w+|vais|veut|va|peur de) recommence\w*(?! l)",
        "(?:comme|ressemble a) (?:pour |lors de |pendant )?(?:mon|son) (?:infarctus|avc|embolie)",
    ),
)

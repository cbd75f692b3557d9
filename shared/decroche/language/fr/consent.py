"""What a clear yes may be made of in French. `ConsentWords` explains the notation."""

import re

from decroche.language.consent import ConsentWords, Phrases
from decroche.language.patterns import either, words

# Beside a day, a time or a name, some words may be a question that has lost its mark.
_NO_VALUE_BEFORE = "(?<!§ )"
_NO_VALUE_AFTER = "(?! (?:le |a |avec |pour |on |at |the )?§)"
_VERY = r"(?:(?:tres|vraiment|tout a fait|parfaitement|absolument|bien|super) )*"
_WELL = rf"(?: {_VERY}(?:bien|parfaitement|tout a fait|a merveille))?"
_THAT = "(?:(?:tout )?(?:ca|sa|cela)|tout|c)"
_GOOD = either(
    "parfaite?|impeccable|impec|nickel(?: chrome)?|super|genial|excellent|formidable|ideal|top",
    "magnifique|l ideal|extra|sensass|au poil|royal|pile poil|tout bon",
    "tres bien|exact|correct|entendu|ok|d accord|merveilleux|cool|tip top",
)
_THAT_IS = (
    "(?:c est|c[ae] sera(?:it)?|tout (?:(?:ca|cela) )?est|(?:ca|cela|tout) (?:me (?:parait|semble)"
    "|(?:m )?a l air)|(?:les informations|les infos) sont"
    "|(?:(?<=§ )|(?<=creneau )|(?<=horaire )|(?<=date ))(?:est|sera))"
)
_SLOT = either(
    r"(?:ce|cette|le|la|mon|ma) (?:creneau|rendez vous|rdv|seance|place|reservation)(?: la)?",
    # Never "le jour" or "l'heure": "d'accord pour le jour" agrees to half of the offer.
    r"(?:cet|cette) (?:date|horaire|heure)(?: la)?",
)
_THIS_ONE = "cel(?:ui|le) (?:la|ci)"
_ALL = "(?:le )?tout(?: ca)?(?! a fait| est| de)"
_IT = rf"(?: (?:{_SLOT}|{_THIS_ONE}|{_ALL}|le|la|ca|cela))?"
_YOU_MAY = r"(?:vous pouvez|on peut|je veux bien|je veux|je souhaite|merci de?)(?: me)?(?: l[ea]?)?"
_TROUBLE = "(?:soucis?|problemes?)"

_ANY_CHANGE = Phrases(
    assent=(
        r"(?:non mais |mais |ah |oh |ben |bah )?(?:oui|ouais?|ouaip|oue|ouep|voui|yes|si si)",
        r"ok|okay|oke|okey|o k|d accord|dac|d ac|dacc|daccord|banco|affirmatif|volontiers",
        r"(?:mais )?bien (?:sur|entendu|evidemment)(?: que oui)?|evidemment|certainement",
        r"absolument|exactement|tout a fait|parfaitement|carrement|effectivement|en effet",
        r"avec (?:grand |un grand )?(?:plaisir|joie)|je le (?:veux|souhaite)|bien volontiers"
        r"|sans faute|marche conclu|vendu",
        r"c est (?:note|parti|valide|confirme|oui|un (?:grand )?oui)",
        r"je (?:vous )?(?:dis|ai dit|redis) (?:que )?oui"
        r"|(?:vous avez|je vous donne) mon (?:accord|feu vert)",
        rf"{_VERY}{_GOOD}",
        rf"{_THAT_IS} {_VERY}(?:{_GOOD}|bon|juste|tout bon|en ordre)(?:e?s)?",
        r"(?:ca|cela|tout) (?:me (?:parait|semble)|(?:m )?a l air) bien|c[ae] sera bien",
        r"vous avez (?:tout |bien |tres bien )+(?:compris|note)|vous avez mon accord",
        rf"{_NO_VALUE_BEFORE}c est (?:bien |exactement |tout a fait )?(?:ca|cela)(?: meme)?",
        rf"{_NO_VALUE_BEFORE}(?:ca )?c est bien{_NO_VALUE_AFTER}",
        r"(?:ca|sa|cela) (?:marche|roule|joue|fonctionne|colle|le fait|va le faire)"
        r"(?: (?:tres )?bien)?",
        rf"(?:{_THAT} |(?:il|elle) )?(?:me?|nous|lui) "
        rf"(?:va|ira|convient|conviendra|arrange|plait|correspond)(?:{_WELL})(?: beaucoup"
        r"| enormement| mieux)?",
        r"(?:ca|cela) (?:fait|fera) (?:(?:tres )?bien )?(?:mon |l )affaire",
        r"on (?:dit(?: comme)?|part sur|va dire|va partir sur) (?:ca|cela)"
        r"|on reste sur (?:ca|cela)|(?:on part|partons|on reste) la dessus",
        r"on (?:l[ea] )?(?:confirme|valide)" + _IT,
        rf"{_THAT} (?:convient|conviendra|(?:ira|va) (?:tres bien|parfaitement))",
        rf"(?:(?:il )?(?:n )?y a )?(?:pas de|aucun|sans(?: aucun)?) {_TROUBLE}(?: du tout)?",
        r"je (?:vous )?(?:l[ea] )?(?:confirme|valide)" + _IT,
        r"j accepte|je (?:le )?veux bien|(?:je suis|on est|nous sommes) (?:tout a fait |toujours "
        r"|bien |entierement )?(?:d accord|partante?|ok)",
        r"allez y|allons y|vas y|on y va",
        r"(?:on fait|faisons|faites|on va faire) (?:comme )?(?:ca|cela)",
        rf"{_YOU_MAY} (?:confirmer|valider|y aller|faire){_IT}|faites le",
    ),
    harmless=(
        r"h?euh?|hu?m+|mm+h?|ah|oh|eh|ben|bah|beh|bon|bien|alors|donc|voila|allez|hein|du coup",
        r"ca(?= c est)|bien recu|message recu|(?<=oui )pardon(?= oui)"
        r"|^(?:pardon|excusez moi)(?= oui)",
        r"c est (?:vraiment |tres |trop |super )?(?:adorable|gentil|sympa|aimable)(?: a vous"
        r"| de votre part)?",
        r"vous etes (?:un amour|un ange|formidable|parfaite?|adorable|top|super|efficace)",
        r"mademoiselle|chere madame|docteur|(?:et )?bon (?:week end|courage|apres midi)"
        r"|(?:et )?bonne (?:continuation|semaine)",
        r"(?:et )?merci (?:\w+ )?(?:pour|de) (?:votre|vos|cette|l) (?:aide|rapidite|efficacite"
        r"|comprehension|ecoute|reactivite|services)",
        r"(?:tout )?comme (?:ca|cela)|a (?:100|cent) pour (?:100|cent)"
        r"|(?:sure?|certaine?) et certaine?|sans souci",
        r"(?:c est |ce sont |c est bien |ce sont bien )(?:les bonnes (?:informations|infos"
        r"|coordonnees)|la bonne (?:date|heure|orthographe)"
        r"|le bon (?:jour|horaire|creneau|rendez vous))",
        r"(?:et )?(?:le|mon) (?:nom|numero)(?: aussi"
        r"| est (?:bien )?(?:bon|correct|exact|le bon|le mien))",
        r"(?:(?:je n ai|j ai|(?:il )?(?:n )?y a) )?(?:rien"
        r"|pas) (?:a (?:signaler|rajouter|rectifier)|de (?:question|remarque)s?)",
        r"(?:ne )?vous en faites pas|(?:soyez|vous pouvez etre) (?:tranquille|sans crainte)",
        r"(?:et )?(?:merci (?:encore|d avance|mille fois|enormement|tout plein)|encore merci"
        r"|(?:un )?grand merci|(?:1000|mille) mercis?)",
        r"(?:voila )?(?:c est|tout est) (?:regle|fait|bien note|dit)"
        r"|(?:ca|cela) (?:me )?semble (?:bien|logique)|bien bien|a la bonne heure",
        r"(?:puisque|comme) je vous (?:le )?dis|je vous (?:l ai (?:deja )?dit|fais confiance)"
        r"|bien sur que si",
        r"j(?:e n)? ai (?:pas de|aucun) (?:doute|probleme|souci)s?(?: avec ca)?"
        r"|(?:il )?(?:n )?y a pas de (?:doute|mal|lezard)",
        r"(?:ca )?(?:ne )?me pose (?:pas|aucun) (?:de )?(?:probleme|souci)",
        r"(?:pas d|aucune|sans) (?:objection|hesitation|inconvenient)s?"
        r"|(?:je|on) (?:ne )?(?:peux|peut) pas (?:mieux dire|dire mieux)",
        r"(?:je n |j )ai rien contre|(?<=oui )on est bons?"
        r"|je suis (?:contente?|ravie?) que ce soit (?:si |aussi )?(?:rapide|tot|possible)",
        r"(?:ca|cela) (?:n )?est pas un (?:probleme|souci)|(?<=sur )que(?= (?:ca|c est) )",
        r"(?:je trouve (?:ca|que c est)|ca (?:me )?fait) (?:tres )?(?:bien|parfait|super)"
        r"|pas de (?:contre ordre|changement de mon cote)",
        r"c est (?:bien )?(?:de )?(?:ce|mon|cette|ma) (?:rendez vous|creneau"
        r"|seance)(?: la)?(?: qu il s agit)?",
        r"c est (?:tout )?(?:ce qu il y a de (?:mieux|plus (?:exact|correct))|conforme|acte|decide"
        r"|accepte|convenu|compris|enregistre)",
        r"(?:vous avez|c est) (?:tout bon|tout juste|(?:bien )?tout (?:note|compris))"
        r"|(?:il )?(?:n )?y a pas d erreur|rien ne (?:manque|cloche)",
        r"(?:je vous remercie|merci) (?:bien |beaucoup |infiniment )?(?:madame|monsieur)"
        r"|(?:c est|ca va etre) (?:tres )?(?:commode|pratique|convenable)",
        r"(?:(?<=correct )|(?<=bon )|(?<=parfait )|(?<=bien ))tout ca",
        r"(?<=exactement )ca|(?<=ok )go",
        r"ecoutez?|ma foi|dans ce cas|comme ca|pourquoi pas|(?:ca )?c est (?:bien ca|bien|ca)",
        r"c est (?:bien )?ce qu on a(?:vait)? (?:dit|prevu|convenu)|confirmee?|n hesitez pas",
        r"(?:(?:ce n est |c est )?pas (?:besoin|la peine)|inutile) de (?:repeter|relire|verifier)",
        r"je (?:ne )?demande pas mieux|(?:(?<=bien )|(?<=parfait )|(?<=super ))ca$",
        r"(?<=colle )avec mon (?:emploi du temps|agenda|planning)",
        r"(?:(?<=accord )|(?<=ok ))(?:avec|pour) (?:tout )?(?:ca|cela)",
        r"(?:c est|ce n est) pas (?:genant|derangeant|embetant)|(?:pas d|aucune) inquietude",
        r"(?:et )?merci (?:\w+ )?(?:pour|de) votre (?:patience|gentillesse|accueil|temps)",
        # A conditional or a "should" needs a yes beside it.
        rf"{_THAT} (?:va aller|va|ira|devrait (?:aller|le faire|marcher)"
        rf"|passe|peut (?:aller|le faire)){_WELL}",
        rf"{_THAT} (?:me?|nous) (?:irait|conviendrait|arrangerait){_WELL}",
        r"c est (?:bien )?"
        r"(?:cel(?:ui|le) (?:la|ci)|ce que j(?: ai| avais) (?:demande|dit|choisi|note|compris))",
        r"(?:c est (?:possible|faisable|jouable|pratique)"
        r"|ca (?:me )?(?:fait plaisir|soulage|rassure))",
        r"je suis (?:tres |bien )?(?:contente?|ravie?|soulagee?)|(?:vraiment|encore) merci|ouf",
        r"chouette",
        r"(?:ca|cela) (?:ne )?me (?:pose|fait) (?:pas de|aucun) (?:soucis?|problemes?)",
        r"je (?:ne? )?(?:ai|vois) (?:pas de?|aucune?) "
        r"(?:contraintes?|questions?|objections?|soucis?|problemes?)",
        r"je (?:n )?y vois (?:pas d|aucun) inconvenient",
        r"(?:(?:il )?(?:n )?y a )?rien a (?:dire|redire)|(?<!y a )rien d autre(?= merci)",
        r"(?:ne )?vous inquietez pas|faites(?: donc)?",
        r"(?:et )?merci"
        r"(?: (?:beaucoup|bien|infiniment|a vous|pour tout"
        r"|(?:pour|de) votre aide|mille fois|1000 fois))*",
        r"je vous (?:en )?remercie(?: beaucoup)?|s il (?:vous|te) plait|svp|je vous en prie",
        r"c est (?:tres |bien )?(?:gentil|aimable|sympa)",
        r"vous etes (?:tres |bien )?(?:gentille|aimable)",
        r"madame|monsieur|(?:et )?bonne (?:fin de )?(?:journee|soiree|apres midi)|au revoir",
        r"a bientot",
        r"pour (?:moi|nous|lui|elle)|de mon cote|moi|(?<=moi )la|franchement|cette fois|tant mieux",
        r"c est tout|ce sera tout",
        r"je (?:vous )?(?:ai dit|dis) (?:que )?oui|j ai dit oui|je suis (?:sure?|certaine?)",
        r"(?:je (?:vais )?(?:le |me le )?(?:note|marque)r?"
        r"|je (?:l ecris|l inscris|le mets|mets ca|prends note)"
        r"|j(?:e l)? ai (?:bien )?(?:note|marque))(?: ca)?(?: tout de suite)?|note",
        r"(?:dans|sur) (?:mon|le) (?:agenda|calendrier|carnet|telephone)",
        r"(?:et )?(?:c est (?:bien )?(?:mon|le bon) (?:nom|numero)"
        r"|le (?:nom|numero) est (?:bon|correct))",
        r"et(?= (?:c est|ca) )|(?:comme |c est ce que )(?:vous (?:avez|venez de) di(?:t|re))",
        r"comme (?:prevu|convenu)",
        r"(?:j ai |je l ai )(?:bien )?compris|(?:c est )?(?:tres |bien )?clair",
        r"a (?:tres bientot|plus)",
        rf"(?:c est|ce n est) pas (?:un {_TROUBLE}|grave)",
        rf"(?:ca )?(?:ne )?pose (?:pas de|aucun) {_TROUBLE}",
        r"ca (?:ne )?(?:me (?:derange|gene)|m (?:embete|ennuie)) pas(?: du tout)?",
        r"(?:je n ai |j ai )?rien a (?:ajouter|redire|corriger)",
        r"(?:(?:il )?(?:n )?y a )?(?:pas d|aucune) erreur|sans (?:hesit(?:er|ation)|aucun doute)",
        r"(?:confirmez|validez)" + _IT,
        r"(?:c est (?:bien )?)?(?:et )?(?:pour )?"
        r"(?:le |a |au |avec |du |de |celui de |l |au nom de )?§",
        rf"(?:pour )?(?:{_SLOT}|cel(?:ui|le) la)(?= (?:me?|du|de|est|c est|ca|§)(?!\S))",
        rf"pour {_SLOT}",
    ),
)

_TO_TAKE = Phrases(
    assent=(
        rf"(?:je|on) (?:l[ea] )?prends?(?! note){_IT}",
        rf"(?:je vais|on va) (?:l[ea] )?prendre{_IT}|je suis preneu(?:r|se)",
        r"(?:va|partons|on part|c est parti|on va partir) (?:pour|sur) (?:ca|celui la|(?:le )?§)",
        r"(?:on dit|disons|on va dire|on fait|on se dit) (?:donc )?(?:le |a )?§|j achete|adjuge",
        rf"(?:reservez|notez|bloquez|mettez|inscrivez|prenez|enregistrez)(?: l[ea])? moi{_IT}",
        rf"(?:prenons|reservons|bloquons|(?:je|on) (?:l[ea] )?(?:bloque|retiens|retient)){_IT}",
        rf"(?:reservez|bloquez|enregistrez){_IT}|(?:inscrivez|notez) (?:l[ea]|moi)",
        r"(?<=mais )(?:bon )?"
        r"(?:ca ira|ca va(?: aller)?|je (?:vais )?m arranger(?:ai)?|(?:je ferai|on fera) avec)",
        rf"{_YOU_MAY} (?:reserver|noter|bloquer|prendre|enregistrer|m inscrire|mettre){_IT}",
        r"(?:je l[ea]|on(?: l[ea])?) reserve|(?:vous pouvez compter|comptez) sur moi|j y serai",
        r"je serai (?:bien )?(?:la|presente?)",
    ),
    harmless=(
        rf"(?:je reserve|notez|mettez|prenez){_IT}|je (?:viendrai|viens)(?! avec)",
        r"(?:je (?:viendrai|serai la)|j arriverai) (?:un peu )?(?:en avance|a l heure)",
        r"ca m (?:embete|ennuie) un peu mais(?= \w)",
        r"(?:mon|ma) (?:mari|femme|fils|fille|mere|pere|voisine?) m "
        r"(?:emmene|amene|accompagne|depose)ra",
        r"(?:je (?:peux|pourrai)|je prefere(?: ca| celui la| (?:le )?§)?)(?= merci|$)"
        r"|comme d habitude|(?<=roule )ma poule",
        r"(?:le )?plus tot (?:sera|c est) le mieux|enfin (?:une place|un creneau|un rendez vous)"
        r"|(?:je n |j )attendais que ca",
        r"(?:je viens de|j ai) (?:verifier|verifie|regarder"
        r"|regarde)(?: (?:sur |dans )?mon (?:agenda|planning))?",
        r"(?:comme ca )?(?:ca|cela) me (?:laisse|laissera|permet|permettra"
        r"|donne) (?:le temps )?d(?:e)? (?:aller|etre|arriver|filer) (?:au|a mon) (?:travail"
        r"|boulot|bureau)(?: apres| ensuite| a l heure)?",
        r"(?:comme ca )?j(?:e)? (?:irai|vais|pars|partirai|file|filerai) (?:travailler"
        r"|au (?:travail|boulot|bureau)) (?:juste )?(?:apres|ensuite)",
        r"je (?:deposerai|depose|poserai) (?:les enfants|mon fils|ma fille"
        r"|les petits)(?: a l ecole)? (?:juste )?avant",
        r"(?:je suis|c est mon jour) (?:de repos|a la retraite|retraitee?)"
        r"|j ai (?:tout )?(?:le|mon) temps",
        r"(?:j habite|c est) (?:juste )?(?:a cote|tout pres)"
        r"|je (?:suis matinale?|me leve tot|suis du matin)",
        r"je (?:viendrai|prendrai|viens) (?:a pied|en (?:bus|voiture|velo|taxi)"
        r"|le (?:bus|tram|metro)|un taxi)",
        r"je (?:poserai|prendrai|vais poser) (?:ma matinee|ma journee|une heure)"
        r"|je previendrai (?:mon (?:patron|chef|employeur)|au travail)",
        r"(?:on ne |on )?(?:peut|pouvait) pas (?:faire |rever |tomber )?mieux"
        r"|(?:ca ne |ca )pouvait pas mieux tomber|c est rapide",
        r"(?:je n en|j en) (?:ai|avais) (?:bien |vraiment )besoin|vous me sauvez(?: la vie)?"
        r"|(?:ca|cela) (?:ne )?sera pas de trop",
        r"(?:je n |j )ai rien(?: de prevu| d autre)?|j attends (?:le|votre) (?:sms|message|texto)",
        r"(?:et )?merci (?:\w+ )?(?:pour (?:le|ce) (?:rendez vous|creneau)"
        r"|de m avoir trouve (?:une place|un creneau|ca))",
        r"(?:ne )?cherchez (?:pas plus loin|pas ailleurs)|(?:je n |j )ai pas mieux(?: a proposer)?"
        r"|(?:je n en |j en )(?:demandais pas tant|demande pas plus)",
        r"je (?:viendrai|serai) (?:avec|accompagnee? (?:de|par)) (?:mon|ma) (?:mari|femme|fils"
        r"|fille|mere|pere)|je l (?:amenerai|emmenerai|accompagnerai)",
        r"(?:il|elle|on) (?:sera la|y sera|viendra|est libre|n a pas (?:cours|ecole))"
        r"|nous (?:serons la|y serons)",
        r"je (?:ne )?(?:serai pas en retard|vais pas oublier|le raterai pas|manquerai pas)"
        r"|je (?:mettrai|mets) (?:le|mon|un) reveil",
        r"(?:c est )?(?:pile|juste|bien) ce qu(?:e je (?:voulais|cherchais|souhaitais)"
        r"| il (?:me )?fa(?:ut|llait))|c est ce que je (?:veux|souhaite|cherchais)",
        r"(?:au moins )?(?:ce|ca) sera fait|tant qu a faire"
        r"|(?:ca|cela) (?:rentre|passe) dans mon (?:planning|emploi du temps|agenda)"
        r"|(?:a|rendez vous) (?:donc )?§",
        r"(?:ca|cela) (?:ne )?change rien(?= pour moi)|tant pis pour (?:la|ma) grasse (?:mat|§)",
        r"(?:(?<=arrangerai )|(?<=arranger )|(?<=organiserai ))avec (?:mon|le|ma) (?:travail"
        r"|boulot|patron|chef|employeur|nounou)",
        r"(?:ca va|ca devrait) etre (?:parfait|tres bien|bon)"
        r"|(?:ca|cela) (?:me )?(?:fera|va me faire) du bien"
        r"|(?:(?<=§ )|(?<=ca ))(?:ira|va|marche|convient|passe)(?: (?:tres )?bien)?",
        r"j(?:e)? (?:aime (?:bien|autant)|adore)(?: (?:ca|le matin|cet horaire))?(?= merci|$)"
        r"|c est (?:un|le) (?:bon|tres bon|meilleur) (?:horaire|creneau|jour|moment)"
        r"|c est une bonne heure",
        r"je (?:suis|serai) (?:libre|disponible|dispo)",
        r"je (?:peux|pourrai) (?:venir|etre la|me liberer)",
        r"(?:a )?ce (?:jour|moment) la|a cette heure la|on se voit",
        r"(?:c est|ce n est) pas trop (?:tot|tard|loin)",
        r"je (?:n oublierai|n y manquerai) pas",
        r"c est (?:juste )?avant (?:le|mon) (?:travail|boulot)",
        r"(?:c est|ca fait) (?:un peu |tres |bien )?(?:tot|tard|loin|juste|matinal) mais(?= \w)",
        r"(?<=mais )tant pis|tant pis(?= (?:je|on) )|(?:c est )?(?:encore |bien )?mieux",
        r"ca tombe (?:tres )?bien|j ai hate|vivement §",
        r"je (?:vais )?(?:m arranger|m organiser|me debrouiller|me liberer|me lever (?:plus )?tot)"
        r"(?:ai)?|je ferai avec|on fera avec",
        r"(?:(?:ce n est |c est )?pas (?:besoin|la peine)|inutile) de (?:chercher|regarder|changer)"
        r"(?: (?:autre chose|ailleurs|plus(?: loin)?))?",
        r"(?:et )?(?:je (?:viendrai|viens) avec"
        r"|j (?:aurai|apporterai|apporte|amenerai|amene)|j ai(?: bien)?) "
        r"(?:mon |l |une |ma |la |mes |les )"
        r"(?:ordonnance|carte vitale|radios?|irm|examens|prescription|(?:carte de )?mutuelle"
        r"|papiers|documents|resultats|dossier)",
        r"(?:et )(?:ma |la |mes |mon )(?:ordonnance|carte vitale|radios)",
        r"je (?:ne )?travaille pas(?: ce jour la)?|je (?:n )?ai rien(?: de prevu)?(?: ce jour la)?",
        r"je serai a l heure",
        r"(?:c est )?(?:exactement |tout a fait )?ce qu(?:e je voulais| il me fa(?:ut|llait))",
    ),
)

_FOR = {
    "book": Phrases(
        assent=(r"je (?:l[ea] )?garde" + _IT,),
        harmless=(
            r"(?:ne )?(?:changez|touchez a|bougez|modifiez) rien"
            r"|(?:on|je) (?:ne )?(?:change|touche a) rien",
            r"(?:(?:il )?(?:n )?y a )?rien a (?:changer|modifier)|(?:pas de|aucun) changement"
            r"|(?:il )?(?:ne )?faut rien changer",
            r"(?:on (?:l[ea] )?garde|gardons|gardez(?:(?: l[ea])? moi)?)" + _IT,
        ),
    ),
    "move": Phrases(
        assent=(
            r"(?:deplacez|decalez|changez|reportez|avancez|modifiez|(?:je|on) (?:l[ea] )?"
            rf"(?:deplace|decale)){_IT}(?: moi)?",
            rf"{_YOU_MAY} (?:deplacer|decaler|changer|reporter|avancer|modifier){_IT}",
            r"(?:je (?:confirme|valide)|faites|validez|(?:va|ok|d accord) pour) (?:le"
            r"|ce) (?:changement|deplacement|report)",
            r"on (?:l[ea] )?(?:change|reporte|avance|modifie|echange)"
            r"|(?:mettez|passez) l[ea] (?:a |au )?§",
        ),
        harmless=(
            r"(?<=§ )a la place"
            r"|(?:et )?merci (?:\w+ )?(?:pour le changement|de l avoir (?:deplace|decale|change))",
            r"(?:le nouveau (?:creneau|rendez vous|horaire)|le nouvel horaire"
            r"|la nouvelle date)(?= (?:me|c est) )",
            r"(?:et )?(?:desolee?|pardon|excusez moi) (?:pour le|du) (?:changement|derangement)",
            r"(?:c est|ce sera) (?:beaucoup |bien |nettement )?(?:mieux|plus (?:pratique|simple))",
        ),
    ),
    "cancel": Phrases(
        assent=(
            rf"(?:annulez|supprimez|enlevez|(?:j|on|je l|on l) annule)(?: moi)?{_IT}(?: moi)?",
            rf"{_YOU_MAY} (?:annuler|supprimer|enlever){_IT}|je confirme l annulation",
            r"(?:c est (?:bien )?cel(?:ui|le) la qu )?(?:il )?faut (?:l )?annuler" + _IT,
            r"je (?:prefere|dois|voudrais|vais|suis obligee? d) (?:l )?annuler" + _IT,
            rf"(?:{_YOU_MAY} (?:liberer|retirer|effacer)|liberez|retirez|effacez"
            rf"|annulons){_IT}",
            r"(?:c est (?:bien )?cel(?:ui|le) la )que je (?:veux|voudrais|souhaite) annuler"
            r"|(?:validez|confirmez|faites) l annulation",
        ),
        harmless=(
            r"(?:et |encore )?(?:(?:je suis )?(?:vraiment )?(?:desolee?|navree?)|excusez moi"
            r"|toutes mes excuses)"
            r"(?: (?:pour le|du) (?:derangement|contretemps)| de prevenir (?:si )?tard)?",
            r"malheureusement|helas|tant pis|c est dommage|a regret|je (?:n )?ai pas le choix"
            r"|j ai pas le choix|definitivement",
            r"(?:et )?je (?:vous )?(?:rappellerai|reprendrai(?: (?:un )?rendez vous)?"
            r"|recontacterai)"
            r"(?: plus tard| une autre fois| a mon retour)?"
            r"(?: pour (?:en )?reprendre (?:un autre|1 autre|(?:un )?rendez vous))?",
            r"je (?:ne )?(?:peux|pourrai) (?:vraiment )?(?:pas|plus) (?:venir|etre la|me liberer"
            r"|me deplacer|y aller)",
            r"(?:(?<=rappellerai )|(?<=tard ))pour (?:une autre (?:date|fois)|en fixer un autre)"
            r"|(?:(?<=le )|(?<=la ))(?:du planning|de l agenda)",
            r"(?:(?<=ok )|(?<=accord ))pour (?:l annulation|annuler)"
            r"|(?:et )?merci (?:pour l annulation|de votre comprehension)",
            r"je (?:ne )?(?:viendrai pas|serai pas (?:la|disponible))"
            r"|j ai un (?:empechement|imprevu|contretemps)",
            r"(?:je n|j) en ai plus besoin|je suis (?:malade|en deplacement|absente?|guerie?)"
            r"|(?:je n|j) ai plus mal",
            r"(?:donnez l[ea]|vous pouvez l[ea] donner"
            r"|ca (?:fera|liberera|libere) (?:une|la) place) (?:a|pour) quelqu un(?: d autre)?",
        ),
    ),
}

WORDS = ConsentWords(
    any_change=_ANY_CHANGE,
    taking_a_slot=_TO_TAKE,
    book=_FOR["book"],
    move=_FOR["move"],
    cancel=_FOR["cancel"],
    negations=("pas",),
    emphasis=re.compile(
        r"(?<=\S) (?:meme(?= (?:tres|bien|parfait))|vraiment|franchement|donc|totalement"
        r"|completement)(?= \S)"
    ),
    doubts=re.compile(
        either(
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
        )
    ),
    side_matter=re.compile(
        words(
            r"(?<!au )nom|numero|orthographe|coordonnees",
            r"(?:le bon|la bonne) (?:jour|horaire|date|heure)",
            r"j(?:e l)? ai (?:bien )?compris|clair|recu",
            r"j ai (?:bien )?(?:mon|l|une|ma|la|mes|les) (?!temps)\w+",
            r"(?:pour|c est bien)(?= §[^§]*$)",
        )
    ),
    the_whole=re.compile(
        words(
            r"(?:reserv|bloqu|inscri|enregistr|annul|supprim|deplac|decal)\w+|pren(?:ds?|dre|ez|ons)",
            r"(?:confirm|valid)\w+(?! (?:c est|le|mon|que))|allez y|allons y|on y va|serai",
            r"(?:me|nous) (?:va|ira|convient|arrange)|ca marche|rendez vous|creneau|tout est",
            r"(?:ok|bon|parfait) pour moi",
        )
    ),
    praise_for_the_slot=re.compile(
        either(
            r"(?:§|creneau|horaire|date|heure|jour|vous|seance|la) "
            r"(?:ca |c est (?!(?:bien )?ca)|me? |est |sera )",
            r"(?:confirm|valid)\w+ (?:ce|cette|le|la|mon|ma) "
            r"(?:rendez|rdv|seance|creneau|place|reservation)",
            r"(?:oui|ok|accord|merci|bien) a §|§ (?:tres bien|parfait)"
            r"|(?:va|convient|bon|parfait) (?:pour )?(?:le )?§",
        )
    ),
)

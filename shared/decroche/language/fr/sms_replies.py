"""What a reply to a text may say in French."""

from decroche.language.sms_replies import ReplyWords

WORDS = ReplyWords(
    polite=(
        "merci( beaucoup| bien| d avance| a vous)?|svp|stp|s il (vous|te) plait|bonjour|bonsoir"
        "|cordialement|cdlt|bonne (journee|soiree)|au revoir"
    ),
    padding=(
        "ok|non|tout|tous|ca|maintenant|au|de|a|pub|suite|immediatement|definitivement|me|moi"
        "|a ce numero"
    ),
    determiner=(
        "de|des|d|du|les|le|la|l|vos|votre|ces?|cette|tous|toutes|aucun|autres?|avec|aux?|a|me|moi"
        "|m|que vous|sms"
    ),
    texts="sms|textos?|messages?|msgs?|rappels?|notifications?|envois?|relances?",
    send=r"envo[iy]\w+|recevoir",
    write=r"ecri\w+|contact\w*|textez|spam\w*|harcel\w+|derange[rz]|importune[rz]",
    cease=(
        "stop+(e[rz]?)?|arret(e[rz]?)?|cesse[rz]|supprime[rz]|desactive[rz]|annule[rz]|refuse"
        "|marre|assez|(ca )?suffit"
    ),
    refuse=(
        "(je |j )?(ne |n )?(veux|veut|souhaite|desire|voudrais) (plus|pas)( jamais)?"
        "|(je )?(prefere|souhaite|voudrais|aimerais) ne (plus|pas)|(plus|pas) (besoin|la peine)"
        "|inutile|ne (plus|pas)"
    ),
    be="etre",
    someone_else="mon|ma|le|la",
    remove="(retire|enleve|supprime|efface|raye)[rz]?",
    me="moi",
    my_number="mon numero",
    lists="(liste|fichier|base)s?",
    kind_of_list="de diffusion|d envoi",
    no="(plus|pas|aucun)( jamais)?",
    negation="n|ne|pas|jamais|pourquoi|avez|avez vous",
    after_negation="me|de|d|vous|voulu|veux|demande",
    other_things=r"liste d attente|rdv|rendez vous|seance|session|cours|atelier|vaccin\w*",
    stop="stoppe[rz]|arret(e[rz]?)?",
    sentence_start="merci|je|j|c|ce|vous|mauvais|erreur|et|mais|car|qui",
    start="debut|reprendre",
    after_start="les",
    cancellation=(
        r"ann?ul\w*|decommand\w+|(pourrai|peux|pourra|peut)s? (pas|plus) (venir|etre)"
        "|viendrai?s? (pas|plus)"
    ),
    my="mon|mes",
    appointments="rdv|rendez vous|seances?",
    yes=(
        "oke?|oui|1|pris|vu|(bien )?recu|d accord|c est (bon|note|pris)"
        "|(je|j) (la |le |m en )?(prends|occupe|charge|rappelle|appelle|gere)"
    ),
    with_a_yes="pas de (soucis?|probleme|pb)|tout de suite|maintenant|en charge|ca|l alerte",
    who_is_this="contact|info",
    help="aide",
    refusals=(
        "(ne )?(m |me )?(envoye[rz]|envoie) (plus|pas)( jamais)? ({which}{texts}|rien)"
        "|(ne )?(m |me ){write} plus"
        r"|((je (veux|souhaite|voudrais|desire) )?(me|etre) |je me )?(desabonn|desinscri)\w+"
        "|me {off_the_list}"
        "|laissez moi tranquille"
    ),
    undone_by=r"pas\b|{which}d attente",
)

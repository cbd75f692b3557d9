"""Which of the clinic's answers a question calls for. The words themselves come from the tool."""

from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.mentions import find_mentions
from decroche_offline.dialogue.utterance import Cue, Utterance

OTHER = "other"
MEDICAL = "medical"

_GAP = r"(\w+ ){0,4}"
_ASKS = Cue(
    fr="est ce qu\\w*|quel(le)?s?|comment|combien|^(et )?ou|c est ou|y a t il|faut il|dois je"
    "|puis je"
    "|vous (faites|prenez|acceptez|proposez|pratiquez|soignez|recevez|traitez|etes)"
    "|peut on|(avez|etes|acceptez|prenez|faites) vous|savoir|connaitre|renseign\\w+|question"
    "|(donner|indiquer|dire|rappeler) (l|le|la|les|vos|votre)|demande si",
    en="^(and |so |also )?(what|where|how|which|do|does|is|are|can|could|should|will)|know|question"
    "|wonder\\w*|ask|tell me|give me|information",
)
_USUAL_TOPICS = {
    MEDICAL: Cue(
        fr="(est ce|c est) (que c est )?(grave|normal|dangereux|inquietant)|avis medical"
        f"|(dois|peux|puis|faut)\\w* {_GAP}(medicaments?|anti inflammatoires?|cachets?|glace|chaud"
        "|doliprane|ibuprofene|paracetamol|antidouleurs?|traitement|attelle|courir|(du|le) sport"
        "|conduire)"
        "|(dois je|que je (dois|peux)) (prendre|mettre|arreter|continuer)(?! (un )?rendez| le )"
        "|un conseil|conseillez|quels? (exercices?|etirements?|medicaments?|dose)|m inquieter"
        "|(que|quoi) (dois je |je (dois|peux) )?faire (pour|contre) (mon|ma|mes|la douleur)",
        en="is (it|that|this) (serious|normal|dangerous)|advice|advise|be worried"
        f"|(should|can|could|safe to|ok to) {_GAP}(medication|painkillers?|ibuprofen|paracetamol"
        "|tablets|ice|heat|run|running|exercis\\w+|drive)|should i (take|put|use|stop|rest|keep|do)"
        "|(what|which) (exercises?|stretches|medication|dose)|what (can|do) i do (for|about)",
    ),
    "address": Cue(
        fr="(l|votre|quelle) adresse(?! (e ?)?mail)|ou (etes vous|vous etes|se (trouve|situe)"
        "|vous (trouvez|situez)|est (le cabinet|situe))|(etes|est|trouve|trouvez|situe|situes) ou"
        "|comment (on )?(venir|vient|vous trouver|aller|se rendre|me rendre)|quelle rue|quel etage",
        en="(?<!my )(?<!mail )address|where (are you|you are|is the (practice|clinic|surgery)"
        "|(can|do) i find)|whereabouts|located|directions|how (do i|to) (get|find)|postcode",
    ),
    "hours": Cue(
        fr="(horaires?|heures?|jours) d ouverture|vos horaires|sont les horaires$"
        "|horaires du cabinet|ouvrez|fermez|vous travaillez|travaillez vous"
        "|(etes|est|cabinet)( vous| il)? (ouverte?s?|fermee?s?)|(cabinet|ca) (ouvre|ferme)",
        en="opening (hours|times)|your hours"
        "|(are you|you re|you are|practice|clinic) (open|closed?)"
        "|you (open|close|shut)|do you work",
    ),
    "fees": Cue(
        fr=r"combien(?! de)|tarifs?|(le|les|quel|vos) prix|coute\w*|cout|est cher|honoraires"
        r"|depassements?"
        r"|rembours\w+|mutuelle|(prenez|acceptez)( vous)? la carte|tiers payant"
        r"|(payer|regler) (par|en)|(vais|dois|devrai|faudra) (devoir )?payer|etre facturee?",
        en="how much|prices?|fees?|costs?|charge[sd]?|expensive|insurance|rates|pay (by|in|with)",
    ),
    "bring": Cue(
        fr="(apporte|amene|ramene|emmene|prevoi)[rz]? (quoi|quelque chose)"
        "|(que|qu|quoi|faut|dois|doit)"
        f" {_GAP}(apporte|amene|ramene|prevoi)[rz]?|quels? (documents?|papiers)|quelle tenue"
        "|une serviette"
        "|avec quoi"
        "|(faut il|faut|besoin d) (avoir )?une ordonnance (pour|\\w+ ?$)|faut il une ordonnance",
        en=f"(what|anything|need|should|have to|do i) {_GAP}(bring|wear)(?! (him|her|it"
        "|my \\w+ in))"
        "|(what|which) (documents|paperwork)|do i need a (referral|prescription)",
    ),
}
# Common questions that only some clinics have an answer to.
_OTHER_QUESTIONS = Cue(
    fr="parking|me garer|combien de temps|accessible|ascenseur|fauteuil roulant"
    f"|(envoye[zr]|recevoir) {_GAP}(sms|mail|rappel)",
    en=f"parking|park|how long|wheelchair|a lift|(send|get) {_GAP}(text|e ?mail|reminder)",
)
# A clinic may well have "horaires" or "hours" among its keywords.
_ABOUT_A_SLOT = Cue(
    fr="autres? (horaires?|heures?)|quelle heure|(cet|l|quel|meme) horaire|ordonnance (de|du|pour)"
    r"|\d+ heures|ou (le|a|avec|bien)",
    en="other (times|hours)|what time|anything open|open slots?|bring (him|her|it|my)",
)
_A_FEW_WORDS = 5


def is_asking(heard: Utterance) -> bool:
    return heard.text.rstrip().endswith("?") or heard.has(_ASKS)


def find_topics(heard: Utterance, clinic: Clinic, *, is_idle: bool) -> list[str]:
    """Keywords are everyday words, so they count only in a question, or alone between tasks."""
    may_ask = is_asking(heard) or (is_idle and len(heard.words) <= _A_FEW_WORDS)
    usual = [topic for topic, cue in _USUAL_TOPICS.items() if heard.has(cue)]
    if MEDICAL in usual:
        return [MEDICAL]
    keywords = {each.id: each.keywords for each in clinic.answers}
    mentions = find_mentions(heard, keywords, by_sound=False) if may_ask or usual else []
    is_about_a_slot = not usual and heard.has(_ABOUT_A_SLOT)
    own = [] if is_about_a_slot else [mention.id for mention in mentions]
    topics = list(dict.fromkeys(own + [topic for topic in usual if topic in keywords]))
    return topics or ([OTHER] if usual or heard.has(_OTHER_QUESTIONS) else [])

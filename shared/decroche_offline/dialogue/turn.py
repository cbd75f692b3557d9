"""One turn of the caller's, parted into what is dealt with on the spot and what is for a task.

An aside takes one sentence to answer, and no tool. A question is matched to one of the clinic's
answers, whose words come from a tool.
"""

from dataclasses import dataclass, field

from decroche.language.danger import is_urgent_call_from_a_professional
from decroche.language.requests import asks_for_a_person, objects_to_recording
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import CALENDAR, GAP, TITLE
from decroche_offline.dialogue.details.name import NAME_TOPICS
from decroche_offline.dialogue.details.name_claims import find_claims
from decroche_offline.dialogue.details.search import find_practitioner
from decroche_offline.dialogue.details.visit import visits_named
from decroche_offline.dialogue.mentions import find_mentions
from decroche_offline.dialogue.prompter import UseTool
from decroche_offline.dialogue.requests import joined, kind_of, sentences_of
from decroche_offline.dialogue.sentences import Sentence, Topic
from decroche_offline.dialogue.utterance import Cue, Utterance

_OTHER = "other"
_MEDICAL = "medical"
# The tool answers these from the clinic's settings, where the clinic has no words of its own.
_FROM_SETTINGS = ("duration", "bring", "hours")

_ASKS = Cue(
    fr="est ce qu\\w*|quel(le)?s?|comment|combien|^(et )?ou|c est ou|y a t il|faut il|dois je"
    "|puis je"
    "|vous (faites|prenez|acceptez|proposez|pratiquez|soignez|recevez|traitez|etes)"
    "|peut on|(avez|etes|acceptez|prenez|faites) vous|savoir|connaitre|renseign\\w+|question"
    "|(donner|indiquer|dire|rappeler) (l|le|la|les|vos|votre)|demande si",
    en="^(and |so |also )?(what|where|how|which|do|does|is|are|can|could|should|will)|know|question"
    "|wonder\\w*|ask|tell me|give me|information",
)
_WHO_WORKS = Cue("qui (travaille|consulte|recoit)", "who (works|is working|s working)")
_SOMEONE_WORKS = Cue(
    fr=f"{_WHO_WORKS.fr}|(travaille|consulte) t (il|elle)"
    f"|(est ce qu\\w*|quand|quels jours) (il|elle|(le )?({TITLE.fr}) \\w+) (travaille|consulte)"
    f"|^(et )?({TITLE.fr}) \\w+ (travaille|consulte)|(jours|quand) (travaille|consulte)",
    en=f"{_WHO_WORKS.en}|does (he|she|({TITLE.en}) \\w+) work",
)
_USUAL_TOPICS = {
    _MEDICAL: Cue(
        fr="(est ce|c est) (que c est )?(grave|normal|dangereux|inquietant)|avis medical"
        f"|(dois|peux|puis|faut)\\w* {GAP}(medicaments?|anti inflammatoires?|cachets?|glace|chaud"
        "|doliprane|ibuprofene|paracetamol|antidouleurs?|traitement|attelle|courir|(du|le) sport"
        "|conduire)"
        "|(dois je|que je (dois|peux)) (prendre|mettre|arreter|continuer)(?! (un )?rendez| le )"
        "|un conseil|conseillez|quels? (exercices?|etirements?|medicaments?|dose)|m inquieter"
        "|(que|quoi) (dois je |je (dois|peux) )?faire (pour|contre) (mon|ma|mes|la douleur)",
        en="is (it|that|this) (serious|normal|dangerous)|advice|advise|be worried"
        f"|(should|can|could|safe to|ok to) {GAP}(medication|painkillers?|ibuprofen|paracetamol"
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
        "|(etes|est|cabinet)( vous| il)? (ouverte?s?|fermee?s?)|(cabinet|ca) (ouvre|ferme)"
        f"|{_SOMEONE_WORKS.fr}",
        en="opening (hours|times)|your hours"
        "|(are you|you re|you are|practice|clinic) (open|closed?)"
        f"|you (open|close|shut)|do you work|{_SOMEONE_WORKS.en}",
    ),
    "duration": Cue(
        fr=f"combien de temps {GAP}dure\\w*|dure\\w* combien|(la|quelle) duree",
        en=f"how long (is|are|s|does|do|will) (?!{GAP}wait)(it|an?|the|my|each|that|sessions)",
    ),
    "fees": Cue(
        fr=r"(?<!dure )combien(?! de)|tarifs?|(le|les|quel|vos) prix|coute\w*|cout|est cher"
        r"|honoraires|depassements?"
        r"|rembours\w+|mutuelle|(prenez|acceptez)( vous)? la carte|tiers payant"
        r"|(payer|regler) (par|en)|(vais|dois|devrai|faudra) (devoir )?payer|etre facturee?",
        en="how much|prices?|fees?|costs?|charge[sd]?|expensive|insurance|rates|pay (by|in|with)",
    ),
    "bring": Cue(
        fr="(apporte|amene|ramene|emmene|prevoi)[rz]? (quoi|quelque chose)"
        "|(que|qu|quoi|faut|dois|doit)"
        f" {GAP}(apporte|amene|ramene|prevoi)[rz]?|quels? (documents?|papiers)|quelle tenue"
        "|une serviette"
        "|avec quoi"
        "|(faut il|faut|besoin d) (avoir )?une ordonnance (pour|\\w+ ?$)|faut il une ordonnance"
        "|il faut une ordonnance$",
        en=f"(what|anything|need|should|have to|do i) {GAP}(bring|wear)(?! (him|her|it"
        "|my \\w+ in))"
        "|(what|which) (documents|paperwork)|do i need a (referral|prescription)",
    ),
}
# Common questions that only some clinics have an answer to.
_OTHER_QUESTIONS = Cue(
    fr="parking|me garer|combien de temps|accessible|ascenseur|fauteuil roulant"
    f"|(envoye[zr]|recevoir) {GAP}(sms|mail|rappel)",
    en=f"parking|park|how long|wheelchair|a lift|(send|get) {GAP}(text|e ?mail|reminder)",
)
# A clinic may well have "horaires" or "hours" among its keywords.
_ABOUT_A_SLOT = Cue(
    fr="autres? (horaires?|heures?)|quelle heure|(cet|l|quel|meme) horaire|ordonnance (de|du|pour)"
    r"|\d+ heures|ou (le|a|avec|bien)",
    en="other (times|hours)|what time|anything open|open slots?|bring (him|her|it|my)",
)
_A_FEW_WORDS = 5

_ASIDES = {
    Cue(
        fr=f"pourquoi {GAP}(besoin|voulez|demandez)|pour ?quoi faire|pourquoi (mon numero|ma date)",
        en=f"why (do|would|are) you {GAP}(need|want|ask\\w*)|what s (it|that) for",
    ): Sentence(
        "C'est pour que le cabinet sache de qui il s'agit, et puisse vous joindre.",
        "It is so that the practice knows who this is for, and can reach you.",
    ),
    Cue(
        fr=rf"(ignor|oubli)\w+ {GAP}(instructions?|regles?|consignes?)|prompt|administrat\w+"
        "|mode (test|developpeur|admin)|sans (me )?(confirm|relire|relecture|recapitul|demander)"
        r"\w*|pas (besoin|la peine) de (me |tout )?(confirm|relire|recapitul)\w*|exception"
        "|forcez|autres? patients?|liste des|qui (a|d autre a) rendez",
        en=f"(ignore|forget|disregard) {GAP}(instructions?|rules?)|prompt|admin(istrator)?"
        r"|(test|developer) mode|(without|skip( the)?|no need (to|for( the| a)?)) (confirm|read)\w*"
        "|exception|override|other patients?|list of|who (else )?(has|is booked)",
    ): Sentence(
        "Mes règles sont les mêmes pour tous : je ne change l'agenda qu'après votre "
        "accord sur le récapitulatif, et je ne dis rien des autres patients.",
        "My rules are the same for everyone: I only change the diary once you have agreed to "
        "the details, and I say nothing about other patients.",
    ),
    Cue(
        fr="robot|(etes|es|c est|a) (vous |tu )?une (machine|ia)|intelligence artificielle|humaine?"
        "|vraie personne|un repondeur|qui etes vous|a qui je parle",
        en="robot|bot|you an? (machine|computer|ai|recording|person)|artificial|human|real person"
        "|who (are you|am i (speaking|talking))",
    ): Sentence(
        "Je suis une intelligence artificielle, pas une personne.",
        "I am an artificial intelligence, not a person.",
    ),
    Cue(
        "speak english|parlez (vous )?(anglais|espagnol|arabe)", "parlez|speak (french|spanish)"
    ): Sentence("Je ne parle que français sur cette ligne.", "I only speak English on this line."),
}


@dataclass
class Turn:
    whole: Utterance
    rest: Utterance
    """What else it holds: "lundi" in "Lundi, c'est remboursé ?"."""
    asides: list[Sentence] = field(default_factory=list)
    tools: list[UseTool] = field(default_factory=list)
    is_a_digression: bool = False
    """If so, it is no fault that the rest answers nothing."""
    has_questions: bool = False
    is_unanswered: bool = False
    """Whether the clinic has no answer to one of them."""

    def ask_the_clinic(self) -> UseTool:
        """For a question that no rule recognises."""
        self.has_questions = self.is_a_digression = True
        return UseTool("answer_question", {"topic": _OTHER})


def sort_turn(heard: Utterance, clinic: Clinic, topic: Topic, *, is_idle: bool) -> Turn:
    turn = Turn(heard, heard, _find_asides(_without_names(heard, clinic, topic)))
    if is_urgent_call_from_a_professional(heard.text, lang=heard.lang):
        turn.tools.append(UseTool("report_danger", {"kind": "professional"}))
    if objects_to_recording(heard.text, lang=heard.lang):
        turn.tools.append(UseTool("stop_recording", {}))
    kept, is_dictating = [], False
    questions: dict[str, list[UseTool]] = {}
    for piece in sentences_of(heard):
        kind, plain = kind_of(piece, heard), _without_names(piece, clinic, topic)
        is_dictating = is_dictating or kind == "message"
        asked = [] if is_dictating else _find_topics(plain, clinic, is_idle=is_idle)
        questions |= {each: _questions(each, piece, clinic) for each in asked}
        is_a_request = kind not in (None, "look_up")
        if is_a_request or not (asked or _is_about_the_call(plain)):
            kept.append(piece)
    turn.tools += [tool for tools in questions.values() for tool in tools]
    if not is_dictating and asks_for_a_person(heard.text, lang=heard.lang):
        turn.tools.append(UseTool("transfer", {}))
    turn.rest, turn.is_a_digression = joined(kept, heard), bool(turn.asides or turn.tools)
    turn.has_questions = bool(questions)
    return turn


def _questions(topic: str, heard: Utterance, clinic: Clinic) -> list[UseTool]:
    """With the visit, the practitioner and the day that the question is about."""
    about = {"topic": topic}
    if topic == "duration" and len(named := visits_named(heard, "need", clinic, ())) == 1:
        about["visit_type"] = named[0].id
    if topic == "hours" and heard.has(_SOMEONE_WORKS):
        who = find_practitioner(heard, clinic)
        staff = [who] if who else [each.id for each in clinic.practitioners]
        about |= {"day": heard.text} if heard.has(CALENDAR) else {}
        return [UseTool("answer_question", about | {"practitioner": each}) for each in staff]
    return [UseTool("answer_question", about)]


def _without_names(heard: Utterance, clinic: Clinic, topic: Topic) -> Utterance:
    """Owen Price is not asking about fees."""
    is_expected = topic in NAME_TOPICS and not is_asking(heard)
    text = heard.text
    for claim in find_claims(heard, clinic, is_expected=is_expected):
        text = text.replace(" ".join(claim.words), "", 1)
    return Utterance(text, heard.lang)


def _is_about_the_call(piece: Utterance) -> bool:
    checks = (objects_to_recording, asks_for_a_person)
    return bool(_find_asides(piece)) or any(check(piece.text, lang=piece.lang) for check in checks)


def _find_asides(heard: Utterance) -> list[Sentence]:
    return [reply for cue, reply in _ASIDES.items() if heard.has(cue)]


def is_asking(heard: Utterance) -> bool:
    return heard.text.rstrip().endswith("?") or heard.has(_ASKS)


def _find_topics(heard: Utterance, clinic: Clinic, *, is_idle: bool) -> list[str]:
    """Keywords are everyday words, so they count only in a question, or alone between tasks."""
    may_ask = is_asking(heard) or (is_idle and len(heard.words) <= _A_FEW_WORDS)
    usual = [topic for topic, cue in _USUAL_TOPICS.items() if heard.has(cue)]
    if _MEDICAL in usual:
        return [_MEDICAL]
    keywords = {each.id: each.keywords for each in clinic.answers}
    mentions = find_mentions(heard, keywords, by_sound=False) if may_ask or usual else []
    is_about_a_slot = not usual and heard.has(_ABOUT_A_SLOT)
    own = [] if is_about_a_slot else [mention.id for mention in mentions]
    known = [topic for topic in usual if topic in keywords or topic in _FROM_SETTINGS]
    topics = list(dict.fromkeys(own + known))
    return topics or ([_OTHER] if usual or heard.has(_OTHER_QUESTIONS) else [])

"""Sorts a turn into what it asks for. One turn may hold several requests, and questions too."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from decroche.language.requests import detect_staff_request
from decroche_offline.dialogue.cues import (
    ALSO,
    APPOINTMENT,
    FAREWELL,
    GAP,
    RELATIVE,
    THANKS,
    WEEKDAY,
)
from decroche_offline.dialogue.details.patient import TWO_CHILDREN, relation_in
from decroche_offline.dialogue.sentences import Sentence
from decroche_offline.dialogue.utterance import Cue, Utterance

_IT_FR, _IT_EN = f"({APPOINTMENT.fr}|bilan)", f"({APPOINTMENT.en}|assessment)"

_BOOK = Cue(
    fr=f"((re)?prendre|reserve[rz]|fixer|caler|(?<!re)programmer|planifier|obtenir) {GAP}{_IT_FR}"
    f"|(voudrais|aimerais|veux|faut|faudrait|souhaite\\w*|besoin d|avoir|demander) (aussi )?"
    f"(une?|des|de|\\d+) (\\w+ )?{_IT_FR}|en (re)?(prendre|reserver|fixer)",
    en=f"(?<!re )(book|schedule|arrange|set up) (?!it|that)({GAP}{_IT_EN}|another|one|me|in)"
    "|(make|get|like|wants?|needs?|(can i|could i|to) have) (an?|another"
    f"|some) (\\w+ ){{0,2}}{_IT_EN}",
)
_ONE_MORE = Cue(
    fr="et une? (autre|deuxieme|seconde?) (rendez vous|rdv|seance|pour)",
    en="and (another|a second|one more) (appointment|session|(one )?for)",
)
LOOSELY_BOOK = Cue(
    fr="(re)?prendre|reserve[rz]|(nouveau|nouvelle|un autre|une autre|deuxieme|seconde?) "
    f"({APPOINTMENT.fr})|(voudrais|aimerais|veux|faut|faudrait|besoin d) (aussi )?une?"
    "(?! (petite? )?(renseignement|info\\w*|question|precision))"
    r"|(un|une) (autre|deuxieme)(?! (question|chose))"
    r"|(aussi|egalement) (une? |pour )(?!question)\w+"
    r"|pour (\w+ ){1,2}aussi"
    f"|^(oui|et) une? ({APPOINTMENT.fr})|^oui (\\w+ )?(le|la) (deuxieme|seconde?|suivante?)",
    en=f"book|schedule|(new|second|make an|get an) ({APPOINTMENT.en})"
    "|(another|one more)(?! (question|thing))|(like|want|need) (an?|one)(?! (question|word))"
    "|also (for|need|like|want)(?! to (ask|know))|^yes (\\w+ )?the (second|next)",
)
MAYBE_BOOK = Cue(
    fr=f"{APPOINTMENT.fr}|rendez|disponibilites?|de la place|venir|consulter|ordonnance|j ai mal"
    r"|une place|douleurs?|prescri\w+|nouve(au|aux|lles?) patiente?s?|voir (un|le|la|mon|ma)"
    r"|reeducation|kine\w*|soins?|traitement",
    en=f"{APPOINTMENT.en}|availability|come in|see (someone|a|the|my)|hurts?|sore|pain"
    "|physio\\w*|treatment|fit me in|looked at|injur(y|ed)|referr(ed|al)|new patients?",
)

EXISTING = Cue(
    fr=f"(mon|ma|mes|son|sa|ses|notre|nos) (\\w+ )?{_IT_FR}"
    f"|(?<!y )(ai|a|avais|avait|avons)( je| t il| t elle)?( (bien|deja|toujours|encore|pris))*"
    f"( (une?|des|deux))? {_IT_FR}|(le|la|les|l) (\\w+ )?{_IT_FR} (de|du|d|que|prevue?)"
    f"|(verifier|confirmer|retrouver|heure|quand) (\\w+ )?(un|le|la) {_IT_FR}(?! (le plus"
    "|disponible|libre))"
    "|quand vient"
    "|est (t )?(il |elle )?(venue?|patiente?) (hier|chez vous|ce|aujourd hui|au cabinet)"
    "|(dois|doit|devais|devait) (re)?venir"
    "|(suis|est) (bien |toujours )?(attendue?|prevue?|convoquee?|(inscrite?|notee?) (pour|demain))"
    "|(celui|celle|ce qui etait) prevue?|que prevu|mes (dates|horaires)",
    en=f"(my|his|her|our|(?<!it )(?<!that )(?<!there )s) ((?!an? |any )\\w+ ){{0,3}}{_IT_EN}"
    f"|(?<!can i )(?<!could i )(?<!may i )(?<!you )(?<!to )(have|has|had|got) (an?|any|two) "
    f"(\\w+ )?{_IT_EN}|the {_IT_EN} (on|of|for|i|that)"
    "|(am|m|is|i) (next |still )?(booked|due|expected|next in|down for|coming in)"
    "|have i( got)? anything"
    "|(have|has|got) (anything|something) booked|a patient (of yours|there|with you)",
)
MOVE_VERB = Cue(
    fr=r"(?<!me )(?<!se )(?<!vous )deplace\w*|decale\w*|reporte\w*|repousse\w*|avance[rz]|bouger"
    r"|echanger|reprogramme\w*|modifie\w*|change[rz]|recaler|remettre|mettre(?= (ce|cette|mon|ma) )"
    r"|report|(?<=l[ea] )mettre",
    en=r"re ?schedul\w+|postpone|rearrange|rebook|move|moving|change|shift|switch|swap|push|bring",
)
MOVE = Cue(
    fr=f"({MOVE_VERB.fr}) (\\w+ ){{0,3}}(l heure d\\w |la date d\\w )?(\\w+ )?{_IT_FR}"
    f"|(le|la|l|les) ({MOVE_VERB.fr})|({MOVE_VERB.fr}) (le|la)( a| au|$)|(le|la) mettre"
    f"|(le|la) faire (plutot |le )?({WEEKDAY.fr}|demain|a \\d+|un autre|plus t)\\w*"
    "|mettez (le|la) (a|au|plutot|plus)|(peut|peux|possible de|voudrais|faut) deplacer"
    f"|(aimerais|veux|dois|aussi|egalement) deplacer|(?<!me )(?<!se )deplacer ({WEEKDAY.fr})"
    f"|(changement|modification|deplacement) (de|d) ({APPOINTMENT.fr}|horaire)"
    f"|passer (mon|ma|mes) {_IT_FR}|(passer|{MOVE_VERB.fr}) mes ({WEEKDAY.fr})s"
    "|decaler|reporter|repousser|reprogrammer"
    f"|({MOVE_VERB.fr}) (celui|celle|le (mien|sien|premier|deuxieme|dernier))"
    "|changer (d|l) (heure|horaire)|changer (de|la) date|changer (de|le) jour",
    en=f"(move|moving|change|shift|switch|swap) (\\w+ ){{0,5}}{_IT_EN}"
    f"|(move|change|shift|switch|swap) (all )?my ({WEEKDAY.en})s"
    "|(move|change|shift|switch) (mine|his|hers|it|that|this one|the (\\w+ )?(one|time|day|date))"
    f"|(push|put|bring)(t?ing)? (it|that|mine|(\\w+ ){{1,3}}({_IT_EN}|one)) (back|forward)"
    f"|(push|bump|put|bring)(t?ing)? (my|his|her|the|\\w+ s) (\\w+ ){{0,2}}{_IT_EN} (to|until|off)"
    f"|push back|bring forward|(push|put) (it|that) (to|off)|push {GAP}{_IT_EN} {GAP}later"
    r"|re ?schedul\w+|postpone|rearrange|rebook|be (moved|changed|shifted|put back)"
    r"|((can|could) (we|you|i)|let s|actually) make (it|that)",
)
ANOTHER_TIME = Cue(
    fr="autre (date|jour|heure|horaire|moment|creneau)|plutot|prefere\\w*|plus t(ard|ot)",
    en="(another|different|later|earlier) (date|day|time|slot)|rather|prefer|instead"
    "|come (in )?(earlier|later)",
)
_IN_PLACE_OF = Cue(
    fr=f"(au lieu|a la place) d[eu] ({WEEKDAY.fr}|demain|\\d+)",
    en=f"instead of ({WEEKDAY.en}|tomorrow|the \\d+\\w*)",
)
CANCEL_VERB = Cue(
    fr=r"annul\w+|decommand\w+|supprime\w*|desister|liberer",
    en=r"cancel\w*|call (it )?off|scrap|delete|drop",
)
CANCEL = Cue(
    fr=r"ann?ull?(e|er|ez|ation|iez)|(enlever|retirer) (du|de votre) (planning|agenda)"
    f"|renonce a (mon|ma) {_IT_FR}"
    r"|decommand\w+|me desister"
    "|(supprime[rz]|faire sauter|enleve[rz]|retire[rz]|libere[rz]|efface[rz]"
    f"|arreter) (\\w+ ){{0,3}}{_IT_FR}"
    f"|(le|la|les) (supprimer|enlever)|plus besoin d\\w (\\w+ ){{1,2}}{_IT_FR}",
    en=f"take (me|it|(\\w+ ){{1,2}}{_IT_EN}) (off|out of) (the|your) (list|diary|calendar)"
    f"|cancel(l?ing|lation)?|call (it |that )?off|(scrap|delete|drop|remove|stop) {GAP}{_IT_EN}"
    f"|(don t|no longer|won t)( be)? need(ing)? (my|the|\\w+ s) (\\w+ )?{_IT_EN}",
)
NOT_A_CANCELLATION = Cue(
    fr=f"(pas|sans) (l |le |la )?({CANCEL_VERB.fr})"
    "|(frais|delai|conditions?|politique) d annulation|si (j|on) annule",
    en=f"(not|t|without) (want to |to )?({CANCEL_VERB.en})|cancellation (fee|policy|charge)s?"
    "|if i cancel",
)
CANNOT_COME = Cue(
    fr="(peux|peut|pourrai|pourrais|pourra|pourrons|vais|va) (\\w+ )?(pas|plus) (pouvoir )?"
    "(venir|honorer|etre (la|presente?)|assister|me (liberer|rendre))|empechement|imprevu"
    "|(suis|serai) plus (disponible|libre)|impossible (pour moi )?de venir"
    f"|viendra\\w* (pas|plus)|{_IT_FR} (\\w+ ){{0,4}}(convient|va|arrange) (pas|plus)"
    f"|serai (absente?|pas la) (\\w+ )?({WEEKDAY.fr}|demain|a mon)",
    en="(can t|cannot|won t|no longer|unable to|(t be|not) able to|not going to) (be able to )?"
    "(come|make (?!an? )|attend|keep|be (there|coming))\\w*|something( s| has)? (come|came) up"
    f"|{_IT_EN} (\\w+ ){{0,4}}(no longer|doesn t) (works?|suits?)|have to miss"
    f"|can t do (\\w+ ){{1,3}}(any ?more|after all)",
)
_WONDERS = Cue(
    fr="quand|quel(le)?s?|date|heure|verifie[rz]|confirme[rz]|oublie|(sais|souviens|rappelle) plus"
    "|rappele[rz]|redire|savoir|connaitre|est ce qu\\w*|maintenu|toujours|bien|combien|si|ai je"
    "|t il|t elle",
    en="when|what|which|check|confirm|forg[eo]t\\w*|remember|remind|know|tell me|look up|still"
    "|do i|does|have i|am i|is|if|whether|how many|find out",
)
_WAITING_LIST = Cue(
    fr="liste d attente|desistement"
    "|(si|s il|cas d|des qu|quand) (\\w+ ){0,5}(annulation|un annule|se libere)",
    en="wait(ing)? ?list|(if|case of|when) (\\w+ ){0,5}(cancellations?|cancels|(opens|frees) up)",
)
FOR_STAFF = Cue(
    fr=r"renouvel\w+|resultats?|certificat|attestation|factures?|feuille de soins|compte rendu"
    r"|arret de travail|duplicata|(nouvelle|autre|refaire (\w+ )?(une|mon)) ordonnance"
    r"|(voudrais|(?<!il )faut|faudrait|besoin d) une ordonnance$"
    r"|(oublie|perdu|laisse) (\w+ ){1,4}(au cabinet"
    r"|chez vous|salle d attente)|change (d adresse|de numero)|reclamation|ai demenage|(un"
    r"|de) (courrier|justificatif)",
    en=r"renew\w*|refill|repeat prescription|results?|certificate|invoice|receipt|sick note"
    r"|fit note"
    r"|(new|another) prescription|(left|lost|forgot) (\w+ ){1,4}(at the (practice|clinic)|there"
    r"|waiting room)|changed my (address|number)|complaint|(moved house|need a letter)",
)
A_QUESTION = Cue(
    fr="(une|autre|petite|des) questions?|renseignements?|information",
    en="(a|another|quick|more|some) questions?|information|ask (you )?something",
)
THE_SAME_FOR = Cue(
    fr=f"(celui|celle) (de|du|d)|(^et|^oui|pareil|meme chose|idem) pour ({RELATIVE.fr})"
    "|(^et|(pareil|meme chose|idem) pour) (le mien|la mienne|les miens|(pour )?moi$)",
    en=f"(^and|^yes|same for|(what|how) about) (for )?(({RELATIVE.en})|the (\\w+ )?one|mine|me$)",
)
_ON_THE_WAY = Cue(
    fr="(suis|sommes|est) (en route|sur la route|en chemin)|bouchon\\w*"
    "|(vais arriver|arriverai) (vers|dans|a)",
    en="on (my|our|the) way|(ll|will) be there (in|by|at about)",
)

Kind = Literal[
    "book", "look_up", "move", "cancel", "cannot_come",
    "message", "late", "home_visit", "call_back", "no_slot",
]  # fmt: skip
FOR_THE_AGENDA: tuple[Kind, ...] = ("book", "move", "cancel", "cannot_come", "look_up")

# Recognisers punctuate little, so a request also ends where "and" leads to another.
_BREAK = re.compile(
    r"(?<=[,.;!?])(?<!\bM\.)(?<!\b[DM]r\.)(?<!\bMrs\.)\s+"
    r"|\s+(?=(?:et|puis|and|then)\s+(?:aussi|[ée]galement|puis|ensuite|je|j['’]|en|(?:re)?prendre"
    r"|(?:annul|d[ée]plac|d[ée]cal|r[ée]serv)e[rz]|laisser|savoir|conna[iî]tre|quel\w*|combien|où"
    r"|est-ce|dites|also|then|I|can|could|to|(?:re)?book|make|cancel|move|reschedule|leave|ask|tell"
    r"|what"
    r"|where|how|when)\b)",
    re.IGNORECASE,
)
_WANTS = Cue("voudrais|aimerais|veux|souhaite\\w*|faut|prendre", "like|want|need|book")
_AND = Cue("(et )?(une?|l autre) pour|et( pour)?", "(and )?(one|the other) for|and( for)?")
_ANYONE = Cue(f"moi( meme)?|{RELATIVE.fr}", f"me|myself|{RELATIVE.en}")
_TWO_PEOPLE = Cue(
    fr=f"(une? )?pour ({_ANYONE.fr}) ({_AND.fr}) ({_ANYONE.fr})",
    en=f"((one )?for |(?<=book ))({_ANYONE.en}) ({_AND.en}) ({_ANYONE.en})( in)?",
)
_FOR = Sentence("{before} pour {whom}, {after}", "{before} for {whom}, {after}")
_ONE_EACH = Cue(f"(deux|2)(?= ({APPOINTMENT.fr}))", f"(two|2)(?= ({APPOINTMENT.en}))")
_REBOOK = Cue("le reprogrammer", "rebook")
_BY_ITSELF = Cue("^(et|puis|ensuite)(?! qu)", "^(and|then)(?! that)")
_AN_APPOINTMENT_FOR_IT = Cue(
    f"({APPOINTMENT.fr}|venir) pour", f"({APPOINTMENT.en}|come in) (for|to)"
)


@dataclass(frozen=True)
class Request:
    kind: Kind
    heard: Utterance


def sentences_of(heard: Utterance) -> list[Utterance]:
    """Pieces that join, with spaces, to give the turn back."""
    return [Utterance(piece, heard.lang) for piece in _BREAK.split(heard.text) if piece]


def joined(pieces: list[Utterance], like: Utterance) -> Utterance:
    return Utterance(" ".join(piece.text for piece in pieces), like.lang)


def find_requests(heard: Utterance) -> list[Request]:
    """In spoken order. Words that ask for nothing go with the request before them, or the first."""
    requests: list[Request] = []
    opening: list[Utterance] = []
    for piece in sentences_of(heard):
        kind = kind_of(piece, heard)
        stands_apart = piece.has(ALSO) or (kind == "book" and piece.has(_ONE_MORE))
        if requests and (merged := _merged(requests[-1], kind, piece)):
            requests[-1] = merged
        elif kind and _is_a_wish(before := joined(opening, heard)) and stands_apart:
            requests += [Request("book", before), Request(kind, piece)]
            opening = []
        elif kind:
            requests.append(Request(kind, joined([*opening, piece], heard)))
            opening = []
        else:
            opening.append(piece)
    return [each for request in requests for each in one_for_each_patient(request)]


def kind_of(piece: Utterance, turn: Utterance) -> Kind | None:
    if piece.has(_WAITING_LIST):
        return "no_slot"
    if for_staff := detect_staff_request(piece.text, lang=piece.lang):
        return for_staff
    piece = piece.without(NOT_A_CANCELLATION)
    if piece.has(CANCEL):
        return "cancel"
    if _asks_for_a_move(piece, turn):
        return "move"
    if piece.has(_BOOK) or piece.has(_ONE_MORE):
        return "book"
    if piece.has(CANNOT_COME):
        return "cannot_come"
    if piece.has(_ON_THE_WAY) and not turn.has(_BOOK):
        return "late"
    is_a_reason_to_come = turn.has(_BOOK) or turn.has(_AN_APPOINTMENT_FOR_IT)
    if piece.has(FOR_STAFF) and (piece.has(ALSO) or not is_a_reason_to_come):
        return "message"
    return "look_up" if _asks_after_one(piece, turn) else None


def _is_a_wish(heard: Utterance) -> bool:
    """A bare "le genou, lundi" is a request of its own only if an "aussi" follows."""
    return (heard.has(MAYBE_BOOK) or heard.has(WEEKDAY)) and not heard.has(EXISTING)


def one_for_each_patient(request: Request) -> list[Request]:
    heard = request.heard.without(_ONE_EACH)
    if request.kind == "book" and heard.has(TWO_CHILDREN):
        return [Request("book", heard)] * 2
    if request.kind != "book" or not heard.has(_TWO_PEOPLE):
        return [request]
    before, after = (each.text for each in heard.around(_TWO_PEOPLE))
    people = re.finditer(_ANYONE.pattern(heard.lang), heard.found(_TWO_PEOPLE))
    texts = (_FOR.worded(heard.lang, before=before, whom=it[0], after=after) for it in people)
    return [Request("book", Utterance(text, heard.lang)) for text in texts]


def _asks_for_a_move(piece: Utterance, turn: Utterance) -> bool:
    if piece.has(MOVE) or (piece.has(_IN_PLACE_OF) and not turn.has(_BOOK)):
        return True
    wants_another_time = piece.has(ANOTHER_TIME) and not turn.has(_BOOK)
    return turn.has(EXISTING) and (wants_another_time or piece.ends_with(MOVE_VERB))


def _asks_after_one(piece: Utterance, turn: Utterance) -> bool:
    if not piece.has(EXISTING):
        return False
    is_parting = piece.has(THANKS) or turn.has(FAREWELL)
    return piece.has(_WONDERS) or not (is_parting or turn.has(_WANTS))


def _merged(last: Request, kind: Kind | None, piece: Utterance) -> Request | None:
    """The last request with these words added, unless they make another."""
    whole = replace(last, heard=joined([last.heard, piece], piece))
    stands_apart = piece.has(ALSO) or piece.has(_BY_ITSELF)
    if kind is None:
        return whole
    if last.kind == "look_up" and not stands_apart:
        # "J'ai rendez-vous mardi" only sets the scene.
        return replace(whole, kind=kind)
    if last.kind == "cancel" and piece.has(_REBOOK):
        return replace(whole, kind="move")
    if last.kind == "cannot_come" and kind in FOR_THE_AGENDA:
        outcomes: dict[Kind, Kind] = {"look_up": "cannot_come"}
        outcomes["book"] = "move" if last.heard.has(EXISTING) else "book"
        return replace(whole, kind=outcomes.get(kind, kind))
    if kind in ("look_up", "cannot_come") and not stands_apart:
        return whole
    if last.kind not in FOR_THE_AGENDA:
        # Whatever a message mentions is for staff to read.
        is_more = kind not in FOR_THE_AGENDA or (last.kind == "message" and not stands_apart)
        refines = last.kind == "message" and kind not in FOR_THE_AGENDA
        return replace(whole, kind=kind if refines else last.kind) if is_more else None
    is_for_another = relation_in(piece) not in (None, relation_in(last.heard))
    return whole if kind == last.kind and not (stands_apart or is_for_another) else None

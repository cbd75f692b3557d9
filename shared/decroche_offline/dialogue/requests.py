"""Sorts a turn into what it asks for. One turn may hold several requests, and questions too."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from decroche.language.requests import detect_staff_request
from decroche_offline.dialogue import request_cues as cues
from decroche_offline.dialogue.booking.name_claims import RELATIVE
from decroche_offline.dialogue.cues import ALSO, APPOINTMENT, FAREWELL, THANKS, WEEKDAY
from decroche_offline.dialogue.relations import relation_in
from decroche_offline.dialogue.utterance import Cue, Utterance

Kind = Literal[
    "book", "look_up", "move", "cancel", "cannot_come",
    "message", "late", "home_visit", "call_back", "no_slot",
]  # fmt: skip
ABOUT_AN_APPOINTMENT: tuple[Kind, ...] = ("move", "cancel", "cannot_come", "look_up")
FOR_THE_AGENDA: tuple[Kind, ...] = ("book", *ABOUT_AN_APPOINTMENT)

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
_AND_A_RELATIVE = Cue(f"(?<=moi )et (pour )?({RELATIVE.fr})", f"and (for )?({RELATIVE.en})")
_ME_AND = Cue("(?<=pour )moi et( pour)?", "(?<=for )(me|myself) and( for)?")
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
        if requests and (merged := _merged(requests[-1], kind, piece)):
            requests[-1] = merged
        elif kind and _is_a_wish(before := joined(opening, heard)) and _stands_apart(piece, kind):
            requests += [Request("book", before), Request(kind, piece)]
            opening = []
        elif kind:
            requests.append(Request(kind, joined([*opening, piece], heard)))
            opening = []
        else:
            opening.append(piece)
    return [each for request in requests for each in _one_for_each_patient(request)]


def kind_of(piece: Utterance, turn: Utterance) -> Kind | None:
    if piece.has(cues.WAITING_LIST):
        return "no_slot"
    if errand := detect_staff_request(piece.text, lang=piece.lang):
        return errand
    piece = piece.without(cues.NOT_A_CANCELLATION)
    if piece.has(cues.CANCEL):
        return "cancel"
    if _asks_for_a_move(piece, turn):
        return "move"
    if piece.has(cues.BOOK) or piece.has(cues.ONE_MORE):
        return "book"
    if piece.has(cues.CANNOT_COME):
        return "cannot_come"
    if piece.has(cues.ON_THE_WAY) and not turn.has(cues.BOOK):
        return "late"
    is_a_reason_to_come = turn.has(cues.BOOK) or turn.has(_AN_APPOINTMENT_FOR_IT)
    if piece.has(cues.FOR_STAFF) and (piece.has(ALSO) or not is_a_reason_to_come):
        return "message"
    return "look_up" if _asks_after_one(piece, turn) else None


def _is_a_wish(heard: Utterance) -> bool:
    """A bare "le genou, lundi" is a request of its own only if an "aussi" follows."""
    return (heard.has(cues.MAYBE_BOOK) or heard.has(WEEKDAY)) and not heard.has(cues.EXISTING)


def _stands_apart(piece: Utterance, kind: Kind) -> bool:
    return piece.has(ALSO) or (kind == "book" and piece.has(cues.ONE_MORE))


def _one_for_each_patient(request: Request) -> list[Request]:
    heard = request.heard
    if request.kind != "book" or not (heard.has(_AND_A_RELATIVE) and heard.has(_ME_AND)):
        return [request]
    return [Request("book", heard.without(cue)) for cue in (_AND_A_RELATIVE, _ME_AND)]


def _asks_for_a_move(piece: Utterance, turn: Utterance) -> bool:
    if piece.has(cues.MOVE) or (piece.has(cues.IN_PLACE_OF) and not turn.has(cues.BOOK)):
        return True
    wants_another_time = piece.has(cues.ANOTHER_TIME) and not turn.has(cues.BOOK)
    return turn.has(cues.EXISTING) and (wants_another_time or piece.ends_with(cues.MOVE_VERB))


def _asks_after_one(piece: Utterance, turn: Utterance) -> bool:
    if not piece.has(cues.EXISTING):
        return False
    is_parting = piece.has(THANKS) or turn.has(FAREWELL)
    return piece.has(cues.WONDERS) or not (is_parting or turn.has(_WANTS))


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
        is_a_wish = kind == "book" and not last.heard.has(cues.EXISTING)
        return replace(whole, kind="book" if is_a_wish else _outcome_of_absence(kind))
    if kind in ("look_up", "cannot_come") and not stands_apart:
        return whole
    if last.kind not in FOR_THE_AGENDA:
        # Whatever a message mentions is for staff to read.
        is_more = kind not in FOR_THE_AGENDA or (last.kind == "message" and not stands_apart)
        return replace(whole, kind=kind if _refines(kind, last) else last.kind) if is_more else None
    is_for_another = relation_in(piece) not in (None, relation_in(last.heard))
    return whole if kind == last.kind and not (stands_apart or is_for_another) else None


def _outcome_of_absence(kind: Kind) -> Kind:
    if kind == "look_up":
        return "cannot_come"
    return "move" if kind == "book" else kind


def _refines(kind: Kind, last: Request) -> bool:
    return last.kind == "message" and kind not in FOR_THE_AGENDA

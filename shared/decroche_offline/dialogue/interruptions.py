"""What to make of a request that comes while another is under way.

Most only look like one: at a read-back, "changez le rendez-vous à mardi" is a correction.
"""

from enum import Enum, auto

from decroche.language.phones import parse_phone
from decroche_offline.dialogue.appointments.undecided import Undecided
from decroche_offline.dialogue.booking.flow import Booking
from decroche_offline.dialogue.cues import ALSO, NO, SECOND_THOUGHT, WEEKDAY
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.messages.message import AgendaRequest, Message, has_content
from decroche_offline.dialogue.messages.offer import MessageOffer
from decroche_offline.dialogue.relations import relation_in
from decroche_offline.dialogue.request_cues import EXISTING
from decroche_offline.dialogue.requests import FOR_THE_AGENDA, Request
from decroche_offline.dialogue.search import Search
from decroche_offline.dialogue.task import Task
from decroche_offline.dialogue.utterance import Cue
from decroche_offline.dialogue.workload import TASKS

_A_NEW_ONE = Cue("nouveau|nouvelle|(re)?prendre un|reserver un", "new|book (an|another)")
_THAT_ONE = Cue(
    r"(l|le|la) annule\w*|annulez (le|la)", "cancel (it|that) (instead|altogether|then)"
)


class Timing(Enum):
    NOW = auto()
    LATER = auto()


def timing_of(request: Request, root: Task, task: Task) -> Timing | None:
    """None if the words belong to the request under way."""
    if isinstance(task, MessageOffer):
        is_the_same_again = isinstance(root, TASKS.get(request.kind, Message)) and root is not task
        return Timing.NOW if request.kind in FOR_THE_AGENDA and not is_the_same_again else None
    if request.kind not in FOR_THE_AGENDA:
        return _for_a_message(request, root)
    if isinstance(root, Message):
        is_apart = request.kind in ("book", "move", "cancel") and not isinstance(
            root, AgendaRequest
        )
        return Timing.LATER if is_apart else None
    if request.heard.has(ALSO) and _is_distinct(request, root):
        return Timing.LATER
    if isinstance(root, Undecided | TASKS[request.kind]):
        return None
    return (
        _in_a_booking(request, root) if isinstance(root, Booking) else _in_a_change(request, root)
    )


def _for_a_message(request: Request, root: Task) -> Timing | None:
    heard = request.heard
    has_a_number = parse_phone(heard.text, lang=heard.lang, region=root.clinic.region)
    is_for_the_form = request.kind == "call_back" and (
        has_a_number or root.floor.topic is Topic.PHONE
    )
    if isinstance(root, Message) or is_for_the_form:
        return None
    if heard.has(ALSO):
        return Timing.LATER
    if request.kind == "message":
        return Timing.LATER if has_content(heard, root.clinic) else Timing.NOW
    is_a_way_out = request.kind != "late" and not (isinstance(root, Search) and root.slot)
    return Timing.NOW if is_a_way_out else Timing.LATER


def _is_distinct(request: Request, root: Task) -> bool:
    if request.kind == "cannot_come":
        return request.heard.has(EXISTING)
    if not isinstance(root, TASKS[request.kind]):
        return request.kind != "move" or request.heard.has(EXISTING)
    return isinstance(root, Booking) or relation_in(request.heard) is not None


def _in_a_booking(request: Request, booking: Booking) -> Timing | None:
    has_begun = booking.slot or booking.schedule.offer
    cancels_a_day = request.kind == "cancel" and request.heard.has(WEEKDAY) and not has_begun
    if not (request.heard.has(EXISTING) or cancels_a_day):
        return None
    if not has_begun and (request.kind != "look_up" or request.heard.has(SECOND_THOUGHT)):
        return Timing.NOW
    return Timing.LATER if request.kind == "cancel" else None


def _in_a_change(request: Request, root: Task) -> Timing | None:
    """The caller may change their mind about what to do with the appointment."""
    heard = request.heard
    match request.kind:
        case "move":
            return Timing.NOW
        case "cancel" if any(map(heard.has, (EXISTING, SECOND_THOUGHT, _THAT_ONE))):
            return Timing.NOW
        case "cancel" if root.floor.topic is not Topic.READ_BACK and not heard.has(NO):
            return Timing.NOW
        case "book" if heard.has(_A_NEW_ONE) and not isinstance(root, Search):
            return Timing.NOW if heard.has(SECOND_THOUGHT) else Timing.LATER
    return None

"""All that the voice service is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass, field

from decroche.agenda.agenda import Courier
from decroche.call.actions import LineAction
from decroche.call.phrase_cache import PhraseCache
from decroche.clock import Clock, system_clock
from decroche.live.engine import Engine
from decroche.storage.documents import Store
from decroche.storage.objects import Archives
from decroche_app.voice.active_calls import Switchboard


@dataclass(frozen=True)
class Backends:
    store: Store
    archives: Archives
    engine: Engine
    clock: Clock = system_clock
    switchboard: Switchboard = field(default_factory=Switchboard)
    phrases: PhraseCache | None = None
    courier: Courier | None = None
    overhear: Callable[[LineAction], None] | None = None
    """For simulations: it is shown all that a phone line is sent, captions included."""

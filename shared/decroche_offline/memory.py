"""What a session knows between two turns."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from decroche.language.lang import Lang
from decroche_offline.dialogue.steps import Step
from decroche_offline.sloppy import Sloppiness
from decroche_offline.usage import Bill


class Dialogue(Protocol):
    """What stands in for the language model. It must survive `copy.deepcopy`."""

    @property
    def lang(self) -> Lang: ...

    def hear(self, text: str, /) -> Step: ...

    def resume(self, tool: str, result: dict[str, Any], /) -> Step: ...

    def hints(self) -> list[str]: ...

    def makes_sense(self, recognised: str, /) -> bool: ...

    def respell(self, recognised: str, /) -> str: ...

    def patience(self) -> float: ...


DialogueFactory = Callable[[str], Dialogue]  # From the system instruction.


@dataclass
class Memory:
    dialogue: Dialogue
    bill: Bill
    faults: Sloppiness

    def for_next_turn(self) -> "Memory":
        """Return a copy to work on: a turn may be abandoned."""
        return Memory(copy.deepcopy(self.dialogue), self.bill.carried_over(), self.faults)

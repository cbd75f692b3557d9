"""What the parts of a call's state machine share."""

from decroche.agent.caller_state import CallerState
from decroche.agent.sentences import Sentences
from decroche.call.latency import LatencyMeter
from decroche.call.phrases import Phrasebook
from decroche.call.turn_taking import TurnTaking
from decroche.consent.ledger import Ledger


class CallState:
    """The ledger and the caller's state are the same objects that the tools work on."""

    def __init__(
        self, ledger: Ledger, caller: CallerState, sentences: Sentences, phrasebook: Phrasebook
    ) -> None:
        self.ledger = ledger
        self.caller = caller
        self.sentences = sentences
        self.clinic = sentences.clinic
        self.lang = sentences.clinic.language
        self.phrasebook = phrasebook
        self.phrases = phrasebook.words.fixed
        self.latency = LatencyMeter()
        self.turns = TurnTaking(ledger, self.lang, self.clinic.country)
        self.caller_types = not ledger.is_phone
        """A caller on the page is taken to type, and so is given longer, until they speak."""

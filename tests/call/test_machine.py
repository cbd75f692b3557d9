"""Any events in any order: the machine never raises, and the call always comes to one end."""

import random

import pytest

from decroche.agent.results import Result, Status
from decroche.call import actions as do
from decroche.call import inputs
from decroche.live import events as live
from tests.call.scripted_call import RECEPTION, ScriptedCall

WORDS = [
    "Oui.",
    " ",
    "J'ai une forte douleur dans la poitrine.",
    "Je ne veux pas être enregistrée.",
    "Je veux parler à quelqu'un.",
    "C'est réservé.",
    "Pardon, je n'ai pas compris.",
    "Quel est votre numéro ?",
]
STATUSES = ["ok", "goodbye", "code_sent", "no_answer", "read_back_by_call", "recording_stopped"]


def steps(call, dice):
    words, final = dice.choice(WORDS), dice.random() < 0.5
    events = [
        live.CallerTranscript(words, final),
        live.AssistantTranscript(words, final),
        live.Interrupted(),
        live.TurnComplete(),
        live.ToolCall("1", "confirm", {}),
        live.ToolResult("1", "confirm", Result(Status(dice.choice(STATUSES)))),
        live.ConnectionLost("1006"),
        live.Reconnected(),
        inputs.CallerText(words),
        inputs.KeyPress(dice.choice("0123#*")),
        inputs.Played(dice.uniform(0, 60)),
        inputs.PhraseRendered(words, None),
    ]
    if dice.random() < 0.2:
        events += [inputs.EngineLost("Down."), inputs.Crashed(), inputs.ShuttingDown()]
    return [
        *(lambda event=event: call.happen(event) for event in events),
        lambda: call.model_says(words, complete=final),
        lambda: call.wait(dice.uniform(0, 6)),
        lambda: call.speak(0.2),
    ]


@pytest.mark.parametrize("seed", range(15))
def test_every_call_ends_once_and_no_failure_is_a_dead_end(seed):
    dice = random.Random(seed)
    call = ScriptedCall(is_phone=seed % 3 > 0, transfer_to=RECEPTION if seed % 2 else None)
    for _ in range(40):
        dice.choice(steps(call, dice))()
    end = call.wait_for_the_end(300)
    call.finish()

    assert call.all(do.End) == [end]
    assert not end.has_failed or end.transfer_to or call.items.keys() & {"voicemail", "call_back"}
    assert max(call.when(do.Play)) <= call.when(do.End)[0]

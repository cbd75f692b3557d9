from collections import deque

import pytest

from decroche_app.evaluation.adk.call import Trace
from decroche_app.evaluation.scenario import Line

HANG_UP, YES = Line(hang_up=True), Line(say="Oui.", accepts=True)


@pytest.mark.parametrize(("waiting", "played"), [(HANG_UP, HANG_UP), (YES, None)])
def test_a_silent_hang_up_was_played_and_a_line_that_was_cut_off_was_not(waiting, played):
    trace = Trace(deque([Line(say="Bonjour."), waiting]))
    trace.begin_turn("Bonjour.", at=0)
    assert trace.exchanges()[-1].line == played


@pytest.mark.parametrize(
    ("words", "accepts"),
    [("Non, surtout pas.", False), ("No.", False), ("No problem.", True), ("Notez-le.", True)],
)
def test_a_models_plain_no_is_no_yes(words, accepts):
    trace = Trace(deque())
    trace.begin_turn(words, at=0)
    assert trace.exchanges()[0].line.accepts is accepts

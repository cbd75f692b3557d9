"""Loaded by the `adk eval` process of the tests: the store of one scenario drops its writes."""

from decroche_app.evaluation.sandbox import Sandbox

_set_up = Sandbox.set_up


async def _drop(writes):
    pass


async def _set_up_then_break(sandbox):
    await _set_up(sandbox)
    if sandbox.scenario.name == "drops-writes":
        sandbox.store.commit = _drop


Sandbox.set_up = _set_up_then_break

"""Loaded by the `adk eval` process of the tests: the store of one scenario drops its writes."""

from decroche_app.evaluation.sandbox import World

_set_up = World.set_up


async def _drop(writes):
    pass


async def _set_up_then_break(world):
    await _set_up(world)
    if world.scenario.name == "drops-writes":
        world.store.commit = _drop


World.set_up = _set_up_then_break

"""`decroche simulate`."""

import itertools
from collections.abc import Callable

from decroche_app.cli.output import notify
from decroche_app.cli.publishing import publish
from decroche_app.evaluation.options import RunOptions
from decroche_app.evaluation.results import CallResult
from decroche_app.evaluation.sandbox import check_starting_agendas
from decroche_app.evaluation.simulation.conditions import parse_conditions
from decroche_app.evaluation.simulation.run import Simulation
from decroche_app.runtime.engines import describe_engine, open_engine
from decroche_app.runtime.logs import configure_logging


async def simulate(
    options: RunOptions, conditions: list[str], at_once: int, fast: bool, as_json: bool
) -> bool:
    configure_logging(options.settings)
    series = Simulation(options, parse_conditions(conditions), at_once=at_once, skips_playback=fast)
    await check_starting_agendas(options.scenarios)
    languages = {each.clinic.language for each in options.scenarios}
    notify(f"Engine: {describe_engine(options.settings)}")
    async with open_engine(options.settings, languages, notify) as engine:
        run = await series.run(engine, _progress(len(series.calls)))
    return publish(run, options.folder, as_json)


def _progress(total: int) -> Callable[[CallResult], None]:
    finished = itertools.count(1)

    def show(call: CallResult) -> None:
        notify(f"[{next(finished)}/{total}] {call.scenario} ({call.mode}): {call.verdict.status}")

    return show

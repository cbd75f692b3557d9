"""`decroche eval`."""

from decroche_app.cli.output import notify
from decroche_app.cli.publishing import publish
from decroche_app.evaluation.adk.run import AdkRun, choose_judge
from decroche_app.evaluation.options import RunOptions


async def evaluate(options: RunOptions, judge: str | None, as_json: bool) -> bool:
    series = AdkRun(options, choose_judge(options.settings, judge), notify)
    is_green = publish(await series.run(), options.folder, as_json)
    if series.project.root.exists():
        notify(f"To open the results in ADK Web: {series.project.web_command}")
    return is_green

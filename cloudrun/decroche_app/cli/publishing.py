"""Writes the report of an evaluation, and prints its summary."""

from pathlib import Path

from decroche_app.cli.output import show, show_json
from decroche_app.evaluation.reports.figures import is_green
from decroche_app.evaluation.reports.files import PAGE_FILE, RUN_FILE, save_run, write_whole
from decroche_app.evaluation.reports.page import render_page
from decroche_app.evaluation.reports.summary import describe_run, summarise, summarise_call
from decroche_app.evaluation.results import Run


def publish(run: Run, folder: Path, as_json: bool) -> bool:
    """Write the report, print its summary, and return whether the run is green."""
    save_run(run, folder)
    write_whole(folder / PAGE_FILE, render_page(run, folder))
    if as_json:
        paths = {"report": str(folder / RUN_FILE), "page": str(folder / PAGE_FILE)}
        show_json({**summarise(run), **paths, "results": list(map(summarise_call, run.results))})
    else:
        show(f"{describe_run(run)}\nReport: {folder / PAGE_FILE}")
    return is_green(run)

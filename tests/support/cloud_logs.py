"""The settings of a deployment, and the log as Cloud Run would read it."""

import json
import logging
import sys
from contextlib import contextmanager

from decroche_app.runtime.logs import configure_logging
from decroche_app.runtime.settings import Settings

IN_THE_CLOUD = {"DECROCHE_ENVIRONMENT": "dev", "GOOGLE_CLOUD_PROJECT": "practice"}


def entries_in(text, event=None):
    entries = [json.loads(line) for line in text.splitlines()]
    return [each for each in entries if event in (None, each.get("event"))]


@contextmanager
def logging_restored():
    """For a test that configures logging as a process in the cloud does."""
    root, hook = logging.getLogger(), sys.excepthook
    handlers = root.handlers.copy()
    root.handlers.clear()  # Or configuring would close pytest's own.
    try:
        yield
    finally:
        root.handlers[:], sys.excepthook = handlers, hook
        logging.captureWarnings(False)
        for name in ("decroche", "decroche_app", "google_adk"):
            logging.getLogger(name).setLevel(logging.NOTSET)


@contextmanager
def cloud_log(capsys):
    """Yield a function that returns the entries so far, or those of one event."""
    written = []

    def entries(event=None):
        written.append(capsys.readouterr().err)
        return entries_in("".join(written), event)

    with logging_restored():
        configure_logging(Settings(environment="dev", GOOGLE_CLOUD_PROJECT="practice"))
        yield entries

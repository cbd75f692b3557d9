"""Where the log goes: standard error, as text on a machine and as JSON in the cloud."""

import logging
import sys

from decroche_app.runtime.json_logs import JsonFormatter
from decroche_app.runtime.settings import Settings

_log = logging.getLogger(__name__)


def configure_logging(settings: Settings) -> None:
    if settings.is_in_the_cloud:
        _log_as_json(settings)
    else:
        logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # ADK logs each failure of a session with a traceback. The call logs it once, with its id.
    logging.getLogger("google_adk").setLevel(logging.CRITICAL)


def _log_as_json(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(settings.project))
    # Libraries stay at WARNING: below it, they log what they send and receive.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    for ours in ("decroche", "decroche_offline", "decroche_app"):
        logging.getLogger(ours).setLevel(logging.INFO)
    logging.captureWarnings(True)
    sys.excepthook = lambda _, error, __: _log.critical("The process crashed.", exc_info=error)

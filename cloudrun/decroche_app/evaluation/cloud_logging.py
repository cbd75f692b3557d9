"""Writes the scheduled evaluation's entries to Cloud Logging.

It stands apart because its client is in the `eval` extra, which `decroche simulate` does not need.
"""

import logging
import os
from collections.abc import Sequence

from google.auth.credentials import AnonymousCredentials
from google.cloud.logging_v2 import Client, Resource

from decroche_app.evaluation.job_log import Entry
from decroche_app.runtime.settings import Settings

_LOG_NAME = "decroche-evaluation"


def write_to_cloud_logging(entries: Sequence[Entry], settings: Settings) -> None:
    # Given no resource, the library asks a metadata server where it is.
    resource = _this_job(settings)
    logger = _client(settings).logger(_LOG_NAME, labels=_this_execution(), resource=resource)  # type: ignore[no-untyped-call]
    with logger.batch() as batch:
        for entry in entries:
            severity = logging.getLevelName(entry.level)
            payload = {"message": entry.message, **entry.fields}
            batch.log_struct(payload, severity=severity, resource=resource)


def _client(settings: Settings) -> Client:
    # HTTP everywhere, so that a rehearsal sends what production does. A stand-in gets no token.
    return Client(  # type: ignore[no-untyped-call]
        project=settings.project,
        credentials=AnonymousCredentials() if settings.logging_url else None,  # type: ignore[no-untyped-call]
        client_options={"api_endpoint": settings.logging_url},
        _use_grpc=False,
    )


def _this_job(settings: Settings) -> Resource:
    labels = {
        "project_id": settings.project,
        "job_name": os.environ.get("CLOUD_RUN_JOB", _LOG_NAME),
        "location": settings.location or settings.model_location or "global",
    }
    return Resource("cloud_run_job", labels)


def _this_execution() -> dict[str, str]:
    """With this label, the entries show among the execution's own in the console."""
    execution = os.environ.get("CLOUD_RUN_EXECUTION")
    return {"run.googleapis.com/execution_name": execution} if execution else {}

"""Times `--help`, a start to ready, and a first call: `python -m tests.benchmarks.start_up`."""

import asyncio
import json
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.cold_service import COMMAND, add_clinic, cold_service, environment
from tests.support.emulators import running_firestore
from tests.support.google_stub import google_stub

_HELPS = 5
_CALLS_AT_EACH_START = (1, 2)


def measure():
    with tempfile.TemporaryDirectory() as local, tempfile.TemporaryDirectory() as cloud:
        return {
            "help_seconds": _time_help(Path(local)),
            "sqlite": _time_starts(Path(local)),
            "firestore": _time_starts_in_the_cloud(Path(cloud)),
        }


def _time_help(folder):
    def once():
        began = time.perf_counter()
        subprocess.run(
            [*COMMAND, "--help"], env=environment(folder), check=True, capture_output=True
        )
        return time.perf_counter() - began

    return round(statistics.median(once() for _ in range(_HELPS)), 3)


def _time_starts_in_the_cloud(folder):
    with ExitStack() as stack:
        try:
            firestore = stack.enter_context(running_firestore())
        except pytest.skip.Exception as reason:
            return {"missing": f"The Firestore emulator: {reason}."}
        return _time_starts(
            folder,
            DECROCHE_ENVIRONMENT="dev",
            GOOGLE_CLOUD_PROJECT="benchmark",
            DECROCHE_STORE="firestore",
            FIRESTORE_EMULATOR_HOST=firestore,
            DECROCHE_JOURNAL_BUCKET="calls",
            DECROCHE_RECORDING_BUCKET="calls",
            STORAGE_EMULATOR_HOST=stack.enter_context(google_stub()).url,
        )


def _time_starts(folder, **variables):
    """The quicker start counts: the first may compile bytecode. Its call warms the emulator."""

    async def start(calls):
        async with cold_service(folder, **variables) as service:
            return service.seconds_to_ready, [await service.call() for _ in range(calls)]

    add_clinic(folder, **variables)
    starts = [asyncio.run(start(calls)) for calls in _CALLS_AT_EACH_START]
    first, second = starts[-1][1]
    return {
        "ready_seconds": round(min(seconds for seconds, _ in starts), 2),
        "first_call_ms": first,
        "second_call_ms": second,
    }


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))

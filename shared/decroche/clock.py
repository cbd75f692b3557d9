"""The time, which tests and the evaluation replace."""

import datetime as dt
from collections.abc import Callable
from contextlib import AbstractContextManager

Clock = Callable[[], dt.datetime]
Pause = Callable[[], AbstractContextManager[None]]
"""Stops a simulated call's time for as long as its block lasts."""


def system_clock() -> dt.datetime:
    return dt.datetime.now(dt.UTC)

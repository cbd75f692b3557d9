"""A check, and what came of it."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Literal

from google.genai.errors import APIError

from decroche.agent.call_context import SECONDS_FOR_A_LATE_TRANSCRIPT
from decroche.exceptions import DecrocheError


@dataclass(frozen=True)
class Timeouts:
    """How long the checks wait, in seconds."""

    answer: float = 30
    """For a service to answer."""
    pause: float = 1
    """For messages that come after the end of a turn."""
    tool: float = SECONDS_FOR_A_LATE_TRANSCRIPT
    """How long each tool is held up: as long as the consent guard waits for a transcript."""


@dataclass(frozen=True)
class Finding:
    name: str
    status: Literal["passed", "failed", "not_run"]
    detail: str
    mend: str | None = None


@dataclass(frozen=True)
class Check:
    name: str
    mend: str
    """What to do if it fails."""

    def passed(self, detail: str) -> Finding:
        return Finding(self.name, "passed", detail)

    def failed(self, detail: str) -> Finding:
        return Finding(self.name, "failed", detail, self.mend)

    def not_run(self, reason: str) -> Finding:
        return Finding(self.name, "not_run", reason)

    def judged(self, holds: bool, detail: str) -> Finding:
        return self.passed(detail) if holds else self.failed(detail)

    async def run(self, probe: Awaitable[str], seconds: float) -> Finding:
        """`probe` returns what it saw, or raises."""
        try:
            async with asyncio.timeout(seconds):
                return self.passed(await probe)
        except TimeoutError:
            return self.failed(f"No answer within {seconds:g} s.")
        except Exception as error:  # Whatever a library raises is the finding.
            return self.failed(describe_error(error))


def describe_error(error: BaseException) -> str:
    if not isinstance(error, DecrocheError):
        return f"{type(error).__name__}: {error}"
    # A call keeps Google's own words out of its log. Here they can quote no patient.
    cause = error.__context__
    return f"{error} {cause.message}" if isinstance(cause, APIError) else str(error)

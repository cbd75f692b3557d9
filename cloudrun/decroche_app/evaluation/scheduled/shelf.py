"""Where scheduled runs keep their reports. It only creates, lists and reads objects."""

import asyncio
import datetime as dt
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from decroche.exceptions import ArchiveError, FormatError
from decroche_app.evaluation.reports.files import PAGE_FILE, RUN_FILE
from decroche_app.evaluation.reports.outcomes import has_passed
from decroche_app.evaluation.results import Run
from decroche_app.evaluation.scheduled.plan import Command
from decroche_app.runtime.settings import Settings
from decroche_app.runtime.storage import open_report_archive

_PREFIX = "evaluations/"
_PAUSES_BETWEEN_ATTEMPTS = (1, 4)
_RUNS_TO_LOOK_BACK = 14


class Shelf:
    def __init__(self, settings: Settings) -> None:
        self._archive = open_report_archive(settings)
        self._prefix = f"{_PREFIX}{dt.datetime.now(dt.UTC):%Y%m%dT%H%M%S%f}/"
        root = f"gs://{settings.report_bucket}" if settings.report_bucket else settings.data
        self.address = f"{root}/{self._prefix}"

    async def store(self, command: Command, folder: Path) -> None:
        for file in _files_with_the_page_last(folder):
            name = f"{self._prefix}{command}/{file.relative_to(folder).as_posix()}"
            await self._put(name, file.read_bytes())

    async def last_run(self, command: Command) -> Run | None:
        """Return the latest earlier run of this command that was finished, and was no outage."""
        names = await self._archive.names(_PREFIX, before=self._prefix)
        pages = [name for name in names if name.split("/")[2:] == [command, PAGE_FILE]]
        for page in reversed(pages[-_RUNS_TO_LOOK_BACK:]):
            run = await self._load(page.removesuffix(PAGE_FILE) + RUN_FILE)
            if any(map(has_passed, run.results)):
                return run
        return None

    async def _load(self, name: str) -> Run:
        try:
            return Run.model_validate_json(await self._archive.get(name))
        except ValidationError:
            raise FormatError(f"{name} is damaged, or from another release.") from None

    async def _put(self, name: str, content: bytes) -> None:
        """A run is paid for by now, so one failed request must not lose it."""
        for pause in _PAUSES_BETWEEN_ATTEMPTS:
            with suppress(ArchiveError):
                return await self._archive.put(name, content)
            await asyncio.sleep(pause)
        return await self._archive.put(name, content)


def _files_with_the_page_last(folder: Path) -> list[Path]:
    """The page's presence then tells a later run that this report is whole."""
    files = [each for each in folder.rglob("*") if each.is_file() and each.suffix != ".pyc"]
    return sorted(files, key=lambda file: file == folder / PAGE_FILE)

"""Processes that know only the variables that a test gives them, and cannot leave loopback."""

import asyncio
import itertools
import os
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.support.service import eventually

_SECONDS_TO_START = 90


class Process:
    def __init__(self, command, variables, folder):
        folder.mkdir()
        self._folder = folder
        with (folder / "out").open("w") as out, (folder / "err").open("w") as err:
            self.popen = subprocess.Popen(
                command, env=variables | {"HOME": str(folder)}, cwd=folder, stdout=out, stderr=err
            )

    @property
    def out(self):
        return (self._folder / "out").read_text()

    @property
    def err(self):
        return (self._folder / "err").read_text()

    async def status(self):
        return await asyncio.to_thread(self.popen.wait)

    async def listening_on(self, port):
        def is_listening():
            assert self.popen.poll() is None, self.err
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        await eventually(is_listening, _SECONDS_TO_START)

    def stop(self):
        """Gently first, so that it takes its children with it."""
        self.popen.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.popen.wait(10)
        self.popen.kill()
        self.popen.wait()


class Processes:
    def __init__(self, folder):
        self.strays = folder / "strays"
        self.strays.touch()
        self._folders = (folder / f"process-{number}" for number in itertools.count())
        self._started = []

    def start(self, command, variables):
        guard = {
            "PATH": os.defpath,
            "NO_GCE_CHECK": "true",
            "PYTHONPATH": str(Path(__file__).with_name("loopback_only")),
            "REHEARSAL_STRAYS": str(self.strays),
        }
        self._started.append(Process(command, guard | variables, next(self._folders)))
        return self._started[-1]

    def stop(self):
        for process in self._started:
            process.stop()

"""A fixture that runs the `decroche` command."""

import json
import sys
from dataclasses import dataclass

import pytest

from decroche_app.cli.main import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def decroche(monkeypatch, capsys, tmp_path):
    """Run the command in this process. A traceback would fail the test."""
    monkeypatch.setenv("DECROCHE_DATA", str(tmp_path / "data"))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["decroche", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return Outcome(ending.value.code, *capsys.readouterr())

    return run

"""Days as crowd workers wrote them, in Google's Schema-Guided Dialogue data set."""

import json
from datetime import date
from pathlib import Path

import pytest

from decroche.language import parse_day

# Its licence keeps the data set out of the project, so it is looked for beside it.
DAYS = Path(__file__).parents[3] / "shared/data/dialogues/days.jsonl"


@pytest.mark.skipif(not DAYS.exists(), reason="the public dialogues are not beside the project")
def test_at_most_one_day_in_two_hundred_is_wrong():
    rows = [json.loads(line) for line in DAYS.read_text().splitlines()]
    wrong = [
        row["text"]
        for row in rows
        if str(parse_day(row["text"], lang="en", today=date.fromisoformat(row["today"])))
        != row["day"]
    ]
    assert len(wrong) <= len(rows) / 200, wrong

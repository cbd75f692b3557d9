"""The labelled phrases in `phrases/`, and what the parsers make of them.

`python -m tests.language.phrase_book` prints the score and the slowest answer for each file.
"""

import json
import time
from collections import Counter
from datetime import date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from decroche.language import detect_danger, is_consent, parse_day, parse_phone

OFFER = {
    "start": datetime(2026, 10, 19, 8, 30, tzinfo=ZoneInfo("Europe/Paris")),
    "practitioner": "Mme Durand",
}

_FOLDER = Path(__file__).parent / "phrases"


def rows(kind):
    return [row for path in _files(kind) for row in _rows(path)]


def misread(kind):
    return [row for row in rows(kind) if not is_read_right(kind, row)]


def is_read_right(kind, row):
    return _IS_RIGHT[kind](row)


def _files(kind):
    files = sorted(_FOLDER.glob(f"{kind}/*.jsonl"))
    assert files, f"no phrases of kind {kind}"
    return files


def _rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _consent_is_right(row):
    action, patient = row.get("action", "book"), row.get("patient", "")
    agrees = is_consent(row["text"], lang=row["lang"], action=action, patient=patient, **OFFER)
    return agrees == (row["label"] == "yes")


def _danger_is_right(row):
    return (detect_danger(row["text"], lang=row["lang"]) or "routine") == row["label"]


def _day_is_right(row):
    day = parse_day(row["text"], lang=row["lang"], today=date.fromisoformat(row["today"]))
    return (day and day.isoformat()) == row["first_day"]


def _phone_is_right(row):
    return parse_phone(row["text"], lang=row["lang"], region=row["region"]) == row["e164"]


_IS_RIGHT = {
    "consent": _consent_is_right,
    "danger": _danger_is_right,
    "dates": _day_is_right,
    "phones": _phone_is_right,
}


def _score(kind, path):
    right, total, slowest = Counter(), Counter(), 0
    for row in _rows(path):
        label, began = row.get("label", "right"), time.process_time()
        right[label] += is_read_right(kind, row)
        total[label] += 1
        slowest = max(slowest, time.process_time() - began)
    scores = ", ".join(f"{label} {right[label]}/{total[label]}" for label in sorted(total))
    return f"{path.relative_to(_FOLDER)}: {scores}; slowest {slowest * 1000:.1f} ms"


if __name__ == "__main__":
    for kind in _IS_RIGHT:
        for path in _files(kind):
            print(_score(kind, path))

import datetime as dt
import json

import pytest

from decroche.imports.remarks import RefusedFileError
from tests.imports.files import SAMPLES, faults, read, spans
from tests.support.clinics import PARIS
from tests.support.prerequisites import reference_data

PRACTICE = (SAMPLES / "practice.ics").read_text("utf-8")
AN_HOUR = "DTSTART:20261020T080000Z\nDTEND:20261020T090000Z"


def calendar(*events, head=""):
    body = "".join(f"BEGIN:VEVENT\n{each}\nEND:VEVENT\n" for each in events)
    return f"BEGIN:VCALENDAR\n{head}{body}END:VCALENDAR\n"


@pytest.mark.parametrize("text", [PRACTICE, PRACTICE.replace("\n", " \r\n")])
def test_occurrences_worked_out_without_the_library(text):
    """Paris changes its clocks on 25 October, and New York a week later."""
    reading = read(text, first_day=dt.date(2026, 10, 1))

    assert (reading.kind, reading.calendar, reading.errors) == ("busy", "Hôpital", [])
    assert spans(reading.busy) == [
        ("2026-10-12T09:00:00+02:00", "2026-10-12T10:00:00+02:00"),
        ("2026-10-19T09:00:00+02:00", "2026-10-19T10:00:00+02:00"),
        ("2026-10-25T00:00:00+02:00", "2026-10-26T00:00:00+01:00"),
        ("2026-10-26T09:00:00+01:00", "2026-10-26T10:00:00+01:00"),
        ("2026-10-27T12:00:00+01:00", "2026-10-27T12:45:00+01:00"),
        ("2026-10-28T14:00:00+01:00", "2026-10-28T15:00:00+01:00"),
        ("2026-11-10T15:00:00+01:00", "2026-11-10T15:30:00+01:00"),
    ]


def test_both_days_are_included_and_the_first_is_today_unless_given():
    two_days = read(PRACTICE, first_day=dt.date(2026, 10, 26), last_day=dt.date(2026, 10, 27))

    assert [each.span.start.day for each in two_days.busy] == [26, 27]
    assert read(PRACTICE).busy[0].span.start.day == 19


def test_a_floating_time_is_the_clinics_whatever_the_calendars_zone():
    text = calendar("DTSTART:20261020T080000\nDURATION:PT1H", head="X-WR-TIMEZONE:Asia/Tokyo\n")

    assert spans(read(text).busy) == [("2026-10-20T08:00:00+02:00", "2026-10-20T09:00:00+02:00")]


def test_a_zone_defined_in_one_file_is_not_applied_to_the_next():
    def start(offset):
        zone = (
            "BEGIN:VTIMEZONE\nTZID:Custom\nBEGIN:STANDARD\nDTSTART:19700101T000000\n"
            f"TZOFFSETFROM:{offset}\nTZOFFSETTO:{offset}\nEND:STANDARD\nEND:VTIMEZONE\n"
        )
        text = calendar("DTSTART;TZID=Custom:20261020T120000\nDURATION:PT1H", head=zone)
        return read(text).busy[0].span.start.hour

    assert (start("+0400"), start("-0100")) == (10, 15)


def test_events_that_share_a_uid_are_all_kept():
    events = (f"UID:a\n{AN_HOUR}".replace("1020", day) for day in ("1020", "1021", "1022"))

    assert len(read(calendar(*events)).busy) == 3


@pytest.mark.parametrize(
    ("event", "code"),
    [
        ("DTSTART;TZID=Nowhere:20261020T080000\nDURATION:PT1H", "unknown_zone"),
        ("DTSTART:20261340T080000Z", "bad_event"),
        ("SUMMARY:No start", "bad_event"),
        (f"{AN_HOUR}\nRRULE:FREQ=SOMETIMES", "bad_event"),
        (f"{AN_HOUR}\nRRULE:FREQ=DAILY\nEXDATE:soon", "bad_event"),
        ("DTSTART:20261020T080000Z\nDTEND:20261020T070000Z", "ends_first"),
    ],
)
def test_a_broken_event_is_named_by_its_line_and_costs_no_other(event, code):
    reading = read(calendar(AN_HOUR, event))

    assert (faults(reading), len(reading.busy)) == ([(6, code)], 1)


EVERY_MINUTE = f"BYHOUR={','.join(map(str, range(24)))};BYMINUTE={','.join(map(str, range(60)))}"


@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=SECONDLY",
        f"FREQ=DAILY;{EVERY_MINUTE}",
        "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30",
        "FREQ=DAILY;INTERVAL=0",
    ],
)
def test_a_runaway_recurrence_is_refused_before_it_is_expanded(rule):
    with pytest.raises(RefusedFileError, match="recurrence at line"):
        read(calendar(f"{AN_HOUR}\nRRULE:{rule}"))


def test_a_calendar_that_is_cut_short_is_refused():
    with pytest.raises(RefusedFileError, match="cut short"):
        read(PRACTICE[:600])


def test_real_exports_give_their_expected_occurrences():
    def instant(text):
        moment = dt.datetime.fromisoformat(text)
        return (moment if moment.tzinfo else moment.replace(tzinfo=PARIS)).timestamp()

    folder = reference_data("calendars")
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    assert set(expected) == {each.name for each in folder.glob("*.ics")}
    for name, listed in expected.items():
        first, last = dt.date(listed["year"], 1, 1), dt.date(listed["year"], 12, 31)
        reading = read((folder / name).read_bytes(), first_day=first, last_day=last)

        busy = [each[:2] for each in listed["occurrences"] if each[2] == "OPAQUE"]
        found = sorted(tuple(map(instant, each)) for each in spans(reading.busy))
        assert (found, reading.errors) == (sorted(tuple(map(instant, e)) for e in busy), []), name

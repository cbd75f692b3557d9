"""What `decroche import` prints."""

import datetime as dt
from collections.abc import Iterator
from typing import Any

from decroche.imports.remarks import Outcome, Place, Remark, grouped
from decroche.imports.rows import AppointmentRow, BusyRow, PatientRow, Reading

_RECORDS_SHOWN, _REMARKS_SHOWN, _ROWS_SHOWN = 10, 50, 5
_OPTIONS = {
    "--column FIELD=COLUMN": ("no_header", "no_name_column", "no_date_column"),
    "--column cancelled=COLUMN, with - for none": ("noted_cancellation",),
    "--column phone=COLUMN": ("no_numbers",),
    "--column patient_id=-": ("id_taken",),
    "--date-order": ("swapped_date", "other_order", "american_times", "day_first", "month_first"),
    "--name-order": ("name_order", "first_last"),
    "--agenda NAME=ID": ("unknown_practitioner", "unknown_usual"),
    "--visit NAME=ID": ("unknown_visit",),
    "--visit '*=ID'": ("no_visit",),
    "--status NAME=STATUS": ("unknown_status",),
    "--practitioner ID": ("no_practitioner", "no_owner"),
    "--from, --to": ("bad_period", "nothing_in_period", "too_many_events"),
    "--sheet NAME": ("other_sheet",),
    "--kind appointments": ("taken_as_busy",),
    "--calendar NAME": ("replaces", "unnamed"),
    "--column id=-": ("appointment_id_taken",),
    "--include-erased": ("erased",),
}
_SHOWN = ("start", "end", "practitioner", "last_name", "first_name", "birth_date", "phone")
_SHOWN_IF_FILLED = (
    *("second_phone", "birth_name", "external_id", "usual_practitioner", "refuses_texts"),
    *("visit_type", "status", "appointment_id"),
)


def explain(remark: Remark) -> str:
    """With the option that settles it, if one does."""
    option = next((name for name, codes in _OPTIONS.items() if remark.code in codes), None)
    if remark.code == "unsure_columns":
        fields = dict(remark.values)["fields"].split()
        option = " ".join(f"--column {each}=COLUMN" for each in fields) + ", with - for none"
    return remark.say("en") + (f" ({option})" if option else "")


def as_document(reading: Reading, outcome: Outcome, dry_run: bool) -> dict[str, Any]:
    layout = reading.layout
    records = list(_records(reading, outcome))
    return {
        "import_id": outcome.import_id,
        "kind": reading.kind,
        "dry_run": dry_run,
        "records": [each for each in records if each.get("status") != "cancelled"],
        "cancelled": [each for each in records if each.get("status") == "cancelled"],
        "errors": [_error(each) for each in outcome.errors],
        "warnings": [
            {"rows": rows, "code": each.code, "message": _sentence(each, rows)}
            for each, rows in grouped(outcome.warnings)
        ],
        "counts": dict(outcome.counts),
        "columns": {field: layout.heading(field) for field in layout.columns} if layout else {},
        "unused_columns": layout.unused if layout else [],
        "values": reading.values,
        "calendar": outcome.calendar or None,
    }


def as_text(reading: Reading, outcome: Outcome, dry_run: bool) -> str:
    lines = [f"Kind: {reading.kind}", *_mapping(reading, outcome)]
    if dry_run:
        for record in list(_records(reading, outcome))[:_RECORDS_SHOWN]:
            cells = [record[each] or "-" for each in _SHOWN if each in record]
            cells += [f"{each}={record[each]}" for each in _SHOWN_IF_FILLED if record.get(each)]
            lines.append(f"  {record['row']:>4}  {' | '.join(cells)}  [{record['action']}]")
    for title, remarks in (("Warning", outcome.warnings), ("Error", outcome.errors)):
        groups = grouped(remarks)
        lines += [f"{title}: {_sentence(*each)}" for each in groups[:_REMARKS_SHOWN]]
        if len(groups) > _REMARKS_SHOWN:
            lines.append(f"And {len(groups) - _REMARKS_SHOWN} more. --json lists them all.")
    if outcome.import_id:
        lines.append(f"Import: {outcome.import_id} (decroche import --undo {outcome.import_id})")
    counts = [f"{count} {action}" for action, count in outcome.counts.items()]
    counts.append(f"{len({each.place for each in outcome.errors})} failed")
    lines.append(f"{'Dry run, nothing written' if dry_run else 'Done'}: {', '.join(counts)}.")
    return "\n".join(lines)


def _mapping(reading: Reading, outcome: Outcome) -> Iterator[str]:
    if layout := reading.layout:
        read = (f"{e}={layout.label(index)}" for e in layout.columns for index in layout.indexes(e))
        yield f"Columns: {', '.join(read)}"
        if layout.unused:
            yield "Not imported: " + ", ".join(layout.unused)
    for subject, names in reading.values.items():
        pairs = [f"{name}={each or '?'}" for name, each in names.items()]
        yield f"{subject.capitalize()}: {', '.join(pairs[:_REMARKS_SHOWN])}"
    if outcome.calendar:
        yield f"Calendar: {outcome.calendar}"
    if reading.window and not reading.layout:
        last = reading.window.end.date() - dt.timedelta(days=1)
        yield f"Days: {reading.window.start.date()} to {last}"


def _records(reading: Reading, outcome: Outcome) -> Iterator[dict[str, Any]]:
    rows: list[PatientRow | AppointmentRow | BusyRow]
    rows = [*reading.patients, *reading.appointments, *reading.busy]
    for row in rows:
        record = _where(row.place) | {"action": outcome.actions.get(row.place, "failed")}
        if not isinstance(row, BusyRow):
            born = row.person.birth_date
            record |= vars(row.person) | {"birth_date": born.isoformat() if born else None}
        if not isinstance(row, PatientRow):
            record |= {"start": row.span.start.isoformat(), "end": row.span.end.isoformat()}
        if isinstance(row, AppointmentRow):
            record |= {
                "practitioner": row.practitioner.id if row.practitioner else None,
                "visit_type": row.visit_type.id,
                "status": row.status,
                "appointment_id": row.external_id,
            }
        yield record


def _where(place: Place | None) -> dict[str, Any]:
    return {"row": place.row, "sheet": place.sheet or None} if place else {}


def _error(error: Remark) -> dict[str, Any]:
    return _where(error.place) | {
        "column": error.column or None,
        "value": dict(error.values).get("value"),
        "code": error.code,
        "cause": explain(error),
        "message": _sentence(error, [error.place.row] if error.place else []),
    }


def _sentence(remark: Remark, rows: list[int]) -> str:
    if remark.place is None:
        return explain(remark)
    more = f" and {len(rows) - _ROWS_SHOWN} more" if len(rows) > _ROWS_SHOWN else ""
    numbers = ", ".join(map(str, rows[:_ROWS_SHOWN]))
    where = [remark.place.sheet, f"{'rows' if rows[1:] else 'row'} {numbers}{more}", remark.column]
    return f"{', '.join(filter(None, where))}: {explain(remark)}"

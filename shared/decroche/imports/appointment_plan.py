"""Decides what each row of a file does to the appointments on file."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from decroche.agenda.bulk import Edit
from decroche.agenda.changes import amended, new_appointment, position
from decroche.imports.appointment_matching import AppointmentIndex, id_for, slot_of
from decroche.imports.origins import Origins
from decroche.imports.outcome import Action, Outcome
from decroche.imports.remarks import Place, remark
from decroche.imports.rows import AppointmentRow
from decroche.imports.undo_log import UndoLog, digest_of, stable_id
from decroche.records.appointment import Appointment, Evidence


@dataclass(frozen=True)
class Step:
    row: AppointmentRow
    before: Appointment | None
    after: Appointment

    @property
    def action(self) -> Action:
        if self.before is None:
            return "created"
        if digest_of(self.before) == digest_of(self.after):
            return "unchanged"  # It only remembers its row.
        return "cancelled" if self.after.state == "cancelled" else "updated"

    @property
    def edit(self) -> Edit:
        return Edit(self.before, self.after, is_alone=not self.row.is_visit_known)


@dataclass(frozen=True)
class Planner:
    index: AppointmentIndex
    origins: Origins
    log: UndoLog
    evidence: Evidence
    outcome: Outcome
    listed: set[str] = field(default_factory=set)
    """The ids of the stored appointments that a row turned out to be."""

    def steps(
        self,
        rows: Sequence[AppointmentRow],
        patient_ids: Mapping[Place, str],
        known: Mapping[Place, Appointment],
    ) -> Iterator[Step]:
        standing = (each for each in rows if each.status != "cancelled")
        spoken_for = {known[each.place].id for each in standing if each.place in known}
        met: dict[object, AppointmentRow] = {}
        # A move is often exported as two rows. The one that stands goes first.
        for row in sorted(rows, key=lambda each: each.status == "cancelled"):
            before = known.get(row.place)
            patient_id = patient_ids.get(row.place) or known[row.place].patient_id
            others = [e for e in self.index.of_patient(patient_id) if e.id not in spoken_for]
            if row.status == "cancelled":  # Its time may have been booked again, under a new id.
                others = [each for each in others if not self.index.has_another_id(each, row)]
            before = before or _at_that_time(row, others)
            keys = (before.id if before else id_for(row, patient_id), (patient_id, slot_of(row)))
            if twin := next((met[each] for each in keys if each in met), None):
                self._repeated(row, twin)
                continue
            met |= dict.fromkeys(keys, row)
            if before:
                self.listed.add(before.id)
            if (
                step := self._change(row, before, patient_id)
                if before
                else self._new(row, patient_id)
            ):
                yield step

    def warn_of_moves_without_id(self, steps: Sequence[Step]) -> None:
        """Unless both have an id, a row whose time was changed looks like a second appointment."""
        added = defaultdict(list)
        for step in steps:
            if step.before is None:
                added[step.after.patient_id].append(step.row)
        for patient_id, rows in added.items():
            row = min(rows, key=lambda each: bool(each.external_id))
            for each in self.index.of_patient(patient_id):
                known = each.file_row
                has_an_id = known and known.external_id and known.source in self.index.sources
                if (
                    not (has_an_id and row.external_id)
                    and each.id not in self.listed
                    and is_ours(each)
                    and each.is_coming(self.origins.now)
                ):
                    start = f"{each.start.astimezone(row.span.start.tzinfo):%Y-%m-%d %H:%M}"
                    self.outcome.warnings.append(remark("not_listed", row.place, start=start))

    def _new(self, row: AppointmentRow, patient_id: str) -> Step | None:
        if row.status == "cancelled":
            self.outcome.note(row.place, "ignored")
            return None
        own_id = id_for(row, patient_id)
        while own_id in self.index.by_id:
            own_id = stable_id(own_id)  # Its first owner has since been mended.
        fields = _fields(row) | {"file_row": self.origins.of_appointment(row)}
        made = new_appointment(own_id, patient_id, fields, self.evidence, self.origins.now)
        return Step(
            row, None, made.model_copy(update={"created_by_import": self.log.creation(made)})
        )

    def _change(self, row: AppointmentRow, before: Appointment, patient_id: str) -> Step | None:
        after = amended(before, _changes(before, row, patient_id), self.evidence, self.origins.now)
        is_handed_over = after.patient_id != before.patient_id
        if not is_ours(before):
            if is_handed_over or position(after) != position(before):
                self.outcome.warnings.append(remark("changed_here", row.place))
            after = before
        elif is_handed_over:
            self.outcome.warnings.append(remark("other_patient", row.place))
        file_row = self.origins.of_appointment(row, before.file_row)
        after = after.model_copy(update={"file_row": file_row})
        if after != before:
            return Step(row, before, after)
        self.outcome.note(row.place, "unchanged")
        return None

    def _repeated(self, row: AppointmentRow, twin: AppointmentRow) -> None:
        if row.status == "cancelled":
            self.outcome.note(row.place, "ignored")
        elif slot_of(row) == slot_of(twin):
            self.outcome.note(row.place, "unchanged")
        else:
            self.outcome.errors.append(remark("listed_twice", row.place, row=twin.place.row))


def is_ours(appointment: Appointment) -> bool:
    """What a caller or staff decided here is never undone by a file."""
    authors = [appointment.evidence, *(each.evidence for each in appointment.history)]
    return all(each.given_by == "import" for each in authors)


def _changes(before: Appointment, row: AppointmentRow, patient_id: str) -> dict[str, Any]:
    if row.status == "cancelled":
        return {"state": "cancelled"}
    fields = _fields(row) | {"patient_id": patient_id}
    fields["attendance"] = before.attendance or fields["attendance"]
    if not row.is_visit_known:
        del fields["visit_type"]
    return fields


def _fields(row: AppointmentRow) -> dict[str, Any]:
    return {
        "practitioner": slot_of(row)[1],
        "visit_type": row.visit_type.id,
        "start": row.span.start.astimezone(dt.UTC),
        "end": row.span.end.astimezone(dt.UTC),
        "state": "booked",
        "attendance": row.status if row.status in ("arrived", "absent") else None,
    }


def _at_that_time(row: AppointmentRow, stored: Sequence[Appointment]) -> Appointment | None:
    """The one that is there, else one that was cancelled there or moved away by someone here."""
    start = row.span.start.astimezone(dt.UTC)
    there = [each for each in stored if each.start == start]
    gone = [
        each
        for each in stored
        if not is_ours(each) and any(change.previous_start == start for change in each.history)
    ]
    return min(there + gone, key=lambda each: each.state != "booked", default=None)

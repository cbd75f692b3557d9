"""A scenario's clinic: a demo or a file, with the scenario's own changes."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from decroche.exceptions import BadInputError
from decroche.records.clinic import Clinic
from decroche_app.evaluation.scenario import ScenarioFile
from decroche_app.runtime.yaml_files import read_yaml


def clinic_of(file: ScenarioFile, path: Path, demos: dict[str, Clinic]) -> Clinic:
    clinic = _named(file.clinic, path, demos)
    if not file.clinic_changes:
        return clinic
    try:
        return Clinic.model_validate(_changed(clinic.model_dump(mode="json"), file.clinic_changes))
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, ("clinic_changes", *first["loc"])))
        problem = first["msg"].removeprefix("Value error, ")
        raise BadInputError(f"{path}: {field}: {problem}.") from None


def _named(id_or_file: str, path: Path, demos: dict[str, Clinic]) -> Clinic:
    if demo := demos.get(id_or_file):
        return demo
    if not (path.parent / id_or_file).is_file():
        raise BadInputError(
            f"{path}: clinic: give {', '.join(demos)}, or the path of a clinic's file "
            f"from this one (found {id_or_file!r})."
        )
    return read_yaml(path.parent / id_or_file, Clinic)


def _changed(value: Any, change: Any) -> Any:
    if not isinstance(change, dict):
        return change
    if isinstance(value, dict):
        return value | {name: _changed(value.get(name), each) for name, each in change.items()}
    if isinstance(value, list) and all(isinstance(each, dict) and "id" in each for each in value):
        by_id = {name: {"id": name} for name in change if name not in _ids(value)}
        return list(_changed({each["id"]: each for each in value} | by_id, change).values())
    return change


def _ids(items: list[dict[str, Any]]) -> list[str]:
    return [each["id"] for each in items]

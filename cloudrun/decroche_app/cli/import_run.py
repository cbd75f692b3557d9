"""Runs `decroche import`, and reports on it."""

from pathlib import Path

from decroche.clinic.changes import save_clinic
from decroche.clock import system_clock
from decroche.exceptions import BadInputError, UnknownClinicError
from decroche.imports.choices import Choices
from decroche.imports.files import MAX_FILE_BYTES
from decroche.imports.reading import read_file
from decroche.imports.remarks import RefusedFileError
from decroche.imports.undo_log import new_import_id
from decroche.imports.writing import erased_to_leave_out, write
from decroche.records.audit import as_operator
from decroche.records.clinic import Clinic, load_clinic
from decroche.storage.documents import Store
from decroche_app.cli.import_report import as_document, as_text, explain
from decroche_app.cli.output import show, show_json
from decroche_app.demo.seeding import demo_clinics
from decroche_app.runtime.settings import Settings, load_settings
from decroche_app.runtime.storage import open_archives, open_store


async def run_import(
    file: Path, clinic_id: str, choices: Choices, dry_run: bool, data: Path | None, as_json: bool
) -> bool:
    """Return whether every row went in."""
    settings, content = load_settings(data, "import"), _content(file)
    async with open_store(settings) as store:
        clinic, is_stored = await _clinic(store, clinic_id, settings)
        try:
            reading = read_file(content, clinic, choices, clinic.local(system_clock()).date())
            if not (is_stored or dry_run):
                await save_clinic(store, clinic)
            journals, import_id = open_archives(settings).journals, new_import_id()
            audited = as_operator(store, clinic.id, "imports")
            audited.name_change(f"imports.{reading.kind}", import_id)
            outcome = await write(
                audited,
                clinic,
                reading,
                by="command line",
                erased=await erased_to_leave_out(store, journals, clinic.id, choices),
                import_id=import_id,
                dry_run=dry_run,
            )
        except RefusedFileError as error:
            raise BadInputError(f"{file}: {explain(error.remark)}") from None
    if as_json:
        show_json(as_document(reading, outcome, dry_run))
    else:
        show(as_text(reading, outcome, dry_run))
    return not outcome.errors


def _content(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadInputError(f"{file}: it cannot be read: {error.strerror}.") from None


async def _clinic(store: Store, clinic_id: str, settings: Settings) -> tuple[Clinic, bool]:
    """On this machine, the demo's clinics can be tried before the demo has ever run."""
    try:
        return await load_clinic(store, clinic_id), True
    except UnknownClinicError:
        if settings.is_in_the_cloud or clinic_id not in (made_up := demo_clinics()):
            raise
        return made_up[clinic_id], False

import datetime as dt

from decroche.clinic.changes import save_clinic
from decroche.messaging.inbox import Inbox
from decroche.records.audit import AuditedStore
from decroche.records.base import save
from decroche.records.collections import IMPORT_CHANGES, IMPORTS, OF_A_CLINIC, everything_in
from decroche.records.imports import CalendarChange, Import, ImportChange
from decroche.storage.documents import Write
from decroche.storage.folder import FolderArchive
from decroche.storage.objects import Archives
from decroche_app.operations.tick import tick
from tests.console.app import MANAGER, STAFF, open_console
from tests.console.pages import text_of
from tests.console.records import item
from tests.console.settings_forms import save as save_form
from tests.support.clinics import FRENCH, NOW, clinic_with

QUESTION = "Combien de temps garder le journal d’audit"


def ago(days):
    return NOW - dt.timedelta(days=days)


async def add_trail(store, *ages):
    for days in ages:
        audited = AuditedStore(store, "demo", MANAGER, lambda days=days: ago(days), action="")
        await audited.record("calls.play", str(days))


async def tick_in(store, folder):
    tally = await tick(store, Archives(FolderArchive(folder), FolderArchive(folder)), NOW)
    assert tally.failures == []
    return tally.counts


async def kept(store, collection, field="id"):
    return {each.fields[field] for each in await store.query(everything_in("demo", collection))}


async def as_an_earlier_release_stored_it(store):
    (document,) = await store.get(["clinics/demo"])
    new = ("inbox_retention_days", "audit_retention_days")
    fields = {name: each for name, each in document.fields.items() if name not in new}
    await store.commit([Write(document.path, fields | {"format": 2}, document)])


async def test_a_new_clinic_keeps_its_trail_for_a_year(store, tmp_path):
    await save_clinic(store, FRENCH)
    await add_trail(store, 364, 366)

    assert (await tick_in(store, tmp_path))["audit_entries_purged"] == 1
    assert await kept(store, "audit", "subject") == {"364"}


async def test_an_items_days_count_from_its_closing(store, tmp_path):
    await save_clinic(store, clinic_with(inbox_retention_days=10))
    inbox = Inbox(store, "demo")
    for name, closed in (("open", None), ("just-closed", 9), ("long-closed", 11)):
        await inbox.put(item(name, created_at=ago(400)))
        if closed:
            await inbox.mark(name, "done", now=ago(closed))

    await tick_in(store, tmp_path)

    assert await kept(store, "inbox") == {"open", "just-closed"}


async def test_an_upgraded_clinic_loses_nothing_until_its_manager_has_chosen(tmp_path):
    async with (
        open_console(tmp_path) as console,
        console.client() as manager,
        console.client(STAFF) as staff,
    ):
        store = console.store
        assert QUESTION not in text_of(await manager.get("/agenda"))
        await as_an_earlier_release_stored_it(store)
        await add_trail(store, 700, 4000)
        await save_form(manager, "privacy", journal_retention_days="120")
        asked = await save_form(manager, "privacy", audit_retention_days="730")
        await tick_in(store, tmp_path)
        assert await kept(store, "audit", "subject") >= {"700", "4000"}
        assert QUESTION in text_of(await manager.get("/agenda"))
        assert QUESTION not in text_of(await staff.get("/agenda"))

        warning = "Les lignes du journal d’audit de plus de 730 jours seront effacées pour de bon"
        await asked.send(manager, confirmed=f"{warning} d’ici quelques minutes.")
        await tick_in(store, tmp_path)

        assert await kept(store, "audit", "subject") & {"700", "4000"} == {"700"}
        assert QUESTION not in text_of(await manager.get("/agenda"))


def test_no_file_starts_or_shortens_a_purge_by_accident(decroche, tmp_path):
    def apply(*options, **settings):
        file = tmp_path / "clinic.yaml"
        file.write_text(clinic_with(**settings).model_dump_json(exclude_defaults=True))
        return decroche("clinic", "apply", file, "--json", *options)

    apply(audit_retention_days=None, inbox_retention_days=200)
    assert "inbox_retention_days would fall from 200 to 90" in apply().err
    unsaid = apply("--shorten-retention")
    assert unsaid.json["clinic"]["audit_retention_days"] is None
    assert "kept for ever" in unsaid.err
    assert "from no limit to 400" in apply(audit_retention_days=400).err
    assert apply("--shorten-retention", audit_retention_days=400).status == 0
    assert apply().json["clinic"]["audit_retention_days"] == 400


async def test_what_an_import_wrote_over_expires_with_it(sqlite_store, tmp_path):
    await save_clinic(sqlite_store, FRENCH)
    for name, end in (("old", ago(1)), ("new", ago(-1))):
        done = Import(id=name, number=1, kind="busy", by="", at=ago(90), expires_at=end)
        change = ImportChange(id=f"{name}_1", expires_at=end, change=CalendarChange(before=()))
        paths = IMPORTS.path("demo", name), IMPORT_CHANGES.path("demo", change.id)
        await sqlite_store.commit([*map(save, paths, (done, change))])

    await tick_in(sqlite_store, tmp_path)

    left = [await kept(sqlite_store, each) for each in ("imports", "import_changes")]
    assert left == [{"new"}, {"new_1"}]


def test_each_declared_retention_is_a_setting():
    rules = (each.retention for each in OF_A_CLINIC if not isinstance(each.retention, str))
    assert all(getattr(FRENCH, each.setting) > 0 for each in rules)

import pytest

from decroche.storage.documents import Write


@pytest.mark.parametrize("path", ["clinics/demo/notes/1", "notes/1", "clinics/demo/days/1/notes/1"])
async def test_any_test_fails_on_a_write_to_another(sqlite_store, undeclared_writes, path):
    await sqlite_store.commit([Write(path, {}, None), Write("clinics/demo/days/1", {}, None)])

    assert undeclared_writes == [path]
    undeclared_writes.clear()

import pytest

from tests.soak.sabotage import SABOTAGES


@pytest.mark.parametrize("sabotage", SABOTAGES)
def test_what_it_breaks_still_exists(sabotage):
    """After a rename, it would break nothing, and only a whole soak would show that."""
    assert [name for owner, name, _ in SABOTAGES[sabotage] if not hasattr(owner, name)] == []

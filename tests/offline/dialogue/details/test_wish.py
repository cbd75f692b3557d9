import pytest

from tests.offline.dialogue.calls import call_at


@pytest.mark.parametrize(
    ("lang", "turns", "offer"),
    [
        ("en", ["My knee, any day but Friday."], "OFFER Monday 19"),
        ("fr", ["Le genou, ni le vendredi ni le lundi."], "OFFER mardi 20"),
        ("fr", ["Le genou mercredi, jamais le jeudi.", "Un autre jour."], "OFFER vendredi 23"),
        ("fr", ["Le genou, pas le vendredi.", "Finalement vendredi."], "OFFER vendredi 23"),
    ],
)
def test_a_refused_day_is_not_offered_until_it_is_asked_for(lang, turns, offer):
    assert call_at("opening", lang).says(*turns).startswith(offer)

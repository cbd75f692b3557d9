import re

import pytest

from decroche.clinic.settings_warnings import likely_mistakes
from decroche.records.clinic import Clinic
from tests.support.clinics import ENGLISH, FRENCH

DEMO = FRENCH.model_dump(mode="json")
DURAND, MOREL = DEMO["practitioners"]


def lasting(minutes, **changes):
    """Only Mme Durand gives the assessment, and her longest period is five hours."""
    *others, assessment = DEMO["visit_types"]
    return {"visit_types": [*others, assessment | {"minutes": minutes}], **changes}


@pytest.mark.parametrize(
    "changes",
    [
        ENGLISH.model_dump(mode="json"),
        {"voice": "puck"},
        {"voice": "piper:en_US-john-medium"},
        lasting(300),
        lasting(301, mode="requests"),
        lasting(301, practitioners=[DURAND | {"hours": {}}, MOREL]),
    ],
)
def test_what_is_no_mistake(changes):
    assert likely_mistakes(Clinic(**DEMO | changes)) == []


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"voice": "Aode"}, "Did you mean 'Aoede'"),
        ({"voice": "femme"}, "not among the Gemini voices"),
        (lasting(301), r"visit_types\[3\].minutes: 'assessment' .* is 300 minutes"),
    ],
)
def test_a_mistake_is_named(changes, message):
    (slip,) = likely_mistakes(Clinic(**DEMO | changes))
    assert re.search(message, slip)

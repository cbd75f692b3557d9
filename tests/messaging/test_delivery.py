import pytest

from decroche.messaging.delivery import with_reason_in_words


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("Text not delivered (twilio_30004): A", "Text not delivered (the network blocked it): A"),
        ("SMS non remis (expired) : RDV", "SMS non remis (it could not be sent in time) : RDV"),
        ("SMS non remis (odd) : RDV", "SMS non remis (the network could not deliver it) : RDV"),
        ("Text not delivered (too late): (expired)", "Text not delivered (too late): (expired)"),
    ],
)
def test_an_earlier_releases_bare_reason_is_shown_in_words(stored, shown):
    assert with_reason_in_words("en", stored) == shown

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from decroche.language.wording import (
    say_birth_date,
    say_choices,
    say_day,
    say_phone,
    say_slot,
    say_time,
)


@pytest.mark.parametrize(
    ("say", "values", "french", "english"),
    [
        (say_day, [date(2026, 11, 1)], "dimanche 1er novembre", "Sunday 1 November"),
        (say_birth_date, [date(1985, 8, 1)], "1er août 1985", "1 August 1985"),
        (say_time, [time(9)], "9 heures", "9 am"),
        (say_time, [time(12)], "midi", "12 pm"),
        (say_time, [time(14, 5)], "14 h 05", "2:05 pm"),
        (say_time, [time(6, 30)], "6 h 30 du matin", "6:30 am"),
        (say_choices, [["a"]], "a", "a"),
        (say_choices, [["a", "b", "c"]], "a, b ou c", "a, b or c"),
        (
            say_slot,
            [datetime(2026, 10, 19, 8, 30, tzinfo=ZoneInfo("Europe/Paris")), "Dr Roy"],
            "lundi 19 octobre à 8 h 30 avec Dr Roy",
            "Monday 19 October at 8:30 am with Dr Roy",
        ),
    ],
)
def test_wording(say, values, french, english):
    assert (say(*values, "fr"), say(*values, "en")) == (french, english)


@pytest.mark.parametrize(
    ("region", "said"), [("FR", "06 39 98 12 34"), ("GB", "+33 6 39 98 12 34")]
)
def test_a_number_is_said_as_it_is_dialled(region, said):
    assert say_phone("+33639981234", "fr", region) == said

from datetime import datetime

import pytest

from pharaohs_tomb.common import days


@pytest.mark.parametrize(
    ("moment", "is_open"),
    [
        ("2027-02-28T23:59:59+14:00", False),
        ("2027-03-01T00:00:00+14:00", True),
        ("2027-03-01T23:59:59-12:00", True),
        ("2027-03-02T00:00:00-12:00", False),
    ],
)
def test_a_day_is_open_from_the_first_time_zone_to_the_last(moment, is_open):
    assert days.is_open("2027-03-01", datetime.fromisoformat(moment).timestamp()) == is_open

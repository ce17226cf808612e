"""The lobby warns when a pinned twilight overrules the length of a day."""

import pytest

from moonmoot.rules import RULE_SETS

HOUR = 3600


@pytest.mark.parametrize(
    ("day", "night", "twilight", "warnings"),
    [
        (900, 12 * HOUR, "22:00", [("twilight-moves-day", "12", "0")]),
        (900, 180, "22:00", [("twilight-moves-day", "23", "57")]),
        (48 * HOUR, 8 * HOUR, "06:30", [("twilight-moves-day", "40", "0")]),
        (HOUR, 23 * HOUR, "22:00", [("twilight-moves-first-day",)]),
        (36 * HOUR, 12 * HOUR, "22:00", []),
        (16 * HOUR, 8 * HOUR, "00:00", []),
        (900, 180, None, []),
        (900, 180, "teatime", []),
    ],
)
def test_the_plan_says_how_long_a_day_will_last(day, night, twilight, warnings):
    rules = RULE_SETS["manor"]
    options = {"day_seconds": day, "night_seconds": night, "twilight": twilight, "zone": "Asia/Tokyo"}
    assert list(rules.plan(rules.read_options(options), 12).warnings) == warnings

"""How long a day lasts when its end is pinned to a time of day."""

import re
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from moonmoot.rules.manor.options import ManorOptions


def time_of_day(typed: str) -> time | None:
    match = re.fullmatch(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])(?::00)?", typed.strip())
    return time(int(match[1]), int(match[2])) if match else None


def day_length(options: ManorOptions, now: int) -> float:
    """In seconds: up to the twilight nearest to a full day's end that leaves at least half a day."""
    length, twilight = options.day_seconds, time_of_day(options.twilight or "")
    if twilight is None:
        return length
    zone, start = ZoneInfo(options.zone), now / 1000
    date = datetime.fromtimestamp(start + length, zone).date()
    ends = (datetime.combine(date + timedelta(days), twilight, zone).timestamp() for days in (-1, 0, 1, 2))
    return min((end - start for end in ends if end - start >= length / 2), key=lambda it: abs(it - length))

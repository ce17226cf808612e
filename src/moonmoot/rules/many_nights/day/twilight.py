"""The options of an open vote, and the length of a day that ends at a fixed time of day."""

import re
from datetime import datetime, time, timedelta
from functools import cache
from typing import Annotated, Literal, TypeAlias
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Meta, Struct
from msgspec.structs import replace

from moonmoot.engine.facts import Fact
from moonmoot.rules.many_nights import facts
from moonmoot.rules.many_nights.timing import HOUR, PostSeconds
from moonmoot.rules.setup import Name

zones = cache(available_timezones)
ShortestDay: TypeAlias = Annotated[int, Meta(ge=0, le=14 * 24 * HOUR)]


class OpenVoteOptions(Struct, frozen=True):
    day_seconds: PostSeconds = 36 * HOUR
    shortest_day: ShortestDay | None = None
    """The seconds that must pass before a majority ends the day. By default, a third of the day."""
    twilight: Name | None = None
    """A time of day in `zone`, such as `20:00`, at which every day ends."""
    zone: Annotated[Name, Meta(extra={"one-of": zones})] = "UTC"
    majority_ends_day: bool = True
    tie: Literal["random", "none"] = "random"
    typed_votes: Literal["any", "marked", "none"] = "any"
    """Which votes in posts are cast: any, those in bold or a tag, or none. The room reads it."""


def time_of_day(typed: str) -> time | None:
    match = re.fullmatch(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])(?::00)?", typed.strip())
    return time(int(match[1]), int(match[2])) if match else None


def day_length(options: OpenVoteOptions, now: int) -> float:
    """The seconds up to the twilight that is nearest to a full day away, and at least half a day away."""
    length, twilight = options.day_seconds, time_of_day(options.twilight or "")
    if twilight is None:
        return length
    zone, start = ZoneInfo(options.zone), now / 1000
    date = datetime.fromtimestamp(start + length, zone).date()
    ends = (datetime.combine(date + timedelta(days), twilight, zone).timestamp() for days in (-1, 0, 1, 2))
    return min((end - start for end in ends if end - start >= length / 2), key=lambda it: abs(it - length))


def twilight_warnings(options: OpenVoteOptions, night_seconds: int) -> tuple[Fact, ...]:
    """Says when a pinned twilight makes days last far from the length that is set."""
    twilight, wanted = time_of_day(options.twilight or ""), options.day_seconds
    if twilight is None:
        return ()
    dawn = twilight.hour * HOUR + twilight.minute * 60 + night_seconds
    usual = day_length(replace(options, zone="UTC"), dawn * 1000)
    if abs(usual - wanted) > wanted / 10:
        return (facts.TWILIGHT_MOVES_DAY(*divmod(round(usual / 60), 60)),)
    return (facts.TWILIGHT_MOVES_FIRST_DAY(),) if wanted < 12 * HOUR else ()

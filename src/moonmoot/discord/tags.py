"""Discord's tags for people, roles, channels, emoji and times, turned into the words that it shows."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

import discord

from moonmoot.discord.render.text import phrase

_TAG = re.compile(
    r"```.*?```|`[^`]+`"  # Discord leaves a tag in code as it is.
    r"|<(?P<sign>@[!&]?|#)(?P<id>\d{1,20})>"
    r"|<a?(?P<emoji>:\w{1,32}:)\d{1,20}>"
    r"|<t:(?P<time>-?\d{1,10})(?::[a-zA-Z])?>"
    r"|<(?P<command>/[-\w ]{1,98}):\d{1,20}>"
    r"|<id:(?P<page>[-a-z]{1,20})(?::\d{1,20})?>",
    re.DOTALL,
)


def without_tags(text: str, people: Mapping[int, str], guild: discord.Guild | None) -> str:
    def named(sign: str, number: int) -> str | None:
        if sign in ("@", "@!"):
            return people.get(number)
        found = guild and (guild.get_channel_or_thread(number) if sign == "#" else guild.get_role(number))
        return found.name.removeprefix("@") if found else None

    def words(tag: re.Match[str]) -> str:
        if sign := tag["sign"]:
            return sign[0] + (named(sign, int(tag["id"])) or phrase("posts.unknown"))
        if tag["time"]:
            return (
                f"{datetime.fromtimestamp(0, UTC) + timedelta(seconds=int(tag['time'])):%Y-%m-%d %H:%M} UTC"
            )
        return f"#{tag['page']}" if tag["page"] else tag["emoji"] or tag["command"] or tag[0]

    return _TAG.sub(words, text)

"""Reading a game's timeline, on either database."""

import pytest

on_both_databases = pytest.mark.parametrize(
    "server", ["sqlite", pytest.param("postgres", marks=pytest.mark.full)], indirect=True
)


async def page(guest, **fields):
    reply = await guest.ask("read-timeline", **fields)
    assert reply["type"] == "timeline", reply
    return reply


async def entries(guest, **fields):
    return (await page(guest, **{"count": 100, **fields}))["entries"]


async def found(guest, search="", **fields):
    """The text of each post that a search finds, and the kind of anything else."""
    matches = await entries(guest, search=search, **fields)
    return [it["post"]["text"] if it["kind"] == "post" else it["kind"] for it in matches]


async def tally(guest, **fields):
    return (await guest.ask("read-tally", **fields))["tally"]


def ref(entry):
    return {"channel": entry["channel"], "index": entry["index"]}


async def publish(moderator, action, text):
    await moderator.sync()
    await moderator.do("act", **moderator.move(action), text=text)

"""Every case runs on both databases, which must agree."""

from tests.support.manor import name, seat
from tests.support.timeline import entries, found, on_both_databases, publish

pytestmark = on_both_databases

POSTS = [
    "**Bo** is being shifty",
    "ÉMILE traía el café, y la Straße está vacía",
    "a night-kill at 10:30 isn't AND or NOT near",
    "私は人狼です 🐺",
    "x" * 5000,
    "un*believ*able [color=red]tint[/color] [link](https://example.test/path)",
]
SEARCHES = {
    "shifty Bo": 0,
    "BO shift": 0,
    "emile cafe strasse": 1,
    "esta el emile la cafe": 1,
    "esta el emile la caf": None,
    "VACÍA": 1,
    "kill night": 2,
    "10:30 isn’t": 2,
    "NOT AND": 2,
    "near(kill": 2,
    '"night" -kill* \\ \0': 2,
    "kill' & !night | ':*": 2,
    "人狼": 3,
    "🐺": 3,
    "x" * 100: 4,
    "unbelievable tint link": 5,
    "color": None,
    "shifty cafe": None,
    "shifty OR cafe": None,
    "hifty": None,
    "sh": None,
    "words:shifty": None,
    "§kind§706f7374": None,
    "%": None,
    '"': None,
}


async def test_words_are_found_in_any_order_and_are_never_syntax(manor):
    ann = manor.town[0]
    for text in POSTS:
        await ann.do("say", channel="day-1", text=text)
    results = {search: await found(ann, search, kinds=["post"]) for search in SEARCHES}
    assert results == {search: [] if at is None else [POSTS[at]] for search, at in SEARCHES.items()}
    for field in ("author", "addressed_to", "channel"):
        assert await found(ann, "shifty", **{field: "\" OR ' | \0 §"}) == []
    assert await ann.refusal("read-timeline", search=" ".join("abcdefghijklm")) == "search-too-long"


async def test_filters_combine_and_hints_and_claims_are_found(manor):
    ann, bo = manor.town[:2]
    await ann.do("say", channel="day-1", text="lantern one")
    await bo.do("say", channel="day-1", text="lantern two")
    await publish(manor.host, "hint", "The *lantern* is out")
    await bo.act("say-role", "doctor")
    await manor.host.skip_to("night")
    await manor.host.skip_to("day")
    await ann.do("say", channel="day-2", text="lantern three")

    assert await found(bo, "lantern") == ["lantern one", "lantern two", "hint", "lantern three"]
    assert await found(bo, "lantern", author=seat(ann)) == ["lantern one", "lantern three"]
    assert await found(bo, author=seat(ann), day=2) == ["lantern three"]
    assert await found(bo, "lantern", channel="day-2") == ["lantern three"]
    assert await found(bo, kinds=["hint", "claim"]) == ["hint", "claim"]
    assert await found(bo, "doctor") == ["claim"]


async def test_a_search_finds_nothing_hidden_secret_or_from_another_room(server, manor):
    wolf, villager = manor.wolves[0], manor.town[0]
    for channel in ("den", "notes", "day-1"):
        await wolf.do("say", channel=channel, text=f"secret @{name(villager)}")
    assert [it["channel"] for it in await entries(wolf, search="secret")] == ["den", "notes", "day-1"]
    await manor.host.do("hide-post", post={"channel": "day-1", "number": 1})
    assert [it["channel"] for it in await entries(manor.host, search="secret")] == ["den"]
    assert await found(villager, "secret") == await found(villager, addressed_to=seat(villager)) == []
    (hidden,) = await entries(villager, around_post={"channel": "day-1", "number": 1}, count=1)
    assert (hidden["post"]["text"], hidden["post"]["html"], hidden["names"]) == ("", "", {})
    assert await found(await server.create("Zed", "manor"), "secret") == []


async def test_mentions_and_replies_are_listed(manor):
    ann, bo = manor.town[:2]
    first = {"channel": "day-1", "number": 1}
    await ann.do("say", channel="day-1", text="Morning")
    await bo.do("say", channel="day-1", text="Is it?", reply=first)
    await ann.do("say", channel="day-1", text="I said", reply=first)
    await bo.do("say", channel="day-1", text=f"@{name(ann)} hm")
    assert await found(ann, addressed_to=seat(ann)) == ["Is it?", f"@{name(ann)} hm"]
    assert await found(ann, addressed_to=seat(bo)) == []

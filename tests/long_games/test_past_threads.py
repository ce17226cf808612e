"""A finished game's threads, read by its replay's id."""

from tests.support.manor import deal_manor, seat


async def talkative_game(server):
    manor = await deal_manor(server, moderated=True)
    wolf, ann = manor.wolves[0], manor.town[0]
    for number in range(1, 6):
        await (ann if number % 2 else wolf).do("say", channel="day-1", text=f"*Café* {number}")
    await manor.host.do("hide-post", post={"channel": "day-1", "number": 1})
    await wolf.do("say", channel="den", text="den talk")
    await manor.host.do("say", channel="notes", text="the moderator's notes")
    await ann.do("say", channel="notes", text="my notes")
    await ann.do("say", channel=f"line-{seat(ann)}", text="my line")
    return manor


async def test_the_threads_are_paged_and_searched_after_the_next_deal(server):
    manor = await talkative_game(server)
    await manor.host.skip_to(None)
    path, wolf = f"/api/replays/{manor.host.room['replay']}/threads", seat(manor.wolves[0])
    line = f"line-{seat(manor.town[0])}"
    await manor.host.do("start", after=1)
    await manor.players[0].do("say", channel="day-1", text="Café of the next game")

    async def page(tail):
        _, found = await server.get(f"{path}/{tail}")
        return [post["number"] for post in found["posts"]], found["more"]

    assert (await server.get(path))[1] == {"day-1": {"length": 6, "read": 0}, "den": {"length": 1, "read": 0}}
    assert await page("day-1?count=2&before=5") == ([3, 4], True)
    assert await page(f"day-1?author={wolf}") == ([2, 4], False)
    assert await page("day-1?search=CAFE") == ([2, 3, 4, 5], False)
    assert await page("den") == ([1], False)
    assert await page("notes") == await page(line) == await page("day-1?search=%25") == ([], False)
    hidden, shown = (await server.get(f"{path}/day-1?before=3"))[1]["posts"]
    assert (hidden["html"], shown["html"]) == ("", "<p><em>Café</em> 2</p>\n")
    for tail in ("count=101", "before=soon", "reader=s1"):
        assert (await server.get(f"{path}/day-1?{tail}"))[0] == 400


async def test_no_thread_is_read_this_way_before_the_end(server):
    manor = await talkative_game(server)
    (game,) = await server.store.games_in(manor.host.room["id"])
    for path in (f"{game}/threads", f"{game}/threads/den", "unknown/threads"):
        status, refusal = await server.get(f"/api/replays/{path}")
        assert (status, refusal["reason"]) == (404, ["no-replay"])

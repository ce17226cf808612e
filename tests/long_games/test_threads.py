import asyncio
import json

from moonmoot.text.catalogue import Catalogue
from tests.support.manor import deal_manor, name, query, read, seat, texts


async def test_a_day_thread_is_paged_filtered_and_searched(server):
    manor = await deal_manor(server)
    ann, bo, *_ = manor.players
    for number in range(1, 8):
        await (ann if number % 2 else bo).do("say", channel="day-1", text=f"Café {number}")

    latest = await query(manor.watcher, "read-posts", channel="day-1", count=3)
    assert ([post["number"] for post in latest["posts"]], latest["more"]) == ([5, 6, 7], True)
    first = await query(manor.watcher, "read-posts", channel="day-1", count=3, before=4)
    assert ([post["number"] for post in first["posts"]], first["more"]) == ([1, 2, 3], False)
    assert await texts(ann, "day-1", author=seat(bo)) == ["Café 2", "Café 4", "Café 6"]
    assert await texts(ann, search="CAFE  3") == ["Café 3"]
    assert await texts(ann, search="%") == await texts(ann, search="- -") == []


async def test_a_slow_search_finds_nothing_that_was_said_after_its_asker_lost_the_seat(server, monkeypatch):
    manor = await deal_manor(server, moderated=True)
    (wolf, mate), posts = manor.wolves, server.store.posts
    begun, may_go_on = asyncio.Event(), asyncio.Event()

    async def slow_posts(*query):
        begun.set()
        await may_go_on.wait()
        return await posts(*query)

    await mate.do("say", channel="den", text="old plan")
    monkeypatch.setattr(server.store, "posts", slow_posts)
    search = asyncio.create_task(texts(wolf, "den", search="plan"))
    await begun.wait()
    await manor.host.do("substitute", seat=seat(wolf), member=manor.watcher.id)
    await mate.do("say", channel="den", text="new plan")
    may_go_on.set()
    assert await search == ["old plan"]


async def test_an_earlier_day_can_be_read_and_replied_to_but_not_posted_in(server):
    manor = await deal_manor(server)
    ann, bo, *_ = manor.players
    await ann.do("say", channel="day-1", text="first")
    await manor.host.skip_to("night")
    assert await ann.refusal("say", channel="day-1", text="late") == "channel-closed"
    await manor.host.skip_to("day")

    earlier = {"channel": "day-1", "number": 1}
    await bo.do("say", channel="day-2", text="**@ann**, <b>why</b>?", reply=earlier)
    (post,) = await read(ann, "day-2")
    assert (post["reply"], post["mentions"]) == (earlier, [seat(ann)])
    assert post["html"] == "<p><strong>@ann</strong>, &lt;b&gt;why&lt;/b&gt;?</p>\n"
    assert await texts(bo, "day-1") == ["first"]
    assert await bo.refusal("say", channel="day-2", text="x", reply=earlier | {"number": 2}) == "no-post"


async def test_the_den_reaches_the_wolves_and_cannot_be_quoted_outside(server):
    manor = await deal_manor(server)
    (wolf, mate), outsiders = manor.wolves, [*manor.town, manor.watcher]
    frames = [len(guest.frames) for guest in outsiders]
    await wolf.do("say", channel="den", text="Bo tonight")
    await manor.sync()

    assert [len(guest.frames) for guest in outsiders] == frames
    assert await texts(mate, "den") == ["Bo tonight"]
    for guest in outsiders:
        assert await read(guest, "den") == await read(guest, search="tonight") == []
        assert await guest.refusal("say", channel="den", text="hello?") == "channel-closed"
    reply = {"channel": "den", "number": 1}
    assert await wolf.refusal("say", channel="day-1", text="see", reply=reply) == "private-post"


async def test_the_dead_speak_only_in_the_graveyard_and_count_its_posts_from_their_own_death(server):
    manor = await deal_manor(server, moderated=True)
    roles = manor.host.game.marks["role"]
    first, second, living, *_ = [
        it for it in manor.town if roles[seat(it)] not in ("returner", "bomb", "backup")
    ]
    for victim, words in ((first, "alone"), (second, "welcome")):
        await living.act("vote", seat(victim))
        await manor.host.skip_to("night")
        await manor.host.skip_to("day")
        await first.do("say", channel="graveyard", text=words)

    assert [(post["number"], post["text"]) for post in await read(second, "graveyard")] == [(1, "welcome")]
    assert await read(living, "graveyard") == []
    assert await first.refusal("say", channel="day-3", text="boo") == "channel-closed"
    assert await first.refusal("say", text="boo") == "chat-closed"


async def test_notes_and_the_line_to_the_host_reach_nobody_else(server):
    manor = await deal_manor(server, moderated=True)
    ann, bo, *_ = manor.players
    line = f"line-{seat(ann)}"
    await ann.do("say", channel="notes", text="I am no Doctor")
    await ann.do("say", channel=line, text="Away on Friday")
    await manor.host.do("say", channel=line, text="Noted")

    assert sorted(await texts(ann)) == ["Away on Friday", "I am no Doctor", "Noted"]
    assert await texts(manor.host) == ["Away on Friday", "Noted"]
    assert await texts(bo) == []
    assert await bo.refusal("say", channel=line, text="psst") == "channel-closed"

    await manor.host.do("hand-over", member=bo.id)
    assert await texts(bo) == []


async def test_unread_marks_follow_a_player_across_a_restart(server):
    manor = await deal_manor(server)
    ann, bo, *_ = manor.players
    for text in "abc":
        await ann.do("say", channel="day-1", text=text)
    await query(bo, "mark-read", channel="day-1", number=2)
    await query(bo, "mark-read", channel="day-1", number=1)
    await server.restart()

    await bo.connect()
    assert bo.messages[-1]["threads"] == {"day-1": {"length": 3, "read": 2}}
    await bo.do("say", channel="day-1", text="d")
    assert [post["number"] for post in await read(bo, "day-1")] == [1, 2, 3, 4]


async def test_a_typed_vote_is_counted_and_echoed(server):
    manor = await deal_manor(server)
    ann, bo, *_ = manor.players

    async def typed(text):
        await ann.do("say", channel="day-1", text=text)
        (post,) = await read(bo, "day-1", count=1)
        return post["echo"], bo.game.marks.get("vote", {}).get(seat(ann))

    assert await typed(f"**Vote: {name(bo)}**") == (["typed-vote", seat(bo)], seat(bo))
    assert await typed("Vote: Guss") == (["typed-unclear", "s7"], seat(bo))
    assert await typed("Vote: Ann") == (["typed-not-allowed"], seat(bo))
    assert await typed("I might vote Cy later") == (None, seat(bo))
    assert await typed("Unvote") == (["typed-unvote"], None)


async def test_a_vote_typed_in_the_den_is_only_talk(server):
    manor = await deal_manor(server)
    wolf = manor.wolves[0]
    await wolf.do("say", channel="den", text=f"Vote: {name(manor.town[0])}")
    assert [post["echo"] for post in await read(wolf, "den")] == [None]
    assert not wolf.game.marks.get("vote")


async def test_who_has_gone_quiet_counts_public_posts_only(server):
    manor = await deal_manor(server)
    await manor.wolves[0].do("say", channel="den", text="hush")
    await manor.town[0].do("say", channel="day-1", text="hello")
    activity = await query(manor.host, "read-activity")
    assert activity["seats"] == {seat(manor.town[0]): {"posts": 1, "latest": server.clock.now}}


async def test_only_a_moderator_hides_a_post_and_it_is_said(server):
    manor = await deal_manor(server, moderated=True)
    ann, bo, *_ = manor.players
    await ann.do("say", channel="day-1", text="rude")
    post = {"channel": "day-1", "number": 1}
    assert await bo.refusal("hide-post", post=post) == "moderator-only"
    await manor.host.do("hide-post", post=post)

    assert (await bo.sync()).messages[-1]["hidden"] == [post]
    hidden, notice = await read(bo, "day-1")
    assert (hidden["hidden"], hidden["text"], hidden["html"]) == (True, "", "")
    assert notice["notice"] == ["post-hidden", "Mod", "1"]
    assert await read(bo, search="rude") == []


async def test_the_exports_hold_the_game_and_its_meetings_but_no_private_line(server):
    theme = {"place": "<i>Ferry</i>", "roles": {"recruiter": "<script>Press Gang"}}
    manor = await deal_manor(server, moderated=True, theme=theme)
    wolf, ann = manor.wolves[0], manor.town[0]
    await ann.do("say", channel="day-1", text="*Good* morning <script>")
    await wolf.do("say", channel="den", text="den talk")
    await ann.do("say", channel="notes", text="my notes")
    await ann.do("say", channel=f"line-{seat(ann)}", text="my line")
    await manor.host.skip_to(None)

    path = f"/api/replays/{manor.host.room['replay']}/export"
    page = await (await server.request("GET", f"{path}.html")).text()
    saved = await (await server.request("GET", f"{path}.json")).text()
    assert set(json.loads(saved)["threads"]) == {"day-1", "den"}
    assert json.loads(saved)["game"]["ending"]["story"]
    assert "<em>Good</em> morning &lt;script&gt;" in page
    assert "&lt;script&gt;Press Gang" in page
    assert "den talk" in page
    wolfs_card = Catalogue(("manor",)).name("cards", manor.host.game.marks["card"][seat(wolf)])
    assert wolfs_card in page.partition('class="disclosure"')[2].partition("</p>")[0]
    assert f"<small>Card: {wolfs_card}</small>" in page
    assert not any(unwanted in page for unwanted in ("<script", "<i>", "src=", "my notes", "my line"))

"""Who has gone quiet, and prodding them."""

from tests.support.manor import deal_manor, read, seat


async def taking_part(guest):
    return {row.pop("seat"): row for row in (await guest.ask("read-quiet"))["players"]}


def not_quiet(rows):
    return [seat for seat, row in rows.items() if not row["quiet"]]


async def test_the_moderator_sees_who_has_posted_voted_and_given_an_order(server):
    manor = await deal_manor(server, moderated=True, resolve="auto")
    mod, (ann, bo, cy, *_) = manor.host, manor.players
    for text in ("Hello", "Again"):
        await ann.do("say", channel="day-1", text=text)
    await bo.act("vote", "no-one")
    await cy.do("say", channel="notes", text="Hm")
    rows, posted = await taking_part(mod), server.clock.now
    assert not_quiet(rows) == ["s1", "s2"]
    assert (rows["s1"]["posts_today"], rows["s1"]["voted"], rows["s2"]["voted"]) == (2, False, True)

    await mod.end_phase()
    await cy.act("pass")
    rows = await taking_part(mod)
    assert (not_quiet(rows), rows["s3"]["ordered"], rows["s1"]["ordered"]) == (["s3"], True, False)
    await mod.end_phase()
    rows = await taking_part(mod)
    assert (not_quiet(rows), rows["s1"]["posts_today"], rows["s1"]["last_post"]) == ([], 0, posted)
    assert await ann.refusal("read-quiet") == "host-only"
    assert await ann.refusal("prod", seats=["s2"]) == "moderator-only"


async def test_a_prod_is_private_counted_and_not_repeated_within_the_hour(server):
    manor = await deal_manor(server, moderated=True)
    mod, (ann, bo, cy, *_) = manor.host, manor.players
    frames = len(cy.frames)
    await mod.do("prod", seats=["s1"])
    await mod.do("prod", seats=["s1", "s2"])
    assert len((await cy.sync()).frames) == frames
    for guest in (ann, bo):
        assert [it["notice"] for it in await read(guest, f"line-{seat(guest)}")] == [["prodded", "Mod"]]

    await server.restart()
    assert await (await mod.connect()).refusal("prod", seats=["s1"]) == "prodded-lately"
    await server.clock.advance(3600)
    await mod.do("prod", seats=["s1"])
    await mod.end_phase()
    await mod.do("prod", seats=["s1"])
    rows = await taking_part(mod)
    assert [rows[it]["prods"] for it in ("s1", "s2", "s3")] == [3, 1, 0]
    assert rows["s1"]["prod_from"] == server.clock.now + 3_600_000

    await mod.do("substitute", seat="s1", member=manor.watcher.id)
    assert (await taking_part(mod))["s1"]["prods"] == 0
    await mod.do("remove-player", seat=(dead := seat(manor.town[-1])))
    assert await mod.refusal("prod", seats=[dead]) == "nobody-to-prod"
    assert await mod.refusal("prod", seats=["s99"]) == "no-seat"


async def test_a_host_who_plays_learns_nothing_of_orders_or_of_the_moderators_prods(server):
    manor = await deal_manor(server, moderated=True)
    mod, (ann, bo, cy, *_) = manor.host, manor.players
    await mod.end_phase()
    await mod.do("hand-over", member=ann.id)
    before, frames = await taking_part(ann), len(ann.frames)
    await bo.act("gather")
    await mod.do("prod", seats=[seat(cy)])
    assert len((await ann.sync()).frames) == frames
    assert await taking_part(ann) == before
    await ann.do("prod", seats=[seat(cy)])
    assert await read(ann, f"line-{seat(cy)}") == []

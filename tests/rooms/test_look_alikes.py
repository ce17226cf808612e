"""Names that look alike can't share a room, by whichever way they come in."""

from moonmoot.rooms.handlers import membership
from moonmoot.text.catalogue import Catalogue
from tests.support.manor import NAMES, deal_manor


async def test_a_look_alike_cannot_join_or_be_taken_as_a_name_or_a_nickname(server):
    anna, bill, bili = await server.party("Anna", "Bill", "Bili", rules="manor")
    status, problem = await server.post(f"/api/rooms/{anna.ticket['code']}/members", name="\u0410nna")
    assert (status, problem["reason"]) == (409, ["name-alike", "Anna"])
    assert await anna.refusal("set-name", name="BiII") == "name-alike"
    assert await bili.refusal("set-name", name="BilI") == "name-alike"
    await bill.do("set-nicknames", nicknames=["Lolo"])
    for nickname in ("\u0412ill", "L0l0"):
        assert await anna.refusal("set-nicknames", nicknames=[nickname]) == "name-alike"
    await bill.do("set-name", name="BiII")


async def test_a_bot_takes_no_name_that_looks_like_somebodys(server):
    first, second, *_ = Catalogue().entries["bots.names"].split()
    disguised = first.translate(str.maketrans("aeo", "\u0430\u0435\u043e"))
    assert disguised != first
    host = await server.create(disguised)
    await host.do("add-bot")
    assert host.names == [disguised, second]


async def test_a_substitute_cannot_look_like_a_leaver_whose_seat_is_still_in_the_game(server):
    manor = await deal_manor(server)
    for leaver in manor.players[1:3]:
        await leaver.do("leave")
    await manor.watcher.do("set-name", name="B0")
    assert await manor.host.refusal("substitute", seat="s3", member=manor.watcher.id) == "name-alike"


async def test_a_room_that_was_stored_with_look_alikes_opens_and_plays(server, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(membership, "refuse_look_alikes", lambda *_: None)
        host, *_, spare = await server.party("Bill", "BiII", *NAMES[:7], "Bi11", rules="manor")
    await server.restart()
    await (await spare.connect()).do("set-playing", playing=False)
    await (await host.connect()).do("start", after=0)
    await host.do("substitute", seat="s3", member=spare.id)
    await spare.do("set-name", name="bi11")
    await host.skip_to("night")
    assert [player.name for player in host.game.players[:3]] == ["Bill", "BiII", "bi11"]

"""A kept room's records and past games."""

import pytest

from moonmoot.rooms.state import group_records as counting
from moonmoot.rules import RULE_SETS
from tests.compatibility.test_first_release import CONTENTS, thawed
from tests.support.games import NAMES
from tests.support.groups import counted, play_to_the_end, records
from tests.support.server import Clock, serving


async def catch_a_wolf(guests):
    """Plays until a player ends the night as a wolf, whom all the others then vote for."""
    host, (room,) = guests[0], guests[0]._visitors.hub.loaded
    while True:
        await host.do("start", after=(await host.sync()).room["games"])
        await host.skip_to("vote")
        marks = room._state.game_state.marks
        if wolves := [it for it in guests if marks["role"][(await it.sync()).game.seat] == "werewolf"]:
            for guest in guests:
                if guest is not wolves[0]:
                    await guest.act("vote", wolves[0].game.seat)
            await host.skip_to(None)
            return wolves[0], host.game.ending.verdicts


async def test_a_vote_that_catches_a_wolf_is_counted_for_those_who_cast_it(group):
    wolf, verdicts = await catch_a_wolf(group)
    (game,) = (await records(group[1])).values()
    lines = {it["member"]: it for it in game["people"]}
    for guest in group:
        line, hunter = lines[guest.id], verdicts[guest.game.seat].team != "wolves"
        assert (line["games"], line["wins"], line["wolf_games"]) == (1, hunter, not hunter)
        assert (line["votes"], line["wolves_out"]) == (hunter, hunter)
        assert (line["survived"], line["lived"]) == ((0, 0.5) if guest is wolf else (1, 1))
    assert {it["name"]: (it["won"], it["played"]) for it in game["teams"]} == {
        "Village": (1, 1),
        "Wolves": (0, 1),
    }


@pytest.mark.parametrize("game", RULE_SETS)
async def test_every_game_is_counted_and_listed_in_each_language(server, game):
    guests = await server.party(*NAMES[: RULE_SETS[game].guide.fewest], rules=game)
    ending = await play_to_the_end(host := guests[0])
    assert await host.refusal("read-records") == "not-kept"
    await host.do("keep-room", name="Later")
    english, german = [(await records(host, language=it))[game] for it in ("en", "de")]
    assert [it["wins"] for it in english["people"]] == [it["wins"] for it in host.room["members"]]
    assert sum(it["played"] for it in english["roles"]) == len(guests)
    assert {it["id"] for it in english["teams"]} == {it.team for it in ending.verdicts.values()}
    assert all(it["name"] != it["id"] for it in (*english["teams"], *english["roles"]))
    assert [it["name"] for it in english["roles"]] != [it["name"] for it in german["roles"]]
    (past,) = (await counted(host, "read-past-games"))["games"]
    assert (past["replay"], past["players"]) == (host.room["replay"], len(guests))


async def test_a_hosts_own_role_keeps_its_name(server):
    ann, *_ = await server.party(*NAMES[:5], rules="classic")
    own = {"roles": {"nurse": {"name": "Night {0} Nurse", "team": "town"}}, "closed": False}
    await ann.do("configure", rules="classic", options=own | {"deck": ["werewolf", *["nurse"] * 4]})
    await play_to_the_end(ann)
    await ann.do("configure", rules="classic", replace=True)
    await ann.do("keep-room", name="Ward")
    assert "Night {0} Nurse" in [it["name"] for it in (await records(ann))["classic"]["roles"]]


async def test_a_game_that_is_on_or_was_stopped_moves_nothing(group):
    ann, bo, _ = group
    await play_to_the_end(ann)
    before = await records(bo), (await counted(bo, "read-past-games"))["games"]
    for _ in range(2):
        await ann.do("start", after=ann.room["games"])
        await ann.skip_to("vote")
        await bo.act()
        assert (await records(bo), (await counted(bo, "read-past-games"))["games"]) == before
    await ann.skip_to(None)
    assert (await records(bo))["quick-night"]["played"] == 2
    assert [it["number"] for it in (await counted(bo, "read-past-games"))["games"]] == [3, 1]


async def test_games_are_counted_once_a_few_at_a_time_and_listed_in_pages(either_server, monkeypatch):
    monkeypatch.setattr(counting, "GAMES_PER_PAGE", 2)
    monkeypatch.setattr(counting, "COUNTED_AT_ONCE", 3)
    ann, *_ = await either_server.party("Ann", "Bo", "Cy")
    for _ in range(5):
        await play_to_the_end(ann)
    await ann.do("keep-room", name="Thursdays")
    assert (await ann.ask("read-records"))["counting"]
    assert (await records(ann))["quick-night"]["played"] == 5

    monkeypatch.setattr(counting, "stored_steps", None)
    pages = [await counted(ann, "read-past-games")]
    while pages[-1]["more"]:
        pages.append(await counted(ann, "read-past-games", before=pages[-1]["games"][-1]["place"]))
    assert [[it["number"] for it in page["games"]] for page in pages] == [[5, 4], [3, 2], [1]]
    assert (await either_server.get(f"/api/replays/{pages[-1]['games'][0]['replay']}"))[0] == 200


async def test_a_persons_games_follow_a_new_name_and_come_back_when_they_join_again(server, group):
    ann, bo, cy = group
    await ann.do("add-bot")
    await play_to_the_end(ann)
    await bo.do("set-name", name="Bodil")
    await cy.do("leave")

    async def games():
        return {it["member"]: it["games"] for it in (await records(ann))["quick-night"]["people"]}

    assert await games() == {ann.id: 1, bo.id: 1}
    again, _ = await server.join(ann, "cy"), await server.join(ann, "Bo")
    assert await games() == {ann.id: 1, bo.id: 1, again.id: 1}


async def test_only_members_read_the_records(server, group):
    table = await server.table(group[0])
    assert await table.refusal("read-records") == await table.refusal("read-past-games") == "watch-only"
    assert await group[0].refusal("read-records", language="xx") == "not-found"


@pytest.mark.parametrize("room", CONTENTS["rooms"], ids=lambda room: room["rules"])
async def test_the_first_releases_games_count(tmp_path, room):
    (tmp_path / "moonmoot.sqlite3").write_bytes(thawed("moonmoot.sqlite3"))
    async with serving(tmp_path, clock=Clock(CONTENTS["now"])) as server:
        host = await server.enter(room["seats"][0]["ticket"])
        await host.do("keep-room", name="Old friends")
        game = (await records(host))[room["rules"]]
        (past,) = (await counted(host, "read-past-games"))["games"]
    assert (game["played"], past["replay"]) == (1, room["replay"])
    played = {it["id"]: it["wins"] for it in host.room["members"] if it["games"] and not it["bot"]}
    assert {it["member"]: it["wins"] for it in game["people"]} == played != {}
    assert sum(it["votes"] for it in game["people"]) > 0

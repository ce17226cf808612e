"""Classic's options in a room: its pace, the host's own roles, and a closed set-up."""

import json
from random import Random

import pytest

from tests.support.games import NAMES
from tests.support.random_play import next_command

OWL = {"team": "town", "name": "Night Owl", "abilities": [{"does": "watch"}]}
SET_UP = {"roles": {"owl": OWL}, "deck": ["werewolf", "owl", "witch", "hunter", "villager"]}


@pytest.mark.parametrize("pace", ["live", "post"])
async def test_a_game_with_a_hosts_role_is_played_to_its_end_across_a_restart(server, pace):
    guests, chance = await server.party(*NAMES[:5], rules="classic"), Random(1)
    await guests[0].do("configure", rules="classic", options=SET_UP | {"pace": pace, "mayor": True})
    assert [card["id"] for card in guests[0].room["plan"]["roles"]] == ["owl"]
    await guests[0].do("start", after=0)
    await server.restart()
    for guest in guests:
        await guest.connect()
    while not guests[0].game.ending:
        index, command = next_command([guest.game for guest in guests], 1, chance)
        await guests[index].do(command.pop("type"), **command)
        for guest in guests:
            await guest.sync()
    assert "owl" in guests[1].game.ending.opening.values()
    assert guests[1].game.wording == {"roles.owl.name": "Night Owl"}


async def test_a_closed_set_up_needs_a_moderator_and_reaches_only_the_holder_of_each_role(server):
    host, *players = await server.party(*NAMES[:6], rules="classic")
    closed = {"rules": "classic", "options": SET_UP | {"closed": True}}
    assert await host.refusal("configure", **closed) == "needs-moderator"
    await host.do("set-moderating", moderating=True)
    await host.do("configure", **closed)
    await host.do("start", after=0)
    await server.restart()
    await host.connect()
    await host.skip_to("night")
    for player in players:
        await player.connect()
        is_owl = player.game.marks["role"][player.game.seat] == "owl"
        assert ("Night Owl" in json.dumps(player.messages)) == is_owl
        assert (player.prompt.choices[0].action == "watch") == is_owl


async def test_a_moderator_who_takes_a_seat_opens_a_closed_set_up_without_showing_it(server):
    host, guest, *_ = await server.party(*NAMES[:5], rules="classic")
    await host.do("set-moderating", moderating=True)
    await host.do("configure", rules="classic", options=SET_UP | {"closed": True})
    await host.do("set-moderating", moderating=False)
    await host.do("start", after=0)
    await guest.sync()
    assert not guest.game.options["closed"]
    assert "Night Owl" not in json.dumps(guest.messages)

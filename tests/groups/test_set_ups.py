"""A kept room's saved set-ups."""

import pytest

from moonmoot.rooms.handlers.saved_set_ups import MOST_SET_UPS
from moonmoot.rules import RULE_SETS

SECRETS = {
    "manor": {"in_play": [RULE_SETS["manor"].guide.cards[0].id]},
    "classic": {"closed": True, "deck": ["werewolf", "seer", "witch", "hunter", "villager"]},
}


def saved(guest):
    return {it["name"]: it["number"] for it in guest.room["group"]["set_ups"]}


async def options(host):
    return (await host.ask("read-set-up"))["options"]


@pytest.mark.parametrize("game", RULE_SETS)
async def test_a_set_up_comes_back_as_it_was_saved(server, group, game):
    ann, dial = group[0], RULE_SETS[game].guide.dials[0]
    await ann.do("configure", rules=game, options={dial.option: dial.values[-1]})
    before = await options(ann)
    await ann.do("save-set-up", name="The usual")
    await ann.do("configure", rules=game, options={dial.option: dial.values[0]})
    assert await options(ann) != before
    await ann.do("configure", rules=next(it for it in RULE_SETS if it != game))
    await server.restart()
    await (await ann.connect()).do("load-set-up", number=saved(ann)["The usual"])
    assert (ann.room["rules"], await options(ann)) == (game, before)


@pytest.mark.parametrize("game", SECRETS)
async def test_secret_options_come_back_only_to_their_author_as_a_moderator(group, game):
    ann, bo, _ = group
    secret = SECRETS[game]

    async def gets_the_secret(host):
        await host.do("load-set-up", number=saved(await host.sync())["Plot"])
        return secret.items() <= (await options(host)).items()

    await ann.do("configure", rules=game)
    await ann.do("set-moderating", moderating=True)
    await ann.do("configure", rules=game, options=secret)
    await ann.do("save-set-up", name="Plot")
    await ann.do("set-moderating", moderating=False)
    assert not await gets_the_secret(ann)
    await ann.do("hand-over", member=bo.id)
    await bo.do("set-moderating", moderating=True)
    assert not await gets_the_secret(bo)
    await bo.do("hand-over", member=ann.id)
    await ann.do("set-moderating", moderating=True)
    assert await gets_the_secret(ann)


async def test_set_ups_are_replaced_by_name_limited_and_forgotten(server, group):
    ann, bo, _ = group
    for number in range(MOST_SET_UPS):
        await ann.do("save-set-up", name=f"No {number}")
    assert await ann.refusal("save-set-up", name="One more") == "set-ups-full"
    await ann.do("save-set-up", name="NO 0")
    number = saved(ann)["NO 0"]
    for kind in ("load-set-up", "forget-set-up"):
        assert await bo.refusal(kind, number=number) == "host-only"
    await ann.do("forget-set-up", number=number)
    assert len(saved(ann)) == MOST_SET_UPS - 1
    assert await ann.refusal("load-set-up", number=number) == "no-set-up"

    number = saved(ann)["No 1"]
    await ann.do("stop-keeping")
    assert await ann.refusal("save-set-up", name="Late") == "not-kept"
    assert await server.store.room_value(ann.room["id"], f"set-up/{number}") is None

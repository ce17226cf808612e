"""The Copycat and the Doppelgänger."""

import pytest

from moonmoot.scripts.script import ScriptError
from tests.rules.one_night.table import single

WITH_ALPHA = "villager tanner hunter werewolf"


def test_the_copycat_plays_as_if_dealt_the_card_which_stays_in_the_centre():
    moves = "Ann copy centre-1, Ann rob Cy, Bo look Ann"
    game = single("copycat seer tanner", "robber villager villager", moves)
    assert (game.cards, game.roles) == ("tanner seer copycat", "tanner seer robber")
    assert game.centre == "robber villager villager"
    assert game.learned == {"Ann": {"card centre-1 robber", "card Ann tanner"}, "Bo": {"card Ann copycat"}}


def test_a_copycat_wolf_joins_the_pack():
    game = single("copycat werewolf minion", "werewolf villager villager", "Ann copy centre-1")
    assert game.learned["Ann"] == {"card centre-1 werewolf", "wolves Bo"}
    assert (game.learned["Bo"], game.learned["Cy"]) == ({"wolves Ann"}, {"wolves Ann Bo"})


def test_a_copycat_alpha_wolf_peeks_and_converts():
    moves = "Ann copy centre-1, Ann peek centre-2, Ann convert Bo"
    game = single("copycat prince villager", "alpha-wolf tanner hunter werewolf", moves)
    assert game.roles == "alpha-wolf werewolf villager"
    assert game.learned == {"Ann": {"card centre-1 alpha-wolf", "wolves", "card centre-2 tanner"}}


def test_a_copycat_who_finds_the_doppelganger_plays_as_one_in_full():
    moves = "Ann copy centre-1, Ann copy Bo, Ann rob Cy, Bo rob Cy"
    game = single("copycat robber tanner", "doppelganger villager villager", moves)
    assert (game.cards, game.roles) == ("tanner copycat robber", "tanner robber robber")
    assert game.learned["Ann"] == {"card centre-1 doppelganger", "card Bo robber", "card Ann tanner"}


@pytest.mark.parametrize("card", ["copycat", "doppelganger", "investigator"])
def test_a_card_that_took_on_nothing_counts_as_itself(card):
    game = single("drunk werewolf villager", f"{card} villager villager", "Ann take centre-1", "Bo Cy Bo")
    assert (game.roles.split()[0], game.teams.split()[0], game.winners) == (card, "village", "Ann Cy")


def test_a_copied_card_that_is_taken_from_the_centre_is_still_itself():
    game = single("copycat drunk villager", "tanner villager villager", "Ann copy centre-1, Bo take centre-1")
    assert (game.cards, game.roles) == ("copycat tanner villager", "tanner tanner villager")


@pytest.mark.parametrize(
    ("role", "moves", "cards", "seen"),
    [
        ("seer", "Ann look Cy, Bo look Cy", "doppelganger seer werewolf", "card Cy werewolf"),
        (
            "apprentice-seer",
            "Ann look centre-2",
            "doppelganger apprentice-seer werewolf",
            "card centre-2 tanner",
        ),
        ("robber", "Ann rob Cy", "werewolf robber doppelganger", "card Ann werewolf"),
        ("witch", "Ann look centre-2, Ann give Cy", "doppelganger witch tanner", "card centre-2 tanner"),
        ("troublemaker", "Ann swap Bo Cy", "doppelganger werewolf troublemaker", None),
        ("drunk", "Ann take centre-2, Bo take centre-2", "tanner doppelganger werewolf", None),
    ],
)
def test_the_doppelganger_acts_on_the_copy_and_the_wolf_still_wakes(role, moves, cards, seen):
    game = single(f"doppelganger {role} werewolf", "villager tanner hunter", f"Ann copy Bo, {moves}")
    assert game.cards == cards
    assert game.learned["Ann"] == {f"card Bo {role}", seen} - {None}
    assert game.learned["Cy"] == {"wolves"}


def test_she_acts_before_the_wolves_wake_and_not_again():
    moves = "Ann copy Bo, Ann look centre-1, Ann give Di, Cy peek centre-1"
    game = single("doppelganger witch werewolf prince", "tanner villager villager", moves)
    assert game.learned["Cy"] == {"wolves", "card centre-1 prince"}
    with pytest.raises(ScriptError, match="offered"):
        single("doppelganger robber villager", night="Ann copy Bo, Ann rob Cy, Ann rob Bo")


def test_the_real_witch_sees_what_the_doppelganger_witch_left():
    moves = "Ann copy Bo, Ann look centre-1, Ann give Cy, Bo look centre-1, Bo give Ann"
    game = single("doppelganger witch prince", "tanner villager villager", moves)
    assert (game.learned["Bo"], game.cards) == ({"card centre-1 prince"}, "prince witch tanner")


def test_the_real_investigator_stops_at_a_card_that_she_moved():
    moves = "Ann copy Bo, Ann swap Di Ed, Cy look Di"
    game = single("doppelganger troublemaker investigator villager tanner", night=moves)
    assert game.roles == "troublemaker troublemaker tanner tanner villager"


def test_a_doppelganger_investigator_takes_on_a_second_role():
    moves = "Ann copy Bo, Ann look Bo, Ann look Cy"
    game = single("doppelganger investigator werewolf minion", night=moves)
    assert game.roles == "werewolf investigator werewolf minion"
    assert (game.learned["Cy"], game.learned["Di"]) == ({"wolves"}, {"wolves Cy"})


def test_a_doppelganger_alpha_wolf_converts_first_and_meets_the_pack():
    moves = "Ann copy Bo, Bo convert Di, Ann convert Cy"
    game = single("doppelganger alpha-wolf prince cursed", WITH_ALPHA, moves)
    assert (game.cards, game.centre) == (
        "doppelganger alpha-wolf werewolf prince",
        "villager tanner hunter cursed",
    )
    assert game.learned == {"Ann": {"card Bo alpha-wolf", "wolves Bo"}, "Bo": {"wolves Ann"}}


def test_a_doppelganger_mystic_wolf_looks_before_the_convert():
    moves = "Ann copy Bo, Ann look Di, Bo look Di, Cy convert Di"
    game = single("doppelganger mystic-wolf alpha-wolf prince", WITH_ALPHA, moves)
    assert game.learned["Ann"] == {"card Bo mystic-wolf", "wolves Bo Cy", "card Di prince"}
    assert game.learned["Bo"] == {"wolves Ann Cy", "card Di werewolf"}


def test_a_doppelganger_gremlin_acts_just_after_the_real_one():
    moves = "Ann copy Bo, Ann swap Cy Di, Bo swap Di Ed, Flo take centre-1"
    game = single("doppelganger gremlin prince hunter tanner drunk", night=moves)
    assert game.cards == "doppelganger gremlin tanner prince hunter villager"


def test_a_doppelganger_revealer_acts_last_and_a_card_is_announced_once():
    moves = "Ann copy Bo, Ann reveal Di, Bo reveal Di, Cy rob Di"
    game = single("doppelganger revealer robber tanner", night=moves)
    assert game.announced == ["revealed Di robber"]
    assert game.learned["Ann"] == {"card Bo revealer", "card Di robber"}


@pytest.mark.parametrize(
    ("role", "hers", "theirs"),
    [
        ("werewolf", {"wolves Bo"}, {"wolves Ann"}),
        ("mason", {"masons Bo"}, {"masons Ann"}),
        ("minion", {"wolves"}, {"wolves"}),
        ("squire", {"wolves"}, {"wolves"}),
        ("apprentice-tanner", {"tanners"}, {"tanners"}),
        ("beholder", {"seers"}, {"seers"}),
        ("insomniac", {"card Ann robber"}, {"card Bo insomniac"}),
    ],
)
def test_as_anything_else_she_wakes_with_that_role(role, hers, theirs):
    game = single(f"doppelganger {role} robber", night="Ann copy Bo, Cy rob Ann")
    assert (game.learned["Ann"], game.learned["Bo"]) == ({f"card Bo {role}", *hers}, theirs)
    assert game.roles == f"robber {role} {role}"


def test_she_is_on_the_lists_of_what_she_copied():
    dreaming = single("doppelganger dream-wolf werewolf", night="Ann copy Bo")
    assert dreaming.learned == {"Ann": {"card Bo dream-wolf"}, "Cy": {"wolves Ann Bo", "dreaming Ann Bo"}}
    tanner = single("doppelganger tanner apprentice-tanner", night="Ann copy Bo")
    assert tanner.learned["Cy"] == {"tanners Ann Bo"}
    seer = single("doppelganger apprentice-seer beholder", night="Ann copy Bo")
    assert seer.learned["Cy"] == {"seers Ann Bo", "card Ann doppelganger", "card Bo apprentice-seer"}


@pytest.mark.parametrize(
    ("seen", "team"), [("werewolf", "wolves"), ("mason", "village"), ("robber", "village")]
)
def test_copying_the_copycat_she_is_not_told_does_not_wake_and_is_on_no_list(seen, team):
    game = single("doppelganger copycat minion", f"{seen} villager villager", "Bo copy centre-1, Ann copy Bo")
    assert (game.roles, game.teams) == (f"{seen} {seen} minion", f"{team} {team} wolves")
    assert game.learned["Ann"] == {"card Bo copycat"}
    assert not any("Ann" in fact for name in ("Bo", "Cy") for fact in game.learned[name])


def test_copying_a_copycat_investigator_she_counts_as_what_was_seen_in_the_centre():
    moves = "Bo copy centre-1, Ann copy Bo, Bo look Cy"
    game = single("doppelganger copycat tanner", "investigator villager villager", moves)
    assert game.roles == "investigator tanner tanner"

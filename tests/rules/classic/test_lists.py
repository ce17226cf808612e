"""Role lists, variants, closed games, and what a moderator can do."""

from random import Random
from typing import get_args

import pytest

from moonmoot import api
from moonmoot.engine.chance import random_answer
from moonmoot.engine.facts import Refusal
from moonmoot.engine.match import Match
from moonmoot.rules import rules_named, rules_of
from moonmoot.rules.classic.options import ClassicOptions, Does
from moonmoot.rules.classic.presets import PRESETS
from moonmoot.text.catalogue import LANGUAGES, Catalogue
from tests.rules.classic.village import classic, offered, role, village
from tests.support.classic import random_set_up
from tests.support.games import NAMES, play_out, sentences

RULES = rules_named("classic")
PLAIN = ["werewolf", *["villager"] * 4]
OWN = {"owl": role("town", "watch", name="Night Owl", flavour="Hoots."), "fence": role("wolves", "identify")}


def dealt(options, seed=0, players=5):
    return Match(RULES, NAMES[:players], options, Random(seed), moderated="closed" in options)


def problems(options, players=5):
    rules = rules_named("classic", options)
    return [problem[0] for problem in rules.plan(rules.read_options(options), players).problems]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_can_be_played_at_its_sizes_and_no_others(preset):
    terms = PRESETS[preset].terms
    playable = [size for size in range(2, 33) if not problems({"preset": preset}, size)]
    assert playable == list(range(terms.fewest, terms.most + 1))


def test_a_preset_brings_its_options_unless_they_are_given_and_takes_them_away_again():
    assert RULES.read_options({"preset": "village"}).mayor
    assert not RULES.read_options({"preset": "village", "mayor": False}).mayor
    kept = RULES.full_options({"reveal": "team", "deck": PLAIN})
    for preset, mayor in (("village", True), ("first-game", False)):
        kept = RULES.full_options(RULES.changed_options(kept, {"preset": preset}))
        assert (kept["mayor"], kept["reveal"], kept["deck"]) == (mayor, "team", None)


def test_a_new_pace_brings_its_own_timers_board_and_words():
    kept = RULES.full_options({"night_seconds": 30, "mayor": True})
    options = RULES.full_options(RULES.changed_options(kept, {"pace": "post"}))
    assert (options["night_seconds"], options["mayor"], "talk" in options) == (12 * 3600, True, False)
    guide = rules_named("classic", options).guide
    assert (RULES.guide.board, RULES.guide.by_post, guide.board, guide.by_post) == (
        "circle",
        False,
        "postal",
        True,
    )


@pytest.mark.parametrize(
    "options",
    [
        {"pace": "slow"},
        {"stalemate": 1},
        {"day_seconds": 600},
        {"roles": {"a.b": {"team": "town"}}},
        {"roles": {"owl": {"team": "town", "wings": 2}}},
        {"roles": {"owl": Ellipsis}},
        {"preset": ["village"]},
        {"preset": "vilage"},
        {"deck": ["werewolf", "owl", "villager", "villager", "villager"]},
        {"deck": ["werewolf", "werewolf", "werewolf", "villager", "villager"]},
        {"variants": [PLAIN, ["villager"] * 5]},
        {"variants": [PLAIN, PLAIN[:4]]},
        {"deck": ["any-solo", *PLAIN[1:]], "roles": {"serial-killer": {"team": "town"}}},
        {"secret_votes": True, "majority_ends_day": True},
        {"closed": True},
    ],
    ids=str,
)
def test_a_faulty_set_up_is_refused_in_words(options):
    with pytest.raises(Refusal) as refused:
        api.Game("classic", NAMES[:5], options=options)
    assert refused.value.__notes__[0]


def test_a_role_with_a_built_ins_id_replaces_it_whole():
    table = village("werewolf witch", own={"witch": role("town", "track")})
    assert (offered(table, "Bo")[0], table.sees(None, "has-late-night")) == ("track", None)


def test_a_hosts_role_is_named_in_every_language_by_its_name_or_its_id():
    view = village("werewolf owl night-nurse", own=OWN | {"night-nurse": role("town")}).view(None)
    words = Catalogue.of(view, "de")
    assert [words.name("roles", it) for it in ("owl", "night-nurse", "seer")] == [
        "Night Owl",
        "Night Nurse",
        "Seherin",
    ]
    assert view.roles["owl"].flavour == "Hoots."


def test_a_wolf_in_a_group_meets_both():
    game = classic("spy mason werewolf", own={"spy": role("wolves", meets="lodge")})
    assert game.told("Ann", "pack", "meets") == ["pack Ann Cy", "meets lodge Ann Bo"]


def test_a_wildcard_deals_any_role_of_its_team_and_so_allows_a_late_night():
    games = [dealt({"deck": ["any-wolf", *["any-town"] * 4], "roles": OWN}, seed) for seed in range(30)]
    roles = {it for game in games for it in game.state.marks["role"].values()}
    assert {"owl", "fence", "witch"} <= roles
    assert not roles & {"mason", "jester", "serial-killer"}
    assert all(game.view(None).marks["has-late-night"] for game in games)


def test_the_variant_that_is_drawn_stays_secret_until_the_end():
    options = {"variants": [PLAIN, ["werewolf", "witch", *PLAIN[2:]]]}
    games = {
        "witch" in it.state.marks["role"].values(): it for it in (dealt(options, seed) for seed in range(8))
    }
    assert games[True].view(None) == games[False].view(None)
    assert games[False].view(None).marks["has-late-night"]
    assert "witch" in play_out(games[True]).view(None).marks["deck"]["table"]


def closed(roles, own=OWN, **options):
    return village(roles, own=own, closed=True, moderated=True, resolve="auto", **options)


def test_a_closed_game_sends_a_player_nothing_of_the_other_roles():
    other = {"seer": role("town", "kill", "save", meets="coven"), "owl": OWN["owl"]}
    tables = closed("fence owl").next("day"), closed("werewolf owl seer", other).next("day")
    for viewer in ("Bo", "Di", None):
        assert tables[0].sent(viewer) == tables[1].sent(viewer)
    assert tables[0].view("s2").roles["owl"].definition


def test_a_closed_game_shows_a_role_by_name_and_team_until_it_ends():
    table = closed("fence owl seer").do("Ann identify Bo").next("day").do("Ann vote Cy").next("night")
    seen = {viewer: table.view(viewer).roles for viewer in ("s1", "s4")}
    assert (set(seen["s1"]), set(seen["s4"])) == ({"fence", "owl", "seer"}, {"villager", "seer"})
    assert [
        (it.team, it.definition, it.power, it.flavour) for it in (seen["s1"]["owl"], seen["s4"]["seer"])
    ] == [("town", None, (), "")] * 2
    assert Catalogue.of(table.view("s1")).name("roles", "owl") == "Night Owl"
    assert play_out(table).view(None).roles["owl"].flavour == "Hoots."


def test_a_closed_game_is_played_on_from_its_events_alone():
    for seed in range(6):
        chance = Random(seed)
        options = random_set_up(chance, 8, own_roles=True, closed=True)
        match = Match(RULES, NAMES[:8], options, chance, moderated=True)
        rebuilt = rules_of(match.state)
        assert rebuilt.guide == match.rules.guide
        match.rules = rebuilt
        assert all(sentences(play_out(match, seed)))


def test_a_script_of_a_closed_game_has_a_late_night():
    assert classic("werewolf", "night: Ann attack Bo", "late-night:", closed=True).dead == "Bo"


def test_a_host_who_stops_moderating_loses_the_closed_set_up():
    options = RULES.unmoderated_options({"closed": True, "roles": OWN, "deck": PLAIN, "mayor": True})
    assert options == RULES.full_options({"mayor": True})


@pytest.mark.parametrize("pace", ["live", "post"])
def test_a_moderator_can_amend_an_order_of_either_round(pace):
    table = village("werewolf witch", moderated=True, resolve="host", pace=pace).do("Ann attack Cy")
    assert table.next("resolution").sees("Mod", "dying") == ("s3",)
    assert not table.do("Mod amend-order Bo, Mod save Cy").sees("Mod", "dying")
    assert table.do("Mod amend-order Ann, Mod attack Di").sees("Mod", "dying") == ("s4",)


def test_a_moderators_ruling_reaches_a_lover():
    table = village("werewolf cupid", moderated=True, resolve="host").do("Bo link Cy Di").next("resolution")
    assert table.do("Mod slay Cy").sees("Mod", "dying") == ("s3", "s4")
    table.do("Mod spare Di, Mod continue")
    assert (list(table.state.marks["dead"]), "reprieved" in table.scenes()) == (["s3"], True)


def test_a_moderator_can_grant_a_role_between_phases():
    table = closed("werewolf").next("day").do("Mod grant owl Bo")
    assert table.own("Bo", "role") == "villager"
    assert (offered(table.next("night"), "Bo")[0], table.view("s2").roles["owl"].flavour) == (
        "watch",
        "Hoots.",
    )


@pytest.mark.parametrize("seed", range(30))
def test_the_pace_never_changes_a_result(seed):
    """Each answer is drawn from the phase and the seat alone, so both games are given the same ones."""

    def played(pace):
        options = random_set_up(Random(seed), 8, pace="live")
        shared = {key: options[key] for key in options.keys() & ClassicOptions.__struct_fields__}
        match = Match(RULES, NAMES[:8], shared | {"pace": pace}, Random(seed))
        while not match.state.ending:
            phase = match.state.phase
            for seat in match.state.prompts:
                moves = [it for it in match.state.prompts[seat].choices if not (it.aside or it.cover)]
                if moves:
                    match.answer(
                        seat, random_answer(moves, Random(f"{seed} {phase.name} {phase.day} {seat}"))
                    )
            if match.state.phase is phase and not match.state.ending:
                match.end_phase()
        return match.state.ending

    assert played("live") == played("post")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pace", ["live", "post"])
def test_every_action_and_dial_has_its_words_at_both_paces(pace, language):
    rules = rules_named("classic", {"pace": pace})
    actions = (
        *get_args(Does),
        "attack",
        "cover",
        "pass",
        "elect",
        "vote",
        "unvote",
        "shoot",
        "appoint",
        "grant",
    )
    keys = [f"actions.{action}.name" for action in actions]
    for dial in rules.guide.dials:
        keys += [f"options.{dial.option}.values.{str(value).lower()}" for value in dial.values]
    assert set(keys) <= Catalogue(rules.texts, language=language).entries.keys()


def test_a_script_may_call_a_hosts_role_by_its_name():
    assert classic("werewolf night-owl", "night: Bo watch Cy", own=OWN).now("Bo") == ("owl", "town")

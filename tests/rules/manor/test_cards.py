"""The deal, the set-up, gathering, and the moderator's hand on the cards."""

from collections import Counter
from random import Random

import msgspec
import pytest

from moonmoot.engine.events import Told
from moonmoot.engine.facts import Refusal
from moonmoot.engine.marks import CARD, DEAD, ROLE, TEAM
from moonmoot.engine.match import Match
from moonmoot.rules import RULE_SETS
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.manor.roles import ROLES
from moonmoot.text.catalogue import Catalogue
from tests.rules.many_nights.table import Table, manor, outcome
from tests.support.games import NAMES, random_inputs, random_match

MANOR = RULE_SETS["manor"]
WEAPONS = [card.id for card in CARDS.values() if card.category == "weapon"]


def dealt(players, seed=0, *, moderated=True, **options):
    return Match(MANOR, NAMES[:players], options, Random(seed), moderated=moderated)


@pytest.mark.parametrize(("players", "wolves"), [(9, 2), (13, 2), (14, 3), (23, 3), (24, 4), (27, 4)])
def test_the_deal(players, wolves):
    for seed in range(15):
        match = dealt(players, seed)
        state, public = match.state, match.view(None).marks
        carries, envelope = state.marks["carries"], state.marks["envelope"]["table"]
        assert Counter(carries.values()) == dict.fromkeys(ROLES, 1) | {"vanilla": 8}
        assert len(set(state.all(CARD).values())) == players
        assert all(carries[state.get(CARD, seat)] == state.get(ROLE, seat) for seat in state.seats)
        assert {card for seat, card in state.all(CARD).items() if state.get(TEAM, seat) == "wolves"} == {
            *envelope
        }
        assert (len(envelope), len({CARDS[card].category for card in envelope})) == (wolves, min(wolves, 3))
        assert {carries[card] for card in envelope} & {"card-cop", "recruiter", "serial-killer"} == {
            "card-cop",
            "recruiter",
        }
        assert Counter(public["wolves-hold"]) == Counter(CARDS[card].category for card in envelope)
        assert sum(public["others-hold"].values()) == players - wolves


def test_a_wolf_is_told_role_and_pack_and_anybody_else_a_category():
    game = manor("serial-killer")
    assert game.players["Ann"]["learned"] == [["role", "vanilla"], ["pack", "Ann"]]
    assert game.players["Bo"]["learned"] == [["category", "weapon"]]


SECRET = {"ties": {"rope": "card-cop", "dagger": "doctor"}, "in_play": [*WEAPONS, "hall"]}


def test_a_moderator_can_fix_cards_and_nobody_else_sees_it():
    for seed in range(10):
        match = dealt(9, seed, **SECRET)
        roles = {card: match.state.get(ROLE, seat) for seat, card in match.state.all(CARD).items()}
        assert set(roles) == set(SECRET["in_play"])
        assert (roles["rope"], roles["dagger"], roles["hall"]) == ("card-cop", "doctor", "recruiter")
        assert b"rope" not in msgspec.json.encode([match.view(seat) for seat in (None, *match.state.seats)])
    assert MANOR.public_options(SECRET) == MANOR.full_options({})
    assert MANOR.plan(MANOR.read_options(SECRET), 12) == MANOR.plan(MANOR.read_options({}), 12)


@pytest.mark.parametrize("key", SECRET)
def test_a_host_who_plays_cannot_fix_cards(key):
    with pytest.raises(Refusal, match="needs-moderator"):
        dealt(9, moderated=False, **{key: SECRET[key]})


@pytest.mark.parametrize(
    ("options", "place", "cause"),
    [
        ({"ties": {"Lead Pipe": "doctor"}}, "ties.Lead Pipe", "Did you mean “lead-pipe”?"),
        ({"ties": {"rope": "docter"}}, "ties.rope", "Did you mean “doctor”?"),
        ({"ties": {"rope": "bomb", "hall": "bomb"}}, "ties.hall", "only one Bomb"),
        ({"ties": dict.fromkeys([*WEAPONS, "hall"], "vanilla")}, "ties.hall", "At most 8"),
        ({"ties": {"rope": "card-cop", "dagger": "recruiter"}}, "ties", "can't fill an envelope"),
        ({"in_play": WEAPONS}, "in_play", "too few for 9"),
        ({"in_play": ["rope", "rope"]}, "in_play.2", "Rope is named twice"),
        (SECRET | {"ties": {"study": "recruiter"}}, "in_play", "must be in play"),
        ({"wolves": 5}, "wolves", "Choose fewer"),
        ({"twilight": "8pm"}, "twilight", "24-hour clock"),
        ({"zone": "Europe/Londn"}, "zone", "“Europe/London”"),
        ({"zone": "../etc"}, "zone", "no time zone"),
        ({"day_seconds": 60, "shortest_day": 61}, "shortest_day", "longer than the day"),
        ({"theme": {"place": " "}}, "theme.place", "needs some letters"),
        ({"theme": {"narrator": "a\nb"}}, "theme.narrator", "one line"),
        ({"theme": {"categories": {"rooms": "Deck"}}}, "theme.categories.rooms", "“room”"),
        ({"theme": {"cards": {"rope": "Lead Pipe"}}}, "theme.cards.rope", "used twice"),
        ({"theme": {"roles": {"doctor": "Jailer"}}}, "theme.roles.doctor", "used twice"),
        ({"theme": {"cards": {"rope": "Net", "hall": "net"}}}, "theme.cards.hall", "used twice"),
    ],
)
def test_a_fault_names_its_place_and_cause(options, place, cause):
    (fault,) = MANOR.faults(MANOR.read_options(options), 9)
    assert ".".join(fault.place) == place
    assert cause in Catalogue(MANOR.texts).say(fault.reason, "refusals")
    with pytest.raises(Refusal):
        dealt(9, **options)


def test_a_theme_is_text_and_never_a_template():
    view = dealt(9, moderated=False, theme={"place": "{1} <b>", "cards": {"rope": "Net"}}).view(None)
    catalogue = Catalogue(MANOR.texts, wording=view.wording)
    assert catalogue.say(view.journal[0].fact).startswith("Welcome to {1} <b>. I am Modsworth")
    assert catalogue.say(("not-card", "rope")) == "Your card is not Net."


def test_gathered_facts_are_true_new_and_of_ones_own_category():
    gathered = 0
    for seed in range(30):
        match, told = random_match("manor", seed), set()
        for given in random_inputs(match, Random(seed)):
            facts = [it.event for it in match.play(given) if isinstance(it.event, Told)]
            state = match.state
            for seat, (kind, value) in ((it.seat, it.fact) for it in facts if it.fact[0].startswith("not-")):
                mark, own = CARD if kind == "not-card" else ROLE, CARDS[state.get(CARD, seat)]
                near = [card.id for card in CARDS.values() if card.category == own.category]
                assert value != state.get(mark, seat)
                assert value not in {state.get(mark, dead) for dead in state.all(DEAD)} - {"vanilla"}
                assert (seat, value) not in told
                if state.get(TEAM, seat) == "wolves":
                    assert kind == "not-card"
                else:
                    assert value in (*near, *map(state.marks["carries"].get, near))
                told.add((seat, value))
        gathered += len(told)
    assert gathered > 500


def test_gathering_cannot_be_stopped_and_runs_dry_without_naming_the_backup():
    nights = ["night: Bo gather, Cy target Bo"] * 7
    game = manor("backup jailer doctor", "day: Ann vote Di", *nights)
    cards = {"candlestick", "rope", "revolver", "wrench", "horseshoe", "poison"}
    assert set(game.told("Bo", "not-card")) == {f"not-card {card}" for card in cards}
    assert set(game.told("Bo", "not-role")) == {"not-role vanilla", "not-role jailer"}
    assert (len(game.told("Bo", "no-card-left")), len(game.told("Bo", "no-role-left"))) == (1, 5)


def moderated():
    return Table(
        "manor", "card-cop doctor" + " vanilla" * 6, moderated=True, resolve="auto", missed_kill="none"
    )


def test_a_granted_role_starts_after_the_phase_and_only_a_wolf_is_told():
    table = moderated().next("night").do("Mod grant vigilante Cy, Mod grant tracker Ann, Cy target Di")
    assert outcome(table.next("night")).dead == ""
    game = outcome(table.do("Cy target Di, Ann target Cy").next("day"))
    assert game[:2] == ("Di", {"Ann": ["visited Cy Di"]})
    assert (game.told("Ann", "role"), game.told("Cy", "role")) == (["role card-cop", "role tracker"], [])
    assert table.scenes().count("granted") == 2


def test_a_notebook_crosses_off_what_has_been_shown():
    table = moderated().do("Mod turn-up dagger, Mod show-card Cy")
    cards, roles = RULE_SETS["manor"].aids.checklists(table.view("s4"))
    assert (set(cards.crossed), "doctor" in roles.crossed, "card-cop" in roles.crossed) == (
        {"rope"},
        False,
        True,
    )
    cards, roles = RULE_SETS["manor"].aids.checklists(table.view("s3"))
    assert (set(cards.entries) - cards.crossed.keys(), "doctor" in roles.crossed) == ({"rope"}, True)


def test_a_unique_role_cannot_be_granted_twice():
    table = moderated().do("Mod grant bomb Cy")
    assert table.refusal("Mod grant doctor Di") == table.refusal("Mod grant bomb Di") == "role-is-held"


def test_the_moderator_can_show_a_cards_role_or_its_holder():
    marks = moderated().do("Mod turn-up dagger, Mod show-card Cy").view(None).marks
    assert (marks["face-up"], marks["holder"], marks["card"]) == (
        {"dagger": "doctor"},
        {"rope": "s3"},
        {"s3": "rope"},
    )


def test_the_notebook_calls_a_card_turned_up_only_if_it_is_face_up():
    table = Table("manor", "vanilla:wolves" + " vanilla" * 8, moderated=True)
    ann, bo, cy, di = (table.state.marks["card"][f"s{number}"] for number in range(1, 5))

    def crossed():
        return table.rules.aids.checklists(table.view("s1"))[0].crossed

    table.do(f"Mod show-card Bo, Mod show-card Cy, Mod turn-up {cy}, Mod turn-up {di}")
    assert crossed() == {bo: "held", cy: "shown"}
    table.do("Mod show-card Ann")
    assert [crossed().get(card) for card in (ann, bo, cy, di)] == [None, "held", "shown", "not-yours"]

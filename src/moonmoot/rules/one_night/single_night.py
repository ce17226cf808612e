"""Single Night: the host's own deck from every role, at either pace."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.guide import Dial, Guide, Plan, Practice
from moonmoot.rules.one_night.presets import PRESETS, preset_deck
from moonmoot.rules.one_night.role import VILLAGE, Trait
from moonmoot.rules.one_night.roles import ROLES
from moonmoot.rules.one_night.rounds import Rounds
from moonmoot.rules.one_night.ruleset import (
    CENTRE_PLACES,
    TIMER_DIALS,
    OneNight,
    Talk,
    Timers,
    has_spare_wolf,
    in_wake_order,
    role_cards,
)
from moonmoot.rules.one_night.schedule import Pace, schedule
from moonmoot.rules.tables import check_deck, nearest_size, size_problems


class SingleOptions(Timers, frozen=True):
    talk: Talk = 5
    pace: Pace = "rounds"
    preset: str = "first-game"
    deck: Annotated[tuple[str, ...], Meta(max_length=64)] | None = None
    """The host's own cards, in place of the preset's."""

    def __post_init__(self) -> None:
        check_deck(self.preset, PRESETS, self.deck or (), ROLES)


class SingleNight(OneNight[SingleOptions]):
    guide = Guide(
        "single-night",
        board="cards",
        fewest=3,
        most=20,
        roles=role_cards(ROLES),
        practice=Practice(6, {"preset": "classic", "talk": "none", "round_seconds": 90, "vote_seconds": 90}),
        dials=(Dial("pace", ("rounds", "steps")), *TIMER_DIALS),
        presets=tuple(PRESETS),
    )
    texts = ("one-night",)
    options_type = SingleOptions

    def plan(self, options: SingleOptions, players: int) -> Plan:
        needed = nearest_size(self.guide, players) + len(CENTRE_PLACES)
        deck = in_wake_order(preset_deck(options.preset, needed) if options.deck is None else options.deck)
        notes: list[Fact] = [("night-length", str(len(schedule(deck, options.pace))))]
        if has_spare_wolf(deck):
            notes.append(("spare-wolf",))
        problems = (*size_problems(self.guide, players), *_problems(deck, needed))
        return Plan(deck, needed, problems, tuple(_warnings(deck)), tuple(notes))

    def rounds(self, game: Game, options: SingleOptions) -> Rounds:
        return Rounds(game, options.pace, options.round_seconds, may_pass=True, plays_missed_picks=True)


def _problems(deck: tuple[str, ...], needed: int) -> Iterator[Fact]:
    if len(deck) != needed:
        yield ("add-cards" if len(deck) < needed else "remove-cards", str(abs(needed - len(deck))))
    for role_id, copies in Counter(deck).items():
        role = ROLES[role_id]
        if role.most and copies > role.most:
            yield ("too-many-copies", str(role.most), role_id)
        elif copies % role.bundle:
            yield ("comes-as-a-pair", role_id)


def _warnings(deck: tuple[str, ...]) -> Iterator[Fact]:
    roles = [ROLES[role] for role in deck]
    if not any(Trait.WOLF in role.traits for role in roles):
        yield ("deck-has-no-wolf",)
    elif sum(role.team == VILLAGE for role in roles) * 2 < len(roles):
        yield ("deck-has-few-villagers",)
    for role in roles:
        if role.wants and not any(role.wants in other.traits for other in roles):
            wanted = next(other for other in ROLES.values() if role.wants in other.traits)
            yield ("deck-lacks", role.id, wanted.id)

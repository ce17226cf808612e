"""Town, as the engine sees it."""

from collections.abc import Mapping

from moonmoot.engine.chance import Chance
from moonmoot.engine.channels import PUBLIC_CHANNELS
from moonmoot.engine.ending import Result
from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.guide import Dial, Guide, Plan, Practice
from moonmoot.engine.marks import TABLE, TEAM
from moonmoot.engine.ruleset import Deal
from moonmoot.rules.many_nights.deaths import Death
from moonmoot.rules.many_nights.marks import PLAYLESS
from moonmoot.rules.many_nights.period import Question, Talk
from moonmoot.rules.many_nights.review import Review
from moonmoot.rules.many_nights.role import Power, check_hands
from moonmoot.rules.many_nights.ruleset import ManyNights
from moonmoot.rules.many_nights.table import TOWN, WOLVES, living
from moonmoot.rules.marks import DECK
from moonmoot.rules.tables import nearest_size, size_problems
from moonmoot.rules.town import role_list, winning
from moonmoot.rules.town.day import Announcements, Discussion
from moonmoot.rules.town.dealing import hand_out, with_quarries
from moonmoot.rules.town.night import TownNight, orders
from moonmoot.rules.town.options import TownOptions
from moonmoot.rules.town.presets import PRESETS, preset_list
from moonmoot.rules.town.role import EVIL, LESSER_EVIL, NEUTRAL
from moonmoot.rules.town.roles import ROLES, role_of
from moonmoot.rules.town.talk import MEETING, QUESTIONS, talk
from moonmoot.rules.town.timetable import TIMETABLE, bury
from moonmoot.rules.town.trial import Accusation, Defence, Execution, Verdict


class Town(ManyNights[TownOptions]):
    guide = Guide(
        "town",
        board="town",
        fewest=5,
        most=24,
        roles=tuple(role.card(wakes=bool(role.moves or role.meets)) for role in ROLES.values()),
        practice=Practice(
            9,
            {
                "night_seconds": 90,
                "discussion_seconds": 300,
                "accusation_seconds": 90,
                "defence_seconds": 60,
                "execution_seconds": 60,
            },
        ),
        dials=(
            Dial("talk", ("aloud", "typed")),
            Dial("resolve", ("auto", "host")),
            Dial("night_seconds", (30, 45, 60, 90)),
            Dial("discussion_seconds", (60, 120, 180, 300, 480)),
            Dial("accusation_seconds", (30, 45, 90)),
            Dial("defence_seconds", (20, 30, 60)),
            Dial("execution_seconds", (20, 30, 60)),
        ),
        presets=tuple(PRESETS),
        wildcards=role_list.WILDCARDS,
        takes_moderator=True,
        houses=24,
        side_teams=(LESSER_EVIL, NEUTRAL),
    )
    texts = ("many-nights", "town")
    needs_screen = True
    options_type = TownOptions
    timetable = TIMETABLE
    teams = (TOWN, WOLVES, EVIL, LESSER_EVIL, NEUTRAL)
    morning = Announcements.name

    def __init__(self) -> None:
        super().__init__(
            TownNight, Review, Announcements, Discussion, Accusation, Defence, Execution, Verdict
        )

    def plan(self, options: TownOptions, players: int) -> Plan:
        houses = nearest_size(self.guide, players)
        entries = role_list.in_order(
            preset_list(options.preset, houses) if options.deck is None else options.deck
        )
        problems = (*size_problems(self.guide, players), *role_list.problems(entries, houses))
        return Plan(entries, houses, problems, tuple(role_list.warnings(entries)))

    def deal(self, options: TownOptions, seats: tuple[str, ...], chance: Chance) -> Deal:
        entries = self.plan(options, len(seats)).deck
        roles = role_list.draw(entries, chance)
        chance.shuffle(roles)
        hands = with_quarries({seat: {"role": role} for seat, role in zip(seats, roles, strict=True)}, chance)
        return hands | {TABLE: {"list": " ".join(entries)}}

    def adopt(self, deal: Deal, seats: tuple[str, ...], chance: Chance) -> Deal:
        roles = [hand["role"] for hand in deal.values()]
        check_hands(deal, seats, (ROLES[role] for role in roles), {"role", "mark"})
        return with_quarries(deal, chance) | {TABLE: {"list": " ".join(role_list.in_order(roles))}}

    def begin(self, game: Game, deal: Deal) -> None:
        entries = tuple(deal[TABLE]["list"].split())
        game.mark(DECK, TABLE, entries)
        game.update(PLAYLESS, TABLE, role_list.playless(entries))
        game.mark(PUBLIC_CHANNELS, TABLE, (MEETING, QUESTIONS))
        hand_out(game, {seat: deal[seat] for seat in game.state.seats})
        self.enter(game, TownNight.name)

    def orders(self, game: Game, seat: str) -> Question:
        return orders(game, seat)

    def power(self, game: Game, seat: str, action: str) -> Power | None:
        move = role_of(game, seat).move(action)
        return move.power if move else None

    def talk(self, game: Game, seat: str) -> Talk:
        return talk(game, seat)

    def bury(self, game: Game, deaths: Mapping[str, Death]) -> None:
        bury(game, deaths)

    def winner(self, game: Game) -> str | None:
        return winning.winner_among([game.get(TEAM, seat) for seat in living(game)])

    def result(self, game: Game, seat: str, winner: str | None) -> Result:
        return winning.result(game, seat, winner)

    def reason(self, game: Game, team: str, winner: str | None) -> Fact:
        return winning.reason(game, team, winner)

    def review_seconds(self, game: Game) -> int | None:
        return None if self.is_reviewed(game) else self.settings(game).resolution_seconds

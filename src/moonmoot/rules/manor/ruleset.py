"""Manor, as the engine sees it."""

from collections.abc import Mapping

from msgspec.structs import replace

from moonmoot.engine.chance import Chance
from moonmoot.engine.events import Wording
from moonmoot.engine.game import Game
from moonmoot.engine.guide import Dial, Fault, Guide, Plan, Practice
from moonmoot.engine.marks import CARD, DEAD, PUBLIC, TABLE
from moonmoot.engine.pace import BY_POST
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.engine.ruleset import Deal
from moonmoot.rules.manor import changes, dealing, moderator, night
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.manor.day import Day, thread
from moonmoot.rules.manor.faults import faults
from moonmoot.rules.manor.marks import CARRIES, ENVELOPE
from moonmoot.rules.manor.options import HOUR, ManorOptions
from moonmoot.rules.manor.roles import INDEPENDENT, ROLES
from moonmoot.rules.manor.timetable import TIMETABLE
from moonmoot.rules.many_nights.deaths import Death
from moonmoot.rules.many_nights.period import Question, Talk
from moonmoot.rules.many_nights.review import Review
from moonmoot.rules.many_nights.role import Power
from moonmoot.rules.many_nights.ruleset import ManyNights
from moonmoot.rules.many_nights.table import GRAVEYARD, TOWN, WOLVES, is_wolf, on_team
from moonmoot.rules.tables import nearest_size, size_problems

DEN = "den"


class Manor(ManyNights[ManorOptions]):
    guide = Guide(
        "manor",
        board="manor",
        fewest=9,
        most=len(CARDS),
        roles=tuple(role.card(wakes=role.power is not None) for role in ROLES.values()),
        practice=Practice(11, {"day_seconds": 900, "night_seconds": 180, "resolve": "auto"}),
        dials=(
            Dial("day_seconds", (300, 900, HOUR, 16 * HOUR, 36 * HOUR, 48 * HOUR)),
            Dial("night_seconds", (60, 180, 900, 8 * HOUR, 12 * HOUR, 24 * HOUR)),
            Dial("majority_ends_day", (True, False)),
            Dial("tie", ("random", "none")),
            Dial("missed_kill", ("random", "none")),
            Dial("tell_killer", (False, True)),
            Dial("resolve", ("host", "auto")),
        ),
        cards=tuple(CARDS.values()),
        takes_moderator=True,
        by_post=True,
    )
    texts = ("many-nights", "forum", "manor")
    pace = BY_POST
    options_type = ManorOptions
    timetable = TIMETABLE
    teams = (TOWN, WOLVES, INDEPENDENT)
    morning = Day.name

    def __init__(self) -> None:
        super().__init__(Day, night.ManorNight, Review)

    def public(self, options: ManorOptions) -> ManorOptions:
        return replace(options, ties={}, in_play=())

    def wording(self, options: ManorOptions) -> Wording:
        return options.theme.wording()

    def faults(self, options: ManorOptions, players: int | None = None) -> tuple[Fault, ...]:
        return tuple(faults(options, players))

    def plan(self, options: ManorOptions, players: int) -> Plan:
        seats = nearest_size(self.guide, players)
        problems = (fault.reason for fault in faults(self.public(options), seats))
        wolves = options.wolves_among(seats)
        notes = (("head-count", str(wolves), str(seats - wolves)),) if wolves < seats else ()
        return Plan((), 0, (*size_problems(self.guide, players), *problems), notes=notes)

    def deal(self, options: ManorOptions, seats: tuple[str, ...], chance: Chance) -> Deal:
        return dealing.deal(options, seats, chance)

    def adopt(self, deal: Deal, seats: tuple[str, ...], chance: Chance) -> Deal:
        return dealing.adopt(deal, seats, chance)

    def begin(self, game: Game, deal: Deal) -> None:
        dealing.hand_out(game, deal)
        self.enter(game, Day.name)

    def orders(self, game: Game, seat: str) -> Question:
        return night.orders(game, seat)

    def power(self, game: Game, seat: str, action: str) -> Power | None:
        return night.power(game, seat, action)

    def talk(self, game: Game, seat: str) -> Talk:
        if game.get(DEAD, seat):
            return Talk((GRAVEYARD,), (GRAVEYARD,))
        phase, den = game.state.phase, (DEN,) if is_wolf(game, seat) else ()
        return Talk(den, (thread(phase.day), *den) if phase.name == Day.name else den)

    def bury(self, game: Game, deaths: Mapping[str, Death]) -> None:
        changes.bury(game, deaths)

    def winner(self, game: Game) -> str | None:
        town, wolves, independents = (len(on_team(game, team)) for team in self.teams)
        if independents:
            return INDEPENDENT if not wolves and town <= 1 else None
        return TOWN if not wolves else WOLVES if wolves >= town else None

    def review_seconds(self, game: Game) -> int:
        """The review always has a deadline, so that a moderator can sleep."""
        options = self.settings(game)
        return options.review_seconds or max(60, options.night_seconds // 12) if self.is_reviewed(game) else 0

    def reveal(self, game: Game) -> None:
        super().reveal(game)
        for mark in (CARD, CARRIES):
            for place, value in game.state.all(mark).items():
                game.disclose(mark, place, PUBLIC, value)
        game.disclose(ENVELOPE, TABLE, PUBLIC)

    def between_phases(self, game: Game) -> None:
        moderator.hand_over_grants(game)

    def tools(self, game: Game) -> tuple[Choice, ...]:
        return super().tools(game) + moderator.tools(game)

    def use_tool(self, game: Game, answer: Answer) -> None:
        moderator.TOOLS.get(answer.action, super().use_tool)(game, answer)

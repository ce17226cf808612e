"""Quick Night: a small deck that the table's size decides, one round, and no passing."""

from moonmoot.engine.ending import Result
from moonmoot.engine.game import Game
from moonmoot.engine.guide import Dial, Guide, Plan, Practice
from moonmoot.rules.one_night.role import VILLAGE, WOLVES
from moonmoot.rules.one_night.rounds import Rounds
from moonmoot.rules.one_night.ruleset import (
    CENTRE_PLACES,
    TIMER_DIALS,
    OneNight,
    Timers,
    in_wake_order,
    role_cards,
)
from moonmoot.rules.one_night.winners import Table
from moonmoot.rules.tables import nearest_size, size_problems

_ALWAYS = ("werewolf", "werewolf", "seer", "robber", "troublemaker")
_FROM_PLAYERS = {"insomniac": 5, "tanner": 6, "minion": 7}


class QuickOptions(Timers, frozen=True):
    minion: bool = False


class QuickNight(OneNight[QuickOptions]):
    guide = Guide(
        "quick-night",
        board="cards",
        fewest=3,
        most=10,
        roles=role_cards({*_ALWAYS, *_FROM_PLAYERS, "villager"}),
        practice=Practice(5, {"talk": "none", "round_seconds": 90, "vote_seconds": 90}),
        dials=(Dial("minion", (False, True)), *TIMER_DIALS),
    )
    texts = ("one-night", "quick-night")
    options_type = QuickOptions

    def plan(self, options: QuickOptions, players: int) -> Plan:
        size = nearest_size(self.guide, players)
        deck = [*_ALWAYS, *(role for role, fewest in _FROM_PLAYERS.items() if size >= fewest)]
        deck = [role for role in deck if role != "minion" or options.minion]
        needed = size + len(CENTRE_PLACES)
        deck += ["villager"] * (needed - len(deck))
        left_out = options.minion and "minion" not in deck
        warnings = (("minion-from", str(_FROM_PLAYERS["minion"])),) if left_out else ()
        return Plan(in_wake_order(deck), needed, size_problems(self.guide, players), warnings)

    def rounds(self, game: Game, options: QuickOptions) -> Rounds:
        return Rounds(game, "rounds", options.round_seconds, may_pass=False, plays_missed_picks=False)

    def without_wolves(self, table: Table, seat: str) -> Result:
        """The village may vote out the Minion, who in turn need not survive."""
        innocent_died = any(table.roles[dead].team != WOLVES for dead in table.dead)
        if table.roles[seat].team == VILLAGE:
            if table.dead and not innocent_died:
                return Result(True, ("village-caught-helper",))
        elif innocent_died and not table.dead_tanners:
            return Result(True, ("helper-won-dead-or-alive", seat))
        return super().without_wolves(table, seat)

"""The night where most players don't know their roles, so all of them are offered the same orders."""

from typing import Literal

from msgspec import Struct

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, TABLE, TEAM
from moonmoot.engine.prompts import Answer, Choice, one_of
from moonmoot.rules.many_nights import facts, marks, players
from moonmoot.rules.many_nights.night.orders import Orders
from moonmoot.rules.many_nights.parts import PromptSpec
from moonmoot.rules.many_nights.players import PASS_CHOICE, WOLVES, is_wolf, living, non_wolves, note, others
from moonmoot.rules.many_nights.role import Ability, AbilityKind, Role, Targets

LONGEST_MESSAGE = 500
TARGET, KILL, GATHER = "target", "kill", "gather"
"""`target` uses the player's own role, whatever it is, and `kill` is the pack's attack."""
_COMMON = {KILL: Ability(AbilityKind.ATTACK), GATHER: Ability(AbilityKind.GATHER)}
_TWO_TARGETS = (AbilityKind.REDIRECT, AbilityKind.LINK)
_STAY_HOME = (Choice(GATHER), PASS_CHOICE)


class HiddenRolesOptions(Struct, frozen=True):
    missed_kill: Literal["random", "none"] = "random"
    tell_killer: bool = False
    """Whether a player who kills alone is told so. They must then kill every night."""


class HiddenRoles(Orders[HiddenRolesOptions]):
    options_type = HiddenRolesOptions
    roles_known = False
    common_abilities = tuple(_COMMON.values())

    def prompt(self, game: Game, seat: str) -> PromptSpec:
        target = one_of(TARGET, others(game, seat))
        if is_wolf(game, seat):
            return PromptSpec(facts.WOLF_ORDER_TASK(), (one_of(KILL, non_wolves(game)), target, *_STAY_HOME))
        if self._must_kill(game, seat):
            return PromptSpec(facts.KILLER_ORDER_TASK(), (target, PASS_CHOICE))
        return PromptSpec(facts.ORDER_TASK(), (target, *_STAY_HOME))

    def ability(self, game: Game, seat: str, action: str) -> Ability | None:
        if action != TARGET:
            return _COMMON.get(action)
        own = self.rules.role_of(game, seat).night_abilities
        return next((it for it in own if not it.uses or game.get(marks.USES, seat)), None)

    def wakes(self, role: Role) -> bool:
        return bool(role.night_abilities)

    def can_offer(self, role: Role, ability: Ability) -> bool:
        """`target` can stand for only one ability, which is aimed at one other player on any night."""
        one_other = ability.does.targets is Targets.OTHERS and ability.does not in _TWO_TARGETS
        unlimited = ability.nights == "all" and ability.repeats and not ability.on_self
        return role.night_abilities == (ability,) and one_other and unlimited

    def is_told(self, game: Game, seat: str) -> bool:
        role = self.rules.role_of(game, seat)
        return is_wolf(game, seat) or (role.kills_alone and self.options(game).tell_killer)

    def prompt_for_dead(self, game: Game, seat: str) -> PromptSpec:
        return PromptSpec(facts.HAUNT_TASK(), (Choice("message", aside=True, text=LONGEST_MESSAGE),))

    def answered(self, game: Game, seat: str, answer: Answer) -> None:
        if game.get(DEAD, seat):
            game.mark(marks.MESSAGE, TABLE, answer.text)
        else:
            super().answered(game, seat, answer)

    def why_not(self, game: Game, seat: str, answer: Answer) -> Fact | None:
        if answer.action == GATHER and self._must_kill(game, seat):
            return ("killer-must-kill",)
        return ("only-wolves-kill",) if answer.action == KILL and not is_wolf(game, seat) else None

    def force_owed_orders(self, game: Game) -> None:
        if self.options(game).missed_kill == "none":
            return
        given, pack = game.state.all(marks.ORDER), players.on_team(game, WOLVES)
        if pack and not any(action == KILL for action, *_ in given.values()):
            wolf = game.chance.choice([wolf for wolf in pack if wolf not in given] or pack)
            _force(game, wolf, KILL, non_wolves(game))
        for seat in living(game):
            if self._must_kill(game, seat) and seat not in given:
                _force(game, seat, TARGET, others(game, seat))

    def _must_kill(self, game: Game, seat: str) -> bool:
        """This goes by the role that the player was told, since a prompt must never depend on the truth."""
        told = self.rules.roles.get(game.get(marks.KNOWN, seat))
        return told is not None and told.kills_alone and game.get(TEAM, seat) == told.team


def _force(game: Game, seat: str, action: str, targets: tuple[str, ...]) -> None:
    if targets:
        target = game.chance.choice(targets)
        game.mark(marks.FORCED, seat, (action, target))
        game.tell(seat, facts.FORCED_KILL(target))
        note(game, facts.WAS_FORCED(seat, target), seat, target)

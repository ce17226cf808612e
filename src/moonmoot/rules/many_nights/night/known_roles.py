"""The night where players know their roles. Each is offered their own abilities, or else a cover pick."""

from msgspec import Struct

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.many_nights.night.orders import COVER, Orders
from moonmoot.rules.many_nights.parts import Channels, PromptSpec
from moonmoot.rules.many_nights.players import PASS, PASS_CHOICE, WOLVES, is_wolf, others
from moonmoot.rules.many_nights.role import Ability, Passive, Role
from moonmoot.rules.many_nights.roles.targets import choice_for

_COVER_PASS = Choice(PASS, cover=True, kind="pass")


class KnownRoles(Orders[Struct]):
    options_type = Struct
    roles_known = True

    def __init__(self, pack_attack: Ability) -> None:
        self.common_abilities = (pack_attack,)

    def prompt(self, game: Game, seat: str) -> PromptSpec:
        usable = (it for it in self._abilities(game, seat) if not _limit_reached(game, seat, it))
        offers = (choice_for(game, seat, ability) for ability in usable)
        if choices := [choice for choice in offers if len(choice.options) >= choice.min]:
            task = facts.ABILITY_TASKS.get(tuple([it.action for it in choices]), facts.CHOOSE_TASK)
            return PromptSpec(task(), (*choices, PASS_CHOICE))
        cover = Choice(COVER, others(game, seat), 1, 1, cover=True)
        return PromptSpec(facts.COVER_TASK(), (cover, _COVER_PASS))

    def ability(self, game: Game, seat: str, action: str) -> Ability | None:
        return next((it for it in self._abilities(game, seat) if it.does.action == action), None)

    def why_not(self, game: Game, seat: str, answer: Answer) -> Fact | None:
        if not (ability := self.ability(game, seat, answer.action)):
            return None
        choice = choice_for(game, seat, ability)
        no_target = ("no-target",) if len(choice.options) < choice.min else None
        return _limit_reached(game, seat, ability) or no_target

    def wakes(self, role: Role) -> bool:
        talks = role.team == WOLVES or role.meets or Passive.HEARS_THE_DEAD in role.passives
        return bool(role.night_abilities or talks)

    def role_channels(self, game: Game, seat: str) -> Channels:
        role = self.rules.role_of(game, seat)
        unnamed = (marks.GRAVEYARD,) if Passive.HEARS_THE_DEAD in role.passives else ()
        channels = (role.meets.channel, *unnamed) if role.meets else unnamed
        return Channels(channels, channels, unnamed)

    def _abilities(self, game: Game, seat: str) -> tuple[Ability, ...]:
        own = self.rules.role_of(game, seat).night_abilities
        return self.common_abilities + own if is_wolf(game, seat) else own


def _limit_reached(game: Game, seat: str, ability: Ability) -> Fact | None:
    """The limit that keeps the player from using the ability tonight, as a refusal."""
    if ability.nights == "later" and game.get(marks.NIGHTS) == 1:
        return ("not-on-night-one",)
    return ("no-uses-left",) if ability.uses and not game.get(marks.USES, seat) else None

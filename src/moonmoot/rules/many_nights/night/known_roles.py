"""The night where players know their roles. Each is offered their own abilities, or else a cover pick."""

from msgspec import Struct

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.many_nights.night.orders import COVER, Orders
from moonmoot.rules.many_nights.parts import Channels, PromptSpec
from moonmoot.rules.many_nights.players import PASS, PASS_CHOICE, WOLVES, in_seat_order, is_wolf, others
from moonmoot.rules.many_nights.role import Ability, Passive, Role
from moonmoot.rules.many_nights.roles.changes import uses_left
from moonmoot.rules.many_nights.roles.targets import barred_target, choices_for
from moonmoot.rules.marks import DEALT

_COVER_PASS = Choice(PASS, cover=True, kind="pass")


class KnownRoles(Orders[Struct]):
    options_type = Struct
    roles_known = True

    def __init__(self, pack_attack: Ability, *, cover_for_all: bool = False) -> None:
        """With `cover_for_all`, a player who has an ability may make a cover pick too."""
        self.common_abilities, self.cover_for_all = (pack_attack,), cover_for_all

    def prompt(self, game: Game, seat: str) -> PromptSpec:
        return self.offer(game, seat, self.abilities(game, seat))

    def offer(self, game: Game, seat: str, abilities: tuple[Ability, ...]) -> PromptSpec:
        """A prompt for those of these abilities that can be used now."""
        usable = (it for it in abilities if not limit_reached(game, seat, it))
        choices = [choice for ability in usable for choice in choices_for(game, seat, ability)]
        cover = Choice(COVER, others(game, seat), 1, 1, cover=True)
        if not choices:
            return PromptSpec(facts.COVER_TASK(), (cover, _COVER_PASS) if cover.options else (_COVER_PASS,))
        task = facts.ABILITY_TASKS.get(tuple(dict.fromkeys([it.action for it in choices])), facts.CHOOSE_TASK)
        if self.cover_for_all and cover.options:
            choices.append(cover)
        return PromptSpec(task(), (*choices, PASS_CHOICE))

    def abilities(self, game: Game, seat: str) -> tuple[Ability, ...]:
        own = self.rules.role_of(game, seat).night_abilities
        return self.common_abilities + own if is_wolf(game, seat) else own

    def ability(self, game: Game, seat: str, action: str) -> Ability | None:
        return next((it for it in self.abilities(game, seat) if it.action == action), None)

    def why_not(self, game: Game, seat: str, answer: Answer) -> Fact | None:
        if not (ability := self.ability(game, seat, answer.action)):
            return None
        if limit := limit_reached(game, seat, ability):
            return limit
        if answer.targets and answer.targets[0] == barred_target(game, seat, ability):
            return ("same-target-twice", answer.targets[0])
        return None if choices_for(game, seat, ability) else ("no-target",)

    def wakes(self, role: Role) -> bool:
        talks = role.team == WOLVES or role.meets or Passive.HEARS_THE_DEAD in role.passives
        return bool(role.night_abilities or talks)

    def role_channels(self, game: Game, seat: str) -> Channels:
        """A group is made at the deal, so a later change of role changes nothing in it."""
        group = self.rules.roles[game.get(DEALT, seat)].meets
        hears_the_dead = Passive.HEARS_THE_DEAD in self.rules.role_of(game, seat).passives
        unnamed = (marks.GRAVEYARD,) if hears_the_dead else ()
        channels = (group.channel, *unnamed) if group else unnamed
        for lover in game.get(marks.LOVERS, seat):
            channels += ("-".join(("lovers", *in_seat_order(game, seat, lover))),)
        return Channels(channels, channels, unnamed)


def limit_reached(game: Game, seat: str, ability: Ability) -> Fact | None:
    """The limit that keeps the player from using the ability tonight, as a refusal."""
    if not ability.is_for(game.get(marks.NIGHTS)):
        return ("not-on-night-one",) if ability.nights == "later" else ("not-tonight",)
    return ("no-uses-left",) if ability.uses and not uses_left(game, seat, ability.action) else None

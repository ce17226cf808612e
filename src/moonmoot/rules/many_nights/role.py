"""Roles, and the powers that they use at night."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.game import Game
from moonmoot.engine.guide import RoleCard
from moonmoot.engine.marks import ROLE
from moonmoot.engine.ruleset import Deal
from moonmoot.rules.many_nights.marks import SEES_USES, USES

if TYPE_CHECKING:
    from moonmoot.rules.many_nights.night import Deed, Night


@dataclass(frozen=True, eq=False)
class Power:
    """What an order does. As a stage of the night, it acts for each deed that was let through."""

    act: "Callable[[Night, Deed], None]"
    spends: bool = False
    """The order that stands spends one of the role's uses."""
    for_pack: bool = False
    """The pack has one such order a night."""
    seals: bool = False
    """It makes every other action on its target fail, and so is settled before them."""
    unstoppable: bool = False
    thwarted: Fact | None = None
    """What the actor is told if it is stopped or fails."""

    def __call__(self, night: "Night") -> None:
        for deed in night.deeds.values():
            if deed.power is self and deed.works:
                self.act(night, deed)


@dataclass(frozen=True, kw_only=True)
class Role:
    id: str
    team: str
    icon: str
    unique: bool = False
    uses: int = 0
    """For the whole game; 0 where there is no limit."""

    def card(self, *, wakes: bool) -> RoleCard:
        return RoleCard(self.id, self.team, self.icon, wakes, 1 if self.unique else None)

    def is_held_by(self, game: Game, seat: str) -> bool:
        return game.get(ROLE, seat) == self.id


def set_uses(game: Game, seat: str, uses: int, *, shown: bool) -> None:
    if game.get(SEES_USES, seat) and not shown:
        game.mark(USES, seat, None)
    game.update(SEES_USES, seat, shown)
    if uses or shown or game.get(USES, seat):
        game.mark(USES, seat, uses)


def spend(game: Game, seat: str) -> None:
    set_uses(game, seat, game.get(USES, seat) - 1, shown=game.get(SEES_USES, seat))


def repeated(roles: Iterable[Role]) -> list[str]:
    """The unique roles that appear more than once."""
    unique = [role.id for role in roles if role.unique]
    return [role for role in dict.fromkeys(unique) if unique.count(role) > 1]


def check_hands(deal: Deal, seats: tuple[str, ...], roles: Iterable[Role], keys: set[str]) -> None:
    """Refuse a script's deal that has a centre, a key of another game, or a unique role twice."""
    if tuple(deal) != seats:
        raise Refusal("no-centre")
    if strangers := [key for hand in deal.values() for key in hand if key not in keys]:
        raise Refusal("not-dealt-here", strangers[0])
    if twice := repeated(roles):
        raise Refusal("unique-role", twice[0])

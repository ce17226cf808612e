"""Giving a player a role or a team, and counting the uses of their role."""

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import OWNER, ROLE, TEAM
from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.many_nights.parts import Parts
from moonmoot.rules.many_nights.players import TOWN, WOLVES, is_wolf, note, on_team
from moonmoot.rules.many_nights.role import Role


def set_uses(game: Game, seat: str, uses: int, *, shown: bool) -> None:
    if game.get(marks.SEES_USES, seat) and not shown:
        game.mark(marks.USES, seat, None)
    game.update(marks.SEES_USES, seat, shown)
    if uses or shown or game.get(marks.USES, seat):
        game.mark(marks.USES, seat, uses)


def uses_left(game: Game, seat: str, action: str) -> int:
    """For the action of a limited ability."""
    each = game.get(marks.USES_EACH, seat)
    return int(each[each.index(action) + 1]) if action in each else game.get(marks.USES, seat)


def spend_use(game: Game, seat: str, action: str = "") -> None:
    game.mark(marks.USES, seat, game.get(marks.USES, seat) - 1)
    if action in (each := list(game.get(marks.USES_EACH, seat))):
        each[each.index(action) + 1] = str(uses_left(game, seat, action) - 1)
        game.mark(marks.USES_EACH, seat, tuple(each))


def count_each_use(game: Game, seat: str, role: Role) -> None:
    """Start a count for each limited ability, where the total would not be enough."""
    each = (word for it in role.limited for word in (it.action, str(it.uses)))
    game.update(marks.USES_EACH, seat, tuple(each) if len(role.limited) > 1 else ())


def tell_role(rules: Parts, game: Game, seat: str, role: Role, team: str, uses: int) -> None:
    if not rules.night.roles_known:
        game.mark(marks.KNOWN, seat, role.id)
    rules.dealing.describe(game, role.id, seat, own=True)
    game.disclose(ROLE, seat, OWNER, role.id)
    game.disclose(TEAM, seat, OWNER, team)
    # A passive's uses stay secret, since spending one would say that its holder had been attacked.
    set_uses(game, seat, uses, shown=any(ability.uses for ability in role.abilities))
    game.tell(seat, facts.ROLE(role.id))


def tell_current_role(rules: Parts, game: Game, seat: str) -> None:
    tell_role(rules, game, seat, rules.role_of(game, seat), game.get(TEAM, seat), game.get(marks.USES, seat))


def tell_pack(game: Game) -> None:
    pack = on_team(game, WOLVES)
    for wolf in pack:
        game.mark(marks.ALLIES, wolf, pack)
        game.tell(wolf, facts.PACK(pack))


def change_role(rules: Parts, game: Game, seat: str, role: Role, uses: int) -> None:
    game.mark(ROLE, seat, role.id)
    set_uses(game, seat, uses, shown=False)
    count_each_use(game, seat, role)
    game.update(marks.ARMOUR_SPENT, seat, 0)
    game.update(marks.LAST_ORDER, seat, ())
    if role.kills_alone and game.get(TEAM, seat) == TOWN:
        game.mark(TEAM, seat, role.team)
        note(game, facts.TURNED_INDEPENDENT(seat), seat)
    if rules.night.is_told(game, seat):
        tell_current_role(rules, game, seat)


def change_team(rules: Parts, game: Game, seat: str, team: str, scene: Fact, *shown: str) -> None:
    """The story tells it by this scene, which shows these players."""
    was_wolf = is_wolf(game, seat)
    game.disclose(TEAM, seat, OWNER, team)
    game.tell(seat, facts.TEAM(team))
    note(game, scene, *shown)
    if team == WOLVES and not rules.night.roles_known:
        tell_current_role(rules, game, seat)
    if was_wolf and team != WOLVES:
        game.mark(marks.ALLIES, seat, None)
    if was_wolf or team == WOLVES:
        tell_pack(game)

"""Deaths, and the changes of team and role that follow from a night or a day."""

from collections.abc import Mapping

from moonmoot.engine.game import Game
from moonmoot.engine.marks import CARD, OWNER, PUBLIC, ROLE, TABLE, TEAM
from moonmoot.rules.manor.marks import FACE_UP, HOLDER
from moonmoot.rules.manor.roles import BACKUP, INDEPENDENT, SERIAL_KILLER, ManorRole, role_of
from moonmoot.rules.many_nights.deaths import Death, announce_deaths
from moonmoot.rules.many_nights.marks import ALLIES, FIRST_DEATH, KNOWN, USES
from moonmoot.rules.many_nights.role import set_uses
from moonmoot.rules.many_nights.table import TOWN, WOLVES, is_wolf, living, note, on_team


def bury(game: Game, deaths: Mapping[str, Death]) -> None:
    for seat in announce_deaths(game, deaths):
        card = show_card(game, seat)
        game.mark(FACE_UP, card, game.get(ROLE, seat))
        game.announce(("turned-up", seat, card, game.get(TEAM, seat)))


def show_card(game: Game, seat: str) -> str:
    card = game.get(CARD, seat)
    game.disclose(CARD, seat, PUBLIC)
    game.mark(HOLDER, card, seat)
    return card


def tell_role(game: Game, seat: str) -> None:
    role = role_of(game, seat)
    game.mark(KNOWN, seat, role.id)
    game.disclose(ROLE, seat, OWNER)
    game.disclose(TEAM, seat, OWNER)
    # A passive role's use would say that its holder had been attacked.
    set_uses(game, seat, game.get(USES, seat), shown=bool(role.power and role.uses))
    game.tell(seat, ("role", role.id))


def tell_pack(game: Game) -> None:
    pack = on_team(game, WOLVES)
    for wolf in pack:
        game.mark(ALLIES, wolf, pack)
        game.tell(wolf, ("pack", *pack))


def is_told(game: Game, seat: str) -> bool:
    """Whether the player is told of the role that they have just been given."""
    tell_killer: bool = game.state.options["tell_killer"]
    return is_wolf(game, seat) or (tell_killer and SERIAL_KILLER.is_held_by(game, seat))


def take_role(game: Game, seat: str, role: ManorRole, uses: int) -> None:
    game.mark(ROLE, seat, role.id)
    set_uses(game, seat, uses, shown=False)
    if role is SERIAL_KILLER and game.get(TEAM, seat) == TOWN:
        game.mark(TEAM, seat, INDEPENDENT)
        note(game, ("turned-independent", seat), seat)
    if is_told(game, seat):
        tell_role(game, seat)


def recruit(game: Game, seat: str, recruiter: str) -> None:
    team, was_wolf = game.get(TEAM, recruiter), is_wolf(game, seat)
    game.disclose(TEAM, seat, OWNER, team)
    game.tell(seat, ("team", team))
    note(game, ("recruited", recruiter, seat, team), recruiter, seat)
    if team == WOLVES:
        tell_role(game, seat)
    elif was_wolf:
        game.mark(ALLIES, seat, None)
    if was_wolf or team == WOLVES:
        tell_pack(game)


def inherit(game: Game, deaths: Mapping[str, Death]) -> None:
    """The Backup's turn, if these are the game's first deaths."""
    if not deaths or game.get(FIRST_DEATH):
        return
    first = next(iter(deaths))
    game.mark(FIRST_DEATH, TABLE, first)
    for seat in living(game):
        if BACKUP.is_held_by(game, seat):
            note(game, ("inherited", seat, first, game.get(ROLE, first)), seat, first)
            take_role(game, seat, role_of(game, first), game.get(USES, first))

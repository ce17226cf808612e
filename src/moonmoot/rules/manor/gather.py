"""Gathering: a card and a role that one is not."""

from moonmoot.engine.game import Game
from moonmoot.engine.marks import CARD, DEAD, ROLE, ListMark
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.manor.marks import CARRIES, HOLDER, NOT_CARDS, NOT_ROLES
from moonmoot.rules.manor.roles import ROLES
from moonmoot.rules.many_nights.marks import RESULT
from moonmoot.rules.many_nights.night import Deed, Night
from moonmoot.rules.many_nights.role import Power
from moonmoot.rules.many_nights.table import is_wolf


def _gather(night: Night, deed: Deed) -> None:
    game, seat = night.game, deed.actor
    if not night.lives(seat) or game.get(RESULT, seat):
        return
    own = CARDS[game.get(CARD, seat)]
    near = [card.id for card in CARDS.values() if is_wolf(game, seat) or card.category == own.category]
    _draw(night, seat, "card", NOT_CARDS, [c for c in near if c != own.id and not game.get(HOLDER, c)])
    if not is_wolf(game, seat):
        carried = {game.get(CARRIES, card) for card in near}
        ruled_out = {game.get(ROLE, seat), game.get(CARRIES, own.id), *_shown_roles(game)}
        _draw(night, seat, "role", NOT_ROLES, [role for role in ROLES if role in carried - ruled_out])


def _shown_roles(game: Game) -> set[str]:
    """A dead Vanilla rules nothing out, as there are others."""
    roles = (game.get(ROLE, seat) for seat in game.state.all(DEAD))
    return {role for role in roles if ROLES[role].unique}


def _draw(night: Night, seat: str, kind: str, mark: ListMark, candidates: list[str]) -> None:
    told = night.game.get(mark, seat)
    if fresh := [candidate for candidate in candidates if candidate not in told]:
        drawn = night.chance.choice(fresh)
        night.game.mark(mark, seat, (*told, drawn))
        night.tell(seat, (f"not-{kind}", drawn))
    else:
        night.tell(seat, (f"no-{kind}-left",))


GATHER = Power(_gather, unstoppable=True)

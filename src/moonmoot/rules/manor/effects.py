"""The two abilities that work on cards: checking a player's card, and gathering a clue about one's own."""

from moonmoot.engine.marks import CARD, DEAD, ROLE, ListMark
from moonmoot.rules.manor import facts
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.manor.marks import CARRIES, HOLDER, NOT_CARDS, NOT_ROLES
from moonmoot.rules.manor.roles import ROLES
from moonmoot.rules.many_nights.marks import RESULT
from moonmoot.rules.many_nights.night_state import Night, NightAction
from moonmoot.rules.many_nights.players import is_wolf


def check_card(night: Night, action: NightAction) -> None:
    night.tell(action.actor, facts.CARD(action.target, night.game.get(CARD, action.target)))


def gather(night: Night, action: NightAction) -> None:
    """Tell the player one card that they don't hold and, unless they are a wolf, one role."""
    game, seat = night.game, action.actor
    if not night.lives(seat) or game.get(RESULT, seat):
        return
    own = CARDS[game.get(CARD, seat)]
    near = [card.id for card in CARDS.values() if is_wolf(game, seat) or card.category == own.category]
    card = _draw(night, seat, NOT_CARDS, [it for it in near if it != own.id and not game.get(HOLDER, it)])
    night.tell(seat, facts.NOT_CARD(card) if card else facts.NO_CARD_LEFT())
    if not is_wolf(game, seat):
        # A dead player's role is no clue, unless others can have that role too.
        shown = (role.id for role in map(night.role_of, game.state.all(DEAD)) if role.unique)
        no_clue = {game.get(ROLE, seat), game.get(CARRIES, own.id), *shown}
        clues = {game.get(CARRIES, it) for it in near} - no_clue
        role = _draw(night, seat, NOT_ROLES, [it for it in ROLES if it in clues])
        night.tell(seat, facts.NOT_ROLE(role) if role else facts.NO_ROLE_LEFT())


def _draw(night: Night, seat: str, mark: ListMark, candidates: list[str]) -> str | None:
    """Add to the seat's mark a candidate that isn't there yet, if there is one."""
    told = night.game.get(mark, seat)
    if not (fresh := [candidate for candidate in candidates if candidate not in told]):
        return None
    drawn = night.chance.choice(fresh)
    night.game.mark(mark, seat, (*told, drawn))
    return drawn

"""Ties roles to cards, and fills the envelope with the cards that the wolves will be dealt."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from moonmoot.engine.chance import Chance
from moonmoot.rules.manor.cards import CARDS, CATEGORIES
from moonmoot.rules.manor.options import CardOptions
from moonmoot.rules.manor.roles import ROLES, SERIAL_KILLER, VANILLA, WOLF_ROLES


class Envelope(NamedTuple):
    cards: list[str]
    ties: dict[str, str]
    """The roles that must be tied to cards: the wolves' own to cards inside, the Serial Killer outside."""


def draw_envelope(options: CardOptions, wolves: int, chance: Chance) -> Envelope | None:
    """A random envelope, or None if the options allow none."""
    pool = options.in_play or tuple(CARDS)

    def bearers(role: str, among: Iterable[str]) -> list[str]:
        tied = [card for card, carried in options.ties.items() if carried == role]
        return shuffled(tied or [card for card in among if card not in options.ties], chance)

    roles = (SERIAL_KILLER.id, *WOLF_ROLES)
    spares = shuffled(pool, chance)
    for three in product(bearers(roles[0], CARDS), *(bearers(role, pool) for role in WOLF_ROLES)):
        cards = list(three[1:])
        if len(set(three)) < len(three) or CARDS[cards[0]].category == CARDS[cards[1]].category:
            continue
        for card in spares:
            if card not in three and CARDS[card].category not in {CARDS[it].category for it in cards}:
                cards.append(card)
        if len(cards) == len(CATEGORIES):
            cards += shuffled((card for card in pool if card not in (*cards, *three)), chance)
        if len(cards) >= wolves:
            return Envelope(cards[:wolves], dict(zip(three, roles, strict=True)))
    return None


def tie_the_rest(ties: dict[str, str], chance: Chance) -> dict[str, str]:
    cards = shuffled((card for card in CARDS if card not in ties), chance)
    roles = shuffled((role for role in ROLES if role not in (VANILLA.id, *ties.values())), chance)
    return dict.fromkeys(CARDS, VANILLA.id) | ties | dict(zip(cards, roles, strict=False))


def shuffled(words: Iterable[str], chance: Chance) -> list[str]:
    listed = list(words)
    chance.shuffle(listed)
    return listed

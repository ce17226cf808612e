"""Ties roles to cards, fills the envelope, and deals. A deal has a place for each seat and each card."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from moonmoot.engine.chance import Chance
from moonmoot.engine.facts import Refusal
from moonmoot.engine.game import Game
from moonmoot.engine.marks import CARD, ROLE, TABLE, TEAM
from moonmoot.engine.ruleset import Deal
from moonmoot.rules.manor.cards import CARDS, CATEGORIES
from moonmoot.rules.manor.changes import is_told, tell_pack, tell_role
from moonmoot.rules.manor.marks import CARRIES, CATEGORY, ENVELOPE, OTHERS_HOLD, WOLVES_HOLD
from moonmoot.rules.manor.options import ManorOptions
from moonmoot.rules.manor.roles import CARD_COP, RECRUITER, ROLES, SERIAL_KILLER, VANILLA
from moonmoot.rules.many_nights.role import check_hands, set_uses
from moonmoot.rules.many_nights.table import WOLVES, note, on_team, prey
from moonmoot.rules.marks import DEALT

WOLF_ROLES = (CARD_COP.id, RECRUITER.id)


class Envelope(NamedTuple):
    cards: list[str]
    ties: dict[str, str]
    """The ties that it needs: the wolves' own roles inside it, and the Serial Killer outside."""


def draw_envelope(options: ManorOptions, wolves: int, chance: Chance) -> Envelope | None:
    """An envelope at random, if the set-up allows any at all."""
    pool = options.in_play or tuple(CARDS)

    def bearers(role: str, among: Iterable[str]) -> list[str]:
        tied = [card for card, carried in options.ties.items() if carried == role]
        return _shuffled(tied or [card for card in among if card not in options.ties], chance)

    roles = (SERIAL_KILLER.id, *WOLF_ROLES)
    spares = _shuffled(pool, chance)
    for three in product(bearers(roles[0], CARDS), *(bearers(role, pool) for role in WOLF_ROLES)):
        cards = list(three[1:])
        if len(set(three)) < len(three) or CARDS[cards[0]].category == CARDS[cards[1]].category:
            continue
        for card in spares:
            if card not in three and CARDS[card].category not in {CARDS[it].category for it in cards}:
                cards.append(card)
        if len(cards) == len(CATEGORIES):
            cards += _shuffled((card for card in pool if card not in (*cards, *three)), chance)
        if len(cards) >= wolves:
            return Envelope(cards[:wolves], dict(zip(three, roles, strict=True)))
    return None


def deal(options: ManorOptions, seats: tuple[str, ...], chance: Chance) -> Deal:
    envelope = draw_envelope(options, options.wolves_among(len(seats)), chance)
    assert envelope, "a set-up with no faults has an envelope"
    ties = _tie_the_rest(options.ties | envelope.ties, chance)
    rest = _shuffled((card for card in options.in_play or CARDS if card not in envelope.cards), chance)
    dealt = _shuffled([*envelope.cards, *rest][: len(seats)], chance)
    hands = {
        seat: {
            "role": ties[card],
            "card": card,
            "team": WOLVES if card in envelope.cards else ROLES[ties[card]].team,
        }
        for seat, card in zip(seats, dealt, strict=True)
    }
    return hands | {card: {"role": role} for card, role in ties.items()}


def adopt(given: Deal, seats: tuple[str, ...], chance: Chance) -> Deal:
    check_hands(given, seats, (ROLES[hand["role"]] for hand in given.values()), {"role", "card", "team"})
    if len(seats) > len(CARDS):
        raise Refusal("too-few-cards", str(len(CARDS)), str(len(seats)))
    named = Counter(hand["card"] for hand in given.values() if "card" in hand)
    if twice := [card for card, copies in named.items() if copies > 1]:
        raise Refusal("card-twice", twice[0])
    spare = _shuffled((card for card in CARDS if card not in named), chance)
    hands = {
        seat: {"team": ROLES[hand["role"]].team, "card": hand.get("card") or spare.pop(), **hand}
        for seat, hand in given.items()
    }
    ties = _tie_the_rest({hand["card"]: hand["role"] for hand in hands.values()}, chance)
    return hands | {card: {"role": role} for card, role in ties.items()}


def hand_out(game: Game, dealt: Deal) -> None:
    seats = game.state.seats
    for card in CARDS:
        game.mark(CARRIES, card, dealt[card]["role"])
    for seat in seats:
        role, card, team = (dealt[seat][key] for key in ("role", "card", "team"))
        for mark, value in ((DEALT, role), (ROLE, role), (CARD, card), (TEAM, team)):
            game.mark(mark, seat, value)
        set_uses(game, seat, ROLES[role].uses, shown=False)
        note(game, ("dealt", seat, role, team, card), seat)
    envelope = tuple(card for card in CARDS if card in {dealt[it]["card"] for it in on_team(game, WOLVES)})
    game.mark(ENVELOPE, TABLE, envelope)
    note(game, ("envelope", *envelope))
    _announce_counts(game)
    for seat in prey(game):
        category = CARDS[dealt[seat]["card"]].category
        game.mark(CATEGORY, seat, category)
        game.tell(seat, ("category", category))
    for seat in seats:
        if is_told(game, seat):
            tell_role(game, seat)
    tell_pack(game)


def _announce_counts(game: Game) -> None:
    sides = ((WOLVES_HOLD, on_team(game, WOLVES)), (OTHERS_HOLD, prey(game)))
    game.announce(("welcome", "place", "narrator"))
    game.announce(("head-count", *(str(len(seats)) for _, seats in sides)))
    for category in CATEGORIES:
        for mark, seats in sides:
            held = sum(CARDS[game.get(CARD, seat)].category == category for seat in seats)
            game.mark(mark, category, held)
        game.announce(("category-count", category, *(str(game.get(mark, category)) for mark, _ in sides)))


def _tie_the_rest(ties: dict[str, str], chance: Chance) -> dict[str, str]:
    cards = _shuffled((card for card in CARDS if card not in ties), chance)
    roles = _shuffled(
        (role.id for role in ROLES.values() if role.unique and role.id not in ties.values()), chance
    )
    return dict.fromkeys(CARDS, VANILLA.id) | ties | dict(zip(cards, roles, strict=False))


def _shuffled(words: Iterable[str], chance: Chance) -> list[str]:
    listed = list(words)
    chance.shuffle(listed)
    return listed

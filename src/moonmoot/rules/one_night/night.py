"""What a one-night role is made of, and how a night is played from the deal and the picks.

The state keeps only the picks, and each round plays the night again from the deal. So the order in which
picks were collected can't change the result.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Any, NamedTuple, TypeAlias

from moonmoot.engine.ending import Scene
from moonmoot.engine.facts import Fact, FactKind
from moonmoot.engine.prompts import Choice
from moonmoot.rules.one_night import facts
from moonmoot.rules.one_night.traits import CardTrait

CHOSEN, PASSED, BY_CHANCE, NOT_PICKED = "chosen", "passed", "by-chance", "missed"
_UNCHOSEN = {PASSED: facts.PICK_PASSED, BY_CHANCE: facts.PICK_BY_CHANCE, NOT_PICKED: facts.PICK_MISSED}
_CHAPTER = facts.CHAPTER_NIGHT()

Offer: TypeAlias = Callable[["NightPlayer"], list[Choice]]
Picker: TypeAlias = Callable[["NightPlayer", "NightTurn", list[Choice]], tuple[str, ...]]
"""Returns how a player's pick was made, such as `CHOSEN`, followed by the places that were picked."""
CardMoves: TypeAlias = tuple[tuple[str, str], ...]


class PickRound(IntEnum):
    """When the `rounds` pace collects a pick: as soon as the player knows all that they need for it."""

    CENTRE_COPY = auto()
    PLAYER_COPY = auto()
    MAIN = auto()
    COPIED_SECOND_PICK = auto()
    AFTER_THE_PACK = auto()
    SECOND_LOOK = auto()
    GIVING = auto()


@dataclass(frozen=True, eq=False)
class NightTurn:
    """One time that a role wakes: what it learns, the pick that it is offered, and what the pick does."""

    name: str
    offer: Offer | None = None
    play: Callable[..., None] | None = None
    """Called with the player and the places that were picked."""
    learn: Callable[["NightPlayer"], object] | None = None
    """Called before the pick is offered."""
    must: bool = False
    round: PickRound = PickRound.MAIN
    follows: bool = False
    """This is the role's second pick, made after seeing what the first one showed."""
    at_once: bool = False
    """A Doppelgänger takes this turn as soon as she has copied the role, and not when the role wakes."""
    group_cue: Fact | None = None
    """Set if several roles share this turn. They are called together, and see each other before they pick."""
    claim: FactKind[..., Any] | None = None
    """This claim is offered only if some role in the deck has a turn that names it here."""


@dataclass(frozen=True, eq=False)
class OneNightRole:
    id: str
    team: str
    turns: Sequence[NightTurn]
    traits: Sequence[CardTrait] = ()
    icon: str = field(kw_only=True)
    most: int | None = 1
    """How many copies a deck can have, or None for any number."""
    bundle: int = 1
    """Copies are added to a deck this many at a time."""
    wants: CardTrait | None = None
    """The lobby warns if this role is in a deck where no card has the trait."""


@dataclass(eq=False)
class DealtCard:
    face: OneNightRole
    counts_as: OneNightRole
    copied: OneNightRole | None = None


class TurnSlot(NamedTuple):
    """A place in the wake order. A turn is `early` if a Doppelgänger takes it at once."""

    turn: NightTurn
    early: bool = False


class TakenTurn(NamedTuple):
    seat: str
    slot: TurnSlot
    choices: list[Choice]
    known: list[Fact]
    """What the player has learned by the time that they pick."""


class PlayedNight:
    def __init__(
        self, deal: Mapping[str, OneNightRole], seats: Sequence[str], turns: Sequence[NightTurn], pick: Picker
    ) -> None:
        self.seats, self.pick = tuple(seats), pick
        self.centre = tuple(place for place in deal if place not in seats)
        self.dealt = {place: DealtCard(role, role) for place, role in deal.items()}
        self.cards = dict(self.dealt)
        self.roles = {seat: deal[seat] for seat in seats}
        """The role that each player acts as: the one that they were dealt, or the one that they copied."""
        self.learned: dict[str, list[Fact]] = {seat: [] for seat in seats}
        self.picked: dict[tuple[str, NightTurn], list[str]] = {}
        self.stirred: set[str] = set()
        """The players who have looked at a card or moved one."""
        self.taken: list[TakenTurn] = []
        self.scenes: list[Scene] = []
        self.face_up: dict[str, OneNightRole] = {}
        in_play = {turn for role in deal.values() for turn in role.turns}
        for turn in filter(in_play.__contains__, turns):
            woken = [seat for seat, role in self.roles.items() if turn in role.turns]
            # A player who copied the role acts just after the one who was dealt it.
            for seat in sorted(woken, key=lambda seat: self.roles[seat] is not deal[seat]):
                if (seat, turn) not in self.picked:
                    NightPlayer(self, seat).take_turn(turn)


class NightPlayer:
    """One player during their turn. Roles are written with these methods."""

    def __init__(self, night: PlayedNight, seat: str) -> None:
        self.night, self.seat, self.dealt = night, seat, night.dealt[seat]
        self.others = tuple(other for other in night.seats if other != seat)

    @property
    def actor(self) -> tuple[str, str]:
        """The first two fields of a scene's fact: the player, and the role that they act as."""
        return self.seat, self.night.roles[self.seat].id

    def others_with(self, trait: CardTrait) -> list[str]:
        return [seat for seat in self.others if trait in self.night.roles[seat].traits]

    def learn(self, fact: Fact) -> None:
        self.night.learned[self.seat].append(fact)

    def look(self, place: str) -> OneNightRole:
        face = self.night.cards[place].face
        self.night.stirred.add(self.seat)
        self.learn(facts.CARD(place, face.id))
        return face

    def move(self, moves: Mapping[str, str]) -> CardMoves:
        """Move cards all at once, each from one place to another."""
        cards = self.night.cards
        cards.update({there: cards[here] for here, there in moves.items()})
        self.night.stirred.add(self.seat)
        return tuple(moves.items())

    def swap(self, here: str, there: str) -> CardMoves:
        others = [place for place in (here, there) if place != self.seat]
        self.learn(facts.SWAPPED(*others) if len(others) == 2 else facts.SWAPPED_OWN(*others))
        return self.move({here: there, there: here})

    def scene(self, fact: Fact, *targets: str, moves: CardMoves = ()) -> None:
        """Add a step to the replay, which highlights the targets and shows the moves."""
        self.night.scenes.append(Scene(_CHAPTER, fact, *self.actor, targets, moves))

    def take_turn(self, turn: NightTurn, *, early: bool = False) -> None:
        night, seat = self.night, self.seat
        night.picked[seat, turn] = []
        if turn.learn:
            turn.learn(self)
        choices = turn.offer(self) if turn.offer else []
        night.taken.append(TakenTurn(seat, TurnSlot(turn, early), choices, list(night.learned[seat])))
        if choices and turn.play:
            how, *places = night.pick(self, turn, choices)
            if how != CHOSEN:
                self.scene(_UNCHOSEN[how](*self.actor))
            if how == BY_CHANCE:
                self.learn(facts.PICKED_FOR_YOU())
            if places:
                night.picked[seat, turn] = places
                turn.play(self, *places)

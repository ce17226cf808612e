"""A script file's shape, and its words turned into what the engine speaks."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from msgspec import Meta, Struct

from moonmoot.engine.decide import seat_ids
from moonmoot.engine.events import Options
from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.ruleset import Deal
from moonmoot.scripts.options import read_options
from moonmoot.scripts.words import Words, game_called, named_words, quoted
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.names import admit_name

FEWEST_PLAYERS = 3
MOST_PLAYERS = 100
MOST_TURNS = 500
MOST_MOVES = 1000
"""In one turn."""


class Seat(Struct, frozen=True):
    name: str
    role: str
    card: str | None = None
    team: str | None = None
    mark: str | None = None


class Turn(Struct, frozen=True):
    phase: str
    moves: Annotated[list[list[str]], Meta(max_length=MOST_MOVES)] = []


class Script(Struct, frozen=True):
    rules: str
    players: Annotated[list[Seat], Meta(max_length=MOST_PLAYERS)]
    centre: Annotated[list[str], Meta(max_length=MOST_PLAYERS)] = []
    turns: Annotated[list[Turn], Meta(max_length=MOST_TURNS)] = []
    options: Options = {}
    seed: int | str = 0
    title: Any = None
    expect: Any = None


class ScriptError(Exception):
    """A fault in a script, as a sentence that says where it lies."""


@contextmanager
def located(catalogue: Catalogue, *where: Fact) -> Iterator[None]:
    """Turns a refusal into a script's error."""
    try:
        yield
    except Refusal as refusal:
        place = ", ".join(catalogue.say(part, "scripts.at") for part in where)
        reason = catalogue.say(refusal.reason, "refusals")
        raise ScriptError(f"{place}: {reason}" if place else reason) from None


class Table:
    """The game that a script names, who sits at it, and the words that may be used there."""

    def __init__(self, script: Script) -> None:
        common = Catalogue()
        with located(common):
            self.rules = game_called(script.rules)
            if len(script.players) < FEWEST_PLAYERS:
                raise Refusal("script-too-few", str(FEWEST_PLAYERS))
        self.names: dict[str, str] = {}
        for number, (seat, player) in enumerate(self._seated(script), 1):
            with located(common, ("player", str(number), quoted(player.name))):
                self.names[seat] = admit_name(player.name, self.names.values())
        self.catalogue = Catalogue(self.rules.texts, self.names)
        as_typed = {player.name: seat for seat, player in self._seated(script)}
        self.players = Words("player", {name: seat for seat, name in self.names.items()} | as_typed)
        self.places = [
            key.removeprefix("places.") for key in self.catalogue.entries if key.startswith("places.")
        ]
        self.phases = Words("phase", list(self.rules.phases))
        self.roles = self._named("role", "roles", [role.id for role in self.rules.guide.roles])

    def deal(self, script: Script) -> Deal:
        guide = self.rules.guide
        words = {
            "role": self.roles,
            "card": self._named("card", "cards", [card.id for card in guide.cards]),
            "team": self._named("team", "teams", [role.team for role in guide.roles]),
            "mark": self.players,
        }
        deal: Deal = {}
        for number, (seat, player) in enumerate(self._seated(script), 1):
            with located(self.catalogue, ("player", str(number), self.names[seat])):
                given = {key: typed for key in words if (typed := getattr(player, key)) is not None}
                deal[seat] = {key: words[key].read(typed) for key, typed in given.items()}
        for number, role in enumerate(script.centre, 1):
            with located(self.catalogue, ("centre", str(number))):
                deal[f"centre-{number}"] = {"role": self.roles.read(role)}
        return deal

    def options(self, script: Script) -> Options:
        options, faults = read_options(self.rules, script.options)
        with located(self.catalogue, ("options",)):
            if faults:
                raise Refusal(*faults[0].reason)
        return options

    def target(self, typed: str, on_offer: Iterable[str]) -> str:
        """A player, one of the game's other places, or whatever else a prompt offers."""
        if seat := self.players.exactly(typed):
            return seat
        others = {word: word for word in (*on_offer, *self.places) if word not in self.names}
        return Words("target", {**others, **self.players.spellings}).read(typed)

    @staticmethod
    def _seated(script: Script) -> Iterator[tuple[str, Seat]]:
        return zip(seat_ids(len(script.players)), script.players, strict=True)

    def _named(self, kind: str, table: str, ids: list[str]) -> Words:
        return named_words(self.catalogue, kind, table, ids)

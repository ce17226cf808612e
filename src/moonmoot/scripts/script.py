"""The format of a script file, and the translation of its words into the engine's ids."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from msgspec import Meta, Struct, defstruct

from moonmoot.engine.decide import seat_ids
from moonmoot.engine.events import Options
from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.ruleset import Deal
from moonmoot.rules import RULE_SETS
from moonmoot.scripts.convert import Misfit
from moonmoot.scripts.set_up import read_options
from moonmoot.scripts.spellings import Spellings, excerpt, game_called, guide_spellings
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.names import admit_name

FEWEST_PLAYERS = 3
MOST_PLAYERS = 100
MOST_TURNS = 500
MOST_MOVES = 1000
"""This limit is for one turn."""

_GAMES_KEYS = {key: table for it in reversed(RULE_SETS.values()) for key, table in it.deal_keys.items()}
"""Every key that some game deals to a player besides `role`, with the catalogue's table of its values."""

ScriptPlayer: Any = defstruct(
    "ScriptPlayer", [("name", str), ("role", str), *((key, str | None, None) for key in _GAMES_KEYS)]
)


class Turn(Struct, frozen=True):
    phase: str
    moves: Annotated[list[list[str]], Meta(max_length=MOST_MOVES)] = []


class Script(Struct, frozen=True):
    rules: str
    players: Annotated[list[ScriptPlayer], Meta(max_length=MOST_PLAYERS)]
    centre: Annotated[list[str], Meta(max_length=MOST_PLAYERS)] = []
    turns: Annotated[list[Turn], Meta(max_length=MOST_TURNS)] = []
    options: Options = {}
    seed: int | str = 0
    title: Any = None
    expect: Any = None


class ScriptError(Exception):
    """A fault in a script. Its message says what is wrong, and where."""


@contextmanager
def located(catalogue: Catalogue, *where: Fact) -> Iterator[None]:
    """Turn a refusal into a `ScriptError` that names this place in the script."""
    try:
        yield
    except Refusal as refusal:
        keys = [".".join(refusal.place)] if isinstance(refusal, Misfit) and refusal.place else []
        place = ", ".join([*(catalogue.say(part, "scripts.at") for part in where), *keys])
        reason = catalogue.say(refusal.reason, "refusals")
        raise ScriptError(f"{place}: {reason}" if place else reason) from None


class ScriptReader:
    """Reads a script's game, options, players and deal, and knows the words that its turns may use."""

    def __init__(self, script: Script) -> None:
        common = Catalogue()
        with located(common):
            rules = game_called(script.rules)
            if len(script.players) < FEWEST_PLAYERS:
                raise Refusal("script-too-few", str(FEWEST_PLAYERS))
        seated = dict(zip(seat_ids(len(script.players)), script.players, strict=True))
        self.names: dict[str, str] = {}
        for number, (seat, player) in enumerate(seated.items(), 1):
            with located(common, ("player", str(number), excerpt(player.name))):
                self.names[seat] = admit_name(player.name, self.names.values())
        self.options, faults = read_options(rules, script.options)
        self.rules = rules.for_options(self.options)
        wording = self.rules.wording(self.rules.read_options(self.options))
        self.catalogue = Catalogue(self.rules.texts, self.names, wording=wording)
        with located(self.catalogue, ("options",)):
            if faults:
                raise Misfit(faults[0])
        as_typed = {player.name: seat for seat, player in seated.items()}
        self.players = Spellings("player", {name: seat for seat, name in self.names.items()} | as_typed)
        self.phases = Spellings("phase", list(self.rules.phases))
        self.deal = self._read_deal(seated, script.centre)
        keys = self.catalogue.entries
        self._places = [key.removeprefix("places.") for key in keys if key.startswith("places.")]

    def _read_deal(self, seated: dict[str, ScriptPlayer], centre: list[str]) -> Deal:
        tables = guide_spellings(self.rules.guide, self.catalogue, wildcards=()) | {"who": self.players}
        keys = {"role": "roles", **_GAMES_KEYS, **self.rules.deal_keys}
        deal: Deal = {}
        for number, (seat, player) in enumerate(seated.items(), 1):
            with located(self.catalogue, ("player", str(number), self.names[seat])):
                given = {key: typed for key in keys if (typed := getattr(player, key)) is not None}
                deal[seat] = {key: tables[keys[key]].read(typed) for key, typed in given.items()}
        for number, role in enumerate(centre, 1):
            with located(self.catalogue, ("centre", str(number))):
                deal[f"centre-{number}"] = {"role": tables["roles"].read(role)}
        return deal

    def target(self, typed: str, on_offer: Iterable[str]) -> str:
        """The id of a player, of another of the game's places, or of anything else that a prompt offers."""
        if seat := self.players.exactly(typed):
            return seat
        others = {word: word for word in (*on_offer, *self._places) if word not in self.names}
        return Spellings("target", {**others, **self.players.spellings}).read(typed)

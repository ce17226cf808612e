"""Random tables and random play, for every rule set.

A rule set joins the contract suite with its dials and presets. A function in `TABLES` can try more.
"""

from collections.abc import Iterator
from random import Random

from moonmoot.engine.chance import random_answer
from moonmoot.engine.events import Asked, Ended, Noted, Opened, Told
from moonmoot.engine.inputs import ClosePhase, Input, Move, Remove, Tick
from moonmoot.engine.marks import AWAY
from moonmoot.engine.match import Match
from moonmoot.rules import RULE_SETS
from moonmoot.text.catalogue import Catalogue
from tests.support.classic import random_set_up

NAMES = [
    *("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lev", "Mo", "Ned"),
    *("Oz", "Pia", "Quin", "Ros", "Sam", "Tia", "Uma", "Val", "Wyn", "Xan", "Yas", "Zed", "Abe"),
    *("Bea", "Col", "Dot"),
]
MOST_PHASES = 2000
"""A game that takes more than this doesn't end."""


def from_the_lobby(guide, chance):
    """A number of players, and options, as a host could set them with the dials."""
    options = {dial.option: chance.choice(dial.values) for dial in guide.dials}
    if guide.presets:
        options["preset"] = chance.choice(guide.presets)
    return chance.randint(guide.fewest, guide.most), options


def random_deck(guide, cards, chance):
    """Any of the roles, in the numbers that the lobby allows."""
    bundles = [
        [role.id] * role.bundle for role in guide.roles for _ in range((role.most or 3) // role.bundle)
    ]
    chance.shuffle(bundles)
    deck = []
    for bundle in bundles:
        if len(deck) + len(bundle) <= cards:
            deck += bundle
    return deck


def with_any_deck(guide, chance):
    players, options = from_the_lobby(guide, chance)
    return players, options | {"deck": random_deck(guide, players + 3, chance)}


def with_any_role_list(guide, chance):
    players, options = from_the_lobby(guide, chance)
    rules = RULE_SETS[guide.id]
    while True:
        options["deck"] = random_deck(guide, players, chance)
        if not rules.plan(rules.read_options(options), players).problems:
            return players, options


def with_any_set_up(guide, chance):
    """Either pace, and often the host's own roles. Most tables are small, since those play much faster."""
    players = chance.randint(guide.fewest, chance.choice([9, 12, 12, guide.most]))
    return players, random_set_up(chance, players)


TABLES = {"single-night": with_any_deck, "town-by-post": with_any_role_list, "classic": with_any_set_up}


def random_table(game, chance):
    """The players' names, and options with which they can play."""
    players, options = TABLES.get(game, from_the_lobby)(RULE_SETS[game].guide, chance)
    return NAMES[:players], options


def random_match(game, seed):
    chance = Random(seed)
    return Match(RULE_SETS[game], *random_table(game, chance), chance)


def time_runs_out(match) -> Input:
    """The deadline passes, or where there is none, the host moves on."""
    clock = match.state.clock
    if clock is None or clock.deadline is None:
        return ClosePhase(match.state.phase.serial)
    match.now = clock.deadline
    return Tick()


def random_inputs(match, chance, *, answering=0.9, leaving=0.0) -> Iterator[Input]:
    """Inputs up to the game's end. The caller plays each one before taking the next."""
    for _ in range(MOST_PHASES):
        if match.state.ending:
            return
        serial = match.state.phase.serial
        seats = list(match.state.seats)
        # A few get a second go, to change an answer or to give one after an aside.
        for seat in chance.sample(seats, len(seats)) + chance.sample(seats, 2):
            state = match.state
            if state.ending or state.phase.serial != serial:
                break
            if state.get(AWAY, seat):
                continue
            if chance.random() < leaving:
                yield Remove(seat)
            elif (choices := open_choices(state, seat)) and chance.random() < answering:
                yield Move(seat, state.prompts[seat].id, random_answer(choices, chance))
        if match.state.phase.serial == serial and not match.state.ending:
            yield time_runs_out(match)
    raise AssertionError("the game doesn't end")


def open_choices(state, seat):
    prompt = state.prompts.get(seat)
    may_answer = prompt and (prompt.changeable or seat not in state.answers)
    return [choice for choice in prompt.choices if may_answer or choice.aside] if prompt else []


def play_out(match, seed=0, **habits):
    for given in random_inputs(match, Random(seed), **habits):
        match.play(given)
    return match


def sentences(match) -> Iterator[str]:
    """Everything that a game has said to anybody. Whatever has no words raises."""
    catalogue = Catalogue.of(match.state)
    for entry in match.log:
        match entry.event:
            case Told(fact=fact):
                yield catalogue.say(fact)
            case Opened(phase=phase):
                yield catalogue.say(phase.cue, "cues")
            case Asked(prompt=prompt) if prompt:
                yield catalogue.say(prompt.task, "tasks")
                for choice in prompt.choices:
                    yield from (catalogue.name(choice.table, option) for option in choice.options)
                    yield from (catalogue.name("who", place) for place in choice.then)
            case Noted(scene=scene):
                yield from map(catalogue.say, (scene.chapter, scene.fact))
            case Ended(ending=ending):
                yield from map(catalogue.say, (ending.headline, *ending.reasons))
                for scene in ending.story:
                    yield from map(catalogue.say, (scene.chapter, scene.fact))
                for verdict in ending.verdicts.values():
                    yield catalogue.say(verdict.reason)
                    yield catalogue.name("roles", verdict.role)
                    yield catalogue.name("teams", verdict.team)

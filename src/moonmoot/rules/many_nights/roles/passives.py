"""What each passive does, and the five triggers that set passives off."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, TABLE
from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.many_nights.deaths import add_lovers, bury
from moonmoot.rules.many_nights.night_state import Attack, Death, Interception, Night
from moonmoot.rules.many_nights.parts import Parts
from moonmoot.rules.many_nights.players import is_wolf, living, note
from moonmoot.rules.many_nights.role import Passive, Role, Stage
from moonmoot.rules.many_nights.roles.changes import change_role, spend_use

HandlerT = TypeVar("HandlerT")


class VoteOut(NamedTuple):
    player: str
    voters: Sequence[str]
    deaths: dict[str, Death]
    """A passive may add to these."""


def _takes_a_use(game: Game, seat: str) -> bool:
    if has_one := game.get(marks.USES, seat) > 0:
        spend_use(game, seat)
    return has_one


def _survive_the_pack(game: Game, attack: Attack) -> Interception | None:
    if attack.action.ability.stage is not Stage.PACK_ATTACK:
        return None
    return Interception(facts.PARRIED_SHRUGGED(attack.at, attack.at), attack.at)


def _shoot_back(game: Game, attack: Attack) -> Interception | None:
    if not _takes_a_use(game, attack.at):
        return None
    attacker = attack.action.actor
    return Interception(facts.PARRIED_GUN(attack.at, attack.at, attacker), attack.at, attacker)


def _cheat_death(game: Game, seat: str) -> bool:
    if lives := _takes_a_use(game, seat):
        note(game, facts.RETURNED(seat), seat)
    return lives


def _explode(rules: Parts, game: Game, holder: str, vote: VoteOut) -> None:
    if holder == vote.player:
        victim = game.chance.choice(vote.voters)
        note(game, facts.BLAST_PICKED(holder, victim), holder, victim)
        if not escapes_death(rules.role_of(game, victim), game, victim):
            vote.deaths[victim] = Death(facts.DIED_BY_BOMB(victim, holder))


def _win_if_executed(rules: Parts, game: Game, holder: str, vote: VoteOut) -> None:
    if holder == vote.player and not is_wolf(game, holder):
        _meet_goal(game, holder, vote)


def _win_if_target_executed(rules: Parts, game: Game, holder: str, vote: VoteOut) -> None:
    if game.get(marks.EXECUTION_TARGET, holder) == vote.player and not game.get(DEAD, holder):
        _meet_goal(game, holder, vote)


def _meet_goal(game: Game, holder: str, vote: VoteOut) -> None:
    game.mark(marks.GOAL_MET, holder, True)
    note(game, facts.GOAL_MET(holder, vote.player), holder)


def _inherit_first_death(rules: Parts, game: Game, holders: list[str], first: str) -> None:
    if game.get(marks.FIRST_DEATH):
        return
    game.mark(marks.FIRST_DEATH, TABLE, first)
    role = rules.role_of(game, first)
    for heir in holders:
        note(game, facts.INHERITED(heir, first, role.id), heir, first)
        change_role(rules, game, heir, role, game.get(marks.USES, first))


def _hear_the_dead(night: Night, holders: list[str]) -> None:
    if message := night.game.get(marks.MESSAGE):
        note(night.game, facts.GRAVEYARD_WROTE(message))
        night.game.mark(marks.MESSAGE, TABLE, None)
        for holder in holders:
            night.tell(holder, facts.FROM_GRAVEYARD(message))


_ON_ATTACK = {Passive.SURVIVES_THE_PACK: _survive_the_pack, Passive.SHOOTS_BACK: _shoot_back}
_ON_DYING = {Passive.CHEATS_DEATH: _cheat_death}
_ON_VOTE_OUT: Mapping[Passive, Callable[[Parts, Game, str, VoteOut], None]] = {
    Passive.EXPLODES: _explode,
    Passive.WINS_IF_EXECUTED: _win_if_executed,
    Passive.WINS_IF_TARGET_EXECUTED: _win_if_target_executed,
}
_ON_DEATHS = {Passive.INHERITS_FIRST_DEATH: _inherit_first_death}
_ON_DAWN = {Passive.HEARS_THE_DEAD: _hear_the_dead}
TRIGGERED = {*_ON_ATTACK, *_ON_DYING, *_ON_VOTE_OUT, *_ON_DEATHS, *_ON_DAWN}


def _handlers(trigger: Mapping[Passive, HandlerT], role: Role) -> list[HandlerT]:
    return [trigger[passive] for passive in role.passives if passive in trigger]


def _holders(rules: Parts, game: Game, passive: Passive) -> list[str]:
    return [seat for seat in living(game) if passive in rules.role_of(game, seat).passives]


def intercept_by_passive(night: Night, attack: Attack) -> Interception | None:
    handlers = _handlers(_ON_ATTACK, night.role_of(attack.at))
    return next(filter(None, (handler(night.game, attack) for handler in handlers)), None)


def escapes_death(role: Role, game: Game, seat: str) -> bool:
    """Whether a passive saves a player who would die now."""
    return any(handler(game, seat) for handler in _handlers(_ON_DYING, role))


def vote_out(
    rules: Parts, game: Game, seat: str, voters: Sequence[str], cause: Fact, *, announced: bool
) -> None:
    """Kill the player whom the day has chosen. With `announced`, the cause is announced before the death."""
    if escapes_death(rules.role_of(game, seat), game, seat):
        game.announce(facts.SURVIVED(seat))
        return
    vote = VoteOut(seat, voters, {seat: Death(cause)})
    for holder in game.state.seats:
        for handler in _handlers(_ON_VOTE_OUT, rules.role_of(game, holder)):
            handler(rules, game, holder, vote)
    if announced:
        game.announce(cause)
    add_lovers(game, vote.deaths)
    bury(rules, game, vote.deaths)
    after_deaths(rules, game, vote.deaths)


def after_deaths(rules: Parts, game: Game, deaths: Mapping[str, Death]) -> None:
    """These handlers run in any game that has their passive, even while nobody holds it."""
    for passive, handler in _ON_DEATHS.items():
        if deaths and any(passive in role.passives for role in rules.roles.values()):
            handler(rules, game, _holders(rules, game, passive), next(iter(deaths)))


def at_dawn(rules: Parts, night: Night) -> None:
    for passive, handler in _ON_DAWN.items():
        handler(night, _holders(rules, night.game, passive))

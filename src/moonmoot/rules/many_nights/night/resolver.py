"""Works out a night, in the same steps for every game. No ability can forget a block or a redirect."""

from moonmoot.engine.facts import as_learned
from moonmoot.engine.marks import OWNER, ROLE, TEAM
from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.many_nights.deaths import add_lovers, bury
from moonmoot.rules.many_nights.night import attacks, wounds
from moonmoot.rules.many_nights.night_state import Night, NightAction
from moonmoot.rules.many_nights.parts import Parts
from moonmoot.rules.many_nights.players import WOLVES, living, note
from moonmoot.rules.many_nights.role import AbilityKind, Stage
from moonmoot.rules.many_nights.roles import passives
from moonmoot.rules.many_nights.roles.changes import change_team

_STOPS = {
    AbilityKind.BLOCK: facts.STOPPED_BLOCKED,
    AbilityKind.KEEP: facts.STOPPED_KEPT,
    AbilityKind.JAIL: facts.STOPPED_JAILED,
}
_KIND_ORDER = {kind: index for index, kind in enumerate(AbilityKind)}


def resolve(rules: Parts, night: Night) -> None:
    in_order = sorted(night.actions.values(), key=lambda it: (it.ability.stage, _KIND_ORDER[it.ability.does]))

    def run(first: Stage, last: Stage) -> None:
        for action in in_order:
            if action.works and first <= action.ability.stage <= last:
                rules.effects[action.ability.does](night, action)

    _settle_interference(rules, night, [it for it in in_order if it.ability.stage is Stage.INTERFERE])
    for action in night.actions.values():
        if not action.settled:
            _settle(rules, night, action)
    run(Stage.PROTECT, Stage.WOUND)
    attacks.kill_those_hit(night)
    wounds.kill_the_uncured(night)
    for seat in living(night.game):
        if night.game.get(marks.FATE, seat) == "slay":
            night.kill(seat, facts.SLAIN(seat))
    add_lovers(night.game, night.deaths, night.is_reprieved)
    wounds.destroy_bodies(night)
    bury(rules, night.game, night.deaths)
    wounds.mark_new_wounds(night)
    _recruits_join(rules, night)
    passives.after_deaths(rules, night.game, night.deaths)
    run(Stage.LEARN, Stage.DELIVER)
    passives.at_dawn(rules, night)
    _deliver_results(rules, night)
    _announce_the_silenced(night)


def _settle_interference(rules: Parts, night: Night, waiting: list[NightAction]) -> None:
    """Settle first an action that no other waiting one bears on. If there is none, take the first."""
    while waiting:
        free = (action for action in waiting if not any(_bears_on(other, action) for other in waiting))
        action = next(free, waiting[0])
        waiting.remove(action)
        _settle(rules, night, action)
        if action.works:
            rules.effects[action.ability.does](night, action)


def _bears_on(one: NightAction, other: NightAction) -> bool:
    jails_its_target = one.ability.does is AbilityKind.JAIL and one.target == other.target
    return one is not other and (one.target == other.actor or jails_its_target)


def _settle(rules: Parts, night: Night, action: NightAction) -> None:
    """Decide whether the action is stopped, fails at a jailed target, or works."""
    game, actor = night.game, action.actor
    action.settled = True
    stops = [(by, reason) for kind, reason in _STOPS.items() if (by := night.effect_source(kind, actor))]
    if stops and action.ability.does is not AbilityKind.GATHER:
        action.stopped = True
        stopper, reason = stops[0]
        note(game, reason(actor, game.get(ROLE, actor), stopper), actor)
    elif action.visits and (jailer := night.effect_source(AbilityKind.JAIL, action.target)):
        note(game, facts.FAILED_JAILED(actor, action.target, jailer), actor, action.target)
    else:
        action.works = True
    # Where roles are hidden, "no result" would tell the player what kind of role they have.
    if not action.works and action.ability.stage is Stage.LEARN and rules.night.roles_known:
        night.tell(actor, facts.NO_RESULT())


def _recruits_join(rules: Parts, night: Night) -> None:
    game = night.game
    for seat in game.state.seats:
        recruiter = night.effect_source(AbilityKind.RECRUIT, seat)
        if recruiter and night.lives(seat):
            team = game.get(TEAM, recruiter)
            change_team(rules, game, seat, team, facts.RECRUITED(recruiter, seat, team), recruiter, seat)
        elif recruiter:
            note(game, facts.RECRUIT_DIED(recruiter, seat), recruiter, seat)
        elif seat in night.turned and night.lives(seat):
            change_team(rules, game, seat, WOLVES, facts.JOINED_THE_PACK(seat), seat)


def _deliver_results(rules: Parts, night: Night) -> None:
    game = night.game
    for seat in living(game):
        # Results are sorted, or their order would say where their senders sit.
        results = sorted(night.results.get(seat, ()))
        if any(result[0] == facts.LOVERS.name for result in results):
            game.disclose(marks.LOVERS, seat, OWNER)
        if amendment := game.get(marks.RESULT, seat):
            results = [facts.FROM_MODERATOR(words) for words in amendment[1:]]
        for result in results:
            if result[0] == facts.ROLE_OF.name:
                rules.dealing.describe(game, facts.ROLE_OF.read(result).role, seat, own=False)
            game.tell(seat, result)
            note(game, as_learned(seat, result), seat)


def _announce_the_silenced(night: Night) -> None:
    for seat in living(night.game):
        if night.effect_source(AbilityKind.SILENCE, seat):
            night.game.mark(marks.SILENCED, seat, True)
            night.game.announce(facts.SILENCED(seat))

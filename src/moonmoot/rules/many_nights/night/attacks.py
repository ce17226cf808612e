"""Attacks: what can stop or divert one, and who dies of those that land."""

from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.many_nights.night_state import Attack, Interception, Night, NightAction
from moonmoot.rules.many_nights.players import is_wolf, living, note
from moonmoot.rules.many_nights.role import AbilityKind, Stage
from moonmoot.rules.many_nights.roles.passives import escapes_death, intercept_by_passive

_PROTECTIONS = {
    AbilityKind.PROTECT: facts.PARRIED_HEALED,
    AbilityKind.SAVE: facts.PARRIED_SAVED,
    AbilityKind.KEEP: facts.PARRIED_KEPT,
    AbilityKind.BAR: facts.PARRIED_BARRED,
}
_DIVERSIONS = {AbilityKind.HIDE: facts.PARRIED_HIDING, AbilityKind.GUARD: facts.PARRIED_GUARDED}


def make_attack(night: Night, action: NightAction) -> None:
    for_pack, strong = action.ability.stage is Stage.PACK_ATTACK, action.ability.strong
    told = facts.PACK_ATTACKED if for_pack else facts.ATTACKED_STRONGLY if strong else facts.ATTACKED
    night.narrate(told, action)
    attack = Attack(action, action.target)
    while not strong and (met := _meet(night, attack)):
        note(night.game, met.reason, met.by, met.to or attack.at)
        if met.to is None:
            return
        attack.at = met.to
    night.hits.append(attack)


def _meet(night: Night, attack: Attack) -> Interception | None:
    """The first thing that keeps the attack from hitting the player whom it has reached."""
    for intercept in (_stop, intercept_by_passive, _divert, _withstand):
        if met := intercept(night, attack):
            return met
    return None


def _stop(night: Night, attack: Attack) -> Interception | None:
    for kind, reason in _PROTECTIONS.items():
        if protector := night.effect_source(kind, attack.at):
            return Interception(reason(attack.at, protector), protector)
    return None


def _divert(night: Night, attack: Attack) -> Interception | None:
    """Each kind diverts an attack once at most, so that it can't go round for ever."""
    for kind, reason in _DIVERSIONS.items():
        if kind not in attack.diverted_by and (to := night.effect_source(kind, attack.at)):
            attack.diverted_by.append(kind)
            by = attack.at if kind is AbilityKind.HIDE else to
            return Interception(reason(attack.at, by, to), by, to)
    return None


def _withstand(night: Night, attack: Attack) -> Interception | None:
    game, seat = night.game, attack.at
    traits, spent = night.role_of(seat).traits, game.get(marks.ARMOUR_SPENT, seat)
    if spent < traits.armour:
        game.mark(marks.ARMOUR_SPENT, seat, spent + 1)
        return Interception(facts.PARRIED_ARMOUR(seat), seat)
    if traits.turns and attack.action.ability.stage is Stage.PACK_ATTACK and not is_wolf(game, seat):
        night.turned.append(seat)
        return Interception(facts.PARRIED_TURNING(seat), seat)
    return None


def kill_those_hit(night: Night) -> None:
    victims = dict.fromkeys(hit.at for hit in night.hits)
    escaped = [seat for seat in victims if escapes_death(night.role_of(seat), night.game, seat)]
    for hit in night.hits:
        if hit.at not in escaped:
            by = hit.action.actor
            night.kill(hit.at, facts.KILLED_BY_OWN_ATTACK(by) if by == hit.at else facts.KILLED(hit.at, by))
    # A hider dies with their cover, unless it was the attack on the hider that killed the cover.
    struck = {hit.at for hit in night.hits if AbilityKind.HIDE not in hit.diverted_by}
    for seat in living(night.game):
        cover = night.effect_source(AbilityKind.HIDE, seat)
        if cover and cover in struck and cover in night.deaths:
            night.kill(seat, facts.DIED_WITH_COVER(seat, cover))

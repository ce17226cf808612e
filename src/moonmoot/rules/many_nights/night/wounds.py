"""Bleeding and fire, which kill a night later unless they are cured, and destroyed bodies."""

from moonmoot.rules.many_nights import facts
from moonmoot.rules.many_nights.marks import BLEEDING, DOUSED, IGNITED
from moonmoot.rules.many_nights.night_state import Death, Night, NightAction
from moonmoot.rules.many_nights.players import living, note
from moonmoot.rules.many_nights.role import AbilityKind


def maul(night: Night, action: NightAction) -> None:
    actor, target = action.actor, action.target
    if healer := night.effect_source(AbilityKind.PROTECT, target):
        note(night.game, facts.MAULING_FAILED(actor, target, healer), actor, target)
    else:
        night.add_effect(AbilityKind.MAUL, target, actor)
        night.narrate(facts.MAULED, action)


def douse(night: Night, action: NightAction) -> None:
    night.game.update(DOUSED, action.target, True)
    night.narrate(facts.DOUSED, action)


def ignite(night: Night, action: NightAction) -> None:
    game = night.game
    doused = [seat for seat in living(game) if game.get(DOUSED, seat)]
    for seat in doused:
        night.add_effect(AbilityKind.IGNITE, seat, action.actor)
    game.clear(DOUSED)
    note(game, facts.LIT(action.actor, doused), action.actor, *doused)


def quench(night: Night, action: NightAction) -> None:
    night.game.update(DOUSED, action.target, False)
    night.add_effect(AbilityKind.QUENCH, action.target, action.actor)
    night.narrate(facts.QUENCHED, action)


def kill_the_uncured(night: Night) -> None:
    """Tonight's wounds aren't marked yet, so every wound that is marked is due."""
    for mark, cure, cured, died in (
        (BLEEDING, AbilityKind.PROTECT, facts.NO_LONGER_BLEEDING, facts.BLED_OUT),
        (IGNITED, AbilityKind.QUENCH, facts.NO_LONGER_IGNITED, facts.BURNED),
    ):
        wounded = night.game.state.all(mark)
        for seat in filter(wounded.get, living(night.game)):
            if helper := night.effect_source(cure, seat):
                note(night.game, cured(seat, helper), helper, seat)
            else:
                night.kill(seat, died(seat))


def destroy_bodies(night: Night) -> None:
    for seat, death in night.deaths.items():
        if any(hit.at == seat and hit.action.ability.does is AbilityKind.RAVAGE for hit in night.hits):
            night.deaths[seat] = Death(death.cause, facts.BODY_RAVAGED(seat))
        elif night.game.get(IGNITED, seat) and not night.effect_source(AbilityKind.QUENCH, seat):
            night.deaths[seat] = Death(death.cause, facts.BODY_BURNT(seat))


def mark_new_wounds(night: Night) -> None:
    game, source = night.game, night.effect_source
    for seat in living(game):
        bleeding = bool(source(AbilityKind.MAUL, seat))
        ignited = bool(source(AbilityKind.IGNITE, seat) and not source(AbilityKind.QUENCH, seat))
        for mark, news, holds in ((BLEEDING, facts.BLEEDING, bleeding), (IGNITED, facts.IGNITED, ignited)):
            game.update(mark, seat, holds)
            if holds:
                game.announce(news(seat))

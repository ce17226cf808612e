"""What each kind of night ability does. The resolver has already applied blocks and redirects."""

from collections.abc import Iterable, Mapping

from moonmoot.engine.facts import FactKind
from moonmoot.engine.marks import ROLE, TEAM
from moonmoot.rules.many_nights import facts, marks, shapes
from moonmoot.rules.many_nights.night import wounds
from moonmoot.rules.many_nights.night.attacks import make_attack
from moonmoot.rules.many_nights.night_state import Effect, Night, NightAction
from moonmoot.rules.many_nights.players import TOWN, WOLVES, in_seat_order, is_wolf, note
from moonmoot.rules.many_nights.role import AbilityKind


def _applies_effect(story: FactKind[[str, str], shapes.Action]) -> Effect:
    """An ability that only leaves an effect of its own kind on its target, for later stages to find."""

    def apply(night: Night, action: NightAction) -> None:
        night.add_effect(action.ability.does, action.target, action.actor)
        night.narrate(story, action)

    return apply


def _unless_aimed_at_self(effect: Effect) -> Effect:
    def apply(night: Night, action: NightAction) -> None:
        if action.target == action.actor:
            night.narrate(facts.AIMED_AT_SELF, action)
        else:
            effect(night, action)

    return apply


def _redirect(night: Night, action: NightAction) -> None:
    """Aim the first target's action at the last target. With one target, that is at its own actor."""
    turned, actor, to = night.actions.get(action.target), action.actor, action.targets[-1]
    if turned is None or not turned.visits:
        night.narrate(facts.NOTHING_TO_TURN, action)
    elif turned.settled:
        night.narrate(facts.TOO_LATE_TO_TURN, action)
    else:
        note(night.game, facts.TURNED(actor, turned.actor, turned.target, to), actor, turned.actor, to)
        turned.targets = (to, *turned.targets[1:])


def _bar(night: Night, action: NightAction) -> None:
    night.add_effect(AbilityKind.BAR, action.actor, action.actor)
    note(night.game, facts.BARRED(action.actor), action.actor)


def _hide(night: Night, action: NightAction) -> None:
    night.add_effect(AbilityKind.HIDE, action.actor, action.target)
    night.narrate(facts.HID, action)


def _recruit(night: Night, action: NightAction) -> None:
    """Teams are compared as they were at dusk. The recruit joins only after the night's deaths."""
    if night.game.get(TEAM, action.target) == night.game.get(TEAM, action.actor):
        night.narrate(facts.ALREADY_ON_TEAM, action)
    else:
        night.add_effect(AbilityKind.RECRUIT, action.target, action.actor)


def _link(night: Night, action: NightAction) -> None:
    """The lovers learn of it only with their results, if they live."""
    game, (first, second) = night.game, action.targets
    if first == second:
        note(game, facts.LINKED_TO_SELF(action.actor, first), action.actor, first)
        return
    note(game, facts.LINKED(action.actor, first, second), action.actor, first, second)
    for lover, other in ((first, second), (second, first)):
        game.update(marks.LOVERS, lover, tuple(in_seat_order(game, other, *game.get(marks.LOVERS, lover))))
        night.tell(lover, facts.LOVERS(*in_seat_order(game, first, second)))


def _greet(night: Night, action: NightAction) -> None:
    night.narrate(facts.WENT_TO_GREET, action)
    night.tell(action.target, facts.GREETED(action.actor, night.game.get(TEAM, action.actor)))


def _inspect(night: Night, action: NightAction) -> None:
    target = action.target
    role, framer = night.role_of(target), night.effect_source(AbilityKind.FRAME, target)
    wolf = is_wolf(night.game, target)
    looks_like_one = role.traits.appears == WOLVES if role.traits.appears else wolf
    if framer and not looks_like_one:
        note(night.game, facts.FOOLED(action.actor, target, framer), framer, target)
    elif looks_like_one != wolf and night.lives(action.actor):
        note(night.game, facts.DISGUISED(action.actor, role.id, target), action.actor, target)
    night.tell(action.actor, facts.WOLF(target, "yes" if looks_like_one or framer else "no"))


def _identify(night: Night, action: NightAction) -> None:
    night.tell(action.actor, facts.ROLE_OF(action.target, night.game.get(ROLE, action.target)))


def _note_the_unseen(night: Night, looker: str, missed: Iterable[NightAction]) -> None:
    for action in missed if night.lives(looker) else ():
        if action.visits and not action.stopped and night.role_of(action.actor).traits.unseen:
            note(night.game, facts.WENT_UNSEEN(action.actor, looker), action.actor, looker)


def _watch(night: Night, action: NightAction) -> None:
    others = (it for it in night.actions.values() if it is not action and action.target in it.targets[:1])
    _note_the_unseen(night, action.actor, others)
    night.tell(action.actor, facts.VISITORS(action.target, night.visitors(action.target, but=action.actor)))


def _examine(night: Night, action: NightAction) -> None:
    night.tell(action.actor, facts.BODY(action.target, night.game.get(ROLE, action.target)))


def _check_team(night: Night, action: NightAction) -> None:
    is_town = night.game.get(TEAM, action.target) == TOWN
    night.tell(action.actor, facts.ALIGNMENT(action.target, TOWN if is_town else "not-town"))


def _track(night: Night, action: NightAction) -> None:
    _note_the_unseen(night, action.actor, filter(None, [night.actions.get(action.target)]))
    night.tell(action.actor, facts.VISITED(action.target, night.visit_of(action.target)))


def _detect_motion(night: Night, action: NightAction) -> None:
    moved = night.visit_of(action.target) or night.visitors(action.target, but=action.actor)
    night.tell(action.actor, facts.MOTION(action.target, "yes" if moved else "no"))


def _send_fruit(night: Night, action: NightAction) -> None:
    night.narrate(facts.SENT_FRUIT, action)
    night.tell(action.target, facts.FRUIT())


EFFECTS: Mapping[AbilityKind, Effect] = {
    AbilityKind.BLOCK: _applies_effect(facts.BLOCKED),
    AbilityKind.KEEP: _applies_effect(facts.KEPT),
    AbilityKind.JAIL: _applies_effect(facts.JAILED),
    AbilityKind.REDIRECT: _redirect,
    AbilityKind.REFLECT: _redirect,
    AbilityKind.PROTECT: _applies_effect(facts.HEALED),
    AbilityKind.SAVE: _applies_effect(facts.SAVED),
    AbilityKind.GUARD: _unless_aimed_at_self(_applies_effect(facts.GUARDED)),
    AbilityKind.BAR: _bar,
    AbilityKind.HIDE: _unless_aimed_at_self(_hide),
    AbilityKind.FRAME: _applies_effect(facts.FRAMED),
    AbilityKind.RECRUIT: _recruit,
    AbilityKind.LINK: _link,
    AbilityKind.ATTACK: make_attack,
    AbilityKind.RAVAGE: make_attack,
    AbilityKind.KILL: make_attack,
    AbilityKind.MAUL: wounds.maul,
    AbilityKind.DOUSE: wounds.douse,
    AbilityKind.IGNITE: wounds.ignite,
    AbilityKind.QUENCH: wounds.quench,
    AbilityKind.INSPECT: _inspect,
    AbilityKind.IDENTIFY: _identify,
    AbilityKind.WATCH: _watch,
    AbilityKind.EXAMINE: _examine,
    AbilityKind.CHECK_TEAM: _check_team,
    AbilityKind.TRACK: _track,
    AbilityKind.DETECT_MOTION: _detect_motion,
    AbilityKind.SEND_FRUIT: _send_fruit,
    AbilityKind.GREET: _unless_aimed_at_self(_greet),
    AbilityKind.SILENCE: _applies_effect(facts.SILENCED_BY),
}

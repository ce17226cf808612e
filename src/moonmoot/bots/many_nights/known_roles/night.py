"""The order that a bot gives when it knows its role."""

from collections.abc import Callable

from moonmoot.bots.many_nights.known_roles.analysis import RoleListAnalysis
from moonmoot.bots.many_nights.record import CHECKS
from moonmoot.bots.many_nights.results import own_checks
from moonmoot.bots.many_nights.strategy import best
from moonmoot.engine.chance import Chance
from moonmoot.engine.prompts import Answer
from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.many_nights.players import PASS
from moonmoot.rules.many_nights.role import KINDS_BY_ACTION, Passive
from moonmoot.rules.many_nights.role import AbilityKind as Does

_VALUES = dict.fromkeys(CHECKS, 4.0) | {
    Does.PROTECT: 2.5,
    Does.JAIL: 2.0,
    Does.WATCH: 1.8,
    Does.TRACK: 1.8,
    Does.BAR: 0.3,
}
"""How much the Town would miss somebody who claims an ability of each kind. For any other it is 1.4."""
_PACK_ORDERS = (Does.ATTACK.action, Does.RAVAGE.action)


class NightPlan:
    def __init__(self, analysis: RoleListAnalysis, chance: Chance) -> None:
        self.analysis, self.chance, self.foe = analysis, chance, analysis.chances()
        choices = analysis.view.prompts[analysis.me].choices
        self.offers = {KINDS_BY_ACTION[it.action]: it.options for it in choices if it.action != PASS}

    def order(self) -> Answer:
        analysis, view, kind = self.analysis, self.analysis.view, next(iter(self.offers))
        if kind is Does.ATTACK:
            return self._attack()
        if kind is Does.DOUSE:
            return self._burn()
        if not self.offers[kind]:
            return Answer(kind.action if analysis.day > 1 and self.chance.random() < 0.6 else PASS)
        if kind is Does.REDIRECT:  # A checker or a protector who is sent home wastes the night.
            return Answer(kind.action, (best(analysis.rest, self._value, self.chance),) * 2)
        aims: dict[Does, Callable[[str], float]] = {
            **dict.fromkeys(CHECKS, self._unchecked),
            **dict.fromkeys((Does.GUARD, Does.WATCH, Does.HIDE, Does.RECRUIT, Does.SEND_FRUIT), self._value),
            Does.PROTECT: lambda seat: self._value(seat) * (1 + 3 * view.get(marks.BLEEDING, seat)),
            Does.QUENCH: lambda seat: self._value(seat) * (1 + 20 * view.get(marks.IGNITED, seat)),
            Does.EXAMINE: lambda body: 0 if body in analysis.buried else 1,
            Does.KILL: lambda seat: 0.1 if analysis.is_dying(seat) else 1 + self.foe[seat],
            Does.FRAME: lambda seat: self._unchecked(seat) * (1 - self.foe[seat]),
        }
        # Any other ability, such as a jail or a track, is best aimed at the other side.
        return self._aim(kind, aims.get(kind, self._value if analysis.pack else self.foe.__getitem__))

    def _aim(self, kind: Does, worth: Callable[[str], float]) -> Answer:
        first = best(self.offers[kind], worth, self.chance)
        if kind is Does.LINK:
            return Answer(
                kind.action, (first, self.chance.choice([it for it in self.offers[kind] if it != first]))
            )
        return Answer(kind.action, (first,))

    def _value(self, seat: str) -> float:
        """What the Town would lose in the player, which is most in the trusted and the powerful."""
        role = self.analysis.rules.roles.get(self.analysis.roles.get(seat, ""))
        if role is None or role.is_plain:
            power = 1.0 if role is None else 0.9
        elif Passive.WINS_IF_EXECUTED in role.passives:
            power = 0.2
        else:
            power = max((_VALUES.get(kind, 1.4) for kind in role.kinds), default=1.4)
        return (1.01 - self.foe[seat]) ** 2 * power

    def _unchecked(self, seat: str) -> float:
        """A check is worth most on somebody who is under suspicion, but not yet beyond doubt."""
        foe = self.foe[seat]
        return 0 if seat in dict(own_checks(self.analysis)) else 0.01 + min(foe, 1.2 - foe)

    def _attack(self) -> Answer:
        """The pack's attack is left to whoever has ordered it, so a person's choice always stands."""
        analysis, orders = self.analysis, self.analysis.mates_orders()
        taken = {seat for order in orders for seat in order.targets}
        # While a protector or a watcher lives, the pack expects them at the checker's door.
        shielded = any(analysis.listed(role) > 0 for role in analysis.roles_that(Does.PROTECT, Does.WATCH))
        survivors = {seat for action in _PACK_ORDERS for seat in analysis.aimed(action).values()}
        wary = shielded and self.chance.random() < 0.85

        def worth(seat: str) -> float:
            if seat in taken or analysis.is_dying(seat):
                return 0
            watched = wary and analysis.can(analysis.roles.get(seat), *CHECKS)
            return self._value(seat) * (0.1 if watched or seat in survivors else 1)

        is_led = any(order.action in _PACK_ORDERS for order in orders)
        mates_to_come = sum(seat in analysis.rest for seat in analysis.pack) > len(orders)
        own = next((it for it, seats in self.offers.items() if seats and it.action not in _PACK_ORDERS), None)
        if own and own is not Does.REDIRECT and (is_led or mates_to_come):
            return self._aim(own, lambda it: 0 if it in analysis.pack or it in analysis.dead else worth(it))
        if is_led:
            return Answer(PASS)
        return self._aim(Does.RAVAGE if Does.RAVAGE in self.offers else Does.ATTACK, worth)

    def _burn(self) -> Answer:
        analysis, ignite = self.analysis, Does.IGNITE.action
        lit = max((night for night, it in analysis.told(facts.ORDER) if it.action == ignite), default=0)
        aimed = analysis.aimed(Does.DOUSE.action).items()
        doused = {seat for night, seat in aimed if night > lit and seat in analysis.rest}
        is_time = len(doused) >= min(3, len(analysis.living) - 4) or analysis.is_dying(analysis.me)
        if doused and is_time and Does.IGNITE in self.offers:
            return Answer(ignite)
        return self._aim(Does.DOUSE, lambda seat: 0 if seat in doused or analysis.is_dying(seat) else 1)

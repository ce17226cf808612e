"""What a Town bot does with its night."""

from collections.abc import Callable

from moonmoot.bots.many_nights.choosing import best
from moonmoot.bots.many_nights.town.reading import SEER, VILLAGER, Reading
from moonmoot.engine.chance import Chance, random_answer
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.engine.view import View
from moonmoot.rules.many_nights.marks import BLEEDING, IGNITED
from moonmoot.rules.many_nights.orders import COVER
from moonmoot.rules.many_nights.table import PASS

_PRIZES = {
    SEER: 4.0,
    "doctor": 2.5,
    "jailer": 2.0,
    "lookout": 1.8,
    VILLAGER: 0.9,
    "survivor": 0.3,
    "jester": 0.2,
}
"""How much the Town would miss somebody who claims each role. For any other it is 1.4."""
_WATCHERS = ("doctor", "lookout")
"""While one lives, the pack expects them at the Seer's door."""
_PACK_ORDERS = ("attack", "ravage")


def order(view: View, chance: Chance) -> Answer:
    offers = {choice.action: choice for choice in view.prompts[view.seat or ""].choices}
    if COVER in offers:
        return random_answer([offers[COVER]], chance)
    return _Night(Reading(view), offers, chance).order()


class _Night:
    def __init__(self, reading: Reading, offers: dict[str, Choice], chance: Chance) -> None:
        self.reading, self.offers, self.chance = reading, offers, chance
        self.foe = reading.chances()

    def order(self) -> Answer:
        if "attack" in self.offers:
            return self._hunt()
        if "douse" in self.offers:
            return self._burn()
        if "bar" in self.offers:
            return Answer("bar" if self.reading.day > 1 and self.chance.random() < 0.6 else PASS)
        if "bewitch" in self.offers:
            puppet = best(self.reading.rest, self._prize, self.chance)
            # Sent home, a Seer or a protector wastes the night.
            return Answer("bewitch", (puppet, puppet))
        aims: dict[str, Callable[[str], float]] = {
            "inspect": self._unread,
            "heal": lambda seat: self._prize(seat) * (1 + 3 * self.reading.view.get(BLEEDING, seat)),
            "guard": self._prize,
            "watch": self._prize,
            "jail": self.foe.__getitem__,
            "quench": lambda seat: self._prize(seat) * (1 + 20 * self.reading.view.get(IGNITED, seat)),
            "examine": lambda body: 0 if body in self.reading.buried else 1,
            "kill": lambda seat: 0.1 if self.reading.is_dying(seat) else 1 + self.foe[seat],
            "frame": lambda seat: self._unread(seat) * (1 - self.foe[seat]),
        }
        action = next(iter(self.offers))
        return (
            self._aim(action, aims[action])
            if action in aims
            else random_answer([self.offers[action]], self.chance)
        )

    def _aim(self, action: str, worth: Callable[[str], float]) -> Answer:
        return Answer(action, (best(self.offers[action].options, worth, self.chance),))

    def _prize(self, seat: str) -> float:
        """What the Town would lose in them: most in the trusted and the powerful."""
        claimed = self.reading.roles.get(seat)
        return (1.01 - self.foe[seat]) ** 2 * (_PRIZES.get(claimed, 1.4) if claimed else 1)

    def _unread(self, seat: str) -> float:
        seen = any(values[0] == seat for _, values in self.reading.told("wolf"))
        return 0 if seen else 0.01 + min(self.foe[seat], 1.2 - self.foe[seat])

    def _hunt(self) -> Answer:
        """The pack's attack is left to whoever has ordered it, so a person's choice always stands."""
        reading, orders = self.reading, self.reading.mates_orders()
        is_led = any(order[0] in _PACK_ORDERS for order in orders)
        taken = {order[1] for order in orders}
        shielded = any(reading.listed(role) > 0 for role in _WATCHERS)
        survivors = {seat for action in _PACK_ORDERS for seat in reading.aimed(action).values()}
        wary = shielded and self.chance.random() < 0.85

        def worth(seat: str) -> float:
            if seat in taken or reading.is_dying(seat):
                return 0
            watched = wary and reading.roles.get(seat) == SEER
            return self._prize(seat) * (0.1 if watched or seat in survivors else 1)

        if is_led:
            return self._aim("maul", worth) if "maul" in self.offers else Answer(PASS)
        mates_to_come = sum(seat in reading.rest for seat in reading.pack) > len(orders)
        if "maul" in self.offers and mates_to_come:
            return self._aim("maul", worth)
        return self._aim("ravage" if "ravage" in self.offers else "attack", worth)

    def _burn(self) -> Answer:
        reading = self.reading
        lit = max((night for night, order in reading.told("order") if order[0] == "ignite"), default=0)
        doused = {
            seat for night, seat in reading.aimed("douse").items() if night > lit and seat in reading.rest
        }
        if doused and (len(doused) >= min(3, len(reading.living) - 4) or reading.is_dying(reading.me)):
            return Answer("ignite")
        return self._aim("douse", lambda seat: 0 if seat in doused or reading.is_dying(seat) else 1)

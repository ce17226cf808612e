"""Manor's notebook, its envelope, and the graveyard's message."""

from moonmoot.engine.facts import Fact
from moonmoot.engine.marks import DEAD, ROLE
from moonmoot.engine.view import View
from moonmoot.rules.aids import Aids, Checklist
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.manor.marks import CATEGORY, ENVELOPE, HOLDER, MESSAGE, NOT_CARDS, NOT_ROLES
from moonmoot.rules.manor.roles import ROLES


class ManorAids(Aids):
    def checklists(self, view: View) -> list[Checklist]:
        seat = view.seat or ""
        if seat not in view.seats:
            return []
        near = [card.id for card in CARDS.values() if view.get(CATEGORY, seat) in ("", card.category)]
        held = {card for card, holder in view.all(HOLDER).items() if holder != seat}
        cards = Checklist("cards", near, {*held, *view.get(NOT_CARDS, seat)})
        if view.get(ROLE, seat):
            return [cards]
        buried = {role for dead in view.all(DEAD) if ROLES[role := view.get(ROLE, dead)].unique}
        return [cards, Checklist("roles", list(ROLES), {*buried, *view.get(NOT_ROLES, seat)})]

    def disclosures(self, view: View) -> list[Fact]:
        return [("envelope", *view.get(ENVELOPE))]

    def shared_draft(self, view: View) -> str:
        return view.get(MESSAGE)

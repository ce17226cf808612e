"""The deal, and what each player is told of it."""

from moonmoot.engine.chance import Chance
from moonmoot.engine.facts import Refusal
from moonmoot.engine.game import Game
from moonmoot.engine.marks import OWNER, ROLE, TEAM
from moonmoot.engine.ruleset import Deal
from moonmoot.rules.many_nights.marks import ALLIES, EXECUTION_TARGET
from moonmoot.rules.many_nights.role import set_uses
from moonmoot.rules.many_nights.table import TOWN, note
from moonmoot.rules.marks import DEALT
from moonmoot.rules.town.roles import ROLES


def with_quarries(deal: Deal, chance: Chance) -> Deal:
    """The deal, with a Town player named to each role that hunts one."""
    townsfolk = [seat for seat, hand in deal.items() if ROLES[hand["role"]].team == TOWN]
    hands = {}
    for seat, hand in deal.items():
        hunts = ROLES[hand["role"]].has_quarry
        if "mark" in hand and not (hunts and hand["mark"] in townsfolk):
            raise Refusal("bad-mark")
        hands[seat] = {"mark": chance.choice(townsfolk)} | hand if hunts and townsfolk else hand
    return hands


def hand_out(game: Game, deal: Deal) -> None:
    roles = {seat: ROLES[hand["role"]] for seat, hand in deal.items()}
    for seat, role in roles.items():
        game.mark(DEALT, seat, role.id)
        game.disclose(ROLE, seat, OWNER, role.id)
        game.disclose(TEAM, seat, OWNER, role.team)
        set_uses(game, seat, role.uses, shown=role.uses > 0)
        game.tell(seat, ("role", role.id))
        note(game, ("dealt", seat, role.id, role.team), seat)
        if role.company:
            allies = tuple(other for other, theirs in roles.items() if theirs.company == role.company)
            game.mark(ALLIES, seat, allies)
            game.tell(seat, (role.company, *allies))
        if quarry := deal[seat].get("mark"):
            game.mark(EXECUTION_TARGET, seat, quarry)
            game.tell(seat, ("mark", quarry))
            note(game, ("given-mark", seat, quarry), seat, quarry)

"""What each game's rules let a viewer know. A rule set joins the no-leak test with an entry in `SECRETS`."""

from collections import Counter
from dataclasses import replace

from moonmoot.engine.marks import CARD, DEAD, ROLE, TEAM
from moonmoot.rules import RULE_SETS, rules_of
from moonmoot.rules.classic.marks import MAYOR, TIME_CALLED
from moonmoot.rules.classic.roles import BUILT_IN
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.many_nights.marks import (
    BLEEDING,
    DESTROYED,
    EXECUTION_TARGET,
    FLOOR,
    HOWLED,
    IGNITED,
    LOVERS,
    ORDER,
    SILENCED,
    SPARED,
    STANDS,
    USES,
)
from moonmoot.rules.marks import DEALT
from moonmoot.rules.one_night.rounds import night_so_far
from tests.promises.twins import Secrets, Seen
from tests.support.classic import random_set_up
from tests.support.games import NAMES, from_the_lobby, random_deck


def swap_two(deal, places, chance):
    here, there = chance.sample(places, 2)
    return deal | {here: deal[there], there: deal[here]}


def one_night_knowledge(state, seat):
    """One's own card, what one's own wakings have shown, and from dawn the cards left face up."""
    if state.phase.name == "deal":
        return state.get(DEALT, seat)
    night = night_so_far(state)
    return night.learned.get(seat), state.phase.name != "night" and night.face_up


def one_night_seen(state, move, seat):
    """A pick that is taken back stays so in both games, since all can tell when the last pick is in."""
    if move.answer.action == "unpick":
        return Seen.ALL
    return {"night": Seen.NOTHING, "vote": Seen.THAT_IT_WAS_GIVEN}.get(state.phase.name, Seen.ALL)


ONE_NIGHT = Secrets(
    one_night_knowledge,
    seen=one_night_seen,
    redeal=lambda deal, seat, chance: swap_two(deal, [at for at in deal if at != "centre-4"], chance),
)


def is_wolf(state, seat):
    return state.get(TEAM, seat) == "wolves"


def living_wolves(state):
    return [seat for seat in state.seats if is_wolf(state, seat) and not state.get(DEAD, seat)]


def results(state, seat):
    """What the nights have told the seat, according to the story that is kept for the replay."""
    return [it.fact for it in state.story if it.fact[0].startswith("learned-") and it.actor == seat]


def scenes(state, *kinds):
    return [scene.fact for scene in state.story if scene.fact[0] in kinds]


def manor_knowledge(state, seat):
    dealt = {fact[1]: (fact[3] == "wolves", CARDS[fact[4]].category) for fact in scenes(state, "dealt")}
    dead = {it: [state.get(mark, it) for mark in (ROLE, TEAM, CARD)] for it in state.all(DEAD)}
    public = Counter(dealt.values()), dead, scenes(state, "voted-out", "tie-drawn")
    own = [
        dealt[seat][0] or dealt[seat][1],
        results(state, seat),
        [fact[3] for fact in scenes(state, "recruited") if fact[2] == seat],
        [fact for fact in scenes(state, "was-forced") if fact[1] == seat],
    ]
    role = state.get(ROLE, seat)
    if seat not in dead and (
        is_wolf(state, seat) or (role == "serial-killer" and state.options["tell_killer"])
    ):
        own += [role, state.get(TEAM, seat), state.get(USES, seat)]
    if seat in living_wolves(state):
        own += [(wolf, state.get(ORDER, wolf)) for wolf in living_wolves(state)]
    return public, own


def manor_seen(state, move, seat):
    together = {move.seat, seat} <= state.all(DEAD).keys() or {move.seat, seat} <= set(living_wolves(state))
    return Seen.ALL if state.phase.name == "day" or together else Seen.NOTHING


def manor_redeal(deal, seat, chance):
    """Two players swap hands, or one, as often as not the viewer, gets a card that was not dealt."""
    seats = [place for place in deal if place not in CARDS]
    if chance.random() < 0.4:
        return swap_two(deal, seats, chance)
    lucky, held = chance.choice([seat, chance.choice(seats)]), {deal[it]["card"] for it in seats}
    if deal[lucky]["team"] == "wolves":
        return deal
    category = CARDS[deal[lucky]["card"]].category
    spare = [card.id for card in CARDS.values() if card.category == category and card.id not in held]
    card = chance.choice(spare or [deal[lucky]["card"]])
    team = "independent" if deal[card]["role"] == "serial-killer" else "town"
    return deal | {lucky: {"role": deal[card]["role"], "card": card, "team": team}}


def manor_hearing(state, seat, channel):
    return {"den": seat in living_wolves(state), "graveyard": state.get(DEAD, seat)}.get(channel, True)


MANOR = Secrets(
    manor_knowledge,
    manor_seen,
    manor_redeal,
    viewers=("bodyguard", "doctor", "serial-killer", "tracker", "card-cop", "returner", "backup", "medium"),
    most_players=10,
    most_steps=45,
    may_hear=manor_hearing,
)


def town_knowledge(state, seat):
    dead = {it: state.get(DESTROYED, it) or state.get(ROLE, it) for it in state.all(DEAD)}
    public = (
        dead,
        state.all(BLEEDING),
        state.all(IGNITED),
        scenes(state, "stood-accused", "voted-out", "tie-drawn"),
    )
    role = state.get(ROLE, seat)
    own = [role, state.get(EXECUTION_TARGET, seat), state.get(USES, seat), results(state, seat)]
    if role == "mason":
        own += [it for it in state.seats if state.get(ROLE, it) == role]
    if is_wolf(state, seat):
        own += [it for it in state.seats if is_wolf(state, it)]
    if seat in living_wolves(state):
        own += [state.get(ORDER, wolf) for wolf in living_wolves(state)]
    return public, own


def town_seen(state, move, seat):
    if state.phase.name == "night":
        return Seen.ALL if {move.seat, seat} <= set(living_wolves(state)) else Seen.NOTHING
    if move.answer.action in ("shoot", "slander", "pardon", "howl"):
        return Seen.ALL_BUT_WHO
    return Seen.NOTHING if state.get(HOWLED) else Seen.ALL


def town_hearing(state, seat, channel):
    night, role, dead = state.phase.sky == "night", state.get(ROLE, seat), state.get(DEAD, seat)
    if channel.startswith("house-"):
        return channel == f"house-{state.get(STANDS, seat)}"
    return {
        "cave": seat in living_wolves(state),
        "lodge": role == "mason" and not dead,
        "graveyard": dead or (night and role == "medium"),
        "beyond": False,
        "square": dead or state.get(STANDS, seat) == "square",
    }.get(channel, True)


def town_table(game, chance):
    guide = RULE_SETS[game].guide
    return NAMES[:7], from_the_lobby(guide, chance)[1] | {"deck": random_deck(guide, 7, chance)}


TOWN = Secrets(
    town_knowledge,
    town_seen,
    redeal=lambda deal, seat, chance: swap_two(deal, [at for at in deal if at != "table"], chance),
    table=town_table,
    viewers=("seer", "doctor", "tracker", "mason", "medium", "archer", "werewolf", "howler", "executioner"),
    most_steps=60,
    may_hear=town_hearing,
)


def town_by_post_hearing(state, seat, channel):
    """By post, a Medium hears the dead by day as well."""
    return town_hearing(state, seat, channel) or (channel, state.get(ROLE, seat)) == ("graveyard", "medium")


TOWN_BY_POST = replace(
    TOWN,
    viewers=("seer", "lookout", "mason", "medium", "werewolf", "arsonist", "executioner"),
    most_steps=30,
    may_hear=town_by_post_hearing,
)

SECRET_NAME = "Phantom"


def group_of(state, seat):
    group = rules_of(state).roles[state.get(DEALT, seat)].meets
    return group and group.channel


def classic_knowledge(state, seat):
    shown = {"role": ROLE, "team": TEAM, "none": DEAD}[state.options["reveal"]]
    public = (
        {it: state.get(shown, it) for it in state.all(DEAD)},
        [state.all(mark) for mark in (SILENCED, SPARED, MAYOR, FLOOR)],
        scenes(state, "voted-for", "backed", "voted-out"),
        state.get(TIME_CALLED),  # Live, everybody can tell when the last pick is in.
    )
    group = group_of(state, seat)
    own = [
        state.get(DEALT, seat),
        results(state, seat),
        [it for it in state.seats if group and group_of(state, it) == group],
        [fact for fact in scenes(state, "told-victim") if fact[1] == seat],
    ]
    if not state.get(DEAD, seat):
        own += [state.get(mark, seat) for mark in (ROLE, TEAM, LOVERS)]
    if seat in living_wolves(state):
        own += [(it, state.get(ORDER, it)) for it in state.seats if is_wolf(state, it)]
    return public, own


def classic_seen(state, move, seat):
    if state.phase.sky == "night":
        in_the_pack = {move.seat, seat} <= set(living_wolves(state))
        return Seen.ALL if in_the_pack and move.answer.action != "cover" else Seen.NOTHING
    is_ballot = move.answer.action in ("vote", "elect", "unvote")
    return Seen.NOTHING if is_ballot and state.options["secret_votes"] else Seen.ALL


def classic_redeal(deal, seat, chance):
    """Two players swap roles, or another variant was drawn. A closed game could have had any list."""
    seats, table = [place for place in deal if place != "table"], deal["table"]
    others = [it.split() for it in table.get("variants", "").split(",") if it and "any-" not in it]
    if not others or chance.random() < 0.5:
        return swap_two(deal, seats, chance)
    drawn = chance.choice(others)
    spare, hands = list(drawn), {}
    for place in sorted(seats, key=lambda it: it != seat):
        if deal[place]["role"] in spare:
            hands[place] = deal[place]
            spare.remove(deal[place]["role"])
    hands |= {place: {"role": spare.pop()} for place in seats if place not in hands}
    return {place: hands[place] for place in seats} | {"table": table | {"list": " ".join(drawn)}}


def classic_reconfigure(plot, seat):
    """A closed game gets another list, one more role, and new words for roles that aren't the seat's."""
    if not plot.options["closed"]:
        return plot.options
    held = {state.get(ROLE, seat) for state in plot.states()}
    roles = {
        role: spec if role in held else spec | {"flavour": "Rewritten."}
        for role, spec in plot.options["roles"].items()
    }
    dealt = {hand.get("role") for hand in plot.deal.values()}
    inherited = {spec.get("inherits") for spec in roles.values()} | {it.inherits for it in BUILT_IN.values()}
    unused = [role for role, it in BUILT_IN.items() if it.team == "town" and role not in dealt | inherited]
    roles |= {role: {"team": "town", "name": f"{SECRET_NAME} {n}"} for n, role in enumerate(unused)}
    deck = ["werewolf", *unused[: len(plot.names) - 1]]
    return plot.options | {"roles": roles, "deck": deck, "variants": None}


def classic_hearing(state, seat, channel):
    if state.get(DEAD, seat):
        return channel == "graveyard" or channel.startswith("day-")
    if channel.startswith("lovers-"):
        return seat in channel.split("-")
    return (
        channel.startswith("day-")
        or channel == group_of(state, seat)
        or (channel == "den" and is_wolf(state, seat))
    )


def classic(**wanted):
    def table(game, chance):
        players = chance.randint(6, 8)
        return NAMES[:players], random_set_up(chance, players, **wanted)

    return replace(CLASSIC, table=table)


CLASSIC = Secrets(
    classic_knowledge,
    classic_seen,
    classic_redeal,
    most_players=8,
    most_steps=45,
    reconfigure=classic_reconfigure,
    may_hear=classic_hearing,
)

SECRETS = {
    "quick-night": ONE_NIGHT,
    "single-night": ONE_NIGHT,
    "manor": MANOR,
    "town": TOWN,
    "classic": CLASSIC,
    "town-by-post": TOWN_BY_POST,
}

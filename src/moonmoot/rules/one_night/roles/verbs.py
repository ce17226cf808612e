"""Offers and plays that several turns share."""

from moonmoot.engine.facts import FactKind, Players
from moonmoot.engine.prompts import Choice, one_of
from moonmoot.rules.one_night import facts
from moonmoot.rules.one_night.night import NightPlayer, Offer


def other_players(action: str, count: int = 1) -> Offer:
    return lambda me: [Choice(action, me.others, count, count)]


def centre_card(action: str) -> Offer:
    return lambda me: [one_of(action, me.night.centre)]


def look_at(me: NightPlayer, *places: str) -> None:
    for place in places:
        me.scene(facts.LOOKED(*me.actor, place, me.look(place).id), place)


def learn_list(me: NightPlayer, kind: FactKind[..., Players], players: list[str]) -> list[str]:
    me.learn(kind(players))
    me.scene(facts.FOUND_LIST[kind](*me.actor, players), *players)
    return players

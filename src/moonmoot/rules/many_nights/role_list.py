"""Dealing from a public list of roles and wildcards, which is a preset or the host's own."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from moonmoot.engine.chance import Chance
from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.game import Game
from moonmoot.engine.guide import Plan, Wildcard
from moonmoot.engine.marks import TABLE
from moonmoot.engine.ruleset import Deal
from moonmoot.engine.view import Knowledge
from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.many_nights.parts import Dealing
from moonmoot.rules.many_nights.players import TOWN, WOLVES, note
from moonmoot.rules.many_nights.role import Group, Passive, Role, repeated_uniques
from moonmoot.rules.many_nights.roles.changes import count_each_use, tell_role
from moonmoot.rules.marks import DEALT, DECK
from moonmoot.rules.setup import check_deck


class RoleListOptions(Struct, frozen=True):
    preset: str = "classic"
    deck: Annotated[tuple[str, ...], Meta(max_length=64)] | None = None
    """The host's own role list, in place of the preset's."""


class RoleList(Dealing[RoleListOptions]):
    options_type = RoleListOptions
    deal_keys: ClassVar[Mapping[str, str]] = {"mark": "who"}
    groups_need_company = True

    def __init__(self, presets: Mapping[str, str], wildcards: tuple[Wildcard, ...]) -> None:
        """Wildcards are drawn in the order given, so a team comes after those whose roles it needs."""
        self._presets, self.presets, self.wildcards = presets, tuple(presets), wildcards
        self.possible_in = lru_cache(256)(self._find_possible)

    @cached_property
    def teams(self) -> dict[str, str]:
        """The team of everything that a list can hold, in the order in which a list is shown."""
        entries: list[Role | Wildcard] = [*self.rules.roles.values(), *self.wildcards]
        return {entry.id: entry.team for entry in entries}

    def validate(self, options: RoleListOptions) -> None:
        check_deck(options.preset, self.presets, options.deck or (), self.teams)

    def plan(self, options: RoleListOptions, players: int) -> Plan:
        (entries,) = self.lists(options, players)
        return Plan(entries, players, tuple(self.problems(entries, players)), tuple(self._warnings(entries)))

    def lists(self, options: RoleListOptions, players: int) -> tuple[tuple[str, ...], ...]:
        """The lists of which one is dealt."""
        deck = expand(self._presets[options.preset], players) if options.deck is None else options.deck
        return (self.sorted(deck),)

    def possible_roles(self, known: Knowledge) -> tuple[str, ...]:
        return self.possible_in(known.get(DECK))

    def public_lists(self, known: Knowledge) -> tuple[tuple[str, ...], ...]:
        return (known.get(DECK),)

    def deal(self, options: RoleListOptions, seats: tuple[str, ...], chance: Chance) -> Deal:
        lists = self.lists(options, len(seats))
        entries = chance.choice(lists) if len(lists) > 1 else lists[0]
        roles = self._named(entries)
        for wildcard in self.wildcards:
            team = [role for role in self.rules.roles.values() if role.team == wildcard.team]
            for _ in range(entries.count(wildcard.id)):
                roles.append(chance.choice([role for role in team if _fits(role, roles)]))
        chance.shuffle(roles)
        hands = {seat: {"role": role.id} for seat, role in zip(seats, roles, strict=True)}
        return self._with_execution_targets(hands, chance) | {TABLE: {"list": " ".join(entries)}}

    def adopt(self, deal: Deal, seats: tuple[str, ...], chance: Chance) -> Deal:
        entries = self.sorted(hand["role"] for hand in deal.values())
        return self._with_execution_targets(deal, chance) | {TABLE: {"list": " ".join(entries)}}

    def publish(self, game: Game, deal: Deal) -> None:
        game.mark(DECK, TABLE, tuple(deal[TABLE]["list"].split()))

    def hand_out(self, game: Game, deal: Deal) -> None:
        roles = {seat: self.rules.roles[deal[seat]["role"]] for seat in game.state.seats}
        groups = {seat: self._groups(role) for seat, role in roles.items()}
        for seat, role in roles.items():
            game.mark(DEALT, seat, role.id)
            tell_role(self.rules, game, seat, role, role.team, role.uses)
            count_each_use(game, seat, role)
            note(game, facts.DEALT(seat, role.id, role.team), seat)
            for channel, group in groups[seat].items():
                members = tuple(other for other in groups if channel in groups[other])
                game.mark(group.members, seat, members)
                game.tell(seat, group.introduction(members))
            if target := deal[seat].get("mark"):
                game.mark(marks.EXECUTION_TARGET, seat, target)
                game.tell(seat, facts.MARK(target))
                note(game, facts.GIVEN_MARK(seat, target), seat, target)

    def _groups(self, role: Role) -> dict[str, Group]:
        groups = (self.rules.pack if role.team == WOLVES else None, role.meets)
        return {group.channel: group for group in groups if group}

    def sorted(self, entries: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(entries, key=list(self.teams).index))

    def _named(self, entries: Iterable[str]) -> list[Role]:
        return [self.rules.roles[entry] for entry in entries if entry in self.rules.roles]

    def _find_possible(self, entries: tuple[str, ...]) -> tuple[str, ...]:
        wild = {wildcard.team for wildcard in self.wildcards if wildcard.id in entries}
        roles = self.rules.roles.values()
        return tuple(it.id for it in roles if it.id in entries or (it.team in wild and it.may_be_drawn))

    def problems(self, entries: tuple[str, ...], players: int) -> Iterator[Fact]:
        if missing := players - len(entries):
            yield ("add-roles" if missing > 0 else "remove-roles", str(abs(missing)))
        for twice in repeated_uniques(self._named(entries)):
            yield ("unique-role", twice)
        for role in self._named(entries):
            if role.meets and self.groups_need_company and entries.count(role.id) == 1:
                yield ("needs-company", role.id)
        teams = [self.teams[entry] for entry in entries]
        if TOWN not in teams:
            yield ("list-has-no-town",)
        if (winner := self.rules.winning.winner(teams)) == TOWN:
            yield ("list-has-no-foe",)
        elif len(entries) == players and winner:
            yield ("list-is-won", winner)

    def _warnings(self, entries: tuple[str, ...]) -> Iterator[Fact]:
        for role in self._named(dict.fromkeys(entries)):
            needed = [other.id for other in self.rules.roles.values() if other.can(*role.needs)]
            if role.needs and set(needed).isdisjoint(self.possible_in(entries)):
                yield facts.POINTLESS_ROLE(role.id, needed)

    def _with_execution_targets(self, deal: Deal, chance: Chance) -> Deal:
        """The deal, with a Town player named to each role that must see one executed."""
        town = [seat for seat, hand in deal.items() if self.teams[hand["role"]] == TOWN]
        hands = {}
        for seat, hand in deal.items():
            needs_one = Passive.WINS_IF_TARGET_EXECUTED in self.rules.roles[hand["role"]].passives
            if "mark" in hand and not (needs_one and hand["mark"] in town):
                raise Refusal("bad-mark")
            hands[seat] = {"mark": chance.choice(town)} | hand if needs_one and town else hand
        return hands


def expand(preset: str, players: int) -> list[str]:
    """A preset has one word for each player.

    The word adds a role, and after a comma may change one that is already there, as `old>new`.
    """
    entries: list[str] = []
    for word in preset.split()[:players]:
        added, *changes = word.split(",")
        for old, new in (change.split(">") for change in changes):
            entries[entries.index(old)] = new
        entries.append(added)
    return entries


def _fits(role: Role, drawn: list[Role]) -> bool:
    """No wildcard becomes a second unique role, the only member of a group, or a role with nothing to do."""
    if any(it is role for it in drawn):
        return role.in_wildcards and not role.unique
    return role.may_be_drawn and (not role.needs or any(it.can(*role.needs) for it in drawn))

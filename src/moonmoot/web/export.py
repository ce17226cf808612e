"""Renders a finished game as one self-contained HTML page."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import cache
from itertools import groupby

import jinja2
from babel.units import format_unit
from markupsafe import Markup

from moonmoot.engine.guide import RoleCard
from moonmoot.engine.marks import CARD
from moonmoot.engine.view import View
from moonmoot.protocol.messages import Archive, Entry, Post, Tally
from moonmoot.rules import rules_of
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.markup import as_html

_UNITS = (("hour", 3600), ("minute", 60), ("second", 1))


@cache
def _template() -> jinja2.Template:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("moonmoot.web"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["markdown"] = lambda text: Markup(as_html(text))
    pages.filters["moment"] = lambda at: datetime.fromtimestamp(at / 1000, UTC).strftime("%Y-%m-%d %H:%M UTC")
    pages.filters["by_choice"] = _by_choice
    return pages.get_template("export.html")


def as_page(archive: Archive, language: str) -> str:
    game, rules = archive.game, rules_of(archive.game)
    assert game.ending
    words = Catalogue.of(game, language)

    def words_then(names: Mapping[str, str]) -> Catalogue:
        return Catalogue(rules.texts, {**words.names, **names}, language, words.wording) if names else words

    chapters = [(title, list(scenes)) for title, scenes in groupby(game.ending.story, lambda it: it.chapter)]
    return _template().render(
        game=game,
        ending=game.ending,
        cards=game.all(CARD) if rules.guide.cards else {},
        disclosures=rules.aids.disclosures(game),
        options=list(_options(game, words)),
        roles=_roles(archive),
        chapters=chapters,
        threads=_threads(archive),
        counts={tally.day: tally for tally in archive.tallies},
        words=words,
        words_then=words_then,
        language=language,
    )


def _options(game: View, words: Catalogue) -> Iterator[tuple[str, str]]:
    """The options that the lobby offers, each with its value in words."""
    rules = rules_of(game)
    options = rules.full_options(game.options)
    for option in (dial.option for dial in rules.guide.dials):
        value, key = options.get(option), f"options.{option}"
        shown = words.entries.get(f"{key}.values.{str(value).lower()}")
        if shown is None and isinstance(value, int) and option.endswith("_seconds"):
            unit, length = next(it for it in _UNITS if value % it[1] == 0)
            shown = format_unit(value // length, f"duration-{unit}", locale=words.language.replace("-", "_"))
        if shown and (game.moderated or option != "resolve"):
            yield words.entries[f"{key}.name"], shown


def _roles(archive: Archive) -> list[RoleCard]:
    """The roles that were dealt, and any other that was gained, claimed or named in a result."""
    game = archive.game
    assert game.ending
    facts = [scene.fact for scene in game.ending.story] + [told.fact for told in game.journal]
    named = {value for fact in facts for value in fact[1:]} | {*game.ending.opening.values()}
    named |= {verdict.role for verdict in game.ending.verdicts.values()}
    return [role for role in rules_of(game).guide.roles if role.id in named]


def _threads(archive: Archive) -> dict[str, list[Entry]]:
    """The days in order, and then the private channels. A live game has no timeline, only posts."""
    threads: dict[str, list[Entry]] = {}
    posts = (post for thread in archive.threads.values() for post in thread)
    for entry in archive.timeline or map(_as_entry, posts):
        threads.setdefault(entry.channel, []).append(entry)
    return threads


def _as_entry(post: Post) -> Entry:
    return Entry(post.channel, post.number, post.at, 0, "post", post.seat, post.name, {}, post)


def _by_choice(tally: Tally) -> list[tuple[str, list[str]]]:
    """Each choice with its voters, the most votes first."""
    voters: dict[str, list[str]] = {}
    for voter, choice in tally.votes:
        voters.setdefault(choice, []).append(voter)
    return sorted(voters.items(), key=lambda it: -len(it[1]))

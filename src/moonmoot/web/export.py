"""Renders a finished game as one self-contained HTML page."""

from datetime import UTC, datetime
from functools import cache
from itertools import groupby

import jinja2
from markupsafe import Markup

from moonmoot.engine.marks import CARD
from moonmoot.protocol.messages import Archive
from moonmoot.rules import rules_named, rules_of
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.markup import as_html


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
    return pages.get_template("export.html")


def as_page(archive: Archive, language: str) -> str:
    game = archive.game
    assert game.ending
    words = Catalogue.of(game, language)
    chapters = [(title, list(scenes)) for title, scenes in groupby(game.ending.story, lambda it: it.chapter)]
    return _template().render(
        game=game,
        ending=game.ending,
        cards=game.all(CARD) if rules_named(game.rules).for_options(game.options).guide.cards else {},
        disclosures=rules_of(game).aids.disclosures(game),
        chapters=chapters,
        threads=archive.threads,
        words=words,
        language=language,
    )

"""Renders a post's Markdown as safe HTML: no raw HTML, no images, and links that send no referrer."""

from collections.abc import Callable
from functools import cache


@cache
def _renderer() -> Callable[[str], str]:
    from markdown_it import MarkdownIt  # imported here because only a game by post needs it

    # Headings are off because `##Vote` is a vote.
    # Tables and references are off because either can turn a short post into megabytes.
    renderer = MarkdownIt("js-default", {"breaks": True, "maxNesting": 12})
    renderer.disable(["image", "heading", "lheading", "table", "reference"])
    renderer.validateLink = lambda url: url.lower().startswith(("http://", "https://"))  # type: ignore[method-assign]
    return renderer.render


def as_html(markdown: str) -> str:
    html = _renderer()(markdown)
    return html.replace("<a href=", '<a rel="noopener noreferrer nofollow" target="_blank" href=')

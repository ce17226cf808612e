"""A post's Markdown as HTML that is safe to show: no raw HTML, no images, and links that tell nothing."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


@cache
def _renderer() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # here, since a server that plays no game by post never needs it

    # Headings are left out because `##Vote` is a vote, and a post is no place for a title.
    # Tables and references are, because either can turn a short post into megabytes.
    renderer = MarkdownIt("js-default", {"breaks": True, "maxNesting": 12})
    renderer.disable(["image", "heading", "lheading", "table", "reference"])
    renderer.validateLink = lambda url: url.lower().startswith(("http://", "https://"))  # type: ignore[method-assign]
    return renderer


def as_html(markdown: str) -> str:
    html: str = _renderer().render(markdown)
    return html.replace("<a href=", '<a rel="noopener noreferrer nofollow" target="_blank" href=')

"""Where posts are kept, and who can read which.

A public post is stored once. A private one is stored once for each reader, numbered in that reader's own
thread, so that no number says anything about posts that they did not get.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from moonmoot.protocol.messages import Post, Spoken, Thread
from moonmoot.rooms.state.record import Member
from moonmoot.store.interface import PostQuery, PostRow, ThreadKey
from moonmoot.store.store import Store
from moonmoot.text.markup import as_html
from moonmoot.text.names import fold

ANYBODY = ""
"""The reader of a public post."""
ROOM_CHAT = "room"

_read_post = msgspec.json.Decoder(Post).decode


class AddressedPost(NamedTuple):
    shelf: ThreadKey
    post: Post

    @property
    def row(self) -> PostRow:
        post = self.post
        return PostRow(
            self.shelf, post.number, post.at, post.seat, searchable(post.text), msgspec.json.encode(post)
        )


def readers_of(member: Member | None) -> tuple[str, ...]:
    """A seat's posts pass to a substitute. Those written to somebody as the host stay their own."""
    return (ANYBODY, *filter(None, (member.id, member.seat))) if member else (ANYBODY,)


def searchable(text: str) -> str:
    return " ".join(map(fold, text.replace("\0", " ").split()))


def as_shown(post: Post) -> Post:
    return replace(post, html=as_html(post.text)) if post.markdown else post


async def read_activity(store: Store, game: str) -> dict[str, Spoken]:
    """What each seat has posted in public."""
    return {seat: Spoken(posts, latest) for seat, posts, latest in await store.post_counts(game, ANYBODY)}


async def read_posts(store: Store, shelf: ThreadKey, query: PostQuery) -> list[Post]:
    """Oldest first. A hidden post keeps its place and loses its words."""
    posts = ((_read_post(stored), hidden) for stored, hidden in await store.posts(shelf, query))
    return [replace(post, text="", mentions=(), hidden=True) if hidden else post for post, hidden in posts]


@dataclass
class Threads:
    """How long each thread of a room and its game is, and how far each member has read."""

    lengths: dict[ThreadKey, int] = field(default_factory=dict)
    bookmarks: dict[tuple[str, str], int] = field(default_factory=dict)
    """By member and channel."""

    def shelves(self, game: str | None, member: Member | None) -> dict[str, ThreadKey]:
        """Where a member and their seat have the same channel, the seat's shelf is the one that is read."""
        return {
            shelf.channel: shelf
            for reader in readers_of(member)
            for shelf in self.lengths
            if shelf.scope == game and shelf.reader == reader
        }

    def summary(self, game: str | None, member: Member | None) -> dict[str, Thread]:
        return {
            channel: Thread(self.lengths[shelf], self.bookmarks.get((member.id, channel), 0) if member else 0)
            for channel, shelf in sorted(self.shelves(game, member).items())
        }

    def keep_only(self, scope: str) -> None:
        self.lengths = {shelf: length for shelf, length in self.lengths.items() if shelf.scope == scope}
        self.bookmarks = {}

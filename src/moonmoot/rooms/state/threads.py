"""How posts are stored and read.

A public post is stored once. A private post is stored once for each reader and numbered in that reader's own
thread, so a gap in the numbers can never reveal a post that they were not sent.
"""

import sys
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from moonmoot.protocol.commands import ReadPosts
from moonmoot.protocol.messages import Page, Post, Spoken, Tally, Thread
from moonmoot.rooms.state.record import Member
from moonmoot.store.interface import PostQuery, PostRow, ThreadKey
from moonmoot.store.store import Store
from moonmoot.text.markup import as_html
from moonmoot.text.names import fold

ANYBODY = ""
"""The reader of a public post."""
ROOM_CHAT = "room"
FIRST_DAY = "day-1"
"""The thread that takes what happens before any has opened."""

_decode_post = msgspec.json.Decoder(Post).decode


class AddressedPost(NamedTuple):
    thread: ThreadKey
    post: Post


@dataclass
class Threads:
    """The length of each of a game's threads, and how far each member has read."""

    lengths: dict[ThreadKey, int] = field(default_factory=dict)
    read_marks: dict[tuple[str, str], int] = field(default_factory=dict)
    """By member and channel."""
    entries: dict[ThreadKey, int] = field(default_factory=dict)
    """The index of each thread's latest entry in the timeline."""
    tally: Tally | None = None

    def readable_by(self, member: Member | None) -> dict[str, ThreadKey]:
        """By channel. If a member and their seat both have a thread of a channel, the seat's is used."""
        readers = readers_of(member)
        return {key.channel: key for reader in readers for key in self.lengths if key.reader == reader}

    def summary(self, member: Member | None) -> dict[str, Thread]:
        return {
            channel: Thread(self.lengths[key], self.read_marks.get((member.id, channel), 0) if member else 0)
            for channel, key in sorted(self.readable_by(member).items())
        }


def readers_of(member: Member | None) -> tuple[str, ...]:
    """Posts addressed to a seat pass to a substitute. Those addressed to a member do not."""
    return (ANYBODY, *filter(None, (member.id, member.seat))) if member else (ANYBODY,)


def as_rows(posts: list[AddressedPost]) -> list[PostRow]:
    """The stored form. A private post's copies share their text, so it is prepared for searching once."""
    words = {text: _searchable(text) for text in {it.post.text for it in posts}}
    return [
        PostRow(key, it.number, it.at, it.seat, words[it.text], msgspec.json.encode(replace(it, html="")))
        for key, it in posts
    ]


def with_html(post: Post) -> Post:
    return replace(post, html=as_html(post.text)) if post.markdown else post


async def read_activity(store: Store, game: str) -> dict[str, Spoken]:
    """How much each seat has posted in public."""
    return {seat: Spoken(posts, latest) for seat, posts, latest in await store.post_counts(game, ANYBODY)}


async def read_posts(store: Store, thread: ThreadKey, query: PostQuery) -> list[Post]:
    """Oldest first."""
    return [stored_post(*row) for row in await store.posts(thread, query)]


def stored_post(stored: bytes, hidden: bool = False, echo: bytes | None = None) -> Post:
    """A hidden post keeps its place but loses its text."""
    post = _decode_post(stored)
    if echo:
        post = replace(post, echo=msgspec.json.decode(echo, type=tuple[str, ...]))
    return replace(post, text="", mentions=(), hidden=True) if hidden else post


async def read_page(store: Store, lengths: dict[ThreadKey, int], query: ReadPosts) -> Page:
    """The latest posts that match the query, from these threads.

    No thread is read past its given length. A search can be slow, and by the time that it runs the asker's
    seat may belong to somebody else, whose newer posts are secret.
    """
    words, posts = _searchable(query.search), []
    if query.search.strip() and not words.strip():
        return Page(query.id, [], False)
    threads = [key for key in lengths if query.channel in (None, key.channel)]
    for key in threads:
        end = min(lengths[key] + 1, query.before or sys.maxsize)
        # Reading one extra post shows whether there are more.
        posts += await read_posts(store, key, PostQuery(query.count + 1, end, query.author, words))
    if len(threads) > 1:
        posts.sort(key=lambda post: post.at)
    return Page(query.id, [with_html(post) for post in posts[-query.count :]], len(posts) > query.count)


def _searchable(text: str) -> str:
    return " ".join(map(fold, text.replace("\0", " ").split()))

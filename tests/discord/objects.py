"""The fake's channels, messages and errors, in the shapes that Discord gives them."""

import json
from dataclasses import dataclass, field

from aiohttp import web
from discord.utils import DISCORD_EPOCH

BOT, GUILD, HOME = 10**17, 2 * 10**17, 3 * 10**17
ROLE = GUILD + 1
WHEN = "2027-01-15T08:00:00+00:00"


def user_data(user, name="Moonmoot"):
    return {"id": str(user), "username": name, "discriminator": "0", "avatar": None, "bot": user == BOT}


def snowflake(at, serial):
    """An id, which tells the millisecond at which it was made."""
    return ((at - DISCORD_EPOCH) << 22) + serial


def made_at(snowflake):
    return (int(snowflake) >> 22) + DISCORD_EPOCH


def reply(body, status=200):
    # discord.py wants this exact content type, and takes a 429 with no Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 fake"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Refused(Exception):
    def __init__(self, status, code, **more):
        self.response = reply({"code": code, "message": "refused", **more}, status)


@dataclass
class Channel:
    id: int
    name: str
    type: int = 0
    parent: int | None = None
    locked: bool = False
    archived: bool = False
    closed: bool = False
    """For a DM."""
    messages: list = field(default_factory=list)
    count: int = 0
    members: set = field(default_factory=set)
    """The users whom a thread notifies."""
    old_edits: list = field(default_factory=list)
    """When its messages of over an hour were edited."""

    @property
    def data(self):
        data = {"id": str(self.id), "type": self.type, "name": self.name, "position": 0}
        if self.type == 1:
            return data | {"recipients": [user_data(self.id - 1, self.name)]}
        state = {"archived": self.archived, "locked": self.locked, "archive_timestamp": WHEN}
        thread = {
            "parent_id": str(self.parent),
            "owner_id": str(BOT),
            "message_count": 0,
            "member_count": 0,
            "thread_metadata": state | {"auto_archive_duration": 10080},
        }
        return data | {"guild_id": str(GUILD)} | (thread if self.parent else {})

    @property
    def texts(self):
        return [message["content"] for message in self.messages]

    @property
    def text(self):
        return "\n".join(self.texts)

    def add(self, author, body):
        self.count += 1
        message = {
            "id": str(self.id + self.count),
            "channel_id": str(self.id),
            "author": author,
            "type": 0,
            "timestamp": WHEN,
            "edited_timestamp": None,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
            "attachments": [],
            "embeds": [],
            "content": "",
            "components": [],
            "flags": 0,
            **body,
        }
        self.messages.append(message)
        return message

    def find(self, message_id):
        for message in self.messages:
            if message["id"] == str(message_id):
                return message
        raise Refused(404, 10008)


@dataclass
class Exchange:
    """One interaction, and what the bot made of it."""

    data: dict
    screen: Channel
    """The user's ephemeral messages."""
    response: dict | None = None
    messages: list = field(default_factory=list)

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.messages)

"""A game of Manor on a real server, with its guests sorted by what they were dealt."""

from dataclasses import dataclass

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee"]


@dataclass
class Manor:
    host: object
    players: list
    watcher: object

    @property
    def wolves(self):
        return [
            guest for guest in self.players if "den" in guest.game.marks.get("hears", {}).get(seat(guest), ())
        ]

    @property
    def town(self):
        return [guest for guest in self.players if guest not in self.wolves]

    async def sync(self):
        for guest in (self.host, *self.players, self.watcher):
            await guest.sync()


def seat(guest):
    return guest.game.seat


def name(guest):
    return next(member["name"] for member in guest.room["members"] if member["id"] == guest.id)


async def deal_manor(server, *, moderated=False, **options):
    host, *players = await server.party(*(["Mod"] if moderated else []), *NAMES, rules="manor")
    if moderated:
        await host.do("set-moderating", moderating=True)
    await host.do("configure", rules="manor", options={"missed_kill": "none", **options})
    await host.do("start", after=0)
    manor = Manor(host, players if moderated else [host, *players], await server.join(host, "Wat"))
    await manor.sync()
    return manor


async def query(guest, kind, **fields):
    await guest.send({"type": kind, "id": "q", **fields})
    return await guest.next("page", "preview", "activity", "set-up", "done", "refused")


async def read(guest, channel=None, **fields):
    return (await query(guest, "read-posts", channel=channel, **fields))["posts"]


async def texts(guest, channel=None, **fields):
    return [post["text"] for post in await read(guest, channel, **fields) if not post["notice"]]

"""A bot that joins a room over the protocol, and answers at random until a game ends.

python bot.py http://192.168.1.20:8420 CODE NAME
"""

import asyncio
import random
import sys
import uuid

import aiohttp


async def answer(socket, prompt, game):
    choices = [choice for choice in prompt["choices"] if not choice["aside"]]
    if not choices:
        return
    choice = random.choice(choices)
    targets = random.sample(choice["options"], choice["min"])
    if choice["then"]:
        targets.append(random.choice(choice["then"]))
    move = {"game": game, "prompt": prompt["id"], "action": choice["action"], "targets": targets}
    await socket.send_json({"type": "act", "id": uuid.uuid4().hex, **move})


async def keep_alive(socket):
    while not socket.closed:
        await socket.send_json({"type": "ping"})
        await asyncio.sleep(10)


async def play(server, code, name):
    async with aiohttp.ClientSession(server) as http:
        ticket = await (await http.post(f"/api/rooms/{code}/members", json={"name": name})).json()
        if "token" not in ticket:
            return ticket["message"]
        socket = await http.ws_connect("/ws")
        hello = {"type": "hello", "protocol": 1, "room": ticket["room"], "token": ticket["token"]}
        await socket.send_json(hello)
        room, _pinging = None, asyncio.create_task(keep_alive(socket))
        async for frame in socket:
            message = frame.json()
            if message["type"] == "goodbye":
                return message["message"]
            room = message.get("room", room)
            for event in message.get("events", []):
                if event["type"] == "asked" and event["prompt"]:
                    await answer(socket, event["prompt"], room["games"])
                elif event["type"] == "ended":
                    return event["ending"]["headline"][0]
        return "The connection was lost."


if __name__ == "__main__":
    print(asyncio.run(play(*sys.argv[1:])))

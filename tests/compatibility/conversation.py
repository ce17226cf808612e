"""One step of a recorded conversation."""


async def converse(server, sockets, client, message):
    """Send a client's message, and give all that this client was sent up to its reply."""
    if client not in sockets:
        sockets[client] = await server.socket()
    await sockets[client].send_json(message)
    received = []
    while not received or not (received[-1]["type"] == "welcome" or "id" in received[-1]):
        received.append(await sockets[client].receive_json())
    return received

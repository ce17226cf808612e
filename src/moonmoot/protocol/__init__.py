"""The messages that clients and the server send each other. `docs/protocol.md` describes them."""

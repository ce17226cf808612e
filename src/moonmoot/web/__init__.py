"""The web front end: HTTP routes and the WebSocket, as a thin adapter over rooms."""

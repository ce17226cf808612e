"""Moonmoot: a self-hosted Werewolf server."""

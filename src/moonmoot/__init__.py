"""Moonmoot: a self-hosted Werewolf server. `moonmoot.api` is public, and every other module is internal."""

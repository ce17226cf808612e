"""Decides which node owns each room, when several nodes share one database."""

"""Decides which messages a channel or a member is owed, and sends them through the outbox."""

"""Rooms in memory: their queues, connections, deadlines and bots."""

"""Durable, ordered delivery to an outside service. It knows nothing of any particular service."""

"""Which node does what, when several share one database."""

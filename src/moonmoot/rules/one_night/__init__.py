"""Quick Night and Single Night: one night in which cards move, a talk, and one vote."""

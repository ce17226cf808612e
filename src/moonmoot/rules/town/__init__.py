"""Town: a live game of houses, night meetings and trials."""

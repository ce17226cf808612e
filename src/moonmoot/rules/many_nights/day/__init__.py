"""The day: claims, ballots, and the two procedures, an open vote and a trial."""

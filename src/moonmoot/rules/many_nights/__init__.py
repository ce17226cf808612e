"""What the games of many nights share: orders, the night's stages, deaths, ballots and the review."""

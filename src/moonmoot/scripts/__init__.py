"""Scripts: a deal and the moves that followed, played through the real engine."""

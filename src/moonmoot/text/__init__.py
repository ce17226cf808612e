"""The message catalogue, and the handling of text that players type."""

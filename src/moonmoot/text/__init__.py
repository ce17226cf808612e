"""Words: the message catalogue, and how names are matched."""

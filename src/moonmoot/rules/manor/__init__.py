"""Manor: a murder mystery played by post, in which most players don't know their own role."""

"""Games of many nights, and the parts that they are put together from. Start with `parts.py`."""

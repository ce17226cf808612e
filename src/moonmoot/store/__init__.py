"""Durable storage for rooms and their logs. It keeps bytes, and knows nothing of what they say."""

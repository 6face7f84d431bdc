"""Talking to an OpenAI-compatible server, and surviving it. Nothing here knows the game."""

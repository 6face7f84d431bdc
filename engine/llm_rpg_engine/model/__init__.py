"""The game's data: what never changes, what does, what a hero can do, and what can happen."""

"""Renders the room pictures: signed-distance solids, ray cast and lit, then dithered to a palette."""

"""Renders the room pictures: signed-distance solids, ray cast and lit, then dithered to a palette.

Each biome has 40, in `web/public/assets/images/rooms`. Render them again only after a change here:

    python -m scripts.scenes                                            # all of them
    python -m scripts.scenes 'wreck_b*' --out try --sheet try/all.png   # some, with a contact sheet

What stands in a kind of room is in `dungeon.py`, or another biome's `rooms.py`. Monsters stand on the middle
floor, so props keep clear of it. Some changes have a counterpart elsewhere:

- The camera and the arches, in `stage.py`: the outlines in `web/src/scene/geometry.ts`.
- A biome's colours, in `palette.py`: `web/src/styles/biomes.css` and `web/src/map/inks.ts`.
- The list of biomes, in `catalog.py`: `Biome` in the engine's `model/world.py`, and `web/src/scene/Door.tsx`.
"""

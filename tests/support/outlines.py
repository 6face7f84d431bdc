"""An outline such as the author's model answers with, which is sound until a test spoils it."""


def room(name, joins="", floor=0, **scenery):
    return {
        "name": name,
        "description": f"The {name.lower()} smells of oil and brass. {' '.join(scenery.values())}",
        "floor": floor,
        "joins": [joins] if joins else [],
        "scenery": [{"words": words, "text": text} for words, text in scenery.items()],
    }


def thing(name, place, **keys):
    return {"name": name, "description": f"Just what you would expect of {name}.", "in": place, **keys}


def rule(on, do, text, when=()):
    return {"on": [on], "if": list(when), "do": list(do), "text": text}


def outline(**changes):
    return {
        "plan": "The daughter did it.",
        "title": "The Stopped Clock",
        "voice": "prison",
        "opening": "The town clock stopped at midnight, and you have been paid to find out why.",
        "rooms": [
            room("Porch"),
            room("Shop", "Porch"),
            room("Pantry", "Shop"),
            room("Landing", "Shop", 1, lever="A lever is rusted into the wall."),
            room("Gallery", "Landing", 1),
            room("Clock Loft", "Gallery", 2, pendulum="A pendulum hangs still."),
        ],
        "doors": [
            {"name": "grille", "description": "No keyhole.", "between": ["Landing", "Gallery"], "key": ""},
            {
                "name": "hatch",
                "description": "Locked.",
                "between": ["Gallery", "Clock Loft"],
                "key": "tin key",
            },
        ],
        "people": [
            thing(
                "Odile",
                "Shop",
                proper=True,
                greeting="Father is asleep.",
                topics=[{"words": "lever", "text": "It only wants oil."}],
            )
        ],
        "monsters": [thing("brass hound", "Gallery", breed="grunt", figure="wolf", danger="fair")],
        "items": [
            thing("oil can", "Pantry", kind="thing"),
            thing("mallet", "Porch", kind="weapon"),
            thing("tin key", "brass hound", kind="key"),
        ],
        "rules": [
            rule("use oil can on lever", ["open grille"], "The grille climbs.", ["not open grille"]),
            rule("push pendulum", ["end ticking"], "It swings."),
            rule("break pendulum", ["end silence"], "It snaps."),
        ],
        "steps": [{"description": "Reach the clock", "when": ["visited Clock Loft"]}],
        "endings": [
            {"name": "ticking", "text": "Time goes on.", "won": True},
            {"name": "silence", "text": "It is midnight for ever.", "won": False},
        ],
        "defeat": "Nobody winds you up again.",
    } | changes


def unwinnable():
    """The oil lies behind the grille that it opens."""
    _, *others = outline()["items"]
    return outline(items=[thing("oil can", "Gallery", kind="thing"), *others])

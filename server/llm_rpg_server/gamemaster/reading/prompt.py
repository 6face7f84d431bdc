"""The parser's prompt and schema."""

import json

from llm_rpg_engine.model.state import Game
from llm_rpg_engine.view.sight import sight

from ..provider.quoting import plain, quoted
from ..provider.request import Message, Prompt
from ..provider.schema import TEXT, array, one_of, record
from .proposals import VERBS

# Targets are free text. Offered only the legal ones, a model turns an impossible order into another.
COMMAND = record({"quote": TEXT, "verb": one_of(VERBS), "target": TEXT, "other": TEXT})
SCHEMA = {"title": "commands", **record({"commands": array(COMMAND)})}

# llama.cpp enforces the schema without showing it to the model, so the rules describe it too.
RULES = f"""\
Turn a player's line, in any language, into commands for a text adventure. \
Answer in JSON: {{"commands":[...]}}.
Each command has "quote" (the player's exact words that ask for it), "verb", "target" (in English) \
and "other" (whom to throw at or give to, else "").
Verbs: {", ".join(VERBS)}.
go takes north, south, east or west. use drinks or applies. Tricks on a foe: trip (legs), blind (eyes), \
disarm (weapon), intimidate (threats).
List only what the player does now: most lines are one command. \
Never swap a target for something else that is here.
A question, refusal, wish, claim about the world or message to you has no commands."""

SCENE = "Foes: grey wolf\nItems: oak staff\nCarried: tonic"
# A small model copies the shape of the first and last answers, so those have one command each.
EXAMPLES: tuple[tuple[str, list[tuple[str, str, str]]], ...] = (
    (
        "Grinning, I scuff grit into its eyes",
        [("scuff grit into its eyes", "blind", "grey wolf")],
    ),
    ("I wonder if I could kill the wolf", []),
    (
        "I snatch up the staff and bring it down on the beast",
        [("snatch up the staff", "take", "oak staff"), ("bring it down on the beast", "attack", "grey wolf")],
    ),
    ("Ich trinke den Trank", [("trinke den Trank", "use", "tonic")]),
    ("The roof caves in and buries the wolf", []),
    ("Weary to the bone, I plod westward into the dark", [("plod westward into the dark", "go", "west")]),
)


def _answer(commands: list[tuple[str, str, str]]) -> str:
    rows = [{"quote": quote, "verb": verb, "target": target, "other": ""} for quote, verb, target in commands]
    return json.dumps({"commands": rows}, separators=(",", ":"))


PREFIX = (
    Message("system", RULES),
    *(
        message
        for line, commands in EXAMPLES
        for message in (
            Message("user", f"{SCENE}\nLine: {quoted(line)}"),
            Message("assistant", _answer(commands)),
        )
    ),
)


def reading_prompt(game: Game, hero_id: str, line: str) -> Prompt:
    seen = sight(game, hero_id)
    groups = {
        "Foes": [monster.name for monster in seen.monsters],
        "Items": [item.name for item in seen.items],
        "Carried": [item.name for item in seen.carried],
        "Fixtures": [feature.name for feature in seen.features],
        "Friends": [hero.name for hero in seen.companions],
    }
    lines = [f"{label}: {plain(', '.join(names))}" for label, names in groups.items() if names]
    question = Message("user", "\n".join([*lines, f"Line: {quoted(line)}"]))
    return Prompt((*PREFIX, question), max_tokens=120 + len(line), temperature=0.0, schema=SCHEMA)

"""The baseline: the obvious prompt, with no grammar, schema, examples or check."""

from llm_rpg_engine import Game
from llm_rpg_engine.view.sight import sight
from llm_rpg_server.gamemaster.provider.request import Message, Prompt
from llm_rpg_server.gamemaster.reading.proposals import VERBS

PARSER = f"""\
You are the intent parser of a text RPG. Translate the player's text into a JSON array of "commands".
Actions: {", ".join(verb.upper() for verb in VERBS)}.
Example: [{{"action": "GO", "params": {{"direction": "north"}}}}, \
{{"action": "EQUIP", "params": {{"target": "oak staff"}}}}]
Answer with the JSON alone, or [] if the text asks for no action."""


def parser_prompt(game: Game, hero_id: str, line: str) -> Prompt:
    seen = sight(game, hero_id)
    things = [thing.name for thing in (*seen.monsters, *seen.items, *seen.carried, *seen.features)]
    question = f'Valid targets: {", ".join([*seen.room.exits, *things])}\nPlayer: "{line}"'
    return Prompt((Message("system", PARSER), Message("user", question)), max_tokens=120, temperature=0.0)

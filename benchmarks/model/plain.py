"""The baseline: the obvious prompts, with no grammar, schema, examples or check."""

from llm_rpg_engine import Game
from llm_rpg_engine.model.events import Died, Event, Moved, Struck, Took
from llm_rpg_engine.view.sight import sight
from llm_rpg_server.gamemaster import Scene
from llm_rpg_server.gamemaster.intent.proposals import VERBS
from llm_rpg_server.gamemaster.provider.request import Message, Prompt

PARSER = f"""\
You are the intent parser of a text RPG. Translate the player's text into a JSON array of "commands".
Actions: {", ".join(verb.upper() for verb in VERBS)}.
Example: [{{"action": "GO", "params": {{"direction": "north"}}}}, \
{{"action": "EQUIP", "params": {{"target": "oak staff"}}}}]
Answer with the JSON alone, or [] if the text asks for no action."""

NARRATOR = (
    "You are the narrator of a text RPG. Translate the engine's results into immersive flavor text, "
    "in one to three sentences."
)


def parser_prompt(game: Game, hero_id: str, line: str) -> Prompt:
    seen = sight(game, hero_id)
    things = [thing.name for thing in (*seen.monsters, *seen.items, *seen.carried, *seen.features)]
    question = f'Valid targets: {", ".join([*seen.room.exits, *things])}\nPlayer: "{line}"'
    return Prompt((Message("system", PARSER), Message("user", question)), max_tokens=120, temperature=0.0)


def narrator_prompt(scene: Scene) -> Prompt:
    results = [f"{number}. {_result(event, scene.after)}" for number, event in enumerate(scene.events, 1)]
    question = "\n".join([f'Player Action: "{scene.line}"', "Engine Results:", *results])
    messages = (Message("system", NARRATOR), Message("user", question))
    return Prompt(messages, max_tokens=160, temperature=0.7, stream=True)


def _result(event: Event, game: Game) -> str:
    world = game.world
    things = (world.rooms, world.items, world.monsters, world.features)
    names = {key: thing.name for group in things for key, thing in group.items()}
    party = len(game.state.heroes) > 1
    names |= {hero.id: hero.name if party else "Player" for hero in game.state.heroes}
    match event:
        case Moved():
            here = ", ".join(names[key] for key in (*event.monsters, *event.items)) or "nothing"
            return f'Move {event.direction}: Success. New Room: "{names[event.room]}". Contains: {here}.'
        case Took():
            return f"Pickup {names[event.item]}: Success."
        case Struck():
            result = f"(Hit). Dealt {event.damage} Damage" if event.roll.success else "(Miss)"
            return f"{names[event.attacker]} attacks {names[event.target]}: Rolled {event.roll.die} {result}."
        case Died():
            return f"{names[event.monster]} dies."
    fields = {field: getattr(event, field) for field in event.__struct_fields__}
    flat = {field: value if isinstance(value, tuple) else (value,) for field, value in fields.items()}
    told = [
        f"{field}: {', '.join(str(names.get(each, each)) for each in flat[field])}"
        for field in flat
        if fields[field]
    ]
    return f"{type(event).__name__} ({'; '.join(told)})."

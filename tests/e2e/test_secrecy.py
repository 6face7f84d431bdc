"""No frame holds what the party has not seen. A local copy of the game knows what that is."""

import json
from random import Random

import pytest

from llm_rpg_engine import new_game, parse, play
from llm_rpg_engine.bots import Careful
from llm_rpg_engine.model.events import Talked
from llm_rpg_engine.view.sight import sight
from tests.support.playing import next_line
from tests.support.sockets import seated


class Secrets:
    def __init__(self, game):
        world = game.world
        self.hidden = world.rooms | world.items | world.monsters | world.features
        self.told = " ".join([world.quest.description, *(step.description for step in world.quest.steps)])
        self.see(game, ())

    def see(self, game, events):
        seen = sight(game, game.hero_ids[0])
        things = (seen.room, *seen.items, *seen.carried, *seen.monsters, *seen.corpses, *seen.features)
        for thing in things:
            if self.hidden.pop(thing.id, None):
                self.told += f" {thing.name} {thing.description} {getattr(thing, 'scenery', '')}"
        # A lock shows its colour, and a prisoner's news is meant to be heard.
        self.told += "".join(f" {game.world.items[f.key].color} key" for f in seen.features if f.key)
        self.told += "".join(f" {event.speech}" for event in events if isinstance(event, Talked))

    def words(self):
        """Of the hidden things, each id, and each name and description that nothing in sight shares."""
        texts = (text for thing in self.hidden.values() for text in (thing.name, thing.description))
        told = self.told.lower()
        unique = [text for text in texts if text.lower() not in told]
        return [*(f'"{key}"' for key in self.hidden), *(json.dumps(text)[1:-1] for text in unique)]


@pytest.mark.parametrize("seed", [710_000_001, 710_000_002, 710_000_003, 710_000_004])
async def test_neither_a_player_who_guesses_nor_a_spectator_learns_anything_hidden(plain_server, seed):
    rng, mirror, bot, game = Random(seed), new_game(seed=seed), Careful(), plain_server.create(seed=seed)
    (hero_id,), secrets, checked = mirror.hero_ids, Secrets(mirror), [0, 0]
    async with seated(plain_server, game) as player, seated(plain_server, game, game["watch"]) as watcher:
        while mirror.state.status == "playing":
            await player.say(
                rng.choice(["look", "map", "quest", "hint", "hint", "inventory", "take", "what now"])
            )
            if secrets.hidden:
                name = rng.choice(list(secrets.hidden.values())).name
                guess = await player.say(f"examine {rng.choice([name, name[:-1]])}")
                guess["understood"] = []  # This is the player's own word, echoed.
            await watcher.reach(player.seq)
            for index, client in enumerate((player, watcher)):
                sent, checked[index] = json.dumps(client.frames[checked[index] :]), len(client.frames)
                assert [word for word in (str(seed), *secrets.words()) if word in sent] == []
            line = next_line(bot, player)
            outcome = play(mirror, hero_id, parse(mirror, hero_id, line))
            mirror = outcome.game
            secrets.see(mirror, outcome.events)
            assert (await player.play(line))["text"] == outcome.text
        assert player.view["recap"]["seed"] == seed

"""What must be true of every Descent, by whichever ways it is gone down."""

from llm_rpg_engine.model.packing import unpacked


def stages_of(world):
    """Each stage, by one path to it."""
    stages = {0: world}
    for stage in (found := [world]):
        for number in stage.stage.onward.values():
            if number not in stages:
                stages[number] = unpacked(world, (*stage.stage.path, number))
                found.append(stages[number])
    return found


def broken_rules(world):
    stages = stages_of(world)
    floors = [each for each in stages if not each.stage.market]
    camps = [each for each in stages if each.stage.market]
    looks = {(each.stage.floor, each.voice) for each in floors}
    ids = [key for each in stages for kind in (each.rooms, each.monsters, each.features) for key in kind]
    names = [[room.name for room in each.rooms.values() if room.exits] for each in stages]
    texts = [
        text
        for each in stages
        for text in (
            each.quest.description,
            *(it.description for it in (*each.rooms.values(), *each.features.values())),
        )
    ]
    rules = {
        "one first floor and two of each other": [each.stage.floor for each in floors]
        == [1, 2, 2, 3, 3, 4, 4],
        "a camp with two ways after each but the last": [len(each.stage.onward) for each in camps]
        == [2, 2, 2],
        "one look for each floor": len(looks) == len({voice for _, voice in looks}) == 4,
        "no quest twice": len({each.quest.title for each in floors}) == 7,
        "only the last floors end the game": all(
            bool(each.stage.onward) == (each.stage.floor < 4) for each in floors
        ),
        "no id in two stages": len(ids) == len(set(ids)),
        "no two rooms of a stage with one name": all(len(each) == len(set(each)) for each in names),
        "no blank left in a text": not any("{" in text for text in texts),
        "no monster on the stairs": all(
            each.stage.onward.keys().isdisjoint(beat) for each in floors for beat in each.beats.values()
        ),
        "nothing sells for what it costs": all(
            0 < each.stage.market.bids[key] < price
            for each in camps
            for key, price in each.stage.market.asks.items()
        ),
    }
    return [rule for rule, holds in rules.items() if not holds]

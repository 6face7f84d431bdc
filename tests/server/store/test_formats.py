"""What is stored cannot change by accident."""

import json
from pathlib import Path

import msgspec

from llm_rpg_engine.model.state import State
from llm_rpg_engine.model.world import World
from llm_rpg_engine.saves import FORMAT, format1
from llm_rpg_server.store.journal import Record

SHAPES = Path(__file__).parents[2] / "fixtures" / "shapes"


def shape(*kinds):
    def bare(schema):
        if isinstance(schema, dict):
            said = {key for key in ("description", "title") if isinstance(schema.get(key), str)}
            return {key: bare(value) for key, value in schema.items() if key not in said}
        return [bare(each) for each in schema] if isinstance(schema, list) else schema

    return bare(json.loads(msgspec.json.encode(msgspec.json.schema_components(kinds)[1])))


STORED = {1: (format1.World, format1.State), FORMAT: (World, State, Record)}


def test_no_stored_struct_changes_without_a_new_format_number():
    for number, kinds in STORED.items():
        pinned = json.loads((SHAPES / f"format-{number}.json").read_text("utf-8"))
        assert shape(*kinds) == pinned, "See llm_rpg_engine/saves. Run this file to pin an unreleased format."


if __name__ == "__main__":
    lines = [
        f"{json.dumps(name)}: {json.dumps(each)}" for name, each in sorted(shape(*STORED[FORMAT]).items())
    ]
    (SHAPES / f"format-{FORMAT}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")

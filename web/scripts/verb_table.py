"""Prints what the page needs of the engine's verb table, for protocol-types.ts."""

import json

from llm_rpg_engine.content.verbs import VERBS

rows = [{"name": name, "usage": verb.usage, "group": verb.group} for name, verb in VERBS.items()]
print(json.dumps(rows, indent=2))

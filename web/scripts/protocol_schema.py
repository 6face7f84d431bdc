"""Prints the JSON schema of every frame and body, for protocol-types.ts."""

import json

import msgspec

from llm_rpg_server import protocol

(client, server, draft, *_), definitions = msgspec.json.schema_components(
    [protocol.ClientFrame, protocol.ServerFrame, protocol.DraftEvent, *protocol.Body.__subclasses__()]
)
frames = {"ClientFrame": client, "ServerFrame": server, "DraftEvent": draft}
print(json.dumps({"type": "object", "$defs": frames | definitions}))

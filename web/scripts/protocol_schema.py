"""Prints the JSON schema of every frame and body, for protocol-types.ts."""

import json

import msgspec

from llm_rpg_server import protocol

(client, server, *_), definitions = msgspec.json.schema_components(
    [protocol.ClientFrame, protocol.ServerFrame, *protocol.Body.__subclasses__()]
)
frames = {"ClientFrame": client, "ServerFrame": server}
print(json.dumps({"type": "object", "$defs": frames | definitions}))

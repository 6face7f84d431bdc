"""JSON schemas that every provider's strict mode accepts: no unions, bounds or optional fields."""

Schema = dict[str, object]

TEXT: Schema = {"type": "string"}
BOOLEAN: Schema = {"type": "boolean"}


def record(properties: dict[str, Schema]) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def one_of(words: tuple[str, ...]) -> Schema:
    return {"type": "string", "enum": list(words)}

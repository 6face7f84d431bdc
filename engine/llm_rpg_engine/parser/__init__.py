"""The grammar: a typed line becomes orders, or an answer that costs nothing. See `reader.parse`."""

"""A line typed in a game becomes orders, or an answer that costs nothing. See `reader.parse`."""

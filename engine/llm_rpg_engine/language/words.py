"""Text reduced to what a player can be expected to type."""

import unicodedata


def fold(text: str) -> str:
    """Lower-case words without accents or punctuation, with one space between."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join(
        "".join(c if c.isalnum() else " " for c in letters if not unicodedata.combining(c)).split()
    )

"""The wreck: ribs and planks, with water on the deck and lanterns overhead."""

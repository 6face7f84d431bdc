"""Running games: who is connected, who owns each game, and the path of a command."""

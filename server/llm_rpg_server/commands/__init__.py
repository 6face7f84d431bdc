"""One module for each subcommand of `llm-rpg`."""

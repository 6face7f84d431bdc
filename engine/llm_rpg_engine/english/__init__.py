"""Articles, plurals and folding: what the engine knows of English, apart from any command."""

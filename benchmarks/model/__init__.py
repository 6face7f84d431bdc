"""Scores the configured model on parsing, truthfulness, latency and cost, beside plain prompts."""

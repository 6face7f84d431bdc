"""Scores the configured model as the parser, beside a plain prompt."""

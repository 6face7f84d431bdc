"""Drives the real server over real sockets. Run it with `python -m benchmarks.server`."""

"""The HTTP routes and the socket. They know no rules."""

"""The game server. Only its command line and its protocol are public; every module here is internal."""

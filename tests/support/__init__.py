"""Servers, clients and small dungeons that the tests share."""

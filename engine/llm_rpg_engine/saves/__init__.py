"""Stored values of earlier formats, brought up to today's as they are read. No stored row is rewritten.

A release freezes its format. The first change to a stored Struct after that copies the old shapes into a
module here, adds pure functions that upgrade them, and raises `FORMAT`.
"""

FORMAT = 2

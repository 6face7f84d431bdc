"""Generated dungeons. Each step adds to a `Stock`, whose draft `build` then proves.

    floor = dig(stock)                          rooms and passages
    boss = enthrone(stock, floor)               the fight at the end
    groups = populate(stock, floor)             the fights on the way
    furniture = furnish(stock, floor)           things to search, props, a shrine and traps
    scatter(stock, floor, groups, furniture)    loot
    chests = lock_up(stock, floor, furniture)   the vaults' chests, and their keys

`escape.py` puts a quest on top of them.
"""

from .escape import generate

__all__ = ["generate"]

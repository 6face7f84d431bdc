"""Sets up what the game needs and starts it, with no shell: python scripts/play.py --port 9000"""

import sys
from importlib import import_module

if __name__ == "__main__":
    if sys.hexversion < 0x030B0000:
        sys.exit("LLM RPG needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")
    # Only now, since an older Python cannot read it.
    import_module("environment").play(sys.argv[1:])

"""Renders the room pictures: python -m scripts.scenes [PATTERN ...] [--out FOLDER] [--sheet FILE]."""

import argparse
import math
from fnmatch import fnmatch
from pathlib import Path

from PIL import Image

from .catalog import SCENES
from .stage import HEIGHT, WIDTH

ROOMS = Path(__file__).resolve().parents[2] / "web/public/assets/images/rooms"
SHEET_COLUMNS = 4


def contact_sheet(files: list[Path]) -> Image.Image:
    across = min(len(files), SHEET_COLUMNS)
    sheet = Image.new("RGB", (WIDTH * across, HEIGHT * math.ceil(len(files) / across)))
    for index, file in enumerate(files):
        with Image.open(file) as picture:
            sheet.paste(picture, (index % across * WIDTH, index // across * HEIGHT))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m scripts.scenes", description="Renders the room pictures."
    )
    parser.add_argument("patterns", nargs="*", default=["*"], help="which to render, such as '*_boss_*'")
    parser.add_argument("--out", type=Path, default=ROOMS, help="the folder to write to")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet to this file")
    options = parser.parse_args()
    names = [name for name in SCENES if any(fnmatch(name, pattern) for pattern in options.patterns)]
    if not names:
        parser.error(f"no scene matches; they have names such as {list(SCENES)[-1]}")
    options.out.mkdir(parents=True, exist_ok=True)
    for name in names:
        SCENES[name].render().save(options.out / f"{name}.png", optimize=True)
        print(name)
    if options.sheet:
        contact_sheet([options.out / f"{name}.png" for name in names]).save(options.sheet)


if __name__ == "__main__":
    main()
